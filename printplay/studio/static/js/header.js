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

/**
 * Why the game cannot be played now, or "".
 * @param {Opened} state
 */
const playObstacle = (state) =>
  obstacle(state) ||
  (gameOf(state).isPlayable ? "" : "This game has no way to win yet. Give it one under Rules.");

/**
 * The click may come just after a change, whose board is the one to take.
 * @param {string} step
 * @param {(state: Opened) => string | Promise<string | null>} obstacleTo
 */
async function goOnTo(step, obstacleTo) {
  const { route } = now();
  if (!(await settled()) || now().route !== route || !now().snapshot) return;
  const error = await obstacleTo(/** @type {Opened} */ (now()));
  if (error) {
    change({ error });
    showRefused();
  } else if (error !== null) goTo(route.project, step);
}

export const goToPrint = () =>
  goOnTo("print", (state) => obstacle(state) || (isDeck(state) ? deckObstacle() : ""));

const goToPlay = () => goOnTo("play", playObstacle);

/**
 * The buttons that end a step. A barred one can be pressed, and then says why.
 * @param {Opened} state
 * @param {string} printWords
 * @param {Child} [first]
 */
export function waysOn(state, printWords, first) {
  const { isPlayable, isDesignable } = gameOf(state);
  /** @type {(why: string, kind?: string) => Attributes} */
  const barredBy = (why, kind = "") =>
    why && !state.typing && !state.pending.length
      ? { class: `${kind} barred`, title: why }
      : { class: kind };
  return h(
    "footer",
    { class: "ways-on" },
    first,
    (isPlayable || isDesignable) && button("play", "Play", goToPlay, barredBy(playObstacle(state))),
    button("printer", printWords, goToPrint, barredBy(obstacle(state), "primary")),
  );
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
  const game = opened && !isDeck(opened) ? gameOf(opened) : null;
  /** @type {{ name: string, words: Child, go?: () => unknown }[]} */
  const steps = [
    { name: "", words: "Choose" },
    { name: "make", words: ["Make", subject && h("span", { class: "subject" }, `: ${subject}`)] },
    ...(game?.isDesignable ? [{ name: "design", words: "Design" }] : []),
    ...(game?.isPlayable || game?.isDesignable
      ? [{ name: "play", words: "Play", go: goToPlay }]
      : []),
    { name: "print", words: "Print", go: goToPrint },
  ];
  const links = steps.map(({ name, words, go }, index) =>
    h(
      "a",
      {
        key: `step ${name}`,
        href: name ? (project ? linkTo(project, name) : null) : "#/",
        onclick: (/** @type {Event} */ event) => void (go && (event.preventDefault(), go())),
        "aria-current": name === (step === "theme" ? "make" : step) ? "step" : null,
      },
      h("b", {}, index + 1),
      h("span", {}, words),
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
