// Shows what the host sends, in order and at its pace. The table never waits for an animation.

import { on, send } from "./link/session.js";
import { speak, toast } from "./news.js";
import { play } from "./sound.js";
import { emptyDraft, redraw, state } from "./state.js";
import { celebrate, clearBanner } from "./table/effects.js";
import { word } from "./words.js";

const CHAT_KEPT = 100;
const REMARK_MS = 3000;
/** With more seconds than this still to show, steps are shortened until the page has caught up. */
const BEHIND = 8;

/** @type {(Model.Step | Model.Screen | Model.Custom)[]} */
let queue = [];
let pause = 0;
let remarkTimer = 0;

export function direct() {
  for (const type of ["step", "screen", "custom"]) on(type, enqueue);
  on("remark", remarked);
  on("said", said);
  on("advice", advised);
  on("pages", (/** @type {Model.Pages} */ pages) => {
    const filled = Object.entries(pages).filter(([, page]) => page);
    Object.assign(state.pages, Object.fromEntries(filled));
    redraw();
  });
  on("closed", (/** @type {Model.Ended} */ { reason }) => {
    state.sheet = null;
    speak(reason);
  });
}

/** Go on to the next step at once. */
export function skip() {
  if (pause) advance();
}

/** Say something in place of the table's line. @param {string} text */
export function remark(text) {
  state.remark = text;
  clearTimeout(remarkTimer);
  remarkTimer = window.setTimeout(
    () => {
      state.remark = null;
      redraw();
    },
    Math.max(REMARK_MS, text.length * 70),
  );
  speak(text);
  redraw();
}

/** @param {string | null} reason */
export function refuse(reason) {
  play("illegal");
  if (reason) remark(reason);
}

/** @param {Model.Step | Model.Screen | Model.Custom} message */
function enqueue(message) {
  const atOnce = document.hidden || (message.type === "screen" && message.fresh);
  // A screen that later steps have overtaken offers answers that would come too late.
  queue = atOnce ? [] : queue.filter((item) => item.type === "step");
  queue.push(message);
  if (atOnce || !pause) advance();
}

function advance() {
  clearTimeout(pause);
  pause = 0;
  clearBanner();
  const next = queue.shift();
  if (!next) return;
  if (next.type === "step") showStep(next);
  else if (next.type === "screen") showScreen(next);
  else [state.custom, state.step, state.sheet] = [next, null, null];
  redraw();
}

/** @param {Model.Step} step */
function showStep(step) {
  const { event } = step;
  Object.assign(state, { step, custom: null, advice: null, remark: null, standings: false });
  state.answering = false;
  speak(event.spoken);
  play(event.sound);
  celebrate(event);
  const left = queue.reduce((sum, item) => sum + ("event" in item ? item.event.seconds : 0), 0);
  pause = window.setTimeout(advance, 1000 * event.seconds * Math.min(1, BEHIND / left));
}

/** @param {Model.Screen} screen */
function showScreen(screen) {
  const before = state.screen;
  const moved = screen.state !== before?.state || screen.lobby.title !== before.lobby.title;
  if (moved) {
    Object.assign(state, { draft: emptyDraft(), advice: null, standings: false });
    const about = state.sheet?.button;
    if ((about && !about.anytime) || state.sheet?.name === "limits") state.sheet = null;
    const open = state.sheet?.name;
    if (open === "scores" || open === "calls") send({ type: "open", page: open });
  }
  if (moved || screen.fresh || !screen.table?.turn) state.answering = false;
  Object.assign(state, { screen, step: null, custom: null });
  state.draft.chosen = null;
  const cards = state.draft.picked.filter(Boolean);
  if (screen.fresh && cards.length > 0) send({ type: "picked", state: screen.state, cards });
  const called = screen.waiting.own_turn && (moved || !before?.waiting.own_turn);
  if (called) {
    play("turn");
    speak(screen.table?.line);
  }
  // A countdown changes the line every second, which is not worth saying again.
  const gist = (/** @type {Model.Screen | null} */ one) => one?.waiting.line?.replace(/\d/g, "");
  if (gist(screen) !== gist(before)) speak(screen.waiting.line);
}

/** @param {Model.Remark} message */
function remarked({ text, refusal }) {
  if (refusal) state.answering = false;
  toast(text);
  play(refusal ? "illegal" : null);
  redraw();
}

/** @param {Model.ChatLine} line */
function said(line) {
  state.chat = [...state.chat, line].slice(-CHAT_KEPT);
  const text = word("table.said", { name: line.name, words: line.words });
  if (state.sheet?.name === "chat") speak(text);
  else {
    state.unread += line.own ? 0 : 1;
    toast(text);
  }
  play("chat");
  redraw();
}

/** @param {Model.Advice} advice */
function advised(advice) {
  if (advice.state !== state.screen?.state) return;
  [state.advice, state.remark] = [advice, null];
  const picker = state.screen.table?.turn?.chooser;
  if (picker?.type === "steps") {
    state.draft.step = Math.max(0, picker.steps.findIndex(isAdvised));
  } else if (picker && "picks" in picker) {
    const pick = picker.picks.find(({ confirm }) => isAdvised(confirm));
    if (pick) Object.assign(state.draft, { tab: pick.tab, tile: pick.tile });
  }
  speak(advice.reason);
  play("hint");
  redraw();
}

/** Whether the hint on show is what this control does. @param {{request: object | null}} control */
export function isAdvised({ request }) {
  return Boolean(request) && JSON.stringify(request) === JSON.stringify(state.advice?.request);
}
