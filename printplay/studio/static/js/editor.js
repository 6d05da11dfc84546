// The controls for the chosen space. The game says which it has.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { choiceField, controlId, textField } from "./fields.js";
import { button } from "./parts.js";
import { themeOf } from "./project.js";
import { answerTo } from "./queries.js";
import { asking } from "./status.js";
import { changeScreen, now } from "./store.js";
import { capitalised } from "./words.js";

/** @typedef {{ key: string, label: string, form: string, value: string, choices: Choices }} Edit */

const DOING = "Checking";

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
  if (picking) act({ type: "edit", space, key: picking.key, value: id }, { doing: DOING });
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
  const soft = (/** @type {string} */ words) => h("p", { class: "soft" }, words);
  if (!space) {
    const hasSpaces = Boolean(state.snapshot.view?.spaces.length);
    return hasSpaces && h("section", { class: "editor" }, soft("Click a space to change it."));
  }
  const { isDone, result, error } = answerTo(state, query);
  // This space's earlier controls stay meanwhile, so that none is taken from under the keys.
  /** @type {Edit[]} */
  const edits = result?.space === space.id ? result.edits : [];
  return h(
    "section",
    { class: `editor ${isDone ? "" : "stale"}` },
    h("h2", {}, /^[A-Z]?\d/.test(space.name) ? `Space ${space.name}` : capitalised(space.name)),
    edits.map((edit) => control(edit, space.id)),
    isDone && !edits.length && soft(error ?? "This space stays as it is."),
  );
}

/**
 * @param {Edit} edit
 * @param {SpaceId} space
 */
function control({ key, label, form, value, choices }, space) {
  if (form === "button")
    return button(null, label, () => act({ type: "edit", space, key }, { doing: DOING }));
  if (form === "space")
    return button("cursor-default-click", `${label}…`, () => {
      changeScreen({ picking: { key, label }, tabStop: space });
      /** @type {HTMLElement | null} */ (
        document.querySelector(".space[aria-pressed=true]")
      )?.focus();
    });
  /** @type {Binding} */
  const binding = {
    id: controlId(["space", String(space), key]),
    value,
    action: (typed) => ({ type: "edit", space, key, value: typed }),
    doing: DOING,
  };
  const named = choices.map(([name, words]) => [name, capitalised(words)]);
  return form === "choice" ? choiceField(binding, label, named) : textField(binding, label);
}
