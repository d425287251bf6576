// The controls for a call or a packet.

import { emblem } from "../art/symbols.js";
import { button, iconButton, modelButton, open, press } from "../buttons.js";
import { classes, h } from "../dom.js";
import { speak } from "../news.js";
import { play } from "../sound.js";
import { redraw, state } from "../state.js";
import { word } from "../words.js";
import { giving, pickedCards } from "./packet.js";

/** @typedef {Model.GamePicker | Model.BiddingBox} Picker */

/** @type {Model.Button} */
const CONFIRM = /** @type {any} */ ({ name: "confirm", kind: "primary", request: null });

/** @param {Model.TableModel} table */
export function controls({ turn }) {
  const rows = turn && rowsFor(turn);
  return rows && h("div", { key: turn.phase, class: "controls" }, rows, limits(turn.limits));
}

/** @param {Model.Limits | null} model */
function limits(model) {
  if (!model) return false;
  const chips = model.suggested.map((one) => modelButton(one));
  const other = button(word("quick.other_limit"), () => open("limits"), { "data-opens": "limits" });
  return h(
    "fieldset",
    { class: "limits" },
    h("legend", null, model.caption),
    h("div", null, chips, other),
  );
}

/** What the reader has picked but not yet confirmed. @param {Model.TurnModel | null} turn */
export function currentPick(turn) {
  const chooser = turn?.chooser;
  if (!chooser || !("picks" in chooser)) return undefined;
  return pickAt(chooser, currentTab(chooser), state.draft.tile);
}

/** @param {Model.TurnModel} turn */
function rowsFor(turn) {
  const { chooser, packet } = turn;
  switch (chooser?.type) {
    case "row":
      return [row(chooser.buttons)];
    case "cards":
      return [
        h(
          "div",
          { class: "stories" },
          chooser.buttons.map((one) => modelButton(one)),
        ),
      ];
    case "steps":
      return [steps(chooser)];
    case "games":
    case "box":
      return picker(chooser, turn);
    default:
      return packet && [row(packet.buttons, confirmButton(CONFIRM, packet))];
  }
}

/** @param {Model.Button[]} buttons @param {...import("../dom.js").Child} more */
function row(buttons, ...more) {
  return h(
    "div",
    { class: "row" },
    buttons.map((one) => modelButton(one)),
    ...more,
  );
}

/** @param {Partial<import("../state.js").Draft>} changes */
function choose(changes) {
  Object.assign(state.draft, changes);
  play("select");
  redraw();
}

/** @param {Model.BidSteps} chooser */
function steps({ steps: bids, buttons }) {
  const at = Math.min(state.draft.step, bids.length - 1);
  /** @param {string} picture @param {string} label @param {number} to */
  const stepper = (picture, label, to) => {
    const move = () => {
      if (!bids[to]) return;
      speak(bids[to].label);
      choose({ step: to });
    };
    return bids.length > 1 && iconButton(picture, label, move, !bids[to]);
  };
  return row(
    buttons,
    stepper("minus", word("phone.lower"), at - 1),
    bids[at] && modelButton(bids[at], { key: "bid" }),
    stepper("plus", word("phone.higher"), at + 1),
  );
}

/** @param {Picker} chooser @param {string} tab @param {string | null} tile */
function pickAt({ picks }, tab, tile) {
  return picks.find((pick) => pick.tab === tab && pick.tile === tile);
}

/** @param {Picker} chooser */
function currentTab({ picks, tabs }) {
  const first = tabs.find(({ key }) => picks.some((pick) => pick.tab === key));
  return state.draft.tab ?? first?.key ?? "";
}

/** @param {Picker} chooser @param {Model.TurnModel} turn */
function picker(chooser, turn) {
  const [tab, pick] = [currentTab(chooser), currentPick(turn)];
  const tabs = chooser.tabs.map((choice) => {
    const offered = chooser.picks.some((one) => one.tab === choice.key);
    const onclick = offered ? () => choose({ tab: choice.key }) : null;
    return choiceButton(choice, "tab", choice.key === tab, onclick, null, false);
  });
  const tiles = chooser.tiles.map((choice) => {
    // A tile leads to its own tab: a suit's lowest bid, or a game that is under one tab only.
    const own = chooser.picks.filter((one) => one.tile === choice.key);
    const later = (chooser.type === "box" || own.length === 1) && own[0];
    const its = pickAt(chooser, tab, choice.key) ?? (later || undefined);
    const onclick = () => {
      speak([its?.confirm.label, its?.remark].filter(Boolean).join(". "));
      choose({ tab: its?.tab, tile: choice.key });
    };
    const detail = (chooser.type === "games" && its?.confirm.detail) || null;
    const movesOn = Boolean(its?.confirm.enabled) && !pick?.confirm.enabled;
    return choiceButton(
      choice,
      "tile",
      Boolean(pick) && its === pick,
      its ? onclick : null,
      detail,
      movesOn,
    );
  });
  const unpicked = { ...CONFIRM, label: chooser.unpicked, enabled: false, barred: chooser.help };
  // A game's tile already shows its detail.
  const detail = chooser.type === "box" ? (pick?.confirm.detail ?? null) : null;
  const chosen = pick ? { ...pick.confirm, detail } : unpicked;
  const wary = pick && (pick.confirm.warning || pick.confirm.barred);
  return [
    tabs.length > 0 && h("div", { class: "tabs" }, tabs),
    h("div", { class: `tiles ${chooser.type}` }, tiles),
    h("p", { class: classes("remark", { wary }) }, pick ? pick.remark : chooser.help),
    row([...chooser.buttons, ...(turn.packet?.buttons ?? [])], confirmButton(chosen, turn.packet)),
  ];
}

/**
 * @param {Model.Choice} choice @param {string} kind @param {boolean} chosen
 * @param {(() => void) | null} onclick @param {string | null} detail @param {boolean} movesOn
 */
function choiceButton(choice, kind, chosen, onclick, detail, movesOn) {
  return h(
    "button",
    {
      key: choice.key,
      class: `button ${kind}`,
      "aria-pressed": String(chosen),
      "data-act": movesOn && !state.answering && `${kind}.${choice.key}`,
      disabled: !onclick,
      onclick,
    },
    choice.emblem && emblem(choice.emblem),
    h("span", { class: "label" }, choice.short_label ?? choice.label),
    detail && h("small", null, " ", detail),
  );
}

/** With a packet, it gives the cards. @param {Model.Button} chosen @param {Model.PacketModel | null} packet */
function confirmButton(chosen, packet) {
  let model = chosen;
  if (packet) {
    const request = giving(packet);
    const label = packet.labels[pickedCards(packet).length];
    const own = chosen.enabled ? chosen : { ...CONFIRM, label };
    model = { ...(request ? own : { ...CONFIRM, label, barred: packet.incomplete }), request };
    model.enabled = Boolean(request);
  }
  const onclick = () => press(model, true);
  return modelButton(model, { key: "confirm", "data-act": "confirm", onclick });
}
