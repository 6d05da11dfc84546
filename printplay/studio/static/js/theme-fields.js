// The control for each kind of a theme's field.

import { act, takeTyping, type } from "./actions.js";
import { h } from "./dom.js";
import { choiceField, choose, linesField, setting, shownValue, textField } from "./fields.js";
import { button, icon } from "./parts.js";
import { answerTo } from "./queries.js";
import { changeScreen, now } from "./store.js";
import { LOOK } from "./theme-menu.js";
import { chooser } from "./uploads.js";

/**
 * @typedef {object} ThemeField As in studio/themes.py.
 * @property {string} key
 * @property {string} label
 * @property {string} entry
 * @property {string} caption
 * @property {string} help
 * @property {"text" | "long text" | "colour" | "picture" | "icon" | "font" | "choice"} kind
 * @property {string} value
 * @property {string} inherited
 * @property {Choices} choices
 * @property {boolean} isOwn
 * @property {boolean} isAdvanced
 * @property {boolean} hasGlyph
 */
/** @typedef {{ key: string, label: string, fields: ThemeField[] }} ThemeGroup */
/** @typedef {{ groups: ThemeGroup[], faulty: string[], files: Record<string, string[]> }} ThemeForm */

const DOING = "Drawing the board";

/** @param {NonNullable<ScreenState["look"]>} parts */
export const changeLook = (parts) => changeScreen({ look: { ...now().screen.look, ...parts } });

/**
 * @param {Opened} state
 * @param {ThemeField} field
 */
export const isOwn = ({ snapshot }, { key }) => key in snapshot.look;

/**
 * The form may be older than the snapshot, which therefore has the last word on own values.
 * @param {Opened} state
 * @param {ThemeField} field
 * @returns {Binding}
 */
export function bindingOf(state, field) {
  const own = state.snapshot.look[field.key];
  const value = own ?? (field.isOwn ? field.inherited : field.value);
  const binding = { ...setting(state, LOOK, field.key), value, doing: DOING };
  // Putting one colour back is refused if it is unreadable on another of the user's own.
  if (binding.refusal?.value !== false) return binding;
  return { ...binding, refusal: { ...binding.refusal, value: field.inherited } };
}

/**
 * A box that only narrows down what is shown.
 * @param {string} label
 * @param {string} value
 * @param {(words: string) => void} typed
 * @param {Attributes} [more]
 */
export const searchBox = (label, value, typed, more) =>
  h("input", {
    type: "text",
    role: "searchbox",
    key: label,
    "aria-label": label,
    placeholder: label,
    maxlength: 60,
    value,
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => typed(target.value),
    ...more,
  });

/**
 * @param {Opened} state
 * @returns {Query[]}
 */
export function iconQueries({ screen: { look } }) {
  const body = { words: look?.iconSearch ?? "" };
  return look?.iconsFor ? [{ name: "icons", kind: "icons", uses: [], body }] : [];
}

/**
 * @param {Opened} state
 * @param {Binding} binding
 */
export function iconChoices(state, binding) {
  if (state.screen.look?.iconsFor !== binding.id) return null;
  const [query] = iconQueries(state);
  /** @type {string[] | undefined} */
  const names = answerTo(state, query).result?.icons;
  const close = () => {
    changeLook({ iconsFor: undefined });
    document.getElementById(`${binding.id}-find`)?.focus();
  };
  const choices = names?.map((name) => {
    const [words, onclick] = [name.replaceAll("-", " "), () => (choose(binding, name), close())];
    const named = { "aria-label": words, title: words };
    return h("button", { type: "button", key: name, ...named, onclick }, icon(name));
  });
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => void (key === "Escape" && close());
  const words = state.screen.look?.iconSearch ?? "";
  return h(
    "div",
    { class: "icon-choices", onkeydown },
    searchBox("Search the icons", words, (iconSearch) => changeLook({ iconSearch }), {
      added: (/** @type {HTMLElement} */ box) => box.focus(),
    }),
    h("div", {}, choices),
    names?.length === 0 && h("small", {}, "No icon has that name. An emoji works as an icon too."),
  );
}

