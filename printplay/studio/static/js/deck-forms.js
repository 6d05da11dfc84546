// The forms that say how a list is read, and which column is which.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { choiceField, setting, switchField, textField } from "./fields.js";
import { button, folded, section } from "./parts.js";
import { addFiles, chooser } from "./uploads.js";
import { capitalised, counted } from "./words.js";

/** @type {Record<string, string>} */
const USES = { others: "below the text", count: "number of copies", "": "left out" };
const FIRST_ROWS = [
  ["", "Work it out"],
  ["yes", "Names the columns"],
  ["no", "Is a card"],
];

/** @param {Opened} state */
export function deckForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "cards", key);
  const { files, project } = state.snapshot;
  const { list = "" } = project.cards;
  const designs = [
    ["", "Whatever suits"],
    ...Object.keys(state.catalogue.templates).map((name) => [name, capitalised(name)]),
    ...files.filter((name) => name.endsWith(".toml")).map((name) => [name, name]),
  ];
  const others = files.length > 1 ? `, and ${counted(files.length - 1, "other file")}` : "";
  const startAgain = () => act({ type: "set", path: ["cards"], value: "" });
  return [
    h("p", { class: "soft" }, list + others),
    h(
      "div",
      { class: "row" },
      chooser("file-plus", "Add files", addFiles),
      button("close", "Start again", startAgain),
    ),
    choiceField(of("template"), "Template", designs),
    textField(of("name"), "Deck’s name", { placeholder: "the file’s" }),
    folded(
      "How it is read",
      ["header", "sheet", "encoding", "allow-missing"].some((key) => of(key).value),
      choiceField(of("header"), "First row", FIRST_ROWS),
      /\.(csv|tsv|txt|gift)$/i.test(list)
        ? textField(of("encoding"), "Encoding", {
            placeholder: "the likeliest",
            help: "Such as utf-8 or cp1252, if accents look wrong.",
          })
        : textField(of("sheet"), "Sheet", { placeholder: "the likeliest" }),
      switchField(of("allow-missing"), "Do without missing pictures and letters"),
    ),
  ];
}

/**
 * @param {Opened} state
 * @param {{ columns: { name: string, sample: string }[], fields: string[], uses?: Record<string, string> }} made
 */
export function columnsForm(state, { columns, fields, uses = {} }) {
  const choices = [
    ...fields.map((field) => [field, capitalised(field)]),
    ["count", "Number of copies"],
    ["skip", "Leave out"],
  ];
  const rows = columns.map(({ name, sample }) => {
    const binding = setting(state, "cards", "uses", name);
    const found =
      name in uses && !binding.value ? `Auto: ${USES[uses[name]] ?? uses[name]}` : "Auto";
    return choiceField(binding, name, [["", found], ...choices], { help: sample && `“${sample}”` });
  });
  return section("Which column is which", rows);
}
