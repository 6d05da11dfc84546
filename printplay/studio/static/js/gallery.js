// A dozen boards to choose from, and the favourites.

import { act, settled } from "./actions.js";
import { h } from "./dom.js";
import {
  figureLine,
  isSorting,
  ranked,
  sortLine,
  sortMenu,
  sortQueries,
} from "./gallery-sorting.js";
import { button, icon, svgPicture } from "./parts.js";
import { forItsGame, gameOf, newSeed, themeOf } from "./project.js";
import { answerTo } from "./queries.js";
import { queryLine } from "./status.js";
import { changeScreen, now } from "./store.js";

/**
 * @param {Project} project
 * @param {Design} board
 */
export const isFavourite = ({ favourites }, board) =>
  favourites.some((each) => each.layout === board.layout);

const shuffle = () =>
  changeScreen({ gallerySeed: newSeed(), galleryFavourites: now().snapshot?.project.favourites });
const close = () =>
  changeScreen({ gallerySeed: undefined, galleryFavourites: undefined, galleryOrder: undefined });

/** @param {Design} board */
const choose = (board) => act({ type: "choose", board }, { doing: "Drawing the board" });

export const openGallery = async () => (await settled()) && shuffle();

/**
 * One board at a time is asked for, so that each is shown as soon as it is made.
 * @param {Opened} state
 * @param {string} name
 * @param {readonly Design[]} boards
 * @returns {Query[]}
 */
function inTurn(state, name, boards) {
  const uses = themeOf(state.snapshot.project);
  const all = boards.map((board, n) => ({
    name: `${name} ${n}`,
    kind: "thumbnail",
    uses,
    body: { board },
  }));
  const next = all.findIndex((query) => {
    const { isDone, stopped } = answerTo(state, query);
    return !isDone || stopped;
  });
  return next < 0 ? all : all.slice(0, next + 1);
}

/** @param {Opened} state */
function newBoards(state) {
  const { gallerySeed = 0 } = state.screen;
  const asked = { ...state.snapshot.project.board, layout: "", notes: [], omissions: [] };
  const seeds = Array.from({ length: gameOf(state).gallerySize }, (_, n) => gallerySeed + n);
  return inTurn(
    state,
    "new board",
    seeds.map((seed) => ({ ...asked, seed })),
  );
}

/** @param {Opened} state */
export const favouriteQueries = (state) =>
  inTurn(state, "favourite", state.screen.galleryFavourites ?? state.snapshot.project.favourites);

/**
 * The layouts of the gallery's boards, once no more of them are coming.
 * @param {Opened} state
 * @returns {string[] | null}
 */
function layoutsShown(state) {
  const answers = [...favouriteQueries(state), ...newBoards(state)].map((q) => answerTo(state, q));
  if (answers.some(({ isDone }) => !isDone)) return null;
  return answers.flatMap(({ result }) => (result ? [result.board.layout] : []));
}

/** @param {Opened} state */
export const galleryQueries = (state) => [
  ...favouriteQueries(state),
  ...newBoards(state),
  ...sortQueries(state, layoutsShown(state)),
];

/**
 * @param {Opened} state
 * @param {Query} query
 * @param {Map<string, import("./gallery-sorting.js").Row>} rows By layout, if they are sorted.
 */
function thumbnail(state, query, rows) {
  const { isDone, result } = answerTo(state, query);
  if (!isDone || !result) return null;
  const { board, svg, caption, summary } = result;
  const isKept = isFavourite(state.snapshot.project, board);
  const star = {
    type: "button",
    class: "star",
    "aria-label": `Favourite: ${caption}`,
    "aria-pressed": isKept,
    onclick: () => act({ type: "favourite", board, "is-wanted": !isKept }),
  };
  const words = [h("b", {}, caption), figureLine(rows.get(board.layout)), h("small", {}, summary)];
  return h(
    "li",
    { key: query.name },
    h(
      "button",
      { type: "button", onclick: () => (close(), choose(board)) },
      svgPicture(svg),
      words,
    ),
    h("button", star, icon("star")),
  );
}

/**
 * Each can be chosen before its picture has come.
 * @param {Opened} state
 */
export function favouritesStrip(state) {
  const [{ favourites, board: shown }, queries] = [state.snapshot.project, favouriteQueries(state)];
  const items = favourites.map((board, n) => {
    const result = queries[n] && answerTo(state, queries[n]).result;
    const made = result?.board.layout === board.layout ? result : undefined;
    const attributes = {
      type: "button",
      "aria-label": `Go back to board ${n + 1}`,
      "aria-current": board.layout === shown.layout,
      title: made && [made.caption, made.summary].filter(Boolean).join(": "),
      onclick: () => choose(board),
    };
    return h("li", {}, h("button", attributes, made ? svgPicture(made.svg) : icon("star")));
  });
  return (
    items.length > 0 &&
    h("div", { class: "favourites" }, h("h2", {}, "Favourites"), h("ul", {}, items))
  );
}

/** @param {Opened} state */
export function gallery(state) {
  const [fresh, kept] = [newBoards(state), favouriteQueries(state)];
  const layouts = layoutsShown(state);
  const rows = ranked(state, layouts);
  /** @param {Query} query */
  const placeOf = (query) =>
    rows.get(answerTo(state, query).result?.board.layout)?.place ?? rows.size + 1;
  // Boards that are about to move cannot be chosen, so none moves from under a click.
  const inert = isSorting(state, layouts);
  /**
   * @param {string} key
   * @param {Query[]} queries
   * @param {number} room For boards still to come, which must not push others down.
   */
  function list(key, queries, room) {
    const inOrder = [...queries].sort((one, other) => placeOf(one) - placeOf(other));
    const items = inOrder.map((query) => thumbnail(state, query, rows)).filter(Boolean);
    const gaps = Array.from({ length: room - items.length }, () => h("li", { class: "coming" }));
    return h("ul", { class: `thumbnails ${inert ? "stale" : ""}`, key, inert }, items, gaps);
  }
  const favourites = layouts ? 0 : (state.screen.galleryFavourites?.length ?? 0);
  const last = fresh[fresh.length - 1];
  const making = queryLine(last, answerTo(state, last), forItsGame(state, "Making boards"));
  return h(
    "dialog",
    {
      class: "gallery",
      "aria-labelledby": "gallery",
      added: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose: close,
    },
    h(
      "div",
      { class: "row" },
      h("h1", { id: "gallery" }, forItsGame(state, "Choose a board")),
      sortMenu(state),
      button("shuffle-variant", "Shuffle", shuffle),
      button("close", "Close", close),
    ),
    h("div", { class: "gallery-line" }, making, sortLine(state, layouts)),
    h(
      "div",
      { class: "gallery-boards", key: `boards ${state.screen.galleryOrder}` },
      kept.length > 0 && [
        h("h2", {}, "Favourites"),
        list("kept", kept, favourites),
        h("h2", {}, forItsGame(state, "New boards")),
      ],
      list("new", fresh, 0),
    ),
  );
}
