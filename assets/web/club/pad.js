// Where the scorer enters a deal, one question at a time. The host says what there is to ask.

import { classes, h } from "../dom.js";
import { word } from "../words.js";
import { ask, isBusy, isWaiting, refusal, refuse, write } from "./requests.js";

/** The answers so far. @type {Record<string, string>} */
let entry = {};
/** Which row they are for. */
let draftOf = "";

/** @param {Club.Listing} list @param {Club.Pad} shown */
export function pad(list, shown) {
  const { row, correction } = shown;
  const key = JSON.stringify([list.series, list.table, row, correction, shown.entry]);
  if (key !== draftOf) [draftOf, entry] = [key, { ...shown.entry }];
  /** @param {Record<string, string> | null} written */
  const save = (written) =>
    write({ series: list.series, table: list.table, row, correction, entry: written });
  /** @param {Club.Question} question @param {Club.Choice | undefined} choice */
  const answer = (question, choice) => {
    if (choice?.barred) return refuse(choice.barred);
    if (choice) entry[question.name] = choice.value;
    else delete entry[question.name];
    prune(shown.questions);
    if (choice?.final && !asked(shown.questions).some(isOpen)) save({ ...entry });
    else refuse("");
  };

  const questions = asked(shown.questions);
  const steps = questions.filter((one) => !one.optional && !one.long && !isLast(one));
  const next = steps.find(isOpen);
  const rest = next ? [next] : questions.filter((one) => !steps.includes(one));
  return h(
    "section",
    { class: classes("panel club-pad", { correction }), key: "pad" },
    h("h2", null, shown.heading),
    shown.sides && next === steps[0] && h("p", { class: "advice" }, shown.sides),
    steps.some((one) => !isOpen(one)) &&
      h(
        "div",
        { class: "club-answers" },
        steps.filter((one) => !isOpen(one)).map((one) => given(one, () => answer(one, undefined))),
      ),
    rest.map((one) => (one.long ? menu(one, answer) : buttons(one, answer))),
    refusal() && h("p", { class: "trouble", role: "alert" }, refusal()),
    isWaiting() &&
      h("p", { class: "advice club-sending", role: "status" }, word("phone.club.sending")),
    !next &&
      !rest.some(isLast) &&
      action("save", () => save({ ...entry }), rest.some(isOpen), "button primary"),
    correction &&
      h(
        "div",
        { class: "row" },
        action("cancel", () => ask({ do: "open", tab: "table" })),
        shown.may_strike && action("strike", () => save(null), false, "button danger"),
      ),
  );
}

/** @param {Club.Question[]} questions */
function asked(questions) {
  return questions.filter(({ when }) =>
    Object.entries(when).every(([name, among]) => among.includes(entry[name])),
  );
}

/** Drop the answers that a changed answer has left without a question. @param {Club.Question[]} questions */
function prune(questions) {
  const earlier = entry;
  // An answer stays while the one that it depends on is being chosen again.
  const pending = (/** @type {Club.Question} */ { when }) =>
    Object.keys(when).some((name) => !(name in earlier));
  const open = asked(questions).some((one) => isOpen(one) && !one.long && !isLast(one));
  entry = {};
  for (const question of questions) {
    const value = earlier[question.name];
    const applies = asked([question]).length > 0 || (open && pending(question));
    if (applies && question.choices.some((choice) => choice.value === value))
      entry[question.name] = value;
  }
}

/** @param {Club.Question} question */
function isOpen({ name, optional }) {
  return !optional && !(name in entry);
}

/** A tap on any of its choices sends the entry. @param {Club.Question} question */
function isLast({ choices }) {
  return choices.every((choice) => choice.final);
}

/** @param {Club.Question} question @param {() => void} change */
function given({ name, label, choices }, change) {
  return h(
    "button",
    { key: name, class: "club-answer", "data-change": name, disabled: isBusy(), onclick: change },
    h("small", null, label),
    choices.find((choice) => choice.value === entry[name])?.label,
  );
}

/** @typedef {(question: Club.Question, choice: Club.Choice | undefined) => void} Answerer */

/** @param {Club.Question} question @param {Answerer} answer */
function buttons(question, answer) {
  const { name, label, choices, optional } = question;
  const kinds = { optional, many: choices.length > 8, last: isLast(question) };
  return h(
    "fieldset",
    { key: name, class: classes("club-question", kinds), "data-question": name },
    h("legend", { class: kinds.last && "unseen" }, label),
    choices.map((choice) => {
      const chosen = entry[name] === choice.value;
      return h(
        "button",
        {
          key: choice.value,
          class: "button",
          "data-choice": choice.value,
          "aria-pressed": String(chosen),
          "aria-disabled": choice.barred && "true",
          disabled: isBusy(),
          onclick: () => answer(question, chosen && optional ? undefined : choice),
        },
        choice.label,
      );
    }),
  );
}

/** @param {Club.Question} question @param {Answerer} answer */
function menu(question, answer) {
  const { name, label, choices } = question;
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const { value } = /** @type {HTMLSelectElement} */ (target);
    answer(
      question,
      choices.find((choice) => choice.value === value),
    );
  };
  return h(
    "label",
    { key: `${draftOf}${name}`, class: "club-menu" },
    h("span", null, label),
    h(
      "select",
      { "data-question": name, disabled: isBusy(), onchange },
      h("option", { value: "" }, "–"),
      choices.map(({ value, label: text }) =>
        h("option", { value, selected: entry[name] === value }, text),
      ),
    ),
  );
}

/** @param {string} name @param {() => void} onclick */
function action(name, onclick, barred = false, kind = "button") {
  const attributes = {
    key: name,
    class: kind,
    "data-club": name,
    disabled: barred || isBusy(),
    onclick,
  };
  return h("button", attributes, word(`phone.club.${name}`));
}
