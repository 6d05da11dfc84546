"""Points, boxes and transforms."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]

# Lengths closer than this count as equal, so that a rounding error cannot cost a row of cards.
EPSILON = 1e-6


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return tuple.__new__(cls, (centre[0] - width / 2, centre[1] - height / 2, width, height))

    @classmethod
    def of_points(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        left, top = min(xs), min(ys)
        return cls(left, top, max(xs) - left, max(ys) - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def inset(self, by: float, vertically: float | None = None) -> "Box":
        dy = by if vertically is None else vertically
        return Box(self.x + by, self.y + dy, self.width - 2 * by, self.height - 2 * dy)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right - EPSILON
            and other.x < self.right - EPSILON
            and self.y < other.bottom - EPSILON
            and other.y < self.bottom - EPSILON
        )

    def distance_to(self, point: Point) -> float:
        """The distance from the box to the point, or 0 if the point is inside."""
        (x, y), (left, top, width, height) = point, self
        dx = left - x if x < left else x - (left + width)
        dy = top - y if y < top else y - (top + height)
        return math.hypot(dx if dx > 0 else 0, dy if dy > 0 else 0)

    def depth_to(self, point: Point) -> float:
        """The signed distance from the box's edge to the point, negative inside the box."""
        (x, y), (left, top, width, height) = point, self
        return corner_gap(max(left - x, x - (left + width)), max(top - y, y - (top + height)))

    def gap_to(self, other: "Box") -> float:
        """The distance between the two boxes, negative if they overlap."""
        dx = max(self.x - other.right, other.x - self.right)
        dy = max(self.y - other.bottom, other.y - self.bottom)
        return corner_gap(dx, dy)

    def gap_to_line(self, start: Point, end: Point) -> float:
        """The distance to a line segment, or 0 if the segment enters the box."""
        corners = [(x, y) for x in (self.x, self.right) for y in (self.y, self.bottom)]
        if any(lines_cross(start, end, corners[i], corners[3 - i]) for i in (0, 1)):
            return 0
        to_corners = (distance_to_segment(corner, start, end) for corner in corners)
        return min(self.distance_to(start), self.distance_to(end), *to_corners)

    def is_near_line(self, start: Point, end: Point, gap: float) -> bool:
        """Whether `gap_to_line` is at most `gap`. Most lines are ruled out without measuring."""
        (x, y, width, height), (ax, ay), (bx, by) = self, start, end
        left, right, top, bottom = x - gap, x + width + gap, y - gap, y + height + gap
        if max(ax, bx) < left or min(ax, bx) > right or max(ay, by) < top or min(ay, by) > bottom:
            return False
        return self.gap_to_line(start, end) <= gap

    def contains(self, other: "Box") -> bool:
        contains_x = self.x <= other.x and other.right <= self.right
        return contains_x and self.y <= other.y and other.bottom <= self.bottom


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG share."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def of(cls, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> "Matrix":
        """Scale, rotate `turn` degrees clockwise, then move the origin to (x, y)."""
        cos, sin = polar(scale, turn) if turn else (scale, 0)
        return tuple.__new__(cls, (cos, sin, -sin, cos, x, y))  # twice as fast as `cls(...)`

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        det = a * d - b * c or EPSILON
        shift = (c * f - d * e) / det, (b * e - a * f) / det
        return Matrix(d / det, -b / det, -c / det, a / det, *shift)

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f


def nearest_distance(boxes: Iterable[Box], point: Point) -> float:
    """The least `distance_to` of the boxes. It is inlined, as a map asks it of every plant."""
    (x, y), least = point, math.inf
    for left, top, width, height in boxes:
        dx = left - x if x < left else x - (left + width)
        if dx < least and (dy := top - y if y < top else y - (top + height)) < least:
            distance = math.hypot(dx if dx > 0 else 0, dy if dy > 0 else 0)
            least = distance if distance < least else least
    return least


def corner_gap(dx: float, dy: float) -> float:
    """The distance between two boxes, given their signed gaps on each axis."""
    return math.hypot(dx, dy) if dx > 0 and dy > 0 else max(dx, dy)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at that distance and angle, clockwise from east."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def between(start: Point, end: Point, fraction: float) -> Point:
    """Interpolate linearly from `start` (fraction 0) to `end` (fraction 1)."""
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def on_cubic(start: Point, first: Point, second: Point, end: Point, fraction: float) -> Point:
    """The point at parameter `fraction` of a cubic Bézier curve with handles `first`, `second`."""
    a, b, c = (between(p, q, fraction) for p, q in ((start, first), (first, second), (second, end)))
    return between(between(a, b, fraction), between(b, c, fraction), fraction)


def bearing(start: Point, end: Point) -> float:
    """The direction from `start` to `end`, in degrees clockwise from east."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def turn_between(before: float, after: float) -> float:
    """The signed angle from one bearing to another, from -180 to 180 degrees."""
    return (after - before + 180) % 360 - 180


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return math.dist(point, between(start, end, min(1, max(0, along))))


def lines_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the segment from a to b crosses the one from c to d."""

    def is_left(start: Point, end: Point, point: Point) -> bool:
        dx, dy = end[0] - start[0], end[1] - start[1]
        return dx * (point[1] - start[1]) < dy * (point[0] - start[0])

    return is_left(a, b, c) != is_left(a, b, d) and is_left(c, d, a) != is_left(c, d, b)
