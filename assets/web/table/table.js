// The table during a deal.

import { emblem } from "../art/symbols.js";
import { modelButton } from "../buttons.js";
import { classes, h } from "../dom.js";
import { state } from "../state.js";
import { toolbar } from "../toolbar.js";
import { numeral } from "../words.js";
import { felt } from "./board.js";
import { controls } from "./choosers.js";
import { hand } from "./hand.js";
import { resultScreen } from "./result.js";

/** @param {Model.TableModel} table */
export function tableScreen(table) {
  const waiting = state.step ? null : (state.screen?.waiting ?? null);
  const result = (state.standings && table.standings) || table.result;
  if (result) {
    const tools = toolbar(
      table.tools.filter((tool) => tool.opens !== "hint"),
      ["calls"],
    );
    return h("div", { class: "table over" }, resultScreen(result, waiting), tools);
  }
  const choosing = controls(table);
  const offered = waiting?.buttons.length
    ? waiting.buttons
    : [table.stoppage?.button ?? table.beside];
  const buttons = offered.filter((model) => model !== null).map((model) => modelButton(model));
  return h(
    "div",
    { class: classes("table", { choosing }) },
    header(table.board.header),
    felt(table),
    line(table, waiting),
    choosing,
    table.board.reader >= 0 && hand(table),
    buttons.length > 0 && h("div", { class: "beside" }, buttons),
    toolbar(table.tools, ["calls"]),
  );
}

/** @param {Model.Header} model */
function header({ titles, facts, emblem: picture, figure, goal }) {
  return h(
    "header",
    { class: "header" },
    h("span", { class: "emblem" }, emblem(picture)),
    h(
      "div",
      { class: "contract" },
      h("h1", { tabindex: -1, class: titles[0].length > 26 && "long" }, titles[0]),
      h(
        "p",
        null,
        facts.map((fact) => h("span", null, fact, " ")),
      ),
    ),
    figure !== null && h("p", { class: "figure" }, h("b", null, numeral(figure)), " ", goal),
  );
}

/** @param {Model.TableModel} table @param {Model.Waiting | null} waiting */
function line(table, waiting) {
  const { remark, advice } = state;
  const holdup = waiting?.line ?? table.stoppage?.title;
  const text = remark ?? advice?.reason ?? holdup ?? table.line;
  const kinds = { note: remark ?? advice, own: table.turn, urgent: waiting?.urgent, empty: !text };
  const { seats, reader } = table.board;
  const clock = waiting?.countdowns.find(({ place }) => place === seats[reader]?.player);
  const left = clock && !clock.urgent && h("span", { class: "left" }, " ", clock.label);
  return h("p", { class: classes("line", kinds) }, text, left);
}
