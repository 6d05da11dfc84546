"""The back of a list game's cards."""

import math

from printplay.art.theme_pictures import own_back
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, mix
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.outline import circle, joined, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, group
from printplay.themes.theme import Theme

_BORDER = 2.5  # white, so that a crooked cut does not mark a card
_CELL = 4.6


def patterned_back(theme: Theme, size: Size) -> Scene:
    """Rings that interlock closely, so that a front does not show through in any ink."""
    palette, whole = theme.palette, Box(0, 0, *size)
    frame = whole.inset(_BORDER)
    edge, (x, y) = rectangle(frame, 3), whole.centre
    art: list[Node]
    if own := own_back("back", theme, size, None):
        art = [own]
    else:
        across, down = (math.ceil(side / _CELL / 2) for side in frame.size)
        rings = joined(
            circle((x + column * _CELL, y + row * _CELL), _CELL * math.sqrt(0.5))
            for column in range(-across, across + 1)
            for row in range(-down, down + 1)
        )
        radius = min(size) * 0.2
        art = [
            Shape(edge, palette.dark),
            Shape(rings, stroke=Stroke(mix(palette.mid, palette.light, 0.3), 0.28)),
            decoration(  # in low ink it would be a clear window, just behind the front's words
                Shape(circle((x, y), radius), palette.dark, Stroke(palette.accent, 0.9)),
                icon(theme.icon, (x, y), radius * 1.35, readable(palette.accent, palette.dark)),
            ),
        ]
    return Scene.of(
        *size,
        Shape(rectangle(whole), WHITE),
        group(*art, clip=edge),
        Shape(edge, stroke=Stroke(palette.dark, 0.7)),
    )
