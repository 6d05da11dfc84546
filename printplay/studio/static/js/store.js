// All that the user has done. It is saved at each change, so that a reload loses nothing.

const KEY = "printplay-studio-1";
const UNDOS_KEPT = 60;
const WORDS = ["title", "words", "questions"];

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

export const newDeck = () => ({ files: null, names: [], list: "", template: "", uses: {} });

export const state = { games: {}, deck: newDeck(), printing: {}, sets: {}, ...stored() };

// Tabs share the store. Each writes only the parts that it changed: a game, the deck, and so on.
const partsOf = ({ games = {}, ...rest }) => [
  ...Object.entries(games).map(([name, part]) => [name, JSON.stringify(part), true]),
  ...Object.entries(rest).map(([name, part]) => [name, JSON.stringify(part), false]),
];
const seen = new Map(partsOf(state));

// Copies the parts that differ from those last seen here, and gives them.
function copyChanged(from, to) {
  const changed = partsOf(from).filter(([name, text]) => text !== seen.get(name));
  for (const [name, , isGame] of changed)
    if (isGame) (to.games ??= {})[name] = from.games[name];
    else to[name] = from[name];
  return changed;
}

// Takes in what other tabs have done, and gives the names of the parts that they changed.
export function catchUp() {
  return copyChanged(stored(), state).map(([name, text]) => (seen.set(name, text), name));
}

export function save() {
  try {
    const all = stored();
    const changed = copyChanged(state, all);
    localStorage.setItem(KEY, JSON.stringify(all));
    for (const [name, text] of changed) seen.set(name, text);
  } catch {
    // If the browser has no room, the oldest undos go before the work does.
    const projects = Object.values(state.games).filter((project) => project.past.length);
    for (const project of projects) project.past.splice(0, Math.ceil(project.past.length / 2));
    if (projects.length) save();
  }
}

export const newSeed = () => 1 + Math.floor(Math.random() * 999_999);

// `recipe` is the form. `board` is { layout, recipe, isOwn }, and so is each of `past` and `future`.
export function projectOf(game) {
  const recipe = {
    game: game.name,
    seed: newSeed(),
    options: {},
    title: "",
    words: "",
    questions: "",
  };
  const players = playersWithin(game, 2);
  const blank = { recipe, players, theme: "default", files: null, board: null };
  return (state.games[game.name] ??= { ...blank, past: [], future: [], favourites: [] });
}

// The game as the user's own file describes it, if one has been opened.
export const described = (game) => ({ ...game, ...projectOf(game).recipe.source });

export const playersWithin = ({ players: [fewest, most] }, wanted) =>
  Math.min(most, Math.max(fewest, wanted));

export function remember(project, board) {
  if (project.board && project.board.layout !== board.layout) {
    project.past = [...project.past, project.board].slice(-UNDOS_KEPT);
    project.future = [];
  }
  project.board = structuredClone(board);
  save();
}

// Whether the form has changed since the board was made. An edited board follows only its words.
export function isBehind({ board, recipe }) {
  const keys = [...WORDS, ...(board?.isOwn ? [] : ["seed", "options", "minutes", "fair"])];
  const spelt = (from) => JSON.stringify(keys.map((key) => from[key] || ""));
  return !board || spelt(recipe) !== spelt(board.recipe);
}

// The form's title, words and questions, where they are not those that the board was given.
export function wordsChanged({ board, recipe }) {
  const pairs = WORDS.map((key) => [key, recipe[key] ?? ""]);
  return Object.fromEntries(pairs.filter(([key, text]) => text !== (board.recipe[key] ?? "")));
}

// Undo is from "past" to "future", and redo the other way.
export function travel(project, from, to) {
  if (!project[from].length) return false;
  project[to].push(project.board);
  project.board = project[from].pop();
  project.recipe = structuredClone(project.board.recipe);
  save();
  return true;
}
