"""Reads a deck's cards from a spreadsheet, with its columns as the cards' fields."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.core.messages import nearest, quoted
from printplay.core.toml_lines import KeyPath
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.keys import CARD_FIELDS, MOST_CARDS
from printplay.tables import CardList, Row, name_key, read_list, role_of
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
        entry: dict[str, Any] = _question(questions.get(row, Item()))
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
) -> tuple[CardList, dict[Row, Item], set[int]]:
    """The list and, if it is a quiz, each row's question and the columns that are dealt with."""
    cards = None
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
    headers = [column.header for column in cards.columns] if cards else []
    if cards and not (uses.is_asked or "question" in map(role_of, headers)):
        return cards, {}, set()
    from printplay.tables.items.headers import meanings_of  # slow to load
    from printplay.tables.items.reading import read_item_table

    reserved = _beside_questions(headers)
    table = read_item_table(file, replace(settings, reserved=reserved))
    questions = dict(zip(table.cards.rows, table.items, strict=True))
    # A quiz from another program has columns of its own, such as a time limit.
    meanings = meanings_of([column.header for column in table.cards.columns])
    asides = {index for index, meaning in enumerate(meanings) if meaning == "aside"}
    own = {*map(table.cards.find, reserved), table.uses.icon}
    done = (table.uses.columns | (set() if uses.has_template else asides)) - own
    if cards and cards.columns == table.cards.columns and _DO in map(name_key, headers):
        # In a deck with effects, a row with no question is a card, and not a heading.
        return replace(table.cards, rows=cards.rows), questions, done
    return table.cards, questions, done


def _beside_questions(headers: list[str]) -> list[str]:
    """The headers of the columns that are no part of a question. "Term, Definition" has none."""
    roles, kept = set(map(role_of, headers)), list(_STYLES)
    has_answer, has_title = "answer" in roles, "title" in map(name_key, headers)
    if "question" in roles or ("text" in roles and (has_answer or has_title)):
        kept.append("title")
    if "question" in roles and has_answer:
        kept.append("text")
    return [header for header in headers if name_key(header) == _DO or role_of(header) in kept]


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
            fault = (
                f"{where} has no header. Name it in the first row. If it is the rest of a cell "
                'that has a comma, put that cell in "quotes".'
            )
        elif field in fields:
            first = quoted(cards.columns[fields[field]].header)
            fault = f"{where} would be the cards' {field}, as {first} is. Rename or remove one."
            fault += " Effects go under Do." * (field == "text")
        elif field in CARD_FIELDS or (has_template and not nearest(field, [_DO, "copies"], 0.8)):
            fields[field] = index
            continue
        else:
            guess = nearest(field, CARD_FIELDS, 0.7)
            hint = f" Did you mean '{guess.title()}'?" if guess else ""
            fault = (
                f"{where} is no field of a card.{hint} Effects go under Do. To print it, give the "
                "deck a 'template' with that field; to leave it out, begin its header with _."
            )
        faults.add((*deck, "list"), fault)
    return fields
