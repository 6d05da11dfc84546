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
  winner: number | null;
  /** Those that would give a hand away are left out, unless the actor is the viewer. */
  choices: PlayChoice[];
  hasHiddenChoices: boolean;
  botAction: number | null;
  seats: PlaySeat[];
  /** Each `text` follows its seat's name. A caller's seat is -1. */
  log: { step: number; turn: number; seat: number; text: string }[];
  /** The last action's moves, in order. `pawn` is an index; `path` starts with where it stood. */
  moves: { seat: number; pawn: number; path: SpaceId[] }[];
  /** The last roll or spin, and the last card that all were shown. */
  roll?: { step: number; seat: number; faces: string[]; isSpin: boolean };
  card?: PlayCard & { step: number; seat: number };
  question?: { text: string; answer: string; choices: string[]; card?: PlayCard };
  /** For a game that has no board: what lies on the table. */
  table?: unknown;
}>;
