// All that the page shows. Whoever changes it calls `redraw`.

/**
 * An answer while it is being put together.
 * @typedef {object} Draft
 * @property {(string | null)[]} picked The card in each slot of a packet.
 * @property {string | null} tab
 * @property {string | null} tile
 * @property {number} step
 * @property {string | null} raised The card that a second tap plays.
 * @property {string | null} chosen The card for the coming turn, until the host has said so.
 */

/** @returns {Draft} */
export function emptyDraft() {
  return { picked: [], tab: null, tile: null, step: 0, raised: null, chosen: null };
}

export const state = {
  /** @type {"asking" | "joining" | "online" | "offline" | "ended"} */
  link: "joining",
  /** Why the host last hung up. @type {Model.Ended | null} */
  ended: null,
  /** @type {Model.Screen | null} */
  screen: null,
  /** The event on show. Without one the table is at rest. @type {Model.Step | null} */
  step: null,
  /** @type {Model.Custom | null} */
  custom: null,
  /** An answer has been given, and the table has yet to take it. */
  answering: false,
  draft: emptyDraft(),
  /** @type {Model.Advice | null} */
  advice: null,
  /** It takes the place of the table's line for a moment. @type {string | null} */
  remark: null,
  standings: false,
  /** @type {{name: string, button?: Model.Button & {anytime?: boolean}, place?: number, topic?: string} | null} */
  sheet: null,
  /** @type {Partial<Model.Pages>} */
  pages: {},
  /** @type {Model.ChatLine[]} */
  chat: [],
  unread: 0,
};

export function shownTable() {
  return state.step?.table ?? state.screen?.table ?? null;
}

let draw = () => {};
let due = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** Soon, and once however often it is asked for. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}
