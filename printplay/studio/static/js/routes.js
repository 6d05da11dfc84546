// The page's addresses: #/ for the first step, and #/project/ID/STEP for the others.

import { change, until } from "./store.js";

/**
 * @param {string} project
 * @param {string} step
 */
export const linkTo = (project, step) => `#/project/${encodeURIComponent(project)}/${step}`;

/**
 * @param {string} project
 * @param {string} step
 */
export const goTo = (project, step) => location.assign(linkTo(project, step));

/**
 * Opens a project that has just been made, with the notes on how it was.
 * @param {string} project
 * @param {string[]} told
 */
export function goToNew(project, told) {
  goTo(project, "make");
  until(({ route }) => route.project === project).then(() => change({ told }));
}

export const isFirstPage = () => location.hash.length < 3;

/** `game` is set by #/make/GAME, which starts a project, and by #/design/GAME, an empty one. */
export function currentRoute() {
  const [, first, name = "", step = "make", last = ""] = location.hash.split("/");
  const problem = /^\d+$/.test(last) ? Number(last) : undefined; // to watch, in play/NUMBER
  if (first === "project")
    return { project: decodeURIComponent(name), step, problem, game: "", first };
  return { project: "", step: "", game: name, first };
}
