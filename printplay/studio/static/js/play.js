// Playing a game on its printed board.

import { heading } from "./parts.js";

/** @type {Page} */
export const playPage = { view: () => heading("Play") };
