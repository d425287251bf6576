// The reader's settings. Until one is changed here, it follows the browser's.

import { recall, remember } from "./storage.js";

export const LANGUAGES = { en: "English", de: "Deutsch", fi: "Suomi" };

const spoken = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
const defaults = {
  name: "",
  language: spoken.find((code) => code in LANGUAGES) ?? "en",
  deck: "french",
  sort_order: "trumps_left",
  speed: 1,
  four_colours: true,
  large_print: false,
  high_contrast: matchMedia("(prefers-contrast: more)").matches,
  reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
  confirm_card: false,
  play_forced: false,
  sound: true,
};

/** @typedef {typeof defaults} Preferences */

/** @type {Partial<Preferences>} */
const chosen = recall("preferences.1") ?? {};

/** @type {Preferences} */
export const preferences = { ...defaults, ...chosen };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  remember("preferences.1", Object.assign(chosen, changes));
}
