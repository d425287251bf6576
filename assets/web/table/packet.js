// Cards that are picked from the hand to be given away, one for each slot.

import { cardName, face } from "../art/cards.js";
import { refuse } from "../director.js";
import { h } from "../dom.js";
import { send } from "../link/session.js";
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
  put(packet, free, card);
  speak(`${cardName(card)}: ${packet.captions[free] ?? packet.captions[0]}`);
}

/** @param {Model.PacketModel} packet @param {number} slot @param {string | null} card */
function put(packet, slot, card) {
  state.draft.picked[slot] = card;
  send({ type: "picked", state: packet.state, cards: pickedCards(packet) });
  play(card ? "select" : "back");
  redraw();
}

/** @param {Model.PacketModel} packet */
export function slots(packet) {
  const each = packet.captions.length > 1;
  const places = contents(packet).map((card, at) =>
    h(
      "div",
      { key: String(at), class: "slot" },
      card ? taken(packet, card, at) : h("span", { class: "vacant" }),
      each && h("small", null, packet.captions[at]),
    ),
  );
  const caption = !each && h("small", null, packet.captions[0]);
  return h("div", { class: "packet" }, h("div", { class: "slots" }, places), caption);
}

/** @param {Model.PacketModel} packet @param {string} card @param {number} slot */
function taken(packet, card, slot) {
  const whither = packet.captions[slot] ?? packet.captions[0];
  return h(
    "button",
    { key: card, onclick: () => state.answering || put(packet, slot, null) },
    h("span", { class: "flier", "data-card": card }, face(card, true)),
    h("span", { class: "unseen" }, word("phone.take_back", { card: cardName(card), whither })),
  );
}
