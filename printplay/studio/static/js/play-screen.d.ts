// What the Play page keeps beside the frame.

/** `bot` is "" for a person. */
type Player = Frozen<{ bot: string; name: string }>;

/** All that is needed to play a game again up to where it is. */
type Match = Frozen<{
  /** A fingerprint of the board that it is played on. */
  board: string;
  seed: number;
  history: number[];
  /** The length of the history before each action that a person chose. */
  undoPoints: number[];
}>;

type PlayScreen = Frozen<{
  players: Player[];
  speed: string;
  match?: Match;
  /** The index of the problem that the match leads to, if it is only watched. */
  problem?: number;
  /** The players are being chosen. Any `match` waits meanwhile. */
  draft?: Player[];
  notice?: string;
  isPaused?: boolean;
  /** How many beats of that step's roll and moves have been shown. */
  walk?: { step: number; beats: number };
  /** Whose hand is face up, for as long as that actor plays. */
  shown?: { seat: number; actor: number };
  /** The space of the piece that has been picked, and the place, if several actions lead there. */
  from?: SpaceId;
  to?: SpaceId;
  showsAnswer?: boolean;
  enlarged?: PlayCard;
  isProjected?: boolean;
  isWinSeen?: boolean;
}>;

/** A game as it is to be drawn. Unless it `isReady`, its frame is on its way out or still moving. */
type Playing = Readonly<{
  state: Opened;
  play: PlayScreen;
  frame: PlayFrame;
  isWalking: boolean;
  isReady: boolean;
}>;
