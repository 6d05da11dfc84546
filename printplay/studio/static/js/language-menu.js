// Choosing the language of what is printed. The page itself stays in English.

import { choiceField, setting } from "./fields.js";

/** @param {Opened} state */
export function languageMenu(state) {
  const binding = setting(state, "print", "lang");
  const { en, ...others } = state.catalogue.languages;
  const own = state.snapshot.files.filter((name) => /\.po$/i.test(name));
  const choices = [["", en], ...Object.entries(others), ...own.map((name) => [name, name])];
  const value = binding.value === "en" ? "" : String(binding.value ?? "");
  const help = value in others ? "Translated by a language model, and not proofread." : "";
  return choiceField({ ...binding, value, doing: "Translating" }, "Language", choices, { help });
}
