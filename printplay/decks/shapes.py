"""A template's shapes, and the places for an icon that is repeated."""

import math
from collections.abc import Sequence

from printplay.draw.geometry import Box, Matrix, polar
from printplay.draw.ornaments import star
from printplay.draw.outline import Outline, circle, drawn, line, polygon, rectangle

MOST_REPEATS = 40

# In a square of side 1 about the origin. These keep their proportions in any box.
_EVEN = {
    "circle": circle((0, 0), 0.5),
    "hexagon": polygon(*(polar(0.5, 60 * corner - 90) for corner in range(6))),
    "diamond": polygon(*(polar(0.5, 90 * corner) for corner in range(4))),
    "star": star((0, 0), 0.5),
    "burst": star((0, 0), 0.5, 12, 0.81),
    "shield": drawn(
        "M0 -.5 Q.2 -.38 .43 -.38 L.43 0 Q.43 .33 0 .5 Q-.43 .33 -.43 0 L-.43 -.38 "
        "Q-.2 -.38 0 -.5 Z"
    ),
}
# As on playing cards: how many pips run down each side, and how far down the middle ones are.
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


def figure(name: str, box: Box, radius: float | Sequence[float]) -> Outline:
    if name == "line":
        return line((box.x, box.y), (box.right, box.bottom))
    if name in _EVEN:
        return _EVEN[name].transformed(Matrix.of(*box.centre, min(box.size)))
    radii = [radius] * 4 if isinstance(radius, int | float) else radius
    sharing = [1 + bool(radii[i - 1] and radii[i]) for i in range(4)]  # of each side's two corners
    longest = min(side / n for side, n in zip((box.height, box.width) * 2, sharing, strict=True))
    return rectangle(box, [min(each, longest) for each in radii])


def count_in(text: str) -> int | None:
    is_number = text.isascii() and text.isdigit() and len(text) < 4
    return int(text) if is_number and int(text) <= MOST_REPEATS else None


def repeated(count: int, box: Box, as_pips: bool) -> list[tuple[Box, float]]:
    """A square for each copy, and how far it is turned."""
    if as_pips and count in _PIPS:
        down_a_side, middles = _PIPS[count]
        places = [(x, n / (down_a_side - 1)) for x in (0.0, 1.0) for n in range(down_a_side)]
        side = min(box.width / 2.45, box.height / 4)
        room = box.inset(side / 2)
        return [
            (Box.around((room.x + x * room.width, room.y + y * room.height), side, side), turn)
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
