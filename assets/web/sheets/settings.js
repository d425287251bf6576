// The reader's settings, which stay in this browser.

import { button } from "../buttons.js";
import { h } from "../dom.js";
import { sendPreferences } from "../link/session.js";
import { LANGUAGES, prefer, preferences } from "../preferences.js";
import { redraw, state } from "../state.js";
import { loadWords, word } from "../words.js";

/** @typedef {import("../preferences.js").Preferences} Preferences */

const SPEEDS = { slow: 0.6, normal: 1, fast: 1.6, swift: 3 };

/** @returns {[string, ...import("../dom.js").Child[]]} */
export function settings() {
  /** @param {string} name @param {string[]} values @returns {[string, string][]} */
  const named = (name, values) => values.map((value) => [value, word(`settings.${name}.${value}`)]);
  const speeds = Object.entries(SPEEDS).map(([name, speed]) => [
    speed,
    word(`settings.speed.${name}`),
  ]);
  return [
    word("settings.title"),
    choice("language", Object.entries(LANGUAGES)),
    choice("deck", named("deck", ["french", "german"])),
    toggle("four_colours", word("settings.four_colours")),
    toggle("large_print", word("settings.large_print")),
    toggle("high_contrast", word("settings.high_contrast")),
    toggle("reduced_motion", word("settings.reduced_motion")),
    toggle("confirm_card", word("settings.confirm_card")),
    toggle("play_forced", word("settings.play_forced")),
    toggle("sound", word("phone.sound")),
    choice("sort_order", named("sort_order", ["trumps_left", "trumps_right", "suits"])),
    choice("speed", speeds),
  ];
}

/** @param {Partial<Preferences>} changes */
async function change(changes) {
  prefer(changes);
  if (state.link === "online") sendPreferences();
  redraw();
  if (changes.language) await loadWords().then(redraw);
}

/** @param {keyof Preferences} name @param {(string | number)[][]} options Each a value and its label. */
function choice(name, options) {
  const buttons = options.map(([value, label]) =>
    button(String(label), () => change({ [name]: value }), {
      key: String(value),
      kind: "tab",
      "aria-pressed": String(preferences[name] === value),
    }),
  );
  const legend = h("legend", null, word(`settings.${name}`));
  return h("fieldset", { key: name }, legend, h("div", { class: "tabs" }, buttons));
}

/** @param {keyof Preferences} name @param {string} label */
function toggle(name, label) {
  const onclick = () => change({ [name]: !preferences[name] });
  const attributes = { role: "switch", "aria-checked": String(preferences[name]), onclick };
  return h("button", { key: name, class: "switch", ...attributes }, label, h("i"));
}
