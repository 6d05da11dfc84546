"""Waves, shores and sea creatures. For those that float, the origin is on the waterline."""

import math
from functools import lru_cache

from printplay.art.scenery.plants import ROCK, frond
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point, bearing, on_cubic, polar
from printplay.draw.ornaments import star
from printplay.draw.outline import (
    Outline,
    Segment,
    circle,
    joined,
    line,
    parse_path,
    polygon,
    rectangle,
    smooth,
)
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, mirrored, placed
from printplay.games.choppah.art.colours import EARTH, WOOD
from printplay.games.choppah.art.sea.ship import CRIMSON, GOLD
from printplay.themes.theme import Palette

GREEN = "#3f9d4f"
RIPPLE = parse_path("M-6 0 Q-4 0.4 -3 -1.6 Q-1.5 0.6 0 0.4 Q1.5 0.6 3 -1.6 Q4 0.4 6 0")

_PURPLE = "#9550b8"


def sand(palette: Palette) -> Colour:
    return mix(palette.paper, GOLD, 0.22)


def swell(box: Box, pitch: float, colour: Colour, shift: float = 0) -> Group:
    """Water that fills the box, with foam along its crests."""
    start = box.x - pitch * (1 + shift)
    crests = [start + pitch * n for n in range(int(box.width / pitch) + 4)]
    dip = box.y + pitch * 0.3
    troughs = (
        Segment("C", ((x + pitch * 0.1, dip), (x + pitch * 0.7, dip), (x + pitch, box.y)))
        for x in crests
    )
    top = (Segment("M", ((start, box.y),)), *troughs)
    bed = (Segment("L", ((x, box.bottom),)) for x in (crests[-1] + pitch, start))
    foam = Stroke(tint(colour, 0.75), pitch / 16)
    return group(Shape(Outline((*top, *bed)), colour), Shape(Outline(top), stroke=foam))


@lru_cache(maxsize=1)
def palm() -> Group:
    """A palm tree, 32 units tall, leaning to the right."""
    trunk = parse_path("M-1.6 0 Q-1 -14 4 -24 L5.6 -23.4 Q1.6 -13 1.8 0 Z")
    rings = Stroke(EARTH, 3.6, (0.35, 2.1), butt=True)

    def crown(colour: Colour, *turns: float) -> Group:
        side = group(*(placed(frond(colour, 2.6), 0, 0, 1.3, turn) for turn in turns))
        return placed(group(side, mirrored(side)), 4.8, -24, turn=10)

    return group(
        Shape(trunk, WOOD),
        group(Shape(parse_path("M0 0 Q0.3 -13.5 4.8 -24"), stroke=rings), clip=trunk),
        crown(shade(GREEN, 0.35), -48, 22),
        crown(GREEN, -74, -16),
        Shape(joined(circle(at, 1.2) for at in ((3.6, -22.6), (6, -22.4))), shade(EARTH, 0.3)),
    )


def cloud(colour: Colour) -> Shape:
    """A cloud 40 units wide."""
    puffs = ((-12, -5, 5), (-4, -9, 8), (6, -7, 6.5), (13, -4, 4))
    base = rectangle(Box(-20, -5, 40, 5), 2.5)
    return Shape(joined([base, *(circle((x, y), radius) for x, y, radius in puffs)]), colour)


def _tentacle(ink: Colour) -> Group:
    """A tentacle 42 units tall, curling to the right."""
    spine = [on_cubic((0, 2), (8, -14), (-12, -26), (-2, -38), n / 12) for n in range(12)]
    spine += [on_cubic((-2, -38), (5, -46), (15, -35), (6, -32), n / 10) for n in range(11)]

    def side(offset: float) -> list[Point]:
        ways = [*map(bearing, spine, spine[1:]), bearing(*spine[-2:])]
        steps = enumerate(zip(spine, ways, strict=True))
        return [polar(offset * (1 - n / 24), way + 90, at) for n, (at, way) in steps]

    suckers = (circle(at, 1.5 - n / 8) for n, at in enumerate(side(2.6)[1:15:2]))
    body = polygon(*side(6), *reversed(side(-6)))
    return group(Shape(body, _PURPLE, Stroke(ink, 1.3)), Shape(joined(suckers), tint(_PURPLE, 0.7)))


