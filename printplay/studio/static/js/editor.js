// The controls for the chosen space. The game says which it has.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { choiceField, choose, putBackButton, setting, textField } from "./fields.js";
import { button, soft } from "./parts.js";
import { forItsGame, hasBoard, themeOf } from "./project.js";
import { answerTo } from "./queries.js";
import { asking } from "./status.js";
import { changeScreen, now } from "./store.js";
import { addFiles, chooser } from "./uploads.js";
import { capitalised, message } from "./words.js";

/** @typedef {{ key: string, label: string, form: string, value: string, choices: Choices }} Edit */

const DOING = "Checking";
export const PICTURE = /\.(png|jpe?g|gif|webp|bmp|tiff?|svgz?)$/i;
const REPLACING = ["another", "choose", "start-afresh", "start-from"];

/**
 * An edit would wait its turn, and then change a board that the user had not seen.
 * @param {State} state
 */
const isBeingReplaced = ({ pending, route }) =>
  pending.some(
    ({ action, project }) => project === route.project && REPLACING.includes(action.type),
  );

/** @param {Opened} state */
const chosenSpace = ({ snapshot, screen }) =>
  snapshot.view?.spaces.find(({ id }) => id === screen.space);

/**
 * @param {Opened} state
 * @returns {Query[]}
 */
export function editorQueries(state) {
  const [space, { project }] = [chosenSpace(state), state.snapshot];
  const uses = [project.board.layout, ...themeOf(project)];
  return space ? [{ name: "edits", kind: "edits", uses, body: { space: space.id } }] : [];
}

/**
 * A click on a space chooses it, unless an edit is waiting for one.
 * @param {SpaceId} id
 */
export function pointed(id) {
  const { space, picking } = now().screen;
  if (picking && !isBeingReplaced(now()))
    act({ type: "edit", space, key: picking.key, value: id }, { doing: DOING });
  changeScreen(picking ? { picking: undefined } : { space: id });
}

/** @param {Opened} state */
export const pickingLine = ({ screen: { picking } }) =>
  picking &&
  asking(`${picking.label}: click the other space.`, [
    "Cancel",
    () => changeScreen({ picking: undefined }),
  ]);

/** @param {Opened} state */
export function editor(state) {
  const [space, [query]] = [chosenSpace(state), editorQueries(state)];
  if (!space) {
    const hasSpaces = Boolean(state.snapshot.view?.spaces.length);
    const hint = soft(`Click ${hasBoard(state) ? "a space" : "a word"} to change it.`);
    return hasSpaces && h("section", { class: "editor" }, hint, refusedElsewhere(state, []));
  }
  if (isBeingReplaced(state))
    return h("section", { class: "editor" }, soft(forItsGame(state, "A new board is on its way.")));
  const { isDone, result, error } = answerTo(state, query);
  // This space's earlier controls stay meanwhile, so that none is taken from under the keys.
  /** @type {Edit[]} */
  const edits = result?.space === space.id ? result.edits : [];
  return h(
    "section",
    { class: `editor ${isDone ? "" : "stale"}` },
    h("h2", {}, /^[A-Z]?\d/.test(space.name) ? `Space ${space.name}` : capitalised(space.name)),
    edits.map((edit) => control(state, edit, space)),
    isDone && !edits.length && soft(error ?? "This stays as it is."),
    isDone && refusedElsewhere(state, edits),
  );
}

/**
 * What was typed for a space, and refused, stays in sight when its control is not.
 * @param {Opened} state
 * @param {Edit[]} shown
 */
function refusedElsewhere({ snapshot, screen }, shown) {
  return snapshot.refused.map(({ path, message: why }) => {
    const [table, id, key] = path;
    const isChosen = id === String(screen.space);
    if (table !== "space" || (isChosen && shown.some((edit) => edit.key === key))) return null;
    const space = snapshot.view?.spaces.find((each) => String(each.id) === id);
    const quiet = { class: "quiet" };
    return h(
      "small",
      { class: "refusal" },
      `Space ${space?.name ?? id}. ${message(why)}`,
      space && !isChosen && button(null, "Show", () => changeScreen({ space: space.id }), quiet),
      putBackButton(path),
    );
  });
}

/**
 * @param {Opened} state
 * @param {Edit} edit
 * @param {Space} chosen
 */
function control(state, { key, label, form, value, choices }, { id: space, texts }) {
  if (form === "button")
    return button(null, label, () => act({ type: "edit", space, key }, { doing: DOING }));
  if (form === "space")
    return button("cursor-default-click", `${label}…`, () => {
      changeScreen({ picking: { key, label }, tabStop: space });
      /** @type {HTMLElement | null} */ (
        document.querySelector(".space[aria-pressed=true]")
      )?.focus();
    });
  const path = ["space", String(space), key];
  const binding = { ...setting(state, ...path), value: texts[key] ?? value, doing: DOING };
  if (form === "picture") return pictureField(state, binding, label);
  const named = choices.map(([name, words]) => [name, capitalised(words)]);
  return form === "choice" ? choiceField(binding, label, named) : textField(binding, label);
}

/**
 * @param {Opened} state
 * @param {Binding} binding
 * @param {string} label
 */
function pictureField({ snapshot }, binding, label) {
  const pictures = snapshot.files.filter((name) => PICTURE.test(name));
  /** @param {NamedFile[]} files */
  function added(files) {
    addFiles(files);
    choose(binding, files[0][0]);
  }
  const placeholder = pictures.length ? "Choose one, or an emoji" : "An emoji, or add one";
  return [
    textField(binding, label, { list: "pictures", placeholder, autocomplete: "off" }),
    h(
      "datalist",
      { id: "pictures" },
      pictures.map((value) => h("option", { key: value, value })),
    ),
    chooser("image-plus", "Add a picture", added, { accept: "image/*" }),
  ];
}
