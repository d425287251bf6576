// Buttons, and what a press on one of the host's does.

import { emblem, icon } from "./art/symbols.js";
import { isAdvised, refuse, remark } from "./director.js";
import { classes, h } from "./dom.js";
import { answer, latestState, send, sendPreferences } from "./link/session.js";
import { toast } from "./news.js";
import { prefer } from "./preferences.js";
import { play } from "./sound.js";
import { redraw, state } from "./state.js";
import { word } from "./words.js";

const FETCHED = ["scores", "calls", "rules"];
const MOVES_ON = ["act", "ready", "rematch", "start"];

/** @param {string} name @param {Omit<NonNullable<typeof state.sheet>, "name">} [about] */
export function open(name, about = {}) {
  if (name === "hint") remark(word("table.hint.thinking"));
  else if (name === "standings") state.standings = true;
  else if (name === "play_forced") {
    prefer({ play_forced: true });
    sendPreferences();
    toast(word("quick.forced_on"));
  } else state.sheet = { name, ...about };
  if (name === "chat") state.unread = 0;
  if (FETCHED.includes(name)) send({ type: "open", page: name });
  redraw();
}

export function closeSheet() {
  state.sheet = null;
  redraw();
}

/** @param {Model.Request | null} request @param {object | null} [order] */
export function ask(request, order = null) {
  const message = order ? { type: "order", order, request } : request;
  if (request?.state !== undefined && message) {
    if (state.answering) return;
    state.answering = request.type === "act";
    answer(request.state, message);
  } else if (message && !send(message)) toast(word("phone.offline"));
  redraw();
}

/**
 * @param {Model.Button & {anytime?: boolean}} model A call that needs no turn fits any state.
 * @param {boolean} [warned] Its warning has been read.
 */
export function press(model, warned = false) {
  if (!model.enabled) refuse(model.barred);
  else if (model.warning && !warned) open("warning", { button: model });
  else {
    play("tap");
    state.sheet = null;
    const { request, order, anytime } = model;
    ask(anytime && request ? { ...request, state: latestState() } : request, order);
    if (model.opens) open(model.opens);
  }
}

/**
 * One of the host's buttons. One that is barred can still be tapped, and says why.
 * @param {Model.Button} model
 * @param {Record<string, unknown>} [attributes]
 */
export function modelButton(model, attributes = {}) {
  const movesOn = MOVES_ON.includes(model.request?.type ?? "") || model.opens === "standings";
  const figure = h("span", { "aria-hidden": "true" }, model.figure);
  const usable = model.enabled && !(state.answering && model.request?.type === "act");
  return h(
    "button",
    {
      key: model.name,
      type: "button",
      class: classes(`button ${model.kind}`, { advised: isAdvised(model) }),
      "aria-disabled": !usable && "true",
      onclick: () => press(model),
      ...attributes,
      "data-act": usable && (attributes["data-act"] ?? (movesOn && model.name)),
    },
    model.icon && emblem(model.icon),
    h(
      "span",
      { class: "label" },
      model.figure ? [h("span", { class: "unseen" }, model.label), figure] : model.label,
      model.detail && h("small", null, " ", model.detail),
      model.story && h("small", { class: "story" }, " ", model.story),
    ),
  );
}

/**
 * One of the page's own buttons.
 * @param {string} label
 * @param {() => void} onclick
 * @param {{icon?: string, kind?: string} & Record<string, unknown>} [more]
 */
export function button(label, onclick, { icon: name, kind = "plain", ...attributes } = {}) {
  return h(
    "button",
    { key: label, type: "button", class: `button ${kind}`, onclick, ...attributes },
    name && icon(name),
    h("span", { class: "label" }, label),
  );
}

/** @param {string} name @param {string} label @param {() => void} onclick @param {boolean} [disabled] */
export function iconButton(name, label, onclick, disabled = false) {
  const attributes = { "aria-label": label, "aria-disabled": disabled && "true", onclick };
  return h(
    "button",
    { key: name, type: "button", class: "button square", ...attributes },
    icon(name),
  );
}
