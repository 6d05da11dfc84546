// The first step: the recent projects, and a picture for each game.

import { ServerError, call } from "./api.js";
import { h } from "./dom.js";
import { openFiles } from "./library.js";
import { heading } from "./parts.js";
import { CARDS, isForAClass, newSeed } from "./project.js";
import { recentView, takeoverView } from "./recent.js";
import { linkTo } from "./routes.js";
import { statusLines } from "./status.js";
import { change, changeScreen } from "./store.js";
import { chooser, dropZone, folderChooser } from "./uploads.js";

/**
 * @param {string} game
 * @param {boolean} isEmpty Whether to design it from an empty board.
 */
export async function startProject(game, isEmpty) {
  const asked = location.hash;
  try {
    const { id } = await call("POST", "/api/projects", {
      game,
      seed: newSeed(),
      "may-reuse": true,
      "is-empty": isEmpty,
    });
    if (location.hash === asked) location.replace(linkTo(id, isEmpty ? "design" : "make"));
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    change({ error: error.message });
  }
}

/** @param {Game} game */
function emptyBoardTile({ name }) {
  const words = [h("h3", {}, "Design your own game"), h("p", {}, "From an empty board")];
  const picture = h("img", { alt: "", width: 640, height: 400, src: "/static/empty-board.svg" });
  return h(
    "li",
    { key: "empty" },
    h("a", { href: `#/design/${name}` }, picture, h("div", {}, words)),
  );
}

/** @param {State} state */
function gameGroups({ catalogue: { games }, screen: { coversShown = 0 } }) {
  /** @param {Game} game */
  const of = ({ name, title, tagline, playersText }) => [name, title, tagline, playersText];
  const others = games.filter((game) => !isForAClass(game));
  const own = others.filter(({ starters }) => Object.keys(starters).length);
  const groups = {
    "For a class, from your list": games.filter(isForAClass).map(of),
    "Of your own design": [
      ...own.map(of),
      [CARDS, "Your own cards", "From any spreadsheet", "Ready-made designs, or your own"],
    ],
    "Published games": others.filter((game) => !own.includes(game)).map(of),
  };
  const all = Object.values(groups).flat();
  /** @param {string[]} entry */
  function tile(entry) {
    const [[name, title, ...lines], index] = [entry, all.indexOf(entry)];
    // One at a time, and no more once a game is chosen: each is slow, and would delay its board.
    const next = () => changeScreen({ coversShown: index + 1 });
    const cover = index <= coversShown && {
      src: `/covers/${name}.png`,
      onload: next,
      onerror: next,
    };
    const words = [h("h3", {}, title), lines.map((line) => h("p", {}, line))];
    const picture = h("img", { alt: "", width: 640, height: 400, ...cover });
    return h("li", { key: name }, h("a", { href: `#/make/${name}` }, picture, h("div", {}, words)));
  }
  return Object.entries(groups).map(([title, entries]) => [
    h("h2", { class: "new" }, title),
    h(
      "ul",
      { class: `games ${entries.length < 3 ? "wide" : ""}` },
      entries.map(tile),
      title.includes("own design") && own.map(emptyBoardTile),
    ),
  ]);
}

/** @param {State} state */
export function pickerView(state) {
  const { doing } = state.library;
  const busy = doing && h("div", { class: "status busy", role: "status" }, `${doing}…`);
  const picker = h(
    "div",
    { class: "picker" },
    h(
      "div",
      { class: "top row" },
      heading("What would you like to make?"),
      h("span", { class: "soft" }, "Or drop a project, a board or a spreadsheet here"),
      chooser("folder-open", "Open", openFiles),
      folderChooser("Choose a folder", openFiles),
    ),
    takeoverView(state),
    recentView(state),
    gameGroups(state),
    h(
      "p",
      { class: "soft" },
      "The published games are unofficial, fan-made editions. Nothing you make leaves this computer.",
    ),
    statusLines(state, busy),
  );
  return h("div", dropZone("first-step", openFiles), picker);
}
