// A phone at a club while it is not playing: check-in, its table's list, and the standings.

import { h, patch } from "../dom.js";
import { word } from "../words.js";
import { listing } from "./list.js";
import { ask, isWaiting, redrawWith, refusal, settle } from "./requests.js";

/** @param {HTMLElement} root @param {Club.Page} data @param {import("../addons.js").Page} page */
export function render(root, data, page) {
  const draw = () => patch(root, screen(data));
  page.style("club/club.css");
  redrawWith(draw);
  settle(data);
  draw();
}

/** @param {Club.Page} data */
function screen(data) {
  // The scorer's pad says where the table is, and needs the room.
  const writing = Boolean(data.listing?.pad);
  return h(
    "div",
    { class: "club" },
    h(
      "header",
      { class: "club-head" },
      h("h1", { tabindex: -1 }, data.club || word("phone.club.title")),
      h("span", { class: "club-me" }, data.name),
    ),
    data.tabs.length > 1 && tabs(data),
    (data.tab === "table" || !data.tabs.includes("table")) &&
      h("p", { class: writing ? "club-where small" : "club-where", role: "status" }, data.line),
    !writing && refusal() && h("p", { class: "trouble", role: "alert" }, refusal()),
    data.check_in && checkIn(data.check_in),
    data.listing && listing(data.listing),
    data.deals > 0 && dealPicker(data),
    data.figures && figures(data.figures, data.name),
    data.tab === "table" && data.present !== null && attendance(data.present),
  );
}

/** @param {Club.Page} data */
function tabs(data) {
  return h(
    "nav",
    { class: "tabs" },
    data.tabs.map((tab) =>
      h(
        "button",
        {
          key: tab,
          class: "button tab",
          "data-tab": tab,
          "aria-pressed": String(tab === data.tab),
          disabled: isWaiting(),
          onclick: () => ask({ do: "open", tab }),
        },
        word(`phone.club.tab.${tab}`),
      ),
    ),
  );
}

/** @param {Club.CheckIn} found */
function checkIn({ typed, candidates }) {
  /** @param {number | null} member @param {string} label */
  const choice = (member, label) =>
    h(
      "button",
      {
        key: `member${member}`,
        class: member === null ? "button" : "button primary",
        "data-member": member ?? "new",
        onclick: () => ask({ do: "identify", member }),
      },
      label,
    );
  return h(
    "section",
    { class: "panel" },
    candidates.map(({ id, name }) => choice(id, name)),
    choice(null, word("phone.club.new", { name: typed })),
  );
}

/** @param {boolean} present */
function attendance(present) {
  const attend = () => ask({ do: "attend", present: !present });
  if (!present) {
    const attributes = { class: "button primary", "data-club": "attend", onclick: attend };
    return h("button", attributes, word("phone.club.here"));
  }
  const leave = () => confirm(word("phone.club.leave_ask")) && attend();
  const attributes = { class: "club-link", "data-club": "leave", onclick: leave };
  return h("button", attributes, word("phone.club.leave"));
}

/** @param {Club.Page} data */
function dealPicker({ deal, deals }) {
  /** @param {number} to @param {string} key @param {string} sign */
  const step = (to, key, sign) =>
    h(
      "button",
      {
        key,
        class: "button square",
        "data-club": key,
        "aria-label": word(`phone.club.${key}`),
        disabled: to < 1 || to > deals,
        onclick: () => ask({ do: "open", tab: "compare", row: to - 1 }),
      },
      sign,
    );
  return h(
    "div",
    { class: "club-picker" },
    step(deal - 1, "earlier", "‹"),
    h("b", null, `${deal} / ${deals}`),
    step(deal + 1, "later", "›"),
  );
}

/** @param {Club.Figures} shown @param {string} own */
function figures({ headings, aligns, rows, notes }, own) {
  /** @param {"th" | "td"} tag @param {string[]} texts */
  const cells = (tag, texts) => texts.map((text, at) => h(tag, { class: aligns[at] }, text));
  return h(
    "section",
    { class: "panel club-figures", tabindex: 0 },
    h(
      "table",
      null,
      h("thead", null, h("tr", null, cells("th", headings))),
      h(
        "tbody",
        null,
        rows.map((row) =>
          h(
            "tr",
            { "aria-current": row.some((cell) => `, ${cell}, `.includes(`, ${own}, `)) && "true" },
            cells("td", row),
          ),
        ),
      ),
    ),
    notes.map((note) => h("p", { class: "advice" }, note)),
  );
}
