// What is said to a screen reader, and the lines that show for a moment.

import { byId, h } from "./dom.js";

const SENTENCES_KEPT = 12;
const TOASTS = 2;
const TOAST_MS = 3500;

/** @param {string | null | undefined} sentence */
export function speak(sentence) {
  if (!sentence) return;
  const log = byId("spoken");
  log.append(h("p", null, sentence));
  if (log.childElementCount > SENTENCES_KEPT) log.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const toasts = byId("toasts");
  const line = h("p", { class: "toast" }, text);
  toasts.append(line);
  if (toasts.childElementCount > TOASTS) toasts.firstElementChild?.remove();
  setTimeout(() => line.remove(), TOAST_MS);
  speak(text);
}
