// Choosing a theme, and the way to its editor.

import { choiceField, setting } from "./fields.js";
import { h } from "./dom.js";
import { languageMenu } from "./language-menu.js";
import { button } from "./parts.js";
import { OWN_THEME, gameOf } from "./project.js";
import { goTo } from "./routes.js";

/** The first part of the path of a theme's field, as in studio/project/theming.py. */
export const LOOK = "look";

/** @param {Opened} state */
export const hasOwnTheme = ({ snapshot }) => snapshot.project.theme === OWN_THEME;

/** @param {Opened} state */
export function themeMenu(state, fewest = 1) {
  const own = state.snapshot.project["own-theme"] ? [[OWN_THEME, "Your own"]] : [];
  const themes = [...Object.entries(gameOf(state).themes), ...own];
  const binding = setting(state, "theme");
  const shown = { ...binding, value: binding.value ?? "default", doing: "Drawing the board" };
  return themes.length >= fewest && choiceField(shown, "Theme", themes);
}

/** @param {Opened} state */
export function themeField(state) {
  const { id, refused, fault } = state.snapshot;
  const isAmiss = refused.some(({ path }) => path[0] === LOOK) || (fault && hasOwnTheme(state));
  return h(
    "div",
    { class: "stack theme-choice" },
    themeMenu(state, 2),
    button("palette", "Edit the look", () => goTo(id, "theme")),
    isAmiss && h("small", { class: "refusal" }, "Something in the look needs mending."),
    languageMenu(state),
  );
}
