// A box in which to type an effect, with a list of the ways in which it could go on.

import { takeTyping, type } from "./actions.js";
import { answerFor, changeEffect, editing, followText } from "./design-effect-state.js";
import { h } from "./dom.js";
import { textField } from "./fields.js";

const [TALLEST, NARROWEST, MARGIN] = [300, 280, 8];

/**
 * It floats, since a panel or a table's cell would cut it off.
 * @param {HTMLElement} list
 */
function place(list) {
  const box = document.getElementById(list.dataset.box ?? "")?.getBoundingClientRect();
  if (!box) return;
  const below = (visualViewport?.height ?? innerHeight) - box.bottom;
  const [isAbove, width] = [below < TALLEST / 2 && box.top > below, Math.max(box.width, NARROWEST)];
  Object.assign(list.style, {
    left: `${Math.max(0, Math.min(box.left, innerWidth - width - MARGIN))}px`,
    top: isAbove ? "auto" : `${box.bottom + 2}px`,
    bottom: isAbove ? `${innerHeight - box.top + 2}px` : "auto",
    width: `${width}px`,
    maxHeight: `${Math.min(TALLEST, (isAbove ? box.top : below) - MARGIN)}px`,
  });
}

addEventListener(
  "scroll",
  () =>
    document.querySelectorAll(".suggestions").forEach((list) => place(/** @type {any} */ (list))),
  true,
);

/**
 * @param {Binding} binding
 * @param {EffectSuggestion} suggestion
 */
function accept(binding, { text }) {
  const { id: control, action, doing } = binding;
  const isUnfinished = text.endsWith(" ");
  type(action(text), { control, value: text, doing });
  if (!isUnfinished) takeTyping();
  changeEffect(binding, { isListing: isUnfinished, marked: undefined });
}

/**
 * @param {Binding} binding
 * @param {readonly EffectSuggestion[]} listed
 * @param {KeyboardEvent} event
 */
function pressed(binding, listed, event) {
  const { marked, isListing } = editing(binding) ?? {};
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing) return;
  if (step && (isListing || step > 0)) {
    const next = ((marked ?? Math.min(0, -step)) + step + listed.length) % listed.length;
    changeEffect(binding, { isListing: true, marked: listed.length ? next : undefined });
  } else if (event.key === "Enter" && marked !== undefined && listed[marked])
    accept(binding, listed[marked]);
  else if (event.key === "Escape" && listed.length) changeEffect(binding, { isListing: false });
  else {
    if (event.key === "Enter") (takeTyping(), changeEffect(binding, { isListing: false }));
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {Binding} binding
 * @param {string} box Its id.
 * @param {readonly EffectSuggestion[]} listed
 */
function list(binding, box, listed) {
  const marked = editing(binding)?.marked;
  const options = listed.map((suggestion, index) =>
    h(
      "li",
      {
        id: `${box}-option-${index}`,
        role: "option",
        "aria-selected": index === marked,
        onclick: () => accept(binding, suggestion),
        updated: (/** @type {Element} */ option) =>
          index === marked && option.scrollIntoView({ block: "nearest" }),
      },
      h("b", {}, suggestion.label),
      " ",
      h("small", {}, suggestion.meaning),
    ),
  );
  return h(
    "ul",
    {
      id: `${box}-list`,
      class: "suggestions",
      role: "listbox",
      "aria-label": "Suggestions",
      popover: "manual",
      tabindex: -1,
      "data-box": box,
      added: (/** @type {HTMLElement} */ element) => element.showPopover(),
      updated: place,
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // the box keeps the focus
    },
    options,
  );
}

/**
 * @param {Binding} binding
 * @param {string} label
 * @param {Attributes & { id: string }} more
 */
export function effectBox(binding, label, more) {
  const { isListing, marked, answer } = editing(binding) ?? {};
  const isOpen = isListing && document.activeElement?.id === more.id;
  const listed = (isOpen && answer?.suggestions) || [];
  const [caption, input, note] = /** @type {VNode[]} */ (
    textField(binding, label, {
      role: "combobox",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-autocomplete": "list",
      "aria-expanded": listed.length > 0,
      "aria-controls": listed.length ? `${more.id}-list` : null,
      "aria-activedescendant": listed[marked ?? -1] ? `${more.id}-option-${marked}` : null,
      onclick: () => changeEffect(binding, { isListing: true, marked: undefined }),
      // The game may have gained a name since the last answer.
      onfocus: () => editing(binding)?.waiting || changeEffect(binding, { answer: undefined }),
      onkeydown: (/** @type {KeyboardEvent} */ event) => pressed(binding, listed, event),
      updated: () => followText(binding),
      ...more,
    }).children
  );
  const { oninput, onblur } = input.attributes;
  const attributes = {
    ...input.attributes,
    oninput(/** @type {Event} */ event) {
      oninput(event);
      changeEffect(binding, { isListing: true, marked: undefined, chosen: {} });
    },
    onblur() {
      onblur();
      if (editing(binding)) changeEffect(binding, { isListing: false });
    },
  };
  return {
    caption,
    note,
    input: { ...input, attributes },
    suggestions: listed.length > 0 && list(binding, more.id, listed),
    // While there is a way to go on, a text is only unfinished.
    fault: (!listed.length && !binding.refusal && answerFor(binding)?.fault) || "",
  };
}
