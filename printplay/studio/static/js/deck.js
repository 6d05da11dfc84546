// The second step for cards: drop in a list, and say what its columns are.

import { act } from "./actions.js";
import { columnsForm, deckForm } from "./deck-forms.js";
import { h } from "./dom.js";
import { filesQuery } from "./downloads.js";
import { goToPrint } from "./header.js";
import { banner, button, heading, icon, notes } from "./parts.js";
import { answerTo } from "./queries.js";
import { sheets } from "./sheets.js";
import { queryLine, statusLines } from "./status.js";
import { addFiles, chooser, dropZone } from "./uploads.js";
import { capitalised, counted, message } from "./words.js";

/** @typedef {{ row?: number, column?: string, message: string }} Fault */

const FAULTS_SHOWN = 100;
const HOW =
  "Each row of your spreadsheet becomes a card. Columns such as Name, Text, Picture, Cost and Copies are found by themselves.";

/** @param {Opened} state */
const wants = (state) => (state.snapshot.project.cards.list ? [filesQuery(state)] : []);

/** @param {Opened} state */
function view(state) {
  const [query] = wants(state);
  const answer = query && answerTo(state, query);
  const made = answer?.result;
  /** @type {Fault[] | undefined} */
  const found = answer?.error ? [{ message: answer.error }] : made?.faults;
  return h(
    "div",
    dropZone("bench", addFiles),
    h(
      "aside",
      { "aria-label": "The list and its design" },
      heading("Your own cards"),
      query ? deckForm(state) : h("p", { class: "soft" }, HOW),
      made && columnsForm(state, made),
    ),
    h(
      "div",
      { class: "middle" },
      !query
        ? welcome(state)
        : found
          ? mending()
          : made && sheets(state.screen, made, !answer.isDone, true),
      statusLines(state, query && !answer.error && queryLine(query, answer, "Making the cards")),
    ),
    h(
      "aside",
      { class: "closing", "aria-label": "What was found" },
      h("div", { "aria-live": "polite" }, found ? faults(found) : made && summary(made)),
      button("printer", "Print these cards", goToPrint, {
        class: `primary ${!query || found ? "barred" : ""}`,
      }),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} words
 * @param {Child[]} more
 */
const dropHere = (title, words, ...more) =>
  h(
    "div",
    { class: "empty drop" },
    icon("tray-arrow-down"),
    h("h2", {}, title),
    h("p", {}, words),
    chooser("folder-open", "Choose files", addFiles, { class: "primary" }),
    more,
  );

const mending = () =>
  dropHere("Nearly there", "Drop in whatever is missing, or a file once it is mended.");

/** @param {Opened} state */
function welcome({ catalogue }) {
  const examples = catalogue.starters.map((name) =>
    button(null, capitalised(name), () => act({ type: "start-from", name }, { doing: "Opening" })),
  );
  return dropHere(
    "Drop a spreadsheet here",
    "xlsx, xls, ods or CSV, with its pictures or their folder",
    h("p", { class: "soft" }, "Or try an example:"),
    h("div", { class: "row wrap" }, examples),
  );
}

/** @param {Fault[]} all */
function faults(all) {
  const place = (/** @type {Fault} */ { row, column }) =>
    row ? h("b", {}, `Row ${row}${column ? `, ${column}` : ""}: `) : null;
  const items = all
    .slice(0, FAULTS_SHOWN)
    .map((fault) => h("li", {}, place(fault), message(fault.message)));
  const more = all.length > FAULTS_SHOWN && h("li", {}, `And ${all.length - FAULTS_SHOWN} more.`);
  return h(
    "div",
    { class: "verdict bad" },
    icon("alert"),
    h("strong", {}, `${counted(all.length, "fault")} to mend`),
    h("ul", {}, items, more),
  );
}

/** @param {import("./sheets.js").Made & { cards: number }} made */
function summary(made) {
  const words = `on ${counted(made.sheets, "sheet")} of ${made.paper}`;
  return [
    banner("good", "check-circle", counted(made.cards, "card"), words),
    notes(made.warnings, "warning"),
    notes(made.notes),
  ];
}

/** @type {Page} */
export const deckPage = { view, wants };
