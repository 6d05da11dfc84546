"""Finds open ground beside streets: square lots for buildings, and short cuts across blocks."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from printplay.draw.geometry import Box, Point
from printplay.layout.curves import Curve, distance_matrix, rounded

_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_POINTS_PER_EDGE = 5
_BATCH = 32
# In street widths.
_SETBACK = 0.27  # from the street's edge to the lot
_MIN_STREET_GAP = 0.14  # from the lot to any other street
_SHIFTS = (0, -0.2, 0.2, -0.42, 0.42)  # of the lot along its street


class Lot(NamedTuple):
    """A building's site. `door` is the space that it faces, and `inland` its gap to the water."""

    centre: Point
    door: int
    inland: float


def sample_streets(centres: Sequence[Point], paths: Iterable[Sequence[int]]) -> Curve:
    """Sample points along the paths, densely enough to measure distances to the streets."""
    ends = np.array(centres)[[step for path in paths for step in pairwise(path)]]
    fractions = np.linspace(0, 1, _POINTS_PER_EDGE)[:, None, None]
    points: Curve = (ends[:, 0] * (1 - fractions) + ends[:, 1] * fractions).reshape(-1, 2)
    return points


def find_lots(
    centres: Sequence[Point],
    streets: Curve,
    width: float,
    size: float,
    water: tuple[Curve, float],
    frame: Box,
    panels: Iterable[Box],
) -> list[Lot]:
    """Return every lot of this size that faces a space. `water` is (centre line, width)."""
    reach = size / 2 + width * (0.5 + _SETBACK)
    offsets = np.array(
        [(x * reach + y * s * width, y * reach + x * s * width) for s in _SHIFTS for x, y in _SIDES]
    )
    places = (np.array(centres)[:, None] + offsets).reshape(-1, 2)
    inner = frame.inset(size / 2 + 1)
    fits = ((inner[:2] <= places) & (places <= (inner.right, inner.bottom))).all(axis=1)
    for panel in panels:
        fits &= (np.abs(places - panel.centre) > np.array(panel.size) / 2 + size / 2).any(axis=1)
    found = np.flatnonzero(fits)
    # A quick pass against the spaces' centres alone rules out most places.
    coarse = streets[: len(streets) // _POINTS_PER_EDGE]
    found = found[_clearance(places[found], size, coarse) > width / 2]
    found = found[_clearance(places[found], size, streets) >= width * (0.5 + _MIN_STREET_GAP)]
    inland = _clearance(places[found], size, water[0]) - water[1] / 2
    return [
        Lot(rounded(tuple(places[index].tolist())), index // len(offsets), gap)
        for index, gap in zip(found.tolist(), inland.tolist(), strict=True)
        if gap >= 0
    ]


def _clearance(squares: Curve, size: float, points: Curve) -> Curve:
    """Worked out in place and in small batches, since fresh memory costs more than the sums."""
    least, axes = np.empty(len(squares)), np.ascontiguousarray(points.T)[:, None]
    for first in range(0, len(squares), _BATCH):
        gaps = np.ascontiguousarray(squares[first : first + _BATCH].T)[:, :, None] - axes
        np.abs(gaps, out=gaps)
        gaps -= size / 2
        np.maximum(gaps, 0, out=gaps)
        gaps *= gaps
        least[first : first + _BATCH] = (gaps[0] + gaps[1]).min(axis=1)
    return np.sqrt(least)


def is_open_ground(start: Point, end: Point, streets: Curve, width: float) -> bool:
    """Whether the line between two spaces leaves the street at once, and meets no other."""
    line = np.array(end) - start
    length = float(np.hypot(*line))
    along = np.linspace(0.85 * width, length - 0.85 * width, 12)[:, None]
    return bool(distance_matrix(start + line / length * along, streets).min() > 0.56 * width)
