// A game in progress, as in studio/playing.py.

/** `picture` is the key of its printed face, which the query "play-card" ({picture}) gives as {svg}. */
type PlayCard = Frozen<{ name: string; text?: string; picture?: string }>;

/** `to` is the space that it leads to, and `from` the space of the pawn that it moves. */
type PlayChoice = Frozen<{
  action: number;
  name: string;
  isLuck: boolean;
  from?: SpaceId;
  to?: SpaceId;
  /** If it marks the answer to the frame's `question`. */
  isRight?: boolean;
  /** If it is a piece on the frame's `table`, and so needs no button. */
  isOnTable?: boolean;
}>;

type PlaySeat = Frozen<{
  name: string;
  colour: string;
  /** The name of its pawn's icon, which tells it from others without colour. */
  icon?: string;
  /** A `mark`, or an `icon` of its own, tells a player's pieces apart. */
  pawns: { name: string; space: SpaceId; mark?: string; icon?: string }[];
  counts: [string, number][];
  /** A card that the viewer may not see is null. */
  hand: (PlayCard | null)[];
  faceUp: PlayCard[];
}>;

type PlayFrame = Frozen<{
  /** How many actions have been taken. */
  step: number;
  actor: number;
  /** If all play at once, and the actor only calls for them. */
  isForAll?: boolean;
  /** If the actor only takes part in a rival's turn, as in a battle. */
  isOutOfTurn?: boolean;
  winner: number | null;
  /** Those that would give a hand away are left out, unless the actor is the viewer. */
  choices: PlayChoice[];
  hasHiddenChoices: boolean;
  botAction: number | null;
  /** If the query is in a `hurry`: that action, and those of the bots that follow it. */
  botActions?: number[];
  seats: PlaySeat[];
  /** Each `text` follows its seat's name. A caller's seat is -1. */
  log: { step: number; turn: number; seat: number; text: string }[];
  /** The last action's moves, in order. `pawn` is an index; `path` starts with where it stood. */
  moves: { seat: number; pawn: number; path: SpaceId[] }[];
  /** The last roll or spin, and the last card that all were shown. */
  roll?: { step: number; seat: number; faces: string[]; isSpin: boolean };
  card?: PlayCard & { step: number; seat: number };
  /** A `note` says what the player is to do, or what the answer will bring. Show it with the text. */
  question?: { text: string; answer: string; choices: string[]; card?: PlayCard; note?: string };
  /**
   * Drawn in place of the board, by play-table.js: `tableView(state, frame.table, choose)`, where
   * `choose(action)` is null while nobody may choose. Want `tableQueries(state, frame.table)` too.
   */
  table?: PlayGroup[];
  /**
   * If the query has `problem`, an index into the view's problems whose `watch` is set. "Watch"
   * leads to the Play step with that index as `route.problem`. The step then sends it as `problem`,
   * with `watch.players` bots as seats and any seed, although the board fails its check. Each
   * `botAction` is the next step. After the last there is none, and `ending` is there to show.
   */
  watch?: { steps: number; ending?: { message: string; spaces: SpaceId[] } };
}>;

/** `marks` are boxes on its face, as shares of it: left, top, width and height. */
type PlayPiece = Frozen<{
  name: string;
  picture: string;
  action?: number;
  isNew?: boolean;
  marks?: { box: [number, number, number, number]; isNew: boolean }[];
}>;

/** Pieces that lie together. A null is an empty place. `aspect` is a piece's width over height. */
type PlayGroup = Frozen<{
  title: string;
  pieces: (PlayPiece | null)[];
  aspect: number;
  /** Its share of the table's height, beside the other groups' shares. */
  share: number;
  /** If the pieces must keep their places, however wide the screen is. */
  columns?: number;
  isJoined?: boolean;
}>;
