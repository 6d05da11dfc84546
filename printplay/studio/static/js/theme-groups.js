// A theme's fields, folded into groups and entries, or as a search finds them.

import { h } from "./dom.js";
import { folded, icon } from "./parts.js";
import { bindingOf, changeLook, isOwn, themeControl } from "./theme-fields.js";
import { counted } from "./words.js";

/** @typedef {import("./theme-fields.js").ThemeField} ThemeField */
/** @typedef {import("./theme-fields.js").ThemeForm} ThemeForm */

const MOST_FOUND = 40;

/**
 * Only one of its kind is open at a time.
 * @param {Opened} state
 * @param {{ kind: string, title: Child, fields: ThemeField[], isOpen: boolean, key: string }} about
 * @param {() => void} onclick
 * @param {() => Child} inside
 */
function fold(state, { kind, key, title, fields, isOpen }, onclick, inside) {
  const changes = fields.filter((field) => isOwn(state, field)).length;
  const reveal = (/** @type {Element} */ body) =>
    body.parentElement?.scrollIntoView({ block: "nearest" });
  return h(
    "div",
    { key, class: `fold ${kind}` },
    h(
      "button",
      { type: "button", "aria-expanded": isOpen, onclick },
      icon(isOpen ? "chevron-down" : "chevron-right"),
      title,
      changes > 0 && h("em", {}, counted(changes, "change")),
    ),
    isOpen && h("div", { added: state.screen.look && reveal }, inside()),
  );
}

/**
 * A space, a card or a pawn, with its colour and its icon.
 * @param {Opened} state
 * @param {ThemeForm} form
 * @param {ThemeField[]} fields
 */
function entryView(state, form, fields) {
  const [{ entry }] = fields;
  const key = entryKey(fields[0]);
  const isOpen = state.screen.look?.entry === key;
  const colour = fields.find(({ kind }) => kind === "colour")?.value;
  const glyph = fields.find(({ hasGlyph }) => hasGlyph)?.value;
  const name = fields.find((field) => field.key.endsWith(".name"));
  const called = name && String(bindingOf(state, name).value);
  const isNews = called && !entry.toLowerCase().includes(called.toLowerCase());
  const title = [
    h("i", { style: { "--swatch": colour ?? "transparent" } }),
    glyph && icon(glyph),
    h("span", { class: "name" }, entry, isNews && h("span", { class: "soft" }, ` · ${called}`)),
  ];
  const toggle = () => changeLook({ entry: isOpen ? "" : key });
  return fold(state, { kind: "entry", key, title, fields, isOpen }, toggle, () =>
    usualFirst(state, fields, (field) => themeControl(state, form, field, field.caption)),
  );
}

/** @param {ThemeField} field */
export const entryKey = ({ key }) => key.split(".").slice(0, 2).join(".");

/**
 * @param {Opened} state
 * @param {ThemeField[]} fields
 * @param {(field: ThemeField) => Child} view
 */
function usualFirst(state, fields, view) {
  const rare = fields.filter(({ isAdvanced }) => isAdvanced);
  const isOpen = rare.some((field) => isOwn(state, field) || bindingOf(state, field).refusal);
  return [
    fields.filter(({ isAdvanced }) => !isAdvanced).map(view),
    rare.length > 0 && folded("More", isOpen, rare.map(view)),
  ];
}

/**
 * @param {Opened} state
 * @param {ThemeForm} form
 * @param {ThemeField[]} fields
 */
function groupView(state, form, fields) {
  const entries = [...new Set(fields.map(entryKey))].map((key) =>
    fields.filter((field) => entryKey(field) === key),
  );
  const alone = entries.filter((each) => each.length === 1).flat();
  return [
    entries.filter((each) => each.length > 1).map((each) => entryView(state, form, each)),
    usualFirst(state, alone, (field) => themeControl(state, form, field, field.label)),
  ];
}

/**
 * @param {Opened} state
 * @param {ThemeForm} form
 * @param {string} search
 */
function foundView(state, form, search) {
  const words = search.toLowerCase().replaceAll("color", "colour").split(/\s+/);
  const found = form.groups
    .flatMap(({ fields }) => fields)
    .filter(({ label, value, inherited }) => {
      const text = `${label} ${value} ${inherited}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
  const count =
    found.length > MOST_FOUND
      ? `The first ${MOST_FOUND} of ${found.length}. Type more to narrow them down.`
      : `${counted(found.length, "field")} found.`;
  return h(
    "div",
    { class: "found" },
    h("small", { role: "status" }, count),
    found.slice(0, MOST_FOUND).map((field) => themeControl(state, form, field, field.label)),
  );
}

/**
 * @param {Opened} state
 * @param {ThemeForm} form
 * @param {(group: string) => void} opened
 */
export function themeGroups(state, form, opened) {
  const { search = "", group: open = form.groups[0].key } = state.screen.look ?? {};
  if (search.trim()) return foundView(state, form, search);
  const groups = form.groups.map(({ key, label, fields }) => {
    const [isOpen, title] = [key === open, h("span", { class: "name" }, label)];
    const toggle = () => opened(isOpen ? "" : key);
    return fold(state, { kind: "group", key, title, fields, isOpen }, toggle, () =>
      groupView(state, form, fields),
    );
  });
  return h("div", { class: "groups" }, groups);
}
