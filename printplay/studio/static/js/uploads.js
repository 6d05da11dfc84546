// Choosing or dropping files and folders.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { button } from "./parts.js";
import { change, changeScreen, now } from "./store.js";

/** @typedef {(files: NamedFile[]) => void} Chosen */

const MOST_FILES = 5000;

/** @type {Chosen} */
export const addFiles = (files) =>
  act({ type: "add-files" }, { files, doing: "Reading your files" });

/**
 * @param {string} name Its icon's.
 * @param {string} words
 * @param {Chosen} chosen
 * @param {Attributes} [more] `accept`, `isForFolder`, and the button's attributes.
 */
export function chooser(name, words, chosen, more = {}) {
  const { accept, multiple = true, isForFolder, ...attributes } = more;
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    /** @type {NamedFile[]} */
    const files = [...(target.files ?? [])].map((f) => [f.webkitRelativePath || f.name, f]);
    target.value = "";
    if (files.length)
      hand(
        files.filter(([name]) => !name.split("/").some(isHidden)),
        chosen,
      );
  }
  const onclick = (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
    currentTarget.parentElement?.querySelector("input")?.click();
  return h(
    "span",
    { key: words, class: "chooser" },
    button(name, words, () => {}, { ...attributes, onclick }),
    h("input", {
      type: "file",
      multiple,
      hidden: true,
      webkitdirectory: isForFolder,
      accept,
      onchange,
    }),
  );
}

/**
 * @param {string} words
 * @param {Chosen} chosen
 * @param {Attributes} [attributes]
 */
export const folderChooser = (words, chosen, attributes) =>
  chooser("folder-plus", words, chosen, { ...attributes, isForFolder: true });

/**
 * @param {NamedFile[]} files
 * @param {Chosen} chosen
 */
function hand(files, chosen) {
  if (files.length > MOST_FILES)
    change({ error: `That is over the limit of ${MOST_FILES} files. Is it the right folder?` });
  else if (files.length) chosen(files);
  else change({ error: "There are no files in that, apart from any hidden ones." });
}

/**
 * Or the lock that Excel keeps on an open workbook.
 * @param {string} name
 */
const isHidden = (name) => name.startsWith(".") || name.startsWith("~$");

/**
 * The attributes of an element that takes dropped files.
 * @param {string} classes
 * @param {Chosen} chosen
 */
export function dropZone(classes, chosen) {
  const mark = (/** @type {boolean} */ isDropping) =>
    void (isDropping !== Boolean(now().screen.isDropping) && changeScreen({ isDropping }));
  /** @param {DragEvent} event */
  async function ondrop({ dataTransfer }) {
    mark(false);
    // The browser empties these once the event is over, so all are taken before any waiting.
    const items = [...(dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    const dropped = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    if (!dropped.length) return; // it was text
    /** @type {NamedFile[]} */
    const files = [];
    const { project } = now().route;
    try {
      for (const each of dropped) await gather(each, "", files);
    } catch {
      return change({ error: "Those files cannot be read. Choose them with a button instead." });
    }
    if (project === now().route.project) hand(files, chosen);
    else change({ error: "You left before the dropped files were read. Drop them again." });
  }
  return {
    class: `${classes} ${now().screen.isDropping ? "dropping" : ""}`,
    ondragover: () => mark(true),
    ondragleave: () => mark(false),
    ondrop,
  };
}

/**
 * Adds an entry's files to `found`, until there are too many.
 * @param {FileSystemEntry | File | null} entry
 * @param {string} folder
 * @param {NamedFile[]} found
 */
async function gather(entry, folder, found) {
  if (!entry || isHidden(entry.name) || found.length > MOST_FILES) return;
  const name = folder + entry.name;
  if (entry instanceof File) return void found.push([name, entry]);
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return void found.push([name, await new Promise(file.file.bind(file))]);
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise(reader.readEntries.bind(reader));
    if (!some.length) return;
    for (const each of some) await gather(each, `${name}/`, found);
  }
}
