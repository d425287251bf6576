// The way in, and what is shown when the table is out of reach or has closed.

import { button, open } from "./buttons.js";
import { h } from "./dom.js";
import { join, rejoin } from "./link/session.js";
import { prefer, preferences } from "./preferences.js";
import { state } from "./state.js";
import { word } from "./words.js";

const NAME_LENGTH = 16;
const PIN_LENGTH = 16;

// Made at once and kept, since the host may be gone by the time that it is shown.
const logo = h("img", { src: "/art/logo.svg", alt: "Matador", width: 680, height: 200 });

/** Once the host has asked for it. @type {string | null} */
let pin = null;

/** @param {...import("./dom.js").Child} children */
function entrance(...children) {
  return h("div", { class: "entrance" }, h("h1", null, logo), ...children);
}

export function joinForm() {
  if (state.ended?.key.includes("pin")) pin ??= "";
  /** @param {HTMLFormElement} form @param {boolean} watch */
  const enter = (form, watch) => {
    if (!form.reportValidity()) return;
    const typed = new FormData(form);
    prefer({ name: String(typed.get("name")).trim() });
    pin = typed.has("pin") ? String(typed.get("pin")) : null;
    join({ pin: pin ?? "", watch });
  };
  const form = h(
    "form",
    {
      class: "panel",
      onsubmit(/** @type {SubmitEvent} */ event) {
        event.preventDefault();
        const watch = event.submitter?.dataset.watch !== undefined;
        enter(/** @type {HTMLFormElement} */ (event.currentTarget), watch);
      },
    },
    field("name", word("settings.name"), preferences.name, {
      maxlength: NAME_LENGTH,
      autocomplete: "nickname",
      "data-focus": pin === null,
    }),
    pin !== null &&
      field("pin", word("phone.pin"), pin, {
        maxlength: PIN_LENGTH,
        autocomplete: "off",
        autocapitalize: "none",
        "data-focus": true,
      }),
    state.ended && h("p", { class: "trouble" }, state.ended.reason),
    button(word("phone.join"), () => {}, { type: "submit", kind: "primary", icon: "play" }),
    h(
      "div",
      { class: "row" },
      button(word("lan.watch"), () => {}, { type: "submit", icon: "eye", "data-watch": true }),
      button(word("settings.title"), () => open("settings"), { icon: "settings" }),
    ),
  );
  return entrance(form);
}

/** @param {string} name @param {string} label @param {string} value @param {object} more */
function field(name, label, value, more) {
  const input = h("input", { name, value, required: true, enterkeyhint: "go", ...more });
  return h("label", { key: name, class: "field" }, label, input);
}

export function joining() {
  const help = state.link === "offline" && h("p", null, word("phone.no_answer"));
  const line = h("p", { class: "busy" }, word("phone.joining"));
  return entrance(h("div", { class: "panel", role: "status" }, line, help));
}

/** @param {Model.Ended} ended */
export function farewell({ reason, adjourned }) {
  const label = word(adjourned ? "phone.play_here" : "phone.join_again");
  const again = () => {
    state.screen = state.custom = null;
    rejoin();
  };
  const onward = button(label, again, { kind: "primary", "data-focus": true });
  return entrance(h("div", { class: "panel" }, h("p", null, reason), onward));
}

/** Over the table, which stays in view and takes an answer for later. */
export function offlineBar() {
  const text = state.ended?.reason ?? word("table.reconnecting.title");
  return state.link === "offline" && h("p", { class: "offline", role: "status" }, text);
}
