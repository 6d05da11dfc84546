// The game in progress: a seed and the actions so far, and the frame that the server makes of them.

import { fingerprint, keepGame, keptGame } from "./play-keeping.js";
import { forItsGame, gameOf, newSeed, playersWithin, themeOf } from "./project.js";
import { answerTo } from "./queries.js";
import { changeScreen, now } from "./store.js";

/** Each has its words, and the milliseconds for which a pawn stays on a space that it passes. */
export const SPEEDS = /** @type {Record<string, [string, number]>} */ ({
  slow: ["Slow", 380],
  usual: ["Normal", 210],
  fast: ["Fast", 80],
  top: ["Instant", 0],
});
export const [PERSON, BOT] = [
  { bot: "", name: "" },
  { bot: "sensible", name: "" },
];
const ROLL_BEATS = 2; // a pawn waits for the die to settle
const DROPPED = "The board has changed, so what was being played is over.";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Partial<PlayScreen>} parts */
export function changePlay(parts) {
  const { screen, route } = now();
  const play = /** @type {PlayScreen} */ ({ ...screen.play, ...parts });
  changeScreen({ play });
  if (play.problem === undefined && ["match", "players", "speed"].some((key) => key in parts))
    keepGame(route.project, play);
}

/**
 * Takes up the problem that is to be watched, or the game that was left unless its board has changed.
 * @param {Opened} state
 */
export function resume(state) {
  const { screen, route, snapshot } = state;
  const watch = snapshot.view?.problems[route.problem ?? -1]?.watch;
  if (!screen.play && watch) {
    const match = { board: fingerprint(snapshot), seed: 0, history: [], undoPoints: [] };
    const players = resized([BOT], watch.players);
    changePlay({ problem: route.problem, players, speed: "usual", match });
  } else if (screen.play?.problem !== undefined) {
    if (screen.play.match?.board !== fingerprint(snapshot)) changeScreen({ play: undefined });
  } else if (!screen.play) {
    const { players = [PERSON, BOT], speed = "usual", match } = keptGame(route.project);
    const count = match ? players.length : playersWithin(gameOf(state), players.length);
    changePlay({ players: resized(players, count), speed, match });
  } else if (screen.play.match && screen.play.match.board !== fingerprint(snapshot)) {
    const { players } = screen.play;
    const count = playersWithin(gameOf(state), players.length);
    changePlay({
      match: undefined,
      players: resized(players, count),
      notice: forItsGame(state, DROPPED),
    });
  }
}

/**
 * New seats are filled like the last.
 * @param {readonly Player[]} players
 * @param {number} count
 */
export const resized = (players, count) =>
  Array.from(
    { length: count },
    (_, seat) => players[seat] ?? { bot: players[players.length - 1].bot, name: "" },
  );

/** What belongs to one moment of a game. */
const AFRESH = {
  walk: undefined,
  from: undefined,
  to: undefined,
  showsAnswer: false,
  isWinSeen: false,
};

/** @param {readonly Player[]} players */
export function start(players) {
  const board = fingerprint(/** @type {Snapshot} */ (now().snapshot));
  const match = { board, seed: newSeed(), history: [], undoPoints: [] };
  const cleared = { draft: undefined, notice: undefined, shown: undefined, isPaused: false };
  changePlay({ ...AFRESH, ...cleared, players, match });
}

/** @param {PlayScreen} play */
export const people = ({ players }) => players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));

/**
 * Whether that seat is the only person's.
 * @param {PlayScreen} play
 * @param {number | null} seat
 */
export const isYou = (play, seat) => people(play).length === 1 && people(play)[0] === seat;

/**
 * @param {Opened} state
 * @param {PlayScreen} play
 * @returns {Query | undefined}
 */
