"""The classic board: rows of squares that run to and fro, from the bottom left."""

import math

from printplay.draw.geometry import Box
from printplay.draw.spots import SQUARE, Spot
from printplay.layout.curves import rounded

_LARGEST = 60.0
_WORTH_WHOLE_ROWS = 1.12


def to_and_fro(frame: Box, count: int, least: float) -> list[Spot] | None:
    """As large as fit, in the middle of the frame. Whole rows are worth slightly smaller ones."""

    def side(columns: int) -> float:
        fit = min(frame.width / columns, frame.height / math.ceil(count / columns), _LARGEST)
        return math.floor(fit * 5) / 5

    def worth(columns: int) -> tuple[float, int]:
        bonus = _WORTH_WHOLE_ROWS if count % columns == 0 else 1
        return side(columns) * bonus, -(-count % columns)

    choices = [columns for columns in range(2, count + 1) if side(columns) >= least]
    if not choices:
        return None
    columns = max(choices, key=worth)
    size = side(columns)
    grid = Box.around(frame.centre, columns * size, math.ceil(count / columns) * size)
    left, bottom = rounded((grid.x + size / 2, grid.bottom - size / 2))
    spots = []
    for row, step in (divmod(index, columns) for index in range(count)):
        column = columns - 1 - step if row % 2 else step
        spots.append(Spot(rounded((left + column * size, bottom - row * size)), size, SQUARE))
    return spots
