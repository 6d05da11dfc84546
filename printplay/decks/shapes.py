"""The outlines of a template's shapes, and the positions of a repeated icon."""

import math
from collections.abc import Sequence

from printplay.draw.geometry import Box, Matrix, polar
from printplay.draw.ornaments import star
from printplay.draw.outline import Outline, circle, line, parse_path, polygon, rectangle
from printplay.draw.piece_shapes import hexagon_corners

MAX_REPEATS = 40

# Each is in a unit square centred on the origin, and keeps its proportions in any box.
_UNIT_SHAPES = {
    "circle": circle((0, 0), 0.5),
    "hexagon": polygon(*(polar(0.5, 60 * corner - 90) for corner in range(6))),
    "diamond": polygon(*(polar(0.5, 90 * corner) for corner in range(4))),
    "star": star((0, 0), 0.5),
    "burst": star((0, 0), 0.5, 12, 0.81),
    "shield": parse_path(
        "M0 -.5 Q.2 -.38 .43 -.38 L.43 0 Q.43 .33 0 .5 Q-.43 .33 -.43 0 L-.43 -.38 "
        "Q-.2 -.38 0 -.5 Z"
    ),
}
# As on playing cards: the number of pips down each side, and the heights of those in the middle.
_PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    2: (0, (0, 1)),
    3: (0, (0, 0.5, 1)),
    4: (2, ()),
    5: (2, (0.5,)),
    6: (3, ()),
    7: (3, (0.25,)),
    8: (3, (0.25, 0.75)),
    9: (4, (0.5,)),
    10: (4, (1 / 6, 5 / 6)),
}


def shape_outline(name: str, box: Box, radius: float | Sequence[float]) -> Outline:
    if name == "line":
        return line((box.x, box.y), (box.right, box.bottom))
    if name == "full-hexagon":
        return polygon(*hexagon_corners(box))
    if name in _UNIT_SHAPES:
        return _UNIT_SHAPES[name].transformed(Matrix.of(*box.centre, min(box.size)))
    radii = [radius] * 4 if isinstance(radius, int | float) else radius
    # A side that is rounded at both ends has half its length for each corner.
    ends = [1 + bool(radii[i - 1] and radii[i]) for i in range(4)]
    max_radius = min(side / n for side, n in zip((box.height, box.width) * 2, ends, strict=True))
    return rectangle(box, [min(each, max_radius) for each in radii])


def parse_repeat(text: str) -> int | None:
    is_number = text.isascii() and text.isdigit() and len(text) < 4
    return int(text) if is_number and int(text) <= MAX_REPEATS else None


def repeat_boxes(count: int, box: Box, as_pips: bool) -> list[tuple[Box, float]]:
    """Return a square and a rotation in degrees for each copy."""
    if as_pips and count in _PIPS:
        per_side, middles = _PIPS[count]
        places = [(x, n / (per_side - 1)) for x in (0.0, 1.0) for n in range(per_side)]
        side = min(box.width / 2.45, box.height / 4)
        inner = box.inset(side / 2)
        return [
            (Box.around((inner.x + x * inner.width, inner.y + y * inner.height), side, side), turn)
            for x, y in (*places, *((0.5, y) for y in middles))
            for turn in [180 * (y > 0.5)]
        ]

    def side_with(columns: int) -> float:
        return min(box.width / columns, box.height / math.ceil(count / columns))

    columns = max(range(count, 0, -1), key=side_with, default=1)
    squares = []
    for index in range(count):
        side, (row, column) = side_with(columns), divmod(index, columns)
        x = box.centre[0] + (column - min(columns, count - row * columns) / 2) * side
        y = box.centre[1] + (row - math.ceil(count / columns) / 2) * side
        squares.append((Box(x, y, side, side), 0.0))
    return squares
