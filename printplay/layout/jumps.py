"""Routes ladders and slides so that they avoid text, panels and each other's ends."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from printplay.draw.geometry import Box, Point
from printplay.layout.cost_map import CostMap
from printplay.layout.curves import Curve, length_of, resampled

# Each shape is (bow, wiggle, penalty). Bow and wiggle are fractions of the route's length.
_BOWS = (0, 0.05, -0.05, 0.1, -0.1, 0.15, -0.15, 0.22, -0.22)
_STIFF_SHAPES = np.array([(bow, 0, abs(bow) * 9) for bow in _BOWS])
_WAVY_SHAPES = np.array(
    [
        (bow, side * wiggle, abs(bow) + abs(wiggle - 0.075) * 8)
        for bow, wiggle, side in product(_BOWS, (0.075, 0.04, 0.11), (1, -1))
    ]
)
# In track widths.
_STEP, _CELL, _STATION, _LANE = 0.1, 0.03, 0.3, 0.035
_LONGEST_SEARCH = 16  # a longer jump is too costly to steer
_LANES, _SLOPES = np.arange(-40, 41), np.arange(-8, 9)
_STIFF_BEND, _WAVY_BEND = 0.11, 0.025  # the cost of turning by one lane between two stations
_EDGE_COST, _END_COST, _BODY_COST = 60.0, 40.0, 0.45
_TOUCH = 2.5  # a point that costs more than this is on something
_PASSES, _DETOURS = 2, 3


class Jump(NamedTuple):
    """A ladder or slide to route. `starts` and `ends` are its possible end points, best first."""

    starts: Sequence[Point]
    ends: Sequence[Point]
    is_stiff: bool


def route_jumps(
    jumps: Sequence[Jump],
    width: float,
    reach: float,
    frame: Box,
    obstacles: Sequence[tuple[Box, float]],
) -> list[list[Point]]:
    """Return a polyline for each jump, which is drawn `reach` mm to either side of it.

    `obstacles` are boxes, each with the cost of lying on it for one track width. Each jump takes
    its cheapest route, shortest first, and is then routed again in view of all the others.
    """
    if not jumps:
        return []
    router = _Router(width, reach, frame, obstacles)
    order = sorted(range(len(jumps)), key=lambda n: math.dist(jumps[n].starts[0], jumps[n].ends[0]))
    routes: dict[int, Curve] = {}
    for index in order * _PASSES:
        if index in routes:
            router.lay(routes[index], -1)
        routes[index] = router.best(jumps[index], may_detour=index in routes)
        router.lay(routes[index], 1)
    return [[(x, y) for x, y in routes[index].tolist()] for index in range(len(jumps))]


class _Router:
    def __init__(
        self, width: float, reach: float, frame: Box, obstacles: Sequence[tuple[Box, float]]
    ) -> None:
        self._width, self._reach = width, reach
        self._things, self._bodies = (CostMap(frame, width * _CELL) for _ in range(2))
        self._things.add_edge(reach, _EDGE_COST)
        for box, cost in obstacles:
            self._things.add_around(box, reach, cost)

    def lay(self, route: Curve, sign: int) -> None:
        """Make a route an obstacle to the others or, with a sign of -1, lift it again."""
        points, side = route.tolist(), 4.2 * self._reach
        for x, y in points[::2]:
            self._bodies.add(Box.around((x, y), side, side), sign * _BODY_COST)
        for x, y in (points[0], points[-1]):
            self._things.add_around(Box(x, y, 0, 0), 2.2 * self._reach, sign * _END_COST)

    def best(self, jump: Jump, may_detour: bool) -> Curve:
        """The cheapest plain curve or, if that touches something, a way round."""
        shapes = _STIFF_SHAPES if jump.is_stiff else _WAVY_SHAPES
        is_long = math.dist(jump.starts[0], jump.ends[0]) > _LONGEST_SEARCH * self._width
        pairs = [(0, 0)] if is_long else [*product(range(len(jump.starts)), range(len(jump.ends)))]
        ends = np.array([(jump.starts[first], jump.ends[last]) for first, last in pairs])
        lengths = np.hypot(*(ends[:, 1] - ends[:, 0]).T) / self._width
        # Crossing another jump costs little, but ending on it costs much.
        fixed = (self._things.at(ends) * 0.3 + self._bodies.at(ends) * 12).sum(axis=1)
        fixed += 0.1 * np.sum(pairs, axis=1) + 6 * np.maximum(0, 0.9 - lengths)
        curves = _curves(ends, lengths, shapes)
        costs = self._cost(curves).mean(axis=2) * lengths[:, None] + shapes[:, 2] + fixed[:, None]
        pair, shape = divmod(int(costs.argmin()), len(shapes))
        route: Curve = curves[pair, shape]
        if may_detour and not is_long and self._things.at(route).max() > _TOUCH:
            least = costs[pair, shape]
            for pair in np.argsort(costs.min(axis=1), kind="stable")[:_DETOURS].tolist():
                detour, bending = self._detour(ends[pair], jump.is_stiff)
                cost = self._cost(detour).mean() * length_of(detour) / self._width
                if (cost := cost + bending + fixed[pair]) < least:
                    route, least = detour, cost
                    if self._things.at(route).max() <= _TOUCH:
                        break
        return route

    def _cost(self, points: Curve) -> Curve:
        return self._things.at(points) + self._bodies.at(points)

    def _detour(self, ends: Curve, is_stiff: bool) -> tuple[Curve, float]:
        """The cheapest smooth route between two points, and the cost of its bends.

        Stations lie along the straight line, and lanes beside it. Dynamic programming finds the
        cheapest way to reach each lane of each station at each slope.
        """
        chord = ends[1] - ends[0]
        length = math.hypot(*chord) or 1e-6
        count = max(3, round(length / self._width / _STATION))
        lane = chord[::-1] * (1, -1) / length * self._width * _LANE
        stations = ends[0] + chord * np.linspace(0, 1, 2 * count + 1)[:, None]
        ground = self._cost(stations[:, None] + _LANES[:, None] * lane) * _STATION / 2
        bends = (_SLOPES[:, None] - _SLOPES) ** 2 * (_STIFF_BEND if is_stiff else _WAVY_BEND)
        lanes, middle = np.arange(len(_LANES)), len(_LANES) // 2
        came_from, halfway = (
            (lanes - step[:, None]).clip(0, lanes[-1]) for step in (_SLOPES, _SLOPES // 2)
        )
        totals = np.full((len(_SLOPES), len(lanes)), np.inf)
        totals[:, middle], history = 0, []
        for station in range(1, count + 1):
            history.append(totals)
            totals = np.take_along_axis((totals + bends[:, :, None]).min(axis=1), came_from, 1)
            totals += ground[2 * station] + ground[2 * station - 1][halfway]
            totals += _SLOPES[:, None] ** 2 * 0.002
        path, slope, bending = [middle], int(totals[:, middle].argmin()), 0.0
        for totals in reversed(history):
            path.append(int(came_from[slope, path[-1]]))
            before = int((totals[:, path[-1]] + bends[slope]).argmin())
            slope, bending = before, bending + float(bends[slope, before])
        offsets = np.interp(np.arange(3 * count + 1) / 3, np.arange(count + 1), _LANES[path[::-1]])
        for _ in range(3):
            offsets[1:-1] = (offsets[:-2] + offsets[1:-1] + offsets[2:]) / 3
        route = ends[0] + chord * np.linspace(0, 1, len(offsets))[:, None] + offsets[:, None] * lane
        return resampled(route, max(8, math.ceil(length_of(route) / self._width / _STEP))), bending


def _curves(ends: Curve, lengths: Curve, shapes: Curve) -> Curve:
    """Points of each shape between each pair of ends. `lengths` are in track widths."""
    longest = float(lengths.max()) or 1e-6
    along = np.linspace(0, 1, max(8, math.ceil(longest / _STEP)))
    waves = 2 + 2 * (longest > 4.5)
    sway = shapes[:, :1] * np.sin(np.pi * along)
    sway += shapes[:, 1:2] * 2 / waves * np.sin(waves * np.pi * along)
    start, chord = ends[:, None, None, 0], (ends[:, 1] - ends[:, 0])[:, None, None]
    aside = chord[..., ::-1] * (1, -1) * min(1, 5 / longest)
    curves: Curve = start + chord * along[:, None] + aside * sway[:, :, None]
    return curves
