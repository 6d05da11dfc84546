// Designing a game, as in games/designer.py.

type DesignField = Frozen<{
  path: string[];
  label: string;
  kind: string;
  value: string | boolean;
  help: string;
  placeholder: string;
  choices: Choices;
  details: Record<string, any>;
}>;

type DesignButton = Frozen<{
  label: string;
  icon: string;
  command: string;
  arguments: object;
  asks: string;
}>;

type DesignFormState = {
  /** The group that is unfolded, by its parent's key. */
  open?: Record<string, string>;
  /** A form's groups when one of its buttons was last pressed. Any other is new, and is opened. */
  known?: { form: string; keys: string[] };
  /** What is typed beside a button that asks for a name. */
  names?: Record<string, string>;
  /** By control: what is saved, and not yet in the form. */
  saved?: Record<string, Value | undefined>;
};

type DesignGroup = {
  readonly key: string;
  readonly title: string;
  readonly fields: readonly DesignField[];
  readonly groups: readonly DesignGroup[];
  readonly buttons: readonly DesignButton[];
  readonly summary: string | null;
  readonly details: Readonly<Record<string, any>>;
};

/** `middle` takes the board's place, `line` goes under that, and `dropped` takes any files. */
type DesignTab = {
  panel: (state: Opened) => Child;
  wants: (state: Opened) => Query[];
  middle?: (state: Opened) => Child;
  line?: (state: Opened) => Child;
  dropped?: (files: NamedFile[]) => void;
};
