// A table's list: the totals, the scorer's pad, and the rows with their corrections.

import { classes, h } from "../dom.js";
import { word } from "../words.js";
import { pad } from "./pad.js";
import { ask, isWaiting } from "./requests.js";

/** @param {Club.Listing} list */
export function listing(list) {
  const keep = () => ask({ do: "keep" });
  return h(
    "div",
    { class: "club-list" },
    h("ul", { class: "club-chairs" }, list.chairs.map(chair)),
    list.pad && pad(list, list.pad),
    list.may_keep &&
      h(
        "button",
        { class: "button primary", "data-club": "keep", onclick: keep },
        word("phone.club.keep"),
      ),
    list.lines.length > 0 && lines(list),
    list.corrections.length > 0 &&
      h(
        "section",
        { key: "corrections", class: "panel club-corrections" },
        h("h2", null, word("phone.club.corrections")),
        list.corrections.map((line) => h("p", null, line)),
      ),
    list.keeper && h("p", { class: "club-where small" }, list.keeper),
    list.others.map(({ id, name }) =>
      h(
        "button",
        {
          key: `pass${id}`,
          class: "club-link",
          "data-pass": id,
          onclick: () => ask({ do: "keep", member: id }),
        },
        word("phone.club.pass", { name }),
      ),
    ),
  );
}

/** @param {Club.Chair} one */
function chair({ name, total, games }) {
  return h("li", null, h("span", null, name), h("b", null, total), h("small", null, games));
}

/** The latest first, so that it is just under the pad. @param {Club.Listing} list */
function lines(list) {
  const rows = list.lines.map((line, row) => {
    const correct = () => {
      ask({ do: "open", tab: "table", row });
      document.querySelector("main")?.scrollTo(0, 0);
    };
    const open = list.pad?.correction && list.pad.row === row;
    const attributes = { class: classes("club-line", { open }), "data-row": row };
    const notes = [line.detail, line.corrected && word("phone.club.corrected")].filter(Boolean);
    return h(
      "li",
      { key: `row${row}` },
      h(
        list.writes ? "button" : "div",
        list.writes ? { ...attributes, disabled: isWaiting(), onclick: correct } : attributes,
        h("b", null, line.number),
        h(
          "span",
          null,
          line.text,
          h("small", { class: classes("note", { corrected: line.corrected }) }, notes.join(" · ")),
        ),
      ),
    );
  });
  return h(
    "section",
    { key: "lines", class: "panel club-lines" },
    h("ol", null, rows.reverse()),
    list.writes && h("p", { class: "advice" }, word("phone.club.tap_row")),
  );
}
