// A deck's faults, with the rows that share one listed together.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { button, icon } from "./parts.js";
import { counted, message } from "./words.js";

/** @typedef {import("./deck-queries.js").Fault} Fault */

const MOST_SHOWN = 200;

const doWithout = () => act({ type: "set", path: ["cards", "allow-missing"], value: true });

/**
 * "2, 5–9", of rows in their order.
 * @param {number[]} rows
 */
function ranges(rows) {
  /** @type {number[][]} */
  const runs = [];
  for (const row of rows)
    if (runs.at(-1)?.at(-1) === row - 1) runs.at(-1)?.push(row);
    else runs.push([row]);
  return runs
    .map((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.join(", ")))
    .join(", ");
}

/** @param {Fault[]} alike */
function item(alike) {
  const [{ row, column, isOnBack, message: words }] = alike;
  const place = [
    `${alike.length > 1 ? "Rows" : "Row"} ${ranges(alike.map((each) => each.row ?? 0))}`,
    column && `, ${column}`,
    isOnBack && " (on the back)",
  ];
  return h("li", {}, !!row && h("b", {}, place, ": "), message(words));
}

/** @param {Fault[]} all */
export function faultList(all) {
  /** @type {Map<string, Fault[]>} */
  const groups = new Map();
  for (const fault of all) {
    const key = JSON.stringify([fault.column, fault.message, fault.isOnBack]);
    if (!groups.get(key)?.push(fault)) groups.set(key, [fault]);
  }
  const more = [...groups.values()].slice(MOST_SHOWN).flat().length;
  return h(
    "div",
    { class: "verdict bad" },
    icon("alert"),
    h("strong", {}, `${counted(all.length, "fault")} to mend`),
    all.some(({ isMissing }) => isMissing) &&
      button(null, "Do without what is missing", doWithout, { class: "way-on" }),
    h(
      "ul",
      {},
      [...groups.values()].slice(0, MOST_SHOWN).map(item),
      more > 0 && h("li", {}, `And ${more} more.`),
    ),
  );
}
