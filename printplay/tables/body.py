"""Rows below the header that are not cards, or not quite as they should be."""

import math
from collections.abc import Container

from printplay.core.messages import number_ranges
from printplay.tables.grid import GridRow
from printplay.tables.names import is_one_of
from printplay.tables.vocabulary import SUMS, TOTALS

_TOO_MANY_FOR_CHANCE = 5  # rows


def without_repeated_header(
    header: GridRow, body: list[GridRow]
) -> tuple[list[GridRow], list[str]]:
    # In a list of one column, a card may well say what the header does.
    repeats = [line.number for line in body if line.cells == header.cells]
    if not repeats or len(header.filled) < 2:
        return body, []
    cards = [line for line in body if line.cells != header.cells]
    return cards, [f"The header is repeated in row {number_ranges(repeats)}, which was left out."]


def without_totals(
    body: list[GridRow], faulty_rows: Container[int]
) -> tuple[list[GridRow], list[str]]:
    """A row of sums would otherwise be a card with as many copies as the whole deck."""
    cards: list[GridRow] = []
    notes = []
    group_start = 0
    for line in body:
        words = _words(line)
        is_labelled = len(words) == 1 and any(is_one_of(words[0], n) for n in (TOTALS, SUMS))
        is_bare = not words and line is body[-1] and len(cards) > 1 and all(map(_words, cards))
        if cards and (is_labelled or is_bare):
            is_unknown = is_labelled and line.number in faulty_rows
            if is_unknown or any(_is_total(line, rows) for rows in (cards, cards[group_start:])):
                notes.append(f"Row {line.number} holds totals, and was left out.")
                group_start = len(cards)
                continue
            if is_labelled and line.filled[1:]:
                notes.append(f"Row {line.number} was kept as a card. If it is a total, delete it.")
        cards.append(line)
    return cards, notes


def overlong_rows(header: GridRow, body: list[GridRow]) -> list[str]:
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


def _is_total(line: GridRow, cards: list[GridRow]) -> bool:
    """A few small numbers may add up by chance, so then the row must look like a total too."""
    totals = [
        total
        for column, cell in enumerate(line.cells)
        if (total := _number(cell))
        and math.isclose(total, sum(_number(c.cells[column]) or 0 for c in cards), abs_tol=0.01)
    ]
    if not totals:
        return False
    label = "".join(_words(line))
    return (
        not label
        or label.endswith(":")
        or len(cards) >= _TOO_MANY_FOR_CHANCE
        or all(len(_words(card)) > 1 for card in cards)
        or (is_one_of(label, TOTALS) and max(totals) > 2)
    )


def _words(line: GridRow) -> list[str]:
    return [cell for cell in line.cells if cell and cell.strip("0123456789.,-%$€£ ")]


def _number(cell: str) -> float | None:
    try:
        return float(cell.replace(",", ".")) if cell[-1:].isdigit() else None
    except ValueError:
        return None
