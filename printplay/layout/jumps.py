"""Routes for ladders and slides that keep off the words, the panels and each other's ends."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printplay.draw.geometry import Box, Point
from printplay.layout.curves import Curve, gaps_between, length_of
from printplay.layout.room import to_edge

# A route's bow and its wiggle, as shares of its length, and how unwanted that shape is.
_STIFF = [(0, 0, 0), *((side * bow, 0, bow * 22) for bow in (0.1, 0.2) for side in (1, -1))]
_SUPPLE = [
    (side * bow, way * wiggle, bow)
    for bow, wiggle in ((0, 0.075), (0.1, 0.055), (0.2, 0.04))
    for side, way in product((1, -1) if bow else (1,), (1, -1))
]
_STEP, _HALF_WIDTH, _END_ROOM = 0.12, 0.14, 0.4  # in track widths
_PASSES = 2
# The search grows with the cube of a jump's length, and with the crowd around it. Past these
# limits, in track widths and in points of other routes, no route would be clear anyway.
_LONG, _THRONG = 13, 2_000


class Jump(NamedTuple):
    """It may leave from any of `starts` and arrive at any of `ends`, the best first."""

    starts: Sequence[Point]
    ends: Sequence[Point]
    is_stiff: bool


def routed(
    jumps: Sequence[Jump], width: float, frame: Box, obstacles: Sequence[tuple[Box, float]]
) -> list[list[Point]]:
    """Each obstacle has a cost for crossing it. Every route is laid again, given the others."""
    if not jumps:
        return []
    boxes = np.array([(b.x, b.y, b.right, b.bottom) for b, _ in obstacles]).reshape(-1, 4)
    costs = np.array([cost for _, cost in obstacles])
    choices = [sorted(_choices(j, width, frame, boxes, costs), key=itemgetter(1)) for j in jumps]
    routes = [each[0][0] for each in choices]
    reaches = np.array([_corners(np.concatenate([c for c, _ in each]), width) for each in choices])
    for index in [*range(len(jumps))] * _PASSES:
        if len(choices[index]) == 1:
            continue
        reach, near = reaches[index], np.flatnonzero(_meeting(reaches, reaches[index]))
        others = [routes[n] for n in near if n != index]
        bodies = _inside(np.concatenate(others), reach) if others else np.empty((0, 2))
        if 0 < len(bodies) <= _THRONG:
            ends = _inside(np.concatenate([r[[0, -1]] for r in others]), reach)
            least = math.inf
            for route, cost in choices[index]:
                if cost >= least:  # a clash only adds to it
                    break
                if (cost := cost + _clash(route, bodies, ends, width)) < least:
                    routes[index], least = route, cost
    return [[(x, y) for x, y in route.tolist()] for route in routes]


def _corners(points: Curve, margin: float) -> Curve:
    """The left, top, right and bottom of a box round them."""
    return np.concatenate([points.min(axis=0) - margin, points.max(axis=0) + margin])


def _meeting(boxes: Curve, box: Curve) -> NDArray[np.bool_]:
    return np.asarray(((boxes[:, :2] < box[2:]) & (boxes[:, 2:] > box[:2])).all(axis=1))


def _inside(points: Curve, box: Curve) -> Curve:
    kept: Curve = points[((points >= box[:2]) & (points <= box[2:])).all(axis=1)]
    return kept


def _choices(
    jump: Jump, width: float, frame: Box, boxes: Curve, costs: Curve
) -> Iterator[tuple[Curve, float]]:
    shapes = _STIFF if jump.is_stiff else _SUPPLE
    if math.dist(jump.starts[0], jump.ends[0]) > _LONG * width:
        routes = (_curve(jump.starts[0], jump.ends[0], bow, sway, width) for bow, sway, _ in shapes)
        yield min(routes, key=lambda route: _overhang(route, frame, width)), 0
        return
    near = _meeting(boxes, _corners(np.array([*jump.starts, *jump.ends]), 2 * width))
    corners, costs = boxes[near] + np.array([-1, -1, 1, 1]) * width * _HALF_WIDTH, costs[near]
    left, top, right, bottom = corners.T.copy()
    for (first, start), (last, end) in product(enumerate(jump.starts), enumerate(jump.ends)):
        for bow, wiggle, dislike in shapes:
            route = _curve(start, end, bow, wiggle, width)
            x, y = route[:, :1], route[:, 1:]
            inside = (left < x) & (x < right) & (top < y) & (y < bottom)
            cost = float((inside @ costs).sum()) * _STEP
            cost += _overhang(route, frame, width)
            cost += max(0, 0.9 - length_of(route) / width) * 6  # a stub would not be seen
            yield route, cost + dislike + 0.15 * (first + last)


def _overhang(route: Curve, frame: Box, width: float) -> float:
    return float((to_edge(route, frame) < width * _HALF_WIDTH).sum())


def _curve(start: Point, end: Point, bow: float, wiggle: float, width: float) -> Curve:
    length = math.dist(start, end) or 1e-6
    along = np.linspace(0, 1, max(8, math.ceil(length / width / _STEP)))[:, None]
    way = np.subtract(end, start)
    aside = way[::-1] * (1, -1) * min(1, 5 * width / length)
    waves = 2 + 2 * (length > 4.5 * width)
    sway = bow * np.sin(np.pi * along) + wiggle * 2 / waves * np.sin(waves * np.pi * along)
    curve: Curve = start + way * along + aside * sway
    return curve


def _clash(route: Curve, bodies: Curve, ends: Curve, width: float) -> float:
    """To cross another route costs little; to run along it, or over its end, costs much."""
    gaps = gaps_between(route, bodies).min(axis=1) / width
    near_ends = np.concatenate([gaps[[0, -1]], gaps_between(ends, route).min(axis=1) / width])
    return float(
        (gaps < 2.2 * _HALF_WIDTH).sum() * 0.3 + np.maximum(0, _END_ROOM - near_ends).sum() * 40
    )
