// Choosing or dropping files and folders.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { button } from "./parts.js";
import { changeScreen, now } from "./store.js";

/** @typedef {(files: NamedFile[]) => void} Chosen */

/** @type {Chosen} */
export const addFiles = (files) =>
  act({ type: "add-files" }, { files, doing: "Reading your files" });

/**
 * @param {string} name Its icon's.
 * @param {string} words
 * @param {Chosen} chosen
 * @param {Attributes} [more] `accept`, and the button's attributes.
 */
export function chooser(name, words, chosen, { accept, multiple = true, ...attributes } = {}) {
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    const files = [...(target.files ?? [])];
    target.value = "";
    if (files.length) chosen(files.map((file) => [file.name, file]));
  }
  const onclick = (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
    currentTarget.parentElement?.querySelector("input")?.click();
  return h(
    "span",
    { key: words, class: "chooser" },
    button(name, words, () => {}, { ...attributes, onclick }),
    h("input", { type: "file", multiple, hidden: true, accept, onchange }),
  );
}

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
    const files = (await Promise.all(dropped.map((each) => filesIn(each, "")))).flat();
    if (files.length) chosen(files);
  }
  return {
    class: `${classes} ${now().screen.isDropping ? "dropping" : ""}`,
    ondragover: () => mark(true),
    ondragleave: () => mark(false),
    ondrop,
  };
}

/**
 * @param {any} entry A file, or a FileSystemEntry.
 * @param {string} folder
 * @returns {Promise<NamedFile[]>}
 */
async function filesIn(entry, folder) {
  if (entry.name.startsWith(".") || entry.name.startsWith("~$")) return []; // hidden, or a lock
  if (entry instanceof File) return [[entry.name, entry]];
  if (entry.isFile) return [[folder + entry.name, await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const some = await new Promise(reader.readEntries.bind(reader));
    if (!some.length) return found;
    for (const each of some) found.push(...(await filesIn(each, `${folder}${entry.name}/`)));
  }
}
