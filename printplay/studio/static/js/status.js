// A line that says what is being done and how far it has got, or what went wrong.

import { button, fill, h, icon } from "./dom.js";
import { message } from "./words.js";

export class Status {
  #bar = h("progress", { max: 1, "aria-label": "Progress" });
  #doing = null;

  // `region` is marked busy meanwhile.
  constructor(region = null) {
    this.element = h("div", { class: "status", role: "status" });
    this.region = region;
  }

  busy(doing, share, stop) {
    if (this.#doing !== doing) {
      const cancel = button(null, "Stop", stop, { class: "quiet" });
      this.#show("busy", h("span", {}, `${doing}…`), this.#bar, cancel);
    }
    this.#doing = doing;
    if (share == null) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  fail(words) {
    const close = button(null, "Close", () => this.clear(), { class: "quiet" });
    this.#show("failed", icon("alert-circle"), h("span", { role: "alert" }, message(words)), close);
  }

  ask(question, cancel) {
    const words = h("span", {}, question);
    this.#show(
      "asking",
      icon("cursor-default-click"),
      words,
      button(null, "Cancel", cancel, { class: "quiet" }),
    );
  }

  clear() {
    this.#show("");
  }

  #show(kind, ...children) {
    this.#doing = null;
    this.element.className = `status ${kind}`;
    this.region?.setAttribute("aria-busy", kind === "busy");
    fill(this.element, children);
  }
}
