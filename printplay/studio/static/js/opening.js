// Files given to a board's page: a layout, a theme, or pictures.

import { call } from "./api.js";
import { projectOf, remember, save } from "./store.js";
import { upload } from "./uploads.js";

export const GAME_FILE = "game.toml";

const OF_USE = /\.(toml|png|jpe?g|gif|webp|bmp|tiff?|svgz?|ttf|otf)$/i;
const THEME = /^\s*(extends\s*=|\[(palette|pawns|spaces|words|rules))/m;
// A user's own game has [spaces] too, but no theme has these tables, or these keys at its top.
const GAME_TABLE = /^\s*\[+(board|resources|decks|rolls|placed)\b/m;
const GAME_KEY = /^\s*(win|roll|players)\s*=/m;

const isTheme = (text) =>
  THEME.test(text) && !GAME_TABLE.test(text) && !GAME_KEY.test(text.split(/^\s*\[/m)[0]);

// Uploads them. Gives { layout }, with the name of any layout among them, or null.
export async function addFiles(catalogue, project, files, status) {
  if (!files.some(([name]) => OF_USE.test(name))) {
    status.fail(
      `${files[0][0]} is not a saved board, a theme or a picture. Boards and themes end in .toml.`,
    );
    return null;
  }
  const sent = await upload(project.files, files, catalogue.mostUploaded, status);
  if (!sent) return null;
  Object.assign(project, sent);
  const texts = await Promise.all(
    files.map(([name, file]) => (name.endsWith(".toml") ? file.text() : null)),
  );
  const [layouts, [theme]] = [false, true].map((wanted) =>
    files.filter((_, n) => texts[n] !== null && isTheme(texts[n]) === wanted).map(([name]) => name),
  );
  if (theme) project.theme = theme;
  project.layouts = [...(project.layouts ?? []), ...layouts];
  save();
  // A game's folder may hold its card templates too.
  return { layout: layouts.find((name) => name.split("/").pop() === GAME_FILE) ?? layouts[0] };
}

// A ready-made game's files take the place of the project's. Gives whether they came.
export async function addStarter(project, name, status) {
  try {
    const sent = await call("POST", `/api/starters/${name}`);
    Object.assign(project, sent, { layouts: sent.names, theme: "default" });
    save();
    return true;
  } catch (error) {
    status.fail(error.message);
    return false;
  }
}

// Makes an opened layout the board of its own game, which may be another than `project`'s.
export function keepOpened(catalogue, project, view) {
  const owner = projectOf(catalogue.games.find((each) => each.name === view.game));
  // The form's words are emptied, or they would take the place of the layout's.
  owner.recipe = { ...owner.recipe, title: "", words: "", questions: "" };
  owner.files ??= project.files;
  if (view.source) {
    const fresh = { source: view.source, options: {}, minutes: null, fair: false, players: null };
    Object.assign(owner.recipe, fresh);
    owner.files = project.files; // its pictures and lists came with it
  }
  remember(owner, { layout: view.layout, recipe: owner.recipe, isOwn: true });
}
