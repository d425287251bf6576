// What passes over the table: banners, points won, and confetti.

import { byId, h } from "../dom.js";
import { preferences } from "../preferences.js";
import { signed } from "../words.js";

const CONFETTI = 36;

export function clearBanner() {
  document.querySelector(".banner")?.remove();
}

/** @param {Model.EventModel} event */
export function celebrate({ banner, seconds, gain, gain_wanted, seat, effects }) {
  if (document.hidden) return;
  if (banner) {
    const detail = banner.detail && h("p", null, banner.detail);
    showFor(
      seconds,
      h("div", { class: `banner ${banner.kind}` }, h("b", null, banner.title), detail),
    );
  }
  const plate = document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  if (gain && plate) {
    const style = { left: `${plate.x + plate.width / 2}px`, top: `${plate.y}px` };
    showFor(1.2, h("b", { class: gain_wanted ? "gain" : "gain unwanted", style }, signed(gain)));
  }
  if (effects.length === 0 || preferences.reduced_motion) return;
  for (let count = 0; count < CONFETTI; count++) {
    const random = () => Math.random().toFixed(2);
    const style = { "--x": random(), "--y": random(), "--hue": random() };
    showFor(2.4, h("i", { class: "confetti", style }));
  }
}

/** @param {number} seconds @param {HTMLElement} element */
function showFor(seconds, element) {
  byId("effects").append(element);
  setTimeout(() => element.remove(), 1000 * seconds);
}
