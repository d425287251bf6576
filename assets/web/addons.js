// What the page offers to modules that bring a screen or a feature of their own.

import { button, closeSheet, open } from "./buttons.js";
import { h } from "./dom.js";
import { on, send } from "./link/session.js";
import { speak, toast } from "./news.js";
import { menuEntries, sheets } from "./sheets/sheets.js";
import { audio } from "./sound.js";
import { redraw } from "./state.js";
import { touches } from "./touches.js";
import { voice } from "./voice.js";
import { word } from "./words.js";

/** @typedef {typeof page} Page */

/** Each is called once, before the page connects. @type {((page: Page) => void)[]} */
export const addons = [voice, touches];

export const page = {
  on,
  send,
  word,
  speak,
  toast,
  audio,
  redraw,
  button,
  open,
  closeSheet,
  sheets,
  menuEntries,
  /** Add a style sheet, once. @param {string} path */
  style(path) {
    if (document.querySelector(`link[href="/${path}"]`)) return;
    document.head.append(h("link", { rel: "stylesheet", href: `/${path}` }));
  },
};
