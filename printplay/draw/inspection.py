"""What a finished scene holds: its words, its photographs, and whether it looks like another."""

import math
from itertools import groupby

from printplay.core.units import MM_PER_INCH
from printplay.draw.bitmap import Bitmap
from printplay.draw.shapes import Group, Node, Photo, Scene, Shape, Text
from printplay.draw.text.bounds import words_in


def lines_of(scene: Scene) -> list[tuple[float, str]]:
    """The type size and the words of each upright line on the scene, from the top."""
    found = [
        (round(place.apply(text.x, text.y)[1], 2), text.size * place.a, text.text)
        for text, place in words_in(scene.root)
        if place.a > 0 and abs(place.b) < 1e-6 and 0 < place.apply(text.x, text.y)[1] < scene.height
    ]
    lines = groupby(sorted(found, key=lambda each: each[0]), lambda each: each[:2])
    return [(size, "".join(each[2] for each in line)) for (_, size), line in lines]


class Resolutions:
    """The lowest dpi at which each picture file is drawn. Shared art is looked through once."""

    def __init__(self) -> None:
        self._known: dict[Group, dict[Bitmap, float]] = {}

    def of(self, node: Group) -> dict[Bitmap, float]:
        if node not in self._known:
            found: dict[Bitmap, float] = {}
            for child in node.children:
                if isinstance(child, Photo) and child.box.width > 0:
                    within = {child.bitmap: child.bitmap.size[0] / child.box.width * MM_PER_INCH}
                elif isinstance(child, Group):
                    within = self.of(child)
                else:
                    continue
                for bitmap, dpi in within.items():
                    scale = math.hypot(node.matrix.a, node.matrix.b)
                    found[bitmap] = min(found.get(bitmap, math.inf), dpi / (scale or 1e-9))
            self._known[node] = found
        return self._known[node]


class Likeness:
    """Gives one number to all that are drawn alike, even if each was made on its own."""

    def __init__(self) -> None:
        self._known: dict[Node, int] = {}
        self._numbers: dict[object, int] = {}

    def of(self, node: Node) -> int:
        if node not in self._known:
            self._known[node] = self._numbers.setdefault(self._make_up(node), len(self._numbers))
        return self._known[node]

    def _make_up(self, node: Node) -> object:
        if isinstance(node, Shape):
            return node.outline.segments, node.fill, node.stroke
        if isinstance(node, Text):
            glyphs = tuple(run.glyphs for run in node.runs)
            return node.font, glyphs, node.x, node.y, node.size, node.colour
        if isinstance(node, Photo):
            return node.bitmap, node.box
        return tuple(map(self.of, node.children)), node.matrix, node.clip and node.clip.segments
