"""Rearranges a word list's or quiz's items into the columns that a flash card template expects."""

from collections.abc import Collection

from printplay.core.items import Item
from printplay.decks.template import Template, fields_in
from printplay.draw.text.markup import escape_asterisks
from printplay.tables import CardList, Column, name_key
from printplay.tables.grid import UnreadableError
from printplay.tables.items.headers import meaning_of
from printplay.tables.items.model import Diagnostics, ItemTable, ListSettings
from printplay.tables.items.pictures import with_picture

_FLASH_COLUMNS = {"question": ["question", "title", "*"], "answer": ["answer", "back", "text", "*"]}
# The headers of a quiz program's settings, which mean nothing on a card.
_QUIZ_SETTINGS = ("time", "seconds", "questiontype", "questionn", "questionid", "guid", "notetype")


def is_flash_template(template: Template) -> bool:
    """Whether it maps columns to question and answer as the shipped flash template does."""
    return all(template.columns.get(field) == names for field, names in _FLASH_COLUMNS.items())


def flash_columns(
    table: ItemTable, template: Template
) -> tuple[CardList, dict[str, str], list[str]]:
    """Return the list with one column per field, each field's column, and the columns to skip."""
    cards, uses, fields = table.cards, table.uses, fields_in(template.front + template.back)
    items = [with_picture(item, cards.path.parent) for item in table.items]
    shows_choices = _shows_choices(template)
    values = [_field_values(item, shows_choices) for item in items]
    choices = uses.choices + uses.wrong
    indices = {
        "question": uses.question,
        "choices": choices[0] if choices else None,
        "answer": uses.answer,
        "picture": uses.picture,
    }
    columns, rows = list(cards.columns), [list(row.cells) for row in cards.rows]
    for field, index in indices.items():
        if index is None and (field in _FLASH_COLUMNS or any(each[field] for each in values)):
            indices[field] = index = len(columns)
            columns.append(Column(field.upper(), "", is_in_file=False))
        if index is not None:
            for cells, each in zip(rows, values, strict=True):
                cells[index : index + 1] = [each[field]]
    chosen = {
        field: f"column {columns[index].letter}"
        for field, index in (indices | {"icon": uses.icon}).items()
        if index is not None and field in fields
    }
    names = (f"column {columns[index].letter}" for index in (*choices, *_unprinted_columns(table)))
    cards = cards._replace(
        columns=tuple(columns),
        rows=tuple(r._replace(cells=tuple(c)) for r, c in zip(cards.rows, rows, strict=True)),
        notes=(*cards.notes, *_blank_back_notes(items)),
    )
    return cards, chosen, list(names)


def with_quiz_rows(
    cards: CardList, numbers: Collection[int], template: Template, settings: ListSettings
) -> tuple[CardList, dict[str, str], list[str], tuple[int, ...]] | None:
    """As `flash_columns`, for those rows of a list of several templates, if they have choices.

    The columns of the choices come last.
    """
    from printplay.tables.items.columns import find_uses  # slow to load
    from printplay.tables.items.table_rows import table_items

    quiz = cards._replace(rows=tuple(row for row in cards.rows if row.number in numbers))
    try:
        uses = find_uses(quiz, settings, [])
    except UnreadableError:  # no column is plainly the answer, so it is no quiz
        return None
    choices = uses.choices + uses.wrong
    if not any(row.cells[index] for row in quiz.rows for index in choices):
        return None
    found = Diagnostics()
    items = table_items(quiz, uses, found)
    quiz, chosen, unwanted = flash_columns(ItemTable(quiz, uses, items), template)
    changed, blanks = {r.number: r for r in quiz.rows}, ("",) * len(quiz.columns)
    rows = (
        changed.get(row.number) or row._replace(cells=row.cells + blanks[len(row.cells) :])
        for row in cards.rows
    )
    notes, faults = (*quiz.notes, *found.notes), (*quiz.faults, *found.faults)
    return quiz._replace(rows=tuple(rows), notes=notes, faults=faults), chosen, unwanted, choices


def _shows_choices(template: Template) -> bool:
    """Whether it has a place for choices. If it moved the question, inherited ones may cover it."""
    overrides = (part.data.get("front", {}) for part in template.file.files[:-1])
    changed = {key for layers in overrides if isinstance(layers, dict) for key in layers}
    is_placed = "lettered-choices" in changed or not changed & {"question", "by-picture"}
    return is_placed and "choices" in fields_in(template.front)


def _field_values(item: Item, has_room_for_choices: bool) -> dict[str, str]:
    item = item if has_room_for_choices else item.flattened()
    lines = (
        f"**{letter}**  " + escape_asterisks(choice) for letter, choice in item.lettered_choices
    )
    return {
        "question": item.prompt,
        "answer": item.full_answer,
        "picture": item.picture,
        "choices": "\n".join(lines),
    }


def _unprinted_columns(table: ItemTable) -> list[int]:
    """Return the unused columns that hold a quiz program's settings, or only number the rows."""

    def is_unprinted(index: int, header: str) -> bool:
        if not header:
            return index < (table.uses.question or 0)
        is_setting = meaning_of(header) == "aside" and name_key(header).startswith(_QUIZ_SETTINGS)
        return is_setting or header.endswith("#")

    columns = enumerate(table.cards.columns)
    return [n for n, c in columns if n not in table.uses.columns and is_unprinted(n, c.header)]


def _blank_back_notes(items: list[Item]) -> list[str]:
    blank = sum(not item.answer for item in items)
    return [f"There is no answer on the back of {blank:,} of {len(items):,}."] if blank else []
