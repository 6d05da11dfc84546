"""Filling open ground with upright scenery, such as buildings and trees."""

from collections.abc import Iterable
from random import Random

import numpy as np

from printplay.draw.geometry import Box
from printplay.draw.spots import SQUARE, Spot

_CELLS_PER_UNIT = 8


def upright_plots(frame: Box, taken: Iterable[Spot | Box], unit: float, rng: Random) -> list[Box]:
    """Boxes about `unit` wide that cover nothing taken. Each may hide the foot of earlier ones."""
    cell = unit / _CELLS_PER_UNIT
    rows, columns = int(frame.height / cell), int(frame.width / cell)
    xs, ys = frame.x + (np.arange(columns) + 0.5) * cell, frame.y + (np.arange(rows) + 0.5) * cell
    free = np.ones((rows, columns), dtype=bool)
    for thing in taken:
        box = thing if isinstance(thing, Box) else thing.bounds
        across = slice(*np.searchsorted(xs, (box.x, box.right)))
        down = slice(*np.searchsorted(ys, (box.y, box.bottom)))
        if isinstance(thing, Box) or thing.shape == SQUARE:
            free[down, across] = False
        else:
            x, y = thing.centre
            free[down, across] &= np.hypot(xs[across] - x, ys[down, None] - y) > thing.size / 2
    headroom = np.zeros((rows, columns), dtype=int)  # free cells from each one upwards
    for row in range(rows):
        headroom[row] = (headroom[row - 1] + 1) * free[row]
    bare, plots = free.copy(), []
    for row in range(rows - 1, 0, -1):  # front to back
        end = 0
        for column in np.flatnonzero(bare[row]).tolist():
            if column >= end and (size := _size(headroom[row, column:], bare[row, column:], rng)):
                width, height = size
                end = column + width
                # The next one back stands some way up this one, so that its windows show.
                bare[row - round(height * 0.62) + 1 : row + 1, column:end] = False
                top = frame.y + (row + 1 - height) * cell
                plots.append(
                    Box(frame.x + column * cell, top, width * cell - cell / 4, height * cell)
                )
    return plots[::-1]


def _size(headroom: "np.ndarray", bare: "np.ndarray", rng: Random) -> tuple[int, int] | None:
    least = _CELLS_PER_UNIT * 5 // 8
    if len(bare) < least or not bare[least - 1] or headroom[:least].min() < least + 1:
        return None
    width = least
    widest = min(len(bare), rng.randint(least + 1, _CELLS_PER_UNIT * 11 // 8))
    while width < widest and headroom[width] > least:
        width += 1
    return width, min(int(headroom[:width].min()), round(_CELLS_PER_UNIT * rng.uniform(1.5, 3.3)))
