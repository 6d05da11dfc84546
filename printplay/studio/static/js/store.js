// The page's one store. It is frozen: `change` replaces it, and the page is then drawn from it.

/** @type {State} */
let state = frozen({
  catalogue: {
    tiles: [],
    games: [],
    papers: {},
    languages: {},
    cardSizes: [],
    templates: {},
    starters: [],
    mostUploaded: 0,
  },
  route: { project: "", step: "" },
  snapshot: null,
  typing: null,
  pending: [],
  running: null,
  question: null,
  stopped: null,
  error: "",
  isOffline: false,
  told: [],
  answers: {},
  library: { recent: [], listing: 0, removed: [], takeover: null, doing: "" },
  screen: {},
});
let isAnnounced = true;

/** @type {Set<(state: State) => void>} */
const listeners = new Set();

export const now = () => state;

/** @param {Partial<State>} parts */
export function change(parts) {
  state = frozen({ ...state, ...parts });
  if (!isAnnounced) return;
  isAnnounced = false;
  queueMicrotask(() => {
    isAnnounced = true;
    for (const listener of [...listeners]) listener(state);
  });
}

/** @param {ScreenState} parts */
export const changeScreen = (parts) => change({ screen: { ...state.screen, ...parts } });

/** @param {(state: State) => void} listener */
export const listen = (listener) => void listeners.add(listener);

/**
 * @param {(state: State) => unknown} isSo
 * @returns {Promise<State>}
 */
export function until(isSo) {
  return new Promise((resolve) => {
    const look = () => isSo(state) && (listeners.delete(look), resolve(state));
    listeners.add(look);
    look();
  });
}

/**
 * @template T
 * @param {T} value
 */
function frozen(value) {
  if (value && typeof value === "object" && !Object.isFrozen(value) && !(value instanceof File))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
