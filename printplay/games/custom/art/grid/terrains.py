"""What each terrain looks like. A drawing fills a cell that is 20 units wide, around the origin.

Its sights keep to the middle, clear of the cell's name above and of its words below.
"""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from printplay.art.scenery import country, plants
from printplay.art.scenery.seaside import wave
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import circle, ellipse, joined, parse_path, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, mirrored, placed

_INK = "#4a3b2a"
_PEN = Stroke(_INK, 0.4)
_THREE = ((0.4, -2.6), (-4.6, 0.6), (4.4, 1.4))
_FIVE = ((-3.2, -3), (3, -3.2), (-6.2, 1), (6.2, 0.8), (0, 0.8))
_AROUND = ((-6.6, -4.6), (6.6, -4.4), (-7.4, 3.6), (7.4, 3.8), (-3, 7.6), (3.2, 7.8), (0, 4.4))


class Terrain(NamedTuple):
    """`icon` stands for it where a drawing would be too small."""

    colour: Colour
    icon: str
    draw: Callable[[Colour, Random], list[Node]]


def strewn(art: Sequence[Node], points: Sequence[Point], size: float, rng: Random) -> list[Node]:
    """The drawings in turn, each near its point. Those in front are drawn last."""
    first = rng.randrange(len(art))
    near = [(x + rng.uniform(-0.6, 0.6), y + rng.uniform(-0.5, 0.5)) for x, y in points]
    return [
        placed(art[(first + number) % len(art)], *point, size * rng.uniform(0.88, 1.1))
        for number, point in enumerate(sorted(near, key=lambda point: point[1]))
    ]


@cache
def _lines(path: str, colour: Colour, width: float = 0.3) -> Group:
    return group(Shape(parse_path(path), stroke=Stroke(colour, width)))


@cache
def _standing(drawing: Node, foot: float = 8.3, width: float = 11) -> Group:
    shadow = Shape(ellipse((1.2, foot), width, width * 0.26), "#10240f", opacity=0.22)
    return group(decoration(shadow), drawing)


def _tufts(colour: Colour, rng: Random) -> Group:
    return decoration(*strewn([country.grass(shade(colour, 0.25))], _AROUND, 0.8, rng))


def _forest(colour: Colour, rng: Random) -> list[Node]:
    trees = country.pine("#2f6b45"), country.oak("#9cc257"), country.pine("#3f8250")
    return [_tufts(colour, rng), *strewn([*map(_standing, trees)], _FIVE, 0.43, rng)]


def _jungle(colour: Colour, rng: Random) -> list[Node]:
    bushes = [plants.bush(tint(colour, 0.12)), plants.rosette(tint(colour, 0.2))]
    palms = [placed(plants.palm_from_side(green), -2, 14) for green in ("#1c5a33", "#25703c")]
    return [decoration(*strewn(bushes, _AROUND, 0.3, rng)), *strewn(palms, _THREE, 0.27, rng)]


def _mountain(colour: Colour, rng: Random) -> list[Node]:
    side, peak = rng.choice((-1, 1)), _standing(country.peak(), 6, 18)
    peaks = ((side * 4.4, -0.2, 0.56), (-side * 0.8, -1.2, 0.76), (-side * 5.4, 1.8, 0.42))
    scree = strewn([plants.boulder()], _AROUND, 0.09, rng)
    return [decoration(*scree), *(placed(peak, *each) for each in peaks)]


def _mounds(path: str, lee: str, colour: Colour, rng: Random) -> list[Node]:
    mound = group(
        Shape(parse_path(f"{path} Z"), tint(colour, 0.25), role="ground"),
        decoration(Shape(parse_path(lee), shade(colour, 0.16))),
        _lines(path, mix(colour, _INK, 0.7), 0.5),
    )
    return strewn([mound], _THREE, 0.62, rng)


def _hill(colour: Colour, rng: Random) -> list[Node]:
    slope, lee = "M-8 4 C-5 -6 3 -7 8 4", "M0 -3.8 C3 -3.4 6 -0.4 8 4 L2.6 4 Q3.6 -1 0 -3.8 Z"
    return [_tufts(colour, rng), *_mounds(slope, lee, colour, rng)]


def _desert(colour: Colour, rng: Random) -> list[Node]:
    dune, lee = "M-9 3 Q-4 1 0 -3 Q4 1.6 9 3", "M0 -3 Q4 1.6 9 3 L0 3 Q2.4 0.6 0 -3 Z"
    trunk = "M0 4 L0 -4 M0 1.4 L-2 1.4 L-2 -1.4 M0 0.2 L2 0.2 L2 -2.4"
    cactus = group(_lines(trunk, _INK, 1.7), _lines(trunk, "#5f9e55", 1.15))
    ripples = strewn([_lines("M-2 0 Q-1 -0.8 0 0 Q1 0.8 2 0", shade(colour, 0.2))], _AROUND, 1, rng)
    dunes = _mounds(dune, lee, colour, rng)
    return [decoration(*ripples), *dunes, placed(cactus, rng.choice((-5, 5)), -2, 0.7)]


def _water(colour: Colour, rng: Random) -> list[Node]:
    deep = strewn([wave(shade(colour, 0.15))], _AROUND, 0.7, rng)
    return [decoration(*deep), *strewn([wave(WHITE)], _THREE, 1.15, rng)]


