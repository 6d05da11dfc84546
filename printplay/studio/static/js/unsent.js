// Actions that the server has not yet confirmed are kept in the browser, so that a reload or a
// closed tab loses none. The server knows an action by its id, and does it only once.

import { change, listen } from "./store.js";

const PREFIX = "printplay-unsent-";
const OLD_WORK = "printplay-studio-1"; // where release 1.0 kept everything

export const oldWork = () => localStorage.getItem(OLD_WORK) ?? "";
export const forgetOldWork = () => localStorage.removeItem(OLD_WORK);

/** The keys that this tab has written or taken over. */
const keys = new Set();

/** Queues what earlier visits left, and from then on keeps what is queued. */
export function resumeUnsent() {
  const left = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const entries = left.sort().map((key) => JSON.parse(localStorage[key]));
  left.forEach((key) => keys.add(key));
  change({ pending: entries });
  listen(keep);
}

/** @param {State} state */
function keep({ pending, typing }) {
  const entries = [...pending, ...(typing ? [typing] : [])].filter(
    ({ action, files }) => !files && action.type !== "load",
  );
  for (const key of keys)
    if (!entries.some(({ id }) => key.endsWith(id))) {
      localStorage.removeItem(key);
      keys.delete(key);
    }
  entries.forEach((entry, place) => {
    if ([...keys].some((key) => key.endsWith(entry.id))) return;
    const key = `${PREFIX}${Date.now()}-${String(place).padStart(3, "0")}-${entry.id}`;
    keys.add(key);
    try {
      localStorage.setItem(key, JSON.stringify(entry));
    } catch {
      // With no room in the browser, the action is still on its way to the server.
    }
  });
}
