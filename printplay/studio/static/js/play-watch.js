// Watching the short game that leads to a problem.

import { h } from "./dom.js";
import { banner, button, icon } from "./parts.js";
import { token } from "./play-board.js";
import { changePlay, mover, nameOf, playing, rewind, take } from "./play-match.js";
import { speedMenu } from "./play-clock.js";
import { dice, drawnCard } from "./play-luck.js";
import { gameOf } from "./project.js";
import { linkTo } from "./routes.js";
import { now } from "./store.js";
import { message } from "./words.js";

export function stepBack() {
  changePlay({ isPaused: true });
  rewind(Math.max(0, (now().screen.play?.match?.history.length ?? 0) - 1));
}

export function stepOn() {
  changePlay({ isPaused: true, walk: undefined });
  const frame = playing()?.frame;
  if (frame?.botAction != null) take(frame, [frame.botAction], false);
}

export function playOrPause() {
  const game = playing();
  const isOver = Boolean(game?.frame.watch?.ending);
  if (isOver) rewind(0);
  changePlay({ isPaused: !isOver && !game?.play.isPaused });
}

/**
 * @param {Opened} state
 * @param {PlayScreen} play
 */
export function watchTools(state, play) {
  const href = linkTo(state.route.project, gameOf(state).isDesignable ? "design" : "make");
  return h(
    "div",
    { class: "row tools" },
    h("a", { class: "button", href }, icon("arrow-left"), "Back to the board"),
    speedMenu(play),
  );
}

/** @param {Playing} game */
export function watchPanel(game) {
  const { frame, play, isWalking } = game;
  const { steps = 0, ending } = frame.watch ?? {};
  const seat = mover(game);
  const [name, words] = ending
    ? ["replay", "Watch again"]
    : play.isPaused
      ? ["play", "Play"]
      : ["pause", "Pause"];
  const added = (/** @type {HTMLElement} */ element) => element.focus();
  return h(
    "div",
    { class: "play-turn" },
    h("h2", { class: "row" }, token(frame, seat), `Watching ${nameOf(game, seat)}`),
    h(
      "div",
      { class: "play-acting row" },
      dice(game),
      button(name, words, playOrPause, { key: "main", id: "play-main", class: "primary", added }),
    ),
    h(
      "div",
      { class: "row" },
      button("skip-previous", "Step back", stepBack, { "aria-disabled": !frame.step }),
      h("span", { class: "soft" }, `${frame.step} of ${steps}`),
      button("skip-next", "Step on", stepOn, { "aria-disabled": Boolean(ending) }),
    ),
    h(
      "div",
      { "aria-live": "polite" },
      ending && !isWalking && banner("bad", "alert", "The problem", message(ending.message)),
    ),
    drawnCard(game),
  );
}
