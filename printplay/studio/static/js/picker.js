// The first step: a picture for each game.

import { h } from "./dom.js";

function tile(name, title, ...lines) {
  const picture = h("img", { "data-src": `/covers/${name}.png`, alt: "", width: 640, height: 400 });
  const words = h(
    "div",
    {},
    h("h2", {}, title),
    lines.map((line) => h("p", {}, line)),
  );
  return h("li", {}, h("a", { href: `#/make/${name}` }, picture, words));
}

export function pickerPage({ games }) {
  const of = (game) =>
    tile(
      game.name,
      game.title,
      game.takesWords ? "With your words or questions" : game.tagline,
      game.playersText,
    );
  const tiles = [
    games.filter((game) => game.takesWords).map(of),
    tile("cards", "Your own cards", "From any spreadsheet", "Seven designs, or your own"),
    games.filter((game) => !game.takesWords).map(of),
  ];
  const heading = h("h1", { tabindex: -1 }, "What would you like to make?");
  const note = h(
    "p",
    { class: "soft" },
    "The published games are unofficial, fan-made editions. Nothing you make leaves this computer.",
  );
  const element = h("div", { class: "picker" }, heading, h("ul", {}, tiles), note);
  showCovers(element);
  return { element };
}

// One at a time, and no more once a game is chosen: each is slow to draw, and would delay its board.
async function showCovers(element) {
  for (const picture of element.querySelectorAll("img")) {
    picture.src = picture.dataset.src;
    await new Promise((ended) => (picture.onload = picture.onerror = ended));
    if (!element.isConnected) return;
  }
}
