// The controls of each tool: for the chosen space, for a new path, and the palette.

import { USUAL_BETWEEN, endPath } from "./design-board-gestures.js";
import {
  about,
  actionOf,
  brushOf,
  changeDrawing,
  choose,
  chosenOf,
  drawing,
  focusSpace,
  give,
  isRenumbering,
  titled,
} from "./design-board-state.js";
import { savedSince } from "./design-form.js";
import { h } from "./dom.js";
import { PICTURE } from "./editor.js";
import { choiceField, controlId, textField } from "./fields.js";
import { button, icon, soft } from "./parts.js";
import { changeScreen } from "./store.js";
import { addFiles, chooser } from "./uploads.js";

/** @type {Record<string, [string, string]>} The label and the placeholder of each. */
const TEXTS = {
  name: ["Name", "Only its number"],
  word: ["Word", "To read or solve"],
  answer: ["Answer", "For the answer key"],
  picture: ["Picture", "An emoji"],
};

/**
 * @param {string} name Its icon's.
 * @param {string} words
 * @param {() => unknown} pressed
 * @param {Attributes} [more]
 */
const iconButton = (name, words, pressed, more) =>
  h(
    "button",
    {
      type: "button",
      class: "square",
      "aria-label": words,
      title: words,
      onclick: () => void pressed(),
      ...more,
    },
    icon(name),
  );

/**
 * @param {string} label
 * @param {number} value
 * @param {number[]} range
 * @param {(value: number) => void} changed
 */
const stepper = (label, value, [least, most], changed) =>
  h(
    "div",
    { class: "stepper", role: "group", "aria-label": label },
    iconButton("minus", "Fewer", () => changed(Math.max(least, value - 1))),
    h("output", {}, value),
    iconButton("plus", "More", () => changed(Math.min(most, value + 1))),
  );

/**
 * @param {Opened} state
 * @param {DrawnBoard} board
 */
export function spaceControls(state, board) {
  const space = chosenOf(state);
  const hint = board.isGrid
    ? "Click a cell to name it. Paint makes holes, and moves Start."
    : `Click a space to change it, or to add more.${board.whyNoPins ? "" : " Drag one to pin it."}`;
  // Until the form follows a new name, the space is known to it by its old one.
  const facts = space && (board.spaces[space.id] ?? board.spaces[state.screen.space ?? ""]);
  if (!space || !facts) return soft(hint);
  /** @type {(key: string, value: Value, action: Binding["action"]) => Binding} */
  const binding = (key, value, action) => {
    const [id, { typed }] = [controlId(["drawn", String(state.screen.space), key]), drawing()];
    const isText = key !== "kind";
    return {
      id,
      value: state.error && typed?.id === id ? typed.value : (savedSince(state, id) ?? value),
      action(value) {
        changeDrawing({ typed: isText ? { id, value } : undefined });
        return action(value);
      },
      doing: "Checking",
    };
  };
  const painted = (/** @type {Value} */ kind) => actionOf("paint", { spaces: [space.id], kind });
  const kinds = board.kinds.map(({ key, name }) => [key, name]);
  const onfocus = () => changeDrawing({ chosenAt: [space.x, space.y] });
  const texts = Object.entries(facts.texts).map(([key, text]) => {
    const labelled = (/** @type {Value} */ value) =>
      actionOf("label-space", { ...about(space), key, value });
    const [label, placeholder] = TEXTS[key];
    const more = {
      placeholder,
      autocomplete: "off",
      list: key === "picture" && "pictures",
      onfocus,
    };
    const field = textField(binding(key, text, labelled), label, more);
    return key === "picture" ? withChooser(state, field, space) : field;
  });
  return [
    h("h2", {}, titled(facts.name)),
    !board.isGrid && structure(state, board, space, facts),
    kinds.some(([key]) => key === facts.kind) &&
      kinds.length > 1 &&
      choiceField(binding("kind", facts.kind, painted), "Kind", kinds),
    texts,
    !board.isGrid && links(board, space, facts),
  ];
}

/**
 * @param {Opened} state
 * @param {VNode} field
 * @param {Space} space
 */
function withChooser({ snapshot }, { attributes, children: [label, input] }, space) {
  /** @param {NamedFile[]} files */
  function added(files) {
    addFiles(files);
    give("label-space", { ...about(space), key: "picture", value: files[0][0] });
  }
  const pictures = snapshot.files.filter((name) => PICTURE.test(name));
  const more = { accept: "image/*", multiple: false, "aria-label": "Add a picture" };
  return h(
    "div",
    attributes,
    label,
    h("div", { class: "row accompanied" }, input, chooser("image-plus", "Add", added, more)),
    h(
      "datalist",
      { id: "pictures" },
      pictures.map((value) => h("option", { key: value, value })),
    ),
  );
}

