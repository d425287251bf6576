// Who sits where, before the first deal and on the page of people.

import { portrait } from "./art/symbols.js";
import { modelButton, open } from "./buttons.js";
import { classes, h } from "./dom.js";
import { toolbar } from "./toolbar.js";
import { isSpeaking } from "./voice.js";
import { word } from "./words.js";

/** @param {Model.Screen} screen */
export function lobbyScreen({ lobby, terms, waiting }) {
  const [game, ...agreed] = terms;
  const buttons = [lobby.lots, lobby.start, ...waiting.buttons].filter((one) => one !== null);
  return h(
    "div",
    { class: "lobby" },
    h(
      "header",
      null,
      h("p", null, lobby.title),
      h("h1", { tabindex: -1, "data-focus": true }, game),
      h("p", null, [...agreed, ...lobby.options].join(" · ")),
    ),
    h("div", { class: "company" }, people(lobby)),
    h(
      "div",
      { class: "onward" },
      waiting.line && h("p", { class: "line" }, waiting.line),
      h(
        "div",
        { class: "row" },
        buttons.map((model) => modelButton(model)),
      ),
    ),
    toolbar([], ["rules"]),
  );
}

/** @param {Model.Lobby} lobby */
export function people({ seats, advice, partners, watchers, voice }) {
  const pairs = partners.map((line) => [
    h("dt", null, line.deals),
    h("dd", null, line.pairs.join(" · ")),
  ]);
  return [
    h(
      "ul",
      { class: "round-table" },
      seats.map((seat, at) => chair(seat, at / seats.length)),
    ),
    advice && h("p", { class: "advice" }, advice),
    pairs.length > 0 && h("dl", { class: "partners" }, pairs),
    voice && h("p", { class: "advice" }, word("phone.voice.listen_only")),
    ...watchers.map(({ name, status }) => h("p", { class: "advice" }, `${name} · ${status}`)),
  ];
}

/** @param {Model.LobbySeat} seat @param {number} turn Clockwise from the bottom, from 0 to 1. */
function chair(seat, turn) {
  const { own, absent, pair, place } = seat;
  const [x, y] = [-Math.sin(2 * Math.PI * turn), Math.cos(2 * Math.PI * turn)];
  const offers = seat.buttons.length > 0;
  return h(
    "li",
    { key: String(place), style: { "--x": x.toFixed(2), "--y": y.toFixed(2) } },
    h(
      offers ? "button" : "div",
      {
        class: classes("chair", {
          own,
          absent,
          speaking: isSpeaking(seat.person),
          [`pair-${pair}`]: pair !== null,
        }),
        onclick: offers ? () => open("seat", { place }) : null,
      },
      portrait(seat),
      h("b", null, seat.name),
      h("small", null, " ", seat.status),
    ),
  );
}
