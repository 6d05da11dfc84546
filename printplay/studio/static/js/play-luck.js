// The last roll or spin, and the card that was last drawn.

import { h } from "./dom.js";
import { cardButton } from "./play-cards.js";
import { nameOf } from "./play-match.js";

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
export function dice(game) {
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
export function drawnCard(game) {
  const { state, frame, isWalking } = game;
  const { card, log, seats, step } = frame;
  if (!card || (isWalking && card.step === step)) return null;
  const drawnIn = log.findLast((line) => line.step <= card.step)?.turn ?? 0;
  if ((log.at(-1)?.turn ?? 0) - drawnIn >= Math.max(2, seats.length)) return null;
  return h(
    "div",
    { key: `card ${card.step}`, class: "play-drawn" },
    cardButton(state, card),
    h("small", {}, nameOf(game, card.seat)),
  );
}
