"""A deck's list, read as its template needs it: as cards, or as items for flash cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from printplay.decks.binding import fillable_fields
from printplay.decks.flash import flash_columns, is_for_items
from printplay.decks.template import Template
from printplay.tables import CardList, read_list, role_of
from printplay.tables.items.model import FIELDS, ListSettings


@dataclass(frozen=True)
class ListOptions:
    """The flags of `cards` that say how to read its list."""

    sheet: str | None = None
    encoding: str | None = None
    header: bool | None = None
    count_column: str | None = None
    use: Mapping[str, str] = field(default_factory=dict)
    skip: Sequence[str] = ()


class DeckList(NamedTuple):
    """`chosen` and `skipped` name columns. `choices` are those that held a question's choices."""

    cards: CardList
    chosen: Mapping[str, str]
    skipped: Sequence[str]
    choices: Sequence[int] = ()


def read_deck_list(path: Path, template: Template, options: ListOptions) -> DeckList:
    # A usual name, such as "type", may as well be the first word of a list.
    own = [name for name in fillable_fields(template) if not role_of(name)]
    if is_for_items(template):
        return _flash_list(path, template, options, [name for name in own if name not in FIELDS])
    cards = read_list(
        path,
        sheet=options.sheet,
        encoding=options.encoding,
        header=options.header,
        count_column=options.count_column,
        expected=[*own, *options.use.values(), *options.skip],
    )
    return DeckList(cards, options.use, options.skip)


def _flash_list(path: Path, template: Template, options: ListOptions, own: list[str]) -> DeckList:
    """`own` are the fields that a user's template adds."""
    from printplay.tables.items.reading import read_item_table  # slow to load

    use = {name: column for name, column in options.use.items() if name in FIELDS}
    others = {name: column for name, column in options.use.items() if name not in use}
    use |= {} if options.count_column is None else {"count": options.count_column}
    reserved = [*own, *others.values(), *options.skip]
    reading = ListSettings(options.sheet, options.encoding, options.header, use, reserved)
    table = read_item_table(path, reading)
    cards, chosen, unwanted = flash_columns(table, template)
    choices = table.uses.choices + table.uses.wrong
    return DeckList(cards, others | chosen, [*options.skip, *unwanted], choices)
