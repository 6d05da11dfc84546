"""CSV and its kin: finding the separator, and noticing where it misleads."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printplay.core.messages import number_ranges
from printplay.tables.grid import CellGrid, GridRow, UnreadableError, tidy
from printplay.tables.names import role_of
from printplay.tables.records import split

# Of separators that fit equally, the one least likely to be punctuation wins.
_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_NO_SEPARATOR = "\x1f"
_SAMPLED_ROWS = 60
_SAMPLED_CHARACTERS = 8_000
_SHEET_ROWS = 1_048_576


class _Fit(NamedTuple):
    """How well a separator suits the text. The greater fits better."""

    usual_headers: int  # in the best of the first rows
    is_not_punctuation: bool
    evenness: float  # the share of rows that have the commonest number of cells
    splits_first_row: bool


def read_delimited(text: str, notes: Sequence[str] = ()) -> CellGrid:
    """The lines of `text` end in \\n. The grid's notes follow those given."""
    if re.match(r'\s*(<\?xml|<!doctype|<html|<table|\[\s*\{\s*"|\{\s*"[^"]*"\s*:)', text, re.I):
        raise UnreadableError("holds HTML, XML or JSON. Save the list as xlsx, ods or CSV.")
    if not text.strip(",;|\t \n"):
        return CellGrid([], {})
    doubts: list[str] = []
    # Excel hides this line, so it has no row number.
    if declared := re.match(r'"?sep=([^"\n])"?[,;\t ]*\n', text, re.I):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator, doubts = _find_separator(text)
    rows, faults = split(text, separator, _SHEET_ROWS + 1)
    if len(rows) > _SHEET_ROWS:
        raise UnreadableError("has over a million lines. Is it the right file?")
    lines = tidy(enumerate(rows, 1), faults)
    return CellGrid(lines, faults, notes=[*notes, *doubts, *_swallowed_rows(lines, separator)])


def _find_separator(text: str) -> tuple[str, list[str]]:
    text = text.lstrip("\n")
    fits = {mark: fit for mark in _SEPARATORS if mark in text and (fit := _fit(text, mark))}
    if not fits:
        return _NO_SEPARATOR, []
    separator = max(fits, key=fits.__getitem__)
    fit, marks = fits[separator], _SEPARATORS[separator]
    if fit.usual_headers > 1 or (fit.usual_headers and fit.splits_first_row):
        return separator, []
    if fit.is_not_punctuation and (fit.evenness > 0.5 or fit.splits_first_row):
        return separator, []
    if fit.evenness == 1:
        return separator, [
            f"Each line was split into columns at its {marks}. "
            "If they belong to the text, add a first line that says only: Text"
        ]
    return _NO_SEPARATOR, [
        f"The list was read as one column, with its {marks} as part of the text. "
        "If they separate columns, add a first line that names the columns."
    ]


def _fit(text: str, separator: str) -> _Fit | None:
    """None if the separator splits nothing."""
    rows = [row for row in split(text, separator, _SAMPLED_ROWS)[0] if "".join(row).strip()]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return None
    headers = max(len({*map(role_of, row[:30])} - {None}) if row[1:] else 0 for row in rows[:8])
    # Punctuation has a space after it, or a digit on both sides.
    unquoted = re.sub(r'"[^"]*"', '""', text[:_SAMPLED_CHARACTERS])
    bare = len(re.findall(rf"{re.escape(separator)}(?! |(?<=\d,)\d)", unquoted))
    is_tight = bare * 4 >= unquoted.count(separator)
    is_single_column = (
        len(rows[0]) == 1 and role_of(rows[0][0]) in ("text", "question") and headers < 2
    )
    return _Fit(
        usual_headers=headers if headers > 1 or any(map(role_of, rows[0][:30])) else 0,
        is_not_punctuation=separator in "\t|" or (is_tight and not is_single_column),
        evenness=max(widths.values()) / len(rows),
        splits_first_row=len(rows[0]) > 1,
    )


def _swallowed_rows(lines: list[GridRow], separator: str) -> list[str]:
    """Two stray quotation marks make one valid cell of all the rows between them."""
    suspects = [
        line.number
        for line in lines
        for column, cell in enumerate(line.cells)
        if "\n" in cell and _holds_rows(cell, separator, column, len(line.cells))
    ]
    if not suspects:
        return []
    return [
        f"In row {number_ranges(suspects)}, one cell seems to hold further rows. "
        "If cards are missing, look there for a quotation mark that is not closed."
    ]


def _holds_rows(cell: str, separator: str, column: int, width: int) -> bool:
    first, *middle, last = (line.count(separator) for line in cell.split("\n"))
    is_shaped_as_rows = first >= width - 1 - column and last >= column
    is_spaced_as_prose = cell.count(separator) == cell.count(separator + " ")
    return is_shaped_as_rows and not is_spaced_as_prose and all(n >= width - 1 for n in middle)
