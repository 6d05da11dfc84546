// What the Board tab knows of the board, the tool in hand, and the commands that they give.

import { act } from "./actions.js";
import { formQuery } from "./design-form.js";
import { answerTo } from "./queries.js";
import { changeScreen, now } from "./store.js";

const SAME_PLACE = 0.5; // in mm
/** @type {Record<string, string>} While one of these is on its way, the picture is out of date. */
const RENUMBERING = {
  "add-spaces": "Making room",
  "remove-space": "Closing up",
  "remove-branch": "Closing up",
  "grid-size": "Laying out",
  "new-board": "Laying out",
};
/** @type {Record<string, string>} */
const DOING = { ...RENUMBERING, "add-way": "Making room", pin: "Moving", tidy: "Laying out" };

/** @returns {Drawing} */
export const drawing = () => now().screen.drawing ?? {};

/** @param {Drawing} parts */
export const changeDrawing = (parts) => changeScreen({ drawing: { ...drawing(), ...parts } });

export const cancel = () => changeDrawing({ from: undefined, ghost: undefined, stroke: undefined });

/**
 * The last that came, which may be of the board before the latest change.
 * @param {Opened} state
 * @returns {DesignGroup | undefined}
 */
export const formOf = (state) => answerTo(state, formQuery(state, "board")).result?.form;

/**
 * @param {Opened} state
 * @returns {DrawnBoard | undefined}
 */
export function boardOf(state) {
  const details = formOf(state)?.details;
  return details?.spaces && /** @type {DrawnBoard} */ (details);
}

/** @param {DrawnBoard} board */
export function toolOf(board) {
  const { tool = "Choose" } = drawing();
  return tool === "Path" && board.isGrid ? "Choose" : tool;
}

/** @param {DrawnBoard} board */
export const brushOf = ({ kinds }) =>
  kinds.find(({ key }) => key === drawing().brush) ?? kinds[1] ?? kinds[0];

/** @param {Opened} state */
export function chosenOf({ snapshot, screen }) {
  const [spaces, [x, y] = [NaN, NaN]] = [snapshot.view?.spaces ?? [], screen.drawing?.chosenAt];
  if (screen.space === undefined) return undefined;
  return (
    spaces.find(({ id }) => id === screen.space) ??
    spaces.find((space) => Math.hypot(space.x - x, space.y - y) < SAME_PLACE)
  );
}

/** @param {Space} [space] */
export function choose(space) {
  changeScreen({ space: space?.id });
  changeDrawing({ chosenAt: space && [space.x, space.y] });
}

/** @param {Space} space */
export const about = ({ id, x, y }) => ({ space: id, wasAt: [x, y] });

/**
 * @param {string} command
 * @param {object} given
 * @returns {Action}
 */
export const actionOf = (command, given) => ({ type: "design", command, arguments: given });

/**
 * @param {string} command
 * @param {object} [given]
 */
export function give(command, given = {}) {
  changeDrawing({ typed: undefined });
  act(actionOf(command, given), { doing: DOING[command] ?? "Checking" });
}

/**
 * The arguments of each such command that is on its way.
 * @param {State} state
 * @param {string} command
 * @returns {any[]}
 */
export const awaitedOf = ({ pending }, command) =>
  pending.filter(({ action }) => action.command === command).map(({ action }) => action.arguments);

/**
 * A click would then be meant for one space, and change another that has taken its number.
 * @param {State} state
 */
export const isRenumbering = ({ pending }) =>
  pending.some(({ action }) => String(action.command) in RENUMBERING);

/** @param {string} name */
export const titled = (name) => (/\d$/.test(name) && name.length < 6 ? `Space ${name}` : name);

/** @param {SpaceId} id */
export const focusSpace = (id) =>
  /** @type {SVGElement | null} */ (
    document.querySelector(`.space[data-id="${CSS.escape(String(id))}"]`)
  )?.focus({ preventScroll: true });
