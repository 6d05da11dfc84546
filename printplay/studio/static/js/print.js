// The last step: paper, ink and copies; the real sheets; and the files.

import { h } from "./dom.js";
import { downloadFile, filesQuery } from "./downloads.js";
import { choiceField, numberField, setting, switchField, textField } from "./fields.js";
import { banner, button, folded, heading, notes, section } from "./parts.js";
import { gameOf, isDeck, obstacle, playersWithin } from "./project.js";
import { answerTo } from "./queries.js";
import { themeField } from "./theme-menu.js";
import { sheets } from "./sheets.js";
import { queryLine, statusLines } from "./status.js";
import { changeScreen } from "./store.js";
import { addFiles, dropZone } from "./uploads.js";
import { capitalised, counted, message } from "./words.js";

/** @typedef {import("./sheets.js").Made} Made */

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
const OTHER_FILES = [
  ["board.pdf", "The board on one page"],
  ["box.pdf", "The box"],
];

/** @param {Opened} state */
function wants(state) {
  const forms = new Set(["pdf", state.screen.wantedForm ?? "pdf"]);
  return obstacle(state) ? [] : [...forms].map((form) => filesQuery(state, form));
}

/** @param {Opened} state */
function view(state) {
  const answer = answerTo(state, filesQuery(state));
  const fault = obstacle(state) || (answer.isDone && answer.result?.faults?.[0].message);
  const isStale = !answer.isDone || state.pending.length > 0;
  /** @type {Made | undefined} */
  const made = !fault && answer.result?.pages ? answer.result : undefined;
  const query = wants(state).at(-1);
  return h(
    "div",
    dropZone("bench", addFiles),
    h(
      "aside",
      { "aria-label": "How to print" },
      heading("Print"),
      !isDeck(state) && themeField(state),
      paperForm(state),
      !isDeck(state) && setsForm(state),
      finishForm(state),
    ),
    h(
      "div",
      { class: "middle" },
      made && sheets(state.screen, made, isStale),
      statusLines(state, query && queryLine(query, answerTo(state, query), "Making the pages")),
    ),
    h(
      "aside",
      { "aria-label": "Your files" },
      downloads(state, made),
      fault && banner("bad", "alert", "It cannot be printed yet", message(fault)),
      made && h("div", { class: `outcome ${isStale ? "stale" : ""}` }, outcome(state, made)),
    ),
  );
}

/** @param {Opened} state */
function paperForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "print", key);
  const backs = isDeck(state)
    ? [["", "The template’s"], ...BACKS]
    : [["", "None"], ...BACKS.slice(1)];
  return [
    choiceField(of("paper"), "Paper", Object.entries(state.catalogue.papers)),
    !isDeck(state) && choiceField(of("board-size"), "Board size", BOARD_SIZES),
    choiceField(of("ink"), "Ink", INKS),
    choiceField(of("backs"), "Card backs", backs),
  ];
}

/** @param {Opened} state */
function setsForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "sets", key);
  const [game, { sets, board }] = [gameOf(state), state.snapshot.project];
  const help = board.edited
    ? "These are new boards, without your changes."
    : "They take about as long as each other.";
  return section(
    "Sets",
    choiceField(of("mode"), "Copies", COPIES),
    sets.mode === "class" && [
      numberField(of("students"), "Pupils", { placeholder: 28 }),
      numberField(of("group-size"), "In each group", { placeholder: playersWithin(game, 4) }),
    ],
    sets.mode === "copies" && numberField(of("copies"), "Sets", { placeholder: 2 }),
    sets.mode &&
      (!game.whyFixed || sets.vary) &&
      switchField(of("vary"), "Another board for each", { help }),
    game.hasWorksheet && switchField(of("worksheet"), "Probability worksheet"),
  );
}

/** @param {Opened} state */
function finishForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "print", key);
  const sizes = state.catalogue.cardSizes.map((size) => [
    size,
    capitalised(size.replace("-", " ")),
  ]);
  const keys = ["card-size", "tuck-box", "corners", "bleed", "margin", "back-offset"];
  return folded(
    "Cards and cutting",
    keys.some((key) => of(key).value || of(key).refusal),
    choiceField(of("card-size"), "Card size", [["", "As designed"], ...sizes]),
    switchField(of("tuck-box"), "A box for the cards"),
    textField(of("corners"), "Round corners", { placeholder: "0 mm" }),
    textField(of("bleed"), "Bleed", { placeholder: "0 mm", help: "Colour beyond the cut." }),
    textField(of("margin"), "Margin", { placeholder: "6.35 mm" }),
    textField(of("back-offset"), "Back offset", {
      placeholder: "0,0",
      help: "Moves two-sided backs right and down, in mm.",
    }),
  );
}

/**
 * These stay in place while the pages are made, so that no click on them is lost.
 * @param {Opened} state
 * @param {Made | undefined} made
 */
function downloads(state, made) {
  const main = isDeck(state) ? "cards.pdf" : "kit.pdf";
  return h(
    "div",
    { class: "stack" },
    button("download", "Download the PDF", () => downloadFile("pdf", main), { class: "primary" }),
    button("download", "SVG files, as a zip", () => downloadFile("svg", "svg.zip")),
    OTHER_FILES.filter(([name]) => made?.files.includes(name)).map(([name, words]) =>
      button("download", words, () => downloadFile("pdf", name)),
    ),
  );
}

/**
 * @param {Opened} state
 * @param {Made} made
 */
function outcome({ snapshot, screen }, { command, paper, ...made }) {
  async function copy() {
    await navigator.clipboard.writeText(command);
    changeScreen({ copied: command });
  }
  const words = command
    .split(/( )/)
    .map((word) => (word.startsWith("--") ? h("span", {}, word) : word));
  return [
    banner(
      "good",
      "printer",
      `${counted(made.sheets, "sheet")} of ${paper}`,
      "Print at 100% size.",
    ),
    notes(made.warnings, "warning"),
    notes([...new Set([...(snapshot.project.board.notes ?? []), ...made.notes])]),
    section(
      "The same, as a command",
      h("code", {}, words),
      h("small", {}, `Run it in the project’s folder: ${snapshot.folder}`),
      button("content-copy", screen.copied === command ? "Copied" : "Copy", copy, { key: "copy" }),
    ),
  ];
}

/** @type {Page} */
export const printPage = { view, wants };
