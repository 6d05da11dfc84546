// The second step for a game: make a board, see it checked and played, and change it.

import { Latest } from "./api.js";
import { fill, h, notes, refill } from "./dom.js";
import { Editor } from "./editor.js";
import { keepTyping } from "./fields.js";
import { openGallery } from "./gallery.js";
import { GAME_FILE, addFiles, addStarter, keepOpened } from "./opening.js";
import { recipeForm } from "./recipe.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";
import {
  described,
  isBehind,
  newSeed,
  projectOf,
  remember,
  save,
  travel,
  wordsChanged,
} from "./store.js";
import { boardTools } from "./tools.js";
import { acceptDrops } from "./uploads.js";
import { Playtest, verdict } from "./verdict.js";

const REPLACED = "This is a new board, without your changes. Undo brings them back.";
const KEPT = "An edited board keeps its words until you give others. Press Another for a bare one.";

export function boardPage(catalogue, game) {
  const project = projectOf(game);
  const stage = new Stage((id) => editor.pointed(id));
  const status = new Status(stage.element);
  const jobs = new Latest("board", status);
  const editor = new Editor(project, stage, status, change);
  const playtest = new Playtest(game, project, stage);
  const [form, judged] = [h("div"), h("div", { "aria-live": "polite" })];
  const heading = h("h1", { tabindex: -1 });
  const tools = boardTools(game, project, { step, goOn, takeFiles, cancel: () => editor.cancel() });
  const { next } = tools;
  let changes = Promise.resolve();
  let latest = null;

  // The click may come just after a change, whose board is the one to print.
  async function goOn(event) {
    event.preventDefault();
    await changes;
    await latest;
    if (isBehind(project) && next.isConnected) await follow(); // which says what is in the way
    if (project.isSound && !isBehind(project) && next.isConnected)
      location.hash = `#/print/${game.name}`;
  }

  const show = (...asked) => (latest = fetchBoard(...asked));

  // `kept` says what the board that comes back is to be remembered as; nothing, if it is known.
  async function fetchBoard(request, kept, doing = "Drawing the board", told = []) {
    playtest.stop();
    const view = await jobs.run({ files: project.files, theme: project.theme, ...request }, doing);
    if (view) {
      if (kept) remember(project, { ...kept, layout: view.layout });
      stage.show(view);
      fill(judged, verdict(view), notes(told, "warning"));
      project.isSound = !view.problems.length;
    }
    if (!jobs.isBusy && project.board) {
      tools.show();
      editor.refresh();
      if (project.isSound && judged.children.length) playtest.run();
    }
    return view;
  }

  const redraw = () => show({ layout: project.board.layout });

  function make(doing) {
    const recipe = structuredClone(project.recipe);
    editor.forget();
    return show(
      { recipe },
      { recipe, isOwn: false },
      doing,
      project.board?.isOwn ? [REPLACED] : [],
    );
  }

  // An edited board is given only the words that changed, so a new title spares its labels.
  function follow() {
    if (!project.board?.isOwn) return make();
    const [recipe, changed] = [structuredClone(project.recipe), wordsChanged(project)];
    const request = { ...recipe, title: "", words: "", questions: "", ...changed };
    const told = Object.values(changed).some((text) => !text.trim()) ? [KEPT] : [];
    return show(
      { layout: project.board.layout, recipe: request },
      { recipe, isOwn: true },
      undefined,
      told,
    );
  }

  function remake() {
    Object.assign(project.recipe, { minutes: null, fair: false, players: null });
    return make();
  }

  // In turn, so that each change builds on the last.
  function change(what) {
    const made = () =>
      show(
        { layout: project.board.layout, change: what },
        { ...project.board, isOwn: true },
        "Checking",
      );
    // It may have overtaken words that were on their way.
    changes = changes.then(made).then((view) => view && isBehind(project) && follow());
  }

  async function step(from, to) {
    await changes; // the change to take back may still be on its way
    if (!travel(project, from, to)) return;
    showForm();
    redraw();
  }

  function adopt(board) {
    remember(project, board);
    project.recipe = structuredClone(board.recipe);
    editor.forget();
    showForm();
    redraw();
  }

  async function takeFiles(files) {
    const added = await addFiles(catalogue, project, files, status);
    if (!added) return;
    showForm();
    if (added.layout) open(added.layout);
    else if (project.board?.isOwn) resume();
    else make();
  }

  async function open(name) {
    const view = await jobs.run({ files: project.files, opened: name }, "Opening");
    if (!view) return;
    keepOpened(catalogue, project, view);
    if (view.game === game.name) adopt(project.board);
    else location.hash = `#/make/${view.game}`;
  }

  // Shows the board that was kept, and then any change to the form that it has not followed.
  async function resume() {
    const isShown = project.board && (await redraw());
    if (!project.board || (isShown && isBehind(project))) follow();
  }

  const on = {
    remake,
    shuffle() {
      project.recipe.seed = newSeed();
      showForm();
      form.querySelector("button").focus();
      remake();
    },
    sample() {
      Object.assign(project.recipe, { source: null, options: {} });
      showForm();
      remake();
    },
    async search() {
      const { minutes = null, fair = false, players = project.players } = project.wanted;
      if (!minutes && !fair)
        return status.fail("Give the minutes that a game should take, or ask for even chances.");
      Object.assign(project.recipe, { minutes, fair, players });
      project.players = players;
      if ((await make("Searching")) || jobs.isBusy || !project.board) return;
      project.recipe = structuredClone(project.board.recipe); // it failed, or was stopped
      save();
    },
    words: () => changes.then(follow),
    theme: () => changes.then(resume),
    gallery: () => openGallery(project, adopt, tools.show),
    files: takeFiles,
    async starter(name) {
      if (await addStarter(project, name, status)) open(GAME_FILE);
    },
  };

  function showForm() {
    keepTyping();
    fill(heading, described(game).title);
    refill(form, recipeForm(described(game), project, on));
  }

  const element = h(
    "div",
    { class: "bench" },
    h("aside", { "aria-label": "How the board is made" }, heading, form),
    acceptDrops(
      h("div", { class: "middle" }, tools.element, stage.element, status.element),
      takeFiles,
    ),
    h(
      "aside",
      { class: "closing", "aria-label": "Check and playtest" },
      h("div", {}, judged, editor.element, playtest.element),
      next,
    ),
  );
  showForm();
  resume();
  return {
    element,
    goOn,
    leave() {
      document.querySelector("dialog")?.close();
      tools.leave();
      jobs.stop();
      playtest.stop();
    },
  };
}
