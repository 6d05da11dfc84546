// The first step: the recent projects, and a picture for each game.

import { ServerError, call } from "./api.js";
import { h } from "./dom.js";
import { openFiles } from "./library.js";
import { heading } from "./parts.js";
import { CARDS, newSeed } from "./project.js";
import { recentView, takeoverView } from "./recent.js";
import { linkTo } from "./routes.js";
import { statusLines } from "./status.js";
import { change, changeScreen } from "./store.js";
import { chooser, dropZone, folderChooser } from "./uploads.js";

/** @param {string} game */
export async function startProject(game) {
  const asked = location.hash;
  try {
    const { id } = await call("POST", "/api/projects", {
      game,
      seed: newSeed(),
      "may-reuse": true,
    });
    if (location.hash === asked) location.replace(linkTo(id, "make"));
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    change({ error: error.message });
  }
}

/** @param {State} state */
export function pickerView(state) {
  const { games } = state.catalogue;
  const { coversShown = 0 } = state.screen;
  /** @param {Game} game */
  const of = (game) => [
    game.name,
    game.title,
    game.takesWords ? "With your words or questions" : game.tagline,
    game.playersText,
  ];
  const tiles = [
    ...games.filter((game) => game.takesWords).map(of),
    [CARDS, "Your own cards", "From any spreadsheet", "Ready-made designs, or your own"],
    ...games.filter((game) => !game.takesWords).map(of),
  ].map(([name, title, ...lines], index) => {
    // One at a time, and no more once a game is chosen: each is slow, and would delay its board.
    const next = () => changeScreen({ coversShown: index + 1 });
    const cover = index <= coversShown && {
      src: `/covers/${name}.png`,
      onload: next,
      onerror: next,
    };
    const words = [h("h2", {}, title), lines.map((line) => h("p", {}, line))];
    const picture = h("img", { alt: "", width: 640, height: 400, ...cover });
    return h("li", { key: name }, h("a", { href: `#/make/${name}` }, picture, h("div", {}, words)));
  });
  const { doing } = state.library;
  const busy = doing && h("div", { class: "status busy", role: "status" }, `${doing}…`);
  const recent = recentView(state);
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
    recent,
    recent && h("h2", { class: "new" }, "Start a new one"),
    h("ul", { class: "games" }, tiles),
    h(
      "p",
      { class: "soft" },
      "The published games are unofficial, fan-made editions. Nothing you make leaves this computer.",
    ),
    statusLines(state, busy),
  );
  return h("div", dropZone("first-step", openFiles), picker);
}
