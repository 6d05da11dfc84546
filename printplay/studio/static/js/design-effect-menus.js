// An effect as nested menus and buttons, just as the server lays them out.

import { build, editing } from "./design-effect-state.js";
import { h } from "./dom.js";
import { button, icon } from "./parts.js";

/** @param {EffectControl["choices"]} choices */
function options(choices) {
  /** @param {string | undefined} heading */
  const under = (heading) =>
    choices
      .filter((choice) => choice[2] === heading)
      .map(([value, words, , disabled]) => h("option", { key: value, value, disabled }, words));
  const headings = [...new Set(choices.map((choice) => choice[2]))];
  return headings.map((label) =>
    label ? h("optgroup", { key: label, label }, under(label)) : under(label),
  );
}

/**
 * @param {Binding} binding
 * @param {EffectControl} control
 */
function menu(binding, { id, label, choices, after, ...control }) {
  const value = editing(binding)?.chosen?.[id] ?? control.value;
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    void build(binding, id, target.value);
  const attributes = { id: `effect-${id}`, "aria-label": label, onchange };
  /** @param {HTMLInputElement} box What is being typed in it is left alone. */
  const updated = (box) => box === document.activeElement || (box.value = value);
  const all = choices.some(([key]) => key === value) ? choices : [...choices, [value, value]];
  return [
    choices.length
      ? h("select", { ...attributes, value }, options(/** @type {any} */ (all)))
      : h("input", { ...attributes, type: "text", inputmode: "numeric", updated }),
    after && h("span", {}, after),
  ];
}

/**
 * Its button may go, so the focus moves on to the step that it adds.
 * @param {Binding} binding
 * @param {EffectControl} control
 */
const pressing =
  (binding, { id }) =>
  async (/** @type {MouseEvent} */ { detail }) => {
    if (detail > 1) return;
    const verbs = () => [...document.querySelectorAll(".effect-step > select:first-child")];
    const [before, focused] = [verbs(), document.activeElement];
    await build(binding, id);
    if (![focused, document.body].includes(document.activeElement)) return; // the user has moved it
    const next = verbs().findLast((each) => !before.includes(each)) ?? verbs().at(-1);
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  };

/**
 * @param {Binding} binding
 * @param {EffectBlock} block
 * @returns {VNode}
 */
export function effectMenus(binding, { id, label, joiner, controls, parts, buttons, remove }) {
  const adding = h(
    "span",
    { class: "effect-buttons" },
    buttons.map((each) =>
      button("plus", each.label, () => {}, { onclick: pressing(binding, each) }),
    ),
    remove &&
      h(
        "button",
        {
          type: "button",
          "aria-label": remove.label,
          title: remove.label,
          onclick: pressing(binding, remove),
        },
        icon("close"),
      ),
  );
  const step = h(
    "div",
    { class: "effect-step" },
    controls.map((control) => menu(binding, control)),
    adding,
  );
  const inside = parts.map((part, index) => [
    index > 0 && joiner && h("b", { class: "joiner" }, joiner),
    effectMenus(binding, part),
  ]);
  const kind = joiner ? "joined" : parts.length ? "condition" : "";
  return h(
    "div",
    { key: id, class: "effect-block", role: "group", "aria-label": label || null },
    label && h("b", { class: "joiner" }, label),
    h("div", { class: `effect-body ${kind}` }, joiner ? [inside, adding] : [step, inside]),
  );
}
