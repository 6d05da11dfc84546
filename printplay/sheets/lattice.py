"""Where equal pieces lie on a sheet, so that every cut runs straight from edge to edge."""

from itertools import count, islice
from typing import NamedTuple

from printplay.art.kit import Cutouts
from printplay.draw.geometry import EPSILON, Box, Point, Size


class Lattice(NamedTuple):
    """Pieces of the size `slot`, in columns and rows that are a `step` apart.

    Hexagons are `staggered`: they take every other place, as the black squares of a chessboard do.
    They then touch at their corners, with a triangle of waste on each side. A honeycomb would hold
    a third more, but no cut in it is longer than one side.
    """

    slot: Size
    step: Size
    is_staggered: bool

    @classmethod
    def of(cls, part: Cutouts, is_turned: bool, gap: float) -> "Lattice":
        slot = Size(*part.pieces[0].size[:: -1 if is_turned else 1])
        if part.shape != "hexagon":
            return cls(slot, Size(slot.width + gap, slot.height + gap), False)
        width, height = (side * (1 + gap / min(slot)) for side in slot)
        step = Size(width / 2, height) if width > height else Size(width, height / 2)
        return cls(slot, step, True)

    def columns(self, width: float) -> int:
        return _steps(width - self.slot.width, self.step.width)

    def columns_for(self, pieces: int, width: float) -> int:
        """No more than those pieces need, to lie in one row."""
        return min(self.columns(width), max(0, 2 * pieces - 1) if self.is_staggered else pieces)

    def rows(self, height: float) -> int:
        return _steps(height - self.slot.height, self.step.height)

    def holds(self, columns: int, rows: int) -> int:
        return (columns * rows + 1) // 2 if self.is_staggered else columns * rows

    def capacity(self, room: Size) -> int:
        return self.holds(self.columns(room.width), self.rows(room.height))

    def slots(self, pieces: int, columns: int, corner: Point) -> tuple[Box, ...]:
        places = (divmod(index, columns) for index in count())
        used = (place for place in places if not (self.is_staggered and sum(place) % 2))
        across, down = self.step
        return tuple(
            Box(corner[0] + column * across, corner[1] + row * down, *self.slot)
            for row, column in islice(used, pieces)
        )

    def extent(self, pieces: int, columns: int) -> Size:
        slots = self.slots(pieces, columns, (0, 0))
        width = max(slot.right for slot in slots) if self.is_staggered else 0
        return Size(width or (columns - 1) * self.step.width + self.slot.width, slots[-1].bottom)


def _steps(spare: float, step: float) -> int:
    return max(0, int((spare + step + EPSILON) / step))
