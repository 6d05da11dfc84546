"""The helicopter, which is the jungle's goal and logo."""

from functools import lru_cache

from printplay.draw.colour import WHITE, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import circle, line, parse_path, polygon, rectangle
from printplay.draw.shapes import Group, Shape, Stroke, group, placed
from printplay.games.choppah.art.colours import RESCUE, WATER
from printplay.themes.theme import Palette

SKY = tint(WATER, 0.68)


@lru_cache(maxsize=4)
def helicopter(palette: Palette) -> Group:
    """It faces right, is about 104 units long, and is centred on the origin."""
    ink = palette.ink
    pen = Stroke(ink, 1.4)
    body = parse_path(
        "M43 20 C48 15 57 13 68 13 C82 13 94 22 96 32 C97 40 90 44 80 44 L57 44 "
        "C49 44 44 38 39 31 L9 25 L9 20 Z"
    )
    parts = group(
        Shape(
            parse_path("M61 44 L58 52 M81 44 L84 52 M49 52 L91 52 Q96 52 98 48"),
            None,
            Stroke(ink, 2.2),
        ),
        Shape(line((64, 2), (64, 9)), stroke=Stroke(ink, 2.6)),
        Shape(rectangle(Box(52, 7.5, 23, 10), 4), shade(RESCUE, 0.25), pen),
        Shape(parse_path("M10 25 L3 8 L9 7 L20 21 Z"), shade(RESCUE, 0.25), pen),
        Shape(body, RESCUE),
        group(
            Shape(rectangle(Box(0, 38.5, 100, 8)), shade(RESCUE, 0.25)),
            Shape(polygon((36, 40), (44, 10), (49, 10), (41, 40)), WHITE),
            Shape(polygon((29, 40), (37, 10), (39, 10), (31, 40)), WHITE),
            clip=body,
        ),
        Shape(body, stroke=pen),
        Shape(parse_path("M76 17.5 C84 19.5 91 25 92.5 32 L79 32 Q76 32 76 29 Z"), SKY, pen),
        Shape(line((81, 23), (84, 28)), stroke=Stroke(WHITE, 1.6)),
        Shape(rectangle(Box(56, 19, 15, 20), 2.5), ink),
        Shape(circle((6, 10), 8), stroke=Stroke(ink, 0.7, dash=(4, 3))),
        Shape(parse_path("M0 5 L12 15 M11 4 L1 16"), stroke=Stroke(ink, 1.8)),
        Shape(parse_path("M64 2 L23 -0.5 Q19 2 23 4 Z M64 2 L105 -0.5 Q109 2 105 4 Z"), ink),
        Shape(circle((64, 2), 2.4), ink),
    )
    return placed(parts, -53, -26)
