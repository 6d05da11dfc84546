// What happens by itself: a pawn's next hop, a bot's move, and a step that leaves no choice.

import { h } from "./dom.js";
import { SPEEDS, changePlay, isForAPerson, playing, take } from "./play-match.js";

// In beats, which are as long as a pawn's hop.
const [THINKING, READING] = [3, 11];

const timer = { key: "", id: 0 };

/**
 * The action that is not worth a click. A roll is, and so is an answer.
 * @param {Playing} game
 */
function forced({ frame: { choices, hasHiddenChoices, question } }) {
  const isForced = choices.length === 1 && !choices[0].isLuck && !hasHiddenChoices && !question;
  return isForced ? choices[0] : undefined;
}

/**
 * @param {Playing} game
 * @returns {[beats: number, event: () => void] | undefined}
 */
function nextEvent(game) {
  const { play, frame, isWalking, isReady } = game;
  const { walk } = play;
  if (isWalking && walk) return [1, () => changePlay({ walk: { ...walk, beats: walk.beats + 1 } })];
  if (!isReady || frame.winner !== null || play.draft || play.enlarged) return undefined;
  const beats = frame.card?.step === frame.step || frame.question ? READING : THINKING;
  const choice = isForAPerson(game) ? forced(game) : undefined;
  if (choice) return [beats, () => take(frame, [choice.action], false)];
  const { botAction, botActions } = frame;
  if (botAction === null || play.isPaused) return undefined;
  return [beats, () => take(frame, botActions ?? [botAction], false)];
}

/** @type {WeakMap<PlayFrame, number>} */
const frameNumbers = new WeakMap();

/**
 * Sets the one timer for what is due next, or leaves it running if that has not changed.
 * @param {State} state
 */
export function keepTime(state) {
  const game = playing(state);
  const next = game && nextEvent(game);
  if (game && !frameNumbers.has(game.frame)) frameNumbers.set(game.frame, performance.now());
  const key = next ? [frameNumbers.get(game.frame), game.play.walk?.beats, game.play.speed] : [];
  if (String(key) === timer.key) return;
  clearTimeout(timer.id);
  timer.key = String(key);
  if (next) timer.id = setTimeout(next[1], next[0] * SPEEDS[game.play.speed][1]);
}

/** @param {PlayScreen} play */
export const speedMenu = ({ speed }) =>
  h(
    "label",
    { class: "row" },
    "Speed",
    h(
      "select",
      {
        value: speed,
        onchange: (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
          changePlay({ speed: target.value, walk: undefined }),
      },
      Object.entries(SPEEDS).map(([value, [words]]) => h("option", { value }, words)),
    ),
  );
