"""Reads a deck's cards from a spreadsheet, with its columns as the cards' fields."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.core.messages import first_few, nearest, quoted
from printplay.core.toml_lines import KeyPath
from printplay.decks.template_column import FIELD, is_template_header, template_column
from printplay.draw.text.markup_checks import MarkupChecker, MarkupProblem
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.keyed_rows import noted
from printplay.games.custom.keys import CARD_FIELDS, MOST_CARDS
from printplay.tables import CardList, Fault, Row, name_key, read_list, role_of
from printplay.tables.faults import warning_lines
from printplay.tables.items.model import ListSettings

_DO = "do"
_STYLES = ("colour", "flavour", "type", "cost")
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")


class DeckUses(NamedTuple):
    is_asked: bool
    has_template: bool


def listed_cards(
    deck: KeyPath, file: Path, settings: ListSettings, uses: DeckUses, faults: Faults
) -> tuple[list[dict[str, Any]], list[str]]:
    """A table for each row, as if it were in the game's file, and notes on how it was read."""
    cards, questions, used = _read(file, with_sheet(file, settings, str(deck[-1])), uses)
    if len(cards.rows) > MOST_CARDS:
        raise InputError(
            f"{file} has {len(cards.rows):,} rows, over the limit of {MOST_CARDS:,} cards in a "
            "deck. Have fewer."
        )
    if not questions and not any(column.header for column in cards.columns):
        raise InputError(f"{file} has no header. Add a first row such as: Title, Text, Do, Copies")
    uses = uses._replace(has_template=uses.has_template or template_column(cards) is not None)
    asides = _asides(cards) if questions and not uses.has_template else set()
    fields, left_out = _fields(deck, cards, used, asides, uses.has_template, faults)
    columns = {field: cards.columns[index].name for field, index in fields.items()}
    if cards.count_column is not None:
        columns["copies"] = cards.columns[cards.count_column].name
    entries: list[dict[str, Any]] = []
    checker, typos = MarkupChecker([file.parent]), list[Fault]()
    for number, row in enumerate(cards.rows):
        faults.note_row((*deck, "cards", number), file, row.number, columns)
        entry: dict[str, Any] = _question(questions.get(row, Item()))
        entry |= {field: row.cells[index] for field, index in fields.items() if row.cells[index]}
        for field, value in entry.items():
            for is_fault, message in _markup_problems(value, checker):
                if is_fault:
                    faults.add((*deck, "cards", number, field), message)
                else:
                    typos.append(Fault(row.number, columns.get(field, ""), message))
        entry = {field: _resolved(value, checker) for field, value in entry.items()}
        entries.append(entry if row.count == 1 else {**entry, "copies": row.count})
    for fault in cards.faults:
        place = (*deck, "cards", f"row {fault.row}")
        faults.note_row(place, file, fault.row, {})
        faults.add((*place, fault.column) if fault.column else place, fault.message)
    # Under headers, a quiz was read as they say, and its first question need not be shown.
    has_header = any(column.header for column in cards.columns)
    notes = [n for n in cards.notes if not (has_header and n.startswith("The first item is"))]
    notes += _left_out_note(left_out, _DO in fields or bool(questions))
    return entries, noted(file, notes) + [f"{file.name}, {line}" for line in warning_lines(typos)]


def _markup_problems(value: str | list[str], checker: MarkupChecker) -> list[MarkupProblem]:
    texts = [value] if isinstance(value, str) else value
    return [problem for text in texts for problem in checker.problems(text)]


def _resolved(value: str | list[str], checker: MarkupChecker) -> str | list[str]:
    return checker.resolved(value) if isinstance(value, str) else [*map(checker.resolved, value)]


def _left_out_note(headers: list[str], has_play: bool) -> Iterator[str]:
    if not headers:
        return
    unknown = [header.lower() for header in headers if not role_of(header)]
    guesses = [guess for header in unknown if (guess := nearest(header, CARD_FIELDS, 0.75))]
    yield (
        f"Left out, as a card has no place for it: {first_few([*map(quoted, headers)], ', ')}."
        + (f" Did you mean '{guesses[0].title()}'?" if guesses else "")
        + " Effects go under Do." * (not has_play)
        + " To print a column, give the deck a 'template' with that field. For one that holds "
        "your own notes, begin its header with _."
    )


