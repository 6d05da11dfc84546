// The Print step's settings: paper and ink, sets, cutting, and the user's printer.

import { act, settled } from "./actions.js";
import { ServerError, call } from "./api.js";
import { h } from "./dom.js";
import { TEST_SHEET, downloadButton } from "./downloads.js";
import { choiceField, numberField, setting, switchField, textField } from "./fields.js";
import { button, folded, section } from "./parts.js";
import { forItsGame, gameOf, hasBoard, isDeck, playersWithin, themeOf } from "./project.js";
import { answerTo, forget } from "./queries.js";
import { change, now } from "./store.js";
import { capitalised } from "./words.js";

const INKS = [
  ["", "Full colour"],
  ["saver", "Save ink"],
  ["bw", "Black and white"],
];
const BACKS = [
  ["fold", "To fold and glue"],
  ["duplex-long", "Two-sided, long edge"],
  ["duplex-short", "Two-sided, short edge"],
];
const MARKS = [
  ["", "As suits the bleed"],
  ["both", "Lines and crop marks"],
  ["crop", "Crop marks"],
  ["lines", "Lines"],
  ["none", "None"],
];
const COPIES = [
  ["", "One"],
  ["class", "For a class"],
  ["copies", "Several"],
];
const OF_THE_PRINTER = ["paper", "margin", "back-offset"];

/** @type {Query} */
export const usualQuery = { name: "usual", kind: "usual", uses: [] };

/**
 * @param {Opened} state
 * @returns {Query}
 */
export function sizesQuery({ snapshot: { project } }) {
  return { name: "sizes", kind: "sizes", uses: [project.board.layout, themeOf(project)] };
}

/** @param {Binding} binding */
const isSet = ({ value, refusal }) => Boolean(value || refusal);

/** @param {Opened} state */
export function paperForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "print", key);
  const plain = isDeck(state)
    ? [
        ["", "The template’s"],
        ["none", "None"],
      ]
    : [["", hasBoard(state) ? "None" : "As suits the game"]];
  return [
    choiceField(of("paper"), "Paper", Object.entries(state.catalogue.papers)),
    hasBoard(state) && boardSizeField(state),
    choiceField(of("ink"), "Ink", INKS),
    choiceField(of("backs"), "Card backs", [...plain, ...BACKS]),
  ];
}

/**
 * A size that suited an earlier board stays chosen, and is marked if it does not suit this one.
 * @param {Opened} state
 */
function boardSizeField(state) {
  const [binding, answer] = [
    setting(state, "print", "board-size"),
    answerTo(state, sizesQuery(state)),
  ];
  /** @type {Choices | undefined} */
  const sizes = answer.isDone ? answer.result?.sizes : undefined;
  const chosen = String(binding.value ?? "");
  const isMissing = chosen && !sizes?.some(([size]) => size === chosen);
  const isUnfit = sizes && /^[a-z]/.test(chosen);
  return choiceField(binding, "Board size", [
    ["", "As designed"],
    ...(isMissing ? [[chosen, capitalised(chosen) + (isUnfit ? " (does not fit)" : "")]] : []),
    ...(sizes ?? []),
  ]);
}

/** @param {Opened} state */
export function setsForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "sets", key);
  const [game, { sets, board }] = [gameOf(state), state.snapshot.project];
  const [fewest, most] = game.players;
  /** @type {(key: string, mode: string, label: string, more: Attributes) => Child} */
  const count = (key, mode, label, more) =>
    (sets.mode === mode || of(key).refusal) && numberField(of(key), label, more);
  const alike = game.isFromAList
    ? "The same words and title, dealt afresh."
    : "New boards like this one. Any words and title are kept; the spaces are laid out afresh.";
  const help = board.edited ? alike : "They take about as long as each other.";
  const players = Array.from({ length: most - fewest + 1 }, (_, n) => [
    `${fewest + n}`,
    `${fewest + n}`,
  ]);
  const isSearched = sets.mode && sets.vary && (board.minutes || board.fair);
  return section(
    "Sets",
    choiceField(of("mode"), "Copies", COPIES),
    count("students", "class", "Pupils", { placeholder: 28 }),
    count("group-size", "class", "In each group", {
      placeholder: game.plansClasses ? "all" : playersWithin(game, 4),
      help: game.plansClasses
        ? "Left empty, the class plays in as few groups as it can."
        : `This game is for ${game.playersText}.`,
    }),
    count("copies", "copies", "Sets", { placeholder: 2 }),
    sets.mode !== "class" &&
      game.isPlayable &&
      most > fewest &&
      !isSearched &&
      choiceField(setting(state, "players"), "Players", [["", "Any number"], ...players], {
        help: "For the playing time on page 1.",
      }),
    sets.mode &&
      (!game.whyFixed || sets.vary) &&
      switchField(of("vary"), forItsGame(state, "Another board for each"), { help }),
    (game.hasWorksheet || of("worksheet").value) &&
      switchField(of("worksheet"), "Probability worksheet"),
  );
}

