// Cards fly from where they were before a redraw to where they are after it.

import { face, HIDDEN } from "../art/cards.js";
import { byId, h } from "../dom.js";
import { preferences } from "../preferences.js";

const FLIGHT_MS = 320;
const STAGGER_MS = 40;

/** @typedef {Map<string, {element: HTMLElement, box: DOMRect, rest: string}>} Places */

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...byId("screen").querySelectorAll(selector)]);
}

/** @param {string} selector */
function boxOf(selector) {
  // A plate that a short felt hides has no box to fly from or to.
  return all(selector)[0]?.getClientRects()[0];
}

/** @param {DOMRect} from @param {DOMRect} to */
function offset(from, to) {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  return `translate(${x}px, ${from.y + from.height / 2 - to.y - to.height / 2}px)`;
}

function timing(delay = 0) {
  const [duration, easing] = [FLIGHT_MS / preferences.speed, "cubic-bezier(.2, .7, .3, 1)"];
  return { duration, easing, delay, fill: /** @type {FillMode} */ ("backwards") };
}

/** Where it lies in the layout, whatever its flight. @param {HTMLElement} element */
function restingPlace(element) {
  const { x, y } = /** @type {HTMLElement} */ (element.parentElement).getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)}`;
}

/** @returns {Places} */
function places() {
  return new Map(
    all("[data-card]").map((element) => [
      element.dataset.card ?? "",
      { element, box: element.getBoundingClientRect(), rest: restingPlace(element) },
    ]),
  );
}

/**
 * Redraw, and let what has moved fly.
 * @param {() => void} draw
 * @param {Model.BoardModel | undefined} before
 * @param {Model.BoardModel | undefined} after
 */
export function withFlight(draw, before, after) {
  if (preferences.reduced_motion || document.hidden || !after) {
    draw();
    return;
  }
  const old = places();
  draw();
  const now = places();
  const middle = boxOf("[data-middle]");
  if (!middle) return;
  let arrivals = 0;
  for (const [card, { element, rest }] of now) {
    const was = old.get(card);
    if (was?.element === element && was.rest === rest) continue;
    for (const flight of element.getAnimations()) flight.cancel();
    const box = element.getBoundingClientRect();
    const source = element.dataset.from ?? (before && giver(before, after));
    const from = was?.box ?? boxOf(`[data-seat="${source}"]`) ?? middle;
    const transform = `${offset(from, box)} scale(${was ? was.box.width / box.width : 0.4})`;
    const delay = was ? 0 : STAGGER_MS * arrivals++;
    element.animate([{ transform, opacity: was ? 1 : 0, offset: 0 }], timing(delay));
  }
  if (before && before !== after) moveUnseen(before, after, old, middle);
}

/** The seat that has fewer cards than before. @param {Model.BoardModel} before @param {Model.BoardModel} after */
function giver(before, after) {
  return after.seats.findIndex((seat, at) => seat.cards.length < before.seats[at]?.cards.length);
}

/**
 * A trick to its winner, and backs to whoever is given cards.
 * @param {Model.BoardModel} before @param {Model.BoardModel} after
 * @param {Places} old @param {DOMRect} middle
 */
function moveUnseen(before, after, old, middle) {
  after.seats.forEach((seat, at) => {
    const [was, plate] = [before.seats[at], boxOf(`[data-seat="${at}"]`)];
    if (!was || !plate) return;
    for (const { card } of seat.tricks.length > was.tricks.length ? before.trick : []) {
      const box = old.get(card)?.box;
      if (box) ghost(card, box, plate, 0);
    }
    const source = boxOf(`[data-seat="${giver(before, after)}"]`) ?? middle;
    const from = new DOMRect(
      source.x + source.width / 2 - 22,
      source.y + source.height / 2 - 31,
      44,
      62,
    );
    const received = at === after.reader ? 0 : seat.cards.length - was.cards.length;
    for (let count = 0; count < received; count++) ghost(HIDDEN, from, plate, count * STAGGER_MS);
  });
}

/** @param {string} card @param {DOMRect} from @param {DOMRect} to @param {number} delay */
function ghost(card, from, to, delay) {
  const style = { left: `${from.x}px`, top: `${from.y}px`, "--card": `${from.width}px` };
  const element = h("span", { class: "ghost", style }, face(card));
  byId("effects").append(element);
  const end = { transform: `${offset(to, from)} scale(.3)`, opacity: 0.2 };
  element.animate([end], timing(delay)).onfinish = () => element.remove();
}
