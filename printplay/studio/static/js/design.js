// Designing a game of one's own: its board, spaces, rules, decks and other parts.

import { boardTab } from "./design-board.js";
import { partsTab } from "./design-decks-parts.js";
import { decksTab } from "./design-decks.js";
import { formTab } from "./design-form.js";
import { refusalsElsewhere } from "./design-refusals.js";
import { h } from "./dom.js";
import { pointed } from "./editor.js";
import { waysOn } from "./header.js";
import { button, heading, notes } from "./parts.js";
import { stage } from "./stage.js";
import { statusLines } from "./status.js";
import { changeScreen } from "./store.js";
import { boardTools } from "./tools.js";
import { addFiles, dropZone } from "./uploads.js";
import { landingsShown, playtest, playtestQueries, verdict } from "./verdict.js";

/** @type {Record<string, DesignTab>} */
const TABS = {
  Board: boardTab,
  Spaces: formTab("spaces"),
  Rules: formTab("rules"),
  Decks: decksTab,
  Parts: partsTab,
};

const UNREAD = h(
  "p",
  { class: "soft" },
  "This game cannot be read, so it cannot be designed. Press Undo, or mend it and open it again.",
);

/** @param {Opened} state */
const tabName = ({ screen }) => screen.designTab ?? "Board";

/** @param {Opened} state */
function view(state) {
  const [{ snapshot }, tab] = [state, TABS[tabName(state)]];
  const tabs = Object.keys(TABS).map((name) =>
    button(null, name, () => changeScreen({ designTab: name }), {
      "aria-pressed": name === tabName(state),
    }),
  );
  return h(
    "div",
    dropZone("bench design", (snapshot.view && tab.dropped) ?? addFiles),
    h(
      "aside",
      { "aria-label": "The game" },
      heading("Design"),
      h("div", { class: "row tabs" }, tabs),
      h("div", { key: tabName(state) }, snapshot.view ? tab.panel(state) : UNREAD),
    ),
    h(
      "div",
      { class: "middle" },
      boardTools(state),
      snapshot.view
        ? (tab.middle?.(state) ?? stage(state, snapshot.view, landingsShown(state), pointed))
        : h("div", { class: "empty" }),
      statusLines(state, snapshot.view && tab.line?.(state)),
    ),
    h(
      "aside",
      { class: "closing", "aria-label": "Check and playtest" },
      h(
        "div",
        {},
        h("div", { "aria-live": "polite" }, verdict(snapshot), notes(state.told, "warning")),
        refusalsElsewhere(state, tabName(state)),
        playtest(state),
      ),
      waysOn(state, "Print"),
    ),
  );
}

/** @type {Page} */
export const designPage = {
  view,
  wants: (state) =>
    state.snapshot.view ? [...TABS[tabName(state)].wants(state), ...playtestQueries(state)] : [],
};
