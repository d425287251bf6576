// The table's sounds. Each is fetched when it is first needed.

import { preferences } from "./preferences.js";

/** @type {Record<string, number>} */
const TAKES = { deal: 3, play: 3 };
const LATE_MS = 400;

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();
let count = 0;

/** Null until the first tap or key, before which a browser plays nothing. */
export function audio() {
  return context;
}

export function allowSound() {
  context ??= "AudioContext" in window ? new AudioContext() : null;
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** @param {string | null} name */
export async function play(name) {
  const output = context;
  if (!name || !preferences.sound || document.hidden || output?.state !== "running") return;
  const file = name in TAKES ? `${name}-${(count++ % TAKES[name]) + 1}` : name;
  const asked = performance.now();
  try {
    const loading = buffers.get(file) ?? load(output, file);
    buffers.set(file, loading);
    const source = new AudioBufferSourceNode(output, { buffer: await loading });
    source.connect(output.destination);
    if (performance.now() - asked < LATE_MS) source.start();
  } catch {
    buffers.delete(file); // The host was out of reach. Next time it may not be.
  }
}

/** @param {AudioContext} output @param {string} file */
async function load(output, file) {
  return output.decodeAudioData(await (await fetch(`/sounds/${file}.wav`)).arrayBuffer());
}
