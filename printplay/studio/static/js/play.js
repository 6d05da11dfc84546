// Playing a game on its printed board. All that the page knows of the rules comes in the frame.

import { h } from "./dom.js";
import { heading, notes } from "./parts.js";
import { playBoard } from "./play-board.js";
import { cardQueries, enlargedCard } from "./play-cards.js";
import { keepTime } from "./play-clock.js";
import { SPEEDS, frameQuery, isForAPerson, playing, resume, take } from "./play-match.js";
import { questionView } from "./play-question.js";
import { log, seatPanels } from "./play-seats.js";
import { setup } from "./play-setup.js";
import { tableQueries, tableView } from "./play-table.js";
import { followFullScreen, onPlayKey, playTools, refocus } from "./play-tools.js";
import { celebration, turnPanel } from "./play-turn.js";
import { watchPanel, watchTools } from "./play-watch.js";
import { gameOf, isDeck } from "./project.js";
import { answerTo } from "./queries.js";
import { queryLine, statusLines } from "./status.js";
import { listen, now } from "./store.js";

/**
 * @param {Opened} state
 * @param {PlayScreen} play
 */
function setupView(state, play) {
  const { view } = state.snapshot;
  const { title, isPlayable } = gameOf(state);
  return h(
    "div",
    { class: "play setting-up" },
    h("div", { class: "middle" }, view && playBoard(state, view), statusLines(state)),
    h(
      "aside",
      { key: "setup", "aria-label": "Setting up" },
      heading(`Play ${title}`),
      isPlayable ? setup(state, play) : notes(["This game can only be played on paper."]),
    ),
  );
}

/**
 * @param {Playing} game
 * @param {readonly PlayGroup[]} groups
 */
function tabletop(game, groups) {
  const choose = (/** @type {number} */ action) => take(game.frame, [action]);
  // The first click of a double click may bring another piece under the second.
  const added = (/** @type {HTMLElement} */ element) =>
    element.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  const table = tableView(game.state, groups, isForAPerson(game) ? choose : null);
  return h("div", { class: "play-table", added }, table);
}

/** @param {Opened} state */
function view(state) {
  const { play } = state.screen;
  if (!play) return null;
  const [query, game, board] = [frameQuery(state, play), playing(state), state.snapshot.view];
  if (!query || play.draft) return setupView(state, play);
  const answer = answerTo(state, query);
  return h(
    "div",
    {
      class: `play ${play.isProjected ? "projected" : ""}`,
      style: { "--beat": `${SPEEDS[play.speed][1]}ms` },
      onclick: refocus,
      "data-step": game?.isReady ? game.frame.step : null,
    },
    h(
      "div",
      { class: "middle" },
      play.problem === undefined ? playTools(play) : watchTools(state, play),
      game?.frame.table ? tabletop(game, game.frame.table) : board && playBoard(state, board, game),
      game && [questionView(game), celebration(game)],
      statusLines(state, !game && queryLine(query, answer, "Setting out the game")),
    ),
    h(
      "aside",
      { key: "game", "aria-label": "The game" },
      h("h1", { class: "play-spoken" }, `Playing ${gameOf(state).title}`),
      game && [(game.frame.watch ? watchPanel : turnPanel)(game), seatPanels(game), log(game)],
    ),
    game && enlargedCard(game),
  );
}

/** @param {Opened} state */
function wants(state) {
  const query = state.screen.play && frameQuery(state, state.screen.play);
  const game = playing(state);
  const faces = game ? [...cardQueries(game), ...tableQueries(state, game.frame.table)] : [];
  return query ? [query, ...faces] : [];
}

listen((state) => {
  const opened = state.snapshot && /** @type {Opened} */ (state);
  if (opened && state.route.step === "play" && !isDeck(opened)) resume(opened);
  else if (document.fullscreenElement) document.exitFullscreen();
  keepTime(now());
});
addEventListener("keydown", onPlayKey, { capture: true });
addEventListener("fullscreenchange", followFullScreen);

/** @type {Page} */
export const playPage = { view, wants };
