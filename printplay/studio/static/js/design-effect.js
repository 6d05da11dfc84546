// The control for an effect: typed with completion, or built from menus, and said as it is printed.

import { effectBox } from "./design-effect-box.js";
import { effectMenus } from "./design-effect-menus.js";
import { answerFor, changeEffect, editing, overrule } from "./design-effect-state.js";
import { h } from "./dom.js";
import { shownValue } from "./fields.js";
import { button, icon } from "./parts.js";
import { message } from "./words.js";

const NOTHING = "Nothing happens";

/**
 * @param {string} sentence
 * @param {string} fault
 */
const said = (sentence, fault) =>
  h(
    "p",
    { class: `effect-said ${fault ? "fault" : ""}`, "aria-live": "polite" },
    fault ? message(fault) : sentence,
  );

/**
 * Each choice is saved at once, like any other change.
 * @param {Binding} binding
 * @param {string} label
 */
function builder(binding, label) {
  const { original, menus, answer } = editing(binding) ?? {};
  if (original === undefined) return null;
  const typing = { id: `${binding.id}-typed`, placeholder: "forward 2, gain 1 coin" };
  const box = effectBox(binding, "Or type it", typing);
  const isUnread = Boolean(answer && !answer.menus);
  const close = () => document.querySelector("dialog")?.close();
  const restored = () => (overrule(binding, original), close());
  /** @param {HTMLElement} element The menus come late, and the user may be typing by then. */
  const added = (element) =>
    document.activeElement?.id === typing.id || element.querySelector("select")?.focus();
  return h(
    "dialog",
    {
      class: "effect-builder",
      "aria-label": label,
      added: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose: () => editing(binding) && changeEffect(binding, { original: undefined }),
    },
    h("h1", { tabindex: -1, autofocus: true }, label),
    menus
      ? h("div", { class: "effect-menus", inert: isUnread, added }, effectMenus(binding, menus))
      : h("p", { class: "soft" }, isUnread ? "Mend the text below, or clear it." : "Reading it…"),
    h("div", { class: "field tall" }, box.caption, box.input, box.note, box.suggestions),
    h(
      "div",
      { class: "effect-printed" },
      h("b", {}, "Printed as"),
      said(answer?.sentence || (answer?.text ? "…" : `${NOTHING}.`), box.fault),
    ),
    h(
      "footer",
      { class: "row" },
      button("eraser", "Clear", () => overrule(binding, "")),
      button(null, "Cancel", restored),
      button("check", "Done", close, { class: "primary" }),
    ),
  );
}

/**
 * It opens the menus of that binding's `effectField`. With no words, it fits in a table's cell.
 * @param {Binding} binding
 * @param {string} label
 */
export function effectOpener(binding, label, words = "") {
  const fresh = { answer: undefined, menus: undefined, chosen: {}, isListing: false };
  const onclick = () => changeEffect(binding, { ...fresh, original: String(shownValue(binding)) });
  const named = { "aria-label": `Build: ${label}`, title: "Build it from menus" };
  const attributes = {
    type: "button",
    class: "effect-opener",
    ...named,
    "aria-haspopup": "dialog",
    onclick,
  };
  return h("button", attributes, icon("puzzle-edit"), words);
}

/**
 * @param {Binding} binding
 * @param {DesignField} field
 */
export function effectField(binding, { label, help, value, details }) {
  const box = effectBox(binding, label, { id: binding.id, help, placeholder: NOTHING });
  const saved = shownValue(binding) === value ? details.sentence : "";
  return h(
    "div",
    { key: binding.id, class: "field tall effect" },
    box.caption,
    h("div", { class: "row accompanied" }, box.input, effectOpener(binding, label, "Build")),
    box.note,
    !binding.refusal && said(answerFor(binding)?.sentence ?? saved, box.fault),
    box.suggestions,
    builder(binding, label),
  );
}
