// Paging through the sheets of a PDF that was made.

import { button, fill, h } from "./dom.js";

export class Sheets {
  #picture = h("img", { alt: "", hidden: true });
  #place = h("span", { "aria-live": "polite" });
  #strip = h("ol", { class: "strip", "aria-label": "Pages" });
  #back = button("chevron-left", "Previous", () => this.#turn(this.#page - 1), { disabled: true });
  #on = button("chevron-right", "Next", () => this.#turn(this.#page + 1), { disabled: true });
  #page = 0;
  #made = null;

  constructor(isClose = false) {
    const stage = h("div", { class: "stage" }, this.#picture);
    const zoom = button("magnify-plus", "Closer", () => look(!stage.classList.contains("close")));
    function look(closely) {
      stage.classList.toggle("close", closely);
      stage.tabIndex = closely ? 0 : -1; // so that keys can scroll it
      zoom.setAttribute("aria-pressed", closely);
    }
    look(isClose);
    const tools = h("div", { class: "row tools" }, this.#back, this.#place, this.#on, zoom);
    this.element = h("div", { class: "sheets" }, tools, stage, this.#strip);
  }

  show(made) {
    this.#made = made;
    const thumbnails = made.pages.map((name, index) => {
      const small = h("img", { src: `${this.#address(index)}?small`, alt: "", loading: "lazy" });
      const attributes = {
        type: "button",
        tabindex: -1,
        "aria-label": `Page ${index + 1}: ${name}`,
      };
      return h("li", {}, h("button", { ...attributes, onclick: () => this.#turn(index) }, small));
    });
    fill(this.#strip, thumbnails);
    this.#turn(this.#page < made.pages.length ? this.#page : 0);
  }

  #address(index) {
    const main = this.#made.files.find((name) => name === "kit.pdf" || name === "cards.pdf");
    return `/made/${this.#made.build}/${main}/${index + 1}.png`;
  }

  #turn(page) {
    const { pages } = this.#made;
    this.#page = page;
    this.#place.textContent = `Page ${page + 1} of ${pages.length}`;
    Object.assign(this.#picture, {
      src: this.#address(page),
      alt: `Page ${page + 1}: ${pages[page]}`,
      hidden: false,
    });
    const wasFocused =
      [this.#back, this.#on].includes(document.activeElement) && document.activeElement;
    this.#back.disabled = page === 0;
    this.#on.disabled = page === pages.length - 1;
    if (wasFocused?.disabled) (wasFocused === this.#on ? this.#back : this.#on).focus();
    [...this.#strip.children].forEach((item, index) =>
      item.setAttribute("aria-current", index === page),
    );
    this.#strip.children[page].scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
