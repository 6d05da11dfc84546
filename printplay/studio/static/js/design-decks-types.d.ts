// The tables of cards and pieces, as in games/custom/design/decks_rows.py.

type RowsColumn = Frozen<{
  key: string;
  label: string;
  kind: string;
  is_usual: boolean;
  help: string;
  placeholder: string;
}>;

/** `listed` names the spreadsheet that holds the rows, if the game's file does not. */
type RowsTable = Frozen<{
  path: string[];
  title?: string;
  noun: string;
  listed: string;
  columns: RowsColumn[];
  rows: Record<string, string>[];
}>;

type RowsCell = Frozen<{ row: number; column: string }>;

type DesignDecksState = {
  /** The deck and the part that are shown, by topic. */
  chosen?: Record<string, string>;
  /** A topic's groups when one was asked to be added. Any other is new, and is shown. */
  known?: { topic: string; keys: string[] };
  /** By table: the chosen cell, and the columns that were added but are still empty. */
  cells?: Record<string, RowsCell>;
  added?: Record<string, string[]>;
  /** The table whose chosen cell is to take the focus. */
  focus?: string;
  /** The card that is pictured. It follows the chosen cell once that has come to rest. */
  pictured?: { table: string; row: number };
  /** Until the form has caught up: what was typed, by control, and whether rows may have moved. */
  sent?: Record<string, Value>;
  isShifting?: boolean;
  /** A spreadsheet that waits for the user to say what it is for. */
  dropped?: NamedFile[];
};
