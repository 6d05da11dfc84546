// The first step: the recent projects, and a picture for each game.

import { ServerError, call } from "./api.js";
import { h } from "./dom.js";
import { openFiles } from "./library.js";
import { heading } from "./parts.js";
import { CARDS, newSeed } from "./project.js";
import { recentView, takeoverView } from "./recent.js";
import { linkTo } from "./routes.js";
import { statusLines } from "./status.js";
import { change } from "./store.js";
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

/** @param {Tile} tile */
function emptyBoardTile({ name }) {
  const words = [h("h3", {}, "Design your own game"), h("p", {}, "From an empty board")];
  const picture = h("img", { alt: "", width: 640, height: 400, src: "/static/empty-board.svg" });
  return h(
    "li",
    { key: "empty" },
    h("a", { href: `#/design/${name}` }, picture, h("div", {}, words)),
  );
}

const GROUPS = {
  class: "For a class, from your list",
  own: "Of your own design",
  published: "Published games",
};

/** Once each picture on the page has come, or failed to. */
export const picturesShown = () =>
  Promise.allSettled(
    [...document.images].filter(({ src }) => src.includes("/static/")).map((img) => img.decode()),
  );

/** @param {Tile} tile */
function tileView({ name, title, lines, picture }) {
  const words = [h("h3", {}, title), lines.map((line) => h("p", {}, line))];
  const cover = h("img", { alt: "", width: 640, height: 400, src: picture });
  return h("li", { key: name }, h("a", { href: `#/make/${name}` }, cover, h("div", {}, words)));
}

/** @param {State} state */
const gameGroups = ({ catalogue }) =>
  Object.entries(GROUPS).map(([key, title]) => {
    const tiles = catalogue.tiles.filter(({ group }) => group === key);
    return [
      h("h2", { class: "new" }, title),
      h(
        "ul",
        { class: `games ${tiles.length < 3 ? "wide" : ""}` },
        tiles.map(tileView),
        key === "own" && tiles.filter(({ name }) => name !== CARDS).map(emptyBoardTile),
      ),
    ];
  });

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
