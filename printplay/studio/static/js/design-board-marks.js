// What is drawn over the board while it is designed: arrows, pins, wet paint and a space's ghost.

import { awaitedOf, brushOf, drawing, toolOf } from "./design-board-state.js";
import { svg } from "./dom.js";
import { outline } from "./stage.js";

const PIN = "M0 0C-1.2-2.4-3.2-3.9-3.2-6a3.2 3.2 0 0 1 6.4 0C3.2-3.9 1.2-2.4 0 0Z";
const [ARROW, BOTH_WAYS] = [
  "M-1.6-2.6L2.4 0L-1.6 2.6L-.7 0Z",
  "M-3.4 0L-.6-2.2V2.2ZM3.4 0L.6-2.2V2.2Z",
];
const USUAL_SIZE = 24; // in mm, of the space for which those are drawn

/**
 * @param {Opened} state
 * @param {BoardView} view
 * @param {DrawnBoard} board
 */
export function marks(state, view, board) {
  const { ghost, stroke, from, showsArrows } = drawing();
  const byId = new Map(view.spaces.map((space) => [space.id, space]));
  const scale = Math.max(
    1,
    view.size[0] / 380,
    Math.min(...view.spaces.map((s) => s.size)) / USUAL_SIZE,
  );
  /** @type {(ids: readonly string[], draw: (space: Space) => Child) => Child} */
  const over = (ids, draw) => ids.flatMap((id) => byId.get(id) ?? []).map(draw);

  /** @param {Space} space */
  const pin = ({ x, y, size }) =>
    svg(
      "g",
      {
        class: "pin",
        transform: `translate(${x - size * 0.3} ${y - size * 0.26}) scale(${scale})`,
      },
      svg("path", { d: PIN }),
      svg("circle", { cy: -6, r: 1.2 }),
    );
  /** @param {{ spaces: readonly string[], kind: string }} wet */
  function paint({ spaces, kind }) {
    const fill = board.kinds.find(({ key }) => key === kind)?.colour;
    return over(spaces, (space) => outline(space, 0.86, { class: "wet", fill }));
  }
  /** @param {{ space: string, at?: Millimetres }} moved */
  const ghostOf = ({ space: id, at }) =>
    at &&
    over([id], (space) => {
      const [x, y] = at;
      const name = board.spaces[id]?.name ?? "";
      const size = space.size * Math.min(0.42, 1.5 / name.length);
      return svg(
        "g",
        { class: "ghost" },
        svg("line", { x1: space.x, y1: space.y, x2: x, y2: y }),
        outline({ ...space, x, y }, 1, {}),
        svg("text", { x, y, "font-size": size }, name),
        pin({ ...space, x, y }),
      );
    });

  // The board itself has arrows at Start and at forks.
  const isWanted = (/** @type {string} */ id) =>
    showsArrows ||
    ((toolOf(board) === "Path" || id === state.screen.space) &&
      id !== view.spaces[0].id &&
      board.spaces[id]?.next.length === 1);
  const arrows = board.arrows
    .filter((arrow) => isWanted(arrow.from))
    .map(({ at, turn }) =>
      svg("path", {
        class: "arrow",
        d: board.isTwoWay ? BOTH_WAYS : ARROW,
        transform: `translate(${at.join(" ")}) rotate(${turn}) scale(${scale})`,
      }),
    );
  const isWaiting = Boolean(ghost && !ghost.grip);
  const byKeys = {
    key: "moving",
    tabindex: 0,
    role: "application",
    "aria-label": "Move the space with the arrow keys. Enter pins it, and Escape cancels.",
    added: (/** @type {SVGElement} */ layer) => layer.focus({ preventScroll: true }),
  };
  return svg(
    "svg",
    {
      class: "marks",
      viewBox: `0 0 ${view.size.join(" ")}`,
      ...(isWaiting ? byKeys : { "aria-hidden": true }),
    },
    svg(
      "g",
      {},
      over(Object.keys(board.holes), (hole) => outline(hole, 0.8, { class: "hole" })),
    ),
    svg("g", {}, arrows),
    svg(
      "g",
      {},
      awaitedOf(state, "paint").map(paint),
      stroke && paint({ ...stroke, kind: brushOf(board).key }),
      from && over([from], (space) => outline(space, 1, { class: "from" })),
    ),
    svg("g", {}, over(board.pinned, pin)),
    svg(
      "g",
      {},
      awaitedOf(state, "pin").map(ghostOf),
      ghost && (isWaiting || ghost.hasLeft) && ghostOf(ghost),
    ),
  );
}
