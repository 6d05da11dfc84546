// Choosing a theme.

import { choiceField, setting } from "./fields.js";
import { OWN_THEME, gameOf } from "./project.js";

/** @param {Opened} state */
export function themeField(state) {
  const own = state.snapshot.project["own-theme"] ? [[OWN_THEME, "Your own"]] : [];
  const themes = [...Object.entries(gameOf(state).themes), ...own];
  const binding = setting(state, "theme");
  const shown = { ...binding, value: binding.value ?? "default", doing: "Drawing the board" };
  return themes.length > 1 && choiceField(shown, "Theme", themes);
}
