// The theme editor: a game's names, colours, pictures and fonts, beside what they print.

import { act, settled } from "./actions.js";
import { h } from "./dom.js";
import { filesQuery } from "./downloads.js";
import { choiceField, controlId, setting } from "./fields.js";
import { goToPrint } from "./header.js";
import { banner, button, download, heading, notes, svgPicture } from "./parts.js";
import { OWN_THEME, forItsGame, gameOf, obstacle, themeOf } from "./project.js";
import { answerTo } from "./queries.js";
import { goTo } from "./routes.js";
import { sheets } from "./sheets.js";
import { queryLine, statusLines } from "./status.js";
import { change, changeScreen, now } from "./store.js";
import { changeLook, iconQueries, searchBox } from "./theme-fields.js";
import { entryKey, themeGroups } from "./theme-groups.js";
import { LOOK, hasOwnTheme, themeMenu } from "./theme-menu.js";
import { undoButtons } from "./tools.js";
import { addFiles, chooser, dropZone } from "./uploads.js";
import { message } from "./words.js";

/** @typedef {import("./theme-fields.js").ThemeForm} ThemeForm */

/**
 * The groups that change pages other than the board, and how such a page is named.
 * @type {Record<string, RegExp | undefined>}
 */
const PAGES = {
  cards: /card/i,
  pawns: /pawn|token|piece/i,
  pieces: /token|piece/i,
  rules: /rule/i,
  words: /rule/i,
};
const NOTHING_CHANGED = "Change something first. So far, you have no theme of your own.";

/**
 * @param {Opened} state
 * @returns {Query}
 */
function formQuery({ snapshot: { project } }) {
  return { name: "theme", kind: "theme", uses: [themeOf(project), project.board.layout] };
}

/** @param {Opened} state */
const pagesQueries = (state) =>
  state.screen.look?.hasPages && !obstacle(state) ? [filesQuery(state)] : [];

/** @param {string} group */
function openGroup(group) {
  changeLook({ group, ...(group && { hasPages: group in PAGES }) });
  if (group) changeScreen({ page: undefined });
}

async function saveTheme() {
  if (!(await settled())) return;
  const { snapshot } = now();
  const text = snapshot?.project["own-theme"];
  if (!text) return change({ error: NOTHING_CHANGED });
  download(new Blob([text]), "theme.toml");
  const named = snapshot.files.filter((name) => text.includes(name));
  if (named.length) change({ told: [`Keep these beside the saved theme: ${named.join(", ")}.`] });
}

/** @param {Opened} state */
function baseField(state) {
  const themes = Object.entries(gameOf(state).themes);
  const value = state.snapshot.look.extends ?? "default";
  const binding = { ...setting(state, LOOK, "extends"), value, doing: "Drawing the board" };
  const isChoice = themes.length > 1 || value !== "default";
  return hasOwnTheme(state) && isChoice && choiceField(binding, "Based on", themes);
}

/**
 * @param {Opened} state
 * @param {ThemeForm | undefined} form
 */
function remarks(state, form) {
  const { project, view } = state.snapshot;
  const isSetAside = project["own-theme"] && project.theme !== OWN_THEME;
  const hasTitle = form?.groups[0].fields.some(({ key }) => key === "title") ?? true;
  const elsewhere = gameOf(state).takesWords
    ? "This board has a title of its own, under “Your words”."
    : "This game’s title and kinds of space are in its own file.";
  return [
    isSetAside && notes(["Your own theme is kept. A change here moves its changes onto this one."]),
    !hasTitle && notes([elsewhere]),
    notes(
      view?.problems.map((problem) => problem.message),
      "warning",
    ),
    notes(view?.warnings, "warning"),
    notes(state.told, "warning"),
  ];
}

/**
 * Buttons that lead to the fields that need mending, which may be folded away.
 * @param {Opened} state
 * @param {ThemeForm | undefined} form
 */
function waysToMend({ snapshot }, form) {
  const refused = snapshot.refused
    .filter(({ path }) => path[0] === LOOK)
    .map(({ path }) => path[1]);
  const keys = [...refused, ...(snapshot.fault ? (form?.faulty ?? []) : [])];
  return (form?.groups ?? []).flatMap((group) =>
    group.fields
      .filter(({ key }) => keys.includes(key))
      .map((field) =>
        button("arrow-left", `Mend “${field.label}”`, () => {
          changeLook({ search: "", group: group.key, entry: entryKey(field) });
          const control = () => document.getElementById(controlId([LOOK, field.key]));
          requestAnimationFrame(() => control()?.focus());
        }),
      ),
  );
}

