// A dozen boards to choose from, and the favourites.

import { Latest } from "./api.js";
import { button, fill, h, icon, showSvg } from "./dom.js";
import { Status } from "./status.js";
import { newSeed, save } from "./store.js";

export const isFavourite = (project, layout) =>
  project.favourites.some((each) => each.layout === layout);

export function toggleFavourite(project, board) {
  const others = project.favourites.filter((each) => each.layout !== board.layout);
  project.favourites = isFavourite(project, board.layout)
    ? others
    : [structuredClone(board), ...others];
  save();
}

// `chosen` is given a board, as the store keeps them.
export function openGallery(project, chosen, closed) {
  const [fresh, kept] = [h("ul", { class: "thumbnails" }), h("ul", { class: "thumbnails" })];
  const status = new Status(fresh);
  const [making, drawing] = [new Latest("gallery", status), new Latest("gallery", null)];
  const favourites = h("section", { hidden: true }, h("h2", {}, "Favourites"), kept);
  const { files, theme } = project;

  function thumbnail(board, { svg, caption, summary }) {
    const choose = () => {
      dialog.close();
      chosen(board);
    };
    const star = h(
      "button",
      { type: "button", class: "star", "aria-label": `Favourite: ${caption}` },
      icon("star"),
    );
    const showStar = () => star.setAttribute("aria-pressed", isFavourite(project, board.layout));
    star.addEventListener("click", () => {
      toggleFavourite(project, board);
      showStar();
    });
    showStar();
    const picture = showSvg(h("img", { alt: "" }), svg);
    return h(
      "li",
      {},
      h(
        "button",
        { type: "button", onclick: choose },
        picture,
        h("b", {}, caption),
        h("small", {}, summary),
      ),
      star,
    );
  }

  async function showFavourites() {
    const boards = project.favourites.slice(0, 100);
    const answer =
      boards.length && (await drawing.run({ files, theme, layouts: boards.map((b) => b.layout) }));
    favourites.hidden = !answer;
    if (answer)
      fill(
        kept,
        answer.boards.map((shown, n) => thumbnail(boards[n], shown)),
      );
  }

  async function shuffle() {
    showFavourites();
    const recipe = { ...project.recipe, seed: newSeed(), minutes: null, fair: false };
    const answer = await making.run({ files, theme, recipe }, "Making boards");
    const boardOf = ({ layout, seed }) => ({ layout, recipe: { ...recipe, seed }, isOwn: false });
    if (answer)
      fill(
        fresh,
        answer.boards.map((shown) => thumbnail(boardOf(shown), shown)),
      );
  }

  const top = h(
    "div",
    { class: "row" },
    h("h1", { id: "gallery" }, "Choose a board"),
    button("shuffle-variant", "Shuffle", shuffle),
    button("close", "Close", () => dialog.close()),
  );
  const dialog = h(
    "dialog",
    { "aria-labelledby": "gallery" },
    top,
    status.element,
    fresh,
    favourites,
  );
  dialog.addEventListener("close", () => {
    [making, drawing].forEach((jobs) => jobs.stop());
    dialog.remove();
    closed();
  });
  document.body.append(dialog);
  dialog.showModal();
  shuffle();
}
