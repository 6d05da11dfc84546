// The shapes of the page's state, and of what the server sends. Keys with their default are absent.

/** Nothing in the store can be assigned to. */
type Frozen<T> = T extends Function | File
  ? T
  : T extends object
    ? { readonly [K in keyof T]: Frozen<T[K]> }
    : T;

type SpaceId = string | number;
type Value = string | number | boolean;
type KeyPath = readonly string[];
/** A value and the words for it. */
type Choices = readonly (readonly string[])[];

// As in studio/project/model.py.

type Design = Frozen<{
  layout?: string;
  edited?: boolean;
  source?: string;
  seed?: number;
  options?: Record<string, string>;
  minutes?: number;
  players?: number;
  fair?: boolean;
  title?: string;
  words?: string;
  questions?: string;
  notes?: string[];
  omissions?: string[];
  crlf?: boolean;
  bom?: boolean;
}>;

type Project = Frozen<{
  game: string;
  name?: string;
  theme?: string;
  "own-theme"?: string;
  players?: number;
  board: Design;
  print: Record<string, Value | undefined>;
  sets: { mode?: "class" | "copies"; vary?: boolean };
  exports?: { parts?: Record<string, boolean> } & Record<string, unknown>;
  cards: { list?: string; template?: string; uses?: Record<string, string> } & Record<
    string,
    unknown
  >;
  favourites: Design[];
}>;

// As in studio/catalogue.py.

type GameOption = Frozen<{
  name: string;
  type: "choice" | "number" | "switch" | "text";
  help: string;
  hint: string;
  default: string;
  label: string;
  values?: string[][];
}>;

type Game = Frozen<{
  name: string;
  title: string;
  players: [number, number];
  playersText: string;
  options: GameOption[];
  themes: Record<string, string>;
  starters: Record<string, string>;
  gallerySize: number;
  usualPlayers: number;
  isPlayable: boolean;
  isDesignable: boolean;
  takesWords: boolean;
  isFromAList: boolean;
  plansClasses: boolean;
  hasWorksheet: boolean;
  takesCategories: boolean;
  whyFixed?: string;
}>;

type Catalogue = Frozen<{
  tiles: Tile[];
  games: Game[];
  languages: Record<string, string>;
  papers: Record<string, string>;
  cardSizes: string[];
  templates: Record<string, string>;
  starters: string[];
  mostUploaded: number;
}>;

// As in studio/boards.py and studio/project/updating.py.

type Space = Frozen<{
  id: SpaceId;
  name: string;
  x: number;
  y: number;
  size: number;
  shape: string;
  /** Its own words, by the keys of their edits. */
  texts: Record<string, string | undefined>;
}>;
/** It has a `watch` if a short game leads to it. */
type Problem = Frozen<{ message: string; spaces: SpaceId[]; watch?: { players: number } }>;

type BoardView = Frozen<{
  game: Partial<Game>;
  /** The options that can be told from the board, and those that it can take as it is. */
  options: Record<string, string | undefined>;
  adjustable: string[];
  summary: string;
  proof: string;
  hasHeadStart: boolean;
  svg: string;
  size: [number, number];
  spaces: Space[];
  problems: Problem[];
  warnings: string[];
}>;

type Refusal = Frozen<{ path: string[]; value: Value; message: string; topic?: string }>;

/** The project as it is saved. `fault` says why its board has no `view`. */
type Snapshot = Frozen<{
  id: string;
  /** What it is called while it has no name. */
  title: string;
  folder: string;
  project: Project;
  refused: Refusal[];
  /** The values that the own theme sets, if it is in use, by their dotted keys. */
  look: Record<string, string>;
  canUndo: boolean;
  canRedo: boolean;
  files: string[];
  stamp: string;
  view?: BoardView;
  fault?: string;
}>;

