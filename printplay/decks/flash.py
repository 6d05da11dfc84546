"""A list's items as the columns of a flash card template."""

from dataclasses import replace

from printplay.core.items import Item
from printplay.decks.template import Template, fields_in
from printplay.draw.text.markup import sealed
from printplay.tables import CardList, Column, name_key
from printplay.tables.items.headers import meaning_of
from printplay.tables.items.model import ItemTable
from printplay.tables.items.pictures import with_picture

_FLASH_COLUMNS = {"question": ["question", "title", "*"], "answer": ["answer", "back", "text", "*"]}
# A quiz program's settings, which say nothing to whoever holds the card.
_SETTINGS = ("time", "seconds", "questiontype", "questionn", "questionid", "guid", "notetype")


def is_for_items(template: Template) -> bool:
    """Whether it finds its questions and answers as the shipped flash template does."""
    return all(template.columns.get(field) == names for field, names in _FLASH_COLUMNS.items())


def flash_columns(
    table: ItemTable, template: Template
) -> tuple[CardList, dict[str, str], list[str]]:
    """The list with each part of its items in one column; those by field; and columns to skip."""
    cards, uses, fields = table.cards, table.uses, fields_in(template.front + template.back)
    items = [with_picture(item, cards.path.parent) for item in table.items]
    parts = [_parts(item, _shows_choices(template)) for item in items]
    choices = uses.choices + uses.wrong
    places = {
        "question": uses.question,
        "choices": choices[0] if choices else None,
        "answer": uses.answer,
        "picture": uses.picture,
    }
    columns, rows = list(cards.columns), [list(row.cells) for row in cards.rows]
    for field, index in places.items():
        if index is None and (field in _FLASH_COLUMNS or any(each[field] for each in parts)):
            places[field] = index = len(columns)
            columns.append(Column(field.upper(), "", is_in_file=False))
        if index is not None:
            for cells, each in zip(rows, parts, strict=True):
                cells[index : index + 1] = [each[field]]
    chosen = {
        field: f"column {columns[index].letter}"
        for field, index in (places | {"icon": uses.icon}).items()
        if index is not None and field in fields
    }
    names = (f"column {columns[index].letter}" for index in (*choices, *_settings(table)))
    cards = replace(
        cards,
        columns=tuple(columns),
        rows=tuple(r._replace(cells=tuple(c)) for r, c in zip(cards.rows, rows, strict=True)),
        notes=(*cards.notes, *_blank_backs(items)),
    )
    return cards, chosen, list(names)


def _shows_choices(template: Template) -> bool:
    """Not if it has moved the question: the shipped template's choices might lie on top of it."""
    moved = (part.data.get("front", {}) for part in template.file.files[:-1])
    changed = {key for layers in moved if isinstance(layers, dict) for key in layers}
    is_placed = "lettered-choices" in changed or not changed & {"question", "by-picture"}
    return is_placed and "choices" in fields_in(template.front)


def _parts(item: Item, has_room_for_choices: bool) -> dict[str, str]:
    item = item if has_room_for_choices else item.flattened()
    lines = (f"**{letter}**  {sealed(choice)}" for letter, choice in item.lettered_choices)
    return {
        "question": item.prompt,
        "answer": item.full_answer,
        "picture": item.picture,
        "choices": "\n".join(lines),
    }


def _settings(table: ItemTable) -> list[int]:
    """Those, and a column that only numbers the rows."""
    return [
        index
        for index, column in enumerate(table.cards.columns)
        if index not in table.uses.columns
        and (
            (meaning_of(column.header) == "aside" and name_key(column.header).startswith(_SETTINGS))
            or column.header.endswith("#")
            or (not column.header and index < (table.uses.question or 0))
        )
    ]


def _blank_backs(items: list[Item]) -> list[str]:
    blank = sum(not item.answer for item in items)
    return [f"There is no answer on the back of {blank:,} of {len(items):,}."] if blank else []
