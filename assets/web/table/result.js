// The result of a deal with its working, or the final standings.

import { cardRow } from "../art/cards.js";
import { portrait } from "../art/symbols.js";
import { modelButton } from "../buttons.js";
import { classes, h } from "../dom.js";
import { state } from "../state.js";
import { numeral, signed, word } from "../words.js";

/** @param {Model.ResultModel} result @param {Model.Waiting | null} waiting */
export function resultScreen(result, waiting) {
  const closed = state.link === "ended" && state.ended;
  const lines = closed ? [closed.reason] : waiting?.line ? [waiting.line] : result.waiting;
  const extra = (waiting?.buttons ?? []).filter((one) => one.name !== result.onward.name);
  const offered = [...result.buttons, ...extra, result.onward];
  const buttons = offered.filter(
    (one) => !closed || ["standings", "leave"].includes(one.opens ?? ""),
  );
  return h(
    "section",
    { key: result.caption, class: "result" },
    h(
      "div",
      { class: "account", tabindex: 0, role: "region", "aria-labelledby": "headline" },
      h(
        "header",
        null,
        h("p", null, result.caption),
        h("h1", { id: "headline", tabindex: -1, "data-focus": true }, result.headline),
      ),
      h("ol", { class: "scores" }, result.scores.map(score)),
      result.meter && meter(result.meter),
      result.lines.length > 0 && working(result),
      result.notes.map((note) => h("p", { class: "advice" }, note)),
      h("div", { class: "exhibits" }, result.exhibits.map(exhibit)),
    ),
    lines.map((line) => h("p", { class: "advice" }, line)),
    h(
      "div",
      { class: "row" },
      buttons.map((model) => modelButton(model)),
    ),
  );
}

/** @param {Model.Exhibit} model */
export function exhibit({ label, cards }) {
  return h("div", { class: "exhibit" }, h("small", null, label), cardRow(cards));
}

/** @param {Model.Score} model */
function score({ person, score: points, mood, own, before, rank }) {
  const total = `${word("table.total")} ${numeral(person.total ?? before + points)}`;
  return h(
    "li",
    { class: classes("score", { own, ranked: rank, first: rank === 1 }) },
    rank > 0 && h("b", { class: "rank" }, rank),
    portrait(person, mood),
    h("span", { class: "name" }, person.name),
    " ",
    h(
      "b",
      { class: classes("points", { good: points > 0, bad: points < 0 }) },
      (rank ? numeral : signed)(points),
    ),
    !rank && h("small", null, " ", total),
  );
}

/** @param {Model.Meter} model */
function meter({ unit, taken, of, target, sides }) {
  const share = (/** @type {number} */ part) => `${(100 * part) / of}%`;
  return h(
    "div",
    { class: "meter" },
    h("p", null, h("b", null, taken), " ", sides[0]),
    h("small", null, unit),
    h("p", null, sides[1], " ", h("b", null, of - taken)),
    h(
      "div",
      { class: "bar", style: { "--taken": share(taken) } },
      target !== null && h("i", { style: { left: share(target) } }),
    ),
  );
}

/** @param {Model.ResultModel} result */
function working({ lines, scored_by, score: points }) {
  /** @param {string} reason @param {string} step @param {string} total */
  const row = (reason, step, total) =>
    h("tr", null, h("th", { scope: "row" }, reason), h("td", null, step), h("td", null, total));
  return h(
    "table",
    { class: "working" },
    h(
      "tbody",
      null,
      lines.map((line) => row(line.reason, line.step, numeral(line.total))),
    ),
    h("tfoot", null, row(scored_by, "", signed(points))),
  );
}
