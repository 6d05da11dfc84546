// A line that says what is being done and how far it has got, or what went wrong.

import { act, stop } from "./actions.js";
import { h } from "./dom.js";
import { button, icon } from "./parts.js";
import { forItsGame } from "./project.js";
import { forget, stopQuery } from "./queries.js";
import { change } from "./store.js";
import { message } from "./words.js";

const OFFLINE =
  "The studio is not answering. Start it again with “printplay studio”; your work is kept.";
const WOULD_LOSE_EDITS = "That needs a new board, which will not have your changes.";

/**
 * @param {string} words
 * @param {() => unknown} pressed
 */
const quiet = (words, pressed) => button(null, words, pressed, { class: "quiet" });

/**
 * @param {string} kind
 * @param {Child[]} children
 */
const line = (kind, ...children) =>
  h("div", { key: kind, class: `status ${kind}`, role: "status" }, children);

/**
 * @param {string} doing
 * @param {number | null | undefined} share
 * @param {() => unknown} stopped
 */
const busy = (doing, share, stopped) =>
  line(
    "busy",
    h("span", {}, `${doing}…`),
    h("progress", { max: 1, value: share, "aria-label": "Progress" }),
    quiet("Stop", stopped),
  );

/**
 * @param {string} words
 * @param {Child} [way] A way on.
 */
const failed = (words, way) =>
  line("failed", icon("alert-circle"), h("span", { role: "alert" }, message(words)), way);

/**
 * @param {string} words
 * @param {[string, () => unknown][]} answers
 */
export const asking = (words, ...answers) =>
  line(
    "asking",
    h("span", {}, words),
    answers.map((answer) => quiet(...answer)),
  );

/**
 * For the project's actions. `more` is a step's own line.
 * @param {State} state
 * @param {Child} [more]
 */
export function statusLines(state, more) {
  const { isOffline, error, question, pending, running } = state;
  return h(
    "div",
    { class: "statuses" },
    isOffline && failed(OFFLINE),
    error &&
      failed(
        error,
        quiet("Close", () => change({ error: "" })),
      ),
    question &&
      asking(
        forItsGame(state, WOULD_LOSE_EDITS),
        [
          forItsGame(state, "Make a new board"),
          () => act({ ...question.action, "may-replace": true }, about(question)),
        ],
        ["Keep this one", () => change({ question: null })],
      ),
    pending.length > 0
      ? busy(forItsGame(state, pending[0].doing), running?.share, stop)
      : more || stoppedLine(state),
  );
}

/** @param {State} state */
function stoppedLine({ stopped, route }) {
  if (stopped?.project !== route.project || stopped.action.type === "load") return null;
  return line(
    "stopped",
    h("span", {}, "Stopped, so nothing has changed."),
    quiet("Try again", () => act(stopped.action, about(stopped))),
    quiet("Close", () => change({ stopped: null })),
  );
}

/** @param {Pending} entry */
const about = ({ doing, control, value, files }) => ({ doing, control, value, files });

/**
 * For a query: nothing, once it has its result.
 * @param {Query} query
 * @param {Answer} answer
 * @param {string} doing
 */
export function queryLine({ name }, { isDone, share, error, stopped }, doing) {
  if (!isDone) return busy(doing, share, () => stopQuery(name));
  const again = quiet("Try again", () => forget(name));
  if (stopped) return line("stopped", h("span", {}, "Stopped."), again);
  return error && failed(error, again);
}
