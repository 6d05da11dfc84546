"""Pulls in the far parts of a path, without changing what it paints in a view."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from printplay.draw.geometry import Box, Point, between
from printplay.draw.outline import Outline, Segment

_MOST_HALVINGS = 30


def cropped(subpath: Outline, view: Box, limit: Box, is_filled: bool) -> Outline:
    """Replace what lies beyond `limit` by straight lines that stay outside `view`.

    The path still winds round each point in view as it did. A dash pattern would shift.
    """
    left, top, right, bottom = limit.x, limit.y, limit.right, limit.bottom

    def pulled(point: Point) -> Point:
        x, y = point
        return min(max(x, left), right), min(max(y, top), bottom)

    def pieces(points: Sequence[Point], depth: int = 0) -> Iterator[Segment]:
        xs, ys = zip(*points, strict=True)
        x0, y0, x1, y1 = min(xs), min(ys), max(xs), max(ys)
        if (left <= x0 and top <= y0 and x1 <= right and y1 <= bottom) or depth == _MOST_HALVINGS:
            yield Segment("C" if len(points) == 4 else "L", tuple(points[1:]))
        elif x1 < view.x or y1 < view.y or x0 > view.right or y0 > view.bottom:
            yield Segment("L", (pulled(points[-1]),))
        else:
            for half in _halves(points):
                yield from pieces(half, depth + 1)

    first, *rest = subpath.segments
    start = here = first.points[0]
    segments = [Segment("M", (pulled(start),))]
    for segment in rest:
        points = segment.points or (start,)
        segments += pieces([here, *points])
        segments += [segment] if segment.verb == "Z" else []
        here = points[-1]
    if is_filled and here != start and (pulled(here), pulled(start)) != (here, start):
        return subpath  # the fill's closing edge would move
    return Outline(tuple(segments))


def _halves(points: Sequence[Point]) -> tuple[list[Point], list[Point]]:
    """Split a line or a Bézier curve, by de Casteljau's method."""
    rows = [list(points)]
    while len(rows[-1]) > 1:
        rows.append([between(a, b, 0.5) for a, b in pairwise(rows[-1])])
    return [row[0] for row in rows], [row[-1] for row in reversed(rows)]
