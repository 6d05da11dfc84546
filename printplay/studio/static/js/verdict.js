// What the check and the playtest say of a board.

import { Latest } from "./api.js";
import { banner, fill, h, icon, notes, section } from "./dom.js";
import { labelled, select } from "./fields.js";
import { Status } from "./status.js";
import { described, playersWithin, save } from "./store.js";
import { counted } from "./words.js";

export function verdict({ problems, warnings, summary, proof, notes: told }) {
  if (!problems.length)
    return [
      banner("good", "check-circle", "It passes its check", summary),
      proof && h("small", {}, proof),
      notes(
        warnings.map((warning) => warning.message),
        "warning",
      ),
      notes(told),
    ];
  const list = h(
    "ol",
    {},
    problems.map((problem) => h("li", {}, problem.message)),
  );
  const words = h("strong", {}, `${counted(problems.length, "problem")} to mend`);
  return [h("div", { class: "verdict bad" }, icon("alert"), words, list), notes(told)];
}

export class Playtest {
  #status = new Status();
  #jobs = new Latest("playtest", this.#status);
  #figures = h("div");
  #heat = h("input", { type: "checkbox", onchange: () => this.#showHeat() });
  #landings = null;

  constructor(game, project, stage) {
    Object.assign(this, { game, project, stage });
    this.players = select([], "");
    this.players.addEventListener("change", () => {
      project.players = Number(this.players.value);
      save();
      this.run();
    });
    const help = "How often pawns land on each space in a game.";
    this.heat = h("div", {}, labelled("Heat map", this.#heat, help));
    this.element = section(
      "Playtest",
      labelled("Players", this.players),
      this.#status.element,
      this.#figures,
      this.heat,
    );
  }

  async run() {
    const game = described(this.game);
    this.stop();
    if (!game.isPlayable) return;
    this.project.players = playersWithin(game, this.project.players);
    const { board, files, players } = this.project;
    const [fewest, most] = game.players;
    const counts = Array.from({ length: most - fewest + 1 }, (_, n) => String(fewest + n));
    fill(
      this.players,
      counts.map((count) => h("option", { value: count }, count)),
    );
    this.players.value = players;
    this.heat.hidden = !this.stage.hasSpaces;
    this.element.hidden = false;
    const result = await this.#jobs.run(
      { layout: board.layout, files, players },
      "Bots are playing",
    );
    if (!result) return;
    this.#landings = result.landings;
    fill(this.#figures, figures(result));
    this.#showHeat();
  }

  stop() {
    this.#jobs.stop();
    this.#landings = null;
    this.element.hidden = true;
    fill(this.#figures);
    this.#showHeat();
  }

  #showHeat() {
    this.stage.showHeat(this.#heat.checked ? this.#landings : null);
  }
}

function figures({ minutes, rounds, seats, findings, games, secondsPerTurn }) {
  const figure = (number, unit) => h("p", {}, h("b", {}, Math.max(1, Math.round(number))), unit);
  const best = Math.max(...seats.map((seat) => seat.share), 0.01);
  const bars = seats.map(({ share, text }, seat) =>
    h(
      "li",
      { title: text },
      h("span", {}, `Player ${seat + 1}`),
      h("i", { style: { "--share": share / best } }),
      h("span", {}, `${Math.round(share * 100)}%`),
    ),
  );
  return [
    h("div", { class: "figures" }, figure(minutes, "minutes"), figure(rounds.mean, "rounds")),
    seats.length > 1 && h("ul", { class: "bars", "aria-label": "Wins by seat" }, bars),
    notes(findings),
    h(
      "small",
      {},
      `From ${games} games between bots, at ${secondsPerTurn} seconds a turn. Eight in ten took ${rounds.low} to ${rounds.high} rounds.`,
    ),
  ];
}
