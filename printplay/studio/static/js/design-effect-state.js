// Asking the server about the effect that is being edited. Only the server knows the grammar.

import { addressOf, runJob } from "./api.js";
import { choose, shownValue } from "./fields.js";
import { changeScreen, now } from "./store.js";

/** @param {Binding} binding */
export function editing({ id }) {
  const effect = now().screen.designEffect;
  return effect?.id === id ? effect : undefined;
}

/**
 * @param {Binding} binding
 * @param {Frozen<Partial<EffectState>>} parts
 */
export const changeEffect = (binding, parts) =>
  changeScreen({ designEffect: { ...editing(binding), id: binding.id, ...parts } });

/**
 * The answer, if it is about the text that is shown.
 * @param {Binding} binding
 */
export function answerFor(binding) {
  const answer = editing(binding)?.answer;
  return answer?.text === shownValue(binding) ? answer : undefined;
}

/**
 * One question at a time, since each choice is made in the text that the last one gave.
 * @param {Binding} binding
 * @param {() => Promise<unknown>} work
 */
async function inTurn(binding, work) {
  const count = (/** @type {number} */ step) => {
    const waiting = Math.max(0, (editing(binding)?.waiting ?? 0) + step);
    if (editing(binding)) changeEffect(binding, { waiting, ...(!waiting && { chosen: {} }) });
  };
  count(1);
  await navigator.locks.request(binding.id, work).finally(() => count(-1));
}

/**
 * @param {Binding} binding
 * @param {{ text: string, control?: string, value?: string }} asked
 * @returns {Promise<EffectAnswer>}
 */
async function ask(binding, asked) {
  const { route, snapshot } = now();
  const address = `${addressOf(route.project)}/queries/design-question`;
  const body = { project: snapshot?.project, question: "effect", arguments: asked };
  const { result, error: fault = "" } = await runJob(address, body, () => true);
  const failed = { text: asked.text, sentence: "", fault, menus: null, suggestions: [] };
  const [answer, effect] = [result?.answer ?? failed, editing(binding)];
  if (effect) changeEffect(binding, { answer, menus: answer.menus ?? effect.menus });
  return answer;
}

/**
 * Keeps the answer in step with the text, however that has changed.
 * @param {Binding} binding
 */
export function followText(binding) {
  if (!editing(binding) || editing(binding)?.waiting || answerFor(binding)) return;
  inTurn(binding, () => ask(binding, { text: String(shownValue(binding)) }));
}

/**
 * A choice from one of the menus, or a press of one of their buttons.
 * @param {Binding} binding
 * @param {string} control
 */
export function build(binding, control, value = "") {
  changeEffect(binding, { chosen: { ...editing(binding)?.chosen, [control]: value } });
  const { project } = now().route;
  const isOverruled = () => editing(binding) && editing(binding)?.chosen?.[control] === undefined;
  return inTurn(binding, async () => {
    const before = editing(binding)?.answer?.text;
    if (before === undefined || isOverruled()) return;
    const { text } = await ask(binding, { text: before, control, value });
    if (text !== before && !isOverruled() && now().route.project === project) choose(binding, text);
  });
}

/**
 * Puts that text in place of the effect, and of any choice that is still on its way.
 * @param {Binding} binding
 * @param {string} text
 */
export function overrule(binding, text) {
  changeEffect(binding, { chosen: {} });
  choose(binding, text);
}
