// The bar above every step.

import { settled } from "./actions.js";
import { deckObstacle } from "./deck-queries.js";
import { h } from "./dom.js";
import { setting, showRefused, textField } from "./fields.js";
import { saveProject } from "./library.js";
import { button, icon } from "./parts.js";
import { gameOf, isDeck, obstacle } from "./project.js";
import { goTo, linkTo } from "./routes.js";
import { change, now } from "./store.js";

/** The click may come just after a change, whose board is the one to print. */
export async function goToPrint() {
  const { route } = now();
  if (!(await settled()) || now().route !== route || !now().snapshot) return;
  const state = /** @type {Opened} */ (now());
  const error = obstacle(state) || (isDeck(state) ? await deckObstacle() : "");
  if (error) {
    change({ error });
    showRefused();
  } else if (error !== null) goTo(route.project, "print");
}

/**
 * Its icon, and its words.
 * @param {Opened} state
 */
function savedState({ pending, typing, isOffline, question }) {
  const hasUnsaved = typing || pending.some(({ action }) => action.type !== "load");
  if (question || (hasUnsaved && isOffline)) return ["alert-circle", "Not saved"];
  return hasUnsaved ? ["dots-horizontal", typing ? "Editing" : "Saving"] : ["check", "Saved"];
}

/** @param {Opened} state */
function projectBar(state) {
  const { title, folder } = state.snapshot;
  const [name, words] = savedState(state);
  return h(
    "div",
    { class: "project-bar row" },
    textField(setting(state, "name"), "Project name", { placeholder: title, maxlength: 100 }),
    h(
      "span",
      { class: `kept row ${name === "alert-circle" ? "unsaved" : ""}`, title: `Kept in ${folder}` },
      icon(name),
      words,
    ),
    button("folder-zip-outline", "Save project", saveProject, {
      title: "Everything in one zip, to keep or to open on another computer",
    }),
  );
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
  const title = opened && (opened.snapshot.project.name || opened.snapshot.title);
  return h(
    "header",
    { updated: () => (document.title = `${title ?? "Choose a game"} · printplay studio`) },
    h("a", { class: "brand", href: "#/" }, "printplay ", h("span", {}, "studio")),
    h("nav", { "aria-label": "Steps" }, links),
    opened && projectBar(opened),
  );
}
