// Designing a game's other parts: its rulebook, tokens, dice, box and so on.

import { chosenCell, own } from "./design-decks-cells.js";
import {
  adders,
  invitation,
  listPanel,
  pictureQuery,
  printed,
  settingsOf,
  shownOf,
} from "./design-decks-list.js";
import { listedNote, rowControls, rowsTable } from "./design-decks-table.js";
import { bindingOf, formQuery } from "./design-form.js";
import { h } from "./dom.js";
import { linesField } from "./fields.js";
import { answerTo } from "./queries.js";
import { queryLine } from "./status.js";
import { iconQueries } from "./theme-fields.js";

const TOPIC = "parts";
const MARKDOWN =
  "Begin a line with ## for a heading, or - for a list. {rules} gives the game's rules, {parts} its parts, and {page} a new page.";

/** @type {(state: Opened, part: DesignGroup) => Query} */
const partQuery = (state, { key }) => pictureQuery(state, "part-pictures", { part: key });

/**
 * @param {Opened} state
 * @param {DesignGroup} part
 */
function pictures(state, part) {
  const query = partQuery(state, part);
  const answer = answerTo(state, query);
  const drawn = answer.result?.arguments.part === part.key && answer.result.answer;
  /** @param {any} each */
  const figure = ({ label, pictures, more, isPaper }) =>
    h(
      "figure",
      { class: isPaper ? "paper" : "pieces" },
      pictures.map((/** @type {any} */ picture) => printed(picture, "")),
      h("figcaption", {}, label, more > 0 && `, with ${more} more to see in print`),
    );
  const marks = { role: "group", "aria-label": "As it is printed", tabindex: 0 };
  return h(
    "div",
    { class: "part-pictures", "aria-busy": !answer.isDone, ...marks },
    drawn ? drawn.map(figure) : queryLine(query, answer, "Drawing"),
  );
}

/**
 * @param {Opened} state
 * @param {DesignField} field
 */
function documentField(state, field) {
  const binding = bindingOf(state, field);
  const value = own(state).sent?.[binding.id] ?? field.value;
  return linesField({ ...binding, value }, field.label, { help: MARKDOWN });
}

/** @param {Opened} state */
function middle(state) {
  const { form, chosen } = shownOf(state, TOPIC);
  const words = "Parts are printed with the game. The check and the bots do not play them.";
  if (!chosen)
    return h("div", { class: "rows-page" }, form && invitation("Add a part", words, adders(form)));
  const { tables, listed, path } = chosen.details;
  const documents = chosen.fields.filter(({ kind }) => kind === "document");
  /** @param {RowsTable} table */
  const rows = (table) => [
    tables.length > 1 && h("h2", { key: table.noun }, table.title),
    rowsTable(state, table),
    rowControls(state, table, (column) => column === chosenCell(state, table).column),
  ];
  return h(
    "div",
    { key: chosen.key, class: `rows-page part ${documents.length ? "written" : ""}` },
    listed && listedNote(path, listed),
    documents.map((field) => documentField(state, field)),
    pictures(state, chosen),
    tables.map(rows),
  );
}

/** @type {DesignTab} */
export const partsTab = {
  wants(state) {
    const { chosen, isFresh } = shownOf(state, TOPIC);
    const drawn = chosen && isFresh ? [partQuery(state, chosen)] : [];
    return [formQuery(state, TOPIC), ...drawn, ...iconQueries(state)];
  },
  panel: (state) => listPanel(state, TOPIC, "part", (part) => settingsOf(state, part)),
  middle,
};