/**
 * @param {Opened} state
 * @param {string} fault
 * @param {Child[]} ways
 */
function faultView(state, fault, ways) {
  const startAgain = () => act({ type: "set", path: [LOOK], value: "" });
  return h(
    "div",
    { class: "empty look-fault" },
    banner("bad", "alert", "It cannot be drawn yet", message(fault)),
    h(
      "div",
      { class: "row wrap" },
      ways,
      hasOwnTheme(state) && button("restore", "Give up all my changes", startAgain),
    ),
  );
}

/**
 * @param {Opened} state
 * @param {ThemeForm | undefined} form
 */
function preview(state, form) {
  const { snapshot, screen, pending } = state;
  const [[query], ways] = [pagesQueries(state), waysToMend(state, form)];
  if (!snapshot.view) return faultView(state, snapshot.fault ?? "", ways);
  const answer = query && answerTo(state, query);
  if (answer?.result?.pages) {
    const wanted = PAGES[screen.look?.group ?? ""];
    const first = answer.result.pages.findIndex((/** @type {string} */ n) => wanted?.test(n));
    const page = screen.page ?? Math.max(0, first);
    return sheets({ ...screen, page }, answer.result, !answer.isDone || pending.length > 0);
  }
  const picture = svgPicture(snapshot.view.svg);
  const isBarred = screen.look?.hasPages && !query && !ways.length;
  return [
    ways.length > 0 && h("div", { class: "row tools to-mend" }, ways),
    isBarred && h("div", { class: "row tools" }, notes([obstacle(state)], "warning")),
    h(
      "div",
      { class: "stage", "aria-busy": pending.length > 0 },
      { ...picture, attributes: { ...picture.attributes, alt: "The board" } },
    ),
  ];
}

/** @param {Opened} state */
function tools(state) {
  const hasPages = Boolean(state.screen.look?.hasPages);
  /** @type {(icon: string, words: string, isPages: boolean) => VNode} */
  const shower = (icon, words, isPages) =>
    button(icon, words, () => changeLook({ hasPages: isPages }), {
      "aria-pressed": isPages === hasPages,
    });
  return h(
    "div",
    { class: "row tools" },
    h(
      "div",
      { class: "row either", role: "group", "aria-label": "What is shown" },
      shower("checkerboard", "Board", false),
      shower("file-multiple", "All pages", true),
    ),
    undoButtons(state),
    chooser("folder-open", "Open theme", addFiles),
    button("download", "Save theme", saveTheme),
  );
}

/** @param {Opened} state */
function view(state) {
  const [asked, [pages]] = [formQuery(state), pagesQueries(state)];
  const answer = answerTo(state, asked);
  /** @type {ThemeForm | undefined} */
  const form = answer.result;
  const search = state.screen.look?.search ?? "";
  const isTold = answer.error && state.snapshot.fault;
  return h(
    "div",
    dropZone("bench look", addFiles),
    h(
      "aside",
      { class: "closing", "aria-label": "Names, colours, pictures and fonts" },
      h(
        "div",
        {},
        heading("Edit the look"),
        // In one row, so that the first change moves no control from under the pointer.
        h("div", { class: "row theme-menus" }, themeMenu(state), baseField(state)),
        remarks(state, form),
        form && [
          searchBox("Search names, words and colours", search, (search) => changeLook({ search })),
          themeGroups(state, form, openGroup),
        ],
      ),
      h(
        "footer",
        { class: "row" },
        button("arrow-left", forItsGame(state, "Back to the board"), () =>
          goTo(state.snapshot.id, "make"),
        ),
        button("printer", "Print it", goToPrint, { class: "primary" }),
      ),
    ),
    h(
      "div",
      { class: "middle" },
      tools(state),
      preview(state, form),
      statusLines(state, [
        !form && !isTold && queryLine(asked, answer, "Reading the theme"),
        form && pages && queryLine(pages, answerTo(state, pages), "Making the pages"),
      ]),
    ),
  );
}

/** @type {Page} */
export const themePage = {
  view,
  wants: (state) => [formQuery(state), ...iconQueries(state), ...pagesQueries(state)],
};
