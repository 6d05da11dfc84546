"""Dividing a network of streets into one polygon for each space."""

import math
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from printplay.draw.geometry import Point, bearing, polar
from printplay.draw.outline import Outline, circle, polygon

Key = TypeVar("Key", bound=Hashable)

_ARC_STEP = 9  # degrees


def paving(
    centres: Mapping[Key, Point], links: Iterable[tuple[Key, Key]], width: float
) -> dict[Key, Outline]:
    """Return each space's outline, given the spaces' centres and the links between them.

    A space extends halfway to each neighbour, or as far as the corner of a sharp junction.
    """
    half = width / 2
    ways: dict[Key, dict[Key, float]] = {space: {} for space in centres}
    for a, b in links:
        ways[a][b], ways[b][a] = bearing(centres[a], centres[b]), bearing(centres[b], centres[a])

    def opening(here: Key, there: Key, side: int) -> float:
        """The angle to the next street, clockwise (side 1) or anticlockwise (side -1)."""
        turns = ((way - ways[here][there]) * side % 360 for way in ways[here].values())
        return min(filter(None, turns), default=360)

    def to_corner(here: Key, there: Key, side: int) -> float:
        angle = opening(here, there, side)
        return min(width, half / math.tan(math.radians(angle / 2))) if angle < 180 else 0

    def kerb(here: Key, there: Key, side: int, along: float) -> Point:
        way = ways[here][there]
        return polar(half, way + 90 * side, polar(along, way, centres[here]))

    def boundary(here: Key, there: Key, side: int) -> Point:
        length = math.dist(centres[here], centres[there])
        along = max(length / 2, to_corner(here, there, side))
        return kerb(here, there, side, min(along, length - to_corner(there, here, -side)))

    outlines = {}
    for here, arms in ways.items():
        points = []
        for there in sorted(arms, key=arms.__getitem__):
            points += [boundary(here, there, -1), boundary(here, there, 1)]
            if (outside := opening(here, there, 1) - 180) < 0:
                points.append(kerb(here, there, 1, to_corner(here, there, 1)))
            else:
                steps = math.ceil(outside / _ARC_STEP) or 1
                turns = (arms[there] + 90 + outside * n / steps for n in range(steps + 1))
                points += [polar(half, turn, centres[here]) for turn in turns]
        outlines[here] = polygon(*points) if points else circle(centres[here], half)
    return outlines
