// A table of cards or pieces. Only the chosen cell is a text box, so that a long one stays quick.

import { takeTyping, type } from "./actions.js";
import {
  cellField,
  cellState,
  changeOwn,
  chooseCell,
  chosenCell,
  idOf,
  onCellKey,
  onCellPaste,
  own,
  rearrange,
  refusalsIn,
  rowCount,
  shownColumns,
  unsettledRows,
} from "./design-decks-cells.js";
import { effectBox } from "./design-effect-box.js";
import { effectOpener } from "./design-effect.js";
import { command, control } from "./design-form.js";
import { h } from "./dom.js";
import { putBackButton } from "./fields.js";
import { button, icon, once } from "./parts.js";
import { now } from "./store.js";
import { capitalised, message } from "./words.js";

/** The kinds of cell that have more than a text box, which is shown below the table. */
const HELPED = ["effect", "picture", "icon", "colour"];

/**
 * Rows of plain text, which are not drawn again at each key.
 * @type {WeakMap<object, { shown: string, node: VNode }>}
 */
const stillRows = new WeakMap();

/**
 * @param {Opened} state
 * @param {RowsTable} table
 * @param {DesignField} field
 * @param {number} row
 * @param {string} placeholder
 */
function textBox(state, table, field, row, placeholder) {
  const [{ binding, text }, id] = [cellState(state, field), idOf(table)];
  const opened = () => /** @type {Opened} */ (now());
  /** @param {HTMLTextAreaElement} box */
  function updated(box) {
    if (own(now()).focus !== id) return;
    changeOwn({ focus: undefined });
    box.focus({ preventScroll: true });
    box.select();
    box.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  const attributes = {
    id: `${binding.id}-cell`,
    rows: 1,
    value: text,
    placeholder,
    readonly: Boolean(table.listed || own(state).isShifting),
    inputmode: field.kind === "number" ? "numeric" : null,
    enterkeyhint: "next",
    "aria-label": `${field.label} of ${table.noun} ${row + 1}`,
    "aria-describedby": `${id}-after`,
    "aria-invalid": Boolean(binding.refusal),
    oninput: (/** @type {{ target: HTMLTextAreaElement }} */ { target: { value } }) =>
      type(binding.action(value), { control: binding.id, value, doing: binding.doing }),
    onblur: () => void (now().typing?.control === binding.id && takeTyping()),
    onkeydown: (/** @type {any} */ event) => onCellKey(opened(), table, event),
    onpaste: (/** @type {any} */ event) => onCellPaste(opened(), table, event),
    updated,
  };
  if (field.kind !== "effect" || attributes.readonly) return h("textarea", attributes);
  // An effect has suggestions. While they are listed, they have the first claim on a key.
  const { input, suggestions } = effectBox(binding, field.label, { id: attributes.id });
  const {
    oninput,
    onblur,
    onkeydown,
    updated: follow,
  } = /** @type {Attributes} */ (input.attributes);
  const completing = {
    oninput,
    onblur,
    onkeydown: (/** @type {any} */ event) => (
      suggestions && onkeydown(event),
      attributes.onkeydown(event)
    ),
    updated: (/** @type {HTMLTextAreaElement} */ box) => (updated(box), follow(box)),
  };
  return [h("input", { ...input.attributes, ...attributes, ...completing }), suggestions];
}

/**
 * @param {Opened} state
 * @param {RowsTable} table
 */
function grid(state, table) {
  const [columns, chosen] = [shownColumns(state, table), chosenCell(state, table)];
  const [count, unsettled] = [rowCount(state, table), unsettledRows(state, table)];
  /** @type {(row: number, column: RowsColumn) => VNode} */
  function cell(row, column) {
    const isChosen = row === chosen.row && column === chosen.column;
    const field = (isChosen || unsettled.has(row)) && cellField(state, table, row, column);
    const shown = field ? cellState(state, field) : null;
    const text = shown?.text ?? table.rows[row]?.[column.key] ?? "";
    const isBlank = !table.listed && row === count - 1;
    const hint = isBlank ? (column === columns[0] ? `New ${table.noun}…` : "") : column.placeholder;
    const marks = `cell ${text ? "" : "soft"} ${shown?.binding.refusal ? "refused" : ""}`;
    const hasMenus = isChosen && column.kind === "effect" && !table.listed;
    const opener = shown && hasMenus && effectOpener(shown.binding, `${table.noun} ${row + 1}`);
    if (field && isChosen)
      return h("td", { class: marks }, textBox(state, table, field, row, hint), opener);
    return h("td", { class: marks }, text || hint);
  }
  /** @param {{ target: HTMLElement }} event */
  function onclick({ target }) {
    const td = /** @type {HTMLTableCellElement | null} */ (target.closest("td, th"));
    const row = td?.closest("tr")?.sectionRowIndex;
    if (!td || row === undefined || target.closest("textarea, input, button, .suggestions")) return;
    chooseCell(table, { row, column: (columns[td.cellIndex - 1] ?? chosen.column).key });
  }
  /** @param {number} row */
  function line(row) {
    const cells = row !== chosen.row && !unsettled.has(row) && table.rows[row];
    const last = cells && stillRows.get(cells);
    if (last && last.shown === shown) return last.node;
    const node = h(
      "tr",
      { key: "row", class: row === chosen.row ? "chosen" : null, "data-still": Boolean(cells) },
      h("th", { scope: "row" }, row < count - 1 || table.listed ? row + 1 : "+"),
      columns.map((column) => cell(row, column)),
    );
    if (cells) stillRows.set(cells, { shown, node });
    return node;
  }
  const shown = columns.map(({ key }) => key).join();
  const rows = Array.from({ length: count }, (_, row) => line(row));
  const head = columns.map(({ key, kind, label }) =>
    h("th", { key, scope: "col", class: `is-${kind}` }, label),
  );
  return h(
    "div",
    { class: `rows-scroll ${own(state).isShifting ? "stale" : ""}`, tabindex: -1 },
    h(
      "table",
      { "aria-label": `${capitalised(table.noun)}s` },
      h("thead", {}, h("tr", {}, h("td", {}), head)),
      h("tbody", { onclick }, rows),
    ),
  );
}

/**
 * @param {Opened} state
 * @param {RowsTable} table
 */
function rowTools(state, table) {
  const [{ row, column }, shown] = [chosenCell(state, table), shownColumns(state, table)];
  const last = table.rows.length - 1;
  /** @type {(name: string, change: string, words: string, to: number) => VNode} */
  function tool(name, change, words, to) {
    const isMove = change === "up" || change === "down";
    const isOff = row > last || (isMove && (to < 0 || to > last));
    function pressed() {
      if (isOff) return;
      rearrange(state, table, "change-row", { row, change });
      chooseCell(table, { row: to, column: column.key }, false);
    }
    const label = `${words} ${table.noun} ${row + 1}`;
    const marks = { "aria-label": label, title: words, "aria-disabled": isOff, class: "small" };
    return button(name, words, pressed, { ...marks, ...(!isMove && { onclick: once(pressed) }) });
  }
  const add = () => chooseCell(table, { row: rowCount(state, table) - 1, column: shown[0].key });
  /** @param {{ target: HTMLSelectElement }} event */
  function onchange({ target: { value } }) {
    const [{ added }, id] = [own(state), idOf(table)];
    changeOwn({ added: { ...added, [id]: [...(added?.[id] ?? []), value] } });
    chooseCell(table, { row, column: value });
  }
  const spare = table.columns.filter((each) => !shown.includes(each));
  return [
    button("plus", `Add a ${table.noun}`, add),
    tool("content-duplicate", "duplicate", "Duplicate", row + 1),
    tool("arrow-up", "up", "Move up", row - 1),
    tool("arrow-down", "down", "Move down", row + 1),
    tool("delete", "delete", "Delete", Math.max(0, Math.min(row, last - 1))),
    spare.length > 0 &&
      h(
        "select",
        { "aria-label": "Add a column", value: "", onchange },
        h("option", { value: "" }, "Add a column"),
        spare.map(({ key, label }) => h("option", { key, value: key }, label)),
      ),
  ];
}

/**
 * @param {readonly string[]} path
 * @param {string} file
 */
export function listedNote(path, file) {
  const takeIn = () => command("take-rows-in", { path });
  return h(
    "div",
    { class: "listed row" },
    icon("file-table"),
    h("p", {}, `These come from ${file}. Change that and drop it here again, or:`),
    button("pencil", "Edit them here", takeIn, { onclick: once(takeIn) }),
  );
}

/**
 * @param {Opened} state
 * @param {RowsTable} table
 * @param {Child} [more] Beside the row's buttons.
 */
export function rowsTable(state, table, more) {
  const refusals = refusalsIn(state, table).map(({ refusal, row }) =>
    h(
      "small",
      { key: refusal.path.join(), class: "refusal" },
      h("span", { role: "alert" }, `Row ${row + 1}: `, message(refusal.message)),
      putBackButton(refusal.path),
    ),
  );
  const { help } = chosenCell(state, table).column;
  const keys = "Arrows, Tab and Enter move. Esc leaves. You can paste rows from a spreadsheet.";
  return h(
    "div",
    { key: idOf(table), class: "rows-table" },
    table.listed
      ? listedNote(table.path, table.listed)
      : h("div", { class: "row row-tools" }, rowTools(state, table), more),
    grid(state, table),
    refusals.length > 0 && h("div", { class: "refusals" }, refusals),
    h(
      "small",
      { id: `${idOf(table)}-after`, tabindex: -1 },
      table.listed ? "Arrows move. Esc leaves." : help || keys,
    ),
  );
}

/**
 * The chosen row's menus and pickers, for those of its cells that `isWanted`.
 * @param {Opened} state
 * @param {RowsTable} table
 * @param {(column: RowsColumn) => boolean} isWanted
 */
export function rowControls(state, table, isWanted) {
  if (table.listed) return null;
  const { row } = chosenCell(state, table);
  const fields = shownColumns(state, table)
    .filter((column) => HELPED.includes(column.kind) && isWanted(column))
    .map((column) => ({ ...cellField(state, table, row, column), help: "" }));
  const marks = { class: "design-form stack row-controls", inert: own(state).isShifting };
  return (
    fields.length > 0 &&
    h(
      "div",
      marks,
      fields.map((field) => control(state, field)),
    )
  );
}
