// Drawings are SVG, put together from the same parts as on the host's screen.

import { h } from "../dom.js";
import { preferences } from "../preferences.js";
import { state } from "../state.js";

/**
 * @type {{
 *   drawings: Record<string, string>,
 *   suits: Record<string, Record<string, string>>,
 *   icons: Record<string, string>,
 *   portraits: Record<string, Record<string, any>>,
 * }}
 */
export const parts = { drawings: {}, suits: {}, icons: {}, portraits: {} };

/** @type {Map<string, HTMLTemplateElement>} */
const templates = new Map();

export async function loadArt() {
  Object.assign(parts, await (await fetch("/art.json")).json());
}

/** `four`, `two` or `german`. */
export function deck() {
  if (preferences.deck === "german" && state.screen?.german_suits) return "german";
  return preferences.four_colours ? "four" : "two";
}

/**
 * `body` gives its markup, once for each name. No text from a person may go into that.
 * @param {string} name
 * @param {string} kind A class.
 * @param {string} view
 * @param {() => string} body
 */
export function drawing(name, kind, view, body) {
  if (!templates.has(name)) {
    const template = document.createElement("template");
    template.innerHTML = `<svg viewBox="${view}" width="100%" height="100%">${body()}</svg>`;
    templates.set(name, template);
  }
  return h("svg-drawing", { class: kind, "data-name": name, "aria-hidden": "true" });
}

// Its SVG is in a shadow tree, so a redraw compares one attribute and not hundreds of paths.
customElements.define(
  "svg-drawing",
  class extends HTMLElement {
    static observedAttributes = ["data-name"];
    #shown = "";

    connectedCallback() {
      const name = this.dataset.name ?? "";
      const template = templates.get(name);
      if (!template || !this.isConnected || name === this.#shown) return;
      this.#shown = name;
      const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      root.replaceChildren(template.content.cloneNode(true));
    }

    attributeChangedCallback() {
      this.connectedCallback();
    }
  },
);
