"""A uniform grid for finding the points in a region without testing every point."""

import math
from collections.abc import Iterable
from itertools import product

from printplay.draw.geometry import Box, Point


class SpatialIndex:
    """Indexes points in the order they are added. `cell` should be about the size of a query."""

    def __init__(self, cell: float, points: Iterable[Point] = ()) -> None:
        self._cell, self._count = cell, 0
        self._cells: dict[tuple[int, int], list[tuple[int, float, float]]] = {}
        for point in points:
            self.add(point)

    def add(self, point: Point) -> None:
        x, y = point
        cell = math.floor(x / self._cell), math.floor(y / self._cell)
        self._cells.setdefault(cell, []).append((self._count, x, y))
        self._count += 1

    def within(self, box: Box) -> list[int]:
        """Return the indices of the points in the box, in ascending order."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        columns, rows = (
            range(math.floor(low / self._cell), math.floor(high / self._cell) + 1)
            for low, high in ((left, right), (top, bottom))
        )
        scan_all_cells = len(columns) * len(rows) > len(self._cells)
        return sorted(
            index
            for cell in (self._cells if scan_all_cells else product(columns, rows))
            for index, x, y in self._cells.get(cell, ())
            if left <= x <= right and top <= y <= bottom
        )

    def around(self, point: Point, reach: float) -> list[int]:
        """Return the indices of the points within `reach` of `point` on both axes."""
        return self.within(Box.around(point, 2 * reach, 2 * reach))
