// The buttons around a board, and their keys.

import { act, settled } from "./actions.js";
import { addressOf, runJob } from "./api.js";
import { h } from "./dom.js";
import { tellOfFilesIn } from "./files.js";
import { isFavourite } from "./gallery.js";
import { button, download } from "./parts.js";
import { gameOf } from "./project.js";
import { changeScreen, now } from "./store.js";
import { ZOOM_KEYS, zoomByKey } from "./zoom.js";
import { addFiles, chooser } from "./uploads.js";

const undo = () => act({ type: "undo" }, { doing: "Undoing" });
const redo = () => act({ type: "redo" }, { doing: "Redoing" });

/** @param {KeyboardEvent} event */
export function onShortcut(event) {
  const { snapshot, route } = now();
  if (!snapshot || route.step === "print" || document.querySelector("dialog")) return;
  if (event.key === "Escape") changeScreen({ picking: undefined });
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  const target = /** @type {Element} */ (event.target);
  const isInText = target.matches("input:not([type=checkbox]), textarea");
  const isPlainKey = !key && !event.altKey && !isInText && !target.matches("select");
  if (isPlainKey && event.key in ZOOM_KEYS) zoomByKey(event.key);
  // Once what was typed has been taken in, it is the project's to undo, and not the text box's.
  const isTyping = isInText && (now().typing || !target.matches("main [id^=field-]"));
  if (!["z", "y"].includes(key) || isTyping) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

/** @param {Opened} state */
export const undoButtons = ({ snapshot, typing, pending }) => [
  button("undo", "Undo", undo, { disabled: !snapshot.canUndo && !typing && !pending.length }),
  button("redo", "Redo", redo, { disabled: !snapshot.canRedo }),
];

/**
 * A variant of a game of one's own is saved with the comments of the file that it came from.
 * @param {Opened} state
 * @returns {Promise<string | undefined>}
 */
async function textToSave(state) {
  const { id, project } = state.snapshot;
  const { layout, source, edited } = project.board;
  if (edited || !source || !gameOf(state).isDesignable) return layout;
  const job = await runJob(`${addressOf(id)}/queries/design-file`, { project }, () => true);
  return job.result?.text ?? layout;
}

async function saveLayout() {
  if (!(await settled()) || !now().snapshot) return;
  const state = /** @type {Opened} */ (now());
  const [text, { crlf, bom }] = [await textToSave(state), state.snapshot.project.board];
  if (!text) return;
  const title = gameOf(state).isDesignable ? state.snapshot.title.toLowerCase() : "";
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["layout"];
  const bytes = [bom ? "\ufeff" : "", crlf ? text.replaceAll("\n", "\r\n") : text];
  download(new Blob(bytes), `${words.join("-").slice(0, 60)}.toml`);
  tellOfFilesIn(text);
}

/** @param {Opened} state */
export function boardTools(state) {
  const { project } = state.snapshot;
  // What is on its way will be another board, which is not yet a favourite.
  const isKept = !state.typing && !state.pending.length && isFavourite(project, project.board);
  const star = () => act({ type: "favourite", "is-wanted": !isKept });
  return h(
    "div",
    { class: "row tools" },
    undoButtons(state),
    button("star", "Favourite", star, { "aria-pressed": isKept }),
    chooser("folder-open", "Open", addFiles),
    button("download", "Save", saveLayout),
  );
}
