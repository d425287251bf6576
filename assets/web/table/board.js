// The felt: the seats round it, and the trick, the stock or a packet in its middle.

import { cardName, cardRow, face, HIDDEN } from "../art/cards.js";
import { emblem, portrait } from "../art/symbols.js";
import { remark, skip } from "../director.js";
import { classes, h } from "../dom.js";
import { state } from "../state.js";
import { viewport } from "../viewport.js";
import { isSpeaking } from "../voice.js";
import { numeral, word } from "../words.js";
import { auctionGrid } from "./auction.js";
import { slots } from "./packet.js";

/** @param {Model.TableModel} table */
export function felt(table) {
  const { board } = table;
  const count = board.seats.length;
  const [own, ...others] = board.seats.map((_, step) => (board.bottom + step) % count);
  const laidOpen = [...others, own]
    .filter((at) => board.seats[at].laid_open && at !== board.reader)
    .map((at) => board.seats[at]);
  return h(
    "section",
    { class: "felt", onpointerdown: skip },
    h(
      "div",
      { class: "cloth" },
      aside(board.aside),
      h(
        "div",
        { class: "others" },
        others.map((at) => seat(board, at)),
      ),
      laidOpen.map((one) =>
        h("div", { class: "laid-open" }, h("b", null, one.person.name), cardRow(one.cards)),
      ),
      h("div", { class: "middle", "data-middle": true }, middle(table)),
      h("div", { class: "near" }, seat(board, own), board.stock.parked && stock(board.stock)),
    ),
  );
}

/** @param {Model.BoardModel} board @param {number} at */
function seat(board, at) {
  const { person, roles, cards, tricks, bubble, to_act, player, laid_open, badge } =
    board.seats[at];
  const feeling = state.step?.event.feelings.find((one) => one.seat === at);
  const clock = state.screen?.waiting.countdowns.find((one) => one.place === player);
  const speaking = isSpeaking(
    state.screen?.lobby.seats.find((one) => one.place === player)?.person ?? null,
  );
  const taken = word("phone.tricks", { count: tricks.length });
  const held = at !== board.reader && !laid_open && cards.length > 0;
  return h(
    "div",
    { key: String(player), class: classes("seat", { "to-act": to_act }), "data-player": player },
    h(
      "div",
      { class: classes("plate", { speaking }), "data-seat": at },
      portrait(person, feeling?.mood ?? (to_act && person.computer ? "thinking" : "calm")),
      h(
        "p",
        null,
        h("b", null, person.name),
        " ",
        h("small", { class: person.trouble && "trouble" }, person.trouble ?? roles[0]),
      ),
      badge && h("span", { class: "role" }, emblem(badge)),
      clock && h("span", { class: classes("clock", { urgent: clock.urgent }) }, clock.label),
    ),
    h(
      "div",
      { class: "holdings" },
      held && backs(cards.length),
      tricks.length > 0 &&
        h("b", { class: "tricks", role: "img", "aria-label": taken }, tricks.length),
      person.total !== null && total(person.total),
    ),
    bubble && speech(bubble),
  );
}

/** @param {number} points */
function total(points) {
  const label = h("span", { class: "unseen" }, word("table.total"), " ");
  return h("span", { class: "total" }, label, numeral(points));
}

/** @param {number} count */
function backs(count) {
  const cards = Array.from({ length: count }, (_, at) =>
    h("i", { style: { "--at": String(at - (count - 1) / 2) } }),
  );
  const label = word("phone.cards", { count });
  return h("span", { class: "backs", role: "img", "aria-label": label }, cards);
}

/** @param {Model.Bubble} bubble */
function speech({ label, fresh, passes, meaning }) {
  const attributes = { key: label, class: classes("bubble", { fresh, passes }) };
  if (!meaning) return h("p", attributes, label);
  return h("button", { ...attributes, onclick: () => remark(meaning) }, label, h("i", null, "?"));
}

/** @param {Model.TableModel} table */
function middle({ board, turn }) {
  if (turn?.packet) return slots(turn.packet);
  if (board.trick.length > 0) return trick(board);
  if (board.deck > 0) return h("div", { class: "stock" }, face(HIDDEN));
  if (board.aside?.type === "auction" && !board.stock.turned_up) {
    return h("div", { class: "auction-so-far" }, auctionGrid(board.aside, board, null));
  }
  return !board.stock.parked && stock(board.stock);
}

/** @param {Model.BoardModel} board */
function trick({ trick: cards, seats, bottom, marks }) {
  const items = cards.map(({ card, seat: at, wins }) => {
    const angle = (2 * Math.PI * (at - bottom)) / seats.length;
    const style = { "--x": (-Math.sin(angle)).toFixed(2), "--y": Math.cos(angle).toFixed(2) };
    const tag = marks[card]?.tag;
    return h(
      "li",
      { key: card, class: classes("played", { wins }), style },
      h("span", { class: "unseen" }, `${seats[at].person.name}: ${cardName(card)}`),
      h(
        "span",
        { class: "flier", "data-card": card, "data-from": at },
        face(card, viewport.small && seats.length > 3),
      ),
      tag && h("b", { class: "badge" }, tag),
    );
  });
  return h("ol", { class: "trick", "aria-label": word("phone.trick") }, items);
}

/** @param {Model.StockModel} model */
function stock({ label, cards, face_up, parked }) {
  const shown = cards.map((card) =>
    face_up.includes(card)
      ? h("span", { class: "flier", "data-card": card }, face(card, parked))
      : h("span", { class: "flier" }, face(HIDDEN)),
  );
  const named = [label, ...face_up.map(cardName)].join(", ");
  const attributes = { class: classes("stock", { parked }), role: "img", "aria-label": named };
  return cards.length > 0 && h("div", attributes, shown);
}

/** @param {Model.BoardModel["aside"]} model */
function aside(model) {
  if (model?.type === "notes") return h("p", { class: "notes" }, model.lines.join(" · "));
  if (model?.type !== "targets") return false;
  return h("div", { class: "targets" }, model.sides.map(target), model.passed.map(passed));
}

/** @param {Model.Exhibit} exhibit */
function passed({ label, cards }) {
  return h("div", { class: "target passed" }, h("b", null, label), cardRow(cards));
}

/** @param {Model.Target} side */
function target({ whose, ours, text, taken, of, target: wanted, penalty, penalised }) {
  const pips = Array.from({ length: of }, (_, at) =>
    h("i", { class: classes("pip", { taken: at < taken, wanted: at + 1 === wanted }) }),
  );
  return h(
    "div",
    { class: classes("target", { ours }) },
    h("p", null, h("b", null, whose), " ", text),
    h("div", { class: "pips" }, pips),
    penalised && h("p", { class: "trouble" }, penalty),
  );
}
