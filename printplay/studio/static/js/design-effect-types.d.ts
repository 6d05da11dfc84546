// An effect as menus, as in games/custom/design/effects.py.

type EffectControl = Frozen<{
  id: string;
  label: string;
  value: string;
  choices: [value: string, words: string, heading?: string, isBarred?: boolean][];
  after: string;
}>;

type EffectBlock = {
  readonly id: string;
  readonly label: string;
  readonly joiner: string;
  readonly controls: readonly EffectControl[];
  readonly parts: readonly EffectBlock[];
  readonly buttons: readonly EffectControl[];
  readonly remove: EffectControl | null;
};

type EffectSuggestion = { text: string; label: string; meaning: string };

type EffectAnswer = {
  text: string;
  sentence: string;
  fault: string;
  menus: EffectBlock | null;
  suggestions: EffectSuggestion[];
};

/** The one effect that is being typed or built. */
type EffectState = {
  id: string;
  answer?: EffectAnswer;
  /** The last menus that could be made, which stay while a text is half typed. */
  menus?: EffectBlock;
  /** Its text when the menus were opened, if they are open. */
  original?: string;
  /** How many questions are on their way. */
  waiting?: number;
  isListing?: boolean;
  marked?: number;
  /** What each menu shows until its choice is answered. One that is taken out is not made. */
  chosen?: Record<string, string>;
};
