// Joins the table and returns to it by itself, so that no answer is lost or given twice.

import { preferences } from "../preferences.js";
import { redraw, state } from "../state.js";
import { recall, remember } from "../storage.js";
import { forgetToken, hasSeats, keepToken, tokenFor } from "./seats.js";
import { polling, socket } from "./transports.js";

const VERSION = 1;
const RETRY_MS = 400;
const DIALLING_MS = 3000;
const SILENCE_MS = 6000;
const SOCKET_TRIES = 2;
const ELSEWHERE = "net.closed.elsewhere";

/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();
/** @type {import("./transports.js").Link | null} */
let link = null;
let timer = 0;
let table = "";
let latest = 0;
/** Tries in a row that brought no greeting. */
let failures = 0;
let socketsFail = false;
/** What a newcomer has asked for. @type {{pin: string, watch: boolean} | null} */
let wish = null;
/**
 * An answer until the table has moved on. It names its state, which makes a repeat safe.
 * @type {{table: string, state: number, message: object} | null}
 */
let unanswered = recall("unanswered.1");

/** @param {string} type @param {(message: any) => void} listener */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

/** False if the host is out of reach. @param {object} message */
export function send(message) {
  if (state.link === "online") link?.send(message);
  return state.link === "online";
}

/** Send an answer to this state now, and again after each return. @param {number} number @param {object} message */
export function answer(number, message) {
  send(message);
  keepUnanswered({ table, state: number, message });
}

/** The number of the state that the table is in, whichever is on show. */
export function latestState() {
  return latest;
}

export function sendPreferences() {
  const { language, deck, sort_order, speed, confirm_card, play_forced } = preferences;
  link?.send({ type: "prefer", language, deck, sort_order, speed, confirm_card, play_forced });
}

export function start() {
  // A socket can die in the background without a word, whatever its `readyState` says.
  const wake = () => {
    if (!document.hidden && ["online", "offline"].includes(state.link)) connect();
  };
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  if (hasSeats()) connect();
  else become("asking");
}

/** @param {{pin: string, watch: boolean}} asked */
export function join(asked) {
  wish = asked;
  rejoin();
}

export function rejoin() {
  state.ended = null;
  become("joining");
  connect();
}

/** @param {typeof state.link} now */
function become(now) {
  state.link = now;
  redraw();
}

function hangUp() {
  clearTimeout(timer);
  link?.close();
  link = null;
}

/** @param {() => void} next @param {number} ms */
function expect(next, ms) {
  clearTimeout(timer);
  timer = window.setTimeout(next, ms);
}

function connect() {
  hangUp();
  if (state.link === "online") become("offline");
  // While nothing answers the two take turns, since it may be the host that is away.
  const other = failures >= SOCKET_TRIES && failures % 2 === 0;
  const polls = socketsFail !== other || !("WebSocket" in window);
  failures += 1;
  link = (polls ? polling : socket)((message) => heard(message, polls), lost);
  expect(lost, DIALLING_MS);
}

function lost() {
  hangUp();
  if (state.link === "online" || failures > SOCKET_TRIES) become("offline");
  expect(connect, failures <= SOCKET_TRIES && !state.ended ? RETRY_MS / 8 : RETRY_MS);
}

/** @param {any} message @param {boolean} polls */
function heard(message, polls) {
  expect(lost, SILENCE_MS);
  if (message.type === "ping") link?.send({ type: "pong", number: message.number });
  else if (message.type === "greeting") {
    // Polling that only just came after a long silence says nothing against sockets.
    socketsFail = polls && (socketsFail || failures === SOCKET_TRIES + 1);
    greeted(message.table);
  } else if (message.type === "closed") ended(message);
  else admitted(message);
  for (const listener of listeners.get(message.type) ?? []) listener(message);
}

/** @param {string} id */
function greeted(id) {
  // If nothing had been dealt, the host's new lobby is as good as the old one.
  const follows = state.screen && !state.screen.table;
  if (!tokenFor(id) && !wish && !follows) {
    hangUp();
    state.screen = state.step = state.custom = state.ended = null;
    failures = 0;
    become("asking");
    return;
  }
  if (id !== table) state.chat = [];
  table = id;
  sendPreferences();
  const { name } = preferences;
  link?.send({ type: "hello", version: VERSION, token: keepToken(id), name, ...wish });
}

/** @param {any} message */
function admitted(message) {
  if (state.link !== "online") {
    [wish, state.ended, failures] = [null, null, 0];
    become("online");
  }
  if (message.type === "remark" && message.refusal) keepUnanswered(null);
  if (message.type !== "screen") return;
  latest = message.state;
  if (!unanswered) return;
  if (unanswered.table !== table || unanswered.state !== message.state) keepUnanswered(null);
  else if (message.fresh) send(unanswered.message);
}

/** @param {Model.Ended} message */
function ended(message) {
  hangUp();
  [state.ended, failures] = [message, 0];
  if (!message.adjourned) forgetToken(table);
  if (wish) become("asking");
  else if (message.adjourned && message.key !== ELSEWHERE) {
    become("offline");
    expect(connect, RETRY_MS * 4);
  } else become("ended");
  wish = null;
}

/** @param {typeof unanswered} kept */
function keepUnanswered(kept) {
  unanswered = kept;
  remember("unanswered.1", kept);
}
