"""The result of reading a list: its columns, rows, notes and faults."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from printplay.tables.header_names import name_key


class Column(NamedTuple):
    letter: str
    header: str  # "" if it has none
    is_in_file: bool = True  # False for a column that a reader derived from the others

    @property
    def name(self) -> str:
        return self.header or f"column {self.letter}"


class Row(NamedTuple):
    number: int  # from 1, as a spreadsheet program shows it
    cells: tuple[str, ...]  # one for each of CardList.columns
    count: int  # type: ignore[assignment]  # the number of copies; hides tuple.count

    def cell(self, index: int | None) -> str:
        return "" if index is None else self.cells[index]


class Fault(NamedTuple):
    """A problem with one row or cell of a list."""

    row: int
    column: str  # Column.name, or "" for the whole row
    message: str


class CardList(NamedTuple):
    path: Path
    sheet: str | None  # None for a text file
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]  # including those with a count of 0
    count_column: int | None
    notes: tuple[str, ...]  # what was assumed or left out, in whole sentences
    faults: tuple[Fault, ...]  # not raised, so that one run can report them all

    def find(self, name: str) -> int | None:
        """The index of the column with this header or, failing that, this letter."""
        return find_column(self.columns, name)

    def key(self, index: int) -> str:
        """A name that finds this column alone. A header is best, as it survives a move."""
        column = self.columns[index]
        alike = [each for each in self.columns if name_key(each.header) == name_key(column.header)]
        is_plain = name_key(column.header) not in ("", "none") and not alike[1:]
        is_found = is_plain and self.find(column.header) == index
        return column.header if is_found else f"column {column.letter}"

    def filled_cells(self, index: int) -> list[str]:
        """The cells of one column that are not empty."""
        return [cell for row in self.rows if (cell := row.cells[index])]


def find_column(columns: Sequence[Column], name: str) -> int | None:
    for index, column in enumerate(columns):
        if name == f"column {column.letter}":  # even if another column is headed "Column B"
            return index
    # Exact spellings go first, as headers such as "+" and "-" have the same `name_key`.
    for normalise in (str.strip, name_key):
        for index, column in enumerate(columns):
            if normalise(name) and normalise(name) == normalise(column.header):
                return index
    letter = name_key(name).removeprefix("column").upper()
    return next((index for index, column in enumerate(columns) if column.letter == letter), None)


def column_letter(index: int) -> str:
    """'A' for 0, 'AA' for 26."""
    leading, last = divmod(index, 26)
    return (column_letter(leading - 1) if leading else "") + chr(ord("A") + last)
