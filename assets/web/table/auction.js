// The calls so far, in a column for each seat.

import { emblem } from "../art/symbols.js";
import { h } from "../dom.js";

/**
 * With `explain`, a call that means something is a button.
 * @param {Model.Auction} auction
 * @param {Model.BoardModel} board
 * @param {((meaning: string) => void) | null} explain
 */
export function auctionGrid({ seats, rounds }, board, explain) {
  const names = seats.map((at) => h("th", { scope: "col" }, board.seats[at].person.name));
  const rows = rounds.map((round) =>
    h(
      "tr",
      null,
      round.map((one) => h("td", null, one && cell(one, explain))),
    ),
  );
  return h(
    "table",
    { class: "auction" },
    h("thead", null, h("tr", null, names)),
    h("tbody", null, rows),
  );
}

/** @param {Model.AuctionCell} call @param {((meaning: string) => void) | null} explain */
function cell({ label, figure, emblem: picture, meaning }, explain) {
  const short = picture
    ? h("b", { role: "img", "aria-label": label }, figure, emblem(picture))
    : h(figure ? "b" : "span", null, label);
  if (!meaning || !explain) return short;
  return h("button", { class: "button", onclick: () => explain(meaning) }, short);
}
