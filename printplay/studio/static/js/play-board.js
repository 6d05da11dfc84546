// The printed board, with the pawns on it and the legal moves lit.

import { h } from "./dom.js";
import { icon, once, svgPicture } from "./parts.js";
import { changePlay, hopsShown, isForAPerson, nameOf, take } from "./play-match.js";
import { now } from "./store.js";
import { zoomed } from "./zoom.js";

/** @param {string} colour As #rrggbb. */
function inkOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 160 ? "#1d2540" : "white";
}

/**
 * A seat's pawn, as it is shown anywhere on the page.
 * @param {PlayFrame} frame
 * @param {number} seat
 * @param {{ mark?: string, icon?: string }} [piece]
 */
export function token({ seats }, seat, { mark, icon: own } = {}) {
  const { colour, icon: usual } = seats[seat] ?? { colour: "#1f2a55", icon: "bullhorn" };
  const name = own ?? usual;
  return h(
    "span",
    { class: "play-token", "aria-hidden": true, style: { "--seat": colour, color: inkOn(colour) } },
    mark ? h("b", {}, mark) : name ? icon(name) : h("b", {}, seat + 1),
  );
}

/**
 * Where each pawn is at this moment of the walk.
 * @param {Playing} game
 */
function standing({ play, frame }) {
  let left = Math.max(0, hopsShown(play, frame));
  /** @type {Map<string, SpaceId>} */
  const underWay = new Map();
  let walker = "";
  for (const { seat, pawn, path } of frame.moves) {
    const key = `${seat} ${pawn}`;
    if (left >= 0 || !underWay.has(key))
      underWay.set(key, path[Math.max(0, Math.min(left, path.length - 1))]);
    if (left >= 0 && left < path.length) walker = key;
    left -= path.length - 1;
  }
  return frame.seats.flatMap(({ pawns }, seat) =>
    pawns.map((pawn, index) => {
      const key = `${seat} ${index}`;
      return { ...pawn, key, seat, space: underWay.get(key) ?? pawn.space, walks: key === walker };
    }),
  );
}

/**
 * @param {BoardView} view
 * @param {{ x: number, y: number, size: number }} place
 */
const placed = ({ size: [width, height] }, { x, y, size }) => ({
  left: `${(100 * x) / width}%`,
  top: `${(100 * y) / height}%`,
  "--size": `${(100 * size) / width}cqw`,
});

/**
 * Pawns that share a space stand in a ring.
 * @param {Playing} game
 * @param {BoardView} view
 * @param {Map<SpaceId, Space>} byId
 */
function pawns(game, view, byId) {
  const { frame, isWalking } = game;
  const all = standing(game);
  const usual = view.spaces.map(({ size }) => size).sort((a, b) => a - b)[view.spaces.length >> 1];
  return all.map((pawn) => {
    const space = byId.get(pawn.space);
    if (!space) return null;
    const crowd = all.filter((other) => other.space === pawn.space);
    const ring = crowd.length > 1 ? 0.5 / Math.sin(Math.PI / crowd.length) : 0;
    const size = Math.min(
      usual * 0.66,
      Math.max(usual * 0.4, (space.size * 1.05) / (1 + 2 * ring)),
    );
    const reach = Math.min(ring * size, space.size * 0.48);
    const turn = 2 * Math.PI * (crowd.indexOf(pawn) / crowd.length - 0.375);
    const [x, y] = [space.x + reach * Math.cos(turn), space.y + reach * Math.sin(turn)];
    const isMover = isWalking ? pawn.walks : pawn.seat === (frame.winner ?? frame.actor);
    const which = frame.seats[pawn.seat].pawns.length > 1 ? `, ${pawn.name},` : "";
    return h(
      "div",
      {
        key: pawn.key,
        class: `play-pawn ${isMover ? "mover" : ""}`,
        role: "img",
        "data-at": space.id,
        "aria-label": `${nameOf(game, pawn.seat)}${which} on ${space.name}`,
        style: placed(view, { x, y, size }),
      },
      token(frame, pawn.seat, pawn),
    );
  });
}

/**
 * The choices that go with what has been picked on the board.
 * @param {Playing} game
 */
export const narrowed = ({ frame, play: { from, to } }) =>
  frame.choices.filter(
    (choice) =>
      (from === undefined || choice.from === from) && (to === undefined || choice.to === to),
  );

/**
 * @param {Playing} game
 * @param {BoardView} view
 * @param {Map<SpaceId, Space>} byId
 */
function lights(game, view, byId) {
  const { frame, play } = game;
  const moves = frame.choices.filter(({ to }) => to !== undefined);
  const pieces = new Set(moves.flatMap(({ from }) => from ?? []));
  const needsPiece = pieces.size > 1;
  const open = moves.filter(({ from }) => !needsPiece || from === play.from);
  const places = new Set(open.flatMap(({ to }) => to ?? []));
  /** @type {(kind: string, id: SpaceId, words: string, isPicked: boolean, pressed: () => void) => Child} */
  const light = (kind, id, words, isPicked, pressed) => {
    const space = byId.get(id);
    if (!space) return null;
    return h("button", {
      type: "button",
      key: `${kind} ${id}`,
      class: `play-light ${kind} ${space.shape} ${isPicked ? "picked" : ""}`,
      "aria-label": `${words} ${space.name}`,
      style: placed(view, space),
      "data-space": id,
      onclick: (/** @type {MouseEvent} */ event) =>
        (event.detail && now().screen.isDragged) || once(pressed)(event),
    });
  };
  /** @param {SpaceId} to */
  function goTo(to) {
    const ways = open.filter((choice) => choice.to === to);
    if (ways.length === 1) take(frame, [ways[0].action]);
    else changePlay({ to: to === play.to ? undefined : to });
  }
  /** @param {SpaceId} from */
  const pick = (from) => changePlay({ from: from === play.from ? undefined : from, to: undefined });
  return [
    [...(needsPiece ? pieces : [])]
      .filter((id) => !places.has(id))
      .map((id) => light("from", id, "Pick the piece on", id === play.from, () => pick(id))),
    [...places].map((id) => light("to", id, "Go to", id === play.to, () => goTo(id))),
  ];
}

/**
 * The spaces of the problem that has just been watched.
 * @param {Playing} game
 * @param {BoardView} view
 * @param {Map<SpaceId, Space>} byId
 */
const faults = ({ frame, isWalking }, view, byId) =>
  !isWalking &&
  frame.watch?.ending?.spaces
    .flatMap((id) => byId.get(id) ?? [])
    .map((space) => h("i", { class: `play-fault ${space.shape}`, style: placed(view, space) }));

/**
 * @param {Opened} state
 * @param {BoardView} view
 * @param {Playing} [game]
 */
export function playBoard(state, view, game) {
  const byId = new Map(view.spaces.map((space) => [space.id, space]));
  const isLit = game?.isReady && isForAPerson(game);
  const pieces = game && [
    faults(game, view, byId),
    isLit && lights(game, view, byId),
    pawns(game, view, byId),
  ];
  return zoomed(
    state.screen.zoom ?? 1,
    h(
      "div",
      { class: "stage", style: { "--ratio": view.size[0] / view.size[1] } },
      svgPicture(view.svg),
      h("div", { class: "play-pieces", role: "group", "aria-label": "The board" }, pieces),
    ),
  );
}
