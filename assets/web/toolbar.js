// The row of tools, where a thumb reaches it.

import { icon } from "./art/symbols.js";
import { open, press } from "./buttons.js";
import { h } from "./dom.js";
import { state } from "./state.js";
import { word } from "./words.js";

/** @type {Record<string, [string, string]>} */
const OWN = {
  rules: ["book", "phone.rules"],
  calls: ["history", "phone.calls"],
  chat: ["chat", "lan.chat.title"],
  menu: ["menu", "table.tool.menu"],
};

/** @param {Model.Button[]} tools @param {string[]} pages The page's own, before chat and menu. */
export function toolbar(tools, pages) {
  const hosts = tools.map((one) =>
    tool(one.name, one.icon ?? "info", one.label, () => press(one), one.enabled),
  );
  const own = [...pages, "chat", "menu"]
    .filter((name) => !tools.some((one) => one.opens === name))
    .map((name) => tool(name, OWN[name][0], word(OWN[name][1]), () => open(name), true));
  return h("nav", { class: "toolbar" }, hosts, own);
}

/**
 * @param {string} key @param {string} picture @param {string} label
 * @param {() => void} onclick @param {boolean} enabled
 */
function tool(key, picture, label, onclick, enabled) {
  const unread = key === "chat" && state.unread > 0 && h("b", { class: "badge" }, state.unread);
  const attributes = { key, class: "tool", "data-tool": key, "aria-disabled": !enabled && "true" };
  return h("button", { ...attributes, onclick }, icon(picture), h("span", null, label), unread);
}
