"""The cells of one sheet or text file, before anything is known of their meaning."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from printplay.core.errors import InputError

MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000
MAX_CELL_LETTERS = 32_767  # as in Excel
MAX_LETTERS = 20_000_000

Place = tuple[int, int]  # the row's number, from 1, and the column's index, from 0
Merge = tuple[Place, Place]  # top left and bottom right

NO_VALUE = (
    "holds a formula whose result was not saved. "
    "Open the file in a spreadsheet program and save it again."
)
PASSWORD = "is protected by a password. Save a copy without one."

_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f\ufeff]")


class UnreadableError(InputError):
    """Why a list cannot be read. `read_list` adds the name of the file."""


class GridRow(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def width(self) -> int:
        """How many cells there are up to the last that holds something."""
        return next((end for end in range(len(self.cells), 0, -1) if self.cells[end - 1]), 0)


@dataclass
class CellGrid:
    lines: list[GridRow]  # all of one length, and none empty unless it has a fault
    faults: dict[Place, str]
    sheet: str | None = None
    hidden: bool = False
    notes: list[str] = field(default_factory=list)
    # A workbook's numbers without their formats, which may round a count or hide it.
    numbers: dict[Place, str] = field(default_factory=dict)


def error_value(shown: str) -> str:
    return f"shows the error {shown}. Mend its formula, or type the value in."


def clean(cell: str) -> str:
    """The text with plain line breaks and composed accents, and no space around it."""
    cell = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", cell)).strip().strip("\u200b")
    return unicodedata.normalize("NFC", cell.strip())


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise UnreadableError(
            f"is too large for a card list: the limits are {MAX_ROWS:,} rows, "
            f"{MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. Is it the right file?"
        )


def check_letters(total: int) -> None:
    """A workbook stores a text once, however many cells show it."""
    if total > MAX_LETTERS:
        raise UnreadableError(
            f"has cells that hold over the limit of {MAX_LETTERS // 10**6} MB of text. "
            "Copy just the cards to a new workbook."
        )


def _letters_in(number: int, cells: list[str]) -> int:
    letters = sum(map(len, cells))
    if letters > MAX_CELL_LETTERS and max(map(len, cells)) > MAX_CELL_LETTERS:
        raise UnreadableError(
            f"row {number} has a cell over the limit of {MAX_CELL_LETTERS:,} letters. "
            "Shorten it, or look there for a quotation mark that is not closed."
        )
    return letters


def tidy(
    rows: Iterable[tuple[int, list[str]]], faults: dict[Place, str], merges: Iterable[Merge] = ()
) -> list[GridRow]:
    """Numbered rows as the lines of a grid. `faults` may grow as the rows are read."""
    lines, letters, width = [], 0, 0
    for number, cells in rows:
        check_letters(letters := letters + _letters_in(number, cells))
        is_clean = (text := "".join(cells)).isprintable() and unicodedata.is_normalized("NFC", text)
        line = GridRow(number, list(map(str.strip if is_clean else clean, cells)))
        if any(line.cells) or (faults and any((number, n) in faults for n in range(len(cells)))):
            lines.append(line)
            if any(line.cells[width:]):
                width = line.width
            check_size(len(lines), width)
    width = max([width, *(column + 1 for _, column in faults)])
    check_size(len(lines), width)
    for line in lines:
        line.cells[width:] = [""] * (width - len(line.cells))
    _fill_down({line.number: line.cells for line in lines}, merges)
    return lines


def _fill_down(rows: dict[int, list[str]], merges: Iterable[Merge]) -> None:
    """A cell merged over several cards belongs to each of them."""
    numbers = sorted(rows)
    filled_to: dict[int, int] = {}  # by column, since a damaged file's merges may overlap
    for (top, left), (bottom, _) in sorted(merges):
        if top in rows and left < len(rows[top]):
            done = max(top, filled_to.get(left, 0))
            for number in numbers[bisect(numbers, done) : bisect(numbers, bottom)]:
                rows[number][left] = rows[top][left]
            filled_to[left] = max(done, bottom)
