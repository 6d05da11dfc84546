// The second step for cards: drop in a list, and say what its columns are.

import { Latest, call } from "./api.js";
import { columnsForm, deckForm } from "./deck-forms.js";
import { banner, button, fill, h, icon, notes } from "./dom.js";
import { Sheets } from "./sheets.js";
import { Status } from "./status.js";
import { newDeck, save, state } from "./store.js";
import { acceptDrops, chooser, upload } from "./uploads.js";
import { capitalised, counted, message } from "./words.js";

const LISTS = [/\.(csv|tsv|xlsx|xlsm|xls|ods|gift)$/i, /\.txt$/i]; // a .txt may be only notes
const FAULTS_SHOWN = 100;

export function deckRequest() {
  const { files, list, template, name, sheet, header, encoding, allowMissing, uses } = state.deck;
  const { paper, cardSize } = state.printing;
  const isHeaded = header ? header === "yes" : null;
  return {
    files,
    list,
    template: template || null,
    name,
    sheet,
    header: isHeaded,
    encoding,
    allowMissing,
    uses,
    printing: { paper, cardSize },
  };
}

export function deckPage(catalogue) {
  const sheets = new Sheets(true);
  const status = new Status(sheets.element);
  const jobs = new Latest("deck", status);
  const [form, columns, middle] = [h("div"), h("div"), h("div", { class: "holder" })];
  const judged = h("div", { "aria-live": "polite" });
  const next = h(
    "a",
    { class: "primary", "aria-disabled": "true" },
    icon("printer"),
    "Print these cards",
  );

  async function take(files) {
    const names = files.map(([name]) => name);
    const [list] = LISTS.flatMap((kind) => names.filter((name) => kind.test(name)));
    const sent = await upload(state.deck.files, files, catalogue.mostUploaded, status);
    if (!sent) return;
    const template = names.find((name) => name.endsWith(".toml"));
    const isOtherList = list && list !== state.deck.list;
    Object.assign(
      state.deck,
      isOtherList && { list, uses: {}, sheet: "", header: "", encoding: "", name: "" },
      sent,
      template && { template },
    );
    restart();
    if (!state.deck.list)
      status.fail("Those are kept. Now add the spreadsheet: an xlsx, xls, ods or CSV file.");
  }

  async function example(name) {
    try {
      const sent = await call("POST", `/api/examples/${name}`);
      state.deck = { ...newDeck(), ...sent, list: sent.names[0], template: name };
      restart();
    } catch (error) {
      status.fail(error.message);
    }
  }

  function restart() {
    save();
    jobs.stop();
    [form, columns, judged].forEach((part) => fill(part));
    allow(false);
    fill(middle, state.deck.list ? sheets.element : welcome(catalogue, take, example));
    if (!state.deck.list)
      return fill(
        form,
        h(
          "p",
          { class: "soft" },
          "Each row of your spreadsheet becomes a card. Columns such as Name, Text, Picture, Cost and Copies are found by themselves.",
        ),
      );
    fill(
      form,
      deckForm(catalogue, take, () => ((state.deck = newDeck()), restart()), changed),
    );
    return make();
  }

  function changed(key) {
    // Another template has other fields.
    if (key === "template")
      state.deck.uses = Object.fromEntries(
        Object.entries(state.deck.uses).filter(([, use]) => ["count", "skip"].includes(use)),
      );
    if (key === "header" || key === "sheet") state.deck.uses = {};
    save();
    make();
  }

  function allow(isSound) {
    next.setAttribute("aria-disabled", !isSound);
    if (isSound) next.href = "#/print/cards";
    else next.removeAttribute("href");
  }

  async function make() {
    const made = await jobs.run(deckRequest(), "Making the cards");
    if (jobs.isBusy) return;
    allow(made && !made.faults);
    if (jobs.error) return unread(jobs.error);
    if (!made) return;
    // A column that has left the list has no control, so its use could never be taken back.
    const { uses } = state.deck;
    const gone = Object.keys(uses).filter(
      (used) => !made.columns.some(({ name }) => name === used),
    );
    if (gone.length) {
      gone.forEach((column) => delete uses[column]);
      return changed();
    }
    const focused = [...columns.querySelectorAll("select")].indexOf(document.activeElement);
    fill(columns, columnsForm(made, make));
    columns.querySelectorAll("select")[focused]?.focus();
    fill(judged, made.faults ? faults(made.faults) : summary(made));
    fill(middle, made.faults ? mending(made.faults) : sheets.element);
    if (!made.faults) sheets.show(made);
  }

  // The cards and the verdict of the last list that could be read must not stay on show.
  function unread(error) {
    status.clear();
    fill(columns);
    fill(judged, faults([{ message: error }]));
    fill(middle, mending([]));
  }

  function mending(all) {
    const doWithout = () => {
      state.deck.allowMissing = true;
      restart();
    };
    return h(
      "div",
      { class: "empty drop" },
      icon("tray-arrow-down"),
      h("h2", {}, "Nearly there"),
      h("p", {}, "Drop in whatever is missing, or a file once it is mended."),
      chooser("folder-open", "Choose files", take, { class: "primary" }),
      all.some((fault) => fault.message.includes("--allow-missing")) &&
        button(null, "Do without what is missing", doWithout),
    );
  }

  const element = h(
    "div",
    { class: "bench" },
    h(
      "aside",
      { "aria-label": "The list and its design" },
      h("h1", { tabindex: -1 }, "Your own cards"),
      form,
      columns,
    ),
    h("div", { class: "middle" }, middle, status.element),
    h("aside", { class: "closing", "aria-label": "What was found" }, judged, next),
  );
  restart();
  return { element: acceptDrops(element, take), leave: () => jobs.stop() };
}

function welcome({ starters }, take, example) {
  return h(
    "div",
    { class: "empty drop" },
    icon("tray-arrow-down"),
    h("h2", {}, "Drop a spreadsheet here"),
    h("p", {}, "xlsx, xls, ods or CSV, with its pictures or their folder"),
    chooser("folder-open", "Choose files", take, { class: "primary" }),
    h("p", { class: "soft" }, "Or try an example:"),
    h(
      "div",
      { class: "row wrap" },
      starters.map((name) => button(null, capitalised(name), () => example(name))),
    ),
  );
}

function faults(all) {
  const place = ({ row, column }) =>
    row && h("b", {}, `Row ${row}${column ? `, ${column}` : ""}: `);
  const items = all
    .slice(0, FAULTS_SHOWN)
    .map((fault) => h("li", {}, place(fault), message(fault.message)));
  const more = all.length > FAULTS_SHOWN && h("li", {}, `And ${all.length - FAULTS_SHOWN} more.`);
  return h(
    "div",
    { class: "verdict bad" },
    icon("alert"),
    h("strong", {}, `${counted(all.length, "fault")} to mend`),
    h("ul", {}, items, more),
  );
}

function summary(made) {
  const words = `on ${counted(made.sheets, "sheet")} of ${made.paper}`;
  return [
    banner("good", "check-circle", counted(made.cards, "card"), words),
    notes(made.warnings, "warning"),
    notes(made.notes),
  ];
}
