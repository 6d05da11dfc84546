// Whose turn it is, the buttons that play, and the win.

import { h } from "./dom.js";
import { button, icon, once } from "./parts.js";
import { narrowed, token } from "./play-board.js";
import { dice, drawnCard } from "./play-luck.js";
import { changePlay, isForAPerson, isYou, mover, nameOf, start, take } from "./play-match.js";
import { showHand } from "./play-seats.js";
import { forItsGame } from "./project.js";
import { capitalised } from "./words.js";

/**
 * What the big button does, if there is one thing to do.
 * @param {Playing} game
 * @returns {[words: string, pressed: () => void] | undefined}
 */
export function mainAction(game) {
  const { frame, play } = game;
  // One press of Space too many must not sweep the win away.
  if (frame.winner !== null)
    return play.isWinSeen ? ["Play again", () => start(play.players)] : undefined;
  if (!isForAPerson(game))
    return play.isPaused ? ["Go on", () => changePlay({ isPaused: false })] : undefined;
  if (frame.question) return undefined;
  const choice = mainChoice(frame);
  if (choice) return [capitalised(choice.name), () => take(frame, [choice.action])];
  return frame.hasHiddenChoices ? ["Show my cards", () => showHand(game, frame.actor)] : undefined;
}

/** @param {PlayFrame} frame */
const mainChoice = ({ choices, hasHiddenChoices }) =>
  choices.find(({ isLuck }) => isLuck || (choices.length === 1 && !hasHiddenChoices));

/**
 * The choices that have a button of their own.
 * @param {Playing} game
 */
export function listed(game) {
  if (!isForAPerson(game) || game.isWalking || game.frame.question) return [];
  return narrowed(game).filter((choice) => choice !== mainChoice(game.frame) && !choice.isOnTable);
}

/** @param {Playing} game */
function choiceButtons(game) {
  const { frame, play, isReady } = game;
  const buttons = listed(game).map(({ name, action }, index) =>
    h(
      "button",
      {
        type: "button",
        key: `${frame.step} ${action}`,
        "data-action": action,
        "aria-disabled": !isReady,
        "aria-keyshortcuts": index < 9 ? index + 1 : null,
        onclick: once(() => take(frame, [action])),
      },
      h("kbd", { "aria-hidden": true }, index < 9 && index + 1),
      capitalised(name),
    ),
  );
  const isNarrowed = play.from !== undefined || play.to !== undefined;
  return h(
    "div",
    { class: "play-choices", role: "group", "aria-label": "Moves" },
    buttons,
    isNarrowed &&
      button(null, "Show all moves", () => changePlay({ from: undefined, to: undefined }), {
        class: "quiet",
      }),
  );
}

/** @param {Playing} game */
const winnerWords = (game) =>
  isYou(game.play, game.frame.winner) && game.frame.seats.length > 1
    ? "You win!"
    : `${nameOf(game, game.frame.winner ?? 0)} wins!`;

/**
 * @param {Playing} game
 * @returns {[seat: number, words: string]}
 */
function whoseTurn(game) {
  const { frame, play, isWalking } = game;
  if (frame.winner !== null && !isWalking) return [frame.winner, winnerWords(game)];
  if (frame.isForAll) return [-1, "Everyone plays"];
  const seat = mover(game);
  if (frame.isOutOfTurn && !isWalking)
    return [seat, `Over to ${isYou(play, seat) ? "you" : nameOf(game, seat)}`];
  return [seat, isYou(play, seat) ? "Your turn" : `${nameOf(game, seat)} to play`];
}

/** @param {Playing} game */
function waitingWords(game) {
  if (game.isWalking) return "Moving…";
  if (game.frame.winner !== null) return "The game is over";
  if (!isForAPerson(game)) return "The bot is playing…";
  return game.frame.question ? "Answer the question" : "Choose a move";
}

/** @param {Playing} game */
export function turnPanel(game) {
  const [seat, words] = whoseTurn(game);
  const main = game.isWalking ? undefined : mainAction(game);
  return h(
    "div",
    { class: "play-turn" },
    h("h2", { class: "row", "aria-live": "polite" }, token(game.frame, seat), words),
    h(
      "div",
      { class: "play-acting row" },
      dice(game),
      // Always there, so that it keeps the focus from one turn to the next.
      h(
        "button",
        {
          type: "button",
          id: "play-main",
          class: `primary ${main ? "" : "waiting"}`,
          "aria-disabled": !main || !game.isReady,
          "aria-keyshortcuts": "Space",
          onclick: once(() => game.isReady && main?.[1]()),
          added: (/** @type {HTMLElement} */ element) => element.focus({ preventScroll: true }),
        },
        main?.[0] ?? waitingWords(game),
      ),
    ),
    choiceButtons(game),
    drawnCard(game),
  );
}

/** @param {Playing} game */
export function celebration(game) {
  const { frame, play, isWalking } = game;
  if (frame.winner === null || isWalking || play.isWinSeen || frame.watch) return null;
  const confetti = Array.from({ length: 36 }, (_, n) => {
    const colour = n % 3 ? frame.seats[n % frame.seats.length].colour : "var(--gold)";
    const style = { left: `${(n * 37) % 100}%`, background: colour, "--n": (n * 7) % 12 };
    return h("i", { style });
  });
  return h(
    "div",
    { class: "play-win" },
    confetti,
    h(
      "div",
      {},
      h("div", { class: "row" }, icon("trophy"), token(frame, frame.winner), icon("trophy")),
      h("p", {}, winnerWords(game)),
      h(
        "div",
        { class: "row" },
        button("replay", "Play again", () => {}, {
          class: "primary",
          onclick: once(() => start(play.players)),
        }),
        button(null, forItsGame(game.state, "See the board"), () =>
          changePlay({ isWinSeen: true }),
        ),
      ),
    ),
  );
}
