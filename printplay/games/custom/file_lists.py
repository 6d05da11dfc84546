"""Reads a deck's cards from a spreadsheet, with its columns as the cards' fields."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.core.messages import nearest, quoted
from printplay.core.toml_lines import KeyPath
from printplay.games.custom.file_faults import Faults
from printplay.games.custom.keys import CARD_FIELDS, MOST_CARDS
from printplay.tables import CardList, name_key, read_list, role_of
from printplay.tables.items.model import ListSettings

_DO = "do"
_STYLES = ("colour", "flavour", "type", "cost")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


class DeckUses(NamedTuple):
    is_asked: bool
    has_template: bool


def listed_cards(
    deck: KeyPath, file: Path, settings: ListSettings, uses: DeckUses, faults: Faults
) -> list[dict[str, Any]]:
    """A table for each row, as if it had been written in the game's file."""
    cards, questions, used = _read(file, _with_sheet(file, settings, str(deck[-1])), uses)
    if len(cards.rows) > MOST_CARDS:
        raise InputError(
            f"{file} has {len(cards.rows):,} rows, over the limit of {MOST_CARDS:,} cards in a "
            "deck. Have fewer."
        )
    if not questions and not any(column.header for column in cards.columns):
        raise InputError(f"{file} has no header. Add a first row such as: Title, Text, Do, Copies")
    fields = _fields(deck, cards, used, uses.has_template, faults)
    columns = {field: cards.columns[index].name for field, index in fields.items()}
    if cards.count_column is not None:
        columns["copies"] = cards.columns[cards.count_column].name
    entries: list[dict[str, Any]] = []
    for number, row in enumerate(cards.rows):
        faults.note_row((*deck, "cards", number), file, row.number, columns)
        entry: dict[str, Any] = _question(questions[number]) if questions else {}
        entry |= {field: row.cells[index] for field, index in fields.items() if row.cells[index]}
        entries.append(entry if row.count == 1 else {**entry, "copies": row.count})
    for fault in cards.faults:
        place = (*deck, "cards", f"row {fault.row}")
        faults.note_row(place, file, fault.row, {})
        faults.add((*place, fault.column) if fault.column else place, fault.message)
    return entries


def _with_sheet(file: Path, settings: ListSettings, deck: str) -> ListSettings:
    """In a workbook, a sheet that is named after the deck holds it."""
    if settings.sheet is None and file.suffix.lower() in _WORKBOOKS:
        with suppress(InputError):
            return replace(settings, sheet=read_list(file, sheet=deck, count_column="none").sheet)
    return settings


def _read(
    file: Path, settings: ListSettings, uses: DeckUses
) -> tuple[CardList, list[Item], set[int]]:
    """The list and, if it is a quiz, each row's question and the columns that hold those."""
    headers: list[str] = []
    try:
        cards = read_list(
            file,
            sheet=settings.sheet,
            encoding=settings.encoding,
            count_column=settings.use.get("count"),
            expected=[_DO],
        )
    except InputError:
        if not uses.is_asked:  # a quiz need not be a table
            raise
    else:
        headers = [column.header for column in cards.columns]
        if not (uses.is_asked or "question" in map(role_of, headers)):
            return cards, [], set()
    from printplay.tables.items.reading import read_item_table  # slow to load

    has_question = "question" in map(role_of, headers)
    kept = (*_STYLES, "title") if has_question else _STYLES
    reserved = [h for h in headers if name_key(h) == _DO or role_of(h) in kept]
    table = read_item_table(file, replace(settings, reserved=reserved))
    # A quiz from another program has columns of its own, such as a time limit.
    own = {*map(table.cards.find, reserved), table.uses.icon}
    unread = set() if uses.has_template else set(range(len(table.cards.columns))) - own
    return table.cards, table.items, (table.uses.columns - own) | unread


def _question(item: Item) -> dict[str, Any]:
    parts = {"question": item.prompt, "answer": item.answer, "choices": list(item.choices)}
    return {field: value for field, value in (parts | {"picture": item.picture}).items() if value}


def _fields(
    deck: KeyPath, cards: CardList, used: set[int], has_template: bool, faults: Faults
) -> dict[str, int]:
    """The column of each field. Those for the author's own notes are left out."""
    fields: dict[str, int] = {}
    for index, column in enumerate(cards.columns):
        role = role_of(column.header)
        if index in used or index == cards.count_column or role == "aside":
            continue
        if not cards.filled_cells(index):
            continue
        field = _DO if name_key(column.header) == _DO else role or column.header.lower()
        if has_template and field in fields:
            field = column.header.lower()
        where = f"{cards.path}, column {quoted(column.header or column.letter)}"
        if not column.header:
            fault = f"{where} has no header. Name it in the first row, such as Title, Text or Do."
        elif field in fields:
            first = quoted(cards.columns[fields[field]].header)
            fault = f"{where} would be the cards' {field}, as {first} is. Rename or remove one."
        elif field in CARD_FIELDS or (has_template and not nearest(field, [_DO, "copies"], 0.8)):
            fields[field] = index
            continue
        else:
            guess = nearest(field, CARD_FIELDS)
            hint = f" Did you mean '{guess.title()}'?" if guess else ""
            fault = (
                f"{where} is no field of a card.{hint} Effects go under Do. To print it, give the "
                "deck a 'template' with that field; to leave it out, begin its header with _."
            )
        faults.add((*deck, "list"), fault)
    return fields
