// Labelled controls, each bound to one key of an object.

import { h } from "./dom.js";
import { save } from "./store.js";
import { capitalised } from "./words.js";

const PAUSE = 900; // ms without typing, after which a list is used
const keepers = new WeakMap();
let made = 0;

// Saves what is being typed, before its control goes. The next page to be shown acts on it.
export const keepTyping = () => keepers.get(document.activeElement)?.();

export function labelled(label, control, help = "") {
  control.id = `field-${++made}`;
  const note = help && h("small", { id: `${control.id}-help` }, capitalised(help));
  if (note) control.setAttribute("aria-describedby", note.id);
  const name = h("label", { for: control.id }, label);
  const isSwitch = control.type === "checkbox";
  const kind = isSwitch ? "switch" : control.tagName === "TEXTAREA" ? "tall" : "";
  return h("div", { class: `field ${kind}` }, isSwitch ? [control, name] : [name, control], note);
}

// `choices` are [value, words] pairs.
export function select(choices, value) {
  const options = choices.map(([key, words]) =>
    h("option", { value: key, selected: key === value }, words),
  );
  return h("select", {}, options);
}

// The makers of controls for `target`. Each change is saved, and then `changed` is told its key.
export function fieldsOf(target, changed) {
  function bound(key, label, control, read, help) {
    function keep() {
      const value = read();
      if (!control.validity.valid || value === (target[key] ?? "")) return false;
      if (value === "") delete target[key];
      else target[key] = value;
      save();
      return true;
    }
    keepers.set(control, keep);
    control.addEventListener("change", () => control.reportValidity() && keep() && changed(key));
    return labelled(label, control, help);
  }

  return {
    text(key, label, { help, ...attributes } = {}) {
      const input = h("input", {
        type: "text",
        value: target[key] ?? "",
        maxlength: 200,
        ...attributes,
      });
      return bound(key, label, input, () => input.value.trim(), help);
    },
    lines(key, label, { help, ...attributes } = {}) {
      const area = h("textarea", { rows: 5, ...attributes }, target[key] ?? "");
      let pause;
      area.addEventListener("input", () => {
        clearTimeout(pause);
        pause = setTimeout(
          () => area.isConnected && area.dispatchEvent(new Event("change")),
          PAUSE,
        );
      });
      return bound(key, label, area, () => area.value, help);
    },
    number(key, label, { help, asText, ...attributes } = {}) {
      const input = h("input", { type: "number", value: target[key] ?? "", ...attributes });
      const read = () =>
        input.value === "" ? "" : (asText ? String : Number)(input.valueAsNumber);
      return bound(key, label, input, read, help);
    },
    choice(key, label, choices, { help } = {}) {
      const menu = select(choices, String(target[key] ?? ""));
      return bound(key, label, menu, () => menu.value, help);
    },
    flag(key, label, { help, on = true, off = "", usual = false } = {}) {
      const box = h("input", {
        type: "checkbox",
        checked: key in target ? target[key] === on : usual,
      });
      return bound(
        key,
        label,
        box,
        () => (box.checked === usual ? "" : box.checked ? on : off),
        help,
      );
    },
  };
}

// A game's option, from its declaration.
export function optionField(fields, { name, type, help, hint, values, min, max, step, ...option }) {
  const label = capitalised(name.replaceAll("-", " "));
  const usual = option.default || "any";
  if (type === "switch")
    return fields.flag(name, label, { help, on: "yes", off: "no", usual: usual === "yes" });
  if (type === "number")
    return fields.number(name, label, { help, min, max, step, placeholder: usual, asText: true });
  if (type === "text")
    return fields.text(name, label, { help: `${help}: ${hint}`, placeholder: usual });
  const others = values
    .filter((value) => value !== usual)
    .map((value) => [value, capitalised(value)]);
  return fields.choice(name, label, [["", capitalised(usual)], ...others], { help });
}
