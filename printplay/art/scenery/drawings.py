"""Animals, plants and buildings for the sceneries, each about 10 units in radius."""

from functools import cache

from printplay.art.scenery.plants import ROCK, bush
from printplay.draw.colour import WHITE, Colour, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import (
    Outline,
    circle,
    ellipse,
    joined,
    line,
    parse_path,
    polygon,
    rectangle,
)
from printplay.draw.shapes import Group, Shape, Stroke, group, mirrored, placed

_INK = "#26303a"
_PEN = Stroke(_INK, 0.32)
_BARK, _RED, _STONE = "#8a5a2b", "#d8432e", "#d9dde3"


def _eye(x: float, y: float, size: float = 1) -> Group:
    white = Shape(circle((x, y), size), WHITE, _PEN)
    return group(white, Shape(circle((x + size * 0.2, y), size * 0.5), _INK))


@cache
def fish(colour: Colour) -> Group:
    body = parse_path("M-5.5 0 Q-1 -6.5 5 -4 Q9 -2 9.4 0.3 Q7 5 1.5 4.8 Q-3 4.4 -5.5 0 Z")
    fins = parse_path(
        "M-4.5 0 Q-7 -4.5 -9.8 -4.2 Q-8 0 -9.8 4.2 Q-7 4.5 -4.5 0 Z M-2.5 -3 Q-2 -8 3.5 -4.5 Z"
    )
    stripes = parse_path("M-2.6 -5 Q-1.2 0 -2.6 5 M2 -6 Q3.8 0 2 6")
    return group(
        Shape(fins, shade(colour, 0.15), _PEN),
        Shape(body, colour),
        group(Shape(stripes, stroke=Stroke(tint(colour, 0.85), 1.5)), clip=body),
        Shape(body, stroke=_PEN),
        _eye(6, -1),
        Shape(parse_path("M6.6 1.6 Q7.6 2.2 8.6 1.3"), stroke=_PEN),
    )


@cache
def octopus(colour: Colour) -> Group:
    arms = parse_path("M-1.2 1 Q-1.5 8.5 -4.4 7.6 M-3.4 0.5 Q-5.5 6.5 -8.4 3.6")
    side = group(Shape(arms, stroke=Stroke(_INK, 2.7)), Shape(arms, stroke=Stroke(colour, 2.1)))
    head = parse_path("M-4.8 1.4 Q-7.5 -8.5 0 -8.8 Q7.5 -8.5 4.8 1.4 Q0 4 -4.8 1.4 Z")
    smile = Shape(parse_path("M-1.3 0 Q0 1.3 1.3 0"), stroke=_PEN)
    return group(
        side,
        mirrored(side),
        Shape(head, colour, _PEN),
        _eye(-2, -2.4, 1.3),
        _eye(2, -2.4, 1.3),
        smile,
    )


@cache
def whale(colour: Colour) -> Group:
    body = parse_path(
        "M9.5 1 Q9.5 -5 3 -5 Q-2 -5 -4 -0.5 Q-5.6 1.5 -6.2 -1.8 Q-3.8 -3 -4.2 -5.2 Q-6 -5 -7 -3.6 "
        "Q-8.2 -5 -10 -4.6 Q-10 -2.6 -8 -1.8 Q-8 5.6 2 5.6 Q9.5 5.6 9.5 1 Z"
    )
    belly = group(Shape(ellipse((4, 6), 17, 6.4), tint(colour, 0.75)), clip=body)
    spout = Shape(
        parse_path("M3 -5.6 Q3 -9 0.6 -8.4 M3 -5.6 Q3 -9 5.4 -8.4"), stroke=Stroke(WHITE, 0.7)
    )
    smile = Shape(parse_path("M5.2 1.5 Q7 2.6 9.2 1.4"), stroke=_PEN)
    return group(
        spout, Shape(body, colour), belly, Shape(body, stroke=_PEN), _eye(4.6, -0.6, 0.9), smile
    )


@cache
def seaweed(colour: Colour) -> Group:
    """Three blades that grow up from the origin."""
    blade = Shape(
        parse_path("M-1 0 Q-4 -5 -1 -9 Q1.5 -13 -0.5 -19 Q4.5 -13 1.6 -8.5 Q-0.8 -5 1 0 Z"), colour
    )
    return group(placed(blade, -2, 0, 0.7, -18), placed(mirrored(blade), 2, 0, 0.8, 16), blade)


@cache
def tree(colour: Colour) -> Group:
    trunk = Shape(parse_path("M-1.2 0 L-1.8 9 L1.8 9 L1.2 0 Z"), _BARK, _PEN)
    fruit = joined(circle(at, 0.8) for at in ((-3.6, -2), (0.6, -6), (3.8, -2.6), (0, -0.4)))
    return group(trunk, placed(bush(colour), 0, -2.4, 0.8), Shape(fruit, _RED))


@cache
def toadstool() -> Group:
    cap = parse_path("M-8.5 0.5 Q-7.5 -8 0 -8 Q7.5 -8 8.5 0.5 Q0 3 -8.5 0.5 Z")
    spots = joined(
        circle((x, y), r) for x, y, r in ((-4.4, -2.4, 1.4), (0.2, -5, 1.5), (4.2, -1.6, 1.6))
    )
    stalk = Shape(parse_path("M-2.4 1 L-3.2 7.5 Q0 9 3.2 7.5 L2.4 1 Z"), "#fbf1d8", _PEN)
    return group(stalk, Shape(cap, _RED, _PEN), Shape(spots, WHITE))


