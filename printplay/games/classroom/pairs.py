"""A list's items as pairs of faces, and the graph that holds them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from printplay.board.model import Graph, SpaceId, new_graph
from printplay.board.surface import space_node
from printplay.core.items import Item
from printplay.core.messages import quoted
from printplay.core.tomlfile import text_limit
from printplay.draw.spots import SQUARE, Spot

LONGEST_TITLE, LONGEST_TEXT, MOST_PAIRS = 40, 300, 200

Title = Annotated[str, text_limit(LONGEST_TITLE)]
Text = Annotated[str, text_limit(LONGEST_TEXT)]

# The graph attributes of every list game, for its schema.
ATTRIBUTES: dict[str, Any] = {
    "title": Title,
    "pairs": Annotated[list[tuple[Text, Text, str]], msgspec.Meta(max_length=MOST_PAIRS)],
}

_PITCH = 40.0


class Face(NamedTuple):
    """One half of a pair, as it is printed: words, a picture or both."""

    text: str = ""
    picture: str = ""

    @property
    def name(self) -> str:
        """For a message."""
        return quoted(" ".join(self.text.split()) or Path(self.picture).name)


class Pair(NamedTuple):
    prompt: Face
    answer: Face


def pair_of(item: Item) -> Pair:
    """A word with no answer pairs with its picture, or else with itself."""
    item = _with_leading_emoji(item)
    if item.answer:
        return Pair(Face(item.prompt, item.picture), Face(item.answer))
    if item.prompt and item.picture:
        return Pair(Face(picture=item.picture), Face(item.prompt))
    return Pair(face := Face(item.prompt, item.picture), face)


def is_single(item: Item) -> bool:
    """Whether the item is a lone word or a lone picture, with nothing to pair it with."""
    item = _with_leading_emoji(item)
    return not item.answer and not (item.prompt and item.picture)


def _with_leading_emoji(item: Item) -> Item:
    """In '🐱 cat', the emoji is the word's picture."""
    first, _, words = item.prompt.partition(" ")
    if item.picture or first.isascii() or first[0].isalpha() or not words[:1].isalpha():
        return item
    from printplay.draw.emoji import is_emoji

    is_picture = is_emoji(first) and not any(map(is_emoji, words.split()))
    return item._replace(prompt=words, picture=first) if is_picture else item


def items_of(graph: Graph) -> list[Item]:
    return [Item(*each) for each in graph.graph["pairs"]]


def pairs_of(graph: Graph) -> list[Pair]:
    return list(map(pair_of, items_of(graph)))


def piece_graph(
    items: Iterable[Item],
    pieces: Sequence[tuple[SpaceId, str, dict[str, Any]]],
    title: str = "",
    **attributes: Any,
) -> Graph:
    """A graph with no edges yet. Each piece is its id, its kind and its own attributes.

    The pieces lie in rows, as on a table. Declare each kind with the shape SQUARE.
    """
    nodes = (
        (space, space_node(kind, spot, **keys))
        for (space, kind, keys), spot in zip(pieces, _spots(len(pieces)), strict=True)
    )
    return new_graph(nodes, title=title, pairs=[list(item[:3]) for item in items], **attributes)


def places_in_rows(graph: Graph) -> Iterator[tuple[SpaceId, dict[str, Any]]]:
    """For a schema's `implied`: a file does not hold the pieces' places, so they cannot change."""
    for (space, kind), spot in zip(graph.nodes(data="kind"), _spots(len(graph)), strict=True):
        yield space, space_node(kind, spot)


def _spots(count: int) -> Iterator[Spot]:
    columns = math.isqrt(count) + 1
    for n in range(count):
        yield Spot((n % columns * _PITCH, n // columns * _PITCH), _PITCH * 0.9, SQUARE)
