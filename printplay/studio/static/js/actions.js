// The one way to change a project: an action joins the queue, behind whatever is being typed.
// The server answers each with the project as it has saved it.

import { ServerError, addressOf, runJob, upload } from "./api.js";
import { goToNew } from "./routes.js";
import { change, listen, now, until } from "./store.js";

/** @typedef {Partial<Pick<Pending, "project" | "doing" | "control" | "value" | "files">>} Details */

/**
 * @param {Action} action
 * @param {Details} details
 * @returns {Pending}
 */
function pendingOf(action, details) {
  const doing = details.doing ?? "Saving";
  return { id: crypto.randomUUID(), project: now().route.project, action, ...details, doing };
}

/**
 * @param {Action} action
 * @param {Details} [details]
 */
export function act(action, details = {}) {
  takeTyping();
  enqueue(pendingOf(action, details));
}

/**
 * Notes what a control holds so far. It becomes an action once anything else is done.
 * @param {Action} action
 * @param {Details} details
 */
export function type(action, details) {
  if (now().typing?.control !== details.control) takeTyping();
  change({ typing: pendingOf(action, details) });
}

export function takeTyping() {
  const { typing } = now();
  change({ typing: null });
  if (typing) enqueue(typing);
}

/**
 * Waits until all that was typed and asked for is saved. Gives whether all of it could be, and the
 * user is still at the same project.
 */
export async function settled() {
  if (!now().typing && !now().pending.length) return !now().question;
  takeTyping();
  const { error, route } = now();
  const state = await until(({ pending }) => !pending.length);
  const isSaved = !state.question && (!state.error || state.error === error);
  return isSaved && state.route.project === route.project;
}

export function stop() {
  const { running } = now();
  if (running) change({ running: { ...running, isStopping: true } });
}

/** @param {Pending} entry */
function enqueue(entry) {
  const { pending, running, error } = now();
  const last = pending.at(-1);
  // Of the choices passed while arrowing through a menu, only the last need be made.
  const isOvertaken = entry.control && last?.control === entry.control && last.id !== running?.id;
  const isQuiet = entry.action.type === "load";
  change({
    pending: [...(isOvertaken ? pending.slice(0, -1) : pending), entry],
    // An error stays until the user does something, and has had the time to see it.
    ...(!isQuiet && { question: null, error: pending.length ? error : "" }),
  });
}

/** @param {Pending} entry */
async function send({ id, project, action, files }) {
  try {
    const sent = files ? { ...action, upload: await upload(files) } : action;
    if (files && now().running?.isStopping) return { stopped: true };
    return await runJob(`${addressOf(project)}/actions`, { id, action: sent }, (share) => {
      const isStopping = now().running?.isStopping;
      change({ running: { id, share, isStopping } });
      return !isStopping;
    });
  } catch (error) {
    if (error instanceof ServerError) return { error: error.message };
    throw error;
  }
}

/** @param {Pending} entry */
async function run(entry) {
  change({ running: { id: entry.id, share: null } });
  const job = await send(entry);
  const { snapshot, told = [], wouldLoseEdits, goTo: other, ...rest } = job.result ?? {};
  const error = job.error ?? rest.error;
  const isShown = snapshot && entry.project === now().route.project;
  change({
    running: null,
    pending: now().pending.filter((each) => each.id !== entry.id),
    ...(error && { error }),
    ...((job.stopped || entry.action.type !== "load") && { stopped: job.stopped ? entry : null }),
    ...(isShown && { snapshot }),
    ...(isShown && entry.action.type !== "load" && { told }),
    ...(isShown && wouldLoseEdits && { question: entry }),
  });
  if (isShown && other) goToNew(other, told); // otherwise it is among the recent ones
}

listen(() => {
  const { pending, running } = now();
  if (pending.length && !running) run(pending[0]);
});
