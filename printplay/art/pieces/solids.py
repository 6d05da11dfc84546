"""The nets of regular solids, with a glue tab on one of each two edges that meet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printplay.draw.geometry import Point, bearing, between, polar

Edge = tuple[Point, Point]


class _Plan(NamedTuple):
    """Each face after the first hangs on (a face, its side). A face's own side 0 is its hinge."""

    corners: int
    at_a_vertex: int
    hinges: Sequence[tuple[int, int]]


def _strip(faces: int) -> list[tuple[int, int]]:
    return [(face, 1 + face % 2) for face in range(faces - 1)]


_PLANS = {
    6: _Plan(4, 3, [(0, 0), (0, 1), (0, 2), (0, 3), (2, 2)]),
    8: _Plan(3, 4, [*_strip(6), (2, 2), (3, 1)]),
    12: _Plan(5, 3, [*((0, n) for n in range(5)), (2, 2), (6, 3), *((7, n) for n in range(1, 5))]),
    20: _Plan(3, 5, [*_strip(10), *((face, 2 - face % 2) for face in range(10))]),
}
_TURNS = {6: 0, 8: -60, 12: 36, 20: -60}  # so that a net lies along a line
SOLIDS = tuple(_PLANS)


class SolidNet(NamedTuple):
    """`faces` and `border` run clockwise. `joins` are the pairs of the border's edges that meet."""

    faces: list[list[Point]]
    hinges: list[Edge]
    border: list[Edge]
    joins: list[tuple[Edge, Edge]]


def solid_net(faces: int, edge: float) -> SolidNet:
    plan = _PLANS[faces]
    polygons = [_polygon((0, 0), polar(edge, _TURNS[faces]), plan.corners)]
    border, hinges = _sides(polygons[0]), []
    meeting = [1] * plan.corners  # how many faces touch the start of each edge of the border
    for face, side in plan.hinges:
        hinges.append(hinge := _sides(polygons[face])[side])
        polygons.append(_polygon(hinge[1], hinge[0], plan.corners))
        place = border.index(hinge)
        meeting[(place + 1) % len(meeting)] += 1
        meeting[place : place + 1] = [meeting[place] + 1, *[1] * (plan.corners - 2)]
        border[place : place + 1] = _sides(polygons[-1])[1:]
    return SolidNet(polygons, hinges, border, _zipped(border, meeting, plan.at_a_vertex))


def _zipped(border: list[Edge], meeting: list[int], full: int) -> list[tuple[Edge, Edge]]:
    """Where a vertex has all its faces, its two loose edges meet, and so do their far ends."""
    joins = []
    while len(border) > 2:
        start = meeting.index(full) - 1
        border, meeting = border[start:] + border[:start], meeting[start:] + meeting[:start]
        joins.append((border[0], border[1]))
        border, meeting = border[2:], [meeting[0] + meeting[2], *meeting[3:]]
    return [*joins, (border[0], border[1])]


def tab_on(edge: Edge, depth: float, slope: float) -> list[Point]:
    """The two outer corners of a tab, whose ends lean in at `slope` degrees."""
    lean = depth / math.tan(math.radians(slope)) / math.dist(*edge)
    return [polar(depth, bearing(*edge) - 90, between(*edge, at)) for at in (lean, 1 - lean)]


def _polygon(first: Point, second: Point, corners: int) -> list[Point]:
    points, heading, edge = [first, second], bearing(first, second), math.dist(first, second)
    for corner in range(1, corners - 1):
        points.append(polar(edge, heading + 360 * corner / corners, points[-1]))
    return points


def _sides(polygon: list[Point]) -> list[Edge]:
    return list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))
