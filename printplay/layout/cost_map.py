"""A raster of what it costs a route to pass over each point of a board."""

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.curves import Curve

_MOST_CELLS = 1_500  # along a side


class CostMap:
    """Points outside the frame cost as much as the nearest point of its edge."""

    def __init__(self, frame: Box, cell: float) -> None:
        self._frame, self._cell = frame, max(cell, max(frame.size) / _MOST_CELLS)
        columns, rows = (int(side / self._cell) + 1 for side in frame.size)
        self._costs = np.zeros((columns, rows), np.float32)

    def add(self, box: Box, cost: float) -> None:
        (x, y, _, _), cell = self._frame, self._cell
        left, right = (max(0, round((edge - x) / cell)) for edge in (box.x, box.right))
        top, bottom = (max(0, round((edge - y) / cell)) for edge in (box.y, box.bottom))
        self._costs[left:right, top:bottom] += cost

    def add_around(self, box: Box, reach: float, cost: float) -> None:
        """Add a cost within `reach` of the box. It rises inwards, so a graze beats a crossing."""
        for across, down in ((1, 0.5), (0.5, 1), (0.85, 0.85), (0.2, 0.2)):
            self.add(box.inset(-reach * across, -reach * down), cost / 3)
        self.add(box.inset(-reach * 1.35), cost / 25)

    def add_edge(self, depth: float, cost: float) -> None:
        cells = max(1, round(depth / self._cell))
        self._costs += cost
        self._costs[cells:-cells, cells:-cells] -= cost

    def at(self, points: Curve) -> Curve:
        """The cost at each point of an array whose last axis is x and y."""
        x, y = (
            ((points[..., axis] - self._frame[axis]) / self._cell).astype(np.intp).clip(0, size - 1)
            for axis, size in enumerate(self._costs.shape)
        )
        costs: Curve = self._costs[x, y].astype(np.float64)
        return costs
