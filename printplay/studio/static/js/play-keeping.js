// A game in progress is kept in the browser, so that it outlasts a reload or a look at another step.

const PREFIX = "printplay-play-";

/** @type {WeakMap<Snapshot, string>} */
const fingerprints = new WeakMap();

/** @param {Snapshot} snapshot */
export function fingerprint(snapshot) {
  if (!fingerprints.has(snapshot)) {
    const text = snapshot.project.board.layout ?? "";
    let hash = 0;
    for (let n = 0; n < text.length; n++) hash = (Math.imul(hash, 31) + text.charCodeAt(n)) | 0;
    fingerprints.set(snapshot, `${text.length} ${hash}`);
  }
  return /** @type {string} */ (fingerprints.get(snapshot));
}

/**
 * @param {string} project
 * @returns {Partial<PlayScreen>}
 */
export function keptGame(project) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + project) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} project
 * @param {PlayScreen} play
 */
export function keepGame(project, { players, speed, match }) {
  try {
    localStorage.setItem(PREFIX + project, JSON.stringify({ players, speed, match }));
  } catch {
    // With no room in the browser, the game can still be played.
  }
}
