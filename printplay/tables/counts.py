"""Finds the column that gives each card's number of copies, and parses its cells."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from printplay.core.feedback import Argument, Hint, Message
from printplay.core.messages import listing, quoted, unknown
from printplay.tables.grid import UnreadableError
from printplay.tables.header_names import may_be_count, name_key, role_of
from printplay.tables.model import CardList, Column, find_column

MAX_COPIES = 1_000

# A point with three zeros after it may mark thousands, so "1.000" is not one.
_COUNT = re.compile(r"'?\+?[x×]?\s*(\d{1,18})(?:[.,](?:0{1,2}|0{4,})?)?\s*[x×]?", re.IGNORECASE)
_NO_COUNT = Argument("count_column", "none")
_SMALL_NUMBER = re.compile("[0-9]{1,2}")


@lru_cache(maxsize=64)
def parse_count(cell: str) -> int:
    """Return a cell's number of copies, or raise ValueError with a message for the user."""
    if not cell:
        return 1
    match = _COUNT.fullmatch(cell)
    if not match:
        raise ValueError(
            f"{quoted(cell)} is not a number of copies. Write a whole number in plain digits, "
            "0 for none, or leave the cell empty for one."
        )
    if int(match[1]) > MAX_COPIES:
        raise ValueError(
            Message(
                f"{quoted(cell)} is over the limit of {MAX_COPIES:,} copies. Lower it or, if this "
                "column is not the number of copies, give ",
                _NO_COUNT,
                ".",
            )
        )
    return int(match[1])


def find_count_column(
    columns: Sequence[Column], rows: Sequence[Sequence[str]], wanted: str | None
) -> tuple[int | None, list[str]]:
    """Return the count column's index or None, and notes on ambiguous headers."""
    if wanted is not None:
        return _requested_column(columns, wanted), []
    named = [index for index, column in enumerate(columns) if role_of(column.header) == "count"]
    if len(named) > 1:
        candidates = (f"{quoted(columns[n].header)} (column {columns[n].letter})" for n in named)
        raise UnreadableError(
            Message(
                f"{listing(candidates)} could each be the number of copies. Choose one, as in: ",
                Argument("count_column", columns[named[0]].letter),
            )
        )
    if named and name_key(columns[named[0]].header) == "amount":  # it may be money
        return named[0], [_assumed_note(columns[named[0]])]
    if named:
        return named[0], []
    # Numbers alone never make a column the count, but words in it rule it out.
    ambiguous = [
        index
        for index, column in enumerate(columns)
        if may_be_count(column.header) and _are_mostly_counts([row[index] for row in rows])
    ]
    for index in ambiguous:
        if _is_french_count(columns[index], columns):
            return index, [_assumed_note(columns[index])]
    return None, [
        Message(
            f"Column {quoted(columns[index].header)} was not taken as the number of copies, as it "
            "may number the cards.",
            Hint(" If it is, give ", Argument("count_column", columns[index].letter), "."),
        )
        for index in ambiguous
    ]


def possible_count_note(cards: CardList, unused: Iterable[int]) -> list[str]:
    """Suggest the first `unused` column that has an unknown header and could hold counts."""
    for index in () if cards.count_column is not None else unused:
        column, cells = cards.columns[index], [row.cells[index] for row in cards.rows]
        numbers = [int(cell) if _SMALL_NUMBER.fullmatch(cell) else -1 for cell in cells if cell]
        is_serial = len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))
        is_unknown = role_of(column.header) is None and not may_be_count(column.header)
        if is_unknown and numbers and min(numbers) >= 0 and max(numbers) > 1 and not is_serial:
            return [
                Message(
                    f"Each row is printed once. If {quoted(column.name)} is the number of copies, "
                    "give ",
                    Argument("count_column", column.letter),
                    ".",
                )
            ]
    return []


def _assumed_note(column: Column) -> str:
    return Message(
        f"Column {quoted(column.header)} was taken as the number of copies.",
        Hint(" If it is not, give ", _NO_COUNT, "."),
    )


def _requested_column(columns: Sequence[Column], wanted: str) -> int | None:
    if name_key(wanted) == "none":
        return None
    index = find_column(columns, wanted)
    if index is None:
        names = [column.header or column.letter for column in columns]
        raise UnreadableError(unknown(Argument("count_column"), wanted, [*names, "none"]))
    return index


def _are_mostly_counts(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return sum(bool(_COUNT.fullmatch(cell)) for cell in filled) * 2 > len(filled)


def _is_french_count(column: Column, columns: Sequence[Column]) -> bool:
    """'Nombre' is a count in French but a name in Spanish, so look for another name column."""
    return name_key(column.header) in ("nombre", "nb", "nbr") and any(
        role_of(other.header) in ("title", "text", "question")
        for other in columns
        if other is not column
    )
