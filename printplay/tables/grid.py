"""The raw cells of one sheet or text file, before their meaning is known, and their size limits."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from printplay.core.errors import InputError

SHEET_ROWS = 1_048_576  # the most that a spreadsheet program has
MAX_ROWS = 50_000
MAX_COLUMNS = 1_000
MAX_CELLS = 2_000_000
MAX_CELL_LENGTH = 32_767  # as in Excel
MAX_TEXT_LENGTH = 20_000_000

CellAddress = tuple[int, int]  # the row's number, from 1, and the column's index, from 0
Merge = tuple[CellAddress, CellAddress]  # top left and bottom right

UNSAVED_FORMULA = (
    "holds a formula whose result was not saved. "
    "Open the file in a spreadsheet program and save it again."
)
PASSWORD_PROTECTED = "is protected by a password. Save a copy without one."

_LINE_BREAK = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f\ufeff]")


class UnreadableError(InputError):
    """A list cannot be read. `read_list` adds the file's name to the message."""


class GridRow(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def width(self) -> int:
        """The number of cells up to the last one that is not empty."""
        return next((end for end in range(len(self.cells), 0, -1) if self.cells[end - 1]), 0)


@dataclass
class CellGrid:
    lines: list[GridRow]  # all of one length; an empty row is kept only if it has a fault
    faults: dict[CellAddress, str]
    sheet: str | None = None
    hidden: bool = False
    notes: list[str] = field(default_factory=list)
    # A workbook's numbers without their formats, which could round a count or hide it.
    numbers: dict[CellAddress, str] = field(default_factory=dict)


def cell_error(shown: str) -> str:
    return f"shows the error {shown}. Mend its formula, or type the value in."


def clean_cell(cell: str) -> str:
    """Normalise line breaks and accents, and drop control characters and surrounding space."""
    cell = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", cell)).strip().strip("\u200b")
    return unicodedata.normalize("NFC", cell.strip())


def check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise UnreadableError(
            f"is too large for a card list: the limits are {MAX_ROWS:,} rows, "
            f"{MAX_COLUMNS:,} columns and {MAX_CELLS:,} cells. Is it the right file?"
        )


def _check_text_length(total: int) -> None:
    """A small workbook can expand hugely, since it stores a text once for any number of cells."""
    if total > MAX_TEXT_LENGTH:
        raise UnreadableError(
            f"has cells that hold over the limit of {MAX_TEXT_LENGTH // 10**6} MB of text. "
            "Copy just the cards to a new workbook."
        )


def _row_length(number: int, cells: list[str]) -> int:
    length = sum(map(len, cells))
    if length > MAX_CELL_LENGTH and max(map(len, cells)) > MAX_CELL_LENGTH:
        raise UnreadableError(
            f"row {number} has a cell over the limit of {MAX_CELL_LENGTH:,} letters. "
            "Shorten it, or look there for a quotation mark that is not closed."
        )
    return length


def grid_rows(
    rows: Iterable[tuple[int, list[str]]],
    faults: dict[CellAddress, str],
    merges: Iterable[Merge] = (),
) -> list[GridRow]:
    """Clean the cells, drop empty rows, pad the rest to one width, and fill in merged cells.

    `faults` may grow while `rows` is being read.
    """
    lines, length, width = [], 0, 0
    for number, cells in rows:
        _check_text_length(length := length + _row_length(number, cells))
        is_clean = (text := "".join(cells)).isprintable() and unicodedata.is_normalized("NFC", text)
        line = GridRow(number, list(map(str.strip if is_clean else clean_cell, cells)))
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
    """Copy a cell that is merged over several rows into each of them."""
    numbers = sorted(rows)
    filled_to: dict[int, int] = {}  # by column, since a damaged file's merges may overlap
    for (top, left), (bottom, _) in sorted(merges):
        if top in rows and left < len(rows[top]):
            done = max(top, filled_to.get(left, 0))
            for number in numbers[bisect(numbers, done) : bisect(numbers, bottom)]:
                rows[number][left] = rows[top][left]
            filled_to[left] = max(done, bottom)
