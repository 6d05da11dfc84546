// Cards as they are printed, and a closer look at one.

import { h } from "./dom.js";
import { button, once, svgPicture } from "./parts.js";
import { fingerprint } from "./play-keeping.js";
import { changePlay } from "./play-match.js";
import { themeOf } from "./project.js";
import { answerTo } from "./queries.js";

/**
 * @param {Opened} state
 * @param {string} picture
 * @returns {Query}
 */
export const faceQuery = ({ snapshot }, picture) => ({
  name: `play-card ${picture}`,
  kind: "play-card",
  uses: [fingerprint(snapshot), themeOf(snapshot.project)],
  body: { picture },
});

/**
 * For the faces that are on the screen.
 * @param {Playing} game
 */
export function cardQueries({ state, frame, play }) {
  const held = frame.seats.flatMap(({ hand, faceUp }) => [...hand, ...faceUp]);
  const cards = [frame.card, frame.question?.card, play.enlarged, ...held];
  const pictures = new Set(cards.flatMap((card) => card?.picture ?? []));
  return [...pictures].map((picture) => faceQuery(state, picture));
}

/**
 * Its words stand in for its picture until that comes, or if it has none.
 * @param {Opened} state
 * @param {PlayCard} card
 */
function face(state, { name, text, picture }) {
  const answer = picture ? answerTo(state, faceQuery(state, picture)) : undefined;
  if (answer?.isDone && answer.result?.svg) return svgPicture(answer.result.svg);
  return h("span", { class: "play-words" }, h("b", {}, name), text && h("span", {}, text));
}

/** @param {PlayCard} card */
const wordsOf = ({ name, text }) => (text && text !== name ? `${name}: ${text}` : name);

/**
 * @param {Opened} state
 * @param {PlayCard} card
 */
export const cardButton = (state, card) =>
  h(
    "button",
    {
      type: "button",
      class: "play-card",
      "aria-label": `Enlarge the card ${wordsOf(card)}`,
      title: card.name,
      onclick: () => changePlay({ enlarged: card }),
    },
    face(state, card),
  );

/** @param {Playing} game */
export function enlargedCard({ state, play: { enlarged } }) {
  const onclick = once(() => document.querySelector("dialog")?.close());
  return (
    enlarged &&
    h(
      "dialog",
      {
        class: "play-enlarged",
        "aria-label": wordsOf(enlarged),
        added: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
        onclose: () => changePlay({ enlarged: undefined }),
        onclick,
      },
      h("div", { class: "play-card" }, face(state, enlarged)),
      button("close", "Close", () => {}),
    )
  );
}
