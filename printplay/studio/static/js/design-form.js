// The forms of a game's file, as games/designer.py describes them.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { choiceField, linesField, numberField, setting, switchField, textField } from "./fields.js";
import { button, folded, section } from "./parts.js";
import { answerTo } from "./queries.js";
import { queryLine } from "./status.js";

/** The first part of the path of a field, as in studio/project/own_game.py. */
const GAME = "game";
const DOING = "Checking";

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
export const bindingOf = (state, { path, value }) => ({
  ...setting(state, GAME, ...path),
  value,
  doing: DOING,
});

/**
 * @param {Opened} state
 * @param {DesignField} field
 */
export function control(state, field) {
  const [binding, { kind, label, help, placeholder, choices }] = [bindingOf(state, field), field];
  if (kind === "choice") return choiceField(binding, label, choices, { help });
  if (kind === "switch") return switchField(binding, label, { help });
  const typed = { number: numberField, lines: linesField }[kind] ?? textField;
  return typed(binding, label, { help, placeholder });
}

/**
 * @param {Opened} state
 * @param {DesignGroup} group
 * @returns {Child}
 */
export const contents = (state, { fields, groups, buttons }) => [
  fields.map((field) => control(state, field)),
  groups.map((group) =>
    group.summary === null
      ? section(group.title, contents(state, group))
      : folded(group.title, false, contents(state, group)),
  ),
  buttons.map((each) => button(each.icon, each.label, () => command(each.command, each.arguments))),
];

/**
 * A tab that is only a form.
 * @param {string} topic
 * @returns {DesignTab}
 */
export const formTab = (topic) => ({
  wants: (state) => [formQuery(state, topic)],
  panel(state) {
    const query = formQuery(state, topic);
    const answer = answerTo(state, query);
    if (!answer.result) return queryLine(query, answer, "Reading the game");
    return h("div", { class: "stack" }, contents(state, answer.result.form));
  },
});
