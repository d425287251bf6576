// The front and back of a card: 240 units wide and 336 high, with the origin in its middle.

import { h } from "../dom.js";
import { preferences } from "../preferences.js";
import { word, wordFor } from "../words.js";
import { deck, drawing, parts } from "./drawing.js";
import { colourSuit } from "./symbols.js";

export const HIDDEN = "??";

/** @type {Record<string, string>} */
const INKS = { C: "#18212f", S: "#14733c", H: "#c81e2e", D: "#cc6400" };
/** @type {Record<string, string>} */
const GERMAN_INKS = { ...INKS, C: "#4a2b14", D: "#a86400" };
/** @type {Record<string, string>} */
const ROBES = { C: "#2c4a86", S: "#1f7f48", H: "#c8283a", D: "#dd7612" };
const PAPER = "#fffbf1";
const CAPITALS = 0.711;

/** @param {number[]} heights */
const pairs = (...heights) => heights.flatMap((y) => [-1, 1].map((x) => [x, y]));
/** @param {number[]} heights */
const middle = (...heights) => heights.map((y) => [0, y]);
const EIGHT = pairs(-1, -1 / 3, 1 / 3, 1);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: pairs(-1, 1),
  5: [...pairs(-1, 1), ...middle(0)],
  6: pairs(-1, 0, 1),
  7: [...pairs(-1, 0, 1), ...middle(-0.5)],
  8: [...pairs(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...EIGHT, ...middle(0)],
  T: [...EIGHT, ...middle(-2 / 3, 2 / 3)],
};
/** @type {Record<string, number[][]>} */
const GERMAN_PIPS = {
  7: [...middle(-1.08), ...pairs(-0.55, 0.2, 0.95)],
  8: EIGHT,
  9: [...middle(-1.15), ...pairs(-0.75, -0.17, 0.42, 1)],
  T: pairs(-1, -0.5, 0, 0.5, 1),
};
/** @type {Record<string, number>} */
const PIP_SIZES = { 7: 49, 8: 49, 9: 45, T: 44 };

/** @param {string} card */
export function cardName(card) {
  return word(`card.${card}.${deck() === "german" ? "german" : "french"}`);
}

/** @param {string} card @param {boolean} [small] A small card is always in large print. */
export function face(card, small = false) {
  const { language, large_print, high_contrast } = preferences;
  const large = small || large_print;
  const name = ["card", card, deck(), large, language, high_contrast].join(" ");
  return drawing(name, "face", "-120 -168 240 336", () => {
    if (card === HIDDEN) return parts.drawings.back;
    return (large ? largePrint : ordinary)(card[0], card[1]);
  });
}

/** Cards side by side, to be looked at. @param {string[]} cards @param {string[]} [tags] */
export function cardRow(cards, tags = []) {
  const named = cards.map((card, at) => [cardName(card), tags[at]].filter(Boolean).join(": "));
  return h(
    "div",
    { class: "card-row", role: "img", "aria-label": named.join(", ") },
    cards.map((card, at) =>
      h("span", { key: card }, face(card, true), tags[at] && h("b", null, tags[at])),
    ),
  );
}

/** @param {string} suit */
function ink(suit) {
  const colour = (deck() === "german" ? GERMAN_INKS : INKS)[colourSuit(suit)];
  if (!preferences.high_contrast) return colour;
  const darker = (/** @type {string} */ hex) => Math.round(Number.parseInt(hex, 16) * 0.75);
  return `rgb(${colour.match(/\w\w/g)?.map(darker)})`;
}

/** @param {string} suit @param {number} size @param {number} x @param {number} y */
function pip(suit, size, x, y, turn = 0) {
  const shape = parts.suits[deck() === "german" ? "german" : "french"][suit];
  const place = `translate(${x} ${y}) rotate(${turn}) scale(${size / 102})`;
  return `<g transform="${place}" fill="${ink(suit)}">${shape}</g>`;
}

/** @param {string} body */
function bothWays(body) {
  return `${body}<g transform="rotate(180)">${body}</g>`;
}

/** The rank with the suit under it. @param {string} suit @param {string} rank @param {boolean} large */
function corner(suit, rank, large) {
  const [across, high] = large ? [74, 76] : [45, 43];
  const number = rank === "T" ? "10" : rank;
  const letter = "AKQJ".includes(rank) ? wordFor(`deck.index.${rank}`, deck()) : number;
  const narrowed = letter.length > 1 || /[AK]/.test(letter);
  const [x, y] = [-111 + across / 2, -154];
  return `<text x="${x}" y="${y + high}" font-family="Slab, serif" font-size="${high / CAPITALS}"
    text-anchor="middle" fill="${ink(suit)}" lengthAdjust="spacingAndGlyphs"
    ${narrowed ? `textLength="${across}"` : ""}>${letter}</text>
    ${pip(suit, across * (large ? 1 : 0.88), x, y + high * 1.22 + across / 2)}`;
}

/** @param {string} suit @param {string} rank */
function figure(suit, rank) {
  return parts.drawings[`courts/${deck() === "german" ? "german" : "french"}/${suit}${rank}`];
}

/** @param {string} suit @param {string} rank */
function court(suit, rank) {
  let half = figure(suit, rank);
  if (deck() === "german") {
    // The Ober has his suit sign above, and the Unter below.
    const disc = `<circle cx="71" cy="-50" r="33" fill="${PAPER}" stroke="currentColor"/>`;
    half += rank === "J" ? disc + pip(suit, 56, 71, -50) : pip(suit, 52, 76, -118);
  }
  const { frame, sash } = parts.drawings;
  const upper = `<svg x="-120" y="-168" width="240" height="188" viewBox="-120 -168 240 188">`;
  return `<g color="${ROBES[colourSuit(suit)]}">${frame}${bothWays(`${upper}${half}</svg>`)}</g>
    ${sash}${pip(suit, 22, 0, 0)}`;
}

/** @param {string} suit @param {string} rank */
function pips(suit, rank) {
  const german = deck() === "german";
  const size = PIP_SIZES[rank] ?? 54;
  const placed = (german ? GERMAN_PIPS : PIPS)[rank].map(([x, y]) =>
    pip(suit, size, 35 * x, 108 * y, y > 0 && !german ? 180 : 0),
  );
  return (german ? parts.drawings.vine : "") + placed.join("");
}

/** @param {string} suit @param {string} rank */
function ordinary(suit, rank) {
  const indices = bothWays(corner(suit, rank, false));
  if (rank === "A") return parts.drawings.wreath + pip(suit, 104, 0, 0) + indices;
  return ("KQJ".includes(rank) ? court : pips)(suit, rank) + indices;
}

/** @param {string} suit @param {string} rank */
function largePrint(suit, rank) {
  const plain = corner(suit, rank, true) + pip(suit, 124, 41, 88);
  if (!"KQJ".includes(rank)) return plain;
  const box = 'x="-22" y="-155" width="130" height="166"';
  return `${plain}<g color="${ROBES[colourSuit(suit)]}">
    <rect ${box} rx="10" fill="currentColor" fill-opacity=".12"/>
    <svg ${box} viewBox="-44 -154 94 120">${figure(suit, rank)}</svg>
    <rect ${box} rx="10" fill="none" stroke="currentColor" stroke-width="3"/></g>`;
}
