"""Geometry of many points and line segments at once. Points are complex numbers, x + yj."""

import numpy as np
from numpy.typing import NDArray

from printplay.layout.curves import Indices, pairs_within

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]

_GRID = 1024  # steps to the millimetre


def snapped(points: Points) -> Points:
    """Round to a fine grid, or the last digits in which machines differ would be magnified."""
    return np.asarray(np.rint(points * _GRID) / _GRID, dtype=np.complex128)


def lengths_along(curve: Points) -> Numbers:
    """The distance to each point of a polyline from its first."""
    return np.concatenate([[0], np.abs(np.diff(curve)).cumsum()])


def near_segments(
    points: Points, tails: Indices, heads: Indices, reach: float
) -> tuple[Indices, Indices]:
    """Pairs of a point and a segment that does not end at it, with all that are within `reach`."""
    middles, halves = (points[tails] + points[heads]) / 2, np.abs(points[tails] - points[heads]) / 2
    here, there = (np.column_stack([p.real, p.imag]) for p in (points, middles))
    point, segment, gaps = pairs_within(here, there, reach + float(halves.max()))
    wanted = (tails[segment] != point) & (heads[segment] != point)
    wanted &= gaps < reach + halves[segment]
    return point[wanted], segment[wanted]


def from_segments(points: Points, tails: Points, heads: Points) -> tuple[Points, Numbers]:
    """The vector to each point from the nearest point of its segment, and how far along that is."""
    spans, offsets = heads - tails, points - tails
    along = np.minimum(np.maximum((offsets / (spans + 1e-9)).real, 0), 1)
    return offsets - along * spans, along


def from_box(
    points: Points, centre: complex | Points, half: complex | Points
) -> tuple[Numbers, Points]:
    """Each point's distance from a box, negative inside it, and the direction that leads away."""
    offsets = points - centre
    x, y = np.abs(offsets.real) - half.real, np.abs(offsets.imag) - half.imag
    depth = np.minimum(np.maximum(x, y), 0)
    out_x, out_y = np.maximum(x - depth + 1e-6, 0), np.maximum(y - depth + 1e-6, 0)
    away = np.copysign(out_x, offsets.real) + 1j * np.copysign(out_y, offsets.imag)
    lengths = np.abs(away)
    return lengths + depth, away / lengths


def is_plane(points: Points, tails: Indices, heads: Indices) -> bool:
    """Whether the segments meet only at the ends that they share."""
    point, segment = near_segments(points, tails, heads, 1)
    away, _ = from_segments(points[point], points[tails[segment]], points[heads[segment]])
    if np.abs(away).min(initial=1) < 8 / _GRID:
        return False
    starts, spans = points[tails, None], (points[heads] - points[tails])[:, None].conj()
    sides = ((points[tails] - starts) * spans).imag * ((points[heads] - starts) * spans).imag
    straddles = sides < -1e-6
    return not (straddles & straddles.T).any()
