"""Routes ladders and slides so that they avoid text, panels and each other's ends."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from printplay.draw.geometry import Box, Point
from printplay.layout.curves import Curve, distance_matrix, length_of
from printplay.layout.room import distance_to_edge

# Each shape is (bow, wiggle, penalty). Bow and wiggle are fractions of the route's length.
_STIFF_SHAPES = [(0, 0, 0), *((side * bow, 0, bow * 22) for bow in (0.1, 0.2) for side in (1, -1))]
_WAVY_SHAPES = [
    (side * bow, direction * wiggle, bow)
    for bow, wiggle in ((0, 0.075), (0.1, 0.055), (0.2, 0.04))
    for side, direction in product((1, -1) if bow else (1,), (1, -1))
]
_STEP, _HALF_WIDTH, _END_CLEARANCE = 0.12, 0.14, 0.4  # in track widths
_PASSES = 2
# The search grows with the cube of a jump's length, and with the number of routes nearby. Past
# these limits (in track widths, and in points of other routes) no route would be clear anyway.
_MAX_SEARCH_LENGTH, _MAX_NEARBY_POINTS = 13, 2_000


class Jump(NamedTuple):
    """A ladder or slide to route. `starts` and `ends` are its possible end points, best first."""

    starts: Sequence[Point]
    ends: Sequence[Point]
    is_stiff: bool


def route_jumps(
    jumps: Sequence[Jump], width: float, frame: Box, obstacles: Sequence[tuple[Box, float]]
) -> list[list[Point]]:
    """Return a polyline for each jump. `obstacles` are boxes, each with the cost of crossing it.

    Each jump takes its cheapest route, and is then routed again in view of the others.
    """
    if not jumps:
        return []
    boxes = np.array([(b.x, b.y, b.right, b.bottom) for b, _ in obstacles]).reshape(-1, 4)
    costs = np.array([cost for _, cost in obstacles])
    choices = [sorted(_choices(j, width, frame, boxes, costs), key=itemgetter(1)) for j in jumps]
    routes = [each[0][0] for each in choices]
    regions = np.array([_bounds(np.concatenate([c for c, _ in each]), width) for each in choices])
    for index in [*range(len(jumps))] * _PASSES:
        if len(choices[index]) == 1:
            continue
        region, near = regions[index], np.flatnonzero(_overlapping(regions, regions[index]))
        others = [routes[n] for n in near if n != index]
        bodies = _inside(np.concatenate(others), region) if others else np.empty((0, 2))
        if 0 < len(bodies) <= _MAX_NEARBY_POINTS:
            ends = _inside(np.concatenate([r[[0, -1]] for r in others]), region)
            best_cost = math.inf
            for route, cost in choices[index]:
                if cost >= best_cost:  # conflicts only add to the cost
                    break
                if (cost := cost + _conflict_cost(route, bodies, ends, width)) < best_cost:
                    routes[index], best_cost = route, cost
    return [[(x, y) for x, y in route.tolist()] for route in routes]


def _bounds(points: Curve, margin: float) -> Curve:
    """Return the left, top, right and bottom of the points' bounding box, plus a margin."""
    return np.concatenate([points.min(axis=0) - margin, points.max(axis=0) + margin])


def _overlapping(boxes: Curve, box: Curve) -> NDArray[np.bool_]:
    return np.asarray(((boxes[:, :2] < box[2:]) & (boxes[:, 2:] > box[:2])).all(axis=1))


def _inside(points: Curve, box: Curve) -> Curve:
    kept: Curve = points[((points >= box[:2]) & (points <= box[2:])).all(axis=1)]
    return kept


def _choices(
    jump: Jump, width: float, frame: Box, boxes: Curve, costs: Curve
) -> Iterator[tuple[Curve, float]]:
    """Yield each possible route with its cost, ignoring the other jumps."""
    shapes = _STIFF_SHAPES if jump.is_stiff else _WAVY_SHAPES
    if math.dist(jump.starts[0], jump.ends[0]) > _MAX_SEARCH_LENGTH * width:
        routes = (_curve(jump.starts[0], jump.ends[0], bow, sway, width) for bow, sway, _ in shapes)
        yield min(routes, key=lambda route: _overhang(route, frame, width)), 0
        return
    near = _overlapping(boxes, _bounds(np.array([*jump.starts, *jump.ends]), 2 * width))
    corners, costs = boxes[near] + np.array([-1, -1, 1, 1]) * width * _HALF_WIDTH, costs[near]
    left, top, right, bottom = corners.T.copy()
    for (first, start), (last, end) in product(enumerate(jump.starts), enumerate(jump.ends)):
        for bow, wiggle, penalty in shapes:
            route = _curve(start, end, bow, wiggle, width)
            x, y = route[:, :1], route[:, 1:]
            inside = (left < x) & (x < right) & (top < y) & (y < bottom)
            cost = float((inside @ costs).sum()) * _STEP
            cost += _overhang(route, frame, width)
            cost += max(0, 0.9 - length_of(route) / width) * 6  # too short to be seen
            yield route, cost + penalty + 0.15 * (first + last)


def _overhang(route: Curve, frame: Box, width: float) -> float:
    """Count the route's points that are outside the frame or too close to its edge."""
    return float((distance_to_edge(route, frame) < width * _HALF_WIDTH).sum())


def _curve(start: Point, end: Point, bow: float, wiggle: float, width: float) -> Curve:
    length = math.dist(start, end) or 1e-6
    along = np.linspace(0, 1, max(8, math.ceil(length / width / _STEP)))[:, None]
    direction = np.subtract(end, start)
    aside = direction[::-1] * (1, -1) * min(1, 5 * width / length)
    waves = 2 + 2 * (length > 4.5 * width)
    sway = bow * np.sin(np.pi * along) + wiggle * 2 / waves * np.sin(waves * np.pi * along)
    curve: Curve = start + direction * along + aside * sway
    return curve


def _conflict_cost(route: Curve, bodies: Curve, ends: Curve, width: float) -> float:
    """Crossing another route costs little. Running along it, or over its end, costs much."""
    gaps = distance_matrix(route, bodies).min(axis=1) / width
    near_ends = np.concatenate([gaps[[0, -1]], distance_matrix(ends, route).min(axis=1) / width])
    points_alongside = (gaps < 2.2 * _HALF_WIDTH).sum()
    end_overlap = np.maximum(0, _END_CLEARANCE - near_ends).sum()
    return float(points_alongside * 0.3 + end_overlap * 40)
