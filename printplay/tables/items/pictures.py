"""Finds a picture's file name in an item's text, and the things that its icons stand for."""

from pathlib import Path

from printplay.core.items import Item
from printplay.draw.picture_search import looks_like_a_file, names_a_picture
from printplay.tables import CardList

# The icons of these names are a logo, a computer's mouse and a badge, which no word list means.
_THINGS = {"apple": "🍎", "mouse": "🐁", "seal": "🦭"}


def with_thing_icons(cards: CardList, column: int | None) -> CardList:
    """In a column of icons, turn apple into the fruit."""
    if column is None:
        return cards
    rows = []
    for row in cards.rows:
        cells = list(row.cells)
        cells[column] = _THINGS.get(cells[column].strip(" :").lower(), cells[column])
        rows.append(row._replace(cells=tuple(cells)))
    return cards._replace(rows=tuple(rows))


def with_picture(item: Item, folder: Path) -> Item:
    """Move a file name to `picture` from the answer, the prompt, or its first or last word."""
    text = item.prompt
    if item.picture:
        return item
    if looks_like_a_file(item.answer) and not item.choices:
        return item._replace(answer="", picture=item.answer)
    (first, _, after), (before, _, last) = text.partition(" "), text.rpartition(" ")
    for rest, name in (("", text), (after, first), (before, last)):
        if looks_like_a_file(name) and names_a_picture(name, folder):
            return item._replace(prompt=rest, picture=name)
    return item._replace(prompt="", picture=text) if looks_like_a_file(text) else item