def _swamp(colour: Colour, rng: Random) -> list[Node]:
    heads = joined(rectangle(Box(x - 0.5, y, 1, 2.6), 0.5) for x, y in ((0, -6), (2.2, -4.4)))
    reeds = group(
        Shape(ellipse((0, 2.4), 11, 3.6), "#6fb0ae", Stroke(shade(colour, 0.35), 0.3)),
        _lines(
            "M0 2.4 L0 -4 M1 2.4 L2.2 -2 M-0.8 2.4 Q-1 -1 -3 -2.4 M1.8 2.4 L4 0", "#27451f", 0.45
        ),
        Shape(heads, "#6b3f1d"),
    )
    return [_tufts(colour, rng), *strewn([reeds, mirrored(reeds)], _THREE, 0.7, rng)]


def _field(colour: Colour, rng: Random) -> list[Node]:
    furrows = " ".join(f"M-14 {y} L14 {y}" for y in range(-14, 15, 2))
    grain = Shape(ellipse((0, -1.2), 1.3, 2.6), "#fff0b3", _PEN)
    grains = [placed(grain, 0, y, 1, turn) for y in (-3, -1.3, 0.4) for turn in (-42, 42)]
    ear = group(_lines("M0 -4 L0 5", _INK, 0.45), placed(grain, 0, -4), *grains)
    rows = placed(_lines(furrows, shade(colour, 0.1), 0.7), 0, 0, 1, rng.choice((-30, 30)))
    return [decoration(rows), *strewn([ear], _FIVE, 0.55, rng)]


def _meadow(colour: Colour, rng: Random) -> list[Node]:
    blooms = strewn([plants.flower(WHITE), plants.flower("#f7d94c")], _AROUND[::2], 0.07, rng)
    return [decoration(*blooms), *strewn([country.grass(shade(colour, 0.35))], _FIVE, 1, rng)]


def _snow(colour: Colour, rng: Random) -> list[Node]:
    arm = _lines("M0 0 L0 -4 M-1.2 -3.4 L0 -2.2 L1.2 -3.4", "#5d8fb8", 0.45)
    flake = group(*(placed(arm, 0, 0, 1, 60 * n) for n in range(6)))
    drifts = strewn([country.hummock(shade(colour, 0.2))], _AROUND, 0.6, rng)
    return [decoration(*drifts), *strewn([flake], _THREE, 0.62, rng)]


def _rock(colour: Colour, rng: Random) -> list[Node]:
    edge = _lines("M-9 3 L-6 -5 L1 -8 L8 -4 L9 4 L2 7 Z", _INK, 0.7)
    boulder = _standing(group(plants.boulder(), edge), 6, 20)
    pebbles = strewn([Shape(circle((0, 0), 0.5), shade(colour, 0.25))], _AROUND, 1, rng)
    return [decoration(*pebbles), *strewn([boulder, mirrored(boulder)], _THREE, 0.34, rng)]


def _volcano(colour: Colour, rng: Random) -> list[Node]:
    cone = parse_path("M-8 4.6 Q-3.6 1 -2 -3.4 L2 -3.4 Q3.6 1 8 4.6 Z")
    lava = "M-2 -3.4 L2 -3.4 L3.2 -0.4 L1.6 -1.2 L1 1.8 L-0.2 -1 L-1.6 0.4 L-1.7 -1.4 L-2.9 -1 Z"
    smoke = joined(circle(*puff) for puff in (((1, -4.6), 1), ((3, -5.2), 1.3), ((5.2, -5), 1)))
    return [
        decoration(*strewn([plants.boulder()], _AROUND, 0.09, rng), Shape(smoke, "#f1ece6")),
        Shape(cone, "#5b4a48", Stroke(_INK, 0.3)),
        Shape(parse_path(lava), "#ff7a1f", Stroke("#b3260f", 0.2)),
    ]


def _village(colour: Colour, rng: Random) -> list[Node]:
    houses = strewn([_standing(country.cottage(), 6, 14)], _THREE, 0.48, rng)
    return [_tufts(colour, rng), *houses]


def _wall(colour: Colour, rng: Random) -> list[Node]:
    bricks = joined(
        rectangle(Box(6 * column + row % 2 * 3, 3 * row - 1.5, 6, 3).inset(0.25), 0.4)
        for row in range(-4, 5)
        for column in range(-3, 2)
    )
    return [Shape(bricks, stroke=Stroke(shade(colour, 0.3), 0.25))]


TERRAINS = {
    "forest": Terrain("#6fa85c", "forest", _forest),
    "jungle": Terrain("#62b578", "palm-tree", _jungle),
    "mountain": Terrain("#b4b2b8", "terrain", _mountain),
    "hill": Terrain("#cfa66b", "image-filter-hdr", _hill),
    "water": Terrain("#62aedb", "waves", _water),
    "swamp": Terrain("#94a273", "sprout", _swamp),
    "desert": Terrain("#f2dba0", "cactus", _desert),
    "field": Terrain("#eec54f", "barley", _field),
    "meadow": Terrain("#bfd985", "grass", _meadow),
    "snow": Terrain("#eaf3f9", "snowflake", _snow),
    "rock": Terrain("#c2b8a8", "chart-bubble", _rock),
    "volcano": Terrain("#d18e72", "volcano", _volcano),
    "village": Terrain("#e6cfa3", "home-group", _village),
    "wall": Terrain("#aaa29a", "wall", _wall),
}
