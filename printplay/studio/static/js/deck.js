// The second step for cards: drop in a list, and say what its columns are.

import { act } from "./actions.js";
import { columnsForm } from "./deck-columns.js";
import { faultList } from "./deck-faults.js";
import {
  chooseList,
  fontsAndPictures,
  listForm,
  readingForm,
  sampleCard,
  templateForm,
  templateName,
} from "./deck-forms.js";
import { faultsIn, faultsQuery, formQuery, previewQuery, samplesQuery } from "./deck-queries.js";
import { h } from "./dom.js";
import { filesPanel } from "./files.js";
import { goToPrint } from "./header.js";
import { banner, button, heading, icon, notes } from "./parts.js";
import { answerTo } from "./queries.js";
import { sheets } from "./sheets.js";
import { queryLine, statusLines } from "./status.js";
import { undoButtons } from "./tools.js";
import { addFiles, chooser, dropZone, folderChooser } from "./uploads.js";
import { counted } from "./words.js";

/** @typedef {import("./deck-queries.js").DeckForm} DeckForm */
/** @typedef {import("./sheets.js").Made & { cards: number, sizes: number[][] }} Preview */

const HOW =
  "Each row of your spreadsheet becomes a card. Columns such as Name, Text, Picture, Cost and Copies are found by themselves.";

/**
 * The query that the page is waiting for, or ended with: the cards are drawn once they are sound.
 * @param {Opened} state
 */
function lastQuery(state) {
  const checked = answerTo(state, faultsQuery(state));
  const isSound = checked.isDone && checked.result && !faultsIn(checked).length;
  return isSound ? previewQuery(state) : faultsQuery(state);
}

/** @param {Opened} state */
const wants = (state) => [
  formQuery(state),
  ...(state.snapshot.project.cards.list ? [lastQuery(state)] : []),
  samplesQuery,
];

/** @param {Opened} state */
function view(state) {
  const hasList = Boolean(state.snapshot.project.cards.list);
  /** @type {DeckForm | undefined} */
  const form = answerTo(state, formQuery(state)).result;
  const query = lastQuery(state);
  const answer = answerTo(state, query);
  const faults = hasList ? faultsIn(answer) : [];
  /** @type {Preview | undefined} */
  const made = hasList && !answer.stopped ? answerTo(state, previewQuery(state)).result : undefined;
  const isStale = !answer.isDone || state.pending.length > 0;
  return h(
    "div",
    dropZone("bench deck", addFiles),
    h(
      "aside",
      { "aria-label": "The list and its design" },
      heading("Your own cards"),
      h("div", { class: "row history" }, undoButtons(state)),
      hasList ? [listForm(state, form), templateForm(state, form)] : h("p", { class: "soft" }, HOW),
      hasList &&
        form && [columnsForm(state, form), fontsAndPictures(state, form), readingForm(state, form)],
      filesPanel(state),
    ),
    h(
      "div",
      { class: "middle" },
      !hasList
        ? welcome(state, form?.lists ?? [])
        : faults.length
          ? mending()
          : made && sheets(state.screen, made, isStale, true),
      statusLines(state, hasList && !answer.error && queryLine(query, answer, "Making the cards")),
    ),
    h(
      "aside",
      { class: "closing", "aria-label": "What was found" },
      h(
        "div",
        { class: `found ${hasList && isStale ? "stale" : ""}`, "aria-live": "polite" },
        faults.length ? faultList(faults) : made && summary(made),
        notes(state.told),
      ),
      button("printer", "Print these cards", goToPrint, {
        class: `primary ${!hasList || faults.length ? "barred" : ""}`,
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
    folderChooser("Choose a folder", addFiles),
    more,
  );

const mending = () =>
  dropHere("Nearly there", "Drop in whatever is missing, or a file once it is mended.");

/**
 * @param {Opened} state
 * @param {string[]} lists Those that the project has already.
 */
function welcome(state, lists) {
  const examples = state.catalogue.starters.map((name) =>
    h(
      "button",
      { type: "button", onclick: () => act({ type: "start-from", name }, { doing: "Opening" }) },
      sampleCard(state, name),
      templateName(name),
    ),
  );
  const earlier = lists.map((name) => button("table", name, () => chooseList(name)));
  return dropHere(
    "Drop a spreadsheet here",
    "xlsx, xls, ods or CSV, with its pictures or their folder",
    lists.length > 0 && [
      h("p", { class: "soft" }, "Or go back to:"),
      h("div", { class: "row wrap" }, earlier),
    ],
    h("p", { class: "soft" }, "Or try an example:"),
    h("div", { class: "examples" }, examples),
  );
}

/** @param {Preview} made */
function summary(made) {
  const sizes = made.sizes.map((size) => size.map((mm) => Number(mm.toFixed(1))).join(" × "));
  return [
    banner("good", "check-circle", counted(made.cards, "card"), `${sizes.join(", ")} mm`),
    notes(made.warnings, "warning"),
    notes(made.notes),
  ];
}

/** @type {Page} */
export const deckPage = { view, wants };
