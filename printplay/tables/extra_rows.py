"""Finds the rows below the header that are not cards: repeated headers and totals."""

import math

from printplay.core.messages import number_ranges
from printplay.tables.grid import CellGrid, GridRow
from printplay.tables.header_names import is_one_of
from printplay.tables.headers import HeadedRows
from printplay.tables.vocabulary import SUMS, TOTALS

_ROWS_TO_TRUST_A_SUM = 5  # fewer rows than this may add up by chance


def without_repeated_header(table: HeadedRows, grid: CellGrid) -> HeadedRows:
    """Drop copies of the header from the body. In a text file, also note overlong rows."""
    header, body, notes = table
    if not header:
        return table
    repeats = number_ranges(line.number for line in body if line.cells == header.cells)
    if repeats and len(header.filled) > 1:  # in a single column, a card may equal the header
        body = [line for line in body if line.cells != header.cells]
        notes = [*notes, f"The header is repeated in row {repeats}, which was left out."]
    overlong = _overlong_rows(header, body) if grid.sheet is None else []
    return HeadedRows(header, body, notes + overlong)


def without_totals(table: HeadedRows, grid: CellGrid) -> HeadedRows:
    """Drop rows of totals, which would be cards with as many copies as the whole deck."""
    cards: list[GridRow] = []
    body, notes = table.body, list(table.notes)
    faulty_rows = {row for row, _ in grid.faults}
    group_start = 0
    for line in body:
        words = _text_cells(line)
        is_labelled = len(words) == 1 and any(is_one_of(words[0], n) for n in (TOTALS, SUMS))
        is_bare = not words and line is body[-1] and len(cards) > 1 and all(map(_text_cells, cards))
        if cards and (is_labelled or is_bare):
            has_no_value = is_labelled and line.number in faulty_rows
            if has_no_value or any(_is_total(line, rows) for rows in (cards, cards[group_start:])):
                notes.append(f"Row {line.number} holds totals, and was left out.")
                group_start = len(cards)
                continue
            if is_labelled and line.filled[1:]:
                notes.append(f"Row {line.number} was kept as a card. If it is a total, delete it.")
        cards.append(line)
    return HeadedRows(table.header, cards, notes)


def _overlong_rows(header: GridRow, body: list[GridRow]) -> list[str]:
    """Warn of rows with more cells than headers, a sign of an unquoted separator in a cell."""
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
    """Whether the row sums a column of `cards`. If they are few, it must also look like a total."""
    totals = [
        total
        for column, cell in enumerate(line.cells)
        if (total := _number(cell))
        and math.isclose(total, sum(_number(c.cells[column]) or 0 for c in cards), abs_tol=0.01)
    ]
    if not totals:
        return False
    label = "".join(_text_cells(line))
    return (
        not label
        or label.endswith(":")
        or len(cards) >= _ROWS_TO_TRUST_A_SUM
        or all(len(_text_cells(card)) > 1 for card in cards)
        # 'Total' is seldom a card's name, unlike 'Sum'. But 1 + 1 = 2 proves nothing.
        or (is_one_of(label, TOTALS) and max(totals) > 2)
    )


def _text_cells(line: GridRow) -> list[str]:
    return [cell for cell in line.cells if cell and cell.strip("0123456789.,-%$€£ ")]


def _number(cell: str) -> float | None:
    try:
        return float(cell.replace(",", ".")) if cell[-1:].isdigit() else None
    except ValueError:
        return None
