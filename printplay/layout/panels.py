"""Fits a tile path and its panels (title, legend) on one board."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printplay.draw.geometry import Box, Point, Size
from printplay.layout.grid import Cell, extent, quarter_turn

_SIZE_STEP = 0.5  # tile sizes are tried in these steps, in mm
_MARGIN, _TIGHT_MARGIN = 5.0, 1.0
_PANEL_MARGIN, _CLEARANCE = 3.5, 3.0

# Positions as fractions of the spare width and height, in order of preference.
_PATH_PLACES = ((0.5, 0.5), (0.5, 1), (0.5, 0), (1, 0.5), (0, 0.5), (1, 1), (0, 1), (1, 0), (0, 0))
_FROM_THE_TOP = [(x, y) for y in (0, 1, 0.25, 0.75, 0.5) for x in (0, 1, 0.5)]
_FROM_THE_BOTTOM = [(x, 1 - y) for x, y in _FROM_THE_TOP]


@dataclass(frozen=True)
class Arrangement:
    """A placed path with tiles of side `size`. Each panel is (index of the shape used, box)."""

    cells: Sequence[Cell]
    origin: Point
    size: float
    turned: bool
    panels: Sequence[tuple[int, Box]] = ()

    def square(self, cell: Cell) -> Box:
        x, y = self.origin
        return Box(x + cell[0] * self.size, y + cell[1] * self.size, self.size, self.size)

    @property
    def squares(self) -> list[Box]:
        return [self.square(cell) for cell in self.cells]


def arrange(
    cells: Sequence[Cell],
    frame: Size,
    panels: Sequence[Sequence[Size]],
    largest: float,
    wanted: float = 0,
) -> Arrangement:
    """Make the tiles as large as possible while each panel fits in one of its possible shapes.

    The path is rotated if that helps, and gets a tighter margin if that lets tiles reach `wanted`.
    """
    orientations = [
        (oriented, turned, _size_to_fit(oriented, frame, wanted))
        for oriented, turned in ((cells, False), (quarter_turn(cells), True))
    ]
    size = min(largest, max(limit for _, _, limit in orientations))
    while size > 0:
        for oriented, turned, limit in orientations:
            for origin in _origins(oriented, size, frame) if size <= limit else ():
                squares = Arrangement(oriented, origin, size, turned).squares
                taken = [square.inset(-_CLEARANCE) for square in squares]
                if (found := _place(panels, frame, taken, _FROM_THE_TOP)) is not None:
                    return Arrangement(oriented, origin, size, turned, found)
        size -= _SIZE_STEP
    raise ValueError(f"the panels alone do not fit {frame}")


def _size_to_fit(cells: Sequence[Cell], frame: Size, wanted: float) -> float:
    columns, rows = extent(cells)
    easy, tight = (
        min((frame.width - 2 * margin) / columns, (frame.height - 2 * margin) / rows)
        for margin in (_MARGIN, _TIGHT_MARGIN)
    )
    return wanted if easy < wanted <= tight else math.floor(easy / _SIZE_STEP) * _SIZE_STEP


def _origins(cells: Sequence[Cell], size: float, frame: Size) -> Iterator[Point]:
    columns, rows = extent(cells)
    spare_x, spare_y = frame.width - columns * size, frame.height - rows * size
    for across, down in _PATH_PLACES:
        yield _offset(spare_x, across, _MARGIN), _offset(spare_y, down, _MARGIN)


def _offset(spare: float, share: float, margin: float) -> float:
    margin = min(margin, spare / 2)
    return margin + (spare - 2 * margin) * share


def _place(
    panels: Sequence[Sequence[Size]], frame: Size, taken: list[Box], places: Sequence[Point]
) -> list[tuple[int, Box]] | None:
    """Place the first panel as high as it fits and the others as low, to balance the board."""
    if not panels:
        return []
    for across, down in places:
        for shape, (width, height) in enumerate(panels[0]):
            spare_x, spare_y = frame.width - width, frame.height - height
            if min(spare_x, spare_y) < 2 * _PANEL_MARGIN:
                continue
            x, y = _offset(spare_x, across, _PANEL_MARGIN), _offset(spare_y, down, _PANEL_MARGIN)
            box = Box(x, y, width, height)
            if not any(box.overlaps(other) for other in taken):
                rest = _place(panels[1:], frame, [box.inset(-_CLEARANCE), *taken], _FROM_THE_BOTTOM)
                if rest is not None:
                    return [(shape, box), *rest]
    return None
