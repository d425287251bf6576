// The reader's cards. Each button is the part of its card that no other covers.

import { cardName, face } from "../art/cards.js";
import { ask } from "../buttons.js";
import { isAdvised, refuse, remark, skip } from "../director.js";
import { classes, h } from "../dom.js";
import { speak } from "../news.js";
import { preferences } from "../preferences.js";
import { play } from "../sound.js";
import { redraw, state } from "../state.js";
import { viewport } from "../viewport.js";
import { word } from "../words.js";
import { currentPick } from "./choosers.js";
import { giving, pick, pickedCards } from "./packet.js";

/** In rem: a card's width, and the least of it that a thumb can be sure of. */
const CARD = 4.4;
const STRIP = 2.25;
/** In pixels: how far a card must move to be dragged, and to be played. */
const SLACK = 8;
const THROW = 48;

/** A tap this soon after playing a card is the second half of a double tap. */
const DEAF_MS = 400;

let dragged = false;
let playedAt = 0;

/** @param {Model.TableModel} table */
export function hand(table) {
  const { turn } = table;
  const order = currentPick(turn)?.hand ?? [];
  const given = turn?.packet ? pickedCards(turn.packet) : [];
  const cards = [...table.hand].sort((a, b) => order.indexOf(a.card) - order.indexOf(b.card));
  const rows = viewport.upright && (cards.length - 1) * STRIP + CARD > viewport.width - 1 ? 2 : 1;
  const upper = Math.ceil(cards.length / rows);
  // A picked card leaves a gap, so that the others stay under the thumb.
  const buttons = cards.map((model, at) => {
    const [row, place, of] = at < upper ? [0, at, upper] : [1, at - upper, cards.length - upper];
    const style = { "--row": String(row), "--at": String(place), "--of": String(of) };
    return !given.includes(model.card) && handCard(model, table, style, place === of - 1);
  });
  const attributes = { role: "group", "aria-label": word("phone.hand"), onkeydown: arrows };
  return h("div", { class: `hand rows-${rows}`, ...attributes }, buttons);
}

/**
 * @param {Model.HandCard} model @param {Model.TableModel} table
 * @param {Record<string, string>} style @param {boolean} last
 */
function handCard(model, { turn, board }, style, last) {
  const { card } = model;
  const packet = model.state === "pickable" ? turn?.packet : null;
  const usable = !state.answering && Boolean(model.request || (packet && !giving(packet)));
  const raised = state.draft.raised === card;
  const advised = isAdvised(model) || state.advice?.request?.action?.cards?.includes(card);
  const chosen = state.draft.chosen ? state.draft.chosen === card : model.state === "chosen";
  const name = cardName(card);
  const fresh = board.marks[card]?.new;
  /** @param {boolean} sure */
  const use = (sure) => {
    if (state.answering) return;
    if (packet) pick(packet, card);
    else if (model.request) playCard(model, sure || raised);
    else if (model.order) chooseAhead(model, chosen);
    else if (state.step) skip();
    else refuse(model.why_not);
  };
  return h(
    "button",
    {
      key: card,
      class: classes(`card ${model.state}`, { last, raised: raised || chosen, advised, fresh }),
      style,
      "aria-disabled": !usable && !model.order && "true",
      "aria-pressed": chosen && "true",
      "data-act": usable && (raised ? "confirm" : `card.${card}`),
      onclick: () => dragged || use(!preferences.confirm_card),
      onpointerdown:
        usable && ((/** @type {PointerEvent} */ event) => drag(event, () => use(true))),
    },
    h("span", { class: "flier", "data-card": card }, face(card, viewport.small)),
    h("span", { class: "unseen" }, fresh ? word("phone.new_card", { card: name }) : name),
  );
}

/** @param {Model.HandCard} model @param {boolean} sure */
function playCard({ card, request }, sure) {
  state.draft.raised = card;
  playedAt = performance.now();
  if (sure) ask(request);
  else remark(word("table.tap_again", { card: cardName(card) }));
  redraw();
}

/** @param {Model.HandCard} model @param {boolean} chosen It has been, and is taken back. */
function chooseAhead({ card, order }, chosen) {
  if (performance.now() - playedAt < DEAF_MS) return;
  state.draft.chosen = chosen ? null : card;
  ask(null, chosen ? { name: "" } : order);
  if (!chosen) speak(word("quick.chosen", { card: cardName(card) }));
  play("select");
}

/** @param {PointerEvent} down @param {() => void} drop */
function drag(down, drop) {
  const button = /** @type {HTMLElement} */ (down.currentTarget);
  const { style } = /** @type {HTMLElement} */ (button.firstElementChild);
  const control = new AbortController();
  const { signal } = control;
  /** @param {PointerEvent} event */
  const move = ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    dragged ||= Math.hypot(x, y) > SLACK;
    if (dragged) style.cssText = `translate: ${x}px ${y}px; z-index: 5; transition: none`;
  };
  /** @param {PointerEvent} event */
  const end = ({ type, clientX, clientY }) => {
    control.abort();
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    // A thumb that rolls a little still means a tap.
    if (type === "pointerup" && dragged && (-y > THROW || Math.hypot(x, y) < 2 * SLACK)) {
      if (-y > THROW || !preferences.confirm_card) drop();
    }
    // The card waits where it was dropped for the table's answer, and flies on from there.
    setTimeout(() => style.setProperty("translate", null), state.answering ? 600 : 0);
    setTimeout(() => {
      dragged = false;
      style.zIndex = style.transition = "";
    });
  };
  button.setPointerCapture(down.pointerId);
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** @param {KeyboardEvent} event */
function arrows(event) {
  const card = /** @type {HTMLElement} */ (event.target);
  const next = { ArrowLeft: card.previousElementSibling, ArrowRight: card.nextElementSibling };
  /** @type {Record<string, any>} */ (next)[event.key]?.focus();
}
