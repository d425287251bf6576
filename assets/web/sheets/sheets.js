// What opens over the table, one at a time, in the page's one dialog.

import { button, closeSheet, iconButton, modelButton, open, press } from "../buttons.js";
import { byId, h, patch } from "../dom.js";
import { send } from "../link/session.js";
import { people } from "../lobby.js";
import { shownTable, state } from "../state.js";
import { word } from "../words.js";
import { chat } from "./chat.js";
import { calls, lastTrick, rules, scores } from "./pages.js";
import { settings } from "./settings.js";

/** @typedef {[title: string, ...body: import("../dom.js").Child[]]} Sheet */

/** Further buttons for the menu. @type {(() => import("../dom.js").Child)[]} */
export const menuEntries = [];

/** @type {Record<string, () => Sheet>} */
export const sheets = {
  menu,
  warning,
  leave,
  seat,
  chat,
  settings,
  scores,
  calls,
  rules,
  last_trick: lastTrick,
  people: () => [word("lan.people"), state.screen && people(state.screen.lobby)],
  limits,
  seats: () => [word("table.take_a_seat"), stack(shownTable()?.free_seats ?? [])],
};

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const content = dialog.appendChild(h("div", { class: "sheet" }));
dialog.oncancel = closeSheet;
dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());

export function drawSheet() {
  const name = state.sheet?.name ?? "";
  if (name in sheets) {
    const [title, ...body] = sheets[name]();
    const heading = h("h2", { key: name, id: "sheet-title", tabindex: -1 }, title);
    const close = iconButton("close", word("ui.close"), closeSheet);
    const scrolls = { tabindex: 0, role: "region", "aria-labelledby": "sheet-title" };
    patch(
      content,
      h("header", null, heading, close),
      h("div", { key: name, class: `body ${name}-sheet`, ...scrolls }, ...body),
    );
    if (!dialog.open) dialog.showModal();
    if (dialog.dataset.name !== name) byId("sheet-title").focus();
  } else {
    if (dialog.open) dialog.close();
    patch(content);
  }
  dialog.dataset.name = name;
  // All outside a modal dialog is hidden from screen readers, so the news moves in with it.
  const home = dialog.open ? dialog : document.body;
  if (byId("news").parentElement !== home) home.append(byId("news"));
}

/** @param {Model.Button[]} buttons */
function stack(buttons) {
  return buttons.map((model) => modelButton(model));
}

/** @returns {Sheet} */
function menu() {
  const table = shownTable();
  /** @param {string} name @param {string} label @param {string} icon */
  const entry = (name, label, icon) =>
    button(label, () => open(name), { icon, "data-opens": name });
  return [
    word("table.tool.menu"),
    table && [
      entry("scores", word("table.score_list"), "chart"),
      entry("rules", word("phone.rules"), "book"),
      entry("people", word("lan.people"), "people"),
      ...stack(table.anytime.map((model) => ({ ...model, icon: "flag", anytime: true }))),
    ],
    ...menuEntries.map((make) => make()),
    entry("settings", word("settings.title"), "settings"),
    entry("leave", word("table.leave"), "home"),
  ];
}

/** @returns {Sheet} */
function limits() {
  const { caption = "", ladder = [] } = shownTable()?.turn?.limits ?? {};
  return [caption, h("div", { class: "ladder" }, stack(ladder))];
}

/** @returns {Sheet} */
function warning() {
  const model = /** @type {Model.Button} */ (state.sheet?.button);
  const confirm = { "data-act": "confirm", onclick: () => press(model, true) };
  const go = modelButton({ ...model, kind: "primary", detail: null, story: null }, confirm);
  const cancel = button(word("ui.cancel"), closeSheet);
  return [model.label, h("p", null, model.warning), h("div", { class: "row" }, cancel, go)];
}

/** @returns {Sheet} */
function leave() {
  const go = () => {
    if (!send({ type: "leave" })) location.reload();
    closeSheet();
  };
  const stay = button(word("table.leaving.stay"), closeSheet, { kind: "primary" });
  const buttons = h(
    "div",
    { class: "row" },
    stay,
    button(word("table.leave"), go, { kind: "danger" }),
  );
  return [word("table.leaving.title"), h("p", null, word("phone.leaving")), buttons];
}

/** @returns {Sheet} */
function seat() {
  const chosen = state.screen?.lobby.seats.find(({ place }) => place === state.sheet?.place);
  return [
    chosen?.name ?? "",
    h("p", { class: "advice" }, chosen?.status),
    stack(chosen?.buttons ?? []),
  ];
}
