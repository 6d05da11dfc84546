"""Moving a space's words and icons out of the way of the jumps that cross it."""

import math
from collections.abc import Sequence
from itertools import product

from printplay.art.boards.text_fitting import free_span, smallest_type
from printplay.core.units import MM_PER_POINT
from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Point
from printplay.draw.hit_testing import HitTester
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Node, Shape, placed
from printplay.draw.text.typesetting import SMALLEST_POINTS

_MARGIN = 1.0  # mm from the edge of the space
_STEP = 0.04  # of the space's size
# Each is (steps across, steps down, scale), least change first.
_MOVES = sorted(
    product(range(-7, 8), range(-5, 6), (1, 0.88, 0.76, 0.66, 0.58)),
    key=lambda move: math.hypot(move[0], move[1] * 1.3) + (1 - move[2]) * 26,
)


def text_box(mark: Node, probe: HitTester) -> Box:
    """The mark's bounds, with room for accents and the tails of letters."""
    return probe.bounds(mark).inset(-0.3, -0.7)


def is_touched(box: Box, points: Sequence[Point], reach: float) -> bool:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return any(
        math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) < reach
        for x, y in points
    )


def making_way(
    marks: Sequence[Group], room: Sequence[Point], points: Sequence[Point], reach: float
) -> list[Group]:
    """Shift or shrink each mark that is within `reach` of the points, inside the polygon `room`.

    A mark that has nowhere to go stays as it is.
    """
    probe, marks = HitTester(), list(marks)
    step = min(Box.of_points(room).size) * _STEP
    for index, mark in enumerate(marks):
        if not is_touched(box := text_box(mark, probe), points, reach):
            continue
        others = [probe.bounds(other) for other in marks if other is not mark]
        (x, y), least = box.centre, min(1, SMALLEST_POINTS * MM_PER_POINT / smallest_type(mark))
        near = sorted(points, key=box.distance_to)
        for across, down, scale in _MOVES:
            centre = x + across * step, y + down * step
            moved = Box.around(centre, box.width * scale, box.height * scale)
            if scale < least or is_touched(moved, near, reach) or any(map(moved.overlaps, others)):
                continue
            left, right = free_span(room, moved.inset(0, -_MARGIN / 2))
            if -math.inf < left <= moved.x - _MARGIN and moved.right + _MARGIN <= right < math.inf:
                marks[index] = placed(mark, centre[0] - x * scale, centre[1] - y * scale, scale)
                break
    return marks


def plates_behind(
    marks: Sequence[Group], points: Sequence[Point], reach: float, colour: Colour
) -> list[Shape]:
    """Patches of the space's colour, which keep legible the marks that could not make way."""
    boxes = (text_box(mark, HitTester()) for mark in marks)
    return [
        Shape(rectangle(box, min(1.2, min(box.size) / 2)), colour, role="ground")
        for box in boxes
        if is_touched(box, points, reach * 0.8)
    ]
