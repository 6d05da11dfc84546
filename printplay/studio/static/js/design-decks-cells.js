// The cells of a table of cards or pieces: which is chosen, what each shows, and its keys.

import { act, takeTyping } from "./actions.js";
import { bindingOf, command } from "./design-form.js";
import { controlId, shownValue } from "./fields.js";
import { change, changeScreen, now } from "./store.js";

const REST_MS = 150;
const QUIET = ["set", "load", "put-back"]; // the actions that move no row

/** @param {State} state */
export const own = ({ screen }) => screen.designDecks ?? {};

/** @param {Frozen<DesignDecksState>} parts */
export const changeOwn = (parts) => changeScreen({ designDecks: { ...own(now()), ...parts } });

/** @param {RowsTable} table */
export const idOf = ({ path }) => controlId(["game", ...path]);

/**
 * @param {State} state
 * @param {RowsTable} table
 */
export function shownColumns(state, table) {
  const added = own(state).added?.[idOf(table)] ?? [];
  return table.columns.filter(({ key, is_usual }) => is_usual || added.includes(key));
}

/**
 * The refusals within the table, each with its row.
 * @param {Opened} state
 * @param {RowsTable} table
 */
export const refusalsIn = ({ snapshot }, table) =>
  snapshot.refused
    .filter(({ path }) => path.length === 6 && controlId(path.slice(0, 4)) === idOf(table))
    .map((refusal) => ({ refusal, row: Number(refusal.path[4]) }));

/**
 * With any rows that are being typed, and a blank one for the next.
 * @param {Opened} state
 * @param {RowsTable} table
 */
export function rowCount(state, table) {
  if (table.listed) return table.rows.length;
  return Math.max(table.rows.length - 1, ...unsettledRows(state, table)) + 2;
}

/**
 * @param {Opened} state
 * @param {RowsTable} table
 */
export function chosenCell(state, table) {
  const [cell, columns] = [own(state).cells?.[idOf(table)], shownColumns(state, table)];
  return {
    row: Math.min(cell?.row ?? 0, rowCount(state, table) - 1),
    column: columns.find(({ key }) => key === cell?.column) ?? columns[0],
  };
}

/**
 * @param {RowsTable} table
 * @param {RowsCell} cell
 */
export function chooseCell(table, cell, takesFocus = true) {
  const id = idOf(table);
  takeTyping();
  changeOwn({ cells: { ...own(now()).cells, [id]: cell }, focus: takesFocus ? id : undefined });
  setTimeout(() => {
    if (own(now()).cells?.[id] === cell) changeOwn({ pictured: { table: id, row: cell.row } });
  }, REST_MS);
}

/**
 * @param {Opened} state
 * @param {RowsTable} table
 * @param {number} row
 * @param {RowsColumn} column
 * @returns {DesignField}
 */
export function cellField(state, table, row, { key, label, kind, help, placeholder }) {
  const path = [...table.path, String(row), key];
  const sent = own(state).sent?.[controlId(["game", ...path])];
  const value = String(sent ?? table.rows[row]?.[key] ?? "");
  return { path, label, kind, value, help, placeholder, choices: [], details: {} };
}

/**
 * The rows in which something is being typed, is on its way or was refused.
 * @param {Opened} state
 * @param {RowsTable} table
 */
export function unsettledRows(state, table) {
  const start = `${idOf(table)}/`;
  const controls = [state.typing, ...state.pending].map((each) => each?.control ?? "");
  const ids = [...controls, ...Object.keys(own(state).sent ?? {})];
  return new Set([
    ...ids.filter((id) => id.startsWith(start)).map((id) => parseInt(id.slice(start.length))),
    ...refusalsIn(state, table).map(({ row }) => row),
  ]);
}

/**
 * An action ends before the form that shows it has come. Meanwhile, cells keep what was typed,
 * and take no typing if their rows may have moved.
 * @param {State} state
 * @param {boolean} isFresh
 */
export function followActions(state, isFresh) {
  const { sent = {}, isShifting = false } = own(state);
  const next = { sent: { ...sent }, isShifting };
  if (isFresh && !state.pending.length) Object.assign(next, { sent: {}, isShifting: false });
  for (const { action, control, value = "" } of state.pending) {
    if (control) next.sent[control] = value;
    if (action.type === "put-back") delete next.sent[controlId(/** @type {any} */ (action.path))];
    if (!QUIET.includes(action.type)) next.isShifting = true;
  }
  if (JSON.stringify(next) !== JSON.stringify({ sent, isShifting })) changeOwn(next);
}

