"""Finding room for a tile path and its panels (title, legend) on one board."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printplay.draw.geometry import Box, Point, Size
from printplay.layout.grid import Cell, extent, quarter_turn

_STEP = 0.5  # sizes are tried in these steps, in mm
_EDGE, _TIGHT_EDGE = 5.0, 1.0
_PANEL_EDGE, _CLEARANCE = 3.5, 3.0

# Places as shares of the free width and height, the most wanted first.
_PATH_PLACES = ((0.5, 0.5), (0.5, 1), (0.5, 0), (1, 0.5), (0, 0.5), (1, 1), (0, 1), (1, 0), (0, 0))
_FROM_THE_TOP = [(x, y) for y in (0, 1, 0.25, 0.75, 0.5) for x in (0, 1, 0.5)]
_FROM_THE_BOTTOM = [(x, 1 - y) for x, y in _FROM_THE_TOP]


@dataclass(frozen=True)
class Arrangement:
    """`panels` gives, for each panel, which of its shapes was used and where."""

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
    """The path as large as leaves room for the panels, each in one of its shapes.

    The path is turned if that helps, and goes closer to the edge if that reaches `wanted`.
    """
    ways = [
        (way, turned, _size_to_fit(way, frame, wanted))
        for way, turned in ((cells, False), (quarter_turn(cells), True))
    ]
    size = min(largest, max(limit for _, _, limit in ways))
    while size > 0:
        for way, turned, limit in ways:
            for origin in _origins(way, size, frame) if size <= limit else ():
                squares = Arrangement(way, origin, size, turned).squares
                taken = [square.inset(-_CLEARANCE) for square in squares]
                if (found := _place(panels, frame, taken, _FROM_THE_TOP)) is not None:
                    return Arrangement(way, origin, size, turned, found)
        size -= _STEP
    raise ValueError(f"the panels alone do not fit {frame}")


def _size_to_fit(cells: Sequence[Cell], frame: Size, wanted: float) -> float:
    columns, rows = extent(cells)
    easy, tight = (
        min((frame.width - 2 * edge) / columns, (frame.height - 2 * edge) / rows)
        for edge in (_EDGE, _TIGHT_EDGE)
    )
    return wanted if easy < wanted <= tight else math.floor(easy / _STEP) * _STEP


def _origins(cells: Sequence[Cell], size: float, frame: Size) -> Iterator[Point]:
    columns, rows = extent(cells)
    spare_x, spare_y = frame.width - columns * size, frame.height - rows * size
    for across, down in _PATH_PLACES:
        yield _along(spare_x, across, _EDGE), _along(spare_y, down, _EDGE)


def _along(spare: float, share: float, edge: float) -> float:
    edge = min(edge, spare / 2)
    return edge + (spare - 2 * edge) * share


def _place(
    panels: Sequence[Sequence[Size]], frame: Size, taken: list[Box], places: Sequence[Point]
) -> list[tuple[int, Box]] | None:
    """The first panel is sought from the top and the others from the bottom, for balance."""
    if not panels:
        return []
    for across, down in places:
        for shape, (width, height) in enumerate(panels[0]):
            spare_x, spare_y = frame.width - width, frame.height - height
            if min(spare_x, spare_y) < 2 * _PANEL_EDGE:
                continue
            x, y = _along(spare_x, across, _PANEL_EDGE), _along(spare_y, down, _PANEL_EDGE)
            box = Box(x, y, width, height)
            if not any(box.overlaps(other) for other in taken):
                rest = _place(panels[1:], frame, [box.inset(-_CLEARANCE), *taken], _FROM_THE_BOTTOM)
                if rest is not None:
                    return [(shape, box), *rest]
    return None
