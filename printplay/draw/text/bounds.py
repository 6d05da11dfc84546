"""Finds where the letters and icons of a finished scene lie."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printplay.draw.geometry import Box, Matrix, Point, on_cubic
from printplay.draw.outline import Outline
from printplay.draw.shapes import IDENTITY, Group, Node, Scene, Shape, Text


class PlacedText(NamedTuple):
    """A Text node, and the transform `place` from its coordinates to its scene's."""

    text: Text
    place: Matrix

    def ink(self) -> Iterator[Point]:
        """Yield the outermost points of each letter, in the scene's coordinates."""
        text = self.text
        for glyph in text.glyphs():
            left, base = text.x + glyph.x * text.size, text.y + glyph.y * text.size
            for x, y in _extremes(text.font.outline(glyph.id)):
                yield self.place.apply(left + x * text.size, base + y * text.size)


def placed_texts(node: Node, place: Matrix = IDENTITY) -> Iterator[PlacedText]:
    if isinstance(node, Text):
        yield PlacedText(node, place)
    elif isinstance(node, Group):
        inner = place if node.matrix == IDENTITY else _compose(place, node.matrix)
        for child in node.children:
            yield from placed_texts(child, inner)


def icon_extremes(node: Node, place: Matrix = IDENTITY) -> Iterator[Point]:
    """Yield the outermost points of each icon and emoji, but not in scenery or a clipped group."""
    if isinstance(node, Shape) and node.role == "mark":
        yield from (place.apply(*point) for point in _extremes(node.outline))
    elif isinstance(node, Group) and node.role == "emoji":
        layers = (child.outline for child in node.children if isinstance(child, Shape))
        yield from (place.apply(*point) for layer in layers for point in _extremes(layer))
    elif isinstance(node, Group) and not node.clip and node.role != "scenery":
        inner = _compose(place, node.matrix)
        for child in node.children:
            yield from icon_extremes(child, inner)


@lru_cache(maxsize=1_000)
def text_boxes(scene: Scene) -> list[Box]:
    """Return a tight box around each Text node. Icons are left out."""
    outlines = (
        list(each.ink()) for each in placed_texts(scene.root) if each.text.font.name != "icons"
    )
    return [Box.of_points(ink) for ink in outlines if ink]


def _compose(outer: Matrix, inner: Matrix) -> Matrix:
    (a, b, c, d, e, f), (p, q, r, s, x, y) = outer, inner
    linear = a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s
    return Matrix(*linear, a * x + c * y + e, b * x + d * y + f)


@lru_cache(maxsize=4_000)
def _extremes(outline: Outline) -> tuple[Point, ...]:
    """Return the points of a glyph that reach furthest in each of eight directions."""
    points: list[Point] = []
    for verb, (*handles, end) in (s for s in outline.segments if s.points):
        if verb == "C":
            points.append(on_cubic(points[-1], handles[0], handles[1], end, 0.5))
        points.append(end)
    directions = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (x or y) and points]
    return tuple({max(points, key=lambda p: p[0] * x + p[1] * y) for x, y in directions})
