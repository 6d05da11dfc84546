"""Reads a deck's list as its template needs it: as cards, or as items for flash cards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from printplay.decks.binding import fillable_fields
from printplay.decks.flash import flash_columns, is_flash_template
from printplay.decks.placeholders import field_key
from printplay.decks.template import Template
from printplay.decks.template_column import FIELD, is_template_header
from printplay.tables import CardList, read_list, role_of
from printplay.tables.items.model import FIELDS, ListSettings


@dataclass(frozen=True)
class ListOptions:
    """The options that say how to read a deck's list."""

    sheet: str | None = None
    encoding: str | None = None
    header: bool | None = None
    count_column: str | None = None
    use: Mapping[str, str] = field(default_factory=dict)
    skip: Sequence[str] = ()
    pictures: bool = False

    @classmethod
    def of(
        cls,
        sheet: str | None,
        encoding: str | None,
        header: bool | None,
        count_column: str | None,
        use: Mapping[str, str] | None,
        skip: str | Iterable[str],
        pictures: bool,
    ) -> Self:
        """From a job's arguments, in which a field is spelt as the user typed it."""
        chosen = {field_key(name): column for name, column in (use or {}).items()}
        skipped = [skip] if isinstance(skip, str) else list(skip)
        return cls(sheet, encoding, header, count_column, chosen, skipped, pictures)


class DeckList(NamedTuple):
    """A list, with the columns `chosen` for fields, those `skipped`, and any of quiz `choices`."""

    cards: CardList
    chosen: Mapping[str, str]
    skipped: Sequence[str]
    choices: Sequence[int] = ()


def read_deck_list(path: Path, template: Template, options: ListOptions) -> DeckList:
    # Only custom fields prove that a row is the header, since "type" could be a word in a list.
    custom = [name for name in fillable_fields(template) if not role_of(name)]
    if is_flash_template(template):
        return _flash_list(path, template, options, [name for name in custom if name not in FIELDS])
    read = partial(
        read_list,
        path,
        sheet=options.sheet,
        encoding=options.encoding,
        count_column=options.count_column,
        expected=[*custom, *options.use.values(), *options.skip],
    )
    cards = read(header=options.header)
    if options.header is None and not any(column.header for column in cards.columns):
        first = cards.rows[0].cells if cards.rows[1:] else ()
        if any(map(is_template_header, first[1:])):  # in the first column, it could be a word
            cards = read(header=True)
    return DeckList(cards, options.use, options.skip)


def _flash_list(
    path: Path, template: Template, options: ListOptions, custom: list[str]
) -> DeckList:
    """`custom` are the fields that a user's template adds to the shipped one."""
    from printplay.tables.items.reading import read_item_table  # slow to load

    use = {name: column for name, column in options.use.items() if name in FIELDS}
    others = {name: column for name, column in options.use.items() if name not in use}
    use |= {} if options.count_column is None else {"count": options.count_column}
    reserved = [FIELD, *custom, *others.values(), *options.skip]
    settings = ListSettings(options.sheet, options.encoding, options.header, use, reserved)
    table = read_item_table(path, settings)
    cards, chosen, unwanted = flash_columns(table, template)
    choices = table.uses.choices + table.uses.wrong
    return DeckList(cards, others | chosen, [*options.skip, *unwanted], choices)
