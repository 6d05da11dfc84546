// Choosing who plays.

import { h } from "./dom.js";
import { button, icon, notes, once } from "./parts.js";
import { BOT, PERSON, changePlay, resized, start } from "./play-match.js";
import { gameOf, obstacle, playersWithin } from "./project.js";
import { now } from "./store.js";

const KINDS = { "": "A person", sensible: "Sensible bot", random: "Random bot" };
const SEATS_MAY_CHANGE = "A bot or a person can take over a seat in the game that is being played.";
const MOST_ROWS = 6; // a larger group is set up all at once

/** What is being typed or clicked may be ahead of what was last drawn. */
function drafted() {
  const { draft, players } = /** @type {PlayScreen} */ (now().screen.play);
  return draft ?? players;
}

/** @param {(player: Player, seat: number) => Partial<Player>} changed */
const changeEach = (changed) =>
  changePlay({ draft: drafted().map((player, seat) => ({ ...player, ...changed(player, seat) })) });

/** @typedef {{ target: HTMLInputElement }} Typed */

/**
 * @param {Game} game
 * @param {number} count
 */
function counter(game, count) {
  const [fewest, most] = game.players;
  /** @param {number} wanted */
  const set = (wanted) =>
    changePlay({ draft: resized(drafted(), playersWithin(game, Math.round(wanted) || count)) });
  /** @type {(name: string, words: string, by: number, limit: number) => VNode} */
  const step = (name, words, by, limit) => {
    const onclick = () => set(drafted().length + by);
    const attributes = { key: name, "aria-label": words, "aria-disabled": count === limit };
    return h("button", { type: "button", onclick, ...attributes }, icon(name));
  };
  return h(
    "div",
    { class: "play-count row" },
    h("label", { for: "play-count" }, "Players"),
    step("minus", "One player fewer", -1, fewest),
    h("input", {
      ...{ id: "play-count", type: "number", min: fewest, max: most, disabled: fewest === most },
      // Not `value`, which any drawing of the page would put back over what is being typed.
      updated: (/** @type {HTMLInputElement} */ input) =>
        input.matches(":focus") || (input.value = String(count)),
      oninput: (/** @type {Typed} */ { target }) =>
        target.value && target.validity.valid && set(target.valueAsNumber),
      onchange: (/** @type {Typed} */ { target }) => {
        set(target.valueAsNumber);
        target.value = String(drafted().length);
      },
    }),
    step("plus", "One player more", 1, most),
  );
}

/** @param {readonly Player[]} players */
function presets(players) {
  /** @type {(words: string, isPerson: (seat: number) => boolean) => VNode} */
  const preset = (words, isPerson) =>
    button(null, words, () => changeEach((_, n) => ({ bot: (isPerson(n) ? PERSON : BOT).bot })), {
      "aria-pressed": players.every(({ bot }, seat) => isPerson(seat) === !bot),
    });
  return h(
    "div",
    { class: "row", role: "group", "aria-label": "Fill every seat" },
    players.length > 1 && preset("Me and bots", (seat) => seat === 0),
    preset("All people", () => true),
    preset("All bots", () => false),
  );
}

/**
 * @param {Player} player
 * @param {number} seat
 */
function seatRow({ bot, name }, seat) {
  const setter = (/** @type {string} */ key) => (/** @type {Typed} */ event) =>
    changeEach((_, each) => (each === seat ? { [key]: event.target.value } : {}));
  return h(
    "li",
    { class: "row" },
    h("b", {}, seat + 1),
    h(
      "select",
      { "aria-label": `Player ${seat + 1}`, value: bot, onchange: setter("bot") },
      Object.entries(KINDS).map(([value, words]) => h("option", { value }, words)),
    ),
    h("input", {
      "aria-label": `Name of player ${seat + 1}`,
      ...{ placeholder: "Name, if you like", maxlength: 30, value: name, oninput: setter("name") },
    }),
  );
}

/** @param {readonly Player[]} players */
function namesBox(players) {
  const typed = players.map(({ name }) => name).join("\n");
  /** @param {Typed} event */
  function oninput({ target }) {
    const [names, game] = [
      target.value.trim().split(/\s*\n\s*/),
      gameOf(/** @type {Opened} */ (now())),
    ];
    const count = playersWithin(game, Math.max(names.length, drafted().length));
    const draft = resized(drafted(), count).map(({ bot }, n) => ({ bot, name: names[n] ?? "" }));
    const notice = names.length > count ? `Only the first ${count} names can play.` : undefined;
    changePlay({ draft, notice });
  }
  const added = (/** @type {HTMLTextAreaElement} */ box) => (box.value = typed.trimEnd());
  return h(
    "div",
    { class: "field tall" },
    h("label", { for: "play-names" }, "Names, one on each line, if you like"),
    h("textarea", { id: "play-names", rows: 5, added, oninput }),
  );
}

/**
 * @param {Opened} state
 * @param {PlayScreen} play
 */
export function setup(state, play) {
  const [players, barred] = [play.draft ?? play.players, obstacle(state)];
  const isSameSize = players.length === play.players.length;
  const goBack = () =>
    changePlay({ draft: undefined, shown: undefined, ...(isSameSize && { players: drafted() }) });
  const rows = h("ol", { class: "play-roster stack" }, players.map(seatRow));
  return [
    h(
      "div",
      { class: "play-setup" },
      notes([play.notice ?? "", barred].filter(Boolean), "warning"),
      h("h2", {}, "Who is playing?"),
      counter(gameOf(state), players.length),
      presets(players),
      players.length > MOST_ROWS
        ? [namesBox(players), h("details", {}, h("summary", {}, "Each seat"), rows)]
        : rows,
    ),
    play.match && [
      h(
        "small",
        {},
        isSameSize ? SEATS_MAY_CHANGE : "With more or fewer players, it is a new game.",
      ),
      button("arrow-left", "Back to the game", goBack),
    ],
    button("play", play.match ? "Start a new game" : "Start the game", () => {}, {
      class: "primary",
      disabled: Boolean(barred),
      onclick: once(() => start(drafted())),
    }),
  ];
}
