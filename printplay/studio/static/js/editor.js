// The controls for the chosen space. The game says which it has.

import { Latest } from "./api.js";
import { button, fill, h } from "./dom.js";
import { labelled, select } from "./fields.js";
import { capitalised } from "./words.js";

const HINT = "Click a space to change it.";

export class Editor {
  #jobs = new Latest("edits", null);
  #space = null;
  #waiting = null;
  #typing = null; // a control with words not yet sent, which a late answer must not replace

  // `change` is given { space, key, value }.
  constructor(project, stage, status, change) {
    Object.assign(this, { project, stage, status, change });
    this.element = h("section", { class: "editor" }, h("p", { class: "soft" }, HINT));
  }

  pointed(id) {
    const edit = this.#waiting;
    this.cancel();
    if (edit) return this.change({ space: this.#space, key: edit.key, value: id });
    this.#space = id;
    return this.refresh();
  }

  cancel() {
    if (this.#waiting) this.status.clear();
    this.#waiting = null;
    this.stage.element.classList.remove("picking");
  }

  forget() {
    this.#space = null;
  }

  async refresh() {
    const space = this.#space;
    this.cancel();
    this.stage.select(space);
    if (!this.stage.nameOf(space)) return this.#close();
    const { board, files, theme } = this.project;
    this.element.classList.add("stale");
    const answer = await this.#jobs.run({ layout: board.layout, files, theme, space });
    if (this.#jobs.error) return this.#close(); // or its controls would stay dimmed and dead
    if (!answer) return;
    this.element.classList.remove("stale");
    if (this.#typing?.space === space && this.#typing.control === document.activeElement) return;
    const focused = this.element.querySelector(":focus")?.dataset.key;
    const name = this.stage.nameOf(space) ?? "";
    const controls = answer.edits.map((edit) => this.#control(edit, space));
    const nothing = !controls.length && h("p", { class: "soft" }, "This space stays as it is.");
    fill(
      this.element,
      h("h2", {}, /^[A-Z]?\d/.test(name) ? `Space ${name}` : capitalised(name)),
      controls,
      nothing,
    );
    if (focused)
      (this.element.querySelector(`[data-key="${CSS.escape(focused)}"]`) ?? this.stage).focus();
  }

  #close() {
    this.#jobs.stop();
    this.element.classList.remove("stale");
    fill(this.element, this.stage.hasSpaces && h("p", { class: "soft" }, HINT));
  }

  #control(edit, space) {
    const { key, label, form, value, choices } = edit;
    const marked = { "data-key": key };
    if (form === "button") return button(null, label, () => this.change({ space, key }), marked);
    if (form === "space")
      return button("cursor-default-click", `${label}…`, () => this.#ask(edit), marked);
    const control =
      form === "choice"
        ? select(
            choices.map(([key, words]) => [key, capitalised(words)]),
            value,
          )
        : h("input", { type: "text", value, maxlength: 300 });
    control.dataset.key = key;
    control.addEventListener("input", () => (this.#typing = { space, control }));
    control.addEventListener("change", () => {
      this.#typing = null;
      this.change({ space, key, value: control.value });
    });
    return labelled(label, control);
  }

  #ask(edit) {
    this.#waiting = edit;
    this.stage.element.classList.add("picking");
    this.status.ask(`${edit.label}: click the other space.`, () => this.cancel());
    this.stage.focus();
  }
}
