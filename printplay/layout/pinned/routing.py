"""Leads each stretch from one anchor to the other, round the rest, by A* on a grid of costs."""

import heapq
import math
from collections.abc import Mapping, Sequence

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.segments import Numbers, Points, from_box, snapped
from printplay.layout.pinned.anchors import line_through
from printplay.layout.pinned.model import Sizing

_MOST_CELLS = 5_000
_CELL, _ELBOW_ROOM = 0.4, 0.7  # in track widths
# What a cell costs, where open ground costs 1.
_CROWDED, _CROSSING, _SOLID = 5, 70, 300
_OPEN = 2.5


class Router:
    """A route is a line of points. It crosses an earlier one only where there is no other way."""

    def __init__(
        self, sizing: Sizing, anchors: Mapping[int, complex], panels: Sequence[Box]
    ) -> None:
        area, self._width = sizing.request.area, sizing.width
        self._cell = cell = max(_CELL * self._width, math.sqrt(math.prod(area.size) / _MOST_CELLS))
        self._columns, self._rows = int(area.width / cell), int(area.height / cell)
        self._anchors = anchors
        xs, ys = np.meshgrid(np.arange(self._columns), np.arange(self._rows))
        corner = complex(*area.centre) - complex(self._columns - 1, self._rows - 1) * cell / 2
        self._cells = snapped(np.asarray(corner + (xs + 1j * ys).ravel() * cell))
        self._to_walls = -from_box(self._cells, complex(*area.centre), complex(*area.size) / 2)[0]
        for box in panels:
            gaps, _ = from_box(self._cells, complex(*box.centre), complex(*box.size) / 2)
            self._to_walls = np.minimum(self._to_walls, gaps)
        radii = np.array([sizing.sizes[space] / 2 for space in anchors])
        self._to_anchors = np.abs(np.array([*anchors.values()])[:, None] - self._cells)
        self._to_anchors -= radii[:, None]
        self._to_routes = np.full(len(self._cells), np.inf)

    def keep(self, corners: Sequence[complex]) -> Points:
        """Take a route as it is given."""
        route = line_through(corners, self._cell / 2)
        gaps = np.abs(route[:, None] - self._cells).min(axis=0)
        self._to_routes = np.minimum(self._to_routes, gaps)
        return route

    def find(self, start: int, end: int) -> Points:
        ends = [self._anchors[start], self._anchors[end]]
        is_own = np.array([space in (start, end) for space in self._anchors])
        costs = self._costs(is_own)
        straight = line_through(ends, self._cell)
        cells = np.abs(straight[:, None] - self._cells).argmin(axis=1)
        if costs[cells].max() <= _OPEN:
            return self.keep(ends)
        found = self._cells[self._cheapest(int(cells[0]), int(cells[-1]), costs.tolist())]
        route = np.array([ends[0], *found[1:-1], ends[1]])
        for _ in range(3):
            route[1:-1] = (route[:-2] + 2 * route[1:-1] + route[2:]) / 4
        return self.keep(snapped(route).tolist())

    def _costs(self, is_own: np.ndarray) -> Numbers:
        width = self._width
        solid = np.minimum(self._to_walls, self._to_anchors[~is_own].min(axis=0, initial=np.inf))
        from_ends = self._to_anchors[is_own].min(axis=0)
        # Routes that share an anchor have to come close there.
        beside = np.maximum(self._to_routes - width / 2, width * _ELBOW_ROOM - from_ends)
        crowding = np.clip(1 - np.minimum(solid, beside) / (width * _ELBOW_ROOM), 0, 1.5)
        costs = _CROWDED * crowding**2 + _SOLID * (solid < 0.2 * width)
        costs += _CROSSING * (self._to_routes < 0.75 * self._cell)
        return np.asarray(1 + costs.round(3) * (from_ends > -0.1 * width))

    def _cheapest(self, start: int, end: int, costs: Sequence[float]) -> list[int]:
        columns, rows = self._columns, self._rows
        steps = [(x, y, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
        left = (np.abs(self._cells - self._cells[end]) / self._cell).round(3).tolist()
        best, before, queue = {start: 0.0}, {start: start}, [(0.0, 0.0, start)]
        while (entry := heapq.heappop(queue))[2] != end:
            _, spent, here = entry
            row, column = divmod(here, columns)
            for x, y, length in steps if spent <= best[here] else ():
                if 0 <= column + x < columns and 0 <= row + y < rows:
                    there = here + x + y * columns
                    if (cost := spent + length * costs[there]) < best.get(there, math.inf):
                        best[there], before[there] = cost, here
                        heapq.heappush(queue, (cost + left[there], cost, there))
        path = [end]
        while path[-1] != start:
            path.append(before[path[-1]])
        return path[::-1]
