"""A storybook map: hills, woods and houses, each about 10 units in radius."""

from functools import cache

from printplay.draw.colour import WHITE, Colour, shade, tint
from printplay.draw.geometry import Box, polar
from printplay.draw.outline import (
    Outline,
    Segment,
    circle,
    ellipse,
    joined,
    parse_path,
    polygon,
    quadratic,
    rectangle,
    smooth,
)
from printplay.draw.shapes import Group, Shape, Stroke, decoration, group, placed

_INK = "#4a3b2a"
_PEN = Stroke(_INK, 0.26)
_BARK, _WALL, _ROOF, _ROCK = "#8a5a2b", "#fbf1d8", "#c4583a", "#a9a196"
_GRASS, _PINE, _WATER = "#a9bf72", "#4f8656", "#8cc3d4"


def _knoll(y: float, width: float) -> Shape:
    return Shape(ellipse((0, y), width, width * 0.26), _GRASS, role="ground")


@cache
def pine(colour: Colour = _PINE) -> Group:
    boughs = parse_path(
        "M0 -9 L3.2 -4 L1.7 -4 L4.6 0.8 L2.6 0.8 L5.8 6 L-5.8 6 L-2.6 0.8 L-4.6 0.8 L-1.7 -4 "
        "L-3.2 -4 Z"
    )
    dark_side = Shape(rectangle(Box(0, -9, 6, 15)), shade(colour, 0.16), role="ground")
    return group(
        Shape(rectangle(Box(-0.9, 5.5, 1.8, 3)), _BARK, _PEN),
        group(Shape(boughs, colour), dark_side, clip=boughs),
        Shape(boughs, stroke=Stroke(_INK, 0.4)),
    )


@cache
def oak(colour: Colour) -> Group:
    dips = [polar(5.2, 45 * n + 22.5, (0, -2)) for n in range(9)]
    lobes = (quadratic(dips[n], polar(8.4, 45 * n + 45, (0, -2)), dips[n + 1]) for n in range(8))
    crown = Outline((Segment("M", (dips[0],)), *lobes, Segment("Z")))
    light = Shape(joined([circle((-2.2, -3.6), 2.2), circle((0.6, -4.8), 1.7)]), tint(colour, 0.22))
    return group(
        Shape(parse_path("M-1.6 8.5 Q-0.7 6 -0.9 2 L0.9 2 Q0.7 6 1.6 8.5 Z"), _BARK, _PEN),
        Shape(crown, colour, Stroke(_INK, 0.4)),
        decoration(light),
    )


@cache
def wood() -> Group:
    trees = (
        (pine(), -1.5, -4, 0.56),
        (pine(tint(_PINE, 0.12)), 3.2, -2.6, 0.5),
        (pine(tint(_PINE, 0.12)), -5.6, -0.2, 0.48),
        (oak("#7fa653"), 5.6, 2, 0.46),
        (pine(), -1.2, 2.4, 0.54),
    )
    return group(_knoll(5.4, 17), *(placed(*tree) for tree in trees))


def peak() -> Group:
    slope = parse_path("M-8 6 L-3.4 -2 L-2.4 -1.6 L0 -7.5 L3 -2.4 L4 -2.6 L8 6 Z")
    snow = parse_path("M-4 -2.8 L-1.6 -2.4 L-0.6 -3.6 L0.8 -1.8 L1.7 -3.4 L4 -3 L0 -9 Z")
    shadow = parse_path("M0 -7.5 L0.8 -1.8 L-0.2 1 L1.8 6 L9 6 L9 -7.5 Z")
    faces = Shape(slope, _ROCK), Shape(shadow, shade(_ROCK, 0.18)), Shape(snow, WHITE)
    return group(group(*faces, clip=slope), Shape(slope, stroke=Stroke(_INK, 0.32)))


