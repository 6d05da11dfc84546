// The bar above every step.

import { settled } from "./actions.js";
import { deckObstacle } from "./deck-queries.js";
import { h } from "./dom.js";
import { gameOf, isDeck, obstacle } from "./project.js";
import { goTo, linkTo } from "./routes.js";
import { change, now } from "./store.js";

/** The click may come just after a change, whose board is the one to print. */
export async function goToPrint() {
  const { route } = now();
  if (!(await settled()) || now().route !== route || !now().snapshot) return;
  const state = /** @type {Opened} */ (now());
  const error = obstacle(state) || (isDeck(state) ? await deckObstacle() : "");
  if (error) change({ error });
  else if (error !== null) goTo(route.project, "print");
}

/** @param {State} state */
export function header(state) {
  const { project, step } = state.route;
  const opened = state.snapshot && /** @type {Opened} */ (state);
  const subject = opened && (isDeck(opened) ? "Your own cards" : gameOf(opened).title);
  const onclick = (/** @type {Event} */ event) => void (event.preventDefault(), goToPrint());
  /** @type {[string, string, Attributes][]} */
  const steps = [
    ["", "Choose", { href: "#/" }],
    [
      "make",
      subject ? `Make: ${subject}` : "Make",
      project ? { href: linkTo(project, "make") } : {},
    ],
    ["print", "Print", project ? { href: linkTo(project, "print"), onclick } : {}],
  ];
  const links = steps.map(([name, words, link], index) =>
    h(
      "a",
      { ...link, "aria-current": name === (step === "theme" ? "make" : step) ? "step" : null },
      h("b", {}, index + 1),
      words,
    ),
  );
  return h(
    "header",
    { updated: () => (document.title = `${subject ?? "Choose a game"} · printplay studio`) },
    h("a", { class: "brand", href: "#/" }, "printplay ", h("span", {}, "studio")),
    h("nav", { "aria-label": "Steps" }, links),
  );
}