/**
 * @param {Opened} state
 * @param {Binding} binding
 * @param {string} label
 * @param {string} glyph The icon that is in use, if any.
 */
export function iconFinder(state, { id }, label, glyph) {
  const isOpen = state.screen.look?.iconsFor === id;
  const toggle = () => changeLook({ iconsFor: isOpen ? undefined : id, iconSearch: "" });
  return button(glyph || "magnify", "Find", toggle, {
    id: `${id}-find`,
    "aria-label": `Find: ${label}`,
    "aria-expanded": isOpen,
  });
}

/**
 * @param {Binding} binding
 * @param {string} label
 * @param {string} usual Shown while the value is not in hexadecimal.
 */
export function colourPicker(binding, label, usual) {
  const hex = [String(shownValue(binding)), usual].find((v) => /^#[0-9a-f]{6}$/i.test(v));
  const oninput = (/** @type {{ target: HTMLInputElement }} */ { target: { value } }) =>
    type(binding.action(value), { control: binding.id, value, doing: binding.doing });
  const value = hex?.toLowerCase() ?? "#000000";
  const named = { "aria-label": `Pick: ${label}`, title: "Pick a colour" };
  return h("input", { type: "color", ...named, value, oninput, onchange: takeTyping });
}

/**
 * What stands beside the field's own control.
 * @param {Opened} state
 * @param {ThemeField} field
 * @param {Binding} binding
 */
function companion(state, { key, kind, label, ...field }, binding) {
  if (kind === "colour") return colourPicker(binding, label, field.value);
  if (kind === "icon") return iconFinder(state, binding, label, field.hasGlyph ? field.value : "");
  if (kind !== "picture" && kind !== "font") return null;
  const add = (/** @type {NamedFile[]} */ files) =>
    act({ type: "add-theme-file", key }, { files, doing: "Reading your file" });
  return chooser("plus", "Add", add, {
    accept: kind === "font" ? ".ttf,.otf" : "image/*",
    multiple: false,
    "aria-label": `Add: ${label}`,
  });
}

/**
 * @param {ThemeForm} form
 * @param {ThemeField} field
 * @param {Binding} binding
 * @param {string} caption
 */
function control({ files }, { kind, help, label, choices, inherited }, binding, caption) {
  const more = { help, "aria-label": label };
  if (kind === "long text") return linesField(binding, caption, { ...more, rows: 3 });
  if (kind === "choice") return choiceField(binding, caption, choices, more);
  if (kind !== "picture" && kind !== "font") return textField(binding, caption, more);
  const none = kind === "font" ? "The theme’s" : "None";
  const own = files[kind].filter((name) => name !== inherited).map((name) => [name, name]);
  const theirs = inherited ? [[inherited, inherited]] : [];
  return choiceField(binding, caption, [["", none], ...theirs, ...own], more);
}

/**
 * @param {Opened} state
 * @param {ThemeForm} form
 * @param {ThemeField} field
 * @param {string} caption
 */
export function themeControl(state, form, field, caption) {
  const [binding, isChanged] = [bindingOf(state, field), isOwn(state, field)];
  const { attributes, children } = control(form, field, binding, caption);
  const [label, input, note] = children;
  function onclick() {
    act(binding.action(false), { control: binding.id, value: field.inherited, doing: DOING });
    document.getElementById(binding.id)?.focus(); // this button is about to go
  }
  const named = { "aria-label": `Put back: ${field.label}`, title: "Put back the theme’s own" };
  const isFaulty = form.faulty.includes(field.key) && isChanged && !binding.refusal;
  return h(
    "div",
    { key: field.key, class: `${attributes.class} look-field ${isChanged ? "own" : ""}` },
    label,
    h("div", { class: "row" }, input, companion(state, field, binding)),
    isChanged &&
      h("button", { type: "button", class: "put-back", ...named, onclick }, icon("restore")),
    isFaulty && h("small", { class: "refusal" }, "This cannot be used. Change it, or put it back."),
    note,
    iconChoices(state, binding),
  );
}
