// More ways to get a kit or a deck: some parts, pictures, cut files, print shops and on a screen.

import { h } from "./dom.js";
import { downloadButton, faultOf, filesQuery } from "./downloads.js";
import { choiceField, setting, switchField, textField } from "./fields.js";
import { icon, notes, section } from "./parts.js";
import { isDeck, themeOf } from "./project.js";
import { answerTo } from "./queries.js";
import { changeScreen } from "./store.js";

const RESOLUTIONS = [
  ["96", "For a screen"],
  ["150", "150 dpi"],
  ["", "300 dpi"],
  ["600", "600 dpi"],
];
const SHOPS = [
  ["", "The Game Crafter"],
  ["makeplayingcards", "MakePlayingCards"],
];
const OTHER_FILES = [
  ["board.pdf", "The board on one page"],
  ["box.pdf", "The box"],
];

/** @param {Opened} state */
export const isPartial = ({ snapshot }) =>
  Object.values(snapshot.project.exports?.parts ?? {}).includes(false);

/**
 * @param {Opened} state
 * @returns {Query}
 */
export function partsQuery({ snapshot: { project } }) {
  const uses = [project.board.layout, themeOf(project), project.print, project.sets];
  return { name: "parts", kind: "parts", uses };
}

/**
 * A flag is never broken across lines.
 * @param {string} command
 */
export const commandWords = (command) =>
  command.split(/( )/).map((word) => (word.startsWith("--") ? h("span", {}, word) : word));

/**
 * @param {Opened} state
 * @param {import("./sheets.js").Made | undefined} made
 */
export function moreWays(state, made) {
  const of = (/** @type {string} */ key) => setting(state, "exports", key);
  /** @type {(form: string, words: string) => Child} */
  const getter = (form, words) => [
    downloadButton(state, words, form, `${form}.zip`),
    report(state, form, made),
  ];
  return section(
    "More ways to get it",
    OTHER_FILES.filter(([name]) => made?.files.includes(name)).map(([name, words]) =>
      downloadButton(state, words, "pdf", name),
    ),
    getter("svg", "SVG files, as a zip"),
    h(
      "div",
      { class: "ways" },
      !isDeck(state) && partsWay(state),
      way(
        "image-outline",
        "Pictures of the pages",
        { open: Boolean(of("dpi").refusal) },
        choiceField(of("dpi"), "Resolution", RESOLUTIONS),
        getter("png", "PNG files, as a zip"),
      ),
      way(
        "content-cut",
        "For a cutting machine",
        {},
        h(
          "small",
          {},
          "The PDF, with an SVG of the cuts and folds of each sheet of pieces. A bleed of 2 mm and a gap of 4 mm hide a printer’s drift.",
        ),
        getter("cuts", "Cut files, as a zip"),
      ),
      way(
        "storefront-outline",
        "For a print shop",
        { open: Boolean(of("shop").refusal) },
        choiceField(of("shop"), "Shop", SHOPS, {
          help: "A picture of each front and back, with the shop’s bleed. Compare one with the shop’s own template before you order.",
        }),
        getter("shop", "Files for the shop, as a zip"),
      ),
      way(
        "monitor",
        "For Tabletop Simulator",
        { open: Boolean(of("tts-url").refusal) },
        textField(of("tts-url"), "Web folder", {
          placeholder: "https://…",
          help: "To play with others, say where you will put its pictures. Leave it empty to play on this computer.",
        }),
        getter("tts", "Saved object, as a zip"),
      ),
    ),
  );
}

/**
 * @param {string} name Its icon's.
 * @param {string} title
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
const way = (name, title, attributes, ...children) =>
  h("details", { key: title, ...attributes }, h("summary", {}, icon(name), title), children);

/** @param {Opened} state */
function partsWay(state) {
  const answer = answerTo(state, partsQuery(state));
  /** @type {Choices | undefined} */
  const parts = answer.result?.parts;
  const ontoggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    changeScreen({ isChoosingParts: target.open });
  return way(
    "checkbox-multiple-marked-outline",
    "Only some parts",
    { open: isPartial(state), ontoggle },
    parts?.map(([key, name]) =>
      switchField(setting(state, "exports", "parts", key), name, { off: false, usual: true }),
    ) ??
      h(
        "small",
        {},
        answer.isDone ? "The parts are listed once the kit can be made." : "Listing the parts…",
      ),
  );
}

/**
 * What came of a download, apart from what the PDF's own notes have said.
 * @param {Opened} state
 * @param {string} form
 * @param {import("./sheets.js").Made | undefined} pdf
 */
function report(state, form, pdf) {
  const answer = answerTo(state, filesQuery(state, form));
  if (faultOf(answer)) return notes([faultOf(answer)], "bad");
  /** @type {import("./sheets.js").Made | undefined} */
  const made = answer.isDone ? answer.result : undefined;
  const said = [...(pdf?.notes ?? []), ...(pdf?.warnings ?? [])];
  const fresh = (/** @type {string[]} */ all) => all.filter((each) => !said.includes(each));
  return (
    made?.command &&
    h(
      "div",
      { key: form, class: "stack" },
      notes(fresh(made.warnings), "warning"),
      notes(fresh(made.notes)),
      h("samp", { title: "The same, as a command" }, commandWords(made.command)),
    )
  );
}