export function frameQuery({ snapshot }, play) {
  const { match, players, shown, problem } = play;
  if (match?.board !== fingerprint(snapshot)) return undefined;
  const seats = players.map(({ bot }) => bot);
  const hurry = !SPEEDS[play.speed][1] && problem === undefined;
  const viewer = people(play).length === 1 ? people(play)[0] : shown?.seat;
  return {
    // By its seed, so that a new game never shows the last one's frame while it waits for its own.
    name: `play ${problem ?? "game"} ${match.seed}`,
    kind: "play",
    uses: [match.board, themeOf(snapshot.project)],
    body: { seats, seed: match.seed, history: match.history, viewer, hurry, problem },
  };
}

/**
 * @param {State} [anyState]
 * @returns {Playing | undefined}
 */
export function playing(anyState = now()) {
  const [state, { play }] = [/** @type {Opened} */ (anyState), anyState.screen];
  const query = anyState.snapshot && play && frameQuery(state, play);
  if (!query) return undefined;
  const { result: frame, isDone } = answerTo(state, query);
  if (!frame) return undefined;
  const isWalking = play.walk?.step === frame.step && hopsShown(play, frame) < hops(frame);
  return { state, play, frame, isWalking, isReady: isDone && !isWalking };
}

/** @param {PlayFrame} frame */
const hops = ({ moves }) => moves.reduce((sum, { path }) => sum + path.length - 1, 0);

/**
 * How far the pawns have got along the frame's moves. It is negative while the die rolls.
 * @param {PlayScreen} play
 * @param {PlayFrame} frame
 */
export function hopsShown({ walk }, { step, roll }) {
  return walk?.step === step ? walk.beats - (roll?.step === step ? ROLL_BEATS : 0) : Infinity;
}

/**
 * The seat whose turn it seems to be. The frame's actor may already be the next.
 * @param {Playing} game
 */
export const mover = ({ frame: { actor, moves, roll }, isWalking }) =>
  isWalking ? ((moves[0] ?? roll)?.seat ?? actor) : actor;

/**
 * Whether the next action is for somebody at the screen.
 * @param {Playing} game
 */
export const isForAPerson = ({ frame }) =>
  frame.winner === null && frame.botAction === null && !frame.watch;

/**
 * @param {Playing} game
 * @param {number} seat
 */
export const nameOf = ({ play, frame }, seat) =>
  play.players[seat]?.name.trim() || (frame.seats[seat]?.name ?? "The caller");

/**
 * @param {Playing} game
 * @param {number} seat
 */
export function showsHand({ play, frame }, seat) {
  if (people(play).length === 1) return seat === people(play)[0];
  return play.shown?.seat === seat && play.shown.actor === frame.actor;
}

/**
 * Nothing happens unless `frame` is still the one to act on, so no late event plays a second move.
 * @param {PlayFrame} frame
 * @param {readonly number[]} actions
 * @param {boolean} isChosen By a person, so that Undo comes back here.
 */
export function take(frame, actions, isChosen = true) {
  const game = playing();
  if (game?.frame !== frame || !game.isReady || !game.play.match) return;
  const { match, shown, speed } = game.play;
  const history = [...match.history, ...actions];
  const undoPoints = isChosen ? [...match.undoPoints, frame.step] : match.undoPoints;
  const isAnimated = SPEEDS[speed][1] > 0 && !stillness.matches;
  changePlay({
    ...AFRESH,
    match: { ...match, history, undoPoints },
    walk: isAnimated ? { step: history.length, beats: 0 } : undefined,
    shown: shown?.actor === frame.actor ? shown : undefined,
  });
}

/** @param {number} step The number of actions to keep. */
export function rewind(step) {
  const match = now().screen.play?.match;
  if (!match) return;
  const history = match.history.slice(0, step);
  const undoPoints = match.undoPoints.filter((point) => point < step);
  changePlay({ ...AFRESH, shown: undefined, match: { ...match, history, undoPoints } });
}

export function undo() {
  const step = now().screen.play?.match?.undoPoints.at(-1);
  if (step !== undefined) rewind(step);
}