/** @param {Opened} state */
export function cuttingForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "print", key);
  const sizes = state.catalogue.cardSizes.map((size) => [
    size,
    capitalised(size.replace("-", " ")),
  ]);
  return folded(
    "Cards and cutting",
    ["card-size", "tuck-box", "thickness", "corners", "bleed", "gap", "marks"].map(of).some(isSet),
    choiceField(of("card-size"), "Card size", [["", "As designed"], ...sizes]),
    switchField(of("tuck-box"), "A box for the cards"),
    (of("tuck-box").value || of("thickness").refusal) &&
      textField(of("thickness"), "Thickness", { placeholder: "0.3 mm", help: "Of one card." }),
    textField(of("corners"), "Round corners", { placeholder: "0 mm" }),
    textField(of("bleed"), "Bleed", { placeholder: "0 mm", help: "Colour beyond the cut." }),
    textField(of("gap"), "Gap", { placeholder: "0 mm", help: "Between pieces." }),
    choiceField(of("marks"), "Cutting marks", MARKS),
  );
}

/** @param {Opened} state */
export function printerForm(state) {
  const of = (/** @type {string} */ key) => setting(state, "print", key);
  const edge = of("backs").value === "duplex-short" ? "short" : "long";
  return folded(
    "Your printer",
    ["margin", "back-offset"].map(of).some(isSet),
    textField(of("margin"), "Margin", { placeholder: "6.35 mm" }),
    textField(of("back-offset"), "Back offset", {
      placeholder: "0,0",
      help: "Moves two-sided backs right and down, in mm.",
    }),
    downloadButton(state, "Printer test sheet", TEST_SHEET, "calibration.pdf"),
    h(
      "small",
      {},
      `Print it on both sides, flipped on the ${edge} edge. Type the two numbers that you read into “Back offset”, in place of its last step.`,
    ),
    usualSettings(state),
  );
}

/** @param {Opened} state */
function usualSettings(state) {
  /** @type {Record<string, string>} */
  const usual = answerTo(state, usualQuery).result ?? {};
  const { print } = state.snapshot.project;
  const differing = OF_THE_PRINTER.filter(
    (key) => (usual[key] ?? (key === "paper" ? print.paper : "")) !== (print[key] ?? ""),
  );
  const saved = [
    usual.paper && (state.catalogue.papers[usual.paper] ?? usual.paper),
    usual.margin && `margin ${usual.margin}`,
    usual["back-offset"] && `back offset ${usual["back-offset"]}`,
  ].filter(Boolean);
  function use() {
    for (const key of differing) act(setting(state, "print", key).action(usual[key] ?? ""));
  }
  const words = saved.length
    ? `Your usual settings: ${saved.join("; ")}.`
    : "New projects will start with this paper, margin and back offset.";
  return [
    button("content-save-outline", "Save as my usual settings", saveUsual),
    h("small", { key: "usual", "aria-live": "polite" }, words),
    saved.length > 0 && differing.length > 0 && button("restore", "Use my usual settings", use),
  ];
}

async function saveUsual() {
  const { route } = now();
  if (!(await settled()) || now().route !== route) return;
  const { project, refused } = /** @type {Opened} */ (now()).snapshot;
  const refusal = refused.find(({ path }) => OF_THE_PRINTER.includes(path[1]));
  if (refusal) return change({ error: `Nothing was saved. ${capitalised(refusal.message)}` });
  try {
    await call("PUT", "/api/printer", project.print);
    forget(usualQuery.name);
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    change({ error: error.message });
  }
}
