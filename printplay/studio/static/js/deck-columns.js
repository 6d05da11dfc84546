// The menus that say which column of a list is which.

import { formQuery } from "./deck-queries.js";
import { h } from "./dom.js";
import { choiceField, setting } from "./fields.js";
import { section } from "./parts.js";
import { answerTo } from "./queries.js";

/** @typedef {import("./deck-queries.js").DeckForm} DeckForm */
/** @typedef {import("./deck-queries.js").Column} Column */

const SKIP = "skip";

/**
 * @param {Opened} state
 * @param {DeckForm} form
 */
export const columnsForm = (state, form) =>
  form.columns.length > 0 &&
  section(
    "Which column is which",
    form.columns.map((column) => columnField(state, form, column)),
    countField(state, form),
  );

/**
 * @param {Opened} state
 * @param {DeckForm} form
 * @param {Column} column
 */
function columnField(state, { columns, fields, labels = {} }, column) {
  const { key, label, sample, uses, usedAs } = column;
  const saved = state.snapshot.project.cards.uses ?? {};
  const chosen = Object.hasOwn(saved, key) ? saved[key] : "";
  const isCurrent = answerTo(state, formQuery(state)).isDone;
  /** @type {Binding} */
  const binding = {
    ...setting(state, "cards", "uses", key),
    value: chosen,
    action: (use) => ({ type: "use-column", column: key, use }),
  };
  const found = uses.join() === "count" ? "Count" : usedAs; // the menu is narrow
  const choices = [["", chosen ? "Auto" : `Auto: ${found}`], ...fields, [SKIP, "Leave out"]];
  let help = sample && `“${sample}”`;
  // Until the form is about this choice, it cannot say what became of it.
  const isAside = isCurrent && chosen && chosen !== SKIP && !uses.includes(chosen);
  if (isAside) {
    const holder = columns.find((other) => other.uses.includes(chosen));
    const why = holder ? `“${holder.label}” is used for that` : "This template has no such place";
    help = `${why}. For now: ${usedAs.toLowerCase()}.`;
  }
  // A template takes a column by its header, even one that was chosen for something else.
  const also = fields.filter(([use]) => use !== chosen && uses.includes(use));
  const isShared = isCurrent && uses.includes(chosen) && also.length > 0;
  if (isShared) help = `It is also used for ${also[0][1]}, until you choose a column for that.`;
  if (!choices.some(([use]) => use === chosen)) choices.push([chosen, labels[chosen] ?? chosen]);
  const field = choiceField(binding, label, choices, { help });
  return h("div", { key, class: `column ${isAside || isShared ? "noted" : ""}` }, field);
}

/**
 * @param {Opened} state
 * @param {DeckForm} form
 */
function countField(state, { columns }) {
  const binding = setting(state, "cards", "count-column");
  const counted = columns.find(({ uses }) => uses.includes("count"));
  const choices = [
    ["", binding.value ? "Auto" : `Auto: ${counted?.label ?? "One of each"}`],
    ["none", "One of each"],
    ...columns.map(({ key, label }) => [key, label]),
  ];
  const chosen = String(binding.value ?? "");
  if (!choices.some(([key]) => key === chosen))
    choices.push([chosen, `${chosen} (not in this list)`]);
  return choiceField(binding, "Number of copies", choices);
}
