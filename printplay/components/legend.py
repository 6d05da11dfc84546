"""A board's legend: a picture and a few words for each kind of space."""

from collections.abc import Sequence

from printplay.components.theme import Palette
from printplay.scene.colour import tint
from printplay.scene.geometry import Box, Size
from printplay.scene.outline import rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke
from printplay.scene.text import Style, fitted, markup

_PADDING = 2.2


def legend(entries: Sequence[tuple[Scene, str]], size: Size, palette: Palette) -> Scene:
    panel = Box(0, 0, *size).inset(0.4)
    inner = panel.inset(_PADDING, _PADDING - 0.5)
    height = inner.height / len(entries)
    nodes: list[Node] = [
        Shape(rectangle(panel, 2.5), tint(palette.paper, 0.5), Stroke(palette.dark, 0.8))
    ]
    style = Style("regular", 7.5, palette.ink, leading=1.12)
    for row, (picture, words) in enumerate(entries):
        y = inner.y + row * height
        nodes += [
            picture.inside(Box(inner.x, y + 0.5, height - 1, height - 1)),
            fitted(
                markup(words), style, Box(inner.x + height + 1, y, inner.width - height - 1, height)
            ),
        ]
    return Scene.of(*size, *nodes)
