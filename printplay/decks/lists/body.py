"""Rows below the header that are not cards, or not quite as they should be."""

import math
from collections.abc import Container

from printplay.core.words import number_ranges
from printplay.decks.lists.grid import Line
from printplay.decks.lists.names import means_total


def without_repeated_header(header: Line, body: list[Line]) -> tuple[list[Line], list[str]]:
    # In a list of one column, a card may well say what the header does.
    repeats = [line.number for line in body if line.cells == header.cells]
    if not repeats or len(header.filled) < 2:
        return body, []
    cards = [line for line in body if line.cells != header.cells]
    return cards, [f"The header is repeated in row {number_ranges(repeats)}, which was left out."]


def without_totals(body: list[Line], faulty_rows: Container[int]) -> tuple[list[Line], list[str]]:
    """A row of sums would otherwise be a card with as many copies as the whole deck."""
    cards: list[Line] = []
    notes = []
    group_start = 0
    for line in body:
        words = _words(line)
        is_labelled = len(words) == 1 and means_total(words[0])
        is_bare = not words and line is body[-1] and len(cards) > 1 and all(map(_words, cards))
        if cards and (is_labelled or is_bare):
            is_unknown = is_labelled and line.number in faulty_rows
            if is_unknown or _sums(line, cards) or _sums(line, cards[group_start:]):
                notes.append(f"Row {line.number} holds totals, and was left out.")
                group_start = len(cards)
                continue
            if is_labelled and line.filled[1:]:
                notes.append(f"Row {line.number} was kept as a card. If it is a total, delete it.")
        cards.append(line)
    return cards, notes


def overlong_rows(header: Line, body: list[Line]) -> list[str]:
    """In a text file, these are the sign of a separator within a cell."""
    width = header.width
    overlong = [line.number for line in body if any(line.cells[width:])]
    if not overlong or len(overlong) == len(body):
        return []
    more = f" and {len(overlong) - 5:,} more" if overlong[5:] else ""
    return [
        f"There are more cells than headers in row {number_ranges(overlong[:5])}{more}. "
        "If a cell there holds the separator, put that cell in quotation marks."
    ]


def _sums(line: Line, cards: list[Line]) -> bool:
    """Whether any cell of the line is the sum of its column."""
    return any(
        math.isclose(total, sum(_number(card.cells[column]) or 0 for card in cards), abs_tol=0.01)
        for column, cell in enumerate(line.cells)
        if (total := _number(cell))
    )


def _words(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell and cell.strip("0123456789.,-%$€£ ")]


def _number(cell: str) -> float | None:
    try:
        return float(cell.replace(",", ".")) if cell[-1:].isdigit() else None
    except ValueError:
        return None
