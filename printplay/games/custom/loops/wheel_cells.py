"""The wedges of a wheel, worked out from its spots so that it prints as it was checked."""

import math
from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.board.surface import spots_of
from printplay.draw.geometry import Box, Point, bearing, turn_between
from printplay.draw.spots import Spot
from printplay.games.custom.loops.model import TOLERANCE, ShapeError
from printplay.games.custom.loops.wheel import JUNCTION, LIP, Wheel, wheels_in


class Wedge(NamedTuple):
    """Part of a ring: between two radii, and from one angle clockwise to another."""

    inner: float
    outer: float
    start: float
    end: float

    @property
    def angle(self) -> float:
        return (self.start + self.end) / 2


class WheelCells(NamedTuple):
    """`radius` is that of the whole wheel, and `hub` that of its hub."""

    wheel: Wheel
    centre: Point
    radius: float
    hub: float
    rim: Mapping[str, Wedge]


def wheel_of(graph: Graph) -> WheelCells | None:
    """None if the spaces do not lie as a wheel's do, as when some have been moved."""
    spots = {str(space): spot for space, spot in spots_of(graph).items()}
    with suppress(ShapeError):
        for wheel in wheels_in(graph):
            cells = _cells(wheel, spots) or _cells(_reversed(wheel), spots)
            panels = (Box(*box) for box in graph.graph["panels"].values())
            if cells and all(box.distance_to(cells.centre) >= cells.radius for box in panels):
                return cells
    return None


def _reversed(wheel: Wheel) -> Wheel:
    return wheel._replace(rim=[wheel.rim[0], *wheel.rim[:0:-1]])


def _cells(wheel: Wheel, spots: Mapping[str, Spot]) -> WheelCells | None:
    centre, across, _ = spots[wheel.hub]
    slack = TOLERANCE * min(spot.size for spot in spots.values())
    radii = {space: math.dist(centre, spot.centre) for space, spot in spots.items()}
    angles = {space: bearing(centre, spot.centre) for space, spot in spots.items()}
    middle = math.fsum(radii[space] for space in wheel.rim) / len(wheel.rim)
    turns = [(angles[b] - angles[a]) % 360 for a, b in pairwise([*wheel.rim, wheel.rim[0]])]
    if math.fsum(turns) > 361 or any(abs(radii[space] - middle) > slack for space in wheel.rim):
        return None
    for end, spoke in wheel.spokes.items():
        bends = (math.radians(turn_between(angles[end], angles[s])) * radii[s] for s in spoke)
        is_ordered = all(radii[a] < radii[b] for a, b in pairwise([*spoke, end]))
        if not is_ordered or any(abs(bend) > slack for bend in bends):
            return None
    shares = [JUNCTION if space in wheel.spokes else 1 for space in wheel.rim]
    pairs = pairwise([*shares, shares[0]])
    cuts = [turn * a / (a + b) for turn, (a, b) in zip(turns, pairs, strict=True)]
    reach = _reach(wheel, spots, radii, middle, across / 2)
    rim = {}
    for n, space in enumerate(wheel.rim):
        half = reach if space in wheel.spokes else reach / (1 + 2 * LIP)
        before, after = angles[space] - turns[n - 1] + cuts[n - 1], angles[space] + cuts[n]
        rim[space] = Wedge(middle - half, middle + half, before, after)
    return WheelCells(wheel, centre, middle + reach, across / 2, rim)


def _reach(
    wheel: Wheel, spots: Mapping[str, Spot], radii: Mapping[str, float], middle: float, hub: float
) -> float:
    """Half the depth of the space at a spoke's end. A spoke's even spaces show where it begins."""
    least = max(spots[end].size for end in wheel.spokes) / 2
    spoke = max(wheel.spokes.values(), key=len)
    found = middle - radii[spoke[-1]] - (radii[spoke[0]] - hub) if spoke else least
    return min(max(least, found), least * 1.5)
