"""Fills open ground with boxes for upright scenery, such as buildings and trees."""

from collections.abc import Iterable
from random import Random

import numpy as np

from printplay.draw.geometry import Box
from printplay.draw.spots import SQUARE, Spot

_CELLS_PER_UNIT = 8
_LEAST_WIDTH, _MOST_WIDTH = 5, 11  # in cells


def upright_plots(frame: Box, taken: Iterable[Spot | Box], unit: float, rng: Random) -> list[Box]:
    """Return boxes about `unit` wide that avoid everything `taken`, from back to front.

    A box may overlap the bottom of those behind it.
    """
    cell = unit / _CELLS_PER_UNIT
    rows, columns = int(frame.height / cell), int(frame.width / cell)
    xs, ys = frame.x + (np.arange(columns) + 0.5) * cell, frame.y + (np.arange(rows) + 0.5) * cell
    free = np.ones((rows, columns), dtype=bool)
    for obstacle in taken:
        box = obstacle if isinstance(obstacle, Box) else obstacle.bounds
        across = slice(*np.searchsorted(xs, (box.x, box.right)))
        down = slice(*np.searchsorted(ys, (box.y, box.bottom)))
        if isinstance(obstacle, Box) or obstacle.shape == SQUARE:
            free[down, across] = False
        else:
            x, y = obstacle.centre
            free[down, across] &= np.hypot(xs[across] - x, ys[down, None] - y) > obstacle.size / 2
    headroom = np.zeros((rows, columns), dtype=int)  # free cells from each one upwards
    for row in range(rows):
        headroom[row] = (headroom[row - 1] + 1) * free[row]
    unused, plots = free.copy(), []
    for row in range(rows - 1, 0, -1):  # front to back
        end, room = 0, headroom[row].tolist()
        is_open = unused[row, : 1 - _LEAST_WIDTH] & unused[row, _LEAST_WIDTH - 1 :]
        for column in np.flatnonzero(is_open).tolist():
            if column >= end and (size := _plot_size(room[column : column + _MOST_WIDTH], rng)):
                width, height = size
                end = column + width
                # Leave this plot's top unused, so that the next one stands partly behind it.
                unused[row - round(height * 0.62) + 1 : row + 1, column:end] = False
                top = frame.y + (row + 1 - height) * cell
                plots.append(
                    Box(frame.x + column * cell, top, width * cell - cell / 4, height * cell)
                )
    return plots[::-1]


def _plot_size(headroom: list[int], rng: Random) -> tuple[int, int] | None:
    width = _LEAST_WIDTH
    if min(headroom[:width]) <= _LEAST_WIDTH:
        return None
    max_width = min(len(headroom), rng.randint(_LEAST_WIDTH + 1, _MOST_WIDTH))
    while width < max_width and headroom[width] > _LEAST_WIDTH:
        width += 1
    return width, min(*headroom[:width], round(_CELLS_PER_UNIT * rng.uniform(1.5, 3.3)))
