// The forms of a game's file, as games/designer.py describes them.

import { act } from "./actions.js";
import { effectField } from "./design-effect.js";
import { h } from "./dom.js";
import { PICTURE } from "./editor.js";
import {
  choiceField,
  choose,
  linesField,
  numberField,
  setting,
  switchField,
  textField,
} from "./fields.js";
import { button, icon, once } from "./parts.js";
import { answerTo } from "./queries.js";
import { queryLine } from "./status.js";
import { changeScreen, listen, now } from "./store.js";
import { colourPicker, iconChoices, iconFinder, iconQueries } from "./theme-fields.js";
import { addFiles, chooser } from "./uploads.js";

/** The first part of the path of a field, as in studio/project/own_game.py. */
const GAME = "game";
const DOING = "Checking";

/** @param {DesignFormState} parts */
const changeForm = (parts) =>
  changeScreen({ designForm: { ...now().screen.designForm, ...parts } });

/** Notes what each control has saved since its form was made, or it would flick back meanwhile. */
function followSaving() {
  let last = now();
  listen((state) => {
    const opened = /** @type {Opened} */ (state);
    // A form that was asked for before the latest change does not count.
    const isNewForm = Object.entries(state.answers).some(
      ([name, answer]) =>
        name.endsWith(" form") &&
        answer !== last.answers[name] &&
        answerTo(opened, formQuery(opened, answer.result?.topic)).isDone,
    );
    const isChanged = state.snapshot?.project.board.layout !== last.snapshot?.project.board.layout;
    const done = isChanged && last.pending.find((each) => !state.pending.includes(each));
    const saved = state.screen.designForm?.saved;
    last = state;
    if (done && done.control) changeForm({ saved: { ...saved, [done.control]: done.value } });
    else if (saved && (isNewForm || isChanged)) changeForm({ saved: undefined });
  });
}
followSaving();

/**
 * @param {string} name
 * @param {object} [given]
 */
export const command = (name, given = {}) =>
  act({ type: "design", command: name, arguments: given }, { doing: DOING });

/**
 * @param {Opened} state
 * @param {string} topic
 * @returns {Query}
 */
export const formQuery = ({ snapshot }, topic) => ({
  name: `${topic} form`,
  kind: "design-form",
  uses: [snapshot.project.board.layout],
  body: { topic },
});

/**
 * @param {Opened} state
 * @param {DesignField} field
 * @returns {Binding}
 */
export function bindingOf(state, { path, value }) {
  const binding = setting(state, GAME, ...path);
  return { ...binding, value: savedSince(state, binding.id) ?? value, doing: DOING };
}

/**
 * What that control has saved since its form was made.
 * @param {State} state
 * @param {string} id
 */
export const savedSince = ({ screen }, id) => screen.designForm?.saved?.[id];

/**
 * @param {VNode} field
 * @param {Child} beside
 * @param {Child} [below]
 */
function accompanied({ attributes, children: [label, input, note] }, beside, below) {
  const row = h("div", { class: "row accompanied" }, input, beside);
  return h("div", attributes, label, row, note, below);
}

/**
 * @param {Opened} state
 * @param {Binding} binding
 * @param {DesignField} field
 */
function pictureField({ snapshot }, binding, { label, help }) {
  const pictures = snapshot.files.filter((name) => PICTURE.test(name)).map((name) => [name, name]);
  /** @param {NamedFile[]} files */
  function added(files) {
    addFiles(files);
    choose(binding, files[0][0]);
  }
  const more = { accept: "image/*", multiple: false, "aria-label": `Add: ${label}` };
  return accompanied(
    choiceField(binding, label, [["", "None"], ...pictures], { help }),
    chooser("image-plus", "Add", added, more),
  );
}

/**
 * @param {Opened} state
 * @param {DesignField} field
 * @param {Binding} [binding]
 * @returns {VNode}
 */
export function control(state, field, binding = bindingOf(state, field)) {
  const { kind, label, help, placeholder, choices, details } = field;
  if (kind === "choice") return choiceField(binding, label, choices, { help });
  if (kind === "switch") return switchField(binding, label, { help });
  if (kind === "lines") return linesField(binding, label, { help, placeholder, rows: 3 });
  if (kind === "picture") return pictureField(state, binding, field);
  if (kind === "effect") return effectField(binding, field);
  const box = (kind === "number" ? numberField : textField)(binding, label, { help, placeholder });
  if (kind === "colour") return accompanied(box, colourPicker(binding, label, details.swatch));
  if (kind !== "icon") return box;
  const finder = iconFinder(state, binding, label, details.glyph);
  return accompanied(box, finder, iconChoices(state, binding));
}

/** @type {(group: DesignGroup) => string[]} */
const keysIn = ({ key, groups }) =>
  groups.flatMap((group) => [`${key}/${group.key}`, ...keysIn(group)]);

/**
 * @param {Opened} state
 * @param {DesignButton} about
 * @param {DesignGroup} form
 */
