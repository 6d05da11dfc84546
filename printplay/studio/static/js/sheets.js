// Paging through the sheets of a PDF that was made.

import { h } from "./dom.js";
import { button } from "./parts.js";
import { changeScreen } from "./store.js";

/**
 * @typedef {object} Made The answer to a query for a kit or a deck.
 * @property {string} build
 * @property {string[]} files
 * @property {string[]} pages
 * @property {number} sheets
 * @property {string} paper
 * @property {string[]} notes
 * @property {string[]} warnings
 * @property {string} command
 */

/**
 * @param {ScreenState} screen
 * @param {Made} made
 * @param {boolean} isStale
 */
export function sheets(screen, { build, files, pages }, isStale, isCloseAtFirst = false) {
  const { isClose = isCloseAtFirst } = screen;
  const page = (screen.page ?? 0) < pages.length ? (screen.page ?? 0) : 0;
  const main = files.find((name) => name === "kit.pdf" || name === "cards.pdf");
  const address = (/** @type {number} */ index) => `/made/${build}/${main}/${index + 1}.png`;
  const name = (/** @type {number} */ index) => `Page ${index + 1}: ${pages[index]}`;
  /** @type {(icon: string, words: string, to: number) => VNode} */
  const turner = (icon, words, to) =>
    button(icon, words, () => to in pages && changeScreen({ page: to }), {
      "aria-disabled": !(to in pages), // and not disabled, which would take the focus away
    });
  const thumbnails = pages.map((_, index) => {
    const small = h("img", { src: `${address(index)}?small`, alt: "", loading: "lazy" });
    const onclick = () => changeScreen({ page: index });
    const turn = h(
      "button",
      { type: "button", tabindex: -1, "aria-label": name(index), title: name(index), onclick },
      small,
    );
    const reveal = (/** @type {Element} */ mark) =>
      mark.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return h(
      "li",
      { "aria-current": index === page },
      turn,
      index === page && h("i", { added: reveal }),
    );
  });
  return h(
    "div",
    { class: "sheets", "aria-busy": isStale },
    h(
      "div",
      { class: "row tools" },
      turner("chevron-left", "Previous", page - 1),
      h("span", { "aria-live": "polite" }, `Page ${page + 1} of ${pages.length}`),
      turner("chevron-right", "Next", page + 1),
      button("magnify-plus", "Closer", () => changeScreen({ isClose: !isClose }), {
        "aria-pressed": isClose,
      }),
    ),
    h("p", { class: "page-name" }, pages[page]),
    h(
      "div",
      { class: `stage ${isClose ? "close" : ""}`, tabindex: isClose ? 0 : -1 }, // so that keys scroll it
      h("img", { src: address(page), alt: name(page), fetchpriority: "high" }),
    ),
    h("ol", { class: "strip", "aria-label": "Pages" }, thumbnails),
  );
}
