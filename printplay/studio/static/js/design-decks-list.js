// What the Decks and Parts tabs share: a list of things, of which one is chosen and shown.

import { takeTyping } from "./actions.js";
import { changeOwn, followActions, own } from "./design-decks-cells.js";
import { command, contents, formQuery } from "./design-form.js";
import { h } from "./dom.js";
import { button, folded, icon, once, svgPicture } from "./parts.js";
import { answerTo } from "./queries.js";
import { queryLine } from "./status.js";
import { now } from "./store.js";

/**
 * The topic's form, which may be out of date, and the group in it that is chosen.
 * @param {Opened} state
 * @param {string} topic
 * @returns {{ form?: DesignGroup, chosen?: DesignGroup, isFresh: boolean }}
 */
export function shownOf(state, topic) {
  const { result, isDone } = answerTo(state, formQuery(state, topic));
  const [{ known, chosen }, form] = [own(state), /** @type {DesignGroup} */ (result?.form)];
  const groups = form?.groups ?? [];
  const added = known?.topic === topic && groups.findLast(({ key }) => !known.keys.includes(key));
  const group = added || groups.find(({ key }) => key === chosen?.[topic]) || groups[0];
  return { form, chosen: group, isFresh: isDone };
}

/**
 * @param {string} topic
 * @param {string} key
 */
function choose(topic, key) {
  takeTyping();
  changeOwn({ known: undefined, chosen: { ...own(now()).chosen, [topic]: key } });
}

/**
 * Whatever is added next will be shown.
 * @param {string} topic
 */
export function expectNew(topic) {
  const { form, chosen } = shownOf(/** @type {Opened} */ (now()), topic);
  choose(topic, chosen?.key ?? "");
  changeOwn({ known: { topic, keys: form?.groups.map(({ key }) => key) ?? [] } });
}

/**
 * @param {DesignGroup} form
 * @param {Child} [more]
 */
export const adders = ({ key, buttons, details }, more) =>
  h(
    "div",
    { class: "adders" },
    buttons.map((each) => {
      const add = () => (expectNew(key), command(each.command, each.arguments));
      return button(each.icon, each.label, add, {
        onclick: once(add),
        title: details.blurbs?.[each.label],
      });
    }),
    more,
  );

/**
 * @param {Opened} state
 * @param {string} topic
 * @param {string} noun
 * @param {(group: DesignGroup) => Child} settings
 * @param {Child} [more] Another way to add one.
 */
export function listPanel(state, topic, noun, settings, more) {
  const [{ form, chosen, isFresh }, query] = [shownOf(state, topic), formQuery(state, topic)];
  if (!form) return queryLine(query, answerTo(state, query), "Reading the game");
  const updated = () => followActions(state, isFresh);
  if (!chosen) return h("p", { class: "soft", updated }, `This game has no ${noun}s yet.`);
  const items = form.groups.map(({ key, title, summary, details: { swatch, glyph } }) =>
    h(
      "button",
      {
        key,
        type: "button",
        "aria-pressed": key === chosen.key,
        onclick: () => choose(topic, key),
      },
      h(
        "span",
        { class: "swatch", style: { "--swatch": swatch || "white" } },
        icon(glyph || "cards"),
      ),
      h("span", {}, title, summary !== title && h("small", {}, summary)),
    ),
  );
  // It is folded again once something has been added.
  const adding = h(
    "div",
    { key: items.length },
    folded(`Add a ${noun}`, false, adders(form, more)),
  );
  return h(
    "div",
    { class: "design-form stack", "aria-busy": !isFresh, updated },
    h("div", { class: "choices-list", role: "group", "aria-label": form.title }, items),
    form.buttons.length > 0 && adding,
    h("section", { key: chosen.key }, h("h2", {}, chosen.title), settings(chosen)),
  );
}

/**
 * A group's own controls, without those that `middle` shows.
 * @param {Opened} state
 * @param {DesignGroup} group
 */
export const settingsOf = (state, group) =>
  contents(state, { ...group, fields: group.fields.filter(({ kind }) => kind !== "document") });

/**
 * @param {string} title
 * @param {string} words
 * @param {Child} ways
 */
export const invitation = (title, words, ways) =>
  h("div", { class: "invitation" }, h("h2", {}, title), h("p", {}, words), ways);

/**
 * @param {Opened} state
 * @param {string} question
 * @param {object} given
 * @returns {Query}
 */
export const pictureQuery = ({ snapshot: { project } }, question, given) => ({
  name: question,
  kind: "design-question",
  uses: [project.board.layout, project.theme, project["own-theme"], project.print.lang],
  body: { question, arguments: given },
});

/**
 * @param {{ svg: string, size: number[] }} picture
 * @param {string} alt
 */
export function printed({ svg, size: [width, height] }, alt) {
  const { attributes, ...image } = svgPicture(svg);
  const style = { "--width": width, "--ratio": width / height };
  return { ...image, attributes: { ...attributes, alt, style } };
}
