"""The Snakes and Ladders grid: rows of squares in alternate directions, from the bottom left."""

import math

from printplay.draw.geometry import Box
from printplay.draw.spots import SQUARE, Spot
from printplay.layout.curves import rounded

_MAX_SIDE = 60.0
_FULL_ROWS_BONUS = 1.12  # a full last row is preferred even if its squares are this much smaller


def square_grid_track(frame: Box, count: int, least: float) -> list[Spot] | None:
    """Centre the largest squares that fit in the frame. None if they are smaller than `least`."""

    def side(columns: int) -> float:
        fit = min(frame.width / columns, frame.height / math.ceil(count / columns), _MAX_SIDE)
        return math.floor(fit * 5) / 5  # to 0.2 mm, so that centres fall on tenths

    def score(columns: int) -> tuple[float, int]:
        bonus = _FULL_ROWS_BONUS if count % columns == 0 else 1
        empty_squares = -count % columns
        return side(columns) * bonus, -empty_squares

    choices = [columns for columns in range(2, count + 1) if side(columns) >= least]
    if not choices:
        return None
    columns = max(choices, key=score)
    size = side(columns)
    grid = Box.around(frame.centre, columns * size, math.ceil(count / columns) * size)
    left, bottom = rounded((grid.x + size / 2, grid.bottom - size / 2))
    spots = []
    for row, step in (divmod(index, columns) for index in range(count)):
        column = columns - 1 - step if row % 2 else step
        spots.append(Spot(rounded((left + column * size, bottom - row * size)), size, SQUARE))
    return spots
