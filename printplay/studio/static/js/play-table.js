// The table of a game that has no board: groups of printed pieces, some of which are choices.

import { h } from "./dom.js";
import { svgPicture } from "./parts.js";
import { faceQuery } from "./play-cards.js";
import { answerTo } from "./queries.js";

const MOST_COLUMNS = 24;

/**
 * @param {Opened} state
 * @param {readonly PlayGroup[]} [groups]
 */
export function tableQueries(state, groups = []) {
  const keys = groups.flatMap(({ pieces }) => pieces.flatMap((piece) => piece?.picture ?? []));
  return [...new Set(keys)].map((key) => faceQuery(state, key));
}

/**
 * @param {Opened} state
 * @param {readonly PlayGroup[]} groups
 * @param {((action: number) => unknown) | null} choose
 */
export function tableView(state, groups, choose) {
  return h(
    "div",
    { class: "tabletop" },
    groups.map((group, index) =>
      h(
        "section",
        { key: index, "aria-label": group.title || "The table", style: { "--share": group.share } },
        group.title && h("h2", {}, group.title),
        h(
          "div",
          { class: "room" },
          h(
            "div",
            { class: `pieces ${group.isJoined ? "joined" : ""}`, style: sizing(group) },
            group.pieces.map((piece, place) => pieceView(state, piece, place, choose)),
          ),
        ),
      ),
    ),
  );
}

/**
 * The widest that a piece can be, in whichever number of columns suits the room best.
 * @param {PlayGroup} group
 */
function sizing({ pieces, aspect, columns }) {
  const count = Math.max(1, pieces.length);
  const tried = Array.from({ length: Math.min(count, MOST_COLUMNS) }, (_, n) => n + 1);
  const widths = (columns ? [columns] : tried).map(
    (across) => `min(99.9cqw / ${across}, ${(99.9 * aspect) / Math.ceil(count / across)}cqh)`,
  );
  return { "--fit": `max(${widths.join(", ")})`, "--aspect": aspect, "--columns": columns ?? 999 };
}

/**
 * @param {Opened} state
 * @param {PlayPiece | null} piece
 * @param {number} place
 * @param {((action: number) => unknown) | null} choose
 */
function pieceView(state, piece, place, choose) {
  const action = choose ? piece?.action : undefined;
  const face = piece && answerTo(state, faceQuery(state, piece.picture)).result?.svg;
  // Always a button, so that the focus stays where it is when a piece is turned or taken.
  return h(
    "button",
    {
      type: "button",
      key: place,
      class: `piece ${piece ? "" : "gone"} ${piece?.isNew ? "new" : ""}`,
      "aria-label": piece?.name ?? "An empty place",
      "aria-disabled": action === undefined,
      tabindex: action === undefined ? -1 : 0,
      onclick: () => void (action !== undefined && choose?.(action)),
    },
    piece &&
      h(
        "span",
        { class: "piece-face", key: piece.picture },
        face ? svgPicture(face) : h("small", {}, piece.name),
        piece.marks?.map(({ box: [x, y, width, height], isNew }) =>
          h("i", {
            key: `${x} ${y}`,
            class: isNew ? "new" : "",
            style: { "--x": x, "--y": y, "--width": width, "--height": height },
          }),
        ),
      ),
  );
}
