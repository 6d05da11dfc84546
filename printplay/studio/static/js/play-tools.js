// The buttons around a game, and its keys.

import { h } from "./dom.js";
import { button } from "./parts.js";
import { speedMenu } from "./play-clock.js";
import { changePlay, playing, take, undo } from "./play-match.js";
import { isAsking, markAnswer } from "./play-question.js";
import { listed, mainAction } from "./play-turn.js";
import { playOrPause, stepBack, stepOn } from "./play-watch.js";
import { now } from "./store.js";

/** @param {boolean} isProjected */
function project(isProjected) {
  changePlay({ isProjected });
  // Where the browser will not fill the screen, the projector's view still fills the window.
  if (isProjected) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** Either may end without the other: by the browser's own key, or by leaving the step. */
export function followFullScreen() {
  if (!document.fullscreenElement && now().screen.play?.isProjected) project(false);
}

/** @param {PlayScreen} play */
export function playTools(play) {
  const { match, players, isPaused, isProjected } = play;
  return h(
    "div",
    { class: "row tools" },
    button("undo", "Undo", undo, { "aria-disabled": !match?.undoPoints.length }),
    players.some(({ bot }) => bot) &&
      button("pause", "Pause", () => changePlay({ isPaused: !isPaused }), {
        "aria-pressed": Boolean(isPaused),
      }),
    speedMenu(play),
    button("account-multiple", "Players", () => changePlay({ draft: players }), {
      title: "Change who plays, or start a new game",
    }),
    button(
      isProjected ? "fullscreen-exit" : "fullscreen",
      isProjected ? "Leave full screen" : "Full screen",
      () => project(!isProjected),
      { key: "screen" },
    ),
  );
}

/**
 * @param {Playing} game
 * @param {boolean} isOnAControl Space and Enter are then its own.
 * @returns {Record<string, (() => void) | false | undefined>}
 */
function keysOf(game, isOnAControl) {
  const { frame, play } = game;
  if (frame.watch)
    return { arrowleft: stepBack, arrowright: stepOn, " ": !isOnAControl && playOrPause };
  const answer = () => changePlay({ showsAnswer: !play.showsAnswer });
  const main = !isOnAControl && (isAsking(game) ? answer : mainAction(game)?.[1]);
  const moves = listed(game).map(({ action }, n) => [n + 1, () => take(frame, [action])]);
  return {
    ...Object.fromEntries(moves),
    " ": main,
    enter: main,
    a: isAsking(game) && answer,
    r: isAsking(game) && (() => markAnswer(game, true)),
    w: isAsking(game) && (() => markAnswer(game, false)),
  };
}

/**
 * After a click on any button, Space is to roll, and not to press that button again.
 * @param {MouseEvent} event
 */
export function refocus({ detail, target }) {
  if (detail && /** @type {Element} */ (target).closest("button:not(.play-card)"))
    document.getElementById("play-main")?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
export function onPlayKey(event) {
  const { play } = now().screen;
  if (!play) return;
  const [key, target] = [event.key.toLowerCase(), /** @type {Element} */ (event.target)];
  const isFree = !play.draft && !play.enlarged && !target.matches("input, textarea");
  if (event.ctrlKey || event.metaKey) {
    if (!["z", "y"].includes(key)) return;
    event.stopPropagation(); // or it would undo a change to the board
    if (isFree && key === "z" && !event.shiftKey) undo();
    return;
  }
  const game = playing();
  if (!game || !isFree || event.altKey) return;
  if (key === "escape") {
    if (play.from === undefined && play.to === undefined) project(false);
    return changePlay({ from: undefined, to: undefined });
  }
  const isOnAControl = target.matches("button:not(#play-main), a, select, summary");
  if (target.matches("select") && key.startsWith("arrow")) return;
  const pressed = keysOf(game, isOnAControl)[key];
  const isHeld = event.repeat && [" ", "enter"].includes(key);
  if (pressed || isHeld) event.preventDefault();
  if (pressed && (game.isReady || game.frame.watch) && !event.repeat) pressed();
}
