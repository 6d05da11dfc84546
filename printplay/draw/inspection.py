"""Queries on finished scenes: their lines of text, and image resolutions."""

import math
from itertools import groupby

from printplay.core.units import MM_PER_INCH
from printplay.draw.bitmap import Bitmap
from printplay.draw.shapes import Group, Photo, Scene
from printplay.draw.text.bounds import placed_texts
from printplay.draw.vector_picture import PictureArt


def text_lines(scene: Scene) -> list[tuple[float, str]]:
    """Return the font size and text of each upright line in the scene, from top to bottom."""
    found = []
    for text, matrix in placed_texts(scene.root):
        _, y = matrix.apply(text.x, text.y)
        is_upright = matrix.a > 0 and abs(matrix.b) < 1e-6
        if is_upright and 0 < y < scene.height:
            found.append((round(y, 2), text.size * matrix.a, text.text))
    lines = groupby(sorted(found, key=lambda each: each[0]), lambda each: each[:2])
    return [(size, "".join(each[2] for each in line)) for (_, size), line in lines]


class ImageResolutions:
    """Finds the lowest dpi at which each bitmap is drawn. A shared group is visited once.

    `warnings` collects those of the SVG pictures that it passes.
    """

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._cache: dict[Group, dict[Bitmap, float]] = {}

    def of(self, node: Group) -> dict[Bitmap, float]:
        if node not in self._cache:
            self.warnings += node.warnings if isinstance(node, PictureArt) else ()
            found: dict[Bitmap, float] = {}
            for child in node.children:
                if isinstance(child, Photo) and child.box.width > 0:
                    dpis = {child.bitmap: child.bitmap.size[0] / child.box.width * MM_PER_INCH}
                elif isinstance(child, Group):
                    dpis = self.of(child)
                else:
                    continue
                for bitmap, dpi in dpis.items():
                    scale = math.hypot(node.matrix.a, node.matrix.b)
                    found[bitmap] = min(found.get(bitmap, math.inf), dpi / (scale or 1e-9))
            self._cache[node] = found
        return self._cache[node]
