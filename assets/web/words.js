// The page's own labels. What the table says arrives in words already.

import { preferences } from "./preferences.js";

/** @type {Record<string, string | string[]>} */
let words = {};

export async function loadWords() {
  const { language } = preferences;
  words = await (await fetch(`/words/${language}.json`)).json();
  document.documentElement.lang = language;
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export function word(key, values = {}) {
  const entry = words[key] ?? key;
  const form = Array.isArray(entry) ? entry[values.count === 1 ? 0 : 1] : entry;
  return form.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} key @param {string} variant */
export function wordFor(key, variant) {
  return word(`${key}.${variant}` in words ? `${key}.${variant}` : key);
}

/** With a true minus sign. @param {number} number */
export function numeral(number) {
  return String(number).replace("-", "−");
}

/** @param {number} number */
export function signed(number) {
  return number > 0 ? `+${number}` : numeral(number);
}
