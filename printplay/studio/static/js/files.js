// The files that were added to a project: what they are, and adding or removing one.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { icon } from "./parts.js";
import { change, changeScreen, now } from "./store.js";
import { addFiles, chooser, folderChooser } from "./uploads.js";
import { counted } from "./words.js";

const FILES_SHOWN = 200;
/** @type {[RegExp, string][]} */
const ICONS = [
  [/\.(csv|tsv|xlsx|xlsm|xls|ods|gift|tab)$/i, "table"],
  [/\.(txt|md|toml|graphml)$/i, "file-document-outline"],
  [/\.(ttf|otf|ttc|woff2?)$/i, "format-font"],
];

/** @param {string} name */
const iconOf = (name) => ICONS.find(([ending]) => ending.test(name))?.[1] ?? "image-outline";

/** @param {Opened} state */
export function filesPanel({ snapshot: { files }, screen }) {
  const sought = (screen.fileSought ?? "").trim().toLowerCase();
  const found = files.filter((name) => name.toLowerCase().includes(sought));
  const search = h("input", {
    type: "search",
    key: "search",
    "aria-label": "Find a file",
    placeholder: "Find a file",
    value: screen.fileSought ?? "",
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) =>
      changeScreen({ fileSought: target.value }),
  });
  return h(
    "details",
    { key: "files", class: "files" },
    h("summary", {}, files.length ? `Files (${files.length})` : "Files"),
    !files.length && h("p", { class: "soft" }, "Pictures, lists and fonts that you add are here."),
    (files.length > 12 || sought) && search,
    found.length > 0 &&
      h(
        "ul",
        { key: "list", "aria-label": "The project’s files" },
        found.slice(0, FILES_SHOWN).map(row),
        found.length > FILES_SHOWN && h("li", {}, `And ${found.length - FILES_SHOWN} more.`),
      ),
    h(
      "div",
      { key: "adding", class: "row" },
      chooser("file-plus", "Add files", addFiles),
      folderChooser("Add folder", addFiles),
    ),
  );
}

/** @param {string} name */
function row(name) {
  const remove = (/** @type {{ currentTarget: Element }} */ { currentTarget }) => {
    currentTarget.closest("details")?.querySelector("summary")?.focus();
    act({ type: "remove-file", name }, { doing: "Removing" });
  };
  const cross = { type: "button", class: "quiet", "aria-label": `Remove ${name}`, onclick: remove };
  return h(
    "li",
    { key: name },
    icon(iconOf(name)),
    h("span", {}, name),
    h("button", cross, icon("close")),
  );
}

/**
 * Once a layout is saved by itself, says which files it cannot do without.
 * @param {string} layout
 */
export function tellOfFilesIn(layout) {
  const named = (now().snapshot?.files ?? []).filter((name) =>
    new RegExp(
      `["'/:]${name.replace(/^.*\//, "").replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}["':]`,
      "i",
    ).test(layout),
  );
  if (!named.length) return;
  const some = named.slice(0, 3).join(", ") + (named.length > 3 ? "…" : "");
  const needs = `The saved board needs ${counted(named.length, "file")} from this project: ${some}.`;
  change({ told: [`${needs} “Save project” keeps everything together.`] });
}
