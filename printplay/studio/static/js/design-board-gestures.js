// Pointing, dragging and stroking on the board's picture, by mouse, finger or keys.

import {
  about,
  boardOf,
  brushOf,
  cancel,
  changeDrawing,
  choose,
  drawing,
  focusSpace,
  give,
  isRenumbering,
  toolOf,
} from "./design-board-state.js";
import { WAYS } from "./stage.js";
import { changeScreen, now } from "./store.js";

export const USUAL_BETWEEN = 3;
const LEAST_DRAG = 0.25; // of the space's size; a shorter move is a click
const [STEP, FINE_STEP] = [5, 1]; // in mm

/** @typedef {PointerEvent & { currentTarget: Element }} OnStage */

const opened = () => /** @type {Opened} */ (now());

/** @type {(a: Millimetres, b: Millimetres) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {OnStage} event
 * @param {BoardView} view
 */
function pointOf({ currentTarget, clientX, clientY }, { size }) {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [((clientX - left) / width) * size[0], ((clientY - top) / height) * size[1]];
}

/**
 * @param {Millimetres} point
 * @param {BoardView} view
 */
const spaceAt = (point, { spaces }) =>
  spaces
    .filter(({ x, y, size }) => distance([x, y], point) <= size * 0.54)
    .sort((a, b) => distance([a.x, a.y], point) - distance([b.x, b.y], point))[0];

/** @param {string} [to] With none, it ends nowhere. */
export function endPath(to) {
  const { from, between = USUAL_BETWEEN } = drawing();
  if (from) give("add-way", { space: from, to, count: between });
  cancel();
}

/**
 * A click on a space, or Enter.
 * @param {SpaceId} id
 */
export function pointed(id) {
  const [state, { from, ghost }] = [opened(), drawing()];
  const [board, space] = [boardOf(state), state.snapshot.view?.spaces.find((s) => s.id === id)];
  if (!board || ghost || isRenumbering(state)) return;
  const tool = toolOf(board);
  if (tool === "Paint") give("paint", { spaces: [id], kind: brushOf(board).key });
  else if (tool === "Choose") choose(space);
  else if (from && from !== id) endPath(String(id));
  else changeDrawing({ from: String(id) });
}

/** @param {BoardView} view */
function drop(view) {
  const { ghost } = drawing();
  const space = view.spaces.find(({ id }) => id === ghost?.space);
  if (ghost && space) give("pin", { ...about(space), at: ghost.at });
  if (space) choose(space);
  cancel();
}

/**
 * The handlers of the picture.
 * @param {BoardView} view With a grid's holes among its spaces, if they can be painted.
 * @param {DrawnBoard} board
 */
export function gestures(view, board) {
  /** @param {OnStage} event */
  function onpointerdown(event) {
    const [at, { ghost }, tool] = [pointOf(event, view), drawing(), toolOf(board)];
    if (!event.isPrimary) return cancel(); // a pinch
    if (event.button || isRenumbering(now())) return;
    const space = spaceAt(at, view);
    if (ghost && !ghost.grip) changeDrawing({ ghost: { ...ghost, at } });
    else if (space && tool === "Paint") {
      changeDrawing({ stroke: { spaces: [String(space.id)], at } });
      event.currentTarget.setPointerCapture(event.pointerId);
    } else if (space && tool === "Choose" && !board.whyNoPins)
      changeDrawing({ ghost: { space: String(space.id), at: [space.x, space.y], grip: at } });
  }

  /** @param {OnStage} event */
  function onpointermove(event) {
    const [at, { ghost, stroke }] = [pointOf(event, view), drawing()];
    if (!event.isPrimary || !(ghost || stroke)) return;
    if ((stroke || ghost?.grip) && !event.buttons) return cancel(); // it was let go elsewhere
    event.preventDefault(); // or the picture would pan
    if (stroke) {
      // A quick stroke has few events, so the line between them counts too.
      const steps = Math.ceil(distance(stroke.at, at) / STEP);
      const passed = Array.from({ length: steps }, (_, n) =>
        spaceAt(
          at.map((end, axis) => end + ((stroke.at[axis] - end) * (steps - 1 - n)) / steps),
          view,
        ),
      );
      const ids = passed.filter(Boolean).map(({ id }) => String(id));
      changeDrawing({ stroke: { spaces: [...new Set([...stroke.spaces, ...ids])], at } });
    } else if (ghost?.grip) {
      const [space, grip] = [view.spaces.find(({ id }) => id === ghost.space), ghost.grip];
      if (!space || (!ghost.hasLeft && distance(grip, at) < space.size * LEAST_DRAG)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const moved = [space.x + at[0] - grip[0], space.y + at[1] - grip[1]];
      changeDrawing({ ghost: { ...ghost, at: moved, hasLeft: true } });
    } else if (ghost) changeDrawing({ ghost: { ...ghost, at } });
  }

  function onpointerup() {
    const { ghost, stroke } = drawing();
    if (!ghost && !stroke) return;
    if (ghost?.grip && !ghost.hasLeft) return cancel(); // the click that follows chooses it
    changeScreen({ isDragged: true });
    if (stroke) give("paint", { spaces: stroke.spaces, kind: brushOf(board).key });
    drop(view);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const [{ ghost }, way] = [drawing(), WAYS[event.key]];
    if (!ghost || ghost.grip) return;
    if (way) {
      const step = event.shiftKey ? FINE_STEP : STEP;
      const at = ghost.at.map((mm, n) => Math.min(view.size[n], Math.max(0, mm + way[n] * step)));
      changeDrawing({ ghost: { ...ghost, at } });
    } else if (["Enter", " ", "Escape"].includes(event.key)) {
      if (event.key === "Escape") cancel();
      else drop(view);
      focusSpace(ghost.space);
    } else return;
    event.preventDefault();
  }

  return { onpointerdown, onpointermove, onpointerup, onpointercancel: cancel, onkeydown };
}
