// The forms that choose a deck's list, template and fonts, and say how the list is read.

import { act } from "./actions.js";
import { formQuery, samplesQuery } from "./deck-queries.js";
import { h } from "./dom.js";
import { choiceField, choose, setting, shownValue, switchField, textField } from "./fields.js";
import { button, folded, icon, svgPicture } from "./parts.js";
import { answerTo } from "./queries.js";
import { addFiles, chooser } from "./uploads.js";
import { capitalised } from "./words.js";

/** @typedef {import("./deck-queries.js").DeckForm} DeckForm */

const FIRST_ROWS = [
  ["", "Work it out"],
  ["yes", "Names the columns"],
  ["no", "Is a card"],
];
const FACES = [
  ["display", "Title font"],
  ["regular", "Text font"],
  ["bold", "Bold font"],
  ["italic", "Italic font"],
];

/** @param {string} name */
export const templateName = (name) =>
  name.includes(".") ? name : capitalised(name.replaceAll("-", " "));

/** @param {readonly string[]} names */
const asChoices = (names) => names.map((name) => [name, name]);

/** @param {string} name With none, the deck starts again. */
export const chooseList = (name) => act({ type: "choose-list", name });

/**
 * @param {Opened} state
 * @param {string} template
 */
export function sampleCard(state, template) {
  const drawing = answerTo(state, samplesQuery).result?.[template];
  return drawing ? svgPicture(drawing) : icon("image-outline");
}

/**
 * @param {Opened} state
 * @param {DeckForm | undefined} form
 */
export function listForm(state, form) {
  /** @type {Binding} */
  const list = {
    ...setting(state, "cards", "list"),
    action: (name) => ({ type: "choose-list", name }),
  };
  const usual = form?.usualSheet ? `Auto: ${form.usualSheet}` : "Choose one";
  return [
    choiceField(list, "List", asChoices(form?.lists ?? [])),
    !!form?.sheets.length &&
      choiceField(setting(state, "cards", "sheet"), "Sheet", [
        ["", usual],
        ...asChoices(form.sheets),
      ]),
    h(
      "div",
      { class: "row" },
      chooser("file-plus", "Add files", addFiles),
      button("close", "Start again", () => chooseList("")),
    ),
  ];
}

/**
 * @param {Opened} state
 * @param {DeckForm | undefined} form
 */
export function templateForm(state, form) {
  const [binding, { templates }] = [setting(state, "cards", "template"), state.catalogue];
  const [shipped, chosen] = [Object.keys(templates), String(shownValue(binding))];
  const suited = binding.value ? "" : (form?.template ?? "");
  const choices = [
    ["", suited ? `Auto: ${templateName(suited)}` : "Auto"],
    ...shipped.map((name) => [name, templateName(name)]),
    ...asChoices(form?.templates ?? []),
  ];
  const help = templates[chosen || suited] ?? (chosen && "Your own template.");
  // For the mouse. The menu above them does the same by keyboard.
  const pictures = shipped.map((name) =>
    h(
      "li",
      {
        key: name,
        title: `${templateName(name)}. ${templates[name]}`,
        class: name === (chosen || suited) ? "chosen" : "",
        onclick: () => choose(binding, name),
      },
      sampleCard(state, name),
    ),
  );
  return [
    choiceField(binding, "Template", choices, { help }),
    h("ul", { class: "templates", "aria-hidden": true }, pictures),
    textField(setting(state, "cards", "name"), "Deck’s name", { placeholder: "the file’s" }),
  ];
}

/**
 * @param {Opened} state
 * @param {DeckForm} form
 */
export function fontsAndPictures(state, { fonts, takesPictures }) {
  const of = (/** @type {string[]} */ ...keys) => setting(state, "cards", ...keys);
  const faces = FACES.filter(([face]) => fonts.length || of("fonts", face).value);
  return folded(
    "Fonts and pictures",
    faces.length || of("pictures").value || of("allow-missing").value,
    faces.map(([face, label]) =>
      choiceField(of("fonts", face), label, [["", "The template’s"], ...asChoices(fonts)]),
    ),
    chooser("format-font", "Add a font", addFiles, { accept: ".ttf,.otf" }),
    h("small", {}, "A font that you add also supplies any letters that the others lack."),
    switchField(of("pictures"), "Find a picture for each word", {
      help:
        takesPictures === false
          ? "This template has no place for one. Basic and Flash have."
          : "One of your pictures with that name, or else an emoji.",
    }),
    switchField(of("allow-missing"), "Do without what is missing", {
      help: "Pictures that are not found, and letters that no font has.",
    }),
  );
}

/**
 * @param {Opened} state
 * @param {DeckForm} form
 */
export function readingForm(state, { sheets, encodings, columns }) {
  const [header, encoding] = ["header", "encoding"].map((key) => setting(state, "cards", key));
  const isUnread = !columns.length && answerTo(state, formQuery(state)).isDone;
  return folded(
    "How it is read",
    header.value || encoding.value || isUnread,
    choiceField(header, "First row", FIRST_ROWS),
    !sheets.length &&
      choiceField(encoding, "Encoding", [["", "Work it out"], ...encodings], {
        help: "Try another if accents or letters look wrong.",
      }),
  );
}
