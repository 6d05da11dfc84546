"""Drawings for an island and its sea, each about 10 units in radius."""

from functools import cache

from printplay.art.scenery import plants
from printplay.draw.colour import WHITE, Colour, shade
from printplay.draw.geometry import Box, polar
from printplay.draw.outline import circle, ellipse, joined, parse_path, polygon, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, mirrored, placed
from printplay.themes.theme import Palette

SAND = "#f0dca6"

_PEN = Stroke("#3a2c1e", 0.28)
_WOOD, _GOLD, _LEAF, _LAVA = "#9a6230", "#ffd23f", "#2f9150", "#e8542a"


def wave(colour: Colour) -> Group:
    crest = parse_path("M-3 0 Q-2 0 -1.5 -1 Q-1 0 0 0 Q1 0 1.5 -1 Q2 0 3 0")
    return group(Shape(crest, stroke=Stroke(colour, 0.36)))


def compass(palette: Palette) -> Group:
    pen = Stroke(palette.ink, 0.12)
    nodes: list[Node] = [
        Shape(circle((0, 0), radius), stroke=Stroke(palette.paper, width))
        for radius, width in ((6.8, 0.4), (6, 0.15))
    ]
    for way in (45, 135, 225, 315, 0, 90, 180, 270):
        tip, waist = polar(6.6 if way % 90 else 10, way), 1.5 if way % 90 else 2.1
        tones = palette.paper, "#c4583a" if way == 270 else palette.accent
        for side, tone in zip((-45, 45), tones, strict=True):
            nodes.append(Shape(polygon((0, 0), polar(waist, way + side), tip), tone, pen))
    return group(*nodes, Shape(circle((0, 0), 0.6), palette.paper, pen))


def ship(palette: Palette) -> Group:
    pen = Stroke(palette.ink, 0.22)
    sails = (
        "M-2.4 -6.8 L2.2 -6.8 Q3.4 -5.2 2.4 -3.6 L-2.4 -3.6 Q-1.4 -5.2 -2.4 -6.8 Z "
        "M-3 -3 L3 -3 Q4.6 -0.6 3.2 1.8 L-3 1.8 Q-1.6 -0.6 -3 -3 Z "
        "M4.2 -4.6 Q7.4 -2 8.6 1.2 L4.8 1.6 Q5.4 -1.4 4.2 -4.6 Z M-4.6 -4 L-4.6 0.8 L-8 0.4 Z"
    )
    hull = "M-8 1.4 L-4.4 1.6 L-4 2.8 L5 2.8 L8.4 2 Q7 5.4 4.6 6.4 L-5.6 6.4 Q-7.4 4.6 -8 1.4 Z"
    return group(
        Shape(parse_path("M0 3 L0 -9.4 M-4.6 2 L-4.6 -4.6"), stroke=Stroke(palette.ink, 0.4)),
        Shape(parse_path("M0 -9.4 L3.2 -8.6 L0 -7.7 Z"), "#c4583a", pen),
        Shape(parse_path(sails), palette.paper, pen),
        Shape(parse_path(hull), "#8a5a2b", pen),
        Shape(parse_path("M-6.8 4 L6.6 4"), stroke=Stroke(palette.accent, 0.4)),
        *(placed(wave(WHITE), x, 6.9) for x in (-6, 0, 6)),
    )


@cache
def palm() -> Group:
    trunk = parse_path("M-2.6 8.4 Q-2.4 1 0.4 -4 L1.6 -3.6 Q-0.4 1.6 -0.2 8.4 Z")
    leaf = parse_path("M0 0 Q4 -4 8 1.2 L6.2 0.2 L5.6 1 L4.4 -0.2 L3.6 0.7 L2.6 -0.2 Z")
    fan = ((24, 0.8, shade(_LEAF, 0.2)), (-14, 1, _LEAF), (-54, 0.8, "#54b35c"))
    side = group(*(placed(Shape(leaf, tone, _PEN), 0, 0, size, turn) for turn, size, tone in fan))
    nuts = joined(circle(at, 0.95) for at in ((0.2, -3), (1.9, -2.9)))
    crown = placed(group(side, mirrored(side)), 1, -3.9, turn=6)
    return group(Shape(trunk, "#b5803f", _PEN), crown, Shape(nuts, "#6b4423", _PEN))


def _dune() -> Shape:
    return Shape(ellipse((0, 6.6), 18, 5), SAND, Stroke(shade(SAND, 0.2), 0.25))


@cache
def palms() -> Group:
    return group(_dune(), placed(mirrored(palm()), -4, 1.2, 0.66), placed(palm(), 2.6, -0.6, 0.92))


@cache
def volcano() -> Group:
    cone = parse_path("M-8.4 6.6 Q-3.6 2 -2.2 -3.4 L2.2 -3.4 Q3.6 2 8.4 6.6 Q0 8.6 -8.4 6.6 Z")
    lava = parse_path(
        "M-2.2 -3.4 L2.2 -3.4 L3 -0.8 Q2 0.4 1.4 -1 Q0.8 3.4 -0.4 -0.6 Q-1.8 1.6 -2.9 -1 Z"
    )
    smoke = joined(
        circle((x, y), r) for x, y, r in ((0, -5, 1.2), (1.4, -6.8, 1.6), (3.8, -7.6, 1.9))
    )
    bushes = (placed(plants.bush(_LEAF), x, 6.2, size) for x, size in ((-6, 0.26), (5.6, 0.3)))
    rock = Shape(cone, "#8b7464", _PEN)
    return group(_dune(), Shape(smoke, WHITE), rock, Shape(lava, _LAVA, _PEN), *bushes)


@cache
def chest() -> Group:
    """It is open, and heaped with gold."""
    coins = (
        ellipse(at, 2.2, 1.2)
        for at in ((-2.6, -0.7), (0, -1.8), (2.4, -0.8), (-7, 7.2), (6.9, 6.6), (5.4, 7.9))
    )
    bands = joined(rectangle(Box(x, 0.4, 1.3, 6.2)) for x in (-4.4, 3.1))
    return group(
        _dune(),
        Shape(parse_path("M-5.6 0.4 L-6.8 -4.6 Q0 -6.4 6.8 -4.6 L5.6 0.4 Z"), _WOOD, _PEN),
        Shape(parse_path("M-4.8 0.4 L-5.7 -3.9 Q0 -5.3 5.7 -3.9 L4.8 0.4 Z"), "#a8242b", _PEN),
        Shape(
            parse_path("M-5.2 0.6 Q-4 -2.4 -2 -1.8 Q0 -4.4 2 -2 Q4.4 -2.4 5.2 0.6 Z"), _GOLD, _PEN
        ),
        Shape(rectangle(Box(-5.8, 0.4, 11.6, 6.2), 0.5), _WOOD, _PEN),
        Shape(parse_path("M-5.8 2.5 L5.8 2.5 M-5.8 4.6 L5.8 4.6"), stroke=_PEN),
        Shape(joined([bands, rectangle(Box(-1, 1.2, 2, 2.4), 0.5), *coins]), _GOLD, _PEN),
        Shape(parse_path("M0 2 L0 2.9"), stroke=Stroke(_PEN.colour, 0.55)),
    )


def cove(palette: Palette) -> Group:
    """A ship at anchor in a patch of its own water."""
    water = Shape(ellipse((0, 5.6), 19.4, 7.4), "#58b9d6", Stroke(WHITE, 0.6))
    return group(water, placed(ship(palette), 0, -0.2, 0.92))
