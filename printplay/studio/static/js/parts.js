// Small parts that all the steps share.

import { h } from "./dom.js";
import { message } from "./words.js";

/** @type {WeakMap<HTMLImageElement, string>} */
const shownSvgs = new WeakMap();

/** @param {string} name */
export const icon = (name) =>
  h("span", { class: "icon", "aria-hidden": true, style: { "--icon": `url(/icons/${name}.svg)` } });

/**
 * @param {string | null} name Its icon's.
 * @param {string} words
 * @param {() => unknown} pressed
 * @param {Attributes} [attributes]
 */
export const button = (name, words, pressed, attributes = {}) =>
  h(
    "button",
    { type: "button", key: words, onclick: () => void pressed(), ...attributes },
    name && icon(name),
    h("span", {}, words),
  );

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const section = (title, ...children) =>
  h("section", { key: title }, h("h2", {}, title), children);

/**
 * @param {string} title
 * @param {unknown} isOpen
 * @param {Child[]} children
 */
export const folded = (title, isOpen, ...children) =>
  h("details", { key: title, open: Boolean(isOpen) }, h("summary", {}, title), children);

/** @param {readonly string[]} [all] */
export const notes = (all = [], kind = "") =>
  all.map((note) => h("p", { class: `note ${kind}` }, message(note)));

/**
 * @param {"good" | "bad"} kind
 * @param {string} name Its icon's.
 * @param {string} title
 * @param {Child} words
 */
export const banner = (kind, name, title, words) =>
  h(
    "div",
    { class: `verdict ${kind}` },
    icon(name),
    h("div", {}, h("strong", {}, title), h("p", {}, words)),
  );

/**
 * A step's title, which takes the focus when the step is entered.
 * @param {string} words
 */
export const heading = (words) =>
  h("h1", { tabindex: -1, added: (/** @type {HTMLElement} */ element) => element.focus() }, words);

/**
 * In an <img>, an SVG can neither run a script nor load anything.
 * @param {string} text
 */
export function svgPicture(text) {
  /** @param {HTMLImageElement} image */
  function updated(image) {
    if (shownSvgs.get(image) === text) return;
    shownSvgs.set(image, text);
    if (image.src) URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  }
  return h("img", { alt: "", updated });
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A click's handler. The second click of a double click may land on something new, and is ignored.
 * @param {() => unknown} pressed
 */
export const once = (pressed) => (/** @type {MouseEvent} */ event) =>
  void (event.detail > 1 || pressed());

/** @param {string} words */
export const soft = (words) => h("p", { class: "soft" }, words);
