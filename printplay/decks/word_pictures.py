"""Adds pictures of a deck's words to its list, as a column."""

from printplay.core.errors import InputError
from printplay.core.feedback import Argument, Message
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.decks.binding import ColumnBinder, fillable_fields
from printplay.decks.list_reading import DeckList
from printplay.decks.template import Template
from printplay.tables import Column

_WORD_FIELDS, _ANSWER_FIELDS = ("question", "title"), ("answer", "back", "text")


def with_picture_column(listed: DeckList, template: Template) -> DeckList:
    """Fill the empty cells of the list's column of pictures, which is added if it has none."""
    from printplay.tables.items.word_pictures import with_word_pictures  # slow to load

    cards, fields = listed.cards, fillable_fields(template)
    if "picture" not in fields or not set(fields).intersection(_WORD_FIELDS):
        raise InputError(
            Message(
                f"the template {quoted(template.name)} has no place for a picture beside a title. "
                "Use basic or flash, or leave out ",
                Argument("pictures"),
                ".",
            )
        )
    bound = ColumnBinder(cards, listed.chosen, listed.skipped).bound(template, True, False).columns
    word, answer, picture = (
        next((bound[field] for field in names if field in bound), None)
        for names in (_WORD_FIELDS, _ANSWER_FIELDS, ("picture",))
    )
    items = [Item(row.cell(word), row.cell(answer), row.cell(picture)) for row in cards.rows]
    items, note = with_word_pictures(items, cards.path.parent)
    columns = cards.columns
    if picture is None:
        picture, columns = len(columns), (*columns, Column("PICTURES", "", is_in_file=False))
    rows = []
    for row, item in zip(cards.rows, items, strict=True):
        cells = list(row.cells)
        cells[picture : picture + 1] = [item.picture]
        if word is not None:
            cells[word] = item.prompt
        rows.append(row._replace(cells=tuple(cells)))
    return listed._replace(
        cards=cards._replace(columns=columns, rows=tuple(rows), notes=(*cards.notes, note)),
        chosen={**listed.chosen, "picture": f"column {columns[picture].letter}"},
    )
