"""Finds a picture's file name in an item's text."""

from pathlib import Path

from printplay.core.items import Item
from printplay.draw.pictures import find_picture, looks_like_a_file


def with_picture(item: Item, folder: Path) -> Item:
    """Move a file name to `picture` from the answer, the prompt, or its first or last word."""
    text = item.prompt
    if item.picture:
        return item
    if looks_like_a_file(item.answer) and not item.choices:
        return item._replace(answer="", picture=item.answer)
    (first, _, after), (before, _, last) = text.partition(" "), text.rpartition(" ")
    for rest, name in (("", text), (after, first), (before, last)):
        if looks_like_a_file(name) and find_picture(name, folder):
            return item._replace(prompt=rest, picture=name)
    return item._replace(prompt="", picture=text) if looks_like_a_file(text) else item
