// Starting the page, following its address, and drawing it whenever the store changes.

import { act, takeTyping } from "./actions.js";
import { call } from "./api.js";
import { boardPage } from "./board.js";
import { deckPage } from "./deck.js";
import { designPage } from "./design.js";
import { h, render } from "./dom.js";
import { header } from "./header.js";
import { startLibrary } from "./library.js";
import { button, heading } from "./parts.js";
import { pickerView, picturesShown, startProject } from "./picker.js";
import { playPage } from "./play.js";
import { printPage } from "./print.js";
import { gameOf, isDeck } from "./project.js";
import { follow } from "./queries.js";
import { currentRoute, isFirstPage } from "./routes.js";
import { statusLines } from "./status.js";
import { change, listen, now } from "./store.js";
import { themePage } from "./theme.js";
import { onShortcut } from "./tools.js";
import { resumeUnsent } from "./unsent.js";

const load = () => act({ type: "load" }, { doing: "Opening" });

/** @param {Opened} state */
function pageOf(state) {
  if (state.route.step === "print") return printPage;
  if (isDeck(state)) return deckPage;
  if (state.route.step === "design" && gameOf(state).isDesignable) return designPage;
  if (state.route.step === "play") return playPage;
  return state.route.step === "theme" ? themePage : boardPage;
}

/** @param {State} state */
function waitingView(state) {
  const isStopped = state.stopped?.project === state.route.project && !state.error;
  const again = [
    heading(isStopped ? "Stopped before the board was ready" : "The project is not open"),
    button("refresh", "Try again", () => (change({ error: "" }), load())),
    h("a", { class: "button", href: "#/" }, "Choose something else"),
  ];
  const isOpening = state.pending.length > 0;
  return h(
    "div",
    { class: "middle" },
    h("div", { class: "empty" }, !isOpening && again),
    statusLines(state),
  );
}

/** @param {State} state */
function draw(state) {
  const opened = state.snapshot && /** @type {Opened} */ (state);
  const view = opened
    ? pageOf(opened).view(opened)
    : state.route.project
      ? waitingView(state)
      : pickerView(state);
  const key = `${state.route.project}/${state.route.step}/${Boolean(opened)}`;
  render(document.body, [header(state), h("main", { key }, view)]);
  if (opened) follow(opened, pageOf(opened).wants?.(opened) ?? []);
}

function enter() {
  const { game, first, ...route } = currentRoute();
  takeTyping(); // for the project that is being left
  // An offer to try a stopped change again belongs to the step that was left.
  if (route.project === now().route.project) change({ route, screen: {}, stopped: null });
  else {
    change({ route, screen: {}, snapshot: null, answers: {}, told: [], question: null, error: "" });
    if (route.project) load();
  }
  if (game) startProject(game, first === "design");
}

// Another tab, or a text editor, may have changed the project meanwhile.
function catchUp() {
  const { snapshot, pending, typing } = now();
  if (snapshot && !pending.length && !typing) load();
}

// A file that misses its target must not take the place of the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
change({ catalogue: { ...now().catalogue, ...(await call("GET", "/api/first-page")) } });
await startLibrary();
// The whole catalogue loads every game, which the first page need not wait for.
const startsOnFirstPage = isFirstPage();
if (startsOnFirstPage) {
  resumeUnsent(); // before the user can queue anything newer
  listen(draw);
  draw(now());
  await picturesShown();
}
change({ catalogue: await call("GET", "/api/catalogue") });
if (!startsOnFirstPage) resumeUnsent();
listen(draw);
// If the first page is in use already, entering it again would close a box that is open.
if (!(startsOnFirstPage && isFirstPage())) enter();
addEventListener("hashchange", enter);
addEventListener("focus", catchUp);
// Play has keys of its own: Ctrl+Z there takes back a move.
addEventListener("keydown", (event) => now().route.step === "play" || onShortcut(event));
