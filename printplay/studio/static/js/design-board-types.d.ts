// Designing a board on its picture, as in games/custom/design/board.py.

type Millimetres = readonly number[];

type DrawnKind = Frozen<{ key: string; name: string; colour: string; icon: string }>;

type DrawnSpace = Frozen<{
  name: string;
  kind: string;
  isGoal: boolean;
  next: string[];
  /** What can be typed for it, by the key of its label. */
  texts: Record<string, string>;
}>;

type DrawnBoard = Frozen<{
  isGrid: boolean;
  isTwoWay: boolean;
  whyNoPins: string;
  pinned: string[];
  background: string;
  mostAtOnce: number;
  kinds: DrawnKind[];
  spaces: Record<string, DrawnSpace | undefined>;
  arrows: { from: string; to: string; at: number[]; turn: number }[];
  branches: string[][];
  holes: Record<string, number[]>;
}>;

/** The tool in hand, and the gesture that is under way. */
type Drawing = Frozen<{
  tool?: "Choose" | "Path" | "Paint";
  brush?: string;
  /** Where the chosen space was, by which it is found again once it is renamed. */
  chosenAt?: number[];
  toAdd?: number;
  between?: number;
  /** Where a new path begins. */
  from?: string;
  /** A space on its way: held by a pointer that came down at `grip`, or else waiting for a tap. */
  ghost?: { space: string; at: number[]; grip?: number[]; hasLeft?: boolean };
  stroke?: { spaces: string[]; at: number[] };
  /** The last that was typed for a space, which stays in its control if it is refused. */
  typed?: { id: string; value: Value };
  showsArrows?: boolean;
}>;
