"""The cuts and folds of a finished sheet of pieces, as paths for a machine to follow."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printplay.draw.geometry import (
    Matrix,
    Point,
    bearing,
    between,
    distance_to_segment,
    lines_cross,
    on_cubic,
)
from printplay.draw.hit_testing import HitTester
from printplay.draw.outline import Outline, Segment
from printplay.draw.shapes import Group, Scene, Shape

_SAME = 0.05  # mm between two points or lines that are one to a blade
_CHORDS = 24  # for a curve that a clip crosses

Stretch = tuple[Point, ...]  # a straight line's two points, or a cubic curve's four


class CutLines(NamedTuple):
    cuts: list[Outline]
    folds: list[Outline]


def cut_lines(page: Scene, edges: Iterable[Outline]) -> CutLines:
    """`edges` are cut, and so is any line that the page draws with a `tool`. None is cut twice."""
    found = {"cut": [stretch for edge in edges for stretch in _stretches(edge)], "fold": []}
    for tool, stretch in _drawn(page.root, HitTester()):
        found[tool].append(stretch)
    return CutLines(*(_chained(_merged(stretches)) for stretches in found.values()))


def _stretches(outline: Outline) -> Iterator[Stretch]:
    start = here = (0.0, 0.0)
    for verb, points in outline.segments:
        stretch = here, *(points or (start,))
        start, here = stretch[-1] if verb == "M" else start, stretch[-1]
        if verb != "M" and any(math.dist(here, point) > _SAME for point in stretch):
            yield stretch


def _drawn(node: Group, tester: HitTester) -> Iterator[tuple[str, Stretch]]:
    """The lines that show, in the parent's coordinates. A picture of a piece is not cut."""
    if node.role == "miniature":
        return
    for child in node.children:
        lines: Iterable[tuple[str, Stretch]] = ()
        if isinstance(child, Group):
            lines = _drawn(child, tester)
        elif isinstance(child, Shape) and child.stroke and child.stroke.tool:
            lines = [(child.stroke.tool, stretch) for stretch in _stretches(child.outline)]
        for tool, whole in lines:
            for stretch in _within(whole, node.clip, tester) if node.clip else [whole]:
                yield tool, _moved(stretch, node.matrix)


def _moved(stretch: Stretch, matrix: Matrix) -> Stretch:
    return tuple(matrix.apply(*point) for point in stretch)


def _within(stretch: Stretch, clip: Outline, tester: HitTester) -> list[Stretch]:
    """What lies inside the clip, or along its edge."""
    sides = [side for ring in tester.contours(clip) for side in pairwise([*ring, ring[0]])]

    def shows(point: Point) -> bool:
        is_on_edge = any(distance_to_segment(point, *side) < _SAME for side in sides)
        return is_on_edge or tester.is_inside(clip, point)

    if len(stretch) == 4:
        a, b, c, d = stretch
        points = [on_cubic(a, b, c, d, n / _CHORDS) for n in range(_CHORDS + 1)]
        if all(map(shows, points)):
            return [stretch]
        return [part for chord in pairwise(points) for part in _within(chord, clip, tester)]
    start, end = stretch
    crossings = (_crossing(start, end, *side) for side in sides if lines_cross(start, end, *side))
    stops = [between(start, end, share) for share in sorted({0.0, 1.0, *crossings})]
    return [part for part in pairwise(stops) if shows(between(*part, 0.5))]


def _crossing(start: Point, end: Point, a: Point, b: Point) -> float:
    """How far along the first line the second crosses it, from 0 to 1."""
    before, after = (_offset(point, a, b) for point in (start, end))
    return min(1, max(0, before / (before - after))) if before != after else 0


def _offset(point: Point, a: Point, b: Point) -> float:
    """The signed distance from the endless line through a and b."""
    across = (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])
    return across / math.dist(a, b)


def _merged(stretches: Iterable[Stretch]) -> list[Stretch]:
    """Straight lines that overlap or continue each other become one."""
    curves: list[Stretch] = []
    by_heading: defaultdict[int, list[list[Stretch]]] = defaultdict(list)
    for stretch in stretches:
        if len(stretch) == 4:
            curves.append(stretch)
        elif math.dist(*stretch) > _SAME:
            rows = by_heading[round(bearing(*stretch)) % 180]
            in_line = (r for r in rows if all(abs(_offset(p, *r[0])) < _SAME for p in stretch))
            if row := next(in_line, None):
                row.append(stretch)
            else:
                rows.append([stretch])
    return [*(run for rows in by_heading.values() for row in rows for run in _runs(row)), *curves]


def _runs(row: Sequence[Stretch]) -> list[Stretch]:
    (x, y), (to_x, to_y) = row[0]

    def along(point: Point) -> float:
        return ((point[0] - x) * (to_x - x) + (point[1] - y) * (to_y - y)) / math.dist(*row[0])

    runs: list[Stretch] = []
    for start, end in sorted((sorted(line, key=along) for line in row), key=lambda s: along(s[0])):
        if runs and along(start) < along(runs[-1][1]) + _SAME:
            runs[-1] = runs[-1][0], max(runs[-1][1], end, key=along)
        else:
            runs.append((start, end))
    return runs


def _chained(stretches: Sequence[Stretch]) -> list[Outline]:
    """Stretches that meet become one path. Closed paths come last, as they free their pieces."""
    left, paths = list(stretches), []
    while left:
        chain = [left.pop(0)]
        for _ in range(2):  # it grows at each end in turn
            while not _is_closed(chain) and (following := _take_from(chain[-1][-1], left)):
                chain.append(following)
            chain = [stretch[::-1] for stretch in reversed(chain)]
        steps = (Segment("L" if len(each) == 2 else "C", each[1:]) for each in chain)
        paths.append((Segment("M", chain[0][:1]), *steps, *[Segment("Z")] * _is_closed(chain)))
    return [Outline(path) for path in sorted(paths, key=lambda path: path[-1].verb == "Z")]


def _is_closed(chain: Sequence[Stretch]) -> bool:
    return len(chain) > 1 and math.dist(chain[0][0], chain[-1][-1]) < _SAME


def _take_from(point: Point, stretches: list[Stretch]) -> Stretch | None:
    """Remove a stretch that has an end at the point, and return it leading away."""
    for index, stretch in enumerate(stretches):
        for way in (1, -1):
            if math.dist(point, stretch[0 if way > 0 else -1]) < _SAME:
                return stretches.pop(index)[::way]
    return None
