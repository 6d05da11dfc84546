// The user's title and lists, and the other games that they can become.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { linesField, setting, shownValue, textField } from "./fields.js";
import { button, folded, section } from "./parts.js";
import { gameOf, isForAClass } from "./project.js";
import { addFiles, chooser } from "./uploads.js";

const FOR_SPACES = {
  title: "Spelling Race",
  label: "Words for the spaces",
  list: { placeholder: "because\nisland\n7 × 8 = 56", help: "Type or paste them, one to a line." },
  questions: "Question cards",
};
const FOR_PIECES = {
  title: "Year 4 French",
  label: "Your list",
  list: {
    placeholder: "chat | cat\nchien | dog\n7 × 8 = 56",
    help: "One to a line, with its answer after a |",
    rows: 7,
  },
  questions: "More pairs, as questions",
};

/** @param {Opened} state */
export function wordsForm(state) {
  const [title, words, questions] = ["title", "words", "questions"].map((key) =>
    setting(state, "board", key),
  );
  const { isFromAList, isDesignable, title: ownTitle } = gameOf(state);
  const names = isFromAList ? FOR_PIECES : FOR_SPACES;
  const find = () => act({ type: "find-pictures" }, { doing: "Finding pictures" });
  return [
    section(
      "Your words",
      textField(title, "Title", { placeholder: isDesignable ? ownTitle : names.title }),
      linesField(words, names.label, names.list),
      folded(
        "Questions and pictures",
        questions.value || questions.refusal || words.refusal?.message.includes("Find pictures"),
        linesField(questions, names.questions, {
          placeholder: "Capital of Peru? | Lima",
          help: "One to a line, with any answer after a |",
        }),
        button("image-search", "Find pictures", find),
        h("small", {}, "Gives each word your picture of that name, or else an emoji."),
        chooser("image-plus", "Add pictures", addFiles, { accept: "image/*" }),
        h("small", {}, "Then write a picture’s file name, such as cat.png, on a line of its own."),
      ),
    ),
    otherGames(state, Boolean(shownValue(words) || shownValue(questions))),
  ];
}

/**
 * @param {Opened} state
 * @param {boolean} hasList
 */
function otherGames(state, hasList) {
  const { name: current } = gameOf(state);
  const buttons = state.catalogue.games
    .filter((game) => isForAClass(game) && game.name !== current)
    .map(({ name, title }) =>
      button(null, title, () => act({ type: "as-game", game: name }, { doing: "Making it" })),
    );
  return hasList && section("The same list as", h("div", { class: "other-games" }, buttons));
}
