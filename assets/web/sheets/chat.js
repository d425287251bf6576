// What has been said, the phrases that need no typing, and a line to write in.

import { icon } from "../art/symbols.js";
import { ask, button, closeSheet } from "../buttons.js";
import { classes, h } from "../dom.js";
import { state } from "../state.js";
import { word } from "../words.js";

const PHRASES = [
  "hello",
  "good_luck",
  "well_played",
  "thanks",
  "sorry",
  "hurry",
  "moment",
  "again",
];
const CHAT_LENGTH = 200;

/** @returns {[string, ...import("../dom.js").Child[]]} */
export function chat() {
  const lines = state.chat.map(({ name, words, own }) =>
    h("p", { class: classes("said", { own }) }, h("b", null, name), " ", h("bdi", null, words)),
  );
  const empty = h("p", { class: "advice" }, word("lan.chat.empty"));
  const phrases = PHRASES.map((name) =>
    button(word(`phrase.${name}`), () => {
      ask({ type: "phrase", name });
      closeSheet();
    }),
  );
  const label = word("lan.chat.write");
  const field = {
    name: "words",
    maxlength: CHAT_LENGTH,
    autocomplete: "off",
    enterkeyhint: "send",
  };
  return [
    word("lan.chat.title"),
    h("div", { class: "talk", tabindex: 0 }, h("div", null, lines.length > 0 ? lines : empty)),
    h("div", { class: "phrases" }, phrases),
    h(
      "form",
      { class: "write", onsubmit: write },
      h("input", { ...field, placeholder: label, "aria-label": label }),
      h(
        "button",
        { class: "button square primary", "aria-label": word("phone.send") },
        icon("enter"),
      ),
    ),
  ];
}

/** @param {SubmitEvent} event */
function write(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  const text = String(new FormData(form).get("words")).trim();
  if (text) ask({ type: "chat", text });
  if (state.link === "online") form.reset();
}
