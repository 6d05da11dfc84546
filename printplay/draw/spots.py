"""The position, size and shape of a board space, shared by layout, checks and artwork."""

import math
from typing import NamedTuple

from printplay.draw.geometry import Box, Point, corner_gap, distance_to_segment, polar

# A ribbon space is one section of a continuous track. It is measured as a disc as wide as the
# track.
RIBBON, CIRCLE, SQUARE = "ribbon", "circle", "square"
HEXAGON = "hexagon"  # it stands on a corner, and its size is its width

_SIN_60 = math.sqrt(3) / 2
_SLOPES = ((0.5, _SIN_60), (-0.5, _SIN_60))  # the normals of a hexagon's sloping sides


class Spot(NamedTuple):
    """The footprint of a space. `size` is its diameter or side, in mm."""

    centre: Point
    size: float
    shape: str = RIBBON

    @property
    def bounds(self) -> Box:
        (x, y), size, shape = self
        height = size / _SIN_60 if shape == HEXAGON else size
        return Box(x - size / 2, y - height / 2, size, height)

    @property
    def corners(self) -> list[Point]:
        """Those of a hexagon, or else of the square around the space."""
        if self.shape == HEXAGON:
            return [polar(self.size / _SIN_60 / 2, 60 * n - 90, self.centre) for n in range(6)]
        return [self.at(x / 2, y / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    def at(self, x: float, y: float) -> Point:
        """The point at an offset from the centre, given in multiples of `size`."""
        return self.centre[0] + x * self.size, self.centre[1] + y * self.size

    def part(self, x: float, y: float, width: float, height: float) -> Box:
        """The box centred on `at(x, y)`, with its width and height in multiples of `size`."""
        return Box.around(self.at(x, y), width * self.size, height * self.size)

    def gap_to(self, other: "Spot") -> float:
        """The distance from edge to edge, negative if the two overlap."""
        if self.shape == other.shape == SQUARE:
            half_sizes = (self.size + other.size) / 2
            (x, y), (other_x, other_y) = self.centre, other.centre
            return corner_gap(abs(x - other_x) - half_sizes, abs(y - other_y) - half_sizes)
        if self.shape == other.shape == HEXAGON:
            dx, dy = self.centre[0] - other.centre[0], self.centre[1] - other.centre[1]
            apart = max(abs(dx * x + dy * y) for x, y in ((1, 0), *_SLOPES))
            return apart - (self.size + other.size) / 2
        if other.shape == SQUARE:
            return self.gap_to_box(other.bounds)
        if self.shape == SQUARE:
            return other.gap_to_box(self.bounds)
        return math.dist(self.centre, other.centre) - (self.size + other.size) / 2

    def gap_to_box(self, box: Box) -> float:
        if self.shape == HEXAGON:
            dx, dy = self.centre[0] - box.centre[0], self.centre[1] - box.centre[1]
            reach = (self.size + box.width / 2 + box.height * _SIN_60) / 2
            return max(self.bounds.gap_to(box), *(abs(dx * x + dy * y) - reach for x, y in _SLOPES))
        if self.shape != SQUARE:
            return box.distance_to(self.centre) - self.size / 2
        return self.bounds.gap_to(box)

    def gap_to_line(self, start: Point, end: Point) -> float:
        if self.shape != SQUARE:
            return distance_to_segment(self.centre, start, end) - self.size / 2
        return self.bounds.gap_to_line(start, end)