def with_sheet(file: Path, settings: ListSettings, deck: str) -> ListSettings:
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
    from printplay.tables.items.reading import read_item_table  # slow to load

    reserved = _beside_questions(headers)
    table = read_item_table(file, replace(settings, reserved=reserved))
    questions = dict(zip(table.cards.rows, table.items, strict=True))
    own = {*map(table.cards.find, reserved), table.uses.icon}
    done = table.uses.columns - own
    if cards and cards.columns == table.cards.columns and _DO in map(name_key, headers):
        # In a deck with effects, a row with no question is a card, and not a heading.
        return table.cards._replace(rows=cards.rows), questions, done
    return table.cards, questions, done


def _asides(cards: CardList) -> set[int]:
    """A quiz from another program has columns of its own, such as a time limit."""
    from printplay.tables.items.headers import meanings_of

    headers = [column.header for column in cards.columns]
    own = _beside_questions(headers)
    meanings = enumerate(meanings_of(headers))
    return {n for n, meaning in meanings if meaning == "aside" and headers[n] not in own}


def _beside_questions(headers: list[str]) -> list[str]:
    """The headers of the columns that are no part of a question. "Term, Definition" has none."""
    roles, kept = set(map(role_of, headers)), list(_STYLES)
    has_answer, has_title = "answer" in roles, "title" in map(name_key, headers)
    if "question" in roles or ("text" in roles and (has_answer or has_title)):
        kept.append("title")
    if "question" in roles and has_answer:
        kept.append("text")
    return [h for h in headers if name_key(h) == _DO or is_template_header(h) or role_of(h) in kept]


def _question(item: Item) -> dict[str, Any]:
    parts = {"question": item.prompt, "answer": item.answer, "choices": list(item.choices)}
    return {field: value for field, value in (parts | {"picture": item.picture}).items() if value}


def _fields(
    deck: KeyPath,
    cards: CardList,
    used: set[int],
    asides: set[int],
    has_template: bool,
    faults: Faults,
) -> tuple[dict[str, int], list[str]]:
    """The column of each field, and the headers that name none, but for the author's notes."""
    fields: dict[str, int] = {}
    left_out: list[str] = []
    has_do = any(name_key(column.header) == _DO for column in cards.columns)
    for index, column in enumerate(cards.columns):
        role = role_of(column.header)
        if index in used or index == cards.count_column or role == "aside":
            continue
        if not cards.filled_cells(index):
            continue
        field = _DO if name_key(column.header) == _DO else role or column.header.lower()
        field = FIELD if is_template_header(column.header) else field
        if has_template and field in fields:
            field = column.header.lower()
        where = f"{cards.path}, column {quoted(column.header or column.letter)}"
        # With no Do, a second column of text may well hold the effects.
        is_spare = field in fields and field != _DO and (has_do or field != "text")
        if column.header and (index in asides or is_spare):
            left_out.append(column.header)
            continue
        if not column.header:
            fault = (
                f"{where} has no header. Name it in the first row. If it is the rest of a cell "
                'that has a comma, put that cell in "quotes".'
            )
        elif field in fields:
            first = quoted(cards.columns[fields[field]].header)
            fault = f"{where} would be the cards' {field}, as {first} is. Rename or remove one."
            fault += " Effects go under Do." * (field == "text")
        elif field not in CARD_FIELDS and (guess := nearest(field, [_DO, "copies"], 0.8)):
            # To leave this one out would change the game.
            fault = f"{where} is no field of a card. Did you mean '{guess.title()}'?"
        else:
            if field in CARD_FIELDS or has_template:
                fields[field] = index
            else:
                left_out.append(column.header)
            continue
        faults.add((*deck, "list"), fault)
    return fields, left_out
