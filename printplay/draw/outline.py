"""Vector paths made of lines and cubic Bézier curves, and builders for common shapes."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from printplay.draw.geometry import Box, Matrix, Point, between

# The handle length, as a fraction of the radius, of the cubic that best fits a quarter circle.
_KAPPA = 0.5522847498


class Segment(NamedTuple):
    """One path command, named by its SVG letter: M (move), L (line), C (curve) or Z (close)."""

    verb: str
    points: tuple[Point, ...] = ()


_CLOSE = Segment("Z")
# A kit has some 100,000 segments, and `_new(Segment, (verb, points))` makes one in half the time.
_new = tuple.__new__


class Outline:
    """A path. `text` is for `render.numbers`, which formats it once for all the files it is in."""

    __slots__ = ("segments", "text")

    def __init__(self, segments: tuple[Segment, ...]) -> None:
        self.segments: Final = segments
        self.text: str | None = None

    def __repr__(self) -> str:
        return f"Outline({self.segments!r})"

    def transformed(self, matrix: Matrix) -> "Outline":
        a, b, c, d, e, f = matrix  # inlined for speed: every glyph and icon passes through here
        segments = []
        for verb, points in self.segments:
            moved = []
            for x, y in points:
                moved.append((a * x + c * y + e, b * x + d * y + f))
            segments.append(_new(Segment, (verb, tuple(moved))))
        return Outline(tuple(segments))


def joined(outlines: Iterable[Outline]) -> Outline:
    return Outline(tuple([segment for outline in outlines for segment in outline.segments]))


def line(*points: Point) -> Outline:
    return Outline(_lines(points))


def polygon(*points: Point) -> Outline:
    return Outline((*_lines(points), _CLOSE))


def _lines(points: Sequence[Point]) -> tuple[Segment, ...]:
    segments, verb = [], "M"
    for point in points:
        segments.append(_new(Segment, (verb, (point,))))
        verb = "L"
    return tuple(segments)


def rectangle(box: Box, radius: float | Sequence[float] = 0) -> Outline:
    """`radius` is one value for all corners, or four values clockwise from the top left."""
    left, top, width, height = box
    right, bottom = left + width, top + height
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    if radius == 0:
        return polygon(*corners)
    radii = [radius] * 4 if isinstance(radius, int | float) else radius
    sides = ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))
    segments: list[Segment] = []
    for index, ((x, y), r) in enumerate(zip(corners, radii, strict=True)):
        (in_x, in_y), (out_x, out_y) = sides[index], sides[index + 1]
        start, end = (x - in_x * r, y - in_y * r), (x + out_x * r, y + out_y * r)
        segments.append(_new(Segment, ("L" if index else "M", (start,))))
        if r:
            handles = between(start, (x, y), _KAPPA), between(end, (x, y), _KAPPA)
            segments.append(_new(Segment, ("C", (*handles, end))))
    return Outline((*segments, _CLOSE))


def circle(centre: Point, radius: float) -> Outline:
    return rectangle(Box.around(centre, 2 * radius, 2 * radius), radius)


def ellipse(centre: Point, width: float, height: float) -> Outline:
    return circle((0, 0), 0.5).transformed(Matrix(width, 0, 0, height, *centre))


def quadratic(start: Point, handle: Point, end: Point) -> Segment:
    """Return the cubic segment that equals a quadratic Bézier curve."""
    (x0, y0), (x, y), (x1, y1) = start, handle, end  # inlined for speed: glyphs are made of these
    first = x0 + (x - x0) * (2 / 3), y0 + (y - y0) * (2 / 3)
    second = x1 + (x - x1) * (2 / 3), y1 + (y - y1) * (2 / 3)
    return _new(Segment, ("C", (first, second, end)))


def smooth(points: Sequence[Point], closed: bool = False) -> Outline:
    """A quadratic B-spline with these control points. An open one passes through both ends."""
    controls = [points[-1], *points, points[0]] if closed else list(points)
    middles = [between(controls[i], controls[i + 1], 0.5) for i in range(len(controls) - 1)]
    if not closed:
        middles = [controls[0], *middles[1:-1], controls[-1]]
    if len(controls) < 3:
        return line(*controls)
    curves = map(quadratic, middles, controls[1:], middles[1:])
    return Outline((Segment("M", (middles[0],)), *curves, *([_CLOSE] if closed else [])))


def parse_path(commands: str) -> Outline:
    """Parse SVG path data that uses only the absolute commands M, L, Q, C and Z."""
    segments: list[Segment] = []
    for verb, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", commands):
        values = [float(number) for number in numbers.replace(",", " ").split()]
        points = tuple(zip(values[::2], values[1::2], strict=True))
        if len(points) != {"M": 1, "L": 1, "Q": 2, "C": 3, "Z": 0}[verb]:
            raise ValueError(f"wrong number of points in {verb}{numbers}")
        is_quadratic = verb == "Q"
        segments.append(
            quadratic(segments[-1].points[-1], *points) if is_quadratic else Segment(verb, points)
        )
    return Outline(tuple(segments))
