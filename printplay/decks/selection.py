"""Selects the rows to print."""

import re
from collections.abc import Iterable

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.messages import quoted
from printplay.decks.deck import list_label
from printplay.tables import CardList, Row

_RANGE = re.compile(r"([0-9]{1,9})(?:(-|–|\.\.|to)([0-9]{0,9}))?")


def chosen_rows(cards: CardList, rows: str | Iterable[int] | None) -> list[Row]:
    """Return the rows to print. `rows` uses the spreadsheet's numbering, as in '2,5-9,20-'."""
    chosen = list(cards.rows)
    if not chosen:
        raise InputError(f"{list_label(cards)} has no cards. Add a row for each.")
    if rows is not None:
        first, last = chosen[0].number, chosen[-1].number
        numbers: set[int] = set()
        for typed in re.split("[,;]", rows) if isinstance(rows, str) else map(str, rows):
            if not (match := _RANGE.fullmatch(re.sub(r"(?<=\D) +| +(?=\D)", "", typed.strip()))):
                raise InputError(
                    Message(
                        Argument("rows"), f": {quoted(typed)} is not a row or a range. Write: 2,5-9"
                    )
                )
            low, high = int(match[1]), int(match[3] or last if match[2] else match[1])
            if not (within := {row.number for row in chosen if low <= row.number <= high}):
                raise InputError(
                    Message(
                        Argument("rows"),
                        f": {list_label(cards)} has no card in {quoted(typed.strip())}. "
                        f"Its cards are in rows {first} to {last}, "
                        "as the spreadsheet numbers them.",
                    )
                )
            numbers |= within
        chosen = [row for row in chosen if row.number in numbers]
    if not any(row.count for row in chosen):
        raise InputError(f"{list_label(cards)} gives no cards: every count is 0. Raise one.")
    return [row for row in chosen if row.count]
