// Cards that are picked from the hand to be given away, one for each slot.

import { cardName, face } from "../art/cards.js";
import { refuse } from "../director.js";
import { h } from "../dom.js";
import { speak } from "../news.js";
import { play } from "../sound.js";
import { redraw, state } from "../state.js";
import { word } from "../words.js";

/** @param {Model.PacketModel} packet */
function contents({ slots: count }) {
  return Array.from({ length: count }, (_, at) => state.draft.picked[at] ?? null);
}

/** @param {Model.PacketModel} packet */
export function pickedCards(packet) {
  return contents(packet).filter((card) => card !== null);
}

/** The request that gives the packet, once it is full. @param {Model.PacketModel} packet */
export function giving(packet) {
  const cards = pickedCards(packet);
  if (cards.length < packet.slots) return null;
  return { type: "act", state: packet.state, action: { type: "give", cards } };
}

/** @param {Model.PacketModel} packet @param {string} card */
export function pick(packet, card) {
  const free = contents(packet).indexOf(null);
  if (free < 0) {
    refuse(packet.incomplete);
    return;
  }
  state.draft.picked[free] = card;
  speak(`${cardName(card)}: ${packet.captions[free] ?? packet.captions[0]}`);
  play("select");
  redraw();
}

/** @param {Model.PacketModel} packet */
export function slots(packet) {
  const each = packet.captions.length > 1;
  const places = contents(packet).map((card, at) =>
    h(
      "div",
      { key: String(at), class: "slot" },
      card ? taken(card, at, packet.captions[each ? at : 0]) : h("span", { class: "vacant" }),
      each && h("small", null, packet.captions[at]),
    ),
  );
  const caption = !each && h("small", null, packet.captions[0]);
  return h("div", { class: "packet" }, h("div", { class: "slots" }, places), caption);
}

/** @param {string} card @param {number} at @param {string} caption */
function taken(card, at, caption) {
  const onclick = () => {
    if (state.answering) return;
    state.draft.picked[at] = null;
    play("back");
    redraw();
  };
  const label = word("phone.take_back", { card: cardName(card), whither: caption });
  const picture = h("span", { class: "flier", "data-card": card }, face(card, true));
  return h("button", { key: card, "aria-label": label, onclick }, picture);
}
