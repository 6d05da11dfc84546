"""Reads CSV and similar text: detects the separator, and warns where it may be wrong."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from printplay.core.messages import number_ranges
from printplay.tables.csv_rows import split_rows
from printplay.tables.grid import SHEET_ROWS, CellGrid, GridRow, UnreadableError, grid_rows
from printplay.tables.header_names import role_of

# Of separators that fit equally, the one least likely to be punctuation wins.
_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
_NO_SEPARATOR = "\x1f"  # a control character, so that each line is one cell
_XML_OR_JSON = re.compile(r'(?i)\s*(<\?xml|<!doctype|<html|<table|\[\s*\{\s*"|\{\s*"[^"]*"\s*:)')
_SAMPLED_ROWS = 60
_SAMPLED_CHARACTERS = 8_000


class _SeparatorScore(NamedTuple):
    """How well a separator suits the text. Scores compare as tuples, and higher is better."""

    known_headers: int  # the most recognised headers in any of the first rows
    is_not_punctuation: bool
    evenness: float  # the fraction of rows that have the commonest number of cells
    splits_first_row: bool


def read_delimited(text: str, notes: Sequence[str] = ()) -> CellGrid:
    """Split text whose lines end in \\n into a grid. Its notes are added after `notes`."""
    if _XML_OR_JSON.match(text):
        raise UnreadableError("holds HTML, XML or JSON. Save the list as xlsx, ods or CSV.")
    if not text.strip(",;|\t \n"):
        return CellGrid([], {})
    guesses: list[str] = []
    # Excel hides this line, so it has no row number.
    if declared := re.match(r'"?sep=([^"\n])"?[,;\t ]*\n', text, re.I):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator, guesses = _find_separator(text)
    rows, faults = split_rows(text, separator, SHEET_ROWS + 1)
    if len(rows) > SHEET_ROWS:
        raise UnreadableError("has over a million lines. Is it the right file?")
    lines = grid_rows(enumerate(rows, 1), faults)
    return CellGrid(lines, faults, notes=[*notes, *guesses, *_merged_row_notes(lines, separator)])


def _find_separator(text: str) -> tuple[str, list[str]]:
    text = text.lstrip("\n")
    scores = {mark: score for mark in _SEPARATORS if mark in text and (score := _score(text, mark))}
    if not scores:
        return _NO_SEPARATOR, []
    separator = max(scores, key=scores.__getitem__)
    score, marks = scores[separator], _SEPARATORS[separator]
    if score.known_headers > 1 or (score.known_headers and score.splits_first_row):
        return separator, []
    if score.is_not_punctuation and (score.evenness > 0.5 or score.splits_first_row):
        return separator, []
    if score.evenness == 1:
        return separator, [
            f"Each line was split into columns at its {marks}. "
            "If they belong to the text, add a first line that says only: Text"
        ]
    return _NO_SEPARATOR, [
        f"The list was read as one column, with its {marks} as part of the text. "
        "If they separate columns, add a first line that names the columns."
    ]


def _score(text: str, separator: str) -> _SeparatorScore | None:
    """Score a separator on the first rows, or return None if it splits none of them."""
    rows = [row for row in split_rows(text, separator, _SAMPLED_ROWS)[0] if "".join(row).strip()]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return None
    headers = max(len({*map(role_of, row[:30])} - {None}) if row[1:] else 0 for row in rows[:8])
    # Punctuation has a space after it, or a digit on both sides.
    unquoted = re.sub(r'"[^"]*"', '""', text[:_SAMPLED_CHARACTERS])
    bare = len(re.findall(rf"{re.escape(separator)}(?! |(?<=\d,)\d)", unquoted))
    is_mostly_bare = bare * 4 >= unquoted.count(separator)
    is_single_column = (
        len(rows[0]) == 1 and role_of(rows[0][0]) in ("text", "question") and headers < 2
    )
    return _SeparatorScore(
        known_headers=headers if headers > 1 or any(map(role_of, rows[0][:30])) else 0,
        is_not_punctuation=separator in "\t|" or (is_mostly_bare and not is_single_column),
        evenness=max(widths.values()) / len(rows),
        splits_first_row=len(rows[0]) > 1,
    )


def _merged_row_notes(lines: list[GridRow], separator: str) -> list[str]:
    """Warn of cells that seem to hold whole rows, as happens between two stray quotes."""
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
