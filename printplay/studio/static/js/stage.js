// The board's picture, with a button over each space, and marks for problems and heat.

import { h, svg } from "./dom.js";
import { svgPicture } from "./parts.js";
import { changeScreen, now } from "./store.js";
import { zoomed } from "./zoom.js";

const HEAT = ["#fff6d6", "#fdd276", "#f68d3c", "#d23b2b", "#6d0f3c"];
/** @type {Record<string, number[]>} */
export const WAYS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };

/** @typedef {readonly [SpaceId, number][]} Landings How often each space is landed on in a game. */

/**
 * @param {Space} space
 * @param {number} share Of its size.
 * @param {Attributes} attributes
 * @param {Child} [child]
 */
export function outline({ x, y, size, shape }, share, attributes, child) {
  const side = size * share;
  if (shape === "hexagon") {
    const reach = side / Math.sqrt(3);
    const turns = [0, 1, 2, 3, 4, 5].map((n) => (n * Math.PI) / 3);
    const corners = turns.map((turn) => [x + reach * Math.sin(turn), y - reach * Math.cos(turn)]);
    return svg("polygon", { points: corners.join(" "), ...attributes }, child);
  }
  const rx = shape === "square" ? side * 0.12 : side / 2;
  const box = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx };
  return svg("rect", { ...box, ...attributes }, child);
}

/** @type {WeakMap<BoardView, { from: unknown[], overlay: VNode }>} */
const overlays = new WeakMap();

/**
 * @param {Opened} state
 * @param {BoardView} view
 * @param {Landings | undefined} landings
 * @param {(id: SpaceId) => void} pointed
 * @param {{ classes?: string, marks?: Child, handlers?: Attributes }} [more] For drawing on it.
 */
export function stage({ screen, pending }, view, landings, pointed, more = {}) {
  // The same description is not drawn again, so hundreds of spaces do not slow typing or zooming.
  const [from, last] = [[landings, screen.space, screen.tabStop], overlays.get(view)];
  const isSame = last?.from.every((each, n) => each === from[n]);
  const overlay = last && isSame ? last.overlay : overlayOf(view, screen, landings ?? [], pointed);
  overlays.set(view, { from, overlay });
  const attributes = {
    class: `stage ${screen.picking ? "picking" : ""} ${more.classes ?? ""}`,
    style: { "--ratio": view.size[0] / view.size[1] },
    "aria-busy": pending.length > 0,
    ...more.handlers,
  };
  return zoomed(screen.zoom ?? 1, h("div", attributes, svgPicture(view.svg), overlay, more.marks));
}

/**
 * @param {BoardView} view
 * @param {ScreenState} screen
 * @param {Landings} landings
 * @param {(id: SpaceId) => void} pointed
 */
function overlayOf(view, screen, landings, pointed) {
  const { spaces, problems, size } = view;
  const byId = new Map(spaces.map((space) => [space.id, space]));
  return svg(
    "svg",
    {
      role: "group",
      "aria-label": `${view.game.isFromAList ? "The pieces" : "The board’s spaces"}. Move with the arrow keys.`,
      viewBox: `0 0 ${size.join(" ")}`,
    },
    svg("g", { "aria-hidden": true }, heatMap(landings, byId)),
    svg(
      "g",
      { "aria-hidden": true },
      problems.map((problem, n) => problem.spaces.map((id) => mark(byId.get(id), n + 1))),
    ),
    svg("g", {}, buttons(view, screen, pointed)),
  );
}

/**
 * @param {BoardView} view
 * @param {ScreenState} screen
 * @param {(id: SpaceId) => void} pointed
 */
function buttons(view, screen, pointed) {
  const { spaces, problems } = view;
  const faulty = new Set(problems.flatMap((problem) => problem.spaces));
  // Only one space is a tab stop, or the board would be hundreds of them.
  const tabStop = spaces.find(({ id }) => id === screen.tabStop) ?? spaces[0];
  // Smaller ones go on top, since one space may lie inside another.
  const stacked = spaces.toSorted((a, b) => b.size - a.size);
  return stacked.map((space) => {
    const name = `${view.game.isFromAList ? "" : "Space "}${space.name}${faulty.has(space.id) ? ", has a problem" : ""}`;
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      const all = /** @type {Element} */ (event.target).parentElement?.children ?? [];
      if (event.key in WAYS) {
        const next = stacked.indexOf(nearest(space, spaces, WAYS[event.key]));
        /** @type {SVGElement} */ (all[next]).focus();
      } else if (event.key === "Enter" || event.key === " ") pointed(space.id);
      else return;
      event.preventDefault();
    }
    const attributes = {
      key: space.id,
      class: "space",
      "data-id": space.id,
      role: "button",
      tabindex: space === tabStop ? 0 : -1,
      "aria-label": name,
      "aria-pressed": space.id === screen.space,
      onclick: (/** @type {MouseEvent} */ { detail }) =>
        void ((detail && now().screen.isDragged) || pointed(space.id)),
      onfocus: () => changeScreen({ tabStop: space.id }),
      onkeydown,
    };
    return outline(space, 0.96, attributes, svg("title", {}, name));
  });
}

/**
 * @param {Space} from
 * @param {readonly Space[]} spaces
 * @param {number[]} way
 */
function nearest(from, spaces, [across, down]) {
  /** @param {Space} space */
  const cost = ({ x, y }) => {
    const ahead = (x - from.x) * across + (y - from.y) * down;
    const aside = Math.abs((x - from.x) * down - (y - from.y) * across);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  };
  return spaces.reduce((best, space) => (cost(space) < cost(best) ? space : best), from);
}

/**
 * The busiest few share the darkest colour.
 * @param {Landings} landings
 * @param {Map<SpaceId, Space>} byId
 */
function heatMap(landings, byId) {
  const values = landings.map(([, times]) => times).sort((a, b) => a - b);
  const top = values[Math.ceil((values.length - 1) * 0.96)] || 1;
  return landings.map(([id, times]) => {
    const space = byId.get(id);
    if (!space) return null;
    const level = Math.min(HEAT.length - 1, Math.floor((times / top) * HEAT.length));
    const [size, fill] = [Math.min(space.size, 34), level > 2 ? "#fff" : "#222"];
    const words = { x: space.x, y: space.y, "font-size": size * 0.34, fill };
    return svg(
      "g",
      { class: "heat" },
      outline({ ...space, size }, 0.86, { fill: HEAT[level] }),
      svg("text", words, times.toFixed(times < 10 ? 1 : 0)),
    );
  });
}

/**
 * @param {Space | undefined} space
 * @param {number} number Its problem's.
 */
function mark(space, number) {
  if (!space) return null;
  const radius = Math.min(space.size * 0.22, 6);
  const [x, y] = [space.x + space.size * 0.34, space.y - space.size * 0.34];
  return svg(
    "g",
    { class: "problem" },
    outline(space, 0.96, { class: "halo" }),
    outline(space, 0.96, {}),
    svg("circle", { cx: x, cy: y, r: radius }),
    svg("text", { x, y, "font-size": radius * 1.4 }, number),
  );
}
