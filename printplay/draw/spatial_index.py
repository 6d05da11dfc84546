"""Finding what lies near a place, without looking at all that there is."""

import math
from collections.abc import Iterable
from itertools import product

from printplay.draw.geometry import Box, Point


class SpatialIndex:
    """Points, numbered as they are added. `cell` is about the size of the boxes asked about."""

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
        """The numbers of those in the box, in order."""
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        columns, rows = (
            range(math.floor(low / self._cell), math.floor(high / self._cell) + 1)
            for low, high in ((left, right), (top, bottom))
        )
        is_vast = len(columns) * len(rows) > len(self._cells)
        return sorted(
            number
            for cell in (self._cells if is_vast else product(columns, rows))
            for number, x, y in self._cells.get(cell, ())
            if left <= x <= right and top <= y <= bottom
        )

    def around(self, point: Point, reach: float) -> list[int]:
        """Those no further than that, either across or down."""
        return self.within(Box.around(point, 2 * reach, 2 * reach))
