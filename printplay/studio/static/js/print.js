// The last step: paper, ink and copies; the real sheets; and the files.

import { Latest } from "./api.js";
import { deckRequest } from "./deck.js";
import {
  banner,
  button,
  download,
  downloadText,
  fill,
  folded,
  h,
  icon,
  notes,
  section,
} from "./dom.js";
import { fieldsOf } from "./fields.js";
import { themeField } from "./recipe.js";
import { Sheets } from "./sheets.js";
import { Status } from "./status.js";
import { described, playersWithin, projectOf, state } from "./store.js";
import { capitalised, counted } from "./words.js";

const INKS = [
  ["", "Full colour"],
  ["saver", "Save ink"],
  ["bw", "Black and white"],
];
const BACKS = [
  ["none", "None"],
  ["fold", "To fold and glue"],
  ["duplex-long", "Two-sided, long edge"],
  ["duplex-short", "Two-sided, short edge"],
];
const BOARD_SIZES = [
  ["", "As designed"],
  ...["a3", "a2", "a1", "tabloid"].map((size) => [size, capitalised(size)]),
];
const COPIES = [
  ["", "One"],
  ["class", "For a class"],
  ["copies", "Several"],
];
const OTHER_FILES = { "board.pdf": "The board on one page", "box.pdf": "The box" };

function kitRequest(game, form) {
  const { board, files, theme, boardSize } = projectOf(game);
  const { mode, students = 28, groupSize, copies = 2, worksheet } = state.sets;
  const vary = state.sets.vary && !described(game).whyFixed;
  const size = playersWithin(described(game), groupSize ?? 4);
  const many = { class: { students, groupSize: size, vary }, copies: { copies, vary } }[mode];
  const sets = { ...many, worksheet: game.hasWorksheet && worksheet };
  return { ...board, files, theme, boardSize, sets, printing: state.printing, form };
}

export function printPage(catalogue, game) {
  const sheets = new Sheets();
  const status = new Status(sheets.element);
  const [jobs, packing] = [0, 1].map(() => new Latest(game ? "kit" : "deck", status));
  const [outcome, setsForm] = [h("div"), h("div")];
  const request = (form) =>
    game ? kitRequest(game, form) : { ...deckRequest(), printing: state.printing, form };

  async function make() {
    packing.stop();
    fill(outcome); // nothing out of date may be downloaded meanwhile
    const made = await jobs.run(request("pdf"), "Making the pages");
    if (made?.faults) status.fail(made.faults[0].message);
    else if (made) {
      sheets.show(made);
      fill(outcome, downloads(made, packSvg), commandOf(made, game));
    }
  }

  async function packSvg() {
    const made = await packing.run(request("svg"), "Drawing the SVG files");
    if (made) download(`/made/${made.build}/${made.files[0]}`);
  }

  function showSets() {
    const fields = fieldsOf(state.sets, make);
    const { players, whyFixed } = described(game);
    const [fewest, most] = players;
    const isOwn = projectOf(game).board.isOwn;
    const { mode } = state.sets;
    fill(
      setsForm,
      mode === "class" && [
        fields.number("students", "Pupils", { min: fewest, max: 800, placeholder: 28 }),
        fields.number("groupSize", "In each group", {
          min: fewest,
          max: most,
          placeholder: playersWithin({ players }, 4),
        }),
      ],
      mode === "copies" && fields.number("copies", "Sets", { min: 1, max: 200, placeholder: 2 }),
      mode &&
        !whyFixed &&
        fields.flag("vary", "Another board for each", {
          help: isOwn
            ? "These are new boards, without your changes."
            : "They take about as long as each other.",
        }),
      game.hasWorksheet && fields.flag("worksheet", "Probability worksheet"),
    );
  }

  const copies =
    game && fieldsOf(state.sets, () => (showSets(), make())).choice("mode", "Copies", COPIES);
  const element = h(
    "div",
    { class: "bench" },
    h(
      "aside",
      { "aria-label": "How to print" },
      h("h1", { tabindex: -1 }, "Print"),
      game && themeField(game, projectOf(game), make),
      paperForm(catalogue, game, make),
      game && section("Sets", copies, setsForm),
      finishForm(catalogue, make),
    ),
    h("div", { class: "middle" }, sheets.element, status.element),
    h("aside", { "aria-label": "Your files" }, outcome),
  );
  if (game) showSets();
  make();
  return { element, leave: () => [jobs, packing].forEach((each) => each.stop()) };
}

function paperForm({ papers }, game, make) {
  const fields = fieldsOf(state.printing, make);
  const { paper } = state.printing;
  const backs = game ? [["", "None"], ...BACKS.slice(1)] : [["", "The template’s"], ...BACKS];
  return [
    fields.choice("paper", "Paper", Object.entries({ [paper]: paper, ...papers })),
    game && fieldsOf(projectOf(game), make).choice("boardSize", "Board size", BOARD_SIZES),
    fields.choice("ink", "Ink", INKS),
    fields.choice("backs", "Card backs", backs),
  ];
}

function finishForm({ cardSizes }, make) {
  const fields = fieldsOf(state.printing, make);
  const sizes = [
    ["", "As designed"],
    ...cardSizes.map((size) => [size, capitalised(size.replace("-", " "))]),
  ];
  return folded(
    "Cards and cutting",
    ["cardSize", "tuckBox", "bleed", "corners"].some((key) => state.printing[key]),
    fields.choice("cardSize", "Card size", sizes),
    fields.flag("tuckBox", "A box for the cards"),
    fields.text("corners", "Round corners", { placeholder: "0 mm" }),
    fields.text("bleed", "Bleed", { placeholder: "0 mm", help: "Colour beyond the cut." }),
    fields.text("margin", "Margin", { placeholder: "6.35 mm" }),
    fields.text("backOffset", "Back offset", {
      placeholder: "0,0",
      help: "Moves two-sided backs right and down, in mm.",
    }),
  );
}

function downloads(made, packSvg) {
  const { build, files, sheets, paper } = made;
  const link = (name, words, kind) =>
    h(
      "a",
      { class: kind, href: `/made/${build}/${name}`, download: name },
      icon("download"),
      words,
    );
  const main = files.find((name) => !(name in OTHER_FILES));
  return [
    banner("good", "printer", `${counted(sheets, "sheet")} of ${paper}`, "Print at 100% size."),
    h(
      "div",
      { class: "stack" },
      link(main, "Download the PDF", "primary"),
      files.filter((name) => name !== main).map((name) => link(name, OTHER_FILES[name], "button")),
      button("download", "SVG files, as a zip", packSvg),
    ),
    notes(made.warnings, "warning"),
    notes(made.notes),
  ];
}

function commandOf({ command, needs }, game) {
  const board = game && projectOf(game).board;
  const texts = {
    "layout.toml": board?.layout,
    "game.toml": board?.recipe.source?.layout,
    "words.txt": board?.recipe.words,
    "questions.txt": board?.recipe.questions,
  };
  const copy = button("content-copy", "Copy", async () => {
    await navigator.clipboard.writeText(command);
    copy.lastChild.textContent = "Copied";
  });
  const words = command
    .split(/( )/)
    .map((word) => (word.startsWith("--") ? h("span", {}, word) : word));
  const saves = needs.map((name) =>
    button("download", name, () => downloadText(texts[name], name)),
  );
  return section(
    "The same, as a command",
    h("code", {}, words),
    h("div", { class: "row wrap" }, copy, saves),
  );
}
