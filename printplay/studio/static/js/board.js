// The second step for a game: make a board, see it checked and played, and change it.

import { refusalsElsewhere } from "./design-refusals.js";
import { h } from "./dom.js";
import { editor, editorQueries, pickingLine, pointed } from "./editor.js";
import { filesPanel } from "./files.js";
import { favouriteQueries, favouritesStrip, gallery, galleryQueries } from "./gallery.js";
import { waysOn } from "./header.js";
import { button, heading, notes } from "./parts.js";
import { forItsGame, gameOf } from "./project.js";
import { recipeForm } from "./recipe.js";
import { goTo } from "./routes.js";
import { stage } from "./stage.js";
import { statusLines } from "./status.js";
import { boardTools } from "./tools.js";
import { addFiles, dropZone } from "./uploads.js";
import { landingsShown, playtest, playtestQueries, verdict } from "./verdict.js";

/** @param {Opened} state */
const hasGallery = ({ screen }) => screen.gallerySeed !== undefined;

/** @param {Opened} state */
function view(state) {
  const { snapshot } = state;
  const design = () => goTo(snapshot.id, "design");
  return h(
    "div",
    dropZone("bench", addFiles),
    h(
      "aside",
      { "aria-label": forItsGame(state, "How the board is made") },
      heading(gameOf(state).title),
      recipeForm(state),
      filesPanel(state),
    ),
    h(
      "div",
      { class: "middle" },
      boardTools(state),
      snapshot.view && stage(state, snapshot.view, landingsShown(state), pointed),
      favouritesStrip(state),
      statusLines(state, pickingLine(state)),
    ),
    h(
      "aside",
      { class: "closing", "aria-label": "Check and playtest" },
      h(
        "div",
        {},
        h("div", { "aria-live": "polite" }, verdict(snapshot), notes(state.told, "warning")),
        refusalsElsewhere(state),
        editor(state),
        snapshot.view && notes(snapshot.project.board.omissions, "warning"),
        snapshot.view && notes(snapshot.project.board.notes),
        playtest(state),
      ),
      waysOn(
        state,
        "Print this game",
        gameOf(state).isDesignable && button("pencil-ruler", "Design", design),
      ),
    ),
    hasGallery(state) && gallery(state),
  );
}

/** @type {Page} */
export const boardPage = {
  view,
  wants: (state) =>
    hasGallery(state)
      ? galleryQueries(state)
      : [...editorQueries(state), ...favouriteQueries(state), ...playtestQueries(state)],
};
