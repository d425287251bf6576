// Listening to those who talk. A browser offers no microphone on plain http.

import { classes, h } from "./dom.js";

/** @typedef {import("./addons.js").Page} Page */
/** @typedef {{person: number, number: number, samples: string}} Samples */

const RATE = 16000;
const FRAME = 0.02;
/** Seconds for which a speaker's first frame waits, so that later ones may be as much late. */
const DELAY = 0.08;
/** Sound that would wait longer than this is late, and is dropped. */
const MOST_QUEUED = 0.2;
const CONFIRM_EVERY = 10;
const LIT_MS = 300;

/** By person number. @type {Map<number, {next: number, light: number}>} */
const speakers = new Map();
/** @type {Set<number>} */
const muted = new Set();

/** @param {number | null} person */
export function isSpeaking(person) {
  return person !== null && speakers.has(person);
}

/** @param {Page} page */
export function voice(page) {
  /** @type {Model.VoiceModel | null} */
  let model = null;
  /** Null until voice has been asked for on this connection. @type {number | null} */
  let received = null;

  page.on("greeting", () => {
    received = null;
  });
  page.on("screen", (/** @type {Model.Screen} */ screen) => {
    model = screen.lobby.voice;
    if (model && received === null && page.send({ type: "voice_received", count: 0 })) received = 0;
  });
  page.on("voice_samples", (/** @type {Samples} */ message) => {
    received = (received ?? 0) + 1;
    if (received % CONFIRM_EVERY === 0) page.send({ type: "voice_received", count: received });
    if (!muted.has(message.person)) hear(page, message);
  });

  page.menuEntries.push(
    () =>
      model &&
      page.button(page.word("phone.voice.mute"), () => page.open("voice"), {
        icon: muted.size > 0 ? "mute" : "sound",
        "data-opens": "voice",
      }),
  );
  page.sheets.voice = () => [
    page.word("phone.voice.listen_to"),
    h("p", { class: "advice" }, page.word("phone.voice.listen_only")),
    (model?.others ?? []).map((other) => toggle(page, other)),
  ];
}

/** @param {Page} page @param {Model.Talker} other */
function toggle(page, { person, name }) {
  const heard = !muted.has(person);
  return page.button(
    name,
    () => {
      if (!muted.delete(person)) muted.add(person);
      page.redraw();
    },
    {
      icon: heard ? "sound" : "mute",
      class: classes("button plain", { speaking: isSpeaking(person) }),
      role: "switch",
      "aria-checked": String(heard),
    },
  );
}

/** @param {Page} page @param {Samples} message */
function hear(page, { person, samples }) {
  const speaker = speakers.get(person) ?? { next: 0, light: 0 };
  if (!speakers.has(person)) page.redraw();
  speakers.set(person, speaker);
  clearTimeout(speaker.light);
  speaker.light = setTimeout(() => {
    speakers.delete(person);
    page.redraw();
  }, LIT_MS);

  const output = page.audio();
  if (output?.state !== "running") return;
  const now = output.currentTime;
  if (speaker.next < now) speaker.next = now + DELAY;
  if (speaker.next - now > MOST_QUEUED) return;
  const source = new AudioBufferSourceNode(output, { buffer: decoded(samples, output.sampleRate) });
  source.connect(output.destination);
  // On a whole sample, or each frame would begin with a click.
  const start = Math.round(speaker.next * output.sampleRate) / output.sampleRate;
  source.start(start);
  speaker.next = start + FRAME;
}

/**
 * At the output's own rate: a browser would resample each frame by itself, and leave seams.
 * @param {string} samples 16-bit little-endian, in base64.
 * @param {number} sampleRate
 */
function decoded(samples, sampleRate) {
  const frame = new Int16Array(Uint8Array.from(atob(samples), (one) => one.charCodeAt(0)).buffer);
  const buffer = new AudioBuffer({ length: Math.round(FRAME * sampleRate), sampleRate });
  const channel = buffer.getChannelData(0);
  for (let index = 0; index < channel.length; index++) {
    const at = (index * RATE) / sampleRate;
    const [before, share] = [Math.floor(at), at % 1];
    const after = Math.min(before + 1, frame.length - 1);
    channel[index] = (frame[before] * (1 - share) + frame[after] * share) / 32768;
  }
  return buffer;
}
