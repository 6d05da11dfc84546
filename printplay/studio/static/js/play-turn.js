// Whose turn it is, the die, the card just drawn, and the buttons that play.

import { h } from "./dom.js";
import { button, icon } from "./parts.js";
import { narrowed, token } from "./play-board.js";
import { cardButton } from "./play-cards.js";
import { changePlay, isForAPerson, nameOf, once, people, start, take } from "./play-match.js";
import { showHand } from "./play-seats.js";
import { capitalised } from "./words.js";

/** Which of nine places have a pip, for each face of a die. */
const PIPS = /** @type {Record<string, string>} */ ({
  1: "4",
  2: "26",
  3: "246",
  4: "0268",
  5: "02468",
  6: "023568",
});

/** @param {Playing} game */
function dice(game) {
  const { roll, seats } = game.frame;
  if (!roll) return null;
  const faces = roll.faces.map((face) => {
    const pips = !roll.isSpin && PIPS[face];
    const kind = `${roll.isSpin ? "spun" : ""} ${face.length > 2 ? "worded" : ""}`;
    const pip = (/** @type {string} */ at) =>
      h("i", { style: { "grid-area": `${Math.floor(+at / 3) + 1} / ${(+at % 3) + 1}` } });
    return h("span", { class: `play-die ${kind}` }, pips ? [...pips].map(pip) : h("b", {}, face));
  });
  const words = `${nameOf(game, roll.seat)} ${roll.isSpin ? "spun" : "rolled"}`;
  return h(
    "div",
    {
      key: `roll ${roll.step}`,
      class: "play-dice",
      role: "img",
      "aria-label": `${words} ${roll.faces.join(" and ")}`,
      style: { "--seat": seats[roll.seat]?.colour ?? "var(--navy)" },
    },
    h("div", { class: "row" }, faces),
    h("small", {}, words),
  );
}

/**
 * It stays until a whole round has passed.
 * @param {Playing} game
 */
function drawnCard(game) {
  const { state, frame, isWalking } = game;
  const { card, log, seats, step } = frame;
  if (!card || (isWalking && card.step === step)) return null;
  const drawnIn = log.findLast((line) => line.step <= card.step)?.turn ?? 0;
  if ((log.at(-1)?.turn ?? 0) - drawnIn >= Math.max(2, seats.length)) return null;
  return h(
    "div",
    { key: `card ${card.step}`, class: "play-drawn" },
    cardButton(state, card),
    h("small", {}, `${nameOf(game, card.seat)}’s card`),
  );
}

/**
 * What the big button does, if there is one thing to do.
 * @param {Playing} game
 * @returns {[words: string, pressed: () => void] | undefined}
 */
export function mainAction(game) {
  const { frame, play } = game;
  if (frame.winner !== null) return ["Play again", () => start(play.players)];
  if (!isForAPerson(game))
    return play.isPaused ? ["Go on", () => changePlay({ isPaused: false })] : undefined;
  if (frame.hasHiddenChoices) return ["Show my cards", () => showHand(game, frame.actor)];
  const choice = frame.choices.find(({ isLuck }) => isLuck || frame.choices.length === 1);
  return choice && [capitalised(choice.name), () => take(frame, [choice.action])];
}

/**
 * The choices that have a button of their own.
 * @param {Playing} game
 */
export function listed(game) {
  const { choices, hasHiddenChoices, question } = game.frame;
  if (!isForAPerson(game) || game.isWalking) return [];
  if (choices.length === 1 && !hasHiddenChoices) return [];
  return narrowed(game).filter(({ isLuck, isRight }) => !isLuck && !(question && isRight != null));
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
export const winnerWords = (game) =>
  String(people(game.play)) === String(game.frame.winner) && game.frame.seats.length > 1
    ? "You win!"
    : `${nameOf(game, game.frame.winner ?? 0)} wins!`;

/**
 * @param {Playing} game
 * @returns {[seat: number, words: string]}
 */
function whoseTurn(game) {
  const { frame, play, isWalking } = game;
  if (frame.winner !== null && !isWalking) return [frame.winner, winnerWords(game)];
  const seat = isWalking ? frame.moves[0].seat : frame.actor;
  const isYou = String(people(play)) === String(seat);
  return [seat, isYou ? "Your turn" : `${nameOf(game, seat)}’s turn`];
}

/** @param {Playing} game */
function waitingWords(game) {
  if (game.isWalking) return "Moving…";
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
    choiceButtons(game),
    h("div", { class: "play-luck" }, dice(game), drawnCard(game)),
  );
}

/** @param {Playing} game */
export function celebration(game) {
  const { frame, play, isWalking } = game;
  if (frame.winner === null || isWalking || play.isWinSeen) return null;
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
        button(null, "See the board", () => changePlay({ isWinSeen: true })),
      ),
    ),
  );
}
