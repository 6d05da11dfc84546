"""A ring with spokes to a hub. Each space's spot is the disc that fits its wedge."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.board.surface import ROOM_FOR_A_PAWN
from printplay.core.messages import counted, quoted
from printplay.draw.geometry import Box, Point, Size, polar
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.custom.keys import FINISH
from printplay.games.custom.loops.model import (
    Placement,
    ShapeError,
    Step,
    chain_from,
    neighbours_of,
    steps_of,
)
from printplay.games.custom.loops.panels import round_a_disc

FEWEST_SPOKES, MOST_SPOKES = 3, 8
JUNCTION = 1.45  # the width of a space at a spoke's end, in those of the others on the rim
LIP = 0.13  # how far such a space stands out on either side of the rim, in the rim's depth

_DEPTH, _LEAST_DEPTH, _MOST_DEPTH = 0.235, 23.0, 52.0  # the first is a share of the radius
_WIDE_ENOUGH = 22.0
_HUB = 0.21  # its radius, as a share of the wheel's
_EXAMPLE = 'paths = ["a 1..4 b 5..8 c 9..12 a", "a a1 a2 hub", "b b1 b2 hub", "c c1 c2 hub"]'


class Wheel(NamedTuple):
    """`rim` begins with a spoke's end. `spokes` has each end's spaces, from the hub outwards."""

    hub: str
    rim: Sequence[str]
    spokes: Mapping[str, Sequence[str]]
    steps: Sequence[Step]


def wheels_in(graph: Graph) -> list[Wheel]:
    """Each way to see the graph as a wheel, likeliest first. Three spokes allow four ways."""
    near, steps = neighbours_of(graph), steps_of(graph)
    if ends := [space for space, others in near.items() if len(others) < 2]:
        raise ShapeError(
            f"A wheel has no dead end, and {quoted(ends[0])} is one. Write a ring, and a path from "
            f"it to the hub for each spoke: {_EXAMPLE}"
        )
    most = max(map(len, near.values()))
    hubs = [space for space, others in near.items() if len(others) == most]
    if not FEWEST_SPOKES <= most <= MOST_SPOKES:
        has = counted(most if most > 2 else 0, "spoke")
        raise ShapeError(
            f"A wheel has {FEWEST_SPOKES} to {MOST_SPOKES} spokes, and these paths have {has}. "
            f"For three, write: {_EXAMPLE}"
        )
    wheels = [wheel for hub in hubs if (wheel := _wheel(near, steps, hub))]
    if not wheels:
        raise ShapeError(
            "A wheel is one ring, with spokes that each lead from a space of their own to one hub, "
            f"and no other paths. For example: {_EXAMPLE}"
        )

    def oddness(wheel: Wheel) -> tuple[bool, int, bool]:
        lengths = [len(spoke) for spoke in wheel.spokes.values()]
        is_named = wheel.hub.casefold() in ("hub", "centre", "center", "middle")
        return not is_named, max(lengths) - min(lengths), graph.nodes[wheel.hub]["kind"] != FINISH

    return sorted(wheels, key=oddness)


def _wheel(near: Mapping[str, list[str]], steps: Sequence[Step], hub: str) -> Wheel | None:
    spokes = {}
    for first in near[hub]:
        *spoke, end = chain_from(near, hub, first)
        spokes[end] = spoke
    off_rim = {hub, *(space for spoke in spokes.values() for space in spoke)}
    ring = {a: [b for b in others if b not in off_rim] for a, others in near.items()}
    ring = {space: others for space, others in ring.items() if space not in off_rim}
    if hub in spokes or len(spokes) < len(near[hub]) or any(len(v) != 2 for v in ring.values()):
        return None
    top = next(space for space in ring if space in spokes)
    rim = [top, *chain_from(ring, top, ring[top][0])[:-1]]
    return Wheel(hub, rim, spokes, steps) if len(rim) == len(ring) else None


def lay_wheel(wheel: Wheel, frame: Box, least: Mapping[str, Size]) -> Placement | None:
    """The largest wheel that leaves room for the panels, to its right or below it."""
    for radius in range(int(min(frame.size) / 2), 40, -2):
        is_wide, (x, y) = frame.width >= frame.height, frame.centre
        centre = (frame.x + radius, y) if is_wide else (x, frame.y + radius)
        if panels := round_a_disc(frame, centre, radius, least):
            options = _placements(wheel, centre, radius, panels)
            return max(options, key=lambda each: min(each.width, _WIDE_ENOUGH), default=None)
    return None


def _placements(
    wheel: Wheel, centre: Point, radius: float, panels: Mapping[str, Box]
) -> Iterator[Placement]:
    """With the usual proportions first, and then with a thinner rim."""
    deepest = min(max(radius * _DEPTH, _LEAST_DEPTH), _MOST_DEPTH)
    for depth in range(int(deepest), int(_LEAST_DEPTH) - 1, -1):
        if spots := _spots(wheel, centre, radius, depth):
            roads = [
                (a, b)
                for a, b in wheel.steps
                if spots[a].gap_to(spots[b]) > 0.9 * min(spots[a].size, spots[b].size)
            ]
            yield Placement(min(spot.size for spot in spots.values()), spots, panels, roads)


def _spots(wheel: Wheel, centre: Point, radius: float, depth: float) -> dict[str, Spot] | None:
    middle, spots, angles = radius - depth * (0.5 + LIP), {}, {}
    shares = [JUNCTION if space in wheel.spokes else 1 for space in wheel.rim]
    unit = 360 / math.fsum(shares)
    angle = 90 - unit * JUNCTION / 2
    for space, share in zip(wheel.rim, shares, strict=True):
        angles[space], angle = angle + unit * share / 2, angle + unit * share
        chord = 2 * middle * math.sin(math.radians(unit * share / 2))
        size = min(chord, depth * (1 + 2 * LIP if space in wheel.spokes else 1))
        spots[space] = Spot(polar(middle, angles[space], centre), size, CIRCLE)
    ends = sorted(angles[end] for end in wheel.spokes)
    spread = math.sin(math.radians(min(b - a for a, b in pairwise([*ends, ends[0] + 360])) / 2))
    inner = middle - depth * (0.5 + LIP)
    longest = max(map(len, wheel.spokes.values()))
    # The hub gives way to long spokes, but must keep their first spaces apart.
    least_hub = max(ROOM_FOR_A_PAWN * 0.8, (ROOM_FOR_A_PAWN + 1) / 2 / spread)
    hub = max(least_hub, min(radius * _HUB, inner - longest * (ROOM_FOR_A_PAWN + 2)))
    if hub > inner - 4:
        return None
    spots[wheel.hub] = Spot(centre, 2 * hub, CIRCLE)
    width = min(depth * 0.95, 2 * hub * spread - 0.5)
    for end, spoke in wheel.spokes.items():
        for number, space in enumerate(spoke):
            pitch = (inner - hub) / len(spoke)
            at = polar(hub + pitch * (number + 0.5), angles[end], centre)
            spots[space] = Spot(at, min(pitch, width, spots[end].size), CIRCLE)
    return spots if all(spot.size >= ROOM_FOR_A_PAWN for spot in spots.values()) else None
