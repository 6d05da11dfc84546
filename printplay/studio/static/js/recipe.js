// The form that says how a board is made.

import { button, folded, h, section } from "./dom.js";
import { fieldsOf, labelled, optionField, select } from "./fields.js";
import { chooser } from "./uploads.js";
import { capitalised } from "./words.js";

const OPTIONS_SHOWN = 4;

export function themeField(game, project, changed) {
  const own = (project.names ?? []).filter(
    (name) => name.endsWith(".toml") && !(project.layouts ?? []).includes(name),
  );
  const themes = [...Object.entries(game.themes), ...own.map((name) => [name, name])];
  return themes.length > 1 && fieldsOf(project, changed).choice("theme", "Theme", themes);
}

function starterField(game, chosen) {
  const starters = Object.entries(game.starters);
  if (!starters.length) return null;
  const menu = select([["", "Choose a game"], ...starters], "");
  menu.addEventListener("change", () => menu.value && chosen(menu.value));
  return labelled("Start from", menu);
}

// `on` has what to do for: remake, search, words, theme, gallery, shuffle, files, starter and sample.
export function recipeForm(game, project, on) {
  const { recipe } = project;
  const sample = recipe.source && button("restore", "Back to the sample game", on.sample);
  if (game.whyFixed)
    return [
      starterField(game, on.starter),
      themeField(game, project, on.theme),
      h("p", { class: "soft" }, capitalised(game.whyFixed)),
      sample,
    ];
  const isShown = (option, index) => index < OPTIONS_SHOWN || option.type === "switch";
  const [shown, hidden] = [true, false].map((wanted) =>
    game.options.filter((...each) => isShown(...each) === wanted),
  );
  const controls = (options) =>
    options.map((option) => optionField(fieldsOf(recipe.options, on.remake), option));
  const seed = fieldsOf(recipe, on.remake).number("seed", "Board number", {
    min: 0,
    max: 1e15,
    required: true,
    help: "The same number gives the same board.",
  });
  return [
    h(
      "div",
      { class: "row" },
      button("shuffle-variant", "Another", on.shuffle),
      button("view-grid", "Gallery", on.gallery),
    ),
    starterField(game, on.starter),
    themeField(game, project, on.theme),
    game.takesWords && wordsForm(recipe, on),
    section("Options", controls(shown)),
    folded(
      "More options",
      hidden.some(({ name }) => name in recipe.options),
      controls(hidden),
      seed,
    ),
    game.isPlayable && lengthForm(game, project, on),
    sample,
  ];
}

function wordsForm(recipe, on) {
  const fields = fieldsOf(recipe, on.words);
  const words = {
    placeholder: "because\nisland\n7 × 8 = 56",
    help: "Type or paste them, one to a line.",
  };
  const questions = {
    placeholder: "Capital of Peru? | Lima",
    help: "One to a line, with any answer after a |",
  };
  return section(
    "Your words",
    fields.text("title", "Title", { maxlength: 40, placeholder: "Spelling Race" }),
    fields.lines("words", "Words for the spaces", words),
    folded(
      "Questions and pictures",
      recipe.questions,
      fields.lines("questions", "Question cards", questions),
      chooser("image-plus", "Add pictures", on.files, { accept: "image/*" }),
      h("small", {}, "Then write a picture’s file name, such as cat.png, on a line of its own."),
    ),
  );
}

function lengthForm(game, project, on) {
  const fields = fieldsOf((project.wanted ??= {}), () => {});
  const search = button("magnify", "Find such a board", on.search);
  return folded(
    "Ask for a length",
    project.recipe.minutes || project.recipe.fair,
    fields.number("minutes", "Minutes", { min: 1, max: 600, step: "any", placeholder: "any" }),
    fields.number("players", "For how many", {
      min: game.players[0],
      max: game.players[1],
      placeholder: project.players,
    }),
    fields.flag("fair", "Even chances for every seat"),
    search,
  );
}
