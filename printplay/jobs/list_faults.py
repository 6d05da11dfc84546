"""Finds all the faults of a card list, on both sides of its cards, and prints nothing."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printplay.core.card_sizes import find_card_size
from printplay.core.files import PathLike
from printplay.decks.batches import sorted_list
from printplay.decks.list_reading import ListOptions
from printplay.draw.geometry import Size
from printplay.jobs.card_lists import painted_lists
from printplay.tables import Fault
from printplay.tables.faults import ListError


class ListFault(NamedTuple):
    """One that `is_on_back` does not stop the fronts from being printed alone."""

    row: int
    column: str
    message: str
    is_on_back: bool


def list_faults(
    source: PathLike,
    *,
    template: PathLike | None = None,
    name: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    count_column: str | None = None,
    use: Mapping[str, str] | None = None,
    skip: Iterable[str] = (),
    pictures: bool = False,
    fonts: Sequence[PathLike] = (),
    allow_missing: bool = False,
    card_size: str | None = None,
) -> list[ListFault]:
    """In the order of their rows. What belongs to no row is raised, as it is by `cards`."""
    options = ListOptions.of(sheet, encoding, header, count_column, use, skip, pictures)
    size = Size(*find_card_size(card_size)) if card_size else None
    default = None if template is None else os.fspath(template)
    listed = sorted_list(Path(source), default, size, options, None)

    def faults(with_backs: bool) -> tuple[Fault, ...]:
        try:
            painted_lists([listed], name, fonts, with_backs, allow_missing)
        except ListError as error:
            return error.faults
        return ()

    on_either = faults(with_backs=True)
    on_fronts = set(faults(with_backs=False) if on_either else ())
    return [ListFault(*fault, fault not in on_fronts) for fault in on_either]
