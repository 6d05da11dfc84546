"""Where the side paths of a square go: along a lane inside its loop."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from printplay.draw.geometry import Box, Point, between
from printplay.draw.spots import SQUARE, Spot

LANE_GAP = 6.0


class SidePath(NamedTuple):
    """Spaces off the loop, from beside the space `host` to any at which they rejoin it."""

    host: str
    spaces: Sequence[str]
    end: str | None


def sides_of(box: Box) -> list[tuple[Point, Point]]:
    """Clockwise from the bottom left corner."""
    corners = [(box.x, box.bottom), (box.x, box.y), (box.right, box.y), (box.right, box.bottom)]
    return list(pairwise([*corners, corners[0]]))


def side_spots(
    paths: Sequence[SidePath], spots: Mapping[str, Spot], middle: Box, size: float
) -> dict[str, Spot] | None:
    lane, found = _Lane(middle.inset(LANE_GAP + size / 2)), dict[str, Spot]()
    for host, spaces, end in paths:
        start, ends = lane.nearest(spots[host].centre), [spots[end]] if end else []
        for points in _courses(lane, start, ends[0].centre if ends else None, len(spaces), size):
            new = [Spot(point, size, SQUARE) for point in points]
            are_apart = all(
                a.gap_to(b) >= 2 for n, a in enumerate(new) for b in (*new[:n], *found.values())
            )
            if are_apart and all(
                a.gap_to(b) < size for a, b in pairwise([spots[host], *new, *ends])
            ):
                found |= zip(spaces, new, strict=True)
                break
        else:
            return None
    return found


class _Lane:
    """A line round the inside of the loop, measured clockwise from its bottom left corner."""

    def __init__(self, box: Box) -> None:
        self.box, self.length = box, 2 * (box.width + box.height)

    def at(self, distance: float) -> Point:
        distance %= self.length
        for a, b in sides_of(self.box):
            if distance <= math.dist(a, b):
                break
            distance -= math.dist(a, b)
        return between(a, b, distance / math.dist(a, b))

    def nearest(self, point: Point) -> float:
        left, top, width, height = self.box
        x, y = min(max(point[0] - left, 0), width), min(max(point[1] - top, 0), height)
        if x == 0 or y == 0:
            return height - y + x
        return height + width + y + width - x


def _courses(
    lane: _Lane, start: float, end: Point | None, count: int, size: float
) -> Iterator[list[Point]]:
    """Ways to set a side path out: along the lane or, if it rejoins the loop, straight across."""
    if min(lane.box.size) <= 0:
        return
    if end is not None:
        yield from _rejoining(lane, start, end, count, size)
    for pitch in (size + LANE_GAP, -size - LANE_GAP, size * 1.8, -size * 1.8):
        yield [lane.at(start + n * pitch) for n in range(count)]


def _rejoining(
    lane: _Lane, start: float, end: Point, count: int, size: float
) -> Iterator[list[Point]]:
    span = (lane.nearest(end) - start + lane.length / 2) % lane.length - lane.length / 2
    way = math.copysign(1, span)
    shares = [n / (count - 1) for n in range(count)] if count > 1 else [0.5]
    leads = [way * size * share for share in (0, 0.5, 1, -0.62, -1.2)]  # from the host to the first
    for lead in leads:
        yield [lane.at(start + lead + (span - 2 * lead) * share) for share in shares]
    for lead in leads:
        yield [between(lane.at(start + lead), lane.at(start + span - lead), s) for s in shares]
