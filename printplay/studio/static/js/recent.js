// The first step's list of recent projects, and its news of work from release 1.0.

import { takeTyping, type } from "./actions.js";
import { h } from "./dom.js";
import * as library from "./library.js";
import { button, icon, notes } from "./parts.js";
import { linkTo } from "./routes.js";
import { change, changeScreen, now } from "./store.js";
import { counted, message } from "./words.js";

const SHOWN = 4;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
];

/** @param {number} seconds Since 1970. */
function when(seconds) {
  const age = Date.now() / 1000 - seconds;
  if (age > 7 * 86_400)
    return new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const unit = UNITS.find(([, length]) => age >= length);
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en").format(-Math.floor(age / unit[1]), unit[0]);
}

/** @param {RecentProject} project */
const nameControl = ({ id }) => `name-of-${encodeURIComponent(id)}`;

/**
 * What is being typed, or else is on its way, or else is saved.
 * @param {State} state
 * @param {RecentProject} project
 */
function nameOf({ pending, typing }, project) {
  const latest = [...pending, typing].findLast((each) => each?.control === nameControl(project));
  return String(latest?.value ?? project.name ?? "");
}

/**
 * @param {State} state
 * @param {RecentProject} project
 */
function nameBox(state, project) {
  const control = nameControl(project);
  function leave() {
    takeTyping();
    if (now().screen.renaming === project.id) changeScreen({ renaming: undefined });
  }
  /** @param {KeyboardEvent & { target: HTMLElement }} event */
  function onkeydown(event) {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") change({ typing: null });
    event.target.closest("li")?.querySelector("button")?.focus();
  }
  return h("input", {
    id: control,
    type: "text",
    "aria-label": "New name",
    maxlength: 100,
    placeholder: project.title,
    value: nameOf(state, project),
    added: (/** @type {HTMLInputElement} */ box) => (box.focus(), box.select()),
    oninput: (/** @type {{ target: HTMLInputElement }} */ { target: { value } }) =>
      type(
        { type: "set", path: ["name"], value: value.trim() },
        { project: project.id, control, value },
      ),
    onblur: leave,
    onkeydown,
  });
}

/**
 * @param {State} state
 * @param {RecentProject} project
 * @param {boolean} isNextToDraw
 */
function card(state, project, isNextToDraw) {
  const { id, fault, picture, kind, changed, folder } = project;
  const title = nameOf(state, project).trim() || project.title;
  /** @type {(name: string, words: string, pressed: () => unknown) => VNode} */
  const tool = (name, words, pressed) =>
    h(
      "button",
      { type: "button", title: words, "aria-label": `${words}: ${title}`, onclick: pressed },
      icon(name),
    );
  const link = h("a", { href: linkTo(id, "make"), title: `${title}\n${folder}` }, title);
  const name = state.screen.renaming === id ? nameBox(state, project) : link;
  const image = picture && h("img", { alt: "", src: `${library.pictureAddress(id)}?${picture}` });
  return h(
    "li",
    { key: id, class: fault ? "damaged" : "" },
    h(
      "span",
      { class: "shot" },
      image || icon(fault ? "alert" : project.game === "cards" ? "cards" : "dice-5"),
      isNextToDraw && h("span", { key: changed, added: () => library.drawPicture(id) }),
    ),
    h(
      "div",
      { class: "about" },
      fault ? h("strong", {}, title) : name,
      fault
        ? [h("small", {}, `Cannot be opened: ${message(fault)}`), h("small", {}, folder)]
        : h("small", { class: "kind" }, kind === title ? "" : kind),
      h(
        "div",
        { class: "row" },
        h("small", {}, changed > 0 && when(changed)),
        !fault && [
          tool("pencil-outline", "Rename", () => changeScreen({ renaming: id })),
          tool("content-copy", "Make a copy", () => library.copyProject(project)),
        ],
        tool("delete-outline", "Remove", () => library.removeProject(project)),
      ),
    ),
  );
}

/** @param {RecentProject} project */
function removal(project) {
  const title = project.name || project.title;
  const words = project.isElsewhere
    ? `“${title}” has left this list. Its folder is still there.`
    : `“${title}” has been removed.`;
  return h(
    "p",
    { key: project.id, class: "removal", role: "status" },
    words,
    button(null, "Bring it back", () => library.restoreProject(project), {
      class: "quiet",
      added: (/** @type {HTMLElement} */ element) => element.focus(),
    }),
  );
}

/** @param {State} state */
export function recentView(state) {
  const { recent, removed } = state.library;
  if (!recent.length && !removed.length) return null;
  const { showsAllRecent = false } = state.screen;
  const shown = showsAllRecent ? recent : recent.slice(0, SHOWN);
  const next = shown.find((each) => each.isPictureOld); // one at a time, since each is slow
  const toggle = () => changeScreen({ showsAllRecent: !showsAllRecent });
  return h(
    "section",
    { class: "recent", "aria-label": "Recent projects" },
    h(
      "div",
      { class: "row" },
      h("h2", {}, "Recent projects"),
      recent.length > SHOWN &&
        button(null, showsAllRecent ? "Show fewer" : `Show all ${recent.length}`, toggle, {
          key: "all",
          class: "quiet",
          "aria-expanded": showsAllRecent,
        }),
    ),
    h(
      "ul",
      {},
      shown.map((each) => card(state, each, each === next)),
    ),
    removed.slice(-3).map(removal),
  );
}

/** @param {State} state */
export function takeoverView({ library: { takeover } }) {
  if (!takeover) return null;
  const { taken, failed } = takeover;
  return h(
    "div",
    { class: "takeover", role: "status" },
    taken > 0 &&
      h(
        "p",
        {},
        h("strong", {}, `Your earlier work is here, as ${counted(taken, "project")}. `),
        "From now on it is kept in files on this computer.",
      ),
    notes([...takeover.notes, ...failed], "warning"),
    h(
      "div",
      { class: "row" },
      button(null, "Close", library.closeTakeover),
      failed.length > 0 && button(null, "Save the old data, and stop asking", library.saveOldWork),
    ),
  );
}
