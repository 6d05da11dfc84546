// Labelled controls. Each shows the state, and asks for a change by an action; none keeps a value.

import { act, takeTyping, type } from "./actions.js";
import { h } from "./dom.js";
import { button } from "./parts.js";
import { now } from "./store.js";
import { capitalised, message } from "./words.js";

const PAUSE_MS = 900; // without typing, after which a list is used

/** @typedef {{ help?: string } & Attributes} More Any others are the control's attributes. */

/** @param {KeyPath} path */
export const controlId = (path) => `field-${path.map(encodeURIComponent).join("/")}`;

/**
 * The binding for one of the project's settings.
 * @param {Opened} state
 * @param {KeyPath} path
 * @returns {Binding}
 */
export function setting({ snapshot }, ...path) {
  const id = controlId(path);
  return {
    id,
    value: path.reduce((/** @type {any} */ table, key) => table?.[key], snapshot.project),
    action: (value) => ({ type: "set", path, value }),
    doing: path[0] === "board" ? "Making the board" : undefined,
    refusal: snapshot.refused.find((each) => controlId(each.path) === id),
  };
}

/**
 * What is being typed, or else is on its way, or else was refused, or else is saved.
 * @param {Binding} binding
 */
export function shownValue({ id, value, refusal }) {
  const { typing, pending, question, route } = now();
  const latest = [question, ...pending, typing].findLast(
    (each) => each?.control === id && each.project === route.project,
  );
  return latest?.value ?? refusal?.value ?? value ?? "";
}

/**
 * @param {string} label
 * @param {VNode} control It must have an id.
 * @param {string} [help]
 * @param {Refusal} [refusal]
 */
export function labelled(label, control, help = "", refusal) {
  const { id, type: form } = control.attributes;
  /** @param {Element} reason It may be below the panel's edge, where the control is the last seen. */
  const reveal = (reason) =>
    document.activeElement?.id === id && reason.scrollIntoView({ block: "nearest" });
  const note = refusal
    ? h(
        "small",
        { id: `${id}-note`, class: "refusal", added: reveal },
        h("span", { role: "alert" }, message(refusal.message)),
        putBackButton(refusal.path),
      )
    : help && h("small", { id: `${id}-note` }, capitalised(help));
  const described = { "aria-describedby": note ? `${id}-note` : null, "aria-invalid": !!refusal };
  const parts = [
    h("label", { for: id }, label),
    { ...control, attributes: { ...control.attributes, ...described } },
  ];
  const kind = form === "checkbox" ? "switch" : control.tag === "textarea" ? "tall" : "";
  return h(
    "div",
    { key: id, class: `field ${kind}` },
    kind === "switch" ? parts.reverse() : parts,
    note,
  );
}

/** @param {KeyPath} path A refused value's, which it gives up. */
export const putBackButton = (path) =>
  button(null, "Put back", () => act({ type: "put-back", path }), { class: "quiet" });

/** Scrolls to the first control whose value was refused, if this step has one. */
export const showRefused = () =>
  document.querySelector(".refusal")?.parentElement?.scrollIntoView({ block: "center" });

/**
 * @param {Binding} binding
 * @param {Value} value
 * @returns {[Action, import("./actions.js").Details]}
 */
const asking = ({ id, action, doing }, value) => [action(value), { control: id, value, doing }];

/**
 * @param {Binding} binding
 * @param {Value} value
 */
export const choose = (binding, value) => act(...asking(binding, value));

/**
 * @param {"input" | "textarea"} tag
 * @param {Binding} binding
 * @param {string} label
 * @param {More} more
 */
function typed(tag, binding, label, { help, ...attributes }) {
  /** @param {{ target: HTMLInputElement }} event */
  function oninput({ target: { value } }) {
    const [action, details] = asking(binding, tag === "input" ? value.trim() : value);
    type(action, { ...details, value });
    const { typing } = now();
    if (tag === "textarea") setTimeout(() => now().typing === typing && takeTyping(), PAUSE_MS);
  }
  const take = () => void (now().typing?.control === binding.id && takeTyping());
  const control = h(tag, {
    id: binding.id,
    value: String(shownValue(binding)),
    oninput,
    onblur: take,
    onkeydown: (/** @type {KeyboardEvent} */ { key, isComposing }) =>
      void (key === "Enter" && tag === "input" && !isComposing && take()),
    ...attributes,
  });
  return labelled(label, control, help, binding.refusal);
}

/** @type {(binding: Binding, label: string, more?: More) => VNode} */
export const textField = (binding, label, more) =>
  typed("input", binding, label, { type: "text", ...more });

/**
 * It is a text box, since a number box hides from the page whatever it cannot read as a number.
 * @type {typeof textField}
 */
export const numberField = (binding, label, more) =>
  textField(binding, label, { inputmode: "decimal", ...more });

/** @type {typeof textField} */
export const linesField = (binding, label, more) =>
  typed("textarea", binding, label, { rows: 5, ...more });

/**
 * A value that is none of the choices, as from a file, is shown as one more.
 * @param {Binding} binding
 * @param {string} label
 * @param {Choices} choices
 * @param {More} [more]
 */
export function choiceField(binding, label, choices, { help, ...attributes } = {}) {
  const value = String(shownValue(binding));
  const all = choices.some(([key]) => key === value) ? choices : [...choices, [value, value]];
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    choose(binding, target.value);
  const options = all.map(([key, words]) => h("option", { key, value: key }, words));
  const menu = h("select", { id: binding.id, value, onchange, ...attributes }, options);
  return labelled(label, menu, help, binding.refusal);
}

/**
 * It is saved as `on` or `off`, or as nothing when it is as `usual`.
 * @param {Binding} binding
 * @param {string} label
 * @param {{ help?: string, on?: Value, off?: Value, usual?: boolean }} [more]
 */
export function switchField(binding, label, { help, on = true, off = "", usual = false } = {}) {
  const value = shownValue(binding);
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target: { checked } }) =>
    choose(binding, checked === usual ? "" : checked ? on : off);
  const checked = value === "" ? usual : value === on;
  const box = h("input", { id: binding.id, type: "checkbox", checked, onchange });
  return labelled(label, box, help, binding.refusal);
}