/**
 * A refused value is known by its row's number, and must not land on another card.
 * @param {Opened} state
 * @param {RowsTable} table
 * @param {string} name
 * @param {{ row: number } & Record<string, unknown>} given
 */
export function rearrange(state, table, name, given) {
  const first = given.row - Number(given.change === "up");
  for (const { refusal, row } of refusalsIn(state, table))
    if (row >= first) act({ type: "put-back", path: refusal.path });
  command(name, { path: table.path, ...given });
}

/**
 * @param {Opened} state
 * @param {RowsTable} table
 * @param {KeyboardEvent & { target: HTMLTextAreaElement }} event
 */
export function onCellKey(state, table, event) {
  const { key, shiftKey, altKey, target } = event;
  if (event.isComposing || event.defaultPrevented) return;
  const [columns, { row, column }] = [shownColumns(state, table), chosenCell(state, table)];
  const [at, last] = [columns.indexOf(column), rowCount(state, table) - 1];
  const { selectionStart: from, selectionEnd: to, value } = target;
  const [isWhole, isFar] = [from === 0 && to === value.length, event.ctrlKey || event.metaKey];
  /** @type {(row: number, at: number) => void} */
  function go(row, at) {
    event.preventDefault();
    const column = (columns[at] ?? chosenCell(state, table).column).key;
    chooseCell(table, { row: Math.max(0, Math.min(row, last)), column });
  }
  const next = row * columns.length + at + (shiftKey ? -1 : 1);
  if (key === "Escape" && now().typing) change({ typing: null });
  else if (key === "Escape") document.getElementById(`${idOf(table)}-after`)?.focus();
  else if (key === "F2") target.setSelectionRange(value.length, value.length);
  else if (key === "Tab" && next >= 0 && next < (last + 1) * columns.length)
    go(Math.floor(next / columns.length), next % columns.length);
  else if (key === "Enter" && altKey && !target.readOnly && column.kind !== "effect") {
    target.setRangeText("\n", from, to, "end");
    target.dispatchEvent(new Event("input"));
    event.preventDefault();
  } else if (key === "Enter") {
    const isToBlank = !shiftKey && row === last - 1 && !table.listed; // a card begins at the left
    go(row + (shiftKey ? -1 : 1), isToBlank ? 0 : at);
  } else if (shiftKey || altKey) return;
  else if (key === "ArrowUp" && (isWhole || !value.slice(0, from).includes("\n")))
    go(isFar ? 0 : row - 1, at);
  else if (key === "ArrowDown" && (isWhole || !value.slice(to).includes("\n")))
    go(isFar ? Math.max(row, table.rows.length - 1) : row + 1, at);
  else if (key === "ArrowLeft" && (isWhole || to === 0)) go(row, at - 1);
  else if (key === "ArrowRight" && (isWhole || from === value.length)) go(row, at + 1);
  else if (key === "PageUp" || key === "PageDown") go(row + (key === "PageUp" ? -10 : 10), at);
}

/**
 * Several cells go to the server. Lines that are pasted among a cell's words stay in it.
 * @param {Opened} state
 * @param {RowsTable} table
 * @param {ClipboardEvent & { target: HTMLTextAreaElement }} event
 */
export function onCellPaste(state, table, event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const { selectionStart, selectionEnd, value, readOnly } = event.target;
  const isWhole = selectionEnd - selectionStart === value.length;
  if (!text.includes("\t") && !(isWhole && text.trim().includes("\n"))) return;
  event.preventDefault();
  if (readOnly && !table.listed) return;
  const [columns, { row, column }] = [shownColumns(state, table), chosenCell(state, table)];
  const keys = columns.slice(columns.indexOf(column)).map(({ key }) => key);
  rearrange(state, table, "paste-rows", { row, columns: keys, text });
}

/**
 * @param {Opened} state
 * @param {DesignField} field
 */
export function cellState(state, field) {
  const binding = bindingOf(state, field);
  return { binding, text: String(shownValue(binding)) };
}