def _battlements(left: float, top: float, merlons: int, foot: float) -> Outline:
    teeth = [
        (left + 1.1 * (step + side), top + 1.2 * (step % 2))
        for step in range(2 * merlons - 1)
        for side in (0, 1)
    ]
    return polygon((left, foot), *teeth, (teeth[-1][0], foot))


def _turret(x: float, top: float, foot: float, roof: Colour) -> Group:
    return group(
        Shape(rectangle(Box(x - 1.7, top, 3.4, foot - top)), _STONE, _PEN),
        Shape(line((x, top - 4), (x, top - 6.2)), stroke=_PEN),
        Shape(polygon((x, top - 6.3), (x + 2.4, top - 5.5), (x, top - 4.7)), _RED),
        Shape(polygon((x - 2.4, top), (x, top - 4.2), (x + 2.4, top)), roof, _PEN),
        Shape(rectangle(Box(x - 0.5, top + 1.3, 1, 1.9), (0.5, 0.5, 0, 0)), _INK),
    )


@cache
def castle(roof: Colour) -> Group:
    return group(
        _turret(0, -3.8, 4, roof),
        Shape(_battlements(-4.95, 1, 5, 7.4), tint(ROCK, 0.45), _PEN),
        _turret(-5.8, -0.4, 7.4, roof),
        _turret(5.8, -0.4, 7.4, roof),
        Shape(rectangle(Box(-1.7, 3.4, 3.4, 4), (1.7, 1.7, 0, 0)), _BARK, _PEN),
    )


@cache
def pavilion(colour: Colour) -> Group:
    """A knight's tent."""
    cloth = parse_path("M-7 7 L-5.8 -0.6 L0 -6 L5.8 -0.6 L7 7 Z")
    stripes = joined(
        polygon((0, -6), (x * 0.83, -0.6), (x, 7), (x + 2.8, 7), (x * 0.83 + 2.3, -0.6))
        for x in (-7, -1.4, 4.2)
    )
    return group(
        Shape(line((0, -6), (0, -9.5)), stroke=_PEN),
        Shape(polygon((0, -9.6), (3.6, -8.5), (0, -7.4)), _RED),
        Shape(cloth, WHITE),
        Shape(stripes, colour),
        Shape(cloth, stroke=_PEN),
        Shape(line((-5.8, -0.6), (5.8, -0.6)), stroke=_PEN),
        Shape(parse_path("M-2.2 7 Q-0.4 4.4 0 1.4 Q0.4 4.4 2.2 7 Z"), _INK),
    )


@cache
def monkey() -> Group:
    fur, skin = "#8a5a2b", "#f3d3a4"
    ear = group(Shape(circle((-7.2, -0.4), 2.5), fur, _PEN), Shape(circle((-7.4, -0.4), 1.4), skin))
    face = joined([circle((-2.4, -1.4), 3.1), circle((2.4, -1.4), 3.1), ellipse((0, 2.6), 10, 6.6)])
    return group(
        ear,
        mirrored(ear),
        Shape(ellipse((0, 0), 14, 13.6), fur, _PEN),
        Shape(face, skin),
        _eye(-2.3, -1.5, 1.4),
        _eye(2.3, -1.5, 1.4),
        Shape(joined(circle((x, 1.4), 0.35) for x in (-0.7, 0.7)), _INK),
        Shape(parse_path("M-2.8 3 Q0 5.4 2.8 3"), stroke=Stroke(_INK, 0.45)),
    )


@cache
def frog(colour: Colour) -> Group:
    side = group(
        Shape(
            parse_path("M-3 2 Q-9.5 -1.5 -8.2 3.6 Q-7.6 6 -5.6 6.4 L-8.8 7.6 L-2 7.6 Z"),
            shade(colour, 0.12),
            _PEN,
        ),
        Shape(circle((-3.3, -5), 2.6), colour, _PEN),
    )
    body = parse_path(
        "M-5.8 -1.6 Q-6 -5.4 0 -5.4 Q6 -5.4 5.8 -1.6 Q6 7.6 0 7.6 Q-6 7.6 -5.8 -1.6 Z"
    )
    return group(
        side,
        mirrored(side),
        Shape(body, colour, _PEN),
        Shape(ellipse((0, 4), 6.6, 6), tint(colour, 0.7)),
        _eye(-3.3, -5.2, 1.7),
        _eye(3.3, -5.2, 1.7),
        Shape(parse_path("M-3.6 -1.6 Q0 1.4 3.6 -1.6"), stroke=Stroke(_INK, 0.45)),
    )


@cache
def butterfly(colour: Colour) -> Group:
    wings = parse_path("M0 0 Q-3 -9 -8 -7 Q-10.5 -2 -3.6 0.6 Q-8.4 3 -6 6.8 Q-1.6 8 0 1 Z")
    side = group(
        Shape(wings, colour, _PEN),
        Shape(joined([circle((-5.6, -4), 1.5), circle((-3.8, 4.2), 1.1)]), WHITE),
        Shape(parse_path("M0 -3.4 Q-0.6 -6.6 -2.2 -7.6"), stroke=_PEN),
    )
    return group(side, mirrored(side), Shape(ellipse((0, 0.4), 1.6, 9), _INK))
