// Starts the page, and draws whichever screen the state calls for.

import { addons, page } from "./addons.js";
import { loadArt } from "./art/drawing.js";
import { direct } from "./director.js";
import { byId, h, patch } from "./dom.js";
import { farewell, joinForm, joining, offlineBar } from "./join.js";
import { start } from "./link/session.js";
import { lobbyScreen } from "./lobby.js";
import { preferences } from "./preferences.js";
import { drawSheet } from "./sheets/sheets.js";
import { allowSound } from "./sound.js";
import { drawWith, redraw, shownTable, state } from "./state.js";
import { withFlight } from "./table/flight.js";
import { tableScreen } from "./table/table.js";
import { loadWords, word } from "./words.js";

const root = byId("screen");
let customRoot = h("div", { class: "custom" });
/** @type {Model.Custom | null} */
let customShown = null;
/** @type {Model.BoardModel | undefined} */
let boardShown;
/** Where focus was put for want of anything better. @type {Element | null} */
let parked = null;

function currentScreen() {
  const table = shownTable();
  if (state.link === "asking") return joinForm();
  // The last result stays on show after the host has closed the table.
  const finished = state.ended?.key === "net.closed.over" && (table || state.custom);
  if (state.link === "ended" && state.ended && !finished) return farewell(state.ended);
  if (state.custom) return customScreen(state.custom);
  if (table) return tableScreen(table);
  return state.screen ? lobbyScreen(state.screen) : joining();
}

/** @param {Model.Custom} custom */
function customScreen(custom) {
  if (custom !== customShown) {
    if (custom.module !== customShown?.module)
      customRoot = h("div", { key: custom.module, class: "custom" });
    customShown = custom;
    import(`/${custom.module}`).then(({ render }) => {
      if (custom === customShown) render(customRoot, custom.data, page);
    });
  }
  return customRoot;
}

function draw() {
  const { classList } = document.documentElement;
  for (const name of /** @type {const} */ (["large_print", "high_contrast", "reduced_motion"])) {
    classList.toggle(name.replace("_", "-"), preferences[name]);
  }
  const board = shownTable()?.board;
  const seated = state.screen || state.custom;
  withFlight(() => patch(root, currentScreen(), seated && offlineBar()), boardShown, board);
  boardShown = board;
  drawSheet();
  keepFocus();
  const called = state.link === "online" && state.screen?.waiting.own_turn;
  document.title = called ? `${word("phone.your_turn")} · Matador` : "Matador";
}

/** When a control goes, focus moves on to the next thing to do, and is never taken from one. */
function keepFocus() {
  const active = document.activeElement;
  if (state.sheet || state.custom || (active !== document.body && active !== parked)) return;
  const next = ["[data-focus]", '[data-act="confirm"]', "[data-act]"].map((one) =>
    root.querySelector(one),
  );
  const best = next.find(Boolean);
  const target = /** @type {HTMLElement | null} */ (best ?? root.querySelector("h1"));
  parked = best ? null : target;
  if (target !== active) target?.focus({ preventScroll: true });
}

for (const gesture of ["click", "keydown"])
  addEventListener(gesture, allowSound, { capture: true });
// Focus is moved for screen readers too, so its ring shows only to those who use keys.
addEventListener("pointerdown", () => document.body.classList.remove("keys"));
addEventListener("keydown", ({ key, target }) => {
  if (key === "Tab" || !(target instanceof HTMLInputElement)) document.body.classList.add("keys");
});
addEventListener("resize", redraw);
await Promise.all([loadWords(), loadArt()]);
drawWith(draw);
direct();
for (const addon of addons) addon(page);
start();
redraw();
