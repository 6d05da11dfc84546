// The last step: how to print, the real sheets, and the files.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { TEST_SHEET, awaitedForms, downloadButton, faultOf, filesQuery } from "./downloads.js";
import { commandWords, isPartial, moreWays, partsQuery } from "./exports.js";
import { banner, button, heading, icon, notes, section } from "./parts.js";
import {
  cuttingForm,
  paperForm,
  printerForm,
  setsForm,
  sizesQuery,
  usualQuery,
} from "./print-forms.js";
import { forItsGame, isDeck, obstacle } from "./project.js";
import { answerTo, forget } from "./queries.js";
import { goTo } from "./routes.js";
import { sheets } from "./sheets.js";
import { queryLine, statusLines } from "./status.js";
import { change, changeScreen } from "./store.js";
import { languageMenu } from "./language-menu.js";
import { themeField } from "./theme-menu.js";
import { addFiles, dropZone } from "./uploads.js";
import { counted, message } from "./words.js";

/** @typedef {import("./sheets.js").Made} Made */

/**
 * The files that are wanted, the most recently asked for last.
 * @param {Opened} state
 */
function fileQueries(state) {
  const forms = [...new Set(["pdf", ...awaitedForms(state)])];
  const possible = forms.filter((form) => form === TEST_SHEET || !obstacle(state));
  return possible.map((form) => filesQuery(state, form));
}

/** @param {Opened} state */
function wants(state) {
  const hasBoard = !isDeck(state) && Boolean(state.snapshot.view);
  const isIdle = obstacle(state) || answerTo(state, filesQuery(state)).isDone; // the pages come first
  return [
    usualQuery,
    ...fileQueries(state),
    ...(hasBoard && isIdle ? [sizesQuery(state)] : []),
    ...(hasBoard && (state.screen.isChoosingParts || isPartial(state)) ? [partsQuery(state)] : []),
  ];
}

/** @param {Opened} state */
function view(state) {
  const answer = answerTo(state, filesQuery(state));
  const fault = obstacle(state) || faultOf(answer);
  const isStale = !answer.isDone || state.pending.length > 0;
  /** @type {Made | undefined} */
  const made = !fault && answer.result?.pages ? answer.result : undefined;
  const awaited = fileQueries(state).findLast((query) => !answerTo(state, query).isDone);
  const doing = awaited?.name === filesQuery(state).name ? "Making the pages" : "Making the files";
  const main = isDeck(state) ? "cards.pdf" : "kit.pdf";
  const stale = isStale ? "stale" : "";
  return h(
    "div",
    dropZone("bench", addFiles),
    h(
      "aside",
      { "aria-label": "How to print" },
      heading("Print"),
      isDeck(state) ? languageMenu(state) : themeField(state),
      paperForm(state),
      !isDeck(state) && setsForm(state),
      cuttingForm(state),
      printerForm(state),
    ),
    h(
      "div",
      { class: "middle" },
      made ? sheets(state.screen, made, isStale) : withoutPages(state, answer, fault),
      statusLines(state, awaited && queryLine(awaited, answerTo(state, awaited), doing)),
    ),
    h(
      "aside",
      { "aria-label": "Your files" },
      downloadButton(state, "Download the PDF", "pdf", main, {
        class: `primary ${fault ? "barred" : ""}`,
      }),
      made && h("div", { class: `outcome ${stale}` }, outcome(state, made)),
      moreWays(state, made),
      made && h("div", { class: `command ${stale}` }, asCommand(state, made)),
    ),
  );
}

/**
 * In place of the sheets: why there are none, and the ways on.
 * @param {Opened} state
 * @param {Answer} answer
 * @param {string} fault
 */
function withoutPages(state, answer, fault) {
  const { refused, id } = state.snapshot;
  const again = button("refresh", "Try again", () => forget(filesQuery(state).name));
  const back = button(
    "arrow-left",
    isDeck(state) ? "Back to the cards" : forItsGame(state, "Back to the board"),
    () => goTo(id, "make"),
  );
  const putBack = () => refused.forEach(({ path }) => act({ type: "put-back", path }));
  /** @type {(kind: string, name: string, title: string, words: string, ...ways: Child[]) => VNode} */
  const panel = (kind, name, title, words, ...ways) =>
    h(
      "div",
      { key: kind, class: `empty no-pages ${kind}` },
      icon(name),
      h("h2", {}, title),
      h("p", { role: kind === "bad" ? "alert" : "status" }, words),
      h("div", { class: "row wrap" }, ways),
    );
  if (fault)
    return panel(
      "bad",
      "printer-alert",
      "It cannot be printed yet",
      message(fault),
      refused.length > 0 && button("restore", "Do without what I typed", putBack),
      !refused.length &&
        state.snapshot.canUndo &&
        button("undo", "Undo the last change", () => act({ type: "undo" })),
      !obstacle(state) && again,
      back,
    );
  const stopped = "The pages were not made. Your work is as you left it.";
  if (answer.stopped)
    return panel("stopped", "stop-circle-outline", "Stopped", stopped, again, back);
  return panel("waiting", "printer", "", "The pages will appear here.");
}

/**
 * @param {Opened} state
 * @param {Made} made
 */
function outcome(state, made) {
  const title = `${counted(made.sheets, "sheet")} of ${made.paper}`;
  return [
    banner("good", "printer", title, "Print at 100% size."),
    isPartial(state) && notes(["Only the parts that you have ticked are printed."], "warning"),
    notes(made.warnings, "warning"),
    notes(made.notes),
    notes(state.told),
  ];
}

/**
 * @param {Opened} state
 * @param {Made} made
 */
function asCommand({ snapshot, screen }, { command }) {
  const copy = () =>
    navigator.clipboard.writeText(command).then(
      () => changeScreen({ copied: command }),
      () =>
        change({ error: "The browser would not copy it. Click the command, and press Ctrl+C." }),
    );
  return section(
    "The same, as a command",
    h("code", {}, commandWords(command)),
    h("small", {}, `Run it in the project’s folder: ${snapshot.folder}`),
    button("content-copy", screen.copied === command ? "Copied" : "Copy", copy, { key: "copy" }),
  );
}

/** @type {Page} */
export const printPage = { view, wants };
