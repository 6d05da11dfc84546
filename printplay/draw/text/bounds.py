"""Where the letters and icons of a finished scene lie."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printplay.draw.geometry import Box, Matrix, Point, on_cubic
from printplay.draw.outline import Outline
from printplay.draw.shapes import IDENTITY, Group, Node, Scene, Shape, Text


class Words(NamedTuple):
    """A line of text, or the part of one that is in one font, and how it lies on its scene."""

    text: Text
    place: Matrix

    def ink(self) -> Iterator[Point]:
        """Points round the edges of its letters."""
        text = self.text
        for glyph in text.glyphs():
            left, base = text.x + glyph.x * text.size, text.y + glyph.y * text.size
            for x, y in _extremes(text.font.outline(glyph.id)):
                yield self.place.apply(left + x * text.size, base + y * text.size)


def words_in(node: Node, place: Matrix = IDENTITY) -> Iterator[Words]:
    if isinstance(node, Text):
        yield Words(node, place)
    elif isinstance(node, Group):
        inner = place if node.matrix == IDENTITY else _within(place, node.matrix)
        for child in node.children:
            yield from words_in(child, inner)


def icon_ink(node: Node, place: Matrix = IDENTITY) -> Iterator[Point]:
    """Points round the edges of its icons, but for those of scenery or of a trimmed picture."""
    if isinstance(node, Shape) and node.role == "mark":
        yield from (place.apply(*point) for point in _extremes(node.outline))
    elif isinstance(node, Group) and not node.clip and node.role != "scenery":
        inner = _within(place, node.matrix)
        for child in node.children:
            yield from icon_ink(child, inner)


@lru_cache(maxsize=1_000)
def word_boxes(scene: Scene) -> list[Box]:
    """Round the ink of each line. Icons are left out."""
    inks = (list(words.ink()) for words in words_in(scene.root) if words.text.font.name != "icons")
    return [Box.of_points(ink) for ink in inks if ink]


def _within(outer: Matrix, inner: Matrix) -> Matrix:
    turned = outer._replace(e=0, f=0).apply
    return Matrix(*turned(inner.a, inner.b), *turned(inner.c, inner.d), *outer.apply(*inner[4:]))


@lru_cache(maxsize=4_000)
def _extremes(outline: Outline) -> tuple[Point, ...]:
    """The points of a glyph that reach furthest in each of eight directions."""
    points: list[Point] = []
    for verb, (*handles, end) in (s for s in outline.segments if s.points):
        if verb == "C":
            points.append(on_cubic(points[-1], handles[0], handles[1], end, 0.5))
        points.append(end)
    ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (x or y) and points]
    return tuple({max(points, key=lambda p: p[0] * x + p[1] * y) for x, y in ways})
