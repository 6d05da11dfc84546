// Designing a game's decks.

import { act } from "./actions.js";
import { changeOwn, chosenCell, idOf, own } from "./design-decks-cells.js";
import {
  adders,
  expectNew,
  invitation,
  listPanel,
  pictureQuery,
  printed,
  settingsOf,
  shownOf,
} from "./design-decks-list.js";
import { rowControls, rowsTable } from "./design-decks-table.js";
import { command, formQuery } from "./design-form.js";
import { PICTURE } from "./editor.js";
import { h } from "./dom.js";
import { button, once, soft } from "./parts.js";
import { answerTo } from "./queries.js";
import { asking } from "./status.js";
import { now } from "./store.js";
import { iconQueries } from "./theme-fields.js";
import { addFiles, chooser } from "./uploads.js";
import { message } from "./words.js";

const TOPIC = "decks";
const LISTS = [".csv", ".tsv", ".tab", ".txt", ".gift", ".xlsx", ".xlsm", ".xls", ".ods"];

/** @param {string} name */
const isList = (name) => LISTS.some((ending) => name.toLowerCase().endsWith(ending));

/** @param {string} path */
const lastStep = (path) => path.split(/[/\\]/).at(-1)?.toLowerCase();

/**
 * @param {readonly NamedFile[]} files
 * @param {{ deck?: string, replaces?: boolean }} [given]
 */
function useList(files, given = {}) {
  changeOwn({ dropped: undefined });
  if (!given.deck) expectNew(TOPIC);
  const action = { type: "design", command: "deck-from-list", arguments: given };
  act(action, { files: [...files], doing: "Reading the cards" });
}

/**
 * A list that a deck is read from replaces that file, and a whole game is opened as ever.
 * @param {NamedFile[]} files
 */
function dropped(files) {
  const decks = shownOf(/** @type {Opened} */ (now()), TOPIC).form?.groups ?? [];
  const read = decks.map(({ details }) => lastStep(details.tables[0].listed));
  const [list, ...others] = files.map(([name]) => name).filter((name) => !PICTURE.test(name));
  if (!list || !isList(list) || !others.every(isList) || read.includes(lastStep(list)))
    addFiles(files);
  else if (decks.length) changeOwn({ dropped: files });
  else useList(files);
}

/** @param {Opened} state */
function line(state) {
  const [files, { chosen }] = [own(state).dropped, shownOf(state, TOPIC)];
  if (!files || !chosen) return null;
  const name = files.find(([name]) => isList(name))?.[0];
  return asking(
    `The cards in ${name}:`,
    ["Make a new deck", () => useList(files)],
    [`Add to ${chosen.title}`, () => useList(files, { deck: chosen.key })],
    ["Replace its cards", () => useList(files, { deck: chosen.key, replaces: true })],
    ["Cancel", () => changeOwn({ dropped: undefined })],
  );
}

const fromList = () =>
  chooser("file-table", "From a spreadsheet", dropped, { accept: `${LISTS.join()},image/*` });

/**
 * @param {Opened} state
 * @param {DesignGroup} deck
 */
function cardQuery(state, { key, details }) {
  const [{ pictured }, table] = [own(state), details.tables[0]];
  const row = pictured?.table === idOf(table) ? pictured.row : chosenCell(state, table).row;
  return pictureQuery(state, "card-picture", { deck: key, row });
}

/**
 * @param {Opened} state
 * @param {DesignGroup} deck
 */
function cardPicture(state, deck) {
  const { result, isDone, error } = answerTo(state, cardQuery(state, deck));
  const [sides, table] = [
    result?.arguments.deck === deck.key && result.answer,
    deck.details.tables[0],
  ];
  const why = table.rows[result?.arguments.row]
    ? "With no copies, this card is not printed."
    : "Type in the last row to make a card.";
  return h(
    "figure",
    { class: "card-picture", "aria-busy": !isDone },
    error && h("p", { class: "refusal" }, message(error)),
    sides && sides.length > 0 && printed(sides[0], "The front of the chosen card"),
    sides && sides.length > 0 && printed(sides[1], "Its back"),
    sides && !sides.length && soft(why),
  );
}

/** @param {DesignGroup} deck */
function idleNote({ details: { idle, offer } }) {
  const use = () => command(offer.command, offer.arguments);
  const how = offer ? "" : " Give a space, a roll or a card an effect that does.";
  return (
    idle &&
    h(
      "div",
      { class: "listed idle row" },
      h("p", {}, `Nothing draws from this deck yet.${how}`),
      offer && button(offer.icon, offer.label, use, { onclick: once(use) }),
    )
  );
}

/** @param {Opened} state */
function middle(state) {
  const { form, chosen } = shownOf(state, TOPIC);
  const words = "Cards can do things, or ask questions. Start with a few, and make them your own.";
  if (!chosen)
    return h(
      "div",
      { class: "rows-page" },
      form && invitation("Add a deck", words, adders(form, fromList())),
    );
  const table = chosen.details.tables[0];
  const { column } = chosenCell(state, table);
  const isWanted = (/** @type {RowsColumn} */ each) =>
    each === column || ["effect", "picture"].includes(each.kind);
  return h(
    "div",
    { class: "rows-page" },
    idleNote(chosen),
    rowsTable(state, table),
    h(
      "div",
      { class: "chosen-card" },
      cardPicture(state, chosen),
      rowControls(state, table, isWanted),
    ),
  );
}

/** @type {DesignTab} */
export const decksTab = {
  wants(state) {
    const { chosen, isFresh } = shownOf(state, TOPIC);
    const pictures = chosen && isFresh ? [cardQuery(state, chosen)] : [];
    return [formQuery(state, TOPIC), ...pictures, ...iconQueries(state)];
  },
  panel(state) {
    /** @param {DesignGroup} deck */
    const settings = (deck) => [
      deck.details.note && soft(deck.details.note),
      settingsOf(state, deck),
    ];
    return listPanel(state, TOPIC, "deck", settings, fromList());
  },
  middle,
  line,
  dropped,
};
