// The gallery's "Sort by" menu, and the figures that its boards are sorted by.

import { h } from "./dom.js";
import { forItsGame } from "./project.js";
import { answerTo } from "./queries.js";
import { queryLine } from "./status.js";
import { changeScreen } from "./store.js";
import { playersOf } from "./verdict.js";

/** @typedef {{ place?: number, figure: string, interval?: string }} Row */

/**
 * @param {Opened} state
 * @returns {Query}
 */
const ordersQuery = (state) => ({
  name: "orders",
  kind: "orders",
  uses: [state.snapshot.project.board.layout],
  body: { players: playersOf(state) },
});

/**
 * Nothing, while boards are being made or if they are wanted as made.
 * @param {Opened} state
 * @param {string[] | null} layouts
 * @returns {Query | undefined}
 */
function sortQuery(state, layouts) {
  const by = state.screen.galleryOrder;
  if (!by || !layouts?.length) return;
  const body = { players: playersOf(state), by, layouts };
  return { name: `sorted ${by}`, kind: "sorted", uses: [], body };
}

/**
 * @param {Opened} state
 * @param {string[] | null} layouts
 */
export const sortQueries = (state, layouts) =>
  [ordersQuery(state), sortQuery(state, layouts) ?? []].flat();

/**
 * Whether the boards are about to move.
 * @param {Opened} state
 * @param {string[] | null} layouts
 */
export function isSorting(state, layouts) {
  const query = sortQuery(state, layouts);
  return query ? !answerTo(state, query).isDone : Boolean(state.screen.galleryOrder && !layouts);
}

/**
 * @param {Opened} state
 * @param {string[] | null} layouts
 * @returns {Map<string, Row>}
 */
export function ranked(state, layouts) {
  const query = sortQuery(state, layouts);
  const answer = query && answerTo(state, query);
  const rows = answer?.isDone && answer.result?.rows;
  return new Map(rows ? layouts?.map((layout, n) => [layout, rows[n]]) : []);
}

/** @param {Opened} state */
export function sortMenu(state) {
  const { isDone, result } = answerTo(state, ordersQuery(state));
  /** @type {[string, string][]} */
  const orders = [["", "As made"], ...((isDone && result?.orders) || [])];
  const menu = h(
    "select",
    {
      id: "gallery-order",
      value: state.screen.galleryOrder ?? "",
      onchange: (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        changeScreen({ galleryOrder: target.value }),
    },
    orders.map(([value, words]) => h("option", { key: value, value }, words)),
  );
  return h("div", { class: "gallery-sort" }, h("label", { for: "gallery-order" }, "Sort by"), menu);
}

/**
 * How far the sorting has got, and then how far its order can be trusted.
 * @param {Opened} state
 * @param {string[] | null} layouts
 */
export function sortLine(state, layouts) {
  const query = sortQuery(state, layouts);
  if (!query) return null;
  const answer = answerTo(state, query);
  return (
    queryLine(query, answer, forItsGame(state, "Measuring the boards")) ||
    h("p", { class: "soft", role: "status" }, answer.result?.line)
  );
}

/** @param {Row} [row] */
export const figureLine = (row) =>
  row && [
    row.place && h("span", { class: "place" }, row.place),
    h("span", { class: "figure" }, row.figure, row.interval && h("span", {}, ` (${row.interval})`)),
  ];
