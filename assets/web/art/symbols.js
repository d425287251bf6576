// Icons, suit symbols and portraits.

import { deck, drawing, parts } from "./drawing.js";

/** @type {Record<string, string>} */
const LIGHT = { C: "#f2f0e8", S: "#62d68f", H: "#ff6670", D: "#ffa940" };
const WALLS_AND_SCARVES = [
  ["#f6dfa4", "#1f7f6b"],
  ["#9fd4ea", "#c8283a"],
  ["#b9dd9c", "#7c3f8c"],
  ["#f5bfc0", "#2c559c"],
  ["#c9bdee", "#e0a020"],
];
/** @type {Record<string, number>} */
const TILTS = { thinking: -5, happy: 4, sad: -3 };

/** @param {string} name */
export function icon(name) {
  return drawing(`icon ${name}`, "icon", "0 0 24 24", () => {
    const [lines, solid = ""] = (parts.icons[name] ?? "").split("|");
    return `<g stroke="currentColor" stroke-width="2.1" stroke-linecap="round"
      stroke-linejoin="round"><path d="${lines}" fill="none"/>
      <path d="${solid}" fill="currentColor" stroke-width="1.2"/></g>`;
  });
}

/** In two colours, spades look like clubs and diamonds like hearts. @param {string} suit */
export function colourSuit(suit) {
  return deck() === "two" ? ({ S: "C", D: "H" }[suit] ?? suit) : suit;
}

/** A suit or an icon, for a dark ground. @param {string} name */
export function emblem(name) {
  if (!(name in LIGHT)) return icon(name);
  return drawing(`suit ${name} ${deck()}`, "icon", "-54 -54 108 108", () => {
    const colour = LIGHT[colourSuit(name)];
    if (deck() !== "german") return `<g fill="${colour}">${parts.suits.french[name]}</g>`;
    // These have their own colours, some of them dark, so they get a light edge.
    const shape = parts.suits.german[name];
    const edge = shape.replace(/ stroke(-width)?="[^"]*"/g, "");
    return `<g stroke="#fffbf1" stroke-width="10">${edge}</g>${shape}`;
  });
}

/**
 * A name always has the same face, here and on the host's screen.
 * @param {{name: string, computer: boolean}} person
 * @param {string} [mood]
 */
export function portrait({ name, computer }, mood = "calm") {
  const { computers, people, moods, pieces } = parts.portraits;
  const [first, number] = [name.split(" ")[0].toLowerCase(), crc32(name.toLowerCase())];
  const known = computer && Object.hasOwn(computers, first);
  return drawing(`face ${known ? first : number} ${mood}`, "portrait", "-48 -48 96 96", () => {
    const animals = Object.values(people);
    const who = known ? computers[first] : animals[number % animals.length];
    const [wall, cloth] = WALLS_AND_SCARVES[number % WALLS_AND_SCARVES.length];
    const names = { ...pieces, ...who.colours, ...(!known && { wall, cloth }) };
    const { face, extra = "" } = moods[mood];
    let body = `<rect x="-50" y="-50" width="100" height="100" fill="{wall}"/>
      <circle r="39" fill="#fff" fill-opacity=".22"/>
      <g transform="translate(0 2) rotate(${TILTS[mood] ?? 0} 0 30)">
      ${who.behind}${face}${who.before}${extra}</g>`;
    while (body.includes("{")) body = body.replace(/\{(\w+)\}/g, (_, piece) => names[piece]);
    return body;
  });
}

/** @param {string} text */
function crc32(text) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}
