// The forms that say how a list is read, and which column is which.

import { button, folded, h, section } from "./dom.js";
import { fieldsOf } from "./fields.js";
import { save, state } from "./store.js";
import { chooser } from "./uploads.js";
import { capitalised, counted } from "./words.js";

const USES = { others: "below the text", count: "number of copies", "": "left out" };

export function deckForm({ templates }, take, clear, changed) {
  const { names, list } = state.deck;
  const fields = fieldsOf(state.deck, changed);
  const own = names.filter((name) => name.endsWith(".toml")).map((name) => [name, name]);
  const designs = [
    ["", "Whatever suits"],
    ...Object.keys(templates).map((name) => [name, capitalised(name)]),
    ...own,
  ];
  const others = names.length > 1 ? `, and ${counted(names.length - 1, "other file")}` : "";
  return [
    h("p", { class: "soft" }, list + others),
    h(
      "div",
      { class: "row" },
      chooser("file-plus", "Add files", take),
      button("close", "Start again", clear),
    ),
    fields.choice("template", "Template", designs),
    fields.text("name", "Deck’s name", { maxlength: 40, placeholder: "the file’s" }),
    folded(
      "How it is read",
      state.deck.header || state.deck.sheet || state.deck.encoding || state.deck.allowMissing,
      fields.choice("header", "First row", [
        ["", "Work it out"],
        ["yes", "Names the columns"],
        ["no", "Is a card"],
      ]),
      /\.(csv|tsv|txt|gift)$/i.test(list)
        ? fields.text("encoding", "Encoding", {
            placeholder: "the likeliest",
            help: "Such as utf-8 or cp1252, if accents look wrong.",
          })
        : fields.text("sheet", "Sheet", { placeholder: "the likeliest" }),
      fields.flag("allowMissing", "Do without missing pictures and letters"),
    ),
  ];
}

export function columnsForm({ columns, fields, uses = {} }, remake) {
  const chosen = state.deck.uses;
  const controls = fieldsOf(chosen, (column) => {
    // A field has only one column.
    for (const other of Object.keys(chosen))
      if (other !== column && chosen[other] === chosen[column] && chosen[other] !== "skip")
        delete chosen[other];
    save();
    remake();
  });
  const choices = [
    ...fields.map((field) => [field, capitalised(field)]),
    ["count", "Number of copies"],
    ["skip", "Leave out"],
  ];
  const rows = columns.map(({ name, sample }) => {
    const found =
      name in uses && !(name in chosen) ? `Auto: ${USES[uses[name]] ?? uses[name]}` : "Auto";
    return controls.choice(name, name, [["", found], ...choices], {
      help: sample && `“${sample}”`,
    });
  });
  return section("Which column is which", rows);
}
