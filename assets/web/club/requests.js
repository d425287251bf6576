// An entry is kept and sent again until the host answers it. Its id makes a repeat count once.

import { on, send } from "../link/session.js";
import { speak } from "../news.js";
import { recall, remember } from "../storage.js";

const KEPT = "club.unanswered.1";
/** After an entry is saved, so that a double tap cannot begin the next one. */
const REST_MS = 400;

/** @type {{evening: string, message: {id: string}} | null} */
let unanswered = recall(KEPT);
let evening = "";
let sendAgain = true;
let resting = false;
let refused = "";
let lastAnswer = "";
let draw = () => {};

on("greeting", () => {
  sendAgain = true;
});

/** @param {() => void} job */
export function redrawWith(job) {
  draw = job;
}

export function isWaiting() {
  return unanswered !== null;
}

export function isBusy() {
  return isWaiting() || resting;
}

/** Why the host turned the last request down. */
export function refusal() {
  return refused;
}

/** @param {string} reason */
export function refuse(reason) {
  refused = reason;
  speak(reason);
  draw();
}

/** @param {object} request */
export function ask(request) {
  refused = "";
  send(stamped(request));
}

/** @param {object} request */
export function write(request) {
  refused = "";
  keep({ evening, message: stamped({ do: "write", ...request }) });
  if (unanswered) send(unanswered.message);
  draw();
}

/** Take in the host's answer, if the page carries one. @param {Club.Page} data */
export function settle({ answer, evening: now }) {
  evening = now;
  if (answer && answer.id !== lastAnswer) {
    [lastAnswer, refused] = [answer.id, answer.refusal];
    speak(refused);
  }
  if (unanswered && (unanswered.evening !== now || unanswered.message.id === answer?.id)) {
    keep(null);
    resting = !refused;
    setTimeout(() => {
      resting = false;
      draw();
    }, REST_MS);
  }
  if (unanswered && sendAgain) send(unanswered.message);
  sendAgain = false;
}

/** @param {object} request */
function stamped(request) {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
  return { type: "club", id, ...request };
}

/** @param {typeof unanswered} kept */
function keep(kept) {
  unanswered = kept;
  remember(KEPT, kept);
}
