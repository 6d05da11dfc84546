// A question, in type that the back of a classroom can read.

import { h } from "./dom.js";
import { button, once } from "./parts.js";
import { token } from "./play-board.js";
import { cardButton } from "./play-cards.js";
import { changePlay, isForAPerson, nameOf, take } from "./play-match.js";

/** @param {Playing} game */
export const isAsking = (game) =>
  Boolean(game.frame.question) && !game.isWalking && isForAPerson(game);

/**
 * @param {Playing} game
 * @param {boolean} isRight
 */
export function markAnswer({ frame }, isRight) {
  const choice = frame.choices.find((each) => each.isRight === isRight);
  if (choice) take(frame, [choice.action]);
}

/** @param {Playing} game */
export function questionView(game) {
  const { frame, play } = game;
  if (!frame.question || !isAsking(game)) return null;
  const { text, answer, choices, note, card } = frame.question;
  const letters = [text, ...choices].join("").length;
  /** @type {(name: string, words: string, isRight: boolean) => VNode} */
  const verdict = (name, words, isRight) =>
    button(name, words, () => {}, {
      class: `primary ${isRight ? "" : "wrong"}`,
      "aria-keyshortcuts": words[0],
      onclick: once(() => markAnswer(game, isRight)),
    });
  return h(
    "div",
    {
      key: `question ${frame.step}`,
      class: "play-question",
      role: "group",
      "aria-label": "Question",
      style: { "--scale": Math.min(1, Math.sqrt(70 / letters)) },
    },
    h("h2", { class: "row" }, token(frame, frame.actor), `For ${nameOf(game, frame.actor)}`),
    h(
      "div",
      { class: "play-posed" },
      card?.picture && cardButton(game.state, card),
      h(
        "div",
        { class: "play-asked", "aria-live": "polite" },
        h("p", {}, text),
        choices.length > 0 &&
          h(
            "ol",
            {},
            choices.map((each) =>
              h("li", { class: play.showsAnswer && each === answer ? "right" : "" }, each),
            ),
          ),
        note && h("p", { class: "play-note" }, note),
        play.showsAnswer && answer && h("p", { class: "play-answer" }, answer),
      ),
    ),
    h(
      "div",
      { class: "row wrap" },
      answer &&
        button(
          play.showsAnswer ? "eye-off" : "eye",
          play.showsAnswer ? "Hide the answer" : "Show the answer",
          () => changePlay({ showsAnswer: !play.showsAnswer }),
          { key: "answer", "aria-keyshortcuts": "A" },
        ),
      verdict("check-bold", "Right", true),
      verdict("close-thick", "Wrong", false),
    ),
    h("small", {}, "Keys: A for the answer, R for right, W for wrong"),
  );
}