/**
 * @param {Opened} state
 * @param {DrawnBoard} board
 * @param {Space} space
 * @param {DrawnSpace} facts
 */
function structure(state, board, space, facts) {
  const [{ toAdd: count = 1 }, id] = [drawing(), String(space.id)];
  const isPinned = board.pinned.includes(id);
  const words = `Add ${count > 1 ? `${count} spaces` : "a space"} ${facts.isGoal ? "before" : "after"}`;
  /** @param {string} command */
  function remove(command) {
    if (isRenumbering(state)) return;
    give(command, about(space));
    choose();
    focusSpace(id);
  }
  function add() {
    // A goal that has a number is about to get a higher one.
    const isRenumbered = facts.isGoal && /\d$/.test(id);
    changeDrawing({ chosenAt: [space.x, space.y] });
    give("add-spaces", { ...about(space), count });
    if (isRenumbered) choose();
  }
  return [
    h(
      "div",
      { key: "add", class: "row" },
      button(null, words, add, { key: "add" }),
      stepper("How many to add", count, [1, board.mostAtOnce], (toAdd) => changeDrawing({ toAdd })),
    ),
    h(
      "div",
      { key: "place", class: "row" },
      !board.whyNoPins && [
        button("cursor-move", "Move", () =>
          changeDrawing({ ghost: { space: id, at: [space.x, space.y] } }),
        ),
        isPinned
          ? button("pin-off", "Unpin", () => give("unpin", { spaces: [id] }), { key: "pin" })
          : button("pin", "Pin", () => give("pin", about(space)), { key: "pin" }),
      ],
      button("delete-outline", "Remove", () => remove("remove-space")),
    ),
    board.branches.some((branch) => branch.includes(id)) &&
      button("source-branch-remove", "Remove this branch", () => remove("remove-branch")),
  ];
}

/**
 * @param {DrawnBoard} board
 * @param {Space} space
 * @param {DrawnSpace} facts
 */
function links(board, space, { next }) {
  const { toAdd: count = 1 } = drawing();
  return next.map((to) => {
    const name = titled(board.spaces[to]?.name ?? to).replace(/^Space /, "space ");
    const add = () => give("add-spaces", { ...about(space), count, towards: to });
    const cut = () => give("remove-link", { ...about(space), to });
    return h(
      "div",
      { key: `to ${to}`, class: "row link" },
      icon("arrow-right"),
      h("span", {}, `Leads to ${name}`),
      next.length > 1 && iconButton("plus", `Add on the way to ${name}`, add),
      iconButton("link-variant-off", `Remove the link to ${name}`, cut),
    );
  });
}

/**
 * @param {Opened} _
 * @param {DrawnBoard} board
 */
export function pathControls(_, board) {
  const { from, between = USUAL_BETWEEN } = drawing();
  const changed = (/** @type {number} */ between) => changeDrawing({ between });
  return [
    soft(
      "Click where a path leaves the track, and then where it joins it. Ahead makes a fork, and behind a loop.",
    ),
    h(
      "div",
      { class: "row link" },
      h("b", {}, "New spaces on it"),
      stepper("New spaces on it", between, [0, board.mostAtOnce], changed),
    ),
    from && [
      button("ray-start-arrow", "End nowhere", () => endPath()),
      button("autorenew", "Come back to the same space", () => endPath(from)),
    ],
  ];
}

/**
 * @param {Opened} _
 * @param {DrawnBoard} board
 */
export function palette(_, board) {
  const chips = board.kinds.map(({ key, name, colour, icon: glyph }) =>
    h(
      "button",
      {
        key,
        type: "button",
        "aria-pressed": key === brushOf(board).key,
        onclick: () => changeDrawing({ brush: key }),
      },
      h("span", { class: "dab", style: { "--dab": colour } }, glyph && icon(glyph)),
      h("span", {}, name),
    ),
  );
  return [
    soft(
      board.kinds.length > 1
        ? "Choose a kind. Then click a space, or stroke across several."
        : "A kind of space is one that does something, such as giving a coin. Make one first.",
    ),
    h("div", { class: "palette", role: "group", "aria-label": "Kinds of space" }, chips),
    button("plus", "New kind", () => changeScreen({ designTab: "Spaces" })),
  ];
}
