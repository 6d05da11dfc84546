// Designing a game's board, on its picture.

import { gestures, pointed } from "./design-board-gestures.js";
import { marks } from "./design-board-marks.js";
import {
  actionOf,
  boardOf,
  cancel,
  changeDrawing,
  choose,
  chosenOf,
  drawing,
  formOf,
  give,
  titled,
  toolOf,
} from "./design-board-state.js";
import { palette, pathControls, spaceControls } from "./design-board-tools.js";
import { control, formQuery, savedSince } from "./design-form.js";
import { h } from "./dom.js";
import { PICTURE } from "./editor.js";
import { controlId } from "./fields.js";
import { button, folded, section, soft } from "./parts.js";
import { answerTo } from "./queries.js";
import { stage } from "./stage.js";
import { asking, queryLine } from "./status.js";
import { now } from "./store.js";
import { addFiles, chooser } from "./uploads.js";
import { landingsShown } from "./verdict.js";

const TOOLS = /** @type {const} */ ([
  ["Choose", "cursor-default", spaceControls],
  ["Path", "call-split", pathControls],
  ["Paint", "brush", palette],
]);

/** @type {WeakMap<BoardView, { board: DrawnBoard, view: BoardView }>} */
const withHoles = new WeakMap();

/** @param {KeyboardEvent} event */
const onkeydown = (event) => void (event.key === "Escape" && cancel());

/**
 * The second click of two may land on whatever took the place of a removed space's controls.
 * @param {HTMLElement} element
 */
const withoutEchoes = (element) =>
  element.addEventListener(
    "click",
    (event) => {
      if (event.detail < 2 || /** @type {Element} */ (event.target).closest(".stepper")) return;
      event.stopPropagation();
      event.preventDefault();
    },
    { capture: true },
  );

/** @param {NamedFile[]} files One picture goes behind the board. */
function dropped(files) {
  addFiles(files);
  const isBackground = files.length === 1 && PICTURE.test(files[0][0]);
  if (isBackground && now().snapshot?.view?.spaces.length)
    give("background", { value: files[0][0] });
}

/** @param {DesignGroup} form */
const blanks = ({ buttons }) =>
  h(
    "div",
    { class: "palette" },
    buttons.map((each) => button(each.icon, each.label, () => give(each.command, each.arguments))),
  );

/**
 * @param {Opened} state
 * @param {DesignGroup} form
 * @param {DrawnBoard} board
 */
function wholeBoard(state, form, { isGrid, pinned, background, whyNoPins }) {
  const fields = form.fields.map((field) =>
    control(state, field, {
      id: controlId(field.path),
      value: savedSince(state, controlId(field.path)) ?? field.value,
      action: (value) => actionOf(field.details.command, { ...field.details.arguments, value }),
      doing: "Laying out",
    }),
  );
  const tidy = () => give("tidy", { seed: Math.floor(Math.random() * 1e6) });
  const showsArrows = Boolean(drawing().showsArrows);
  const picture = background ? "Change the picture" : "Picture behind the board";
  return section(
    "The whole board",
    !isGrid &&
      h(
        "div",
        { key: "lay", class: "row" },
        !whyNoPins &&
          button("auto-fix", "Tidy", tidy, { title: "Lay out afresh all that is not pinned" }),
        button(null, "Arrows", () => changeDrawing({ showsArrows: !showsArrows }), {
          "aria-pressed": showsArrows,
          title: "Show which way every space leads",
        }),
        pinned.length > 0 && button(null, "Unpin all", () => give("unpin", { spaces: pinned })),
      ),
    fields,
    !isGrid && whyNoPins && h("small", {}, whyNoPins),
    h(
      "div",
      { key: "picture", class: "row" },
      chooser("image", picture, dropped, { accept: "image/*", multiple: false }),
      background &&
        button(null, "None", () => give("background", { value: "" }), {
          "aria-label": "Remove the picture",
        }),
    ),
    folded(
      "Start the board again",
      false,
      soft("The rules and the kinds of space stay."),
      blanks(form),
    ),
  );
}

/** @param {Opened} state */
function panel(state) {
  const [query, form, board] = [formQuery(state, "board"), formOf(state), boardOf(state)];
  const answer = answerTo(state, query);
  if (!form) return queryLine(query, answer, "Reading the game");
  if (!board)
    return h(
      "div",
      { class: "drawing", added: withoutEchoes },
      soft("This game has no board. Give it one:"),
      blanks(form),
    );
  const tools = TOOLS.filter(([name]) => name !== "Path" || !board.isGrid);
  const buttons = tools.map(([tool, glyph]) =>
    button(glyph, tool, () => (cancel(), choose(), changeDrawing({ tool })), {
      "aria-pressed": tool === toolOf(board),
    }),
  );
  return h(
    "div",
    { class: `drawing ${answer.isDone ? "" : "stale"}`, onkeydown, added: withoutEchoes },
    h("div", { class: "row toolbox", role: "group", "aria-label": "Tool" }, buttons),
    h("div", { class: "stack" }, tools.find(([name]) => name === toolOf(board))?.[2](state, board)),
    wholeBoard(state, form, board),
  );
}

/**
 * Paint fills a hole, so each needs a button.
 * @param {BoardView} view
 * @param {DrawnBoard} board
 */
function paintable(view, board) {
  if (withHoles.get(view)?.board !== board) {
    const holes = Object.entries(board.holes)
      .filter(([hole]) => !view.spaces.some(({ id }) => id === hole))
      .map(([id, [x, y]]) => ({ ...view.spaces[0], id, name: `${id} (Hole)`, x, y }));
    withHoles.set(view, { board, view: { ...view, spaces: [...view.spaces, ...holes] } });
  }
  return withHoles.get(view)?.view ?? view;
}

/** @param {Opened} state */
function middle(state) {
  const [{ view: saved }, board] = [state.snapshot, boardOf(state)];
  if (!saved) return null;
  if (!board || !saved.spaces.length) return stage(state, saved, landingsShown(state), pointed);
  const tool = toolOf(board);
  const view = tool === "Paint" && board.isGrid ? paintable(saved, board) : saved;
  const shown = { ...state, screen: { ...state.screen, space: chosenOf(state)?.id } };
  const isAimed = tool !== "Choose" || (drawing().ghost && !drawing().ghost?.grip);
  const handlers = gestures(view, board);
  return stage(shown, view, landingsShown(state), pointed, {
    classes: `drawn ${isAimed ? "picking" : board.whyNoPins ? "" : "movable"}`,
    marks: marks(shown, view, board),
    handlers: {
      ...handlers,
      onkeydown: (/** @type {KeyboardEvent} */ event) => (
        handlers.onkeydown(event),
        onkeydown(event)
      ),
    },
  });
}

/** @param {Opened} state */
function line(state) {
  const { from, ghost } = drawing();
  const name = (/** @type {string} */ id) => titled(boardOf(state)?.spaces[id]?.name ?? id);
  if (from) return asking(`${name(from)}: now click where the path ends.`, ["Cancel", cancel]);
  if (!ghost || ghost.grip) return null;
  const words = "click where it goes, or use the arrow keys and Enter.";
  return asking(`${name(ghost.space)}: ${words}`, ["Cancel", cancel]);
}

/** @type {DesignTab} */
export const boardTab = {
  wants: (state) => [formQuery(state, "board")],
  panel,
  middle,
  line,
  dropped,
};
