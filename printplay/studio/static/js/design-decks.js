// Designing a game's decks.

import { formTab } from "./design-form.js";

export const decksTab = formTab("decks");
