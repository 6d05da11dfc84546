"""Open ground beside streets: square lots for buildings, and lines across blocks."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from printplay.draw.geometry import Box, Point
from printplay.layout.curves import Curve, gaps_between, rounded

_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
# In street widths.
_DRIVE = 0.27
_CLEAR = 0.14
_SLIDES = (0, -0.2, 0.2, -0.42, 0.42)


class Lot(NamedTuple):
    """`door` is the space that it opens on, and `inland` its distance from the water."""

    centre: Point
    door: int
    inland: float


def traced(centres: Sequence[Point], paths: Iterable[Sequence[int]]) -> Curve:
    """Points along the paths, close enough together to stand for them."""
    ends = np.array(centres)[[step for path in paths for step in pairwise(path)]]
    shares = np.linspace(0, 1, 5)[:, None, None]
    points: Curve = (ends[:, 0] * (1 - shares) + ends[:, 1] * shares).reshape(-1, 2)
    return points


def lots(
    centres: Sequence[Point],
    streets: Curve,
    width: float,
    size: float,
    water: tuple[Curve, float],
    frame: Box,
    panels: Iterable[Box],
) -> list[Lot]:
    """Every lot of that size that fronts a space. `water` is a middle line and a width."""
    reach = size / 2 + width * (0.5 + _DRIVE)
    ways = np.array(
        [(x * reach + y * s * width, y * reach + x * s * width) for s in _SLIDES for x, y in _SIDES]
    )
    places = (np.array(centres)[:, None] + ways).reshape(-1, 2)
    inner = frame.inset(size / 2 + 1)
    fits = ((inner[:2] <= places) & (places <= (inner.right, inner.bottom))).all(axis=1)
    for panel in panels:
        fits &= (np.abs(places - panel.centre) > np.array(panel.size) / 2 + size / 2).any(axis=1)
    found = np.flatnonzero(fits)
    found = found[_clearance(places[found], size, streets[: len(streets) // 5]) > width / 2]
    found = found[_clearance(places[found], size, streets) >= width * (0.5 + _CLEAR)]
    inland = _clearance(places[found], size, water[0]) - water[1] / 2
    return [
        Lot(rounded(tuple(places[index].tolist())), index // len(ways), gap)
        for index, gap in zip(found.tolist(), inland.tolist(), strict=True)
        if gap >= 0
    ]


def _clearance(squares: Curve, size: float, points: Curve) -> Curve:
    across, down = (
        np.maximum(np.abs(squares[:, axis, None] - points[:, axis]) - size / 2, 0)
        for axis in (0, 1)
    )
    gaps: Curve = np.sqrt((across * across + down * down).min(axis=1))
    return gaps


def is_open_ground(start: Point, end: Point, streets: Curve, width: float) -> bool:
    """Whether the line between two spaces leaves the street at once, and meets no other."""
    line = np.array(end) - start
    length = float(np.hypot(*line))
    along = np.linspace(0.85 * width, length - 0.85 * width, 12)[:, None]
    return bool(gaps_between(start + line / length * along, streets).min() > 0.56 * width)
