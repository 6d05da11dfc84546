// Designing a game's board.

import { formTab } from "./design-form.js";

export const boardTab = formTab("board");
