"""Splits lines that hold several items, because they were pasted from columns or run together."""

import re
from collections.abc import Sequence

from printplay.core.feedback import Argument, Hint, Message
from printplay.tables.grid import UnreadableError
from printplay.tables.items.arithmetic import is_expression, split_sum, value_of
from printplay.tables.items.markers import Marker, marker_of
from printplay.tables.items.model import Diagnostics, TextLine
from printplay.tables.items.pairs import at_common_separator

_GAP = re.compile(r"\t+| {3,}")
_BEFORE_NUMBER = re.compile(
    r"(?<=[^\s\d+×÷*/=-])[ \t]+(?=\(?\d{1,3}[.)][ \t])|\t+| {2,}(?=\d+[.)] )"
)
_LONE_MARKER = re.compile(
    r"(?:(?<=\t)|^)(\(?\w{1,3}[.)]|\d{1,3}(?=\t[^\W\d])|[•◦▪\uf0a7\uf0b7])\t+"
)
_COMMA = re.compile(r"(?<!\d)[,;]|[,;](?!\d)")
_PROSE = re.compile(r"\t|[.!_…]$| [-–—] |: |^\d+, \d.*[^\d\s]$")
_BETWEEN_CARDS = re.compile(r";+|\|\|+|//+|##+|@@+|\\n|[|#@~]")


def split_numbered(lines: Sequence[TextLine], diagnostics: Diagnostics) -> list[TextLine] | None:
    """Split lines such as '1. cat   6. horse' and sort the items by number, or return None."""
    rows = [_marked_cells(line.text) for line in lines]
    wide = [[marker for _, marker in row] for row in rows if len(row) > 1]
    if not wide or len(wide) * 2 < sum("\t" in line.text for line in lines):
        return None
    if wide[1:] and all(sorted(m.kind for m in row) == ["letter", "number"] for row in wide):
        raise UnreadableError(
            "has numbers in one column and letters in the other, as a matching exercise does, so "
            "its rows may not be pairs. Put each answer beside its question, without its letter."
        )
    if all(len(row) == 2 and row[0].place == row[1].place > 0 for row in wide):
        return [  # "1. cat   1. chat" is a pair
            line._replace(text=f"{row[0][0]}\t{row[1][1].rest}") if row[1:] else line
            for line, row in zip(lines, rows, strict=True)
        ]
    cells: list[tuple[int, TextLine]] = []
    for line, row in zip(lines, rows, strict=True):
        cells += [(m.place, TextLine(line.number, text)) for text, m in row] or [(0, line)]
    places = [place for place, _ in cells if place]
    if len(set(places)) == len(places):
        cells.sort(key=lambda cell: cell[0])
    diagnostics.notes.append("Its columns were read as one list.")
    return [line for _, line in cells]


def _marked_cells(text: str) -> list[tuple[str, Marker]]:
    """Split a line into cells that each start with a marker. Empty if any cell lacks one."""
    cells = _BEFORE_NUMBER.split(_LONE_MARKER.sub(_spaced, text))
    marked = [(cell, marker) for cell in cells if (marker := marker_of(cell))]
    return marked if len(marked) == len(cells) else []


def _spaced(marker: re.Match[str]) -> str:
    return f"{marker[1]}. " if marker[1].isdecimal() else f"{marker[1]} "


def split_cards(lines: Sequence[TextLine]) -> list[TextLine] | None:
    """Split a Quizlet export that has a semicolon or other mark between cards, or return None."""
    text = "\n".join(line.text for line in lines[:200])
    for mark in dict.fromkeys(_BETWEEN_CARDS.findall(text)):
        if text.count(mark) <= len(lines) - (len(lines) == 1):
            continue
        parts = [part.strip() for part in text.split(mark) if part.strip()]
        with_tabs = [part.count("\t") == 1 for part in parts]
        found = with_tabs if any(with_tabs) else [*map(bool, at_common_separator(parts) or ())]
        if sum(found) > len(lines) and found[0] and len(lines) <= 200:
            cards: list[str] = []
            for part, is_card in zip(parts, found, strict=True):  # a definition may hold the mark
                cards.append(part if is_card else f"{cards.pop()}{mark} {part}")
            return [TextLine(lines[0].number, card) for card in cards]
    return None


def are_separate_items(rows: Sequence[Sequence[str]]) -> bool:
    """Whether rows hold unrelated items: three or more short words, or sums that are not equal."""
    wide = [row for row in rows if len(row) > 1]
    cells = [cell for row in wide for cell in row]
    if not wide or len(wide) * 2 < len(rows):
        return False
    if all(split_sum(cell) or is_expression(cell) or re.search("=.*[_?□]", cell) for cell in cells):
        return any(len({value_of(cell) or cell for cell in row}) > 1 for row in wide)
    are_short = all(len(cell.split()) <= 3 and not re.search(r"[?|=]", cell) for cell in cells)
    has_sums = any(map(is_expression, cells))
    return are_short and not has_sums and 2 * sum(len(row) > 2 for row in rows) >= len(rows)


def split_words(lines: Sequence[TextLine], diagnostics: Diagnostics) -> list[TextLine] | None:
    """Split lines of words at tabs, wide gaps or commas into a line each, or return None."""
    for between in (_GAP, _COMMA):
        rows = [[c.strip() for c in between.split(line.text) if c.strip()] for line in lines]
        is_prose = between is _COMMA and any(_PROSE.search(line.text) for line in lines)
        if not is_prose and are_separate_items(rows):
            diagnostics.notes.append(
                Message(
                    "Its lines were split, and each part is an item of its own.",
                    Hint(
                        " If they are a table's columns, give ",
                        Argument("header", True),
                        ", or ",
                        Argument("use", "question=A"),
                        ".",
                    ),
                )
            )
            parts = zip(lines, rows, strict=True)
            return [TextLine(line.number, cell) for line, row in parts for cell in row]
    return None
