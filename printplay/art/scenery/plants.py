"""Plants and stones. Each has a radius of about 10 units, and is cached for reuse."""

import math
from functools import cache
from random import Random

from printplay.draw.colour import Colour, shade, tint
from printplay.draw.geometry import Matrix, bearing, between, polar
from printplay.draw.outline import (
    Outline,
    Segment,
    circle,
    joined,
    line,
    parse_path,
    polygon,
    quadratic,
    smooth,
)
from printplay.draw.shapes import Group, Shape, Stroke, group, mirrored, placed

ROCK = "#9299a3"

_POLLEN = "#fbdfa2"
_LEAF = parse_path("M0 0 C2 -3.4 7 -3 10 0 C7 3 2 3.4 0 0 Z")
_HALF_LEAF = parse_path("M0 0 L10 0 C7 3 2 3.4 0 0 Z")
_LEAFLET = parse_path("M0 0 Q4 -2.6 10 0 Q4 2.6 0 0 Z")


@cache
def leaf(colour: Colour) -> Group:
    """A leaf that grows from the origin to the right."""
    return group(
        Shape(_LEAF, colour),
        Shape(_HALF_LEAF, shade(colour, 0.14)),
        Shape(line((0.6, 0), (8.2, 0)), stroke=Stroke(tint(colour, 0.35), 0.22)),
    )


@cache
def frond(colour: Colour, droop: float = 1.5) -> Group:
    """A palm leaf that grows from the origin to the right, and arches over."""
    start, arch, tip = (0.0, 0.0), (5.0, -droop), (9.0, droop)
    leaflets = []
    for step in range(1, 12):
        share = step / 11
        behind, ahead = between(start, arch, share), between(arch, tip, share)
        reach = 0.12 + 0.2 * math.sin(math.pi * (0.1 + 0.8 * share))
        for side in (-1, 1):
            turn = bearing(behind, ahead) + side * (62 - 44 * share**2)
            place = Matrix.of(*between(behind, ahead, share), reach, turn)
            leaflets.append(_LEAFLET.transformed(place))
    spine = Outline((Segment("M", (start,)), quadratic(start, arch, tip)))
    return group(Shape(joined(leaflets), colour), Shape(spine, stroke=Stroke(colour, 0.35)))


@cache
def palm_from_above(colour: Colour) -> Group:
    under = (placed(frond(shade(colour, 0.25)), 0, 0, 1, 30 + 60 * i) for i in range(6))
    over = (placed(frond(colour), 0, 0, 0.85, 60 * i) for i in range(6))
    return group(*under, *over, Shape(circle((0, 0), 0.7), tint(colour, 0.35)))


@cache
def rosette(colour: Colour) -> Group:
    under = (placed(leaf(shade(colour, 0.15)), 0, 0, 0.95 - i % 2 / 9, 51.4 * i) for i in range(7))
    over = (placed(leaf(tint(colour, 0.12)), 0, 0, 0.62, 20 + 72 * i) for i in range(5))
    return group(*under, *over)


@cache
def bush(colour: Colour) -> Group:
    return group(
        Shape(_scallop(8.4, 10), shade(colour, 0.18)),
        placed(Shape(_scallop(6.6, 9), colour), -0.7, -0.8, turn=15),
        placed(Shape(_scallop(3.6, 7), tint(colour, 0.14)), -1.6, -1.9, turn=40),
    )


@cache
def flower(colour: Colour) -> Group:
    petals = joined(circle(polar(5.4, 72 * i), 4.2) for i in range(5))
    return group(Shape(petals, colour), Shape(circle((0, 0), 3), _POLLEN))


@cache
def boulder() -> Group:
    return group(
        Shape(polygon((-9, 3), (-6, -5), (1, -8), (8, -4), (9, 4), (2, 7)), shade(ROCK, 0.15)),
        Shape(polygon((-9, 3), (-6, -5), (1, -8), (8, -4), (3, 2)), tint(ROCK, 0.2)),
    )


@cache
def tuft(colour: Colour) -> Group:
    """Leaves that fan upwards from the origin."""
    fan = ((-158, 0.7), (-22, 0.7), (-126, 0.9), (-54, 0.9), (-90, 1.0))
    return group(*(placed(leaf(colour), 0, 0, size, turn) for turn, size in fan))


@cache
def palm_from_side(colour: Colour) -> Group:
    """A palm that stands on the origin, 30 units tall."""
    trunk = Shape(parse_path("M-1 0 Q-0.5 -14 3.5 -24 L4.5 -24 Q1.2 -14 1.2 0 Z"), colour)
    side = group(*(placed(frond(colour, 2.4), 0, 0, 1.05, turn) for turn in (-68, -28, 14)))
    return group(trunk, placed(group(side, mirrored(side)), 4, -24, turn=10))


def blob(radius: float, rng: Random) -> Outline:
    corners = [polar(radius * rng.uniform(0.7, 1.25), 45 * i) for i in range(8)]
    return smooth(corners, closed=True)


def _scallop(radius: float, lobes: int) -> Outline:
    step = 360 / lobes
    lobe = radius * math.sin(math.pi / lobes) * 1.05
    ring = [circle(polar(radius * 0.82, step * i), lobe * (1 + i % 3 / 9)) for i in range(lobes)]
    return joined([circle((0, 0), radius * 0.82), *ring])