@lru_cache(maxsize=4)
def kraken(ink: Colour) -> Group:
    """A sea monster, 90 units wide and 50 tall."""
    arm, pen = _tentacle(ink), Stroke(ink, 1.4)
    eye = parse_path("M3 -15 L13 -21 Q15 -9 8 -9.5 Q4 -10 3 -15 Z")
    half = group(placed(arm, 38, 0, 0.7, 10), placed(arm, 24, 0, 1.05, 8))
    glare = group(Shape(eye, GOLD, pen), Shape(circle((8, -14), 2), ink))
    head = parse_path("M-17 2 Q-12 -8 -17 -22 C-26 -56 26 -56 17 -22 Q12 -8 17 2 Z")
    spots = joined(circle((x, y), r) for x, y, r in ((-8, -37, 3), (0, -41, 1.8), (-12, -30, 1.6)))
    return group(
        half,
        mirrored(half),
        Shape(head, _PURPLE, pen),
        Shape(spots, tint(_PURPLE, 0.35)),
        glare,
        mirrored(glare),
    )


def whale_tail(ink: Colour) -> Group:
    """A diving whale's tail, 22 units wide and 18 tall."""
    tail = parse_path(
        "M-4 0 Q-1.5 -5 -2.5 -9 Q-10 -9 -11 -17 Q-7 -14 -3.5 -15 Q-1 -15 0 -12.5 Q1 -15 3.5 -15 "
        "Q7 -14 11 -17 Q10 -9 2.5 -9 Q2 -4 5 0 Z"
    )
    return group(Shape(tail, mix(ink, ROCK, 0.45), Stroke(ink, 0.5)), _foam(1.5))


def fin(ink: Colour) -> Group:
    """A shark's fin, 10 units tall."""
    shape = parse_path("M6 0 Q4 -8 -4.5 -10 Q-2 -5 -5 0 Z")
    return group(Shape(shape, ROCK, Stroke(ink, 0.5)), _foam(1.4))


def _foam(scale: float) -> Group:
    return placed(Shape(RIPPLE, stroke=Stroke(WHITE, 0.9)), 0, 0.4, scale)


def crag(ink: Colour) -> Group:
    """A rock, 22 units wide and 15 tall."""
    rock = polygon((-11, 0), (-8, -7), (-5, -5), (-1, -15), (4, -11), (6, -5), (8, -6), (11, 0))
    dark = polygon((-1, -15), (4, -11), (6, -5), (8, -6), (11, 0), (1, 0), (1.5, -8))
    return group(
        Shape(rock, ROCK), Shape(dark, shade(ROCK, 0.25)), Shape(rock, None, Stroke(ink, 0.5))
    )


def volcano(ink: Colour) -> Group:
    """A volcano, 40 units wide and 36 tall with its smoke."""
    cone = parse_path("M-20 0 Q-9 -8 -5 -22 L5 -22 Q9 -8 20 0 Q0 4 -20 0 Z")
    lava = parse_path("M-5 -22 L5 -22 L7 -15 L4 -17 L2.5 -10 L0 -17 L-3 -13 L-4 -17 L-6.5 -16 Z")
    smoke = joined(circle((x, y), r) for x, y, r in ((0, -25, 2.6), (3, -29, 3.6), (9, -32, 4.4)))
    return group(
        Shape(smoke, WHITE),
        Shape(cone, EARTH),
        Shape(
            parse_path("M2 -22 L5 -22 Q9 -8 20 0 Q14 1.4 7 1.8 Q3 -8 2 -22 Z"), shade(EARTH, 0.25)
        ),
        Shape(lava, "#f0692a"),
        Shape(cone, stroke=Stroke(ink, 0.5)),
    )


def compass_rose(palette: Palette) -> Group:
    """A compass rose of radius 1, centred on the origin."""
    pen = Stroke(palette.ink, 0.018)
    nodes: list[Node] = [
        Shape(circle((0, 0), 0.66), stroke=Stroke(palette.paper, 0.15)),
        Shape(circle((0, 0), 0.66), stroke=Stroke(palette.dark, 0.07, (0.1296, 0.1296), True)),
        Shape(star((0, 0), 0.5, 16, 0.5), GOLD, pen),
    ]
    for turn in (45, 135, 225, 315, 0, 90, 180, 270):
        reach = 0.7 if turn % 90 else 1
        for side, colour in ((-1, WHITE), (1, palette.dark if turn % 90 else CRIMSON)):
            point = polygon((0, 0), (0, -reach), (side * 0.15 * reach, -0.15 * reach))
            nodes.append(placed(Shape(point, colour, pen), 0, 0, turn=turn))
    return group(*nodes, Shape(circle((0, 0), 0.07), GOLD, pen))


def spiral(turns: float, start: float) -> Outline:
    """One arm of a whirlpool, with a radius of 1."""
    steps = math.ceil(turns * 12)
    return smooth([polar((n / steps) ** 1.3, start + 30 * n) for n in range(steps + 1)])


def cross(size: float, colour: Colour) -> Shape:
    """The X that marks buried treasure."""
    bars = joined(line(polar(size, turn), polar(-size, turn)) for turn in (42, 133))
    return Shape(bars, stroke=Stroke(colour, size * 0.42))
