// Answers that follow from the project: its playtest, its pages, a space's controls.
// A page says which it wants, and gets only those that are about the project as it now is.

import { addressOf, runJob } from "./api.js";
import { change, now, until } from "./store.js";

/**
 * @param {Opened} state
 * @param {Query} query
 */
const keyOf = ({ snapshot }, { uses, body }) =>
  JSON.stringify([snapshot.id, snapshot.stamp, uses, body]);

/**
 * Unless it `isDone`, any `result` is that of an earlier project: show it dimmed, or not at all.
 * @param {Opened} state
 * @param {Query} query
 * @returns {Answer}
 */
export function answerTo(state, query) {
  const [key, last] = [keyOf(state, query), state.answers[query.name]];
  return last?.key === key ? last : { key, isDone: false, result: last?.result };
}

/**
 * Starts the queries that have no answer, and stops those that are no longer wanted.
 * @param {Opened} state
 * @param {Query[]} wanted
 */
export function follow(state, wanted) {
  for (const [name, answer] of Object.entries(state.answers))
    if (!answer.isDone && answer.key && !wanted.some((query) => query.name === name)) forget(name);
  // An action on its way would make the answer out of date. Nor should it wait for the processor.
  if (state.pending.length) return;
  for (const query of wanted)
    if (state.answers[query.name]?.key !== keyOf(state, query)) run(state, query);
}

/**
 * Its answer once it has come, or null if the project has changed meanwhile.
 * @param {Opened} state
 * @param {Query} query
 */
export async function awaited(state, query) {
  const key = keyOf(state, query);
  if (now().answers[query.name]?.key !== key) run(state, query);
  const { answers } = await until(({ answers }) => {
    const answer = answers[query.name];
    return answer?.key !== key || answer.isDone;
  });
  return answers[query.name]?.key === key ? answers[query.name] : null;
}

/** @param {string} name */
export function stopQuery(name) {
  keep(name, { key: now().answers[name]?.key ?? "", isDone: true, stopped: true });
}

/**
 * If it is still wanted, it is asked again.
 * @param {string} name
 */
export function forget(name) {
  keep(name, { key: "", isDone: false, result: now().answers[name]?.result });
}

/**
 * @param {string} name
 * @param {Answer} answer
 */
const keep = (name, answer) => change({ answers: { ...now().answers, [name]: answer } });

/**
 * @param {Opened} state
 * @param {Query} query
 */
async function run(state, query) {
  const [{ name, kind, body }, { id, project }] = [query, state.snapshot];
  let mine = { ...answerTo(state, query), share: /** @type {number | null} */ (null) };
  const isMine = () => now().answers[name] === mine;
  keep(name, mine);
  const job = await runJob(`${addressOf(id)}/queries/${kind}`, { project, ...body }, (share) => {
    if (!isMine()) return false;
    keep(name, (mine = { ...mine, share }));
    return true;
  });
  const { result, error, stopped } = job;
  if (isMine()) keep(name, { key: mine.key, isDone: true, result, error, stopped });
}