function commandButton(state, { icon: name, label, asks, ...about }, form) {
  /** @param {object} [more] */
  function give(more) {
    changeForm({ known: { form: form.key, keys: keysIn(form) } });
    command(about.command, { ...about.arguments, ...more });
  }
  // The second click of two would add a second thing, or land on the button that took its place.
  const onclick = once(give);
  if (!asks) return button(name || null, label, give, { onclick });
  const typed = (/** @type {string} */ words) =>
    changeForm({ names: { ...now().screen.designForm?.names, [asks]: words } });
  /** @param {Event & { target: HTMLFormElement }} event */
  function onsubmit(event) {
    event.preventDefault();
    const words = now().screen.designForm?.names?.[asks]?.trim();
    if (!words) return event.target.querySelector("input")?.focus();
    give({ name: words });
    typed("");
  }
  return h(
    "form",
    { key: asks, class: "row accompanied", onsubmit },
    h("input", {
      type: "text",
      "aria-label": asks,
      placeholder: asks,
      value: state.screen.designForm?.names?.[asks] ?? "",
      oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => typed(target.value),
    }),
    button(name || null, label, () => {}, { type: "submit", "aria-label": `${label}: ${asks}` }),
  );
}

/**
 * The key of the one group within `parent` that is unfolded.
 * @param {State} state
 * @param {DesignGroup} parent
 * @param {DesignGroup} [form]
 */
function openIn({ screen: { designForm } }, parent, form = parent) {
  const known = designForm?.known?.form === form.key ? designForm.known.keys : null;
  const isNew = (/** @type {DesignGroup} */ { key, summary }) =>
    summary !== null && known?.includes(`${parent.key}/${key}`) === false;
  return parent.groups.findLast(isNew)?.key ?? designForm?.open?.[parent.key];
}

/**
 * @param {Opened} state
 * @param {DesignGroup} group
 * @param {DesignGroup} parent
 * @param {DesignGroup} form
 */
function fold(state, group, parent, form) {
  const [{ key, title, summary, details }, open] = [group, openIn(state, parent, form)];
  const isOpen = key === open;
  const onclick = () => unfold(form, parent, isOpen ? "" : key);
  /** @param {Element} body A new group takes the focus from the button that added it. */
  function reveal({ parentElement: whole }) {
    const isNew = key !== now().screen.designForm?.open?.[parent.key];
    if (isNew && document.activeElement?.matches("body, .buttons *"))
      whole?.querySelector("button")?.focus({ preventScroll: true });
    whole?.scrollIntoView({ block: "nearest" });
  }
  const swatch = { class: "swatch", style: { "--swatch": details.swatch || "white" } };
  return h(
    "div",
    { key, class: "fold entry" },
    h(
      "button",
      { type: "button", "aria-expanded": isOpen, onclick },
      icon(isOpen ? "chevron-down" : "chevron-right"),
      (details.swatch || details.glyph) && h("span", swatch, details.glyph && icon(details.glyph)),
      h("span", { class: "name" }, title, summary && h("small", { class: "soft" }, summary)),
      hasRefusal(state, group) && h("em", {}, "To mend"),
    ),
    isOpen && h("div", { class: "stack", added: reveal }, parts(state, group, form)),
  );
}

/**
 * Groups that are open only because they are new stay so.
 * @param {DesignGroup} form
 * @param {DesignGroup} parent
 * @param {string} key
 */
function unfold(form, parent, key) {
  /** @type {(group: DesignGroup) => string[][]} */
  const opened = (group) => [
    [group.key, openIn(now(), group, form) ?? ""],
    ...group.groups.flatMap(opened),
  ];
  const open = { ...now().screen.designForm?.open, ...Object.fromEntries(opened(form)) };
  changeForm({ known: undefined, open: { ...open, [parent.key]: key } });
}

/** @type {(state: Opened, group: DesignGroup) => boolean} */
const hasRefusal = (state, { fields, groups }) =>
  fields.some((field) => bindingOf(state, field).refusal) ||
  groups.some((group) => hasRefusal(state, group));

/**
 * @param {Opened} state
 * @param {DesignGroup} parent
 * @param {DesignGroup} form
 * @returns {Child}
 */
function parts(state, parent, form) {
  const { fields, groups, buttons, details } = parent;
  /** @param {DesignGroup} group */
  const section = (group) =>
    h(
      "section",
      { key: group.key, class: "stack" },
      group.title && h("h2", {}, group.title),
      parts(state, group, form),
    );
  const pressable = buttons.map((each) => commandButton(state, each, form));
  return [
    details.help && h("p", { class: "soft" }, details.help),
    fields.map((field) => control(state, field)),
    groups.map((each) => (each.summary === null ? section(each) : fold(state, each, parent, form))),
    buttons.length > 0 && h("div", { class: "buttons" }, pressable),
  ];
}

/**
 * @param {Opened} state
 * @param {DesignGroup} form
 */
export const contents = (state, form) =>
  h("div", { key: form.key, class: "design-form stack" }, parts(state, form, form));

/**
 * A topic's form. While a newer one is on its way, the last stays, so that no focus is lost.
 * @param {Opened} state
 * @param {string} topic
 */
function formPanel(state, topic) {
  const query = formQuery(state, topic);
  const answer = answerTo(state, query);
  if (!answer.result) return queryLine(query, answer, "Reading the game");
  const marks = { class: `panel ${answer.isDone ? "" : "stale"}`, "aria-busy": !answer.isDone };
  return h("div", marks, contents(state, answer.result.form));
}

/**
 * A tab that is only a form.
 * @param {string} topic
 * @returns {DesignTab}
 */
export const formTab = (topic) => ({
  wants: (state) => [formQuery(state, topic), ...iconQueries(state)],
  panel: (state) => formPanel(state, topic),
});