/** As in studio/recent.py. One with a `fault` cannot be opened. */
type RecentProject = Frozen<{
  id: string;
  title: string;
  folder: string;
  isElsewhere: boolean;
  changed: number;
  name?: string;
  game?: string;
  kind?: string;
  picture?: string;
  isPictureOld?: boolean;
  fault?: string;
}>;

// The page's own.

/** One of those in studio/project/actions.py. */
type Action = Frozen<{ type: string; [key: string]: unknown }>;
type NamedFile = readonly [string, File];

/** An action on its way. Until it arrives, the `control` that asked for it shows `value`. */
type Pending = Frozen<{
  id: string;
  project: string;
  action: Action;
  doing: string;
  control?: string;
  value?: Value;
  files?: NamedFile[];
}>;

/** A question for studio/job_routes.py. Its answer holds until anything in `uses` changes. */
type Query = Frozen<{ name: string; kind: string; uses: unknown[]; body?: object }>;

type Answer<Result = any> = Frozen<{
  key: string;
  isDone: boolean;
  share?: number | null;
  error?: string;
  stopped?: boolean;
}> & { readonly result?: Result };

/** What is only looked at, and is no part of the project. */
type ScreenState = Frozen<{
  space?: SpaceId;
  tabStop?: SpaceId;
  picking?: { key: string; label: string };
  hasHeat?: boolean;
  zoom?: number;
  /** The click that ends a drag or a pinch chooses no space. */
  isDragged?: boolean;
  gallerySeed?: number;
  galleryOrder?: string;
  /** The favourites as the gallery found them, so that a star moves nothing from under the hand. */
  galleryFavourites?: Design[];
  page?: number;
  isClose?: boolean;
  /** The form and the name of each file that is awaited. */
  downloads?: [string, string][];
  isChoosingParts?: boolean;
  /** In the theme editor: what is unfolded, searched for and shown. */
  look?: {
    group?: string;
    entry?: string;
    search?: string;
    iconsFor?: string;
    iconSearch?: string;
    hasPages?: boolean;
  };
  designTab?: string;
  drawing?: Drawing;
  designDecks?: DesignDecksState;
  designForm?: DesignFormState;
  designEffect?: EffectState;
  play?: PlayScreen;
  isDropping?: boolean;
  fileSought?: string;
  copied?: string;
  showsAllRecent?: boolean;
  /** The recent project whose name is being typed. */
  renaming?: string;
}>;

type State = Frozen<{
  catalogue: Catalogue;
  route: { project: string; step: string; problem?: number };
  snapshot: Snapshot | null;
  typing: Pending | null;
  pending: Pending[];
  running: { id: string; share: number | null; isStopping?: boolean } | null;
  /** An action that waits for the user to give up an edited board. */
  question: Pending | null;
  /** The last action, if it was stopped. */
  stopped: Pending | null;
  error: string;
  isOffline: boolean;
  told: string[];
  answers: Record<string, Answer>;
  library: {
    recent: RecentProject[];
    /** Counts the times that the list was asked for, so that a late answer is dropped. */
    listing: number;
    removed: RecentProject[];
    takeover: { taken: number; notes: string[]; failed: string[] } | null;
    doing: string;
    subject?: string;
  };
  screen: ScreenState;
}>;

/** The state, once its project has arrived. */
type Opened = State & { readonly snapshot: Snapshot };

type Attributes = Record<string, any>;
type VNode = { tag: string; isSvg: boolean; attributes: Attributes; children: (VNode | string)[] };
type Child = VNode | string | number | boolean | null | undefined | readonly Child[];

/** A step of a project: what it shows, and the answers that it needs for that. */
type Page = { view: (state: Opened) => Child; wants?: (state: Opened) => Query[] };

/** What a control shows, and the action that changes it. */
type Binding = {
  id: string;
  value: Value | undefined;
  action: (value: Value) => Action;
  doing?: string;
  refusal?: Refusal;
};

/** A game on the first page. */
type Tile = Frozen<{
  name: string;
  title: string;
  lines: string[];
  group: string;
  picture: string;
}>;
