// What can be looked up during a deal: the last trick, the calls, the score list and the rules.

import { cardName, cardRow, face } from "../art/cards.js";
import { button, open } from "../buttons.js";
import { classes, h } from "../dom.js";
import { toast } from "../news.js";
import { shownTable, state } from "../state.js";
import { auctionGrid } from "../table/auction.js";
import { exhibit } from "../table/result.js";
import { numeral, signed, word } from "../words.js";

/** @typedef {[string, ...import("../dom.js").Child[]]} Sheet */

/** @returns {Sheet} */
export function lastTrick() {
  const table = shownTable();
  const { trick = [], exhibits = [] } = table?.look_back ?? {};
  const cards = trick.map(({ seat, card, caption, wins }) =>
    h(
      "li",
      { class: wins && "wins" },
      h("b", null, table?.board.seats[seat].person.name),
      h("span", { role: "img", "aria-label": cardName(card) }, face(card)),
      h("small", null, caption),
    ),
  );
  const title = trick.length > 0 ? word("table.last_trick") : (exhibits[0]?.label ?? "");
  return [
    title,
    cards.length > 0 && h("ol", { class: "last-trick" }, cards),
    exhibits.map(exhibit),
  ];
}

/** @returns {Sheet} */
export function calls() {
  const [auction, board] = [state.pages.calls, shownTable()?.board];
  const fits = auction && board && auction.seats.every((seat) => seat < board.seats.length);
  return [word("table.calls"), fits && auctionGrid(auction, board, toast)];
}

/** @returns {Sheet} */
export function scores() {
  const list = state.pages.scores;
  const title = word("table.score_list");
  if (!list?.rows.length)
    return [title, list && h("p", { class: "advice" }, word("table.no_deals"))];
  const head = h(
    "tr",
    null,
    h("td"),
    list.names.map((name) => h("th", { scope: "col" }, name)),
  );
  const foot = list.foot.map(({ label, cells, strong }) =>
    h(
      "tr",
      { class: !strong && "minor" },
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  const parts = [
    h("thead", null, head),
    h("tbody", null, list.rows.map(scoreRow)),
    h("tfoot", null, foot),
  ];
  return [title, h("table", { class: "score-list" }, parts)];
}

/** @param {Model.ScoreRow} row */
function scoreRow({ number, label, scores: points, totals, declarer, detail }) {
  const cells = points.map((score, at) =>
    h(
      "td",
      { class: classes("cell", { good: score > 0, bad: score < 0, declarer: at === declarer }) },
      score === 0 ? "·" : signed(score),
      score !== 0 && totals.length > 0 && h("small", null, " ", numeral(totals[at])),
    ),
  );
  const heading = number === null ? label : `${number}. ${label}`;
  const name = h("th", { scope: "row" }, heading, detail && h("small", null, " ", detail));
  return h("tr", { class: number === null && "section" }, name, cells);
}

/** @returns {Sheet} */
export function rules() {
  const page = state.pages.rules;
  if (!page) return [word("phone.rules")];
  const name = state.sheet?.topic ?? page.opening;
  const tabs = page.topics.map((topic) =>
    button(topic.label, () => open("rules", { topic: topic.name }), {
      kind: "tab",
      "aria-pressed": String(topic.name === name),
    }),
  );
  const blocks = page.topics.find((topic) => topic.name === name)?.blocks ?? [];
  return [
    page.title,
    h("div", { class: "tabs" }, tabs),
    h("div", { key: name, class: "prose" }, blocks.map(block)),
  ];
}

/** @param {Model.RulesTopic["blocks"][number]} model */
function block(model) {
  if (typeof model === "string") return h("p", null, model);
  if (model.type === "heading") return h("h3", null, model.text);
  if (model.type === "fan") return cardRow(model.cards, model.tags);
  const rows = model.rows.map((cells, row) =>
    h(
      "tr",
      null,
      cells.map((cell, at) => h(cell && !(row && at) ? "th" : "td", null, cell)),
    ),
  );
  return h("table", { class: "grid" }, h("tbody", null, rows));
}
