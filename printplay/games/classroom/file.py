"""The keys that the layout files of all list games have: a title, and the pairs."""

from pathlib import Path
from typing import Annotated

import msgspec

from printplay.board.layout_file import Header
from printplay.board.limits import SchemaError, require_at_most
from printplay.board.model import Graph
from printplay.board.toml_text import labelled_list, toml_keys
from printplay.core.errors import InputError
from printplay.core.items import Item
from printplay.core.tomlfile import TomlFile
from printplay.games.classroom.pairs import MOST_PAIRS, Text, Title, items_of
from printplay.games.picture_names import picture_path

_Words = Text | int | float
_Both = Annotated[list[_Words], msgspec.Meta(min_length=2, max_length=2)]


class _Entry(msgspec.Struct):
    text: _Words = ""
    answer: _Words = ""
    picture: str = ""


class ListKeys(Header, kw_only=True, rename="kebab"):
    """A game's own `Keys` extend these. A pair is a word, [prompt, answer] or a table."""

    pairs: list[_Words | _Both | _Entry]
    title: Title = ""


def read_items(layout: ListKeys, source: TomlFile) -> list[Item]:
    require_at_most("pairs", len(layout.pairs), "pairs", MOST_PAIRS)
    if not layout.pairs:
        raise SchemaError("pairs", 'is empty. List some, as: pairs = [["3 × 4", "12"]]')
    return [_item(f"pairs[{n}]", each, source.path.parent) for n, each in enumerate(layout.pairs)]


def _item(key: str, entry: _Words | list[_Words] | _Entry, folder: Path) -> Item:
    if not isinstance(entry, _Entry):
        entry = _Entry(entry[0], entry[1]) if isinstance(entry, list) else _Entry(entry)
    try:
        picture = entry.picture and picture_path(entry.picture, folder)
    except InputError as error:
        raise SchemaError(key, error.message) from None
    item = Item(str(entry.text).strip(), str(entry.answer).strip(), picture)
    if not (item.prompt or item.picture):
        raise SchemaError(key, "has no text or picture. Add one, or remove the pair.")
    return item


def pair_lines(graph: Graph) -> list[str]:
    """The title and the pairs. Comments number the pairs from 1, for a game's keys to refer to."""
    title = toml_keys({"title": graph.graph["title"]}) if graph.graph["title"] else []
    return title + labelled_list("pairs", dict(enumerate(map(_written, items_of(graph)), 1)))


def _written(item: Item) -> object:
    if item.picture:
        return {"text": item.prompt or None, "answer": item.answer or None, "picture": item.picture}
    return [item.prompt, item.answer] if item.answer else item.prompt
