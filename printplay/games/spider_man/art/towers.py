"""The view from the street: skyscrapers that lean in from all sides, towards an evening sky."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from printplay.draw.colour import Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point, bearing, turn_between
from printplay.draw.gradient import Stop
from printplay.draw.outline import Outline, joined, polygon, rectangle
from printplay.draw.paint import linear, radial, shaded
from printplay.draw.shapes import Group, Node, Shape, group, placed
from printplay.draw.spots import Spot
from printplay.games.spider_man.art.webs import LAMP
from printplay.themes.theme import Theme

# For each row of towers, from the furthest: how much of the sky's colour it takes, how far its
# roofs are from the middle as shares of the way to the ring, and half a tower's width in degrees.
_ROWS = ((0.62, 0.1, 0.4, 2.6), (0.3, 0.32, 0.62, 3.2), (0.0, 0.58, 0.86, 3.8))
_FOOT = 1.7  # how far a tower reaches, in multiples of the distance to its roof
_FLOORS, _DESIGNS = 16, 3


def looking_up(middle: Spot, ring: Sequence[Spot], theme: Theme, rng: Random) -> list[Node]:
    """Sky and towers to fill the ring. They overshoot it, so clip them."""
    palette, centre, near = theme.palette, middle.centre, middle.size / 2
    to_ring = {bearing(centre, s.centre): math.dist(centre, s.centre) - s.size / 2 for s in ring}
    far, glow = max(near * 1.1, *to_ring.values()), tint(palette.accent, 0.6)
    sky = radial(
        centre,
        far,
        Stop(near / far * 0.97, glow),
        Stop((2 * near / far + 1) / 3, tint(palette.light, 0.25)),
        Stop(1, mix(palette.light, palette.mid, 0.5)),
    )
    brick = mix(theme.spaces["swinger"].colour, palette.dark, 0.55)
    walls = palette.dark, mix(palette.dark, palette.mid, 0.6), palette.dark, brick
    nodes: list[Node] = [shaded(rectangle(Box.of_points(s.centre for s in ring)), sky)]
    for haze, low, high, half_width in _ROWS:
        heading = rng.uniform(0, half_width)
        while heading < 360:
            edge = to_ring[min(to_ring, key=lambda way: abs(turn_between(way, heading)))]
            design = rng.randrange(_DESIGNS)
            tower = _tower(rng.choice(walls), palette.light, haze, half_width, design)
            roof = near + (edge - near) * rng.uniform(low, high)
            nodes.append(placed(tower, *centre, roof, heading))
            heading += half_width * rng.uniform(2.1, 3.1)
    return nodes


@lru_cache(maxsize=64)
def _tower(wall: Colour, sky: Colour, haze: float, half_width: float, design: int) -> Group:
    """A tower whose upright lines meet at the origin, and whose roof is at x = 1."""
    slope, rng = math.tan(math.radians(half_width)), Random(design)

    def at(x: float, across: float) -> Point:
        return x, x * slope * across

    def face(top: float, foot: float, left: float, right: float) -> Outline:
        return polygon(at(top, left), at(top, right), at(foot, right), at(foot, left))

    top, foot = mix(wall, sky, 0.22 + haze * 0.78), mix(shade(wall, 0.35), sky, haze * 0.8)
    crowns = (
        [face(0.98, 1.01, -0.65, 0.65), face(0.962, 1, -0.32, 0.32), face(0.925, 1, -0.05, 0.05)],
        [face(0.985, 1.01, -0.7, 0.1), face(0.955, 1, 0.42, 0.5)],
        [polygon(at(1.001, -0.85), at(0.955, 0), at(1.001, 0.85))],
    )
    side = polygon(at(1, 1), at(1.022, 1.5), at(_FOOT, 1.5), at(_FOOT, 1))
    levels = [1.012 * 1.024**floor for floor in range(_FLOORS)]  # nearer floors look taller
    columns = 3 + design % 2
    pitch = 1.76 / columns
    windows = [
        face(level, level * 1.014, left + pitch * 0.18, left + pitch * 0.82)
        for level in levels
        for left in (pitch * column - 0.88 for column in range(columns))
    ]
    return group(
        Shape(joined(crowns[design]), top),
        Shape(side, mix(shade(wall, 0.45), sky, haze * 0.85)),
        shaded(face(1, _FOOT, -1, 1), linear((1, 0), (1.22, 0), top, foot)),
        Shape(joined(windows), mix(top, sky, 0.5), opacity=0.4),
        Shape(joined(rng.sample(windows, len(windows) // 7)), mix(LAMP, top, 0.2 + haze)),
    )
