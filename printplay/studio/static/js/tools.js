// The buttons around a board, and their keys.

import { button, downloadText, h, icon } from "./dom.js";
import { isFavourite, toggleFavourite } from "./gallery.js";
import { chooser } from "./uploads.js";

export function boardTools(game, project, { step, goOn, takeFiles, cancel }) {
  const undo = button("undo", "Undo", () => step("past", "future"));
  const redo = button("redo", "Redo", () => step("future", "past"));
  const star = button("star", "Favourite", () => {
    toggleFavourite(project, project.board);
    show();
  });
  const keep = button("download", "Save", () => downloadText(project.board.layout, "layout.toml"));
  const next = h("a", { class: "primary", onclick: goOn }, icon("printer"), "Print this game");

  function show() {
    undo.disabled = !project.past.length;
    redo.disabled = !project.future.length;
    star.disabled = keep.disabled = !project.board;
    star.setAttribute(
      "aria-pressed",
      Boolean(project.board) && isFavourite(project, project.board.layout),
    );
    next.setAttribute("aria-disabled", !project.isSound);
    if (project.isSound) next.href = `#/print/${game.name}`;
    else next.removeAttribute("href");
  }

  function onkeydown(event) {
    if (document.querySelector("dialog")) return; // the board is out of sight
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (event.key === "Escape") cancel();
    if (!["z", "y"].includes(key) || event.target.matches("input:not([type=checkbox]), textarea"))
      return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) step("future", "past");
    else step("past", "future");
  }

  const open = chooser("folder-open", "Open", takeFiles);
  const element = h("div", { class: "row tools" }, undo, redo, star, open, keep);
  show();
  addEventListener("keydown", onkeydown);
  return { element, next, show, leave: () => removeEventListener("keydown", onkeydown) };
}
