// What the check and the playtest say of a board.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { choiceField, labelled, setting } from "./fields.js";
import { banner, button, icon, notes, section } from "./parts.js";
import { gameOf, hasBoard, playersWithin } from "./project.js";
import { answerTo } from "./queries.js";
import { linkTo } from "./routes.js";
import { queryLine } from "./status.js";
import { changeScreen } from "./store.js";
import { counted, message } from "./words.js";

const MOST_BARS = 12; // with a whole class, each seat's share is mostly noise

/**
 * @typedef {object} Playtest
 * @property {number} games
 * @property {number} minutes
 * @property {number} secondsPerTurn
 * @property {{ mean: number, low: number, high: number }} rounds
 * @property {{ share: number, text: string }[]} seats
 * @property {string} fairness
 * @property {string[]} seatFindings What the bars would show.
 * @property {string[]} findings
 */

/** @param {Snapshot} snapshot */
export function verdict({ id, view, fault = "" }) {
  if (!view) return banner("bad", "alert", "The board cannot be shown", message(fault));
  const { problems, warnings, summary, proof } = view;
  const items = problems.map((problem, index) =>
    h("li", {}, problem.message, problem.watch && watchLink(id, index)),
  );
  const count = h("strong", {}, `${counted(problems.length, "problem")} to mend`);
  return [
    problems.length
      ? h("div", { class: "verdict bad" }, icon("alert"), count, h("ol", {}, items))
      : [
          banner("good", "check-circle", "It passes its check", summary),
          proof && h("small", {}, proof),
        ],
    notes(warnings, "warning"),
  ];
}

/**
 * @param {string} project
 * @param {number} index The problem's.
 */
function watchLink(project, index) {
  const [href, label] = [linkTo(project, `play/${index}`), `Watch problem ${index + 1} happen`];
  return h("a", { class: "button watch", href, "aria-label": label }, icon("play"), "Watch");
}

/** @param {Opened} state */
export function playersOf(state) {
  const game = gameOf(state);
  const { players, board } = state.snapshot.project;
  return playersWithin(game, players ?? board.players ?? game.usualPlayers);
}

/**
 * @param {Opened} state
 * @returns {Query[]}
 */
export function playtestQueries(state) {
  const { view, project } = state.snapshot;
  if (!view || view.problems.length || !gameOf(state).isPlayable) return [];
  const body = { players: playersOf(state) };
  const names = view.spaces.map(({ name }) => name); // the theme's, which the findings use
  return [{ name: "playtest", kind: "playtest", uses: [project.board.layout, names], body }];
}

/**
 * @param {Opened} state
 * @returns {import("./stage.js").Landings | undefined}
 */
export function landingsShown(state) {
  const [answer] = playtestQueries(state).map((query) => answerTo(state, query));
  return state.screen.hasHeat && answer?.isDone ? answer.result?.landings : undefined;
}

/** @param {Opened} state */
export function playtest(state) {
  const [query] = playtestQueries(state);
  if (!query) return null;
  const [answer, [fewest, most]] = [answerTo(state, query), gameOf(state).players];
  const counts = Array.from({ length: most - fewest + 1 }, (_, n) => String(fewest + n));
  const players = { ...setting(state, "players"), value: playersOf(state) };
  const isOld = !answer.isDone || state.pending.some(({ action }) => action.type !== "load");
  const heat = h("input", {
    id: "heat",
    type: "checkbox",
    checked: Boolean(state.screen.hasHeat),
    onchange: () => changeScreen({ hasHeat: !state.screen.hasHeat }),
  });
  return section(
    "Playtest",
    choiceField(
      players,
      "Players",
      counts.map((count) => [count, count]),
    ),
    // The last figures stay, dimmed, so that nothing moves while the new ones come.
    answer.result &&
      h(
        "div",
        { key: "figures", class: `results ${isOld ? "stale" : ""}`, "aria-busy": isOld },
        figures(answer.result),
      ),
    state.snapshot.view?.hasHeadStart &&
      button("close", "Remove the head start", () => act({ type: "remove-head-start" })),
    hasBoard(state) &&
      Boolean(state.snapshot.view?.spaces.length) &&
      labelled("Heat map", heat, "How often pawns land on each space in a game."),
    queryLine(query, answer, "Bots are playing"),
  );
}

/** @param {Playtest} result */
function figures({ minutes, rounds, seats, fairness, games, secondsPerTurn, ...found }) {
  /** @type {(number: number, unit: string) => VNode} */
  const figure = (number, unit) =>
    h("p", {}, h("b", {}, Math.max(1, Math.round(number))), number < 1.5 ? unit : `${unit}s`);
  const best = Math.max(...seats.map((seat) => seat.share), 0.01);
  const bars = seats.map(({ share, text }, seat) =>
    h(
      "li",
      { title: text },
      h("span", {}, `Player ${seat + 1}`),
      h("i", { style: { "--share": share / best } }),
      h("span", {}, `${Math.round(share * 100)}%`),
    ),
  );
  return [
    h("div", { class: "figures" }, figure(minutes, "minute"), figure(rounds.mean, "round")),
    seats.length > 1 &&
      seats.length <= MOST_BARS && [
        h("ul", { class: "bars", "aria-label": "Wins by seat" }, bars),
        h("p", { class: "gap" }, fairness),
      ],
    notes([...(seats.length > MOST_BARS ? found.seatFindings : []), ...found.findings]),
    h(
      "small",
      {},
      `From ${games} games between bots, at ${secondsPerTurn} seconds a turn. Eight in ten took ${rounds.low} to ${rounds.high} rounds.`,
    ),
  ];
}
