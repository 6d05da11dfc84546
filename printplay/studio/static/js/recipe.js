// The form that says how a board is made.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { choiceField, numberField, setting, switchField, textField } from "./fields.js";
import { openGallery } from "./gallery.js";
import { wordsForm } from "./list-form.js";
import { button, folded, section } from "./parts.js";
import { forItsGame, gameOf, newSeed } from "./project.js";
import { themeField } from "./theme-menu.js";
import { capitalised } from "./words.js";

const OPTIONS_SHOWN = 4;

/** @param {Game} game */
function starterField({ starters, isDesignable }) {
  const empty = isDesignable ? [["empty", "An empty board"]] : [];
  const choices = [["", "Choose a game"], ...empty, ...Object.entries(starters)];
  /** @type {Binding} */
  const binding = {
    id: "starter",
    value: "",
    action: (name) => (name ? { type: "start-from", name } : { type: "load" }),
    doing: "Opening",
  };
  return choices.length > 1 && choiceField(binding, "Start from", choices);
}

/**
 * A game's option, from its declaration.
 * @param {Opened} state
 * @param {GameOption} option
 */
function optionField(state, { name, label, type, help, hint, values = [], ...option }) {
  const binding = setting(state, "board", "options", name);
  const usual = option.default || "any";
  const { view, project } = state.snapshot;
  const has = project.board.edited && !option.default && view?.options[name];
  if (type === "switch")
    return switchField(binding, label, { help, on: "yes", off: "no", usual: usual === "yes" });
  if (type === "number")
    return numberField(binding, label, { help, placeholder: has ? `${has} now` : usual });
  if (type === "text")
    return textField(binding, label, { help: `${help}: ${hint}`, placeholder: usual });
  const others = values.filter(([value]) => value !== usual);
  const usualName = values.find(([value]) => value === usual)?.[1] ?? "Any";
  return choiceField(binding, label, [["", usualName], ...others], { help });
}

/** @param {Opened} state */
export function recipeForm(state) {
  const [game, { board }] = [gameOf(state), state.snapshot.project];
  const afresh = () => act({ type: "start-afresh" }, { doing: "Making the board" });
  const way = Object.keys(game.starters).length ? "Back to the sample game" : "Start afresh";
  const sample = board.source && button("restore", way, afresh);
  if (game.whyFixed) {
    const why = h("p", { class: "soft" }, capitalised(game.whyFixed));
    return [
      starterField(game),
      themeField(state),
      game.takesCategories && wordsForm(state),
      why,
      sample,
    ];
  }
  const shown = game.options.filter(({ type }, n) => n < OPTIONS_SHOWN || type === "switch");
  const hidden = game.options.filter((option) => !shown.includes(option));
  /** @param {MouseEvent} event A double click asks for one board, so that one Undo goes back. */
  const another = ({ detail }) =>
    void (
      detail === 2 ||
      act({ type: "another", seed: newSeed() }, { control: "another", doing: "Making the board" })
    );
  return [
    h(
      "div",
      { class: "row" },
      button("shuffle-variant", "Another", () => {}, { onclick: another }),
      button("view-grid", "Gallery", openGallery),
    ),
    starterField(game),
    game.isFromAList && wordsForm(state), // there is no game without them
    themeField(state),
    game.takesWords && !game.isFromAList && wordsForm(state),
    game.isPlayable && lengthForm(state, game),
    game.takesCategories && wordsForm(state),
    section(
      "Options",
      board.edited && h("small", {}, forItsGame(state, forTheNextBoard(state, game))),
      shown.map((option) => optionField(state, option)),
    ),
    folded(
      "More options",
      hidden.some(({ name }) => board.options?.[name]),
      hidden.map((option) => optionField(state, option)),
      numberField(setting(state, "board", "seed"), forItsGame(state, "Board number"), {
        placeholder: 0,
        help: forItsGame(state, "Its seed. The same number gives the same board."),
      }),
    ),
    sample,
  ];
}

/**
 * @param {Opened} state
 * @param {Game} game
 */
function forTheNextBoard({ snapshot }, { options }) {
  const kept = options.filter(({ name }) => snapshot.view?.adjustable.includes(name));
  const labels = new Intl.ListFormat("en-GB").format(kept.map(({ label }) => label));
  const but = labels && ` ${labels} ${kept.length > 1 ? "change" : "changes"} this one.`;
  return `This board was edited or opened, so these are for the next board.${but}`;
}

/**
 * @param {Opened} state
 * @param {Game} game
 */
function lengthForm(state, game) {
  const [players, minutes, fair] = ["players", "minutes", "fair"].map((key) => ({
    ...setting(state, "board", key),
    doing: "Searching",
  }));
  const { edited } = state.snapshot.project.board;
  return folded(
    "Ask for a length",
    [players, minutes, fair].some(({ value, refusal }) => value || refusal),
    edited &&
      h(
        "small",
        {},
        forItsGame(state, "This board was edited or opened, so these are for the next board."),
      ),
    numberField(players, "For how many", { placeholder: game.usualPlayers }),
    numberField(minutes, "Minutes", {
      placeholder: "any",
      help: forItsGame(state, "Every new board is then found to take this long."),
    }),
    switchField(fair, "Even chances for every seat", {
      help: "Later players may get a small head start, for just this many players.",
    }),
  );
}
