// What follows from a project, for all its steps.

export const CARDS = "cards";
export const OWN_THEME = "own";

export const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

/**
 * The project's game, as the user's own file describes it if one has been opened.
 * @param {Opened} state
 */
export function gameOf({ catalogue, snapshot }) {
  const game = catalogue.games.find(({ name }) => name === snapshot.project.game);
  return /** @type {Game} */ ({ ...game, ...snapshot.view?.game });
}

/**
 * Whether a list is all that it needs. A game that has starters begins with its rules.
 * @param {Game} game
 */
export const isForAClass = ({ takesWords, starters }) =>
  takesWords && !Object.keys(starters).length;

/** @param {Opened} state */
export const isDeck = ({ snapshot }) => snapshot.project.game === CARDS;

/** @param {Opened} state */
export const hasBoard = (state) => !isDeck(state) && !gameOf(state).isFromAList;

/**
 * Words about a board, as they suit a game from a list, which has none.
 * @param {State} state
 * @param {string} words
 */
export function forItsGame(state, words) {
  if (!state.snapshot || !gameOf(/** @type {Opened} */ (state))?.isFromAList) return words;
  return words
    .replace(/\b(the) board\b/gi, "$1 game")
    .replace(/\bboard/g, "version")
    .replace(/\bBoard/g, "Version");
}

/**
 * @param {Game} game
 * @param {number} wanted
 */
export const playersWithin = ({ players: [fewest, most] }, wanted) =>
  Math.min(most, Math.max(fewest, wanted));

/**
 * What the look of a board depends on, apart from its layout.
 * @param {Project} project
 */
export const themeOf = (project) => [project.theme, project["own-theme"], project.print.lang];

/**
 * Why what is on the screen cannot be printed, or "".
 * @param {Opened} state
 */
export function obstacle(state) {
  const { refused, fault, view, project } = state.snapshot;
  if (refused.length) return `Something that you typed could not be used. ${refused[0].message}`;
  if (isDeck(state)) return project.cards.list ? "" : "Add a spreadsheet first.";
  return fault ?? (view?.problems.length ? "The board has problems to mend first." : "");
}