@cache
def mountains() -> Group:
    summit = peak()
    return group(
        _knoll(4.6, 18.5),
        placed(summit, 4.2, 0.2, 0.62),
        placed(summit, -0.8, -1.6, 0.92),
        placed(summit, -4.8, 2, 0.5),
        placed(pine(), 5.2, 3.8, 0.26),
        placed(pine(), 2.6, 4.6, 0.22),
    )


@cache
def lake() -> Group:
    shore = smooth([(-11, -1), (-5, -7.5), (1, -4), (9, -6.5), (11, 3), (2, 7.5), (-7, 6)], True)
    ripples = parse_path(
        "M-7 0 Q-6 1 -5 0 Q-4 1 -3 0 M-3 3.8 Q-2 4.8 -1 3.8 Q0 4.8 1 3.8 M5 -2.6 Q6 -1.6 7 -2.6"
    )
    boat = group(
        Shape(parse_path("M-3 0 L3 0 L2 1.4 L-2 1.4 Z"), _ROOF, _PEN),
        Shape(
            parse_path("M0.2 -5.4 L2.8 -0.5 L0.2 -0.5 Z M-0.4 -4.2 L-0.4 -0.5 L-2.4 -0.5 Z"),
            WHITE,
            _PEN,
        ),
    )
    return group(
        Shape(shore, stroke=Stroke(_GRASS, 1.6)),
        Shape(shore, _WATER, _PEN),
        Shape(ripples, stroke=Stroke(WHITE, 0.3)),
        placed(boat, 2.4, 0.8, 0.9),
    )


@cache
def cottage() -> Group:
    panes = joined(rectangle(Box(x, 1, 2, 2)) for x in (-4.2, 2.2))
    return group(
        Shape(rectangle(Box(2.2, -7, 1.6, 3)), _ROCK, _PEN),
        Shape(rectangle(Box(-5.5, -0.6, 11, 6.6)), _WALL, _PEN),
        Shape(polygon((-6.8, -0.4), (-4, -5.4), (4, -5.4), (6.8, -0.4)), _ROOF, _PEN),
        Shape(rectangle(Box(-1.1, 1.8, 2.2, 4.2), (1.1, 1.1, 0, 0)), _BARK, _PEN),
        Shape(panes, _WATER, _PEN),
    )


@cache
def village() -> Group:
    return group(
        _knoll(4.6, 17.5),
        placed(oak("#7fa653"), -0.6, -3.6, 0.58),
        placed(cottage(), 4.4, 0.8, 0.62),
        placed(cottage(), -3.4, 1.8, 0.72),
    )


@cache
def windmill() -> Group:
    sail = group(
        Shape(rectangle(Box(1.4, 0, 5, 1.8)), WHITE, _PEN),
        Shape(parse_path("M0 0 L6.4 0 M3 0 L3 1.8 M4.7 0 L4.7 1.8"), stroke=_PEN),
    )
    return group(
        _knoll(7, 12),
        Shape(polygon((-3.2, 7.4), (-1.9, -2), (1.9, -2), (3.2, 7.4)), _WALL, _PEN),
        Shape(parse_path("M-2.4 -2 Q-2 -5 0 -5.2 Q2 -5 2.4 -2 Z"), _ROOF, _PEN),
        Shape(rectangle(Box(-0.9, 4.4, 1.8, 3), (0.9, 0.9, 0, 0)), _BARK, _PEN),
        *(placed(sail, 0, -2.6, 1, 35 + 90 * n) for n in range(4)),
        Shape(circle((0, -2.6), 0.55), _INK),
    )


def hummock(colour: Colour) -> Group:
    """A mapmaker's mark for rough ground."""
    marks = parse_path("M-4 0 Q-1.6 -3.4 1 0 M0 -1.1 Q2 -3 4 0")
    return group(Shape(marks, stroke=Stroke(colour, 0.3)))


def grass(colour: Colour) -> Group:
    marks = parse_path("M-0.7 0 L-1.3 -1.3 M0 0 L0 -1.8 M0.7 0 L1.3 -1.3")
    return group(Shape(marks, stroke=Stroke(colour, 0.28)))
