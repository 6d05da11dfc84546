"""The ship and the treasure chest. The origin is at the middle of each one's base."""

from functools import lru_cache
from random import Random

from printplay.draw.colour import WHITE, Colour, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import Outline, circle, joined, line, parse_path, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, placed
from printplay.games.choppah.art.colours import EARTH, WOOD
from printplay.themes.theme import Palette

CRIMSON = "#c62b2b"
GOLD = "#f9c22e"

_CANVAS = "#fdf6e0"
_HULL = parse_path(
    "M-46 -27 L-27 -25 L-25 -15 L24 -15 L27 -20 L44 -22 Q41 -4 30 5 L-33 5 Q-43 -6 -46 -27 Z"
)


@lru_cache(maxsize=4)
def ship(palette: Palette) -> Group:
    """A ship sailing right. It spans x from -48 to 64, and is 92 units tall."""
    ink = palette.ink
    pen = Stroke(ink, 1.3)
    masts = parse_path("M-28 -22 L-28 -68 M0 -14 L0 -91 M27 -18 L27 -73 M40 -20 L63 -32")
    ropes = parse_path("M-45 -27 L-28 -66 L0 -80 L27 -71 L62 -32 M-12 -15 L0 -40 L12 -15")
    planks = parse_path("M-46 -2 Q0 3 44 -3 M-46 -19 L-26 -18")
    ports = joined(circle((x, -7.2 - abs(x) / 40), 2.3) for x in (-20, -8, 4, 16, 28))
    windows = joined(rectangle(Box(x, -23, 3, 4.4), (1.5, 1.5, 0, 0)) for x in (-41, -36.5, -32))
    return group(
        Shape(ropes, stroke=Stroke(ink, 0.6)),
        Shape(masts, stroke=Stroke(ink, 2.3)),
        Shape(parse_path("M32 -64 Q52 -50 58 -33 Q48 -33 41 -27 Q42 -46 32 -64 Z"), _CANVAS, pen),
        placed(_striped_sail(21, 29, pen), -29, -60),
        placed(_striped_sail(17, 15, pen), 26, -68),
        placed(_striped_sail(22, 25, pen), 26, -50),
        placed(_striped_sail(24, 17, pen), -1, -77),
        placed(Shape(_sail(35, 37), shade(palette.dark, 0.55), pen), -1, -57),
        icon("skull-crossbones", (2, -39), 25, WHITE),
        Shape(parse_path("M0 -91 Q8 -94 12 -90 L21 -88 L12 -85 Q7 -81 0 -83 Z"), CRIMSON, pen),
        Shape(parse_path("M-28 -68 L-17 -66 L-28 -63 Z"), CRIMSON, Stroke(ink, 0.9)),
        Shape(_HULL, WOOD),
        group(
            Shape(parse_path("M-46 -8.5 Q0 -5 44 -9"), stroke=Stroke(shade(CRIMSON, 0.2), 8)),
            Shape(parse_path("M-46 -13 Q0 -9.5 44 -13.5"), stroke=Stroke(GOLD, 1.2)),
            Shape(parse_path("M-46 -2 Q0 3 44 -3 L44 6 L-46 6 Z"), EARTH),
            Shape(planks, stroke=Stroke(shade(EARTH, 0.4), 0.7)),
            clip=_HULL,
        ),
        Shape(ports, ink, Stroke(GOLD, 0.9)),
        Shape(windows, GOLD, Stroke(ink, 0.6)),
        Shape(_HULL, stroke=pen),
    )


def _sail(width: float, height: float) -> Outline:
    """A sail that hangs from the origin and bulges to the right."""
    half, belly = width / 2, height * 0.2
    return parse_path(
        f"M{-half} 0 L{half} 0 Q{half + belly * 1.6} {height / 2} {half + 1} {height} "
        f"Q2 {height - belly} {1 - half} {height} Q{belly - half} {height / 2} {-half} 0 Z"
    )


def _striped_sail(width: float, height: float, pen: Stroke) -> Group:
    cloth = _sail(width, height)
    stripes = joined(
        parse_path(f"M{x} 0 Q{x + height * 0.28} {height / 2} {x + 1} {height}")
        for x in (-width * 0.22, width * 0.22)
    )
    return group(
        Shape(cloth, _CANVAS),
        group(Shape(stripes, stroke=Stroke(CRIMSON, width * 0.2)), clip=cloth),
        Shape(cloth, stroke=pen),
        Shape(line((-width / 2 - 2, 0), (width / 2 + 2, 0)), stroke=Stroke(pen.colour, 1.8)),
    )


@lru_cache(maxsize=4)
def chest(ink: Colour) -> Group:
    """An open chest of gold, 54 units wide and tall."""
    pen, rng = Stroke(ink, 1.5), Random(8)
    lid = parse_path("M-24 -25 L-27 -44 Q-26 -53 -18 -53 L18 -53 Q26 -53 27 -44 L24 -25 Z")
    lining = parse_path(
        "M-20 -25 L-22.5 -43 Q-22 -48.5 -17 -48.5 L17 -48.5 Q22 -48.5 22.5 -43 L20 -25 Z"
    )
    box = parse_path("M-26 -25 L26 -25 L23 0 L-23 0 Z")
    coin = Shape(circle((0, 0), 3), tint(GOLD, 0.3), Stroke(shade(GOLD, 0.4), 0.8))
    heap = [(x, -26 - rng.uniform(0.2, 1) * (13 - x * x / 40)) for x in range(-19, 20, 3)]
    spilt = ((-29, -2.5), (-34, -1), (28, -2), (33.5, -0.5), (31, -6))
    gem = parse_path("M-4 -1 L-2 -4 L2 -4 L4 -1 L0 4 Z")
    nodes: list[Node] = [
        Shape(lid, WOOD, pen),
        Shape(lining, shade(CRIMSON, 0.4)),
        Shape(parse_path("M-24 -24 Q-14 -42 0 -42 Q14 -42 24 -24 Z"), GOLD, pen),
        *(placed(coin, x, y) for x, y in heap),
        placed(Shape(gem, CRIMSON, Stroke(ink, 0.9)), -9, -34, turn=-18),
        placed(Shape(gem, "#35c4a4", Stroke(ink, 0.9)), 11, -32, turn=20),
        Shape(box, WOOD),
        Shape(parse_path("M-24.5 -15 L24.5 -15 M-24 -7.5 L24 -7.5"), stroke=Stroke(EARTH, 1)),
        Shape(
            parse_path("M-18 -25 L-12 -25 L-11 0 L-17 0 Z M18 -25 L12 -25 L11 0 L17 0 Z"), GOLD, pen
        ),
        Shape(box, stroke=pen),
        Shape(rectangle(Box(-27, -27, 54, 5), 1), GOLD, pen),
        Shape(parse_path("M-6 -25 L6 -25 L6 -14 Q0 -7 -6 -14 Z"), tint(GOLD, 0.4), pen),
        Shape(joined([circle((0, -19.5), 1.8), rectangle(Box(-0.8, -19, 1.6, 5))]), ink),
        *(placed(coin, x, y) for x, y in spilt),
        Shape(joined(star(at, r, 4, 0.25) for at, r in (((3, -42), 7), ((-17, -36), 4))), WHITE),
    ]
    return group(*nodes)
