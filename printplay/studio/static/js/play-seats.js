// What each player has, and what has happened.

import { h } from "./dom.js";
import { button } from "./parts.js";
import { token } from "./play-board.js";
import { cardButton } from "./play-cards.js";
import { changePlay, isYou, nameOf, people, showsHand } from "./play-match.js";
import { capitalised, counted } from "./words.js";

const MOST_LINES = 150; // of the log, since it is drawn again at every hop

/**
 * @param {Playing} game
 * @param {number} seat
 */
export const showHand = ({ frame }, seat) => changePlay({ shown: { seat, actor: frame.actor } });

/**
 * @param {Playing} game
 * @param {number} seat
 */
function hand(game, seat) {
  const { state, frame, play } = game;
  const [cards, isShown] = [frame.seats[seat].hand, showsHand(game, seat)];
  if (!cards.length) return null;
  const mayAsk = !play.players[seat]?.bot && people(play).length > 1;
  const backs = { role: "img", "aria-label": `${counted(cards.length, "card")}, face down` };
  return [
    isShown && cards.every(Boolean) && !frame.table // which has the hand on it
      ? h(
          "div",
          { class: "play-hand", role: "group", "aria-label": "Hand" },
          cards.map((card) => card && cardButton(state, card)),
        )
      : h(
          "div",
          { class: "play-backs", ...backs },
          cards.map(() => h("i")),
        ),
    mayAsk &&
      (isShown
        ? button("eye-off", "Hide my cards", () => changePlay({ shown: undefined }), { key: "eye" })
        : button("eye", "Show my cards", () => showHand(game, seat), { key: "eye" })),
  ];
}

/** @param {Playing} game */
export function seatPanels(game) {
  const { state, frame, play } = game;
  const panels = frame.seats.map(({ colour, counts, faceUp }, seat) => {
    const kind = play.players[seat]?.bot ? "bot" : isYou(play, seat) && "you";
    return h(
      "li",
      {
        "aria-current": seat === (frame.winner ?? (frame.isForAll ? -1 : frame.actor)),
        style: { "--seat": colour },
      },
      h(
        "div",
        { class: "row" },
        token(frame, seat),
        h("strong", {}, nameOf(game, seat)),
        kind && h("small", {}, kind),
        h(
          "span",
          { class: "play-counts" },
          counts.map(([name, count]) => h("span", {}, `${capitalised(name)} `, h("b", {}, count))),
        ),
      ),
      faceUp.length > 0 &&
        h(
          "div",
          { class: "play-hand", key: "up", role: "group", "aria-label": "Face up" },
          faceUp.map((card) => cardButton(state, card)),
        ),
      hand(game, seat),
    );
  });
  /** @param {HTMLElement} list It follows the turn, but is otherwise the user's to scroll. */
  function updated(list) {
    const moment = `${frame.actor} ${play.shown?.seat}`;
    if (list.dataset.moment === moment) return;
    list.dataset.moment = moment;
    const panel = /** @type {HTMLElement} */ (list.children[play.shown?.seat ?? frame.actor]);
    // Somebody who plays alone wants their own cards in sight, more than the bots'.
    if (panel && !play.players[frame.actor]?.bot) list.scrollTop = panel.offsetTop;
  }
  return h("ol", { class: "play-seats", "aria-label": "Players", tabindex: 0, updated }, panels);
}

/**
 * The latest turn is on top.
 * @param {Playing} game
 */
export function log(game) {
  const { frame, isWalking } = game;
  const lines = frame.log.filter(({ step }) => !isWalking || step < frame.step).slice(-MOST_LINES);
  /** @type {Map<number, (typeof lines)[number][]>} */
  const turns = new Map();
  for (const line of lines) turns.set(line.turn, [...(turns.get(line.turn) ?? []), line]);
  const latest = lines.filter(({ turn }) => turn === lines.at(-1)?.turn);
  /** @param {(typeof lines)[number]} line */
  const words = ({ seat, text }) => [h("b", {}, nameOf(game, seat)), ` ${text}`];
  const entries = [...turns].reverse().map(([turn, all]) =>
    h(
      "li",
      { key: turn, style: { "--seat": frame.seats[all[0].seat]?.colour ?? "var(--line)" } },
      h("small", {}, turn ? `Turn ${turn}` : "Setting up"),
      all.map((line) => h("p", {}, words(line))),
    ),
  );
  return h(
    "section",
    { class: "play-log" },
    h("h2", {}, "What has happened"),
    h("ol", { tabindex: 0, "aria-label": "What has happened, latest first" }, entries),
    h(
      "div",
      { class: "play-spoken", "aria-live": "polite" },
      latest.map((line, n) => h("p", { key: `${line.turn} ${n}` }, words(line))),
    ),
  );
}
