// The three steps, and which of them the address asks for.

import { call } from "./api.js";
import { boardPage } from "./board.js";
import { deckPage } from "./deck.js";
import { fill, h } from "./dom.js";
import { keepTyping } from "./fields.js";
import { pickerPage } from "./picker.js";
import { printPage } from "./print.js";
import { catchUp, isBehind, projectOf, state } from "./store.js";

const catalogue = await call("GET", "/api/catalogue");
const main = document.querySelector("main");
let page = null;

state.printing = { ...catalogue.printing, ...state.printing };

function show() {
  keepTyping();
  const [, step, name] = location.hash.split("/");
  const game = catalogue.games.find((each) => each.name === name);
  const subject = game?.title ?? (name === "cards" ? "Your own cards" : null);
  const isReady = game ? !isBehind(projectOf(game)) : state.deck.list;
  const current = !subject ? 0 : step === "print" && isReady ? 2 : 1;
  if (subject && current === 1) history.replaceState(null, "", `#/make/${name}`);
  const steps = [
    ["Choose", "#/"],
    [subject ? `Make: ${subject}` : "Make", subject && `#/make/${name}`],
    ["Print", subject && `#/print/${name}`],
  ];
  const links = steps.map(([words, href], index) =>
    h("a", { href, "aria-current": index === current && "step" }, h("b", {}, index + 1), words),
  );
  links[2].addEventListener("click", (event) => page.goOn?.(event));
  fill(document.querySelector("nav"), links);
  document.title = `${subject ?? "Choose a game"} · printplay studio`;

  page?.leave?.();
  page = [pickerPage, game ? boardPage : deckPage, printPage][current](catalogue, game);
  fill(main, page.element).querySelector("h1").focus();
}

// Only the tab in use follows the others, or each would remake what another is making.
function follow() {
  if (!document.hasFocus()) return;
  const [, step, name] = location.hash.split("/");
  const shown = [
    name === "cards" ? "deck" : name,
    ...(step === "print" ? ["printing", "sets"] : []),
  ];
  if (catchUp().some((part) => shown.includes(part))) show();
}

addEventListener("hashchange", show);
addEventListener("pagehide", keepTyping);
for (const type of ["storage", "focus"]) addEventListener(type, follow);
// A file that misses its target must not take the place of the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
show();
