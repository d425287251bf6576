// The secret tokens that return a browser to its seats, by table.

import { recall, remember } from "../storage.js";

const STORED = "seats.1";
const KEPT = 16;

/** @returns {Record<string, string>} */
function seats() {
  // The fragment is never sent to the host, and outlasts a browser that forgets its storage.
  const [, table, token] = /^#([0-9a-f]{16})\.([0-9a-f]{32})$/.exec(location.hash) ?? [];
  return { ...recall(STORED), ...(table && { [table]: token }) };
}

export function hasSeats() {
  return Object.keys(seats()).length > 0;
}

/** @param {string} table @returns {string | undefined} */
export function tokenFor(table) {
  return seats()[table];
}

/** The table's token, or a new one. It is stored before it is sent. @param {string} table */
export function keepToken(table) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const token = tokenFor(table) ?? bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember(STORED, Object.fromEntries(Object.entries({ ...seats(), [table]: token }).slice(-KEPT)));
  history.replaceState(null, "", `#${table}.${token}`);
  return token;
}

/** @param {string} table */
export function forgetToken(table) {
  const { [table]: _, ...others } = seats();
  remember(STORED, others);
  history.replaceState(null, "", location.pathname);
}
