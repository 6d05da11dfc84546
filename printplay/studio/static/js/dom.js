// Making elements. A string only ever becomes a text node, so no user's words can be markup.

import { message } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style")
      for (const pair of Object.entries(value)) element.style.setProperty(...pair);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export const h = (tag, attributes = {}, ...children) =>
  dressed(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  dressed(document.createElementNS(SVG, tag), attributes, children);

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// As `fill`, for the same form made again: what was unfolded stays so.
export function refill(element, ...children) {
  const wereOpen = [...element.querySelectorAll("details")].map((each) => each.open);
  fill(element, children)
    .querySelectorAll("details")
    .forEach((each, n) => (each.open ||= wereOpen[n]));
}

export const icon = (name) =>
  h("span", {
    class: "icon",
    "aria-hidden": "true",
    style: { "--icon": `url(/icons/${name}.svg)` },
  });

export const button = (name, words, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, name && icon(name), h("span", {}, words));

export const section = (title, ...children) => h("section", {}, h("h2", {}, title), children);

export const folded = (title, isOpen, ...children) =>
  h("details", { open: Boolean(isOpen) }, h("summary", {}, title), children);

export const notes = (all, kind = "") =>
  all.map((note) => h("p", { class: `note ${kind}` }, message(note)));

export const banner = (kind, name, title, words) =>
  h(
    "div",
    { class: `verdict ${kind}` },
    icon(name),
    h("div", {}, h("strong", {}, title), h("p", {}, words)),
  );

// In an <img>, an SVG can neither run a script nor load anything.
export function showSvg(image, text) {
  if (image.src) URL.revokeObjectURL(image.src);
  image.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  return image;
}

export function download(address, name = "") {
  h("a", { href: address, download: name }).click();
}

export function downloadText(text, name) {
  const address = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  download(address, name);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
