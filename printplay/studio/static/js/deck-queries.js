// What the page asks about a deck. None of it depends on the print settings, but for the paper.

import { settled } from "./actions.js";
import { answerTo, awaited, forget } from "./queries.js";
import { now } from "./store.js";

/**
 * @typedef {object} Fault As in studio/decks.py.
 * @property {string} message
 * @property {number} [row]
 * @property {string} [column]
 * @property {boolean} [isOnBack]
 * @property {boolean} [isMissing]
 */

/**
 * @typedef {object} DeckForm As in studio/deck_form.py.
 * @property {string[]} lists
 * @property {string[]} templates
 * @property {string[]} fonts
 * @property {Choices} encodings
 * @property {string[]} sheets
 * @property {string | null} [usualSheet]
 * @property {string} [template]
 * @property {Column[]} columns
 * @property {Choices} fields
 * @property {Record<string, string>} [labels]
 * @property {boolean} [takesPictures]
 */

/** @typedef {{ key: string, label: string, sample: string, uses: string[], usedAs: string }} Column */

/** @type {(kind: string, ...uses: unknown[]) => Query} */
const query = (kind, ...uses) => ({ name: kind, kind, uses });

export const samplesQuery = query("sample-cards");

/** @param {Opened} state */
export const formQuery = ({ snapshot }) => query("deck-form", snapshot.project.cards);

/** @param {Opened} state */
export const faultsQuery = ({ snapshot }) => query("deck-faults", snapshot.project.cards);

/** @param {Opened} state */
export const previewQuery = ({ snapshot: { project } }) =>
  query("deck-preview", project.cards, project.print.paper, project.print.lang);

/**
 * @param {Answer} answer
 * @returns {Fault[]}
 */
export const faultsIn = ({ error, result }) =>
  error ? [{ message: error }] : (result?.faults ?? []);

/** Why the deck cannot go on to Print, or "". It is null if the user stops the check, or leaves. */
export async function deckObstacle() {
  const { route } = now();
  if (route.step !== "make") return "";
  while ((await settled()) && now().route === route) {
    const state = /** @type {Opened} */ (now());
    const asked = faultsQuery(state);
    if (answerTo(state, asked).stopped) forget(asked.name);
    const answer = await awaited(state, asked);
    if (now().route !== route || answer?.stopped) break;
    const latest = /** @type {Opened} */ (now());
    if (!latest.snapshot.project.cards.list) break;
    if (answer && !latest.pending.length && answerTo(latest, faultsQuery(latest)).isDone)
      return faultsIn(answer).length ? "The cards have faults to mend first." : "";
  }
  return null;
}
