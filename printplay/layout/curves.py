"""Curves as arrays of points, and even steps along them."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box, Point, bearing, turn_between

Curve = NDArray[np.float64]
Indices = NDArray[np.intp]


def length_of(curve: Curve) -> float:
    return float(np.hypot(*np.diff(curve, axis=0).T).sum())


def resampled(curve: Curve, count: int) -> Curve:
    """Return `count` points, evenly spaced along the curve from end to end."""
    along = np.concatenate(([0], np.hypot(*np.diff(curve, axis=0).T).cumsum()))
    wanted = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(wanted, along, curve[:, axis]) for axis in (0, 1)])


def distance_matrix(points: Curve, others: Curve) -> Curve:
    """Return the distances from `points` (rows) to `others` (columns)."""
    dx, dy = (np.subtract.outer(points[:, n], others[:, n], dtype=float) for n in (0, 1))
    dx *= dx  # in place, since allocating arrays this large costs more than the arithmetic
    dx += np.square(dy, out=dy)
    gaps: Curve = np.sqrt(dx, out=dx)
    return gaps


def pairs_within(points: Curve, others: Curve, reach: float) -> tuple[Indices, Indices, Curve]:
    """Find the pairs closer than `reach`, as indices in `points`, in `others`, and distances.

    The pairs are in the order of `points`. Only the 3 × 3 grid squares around a point are searched.
    """
    corner = np.minimum(points.min(axis=0), others.min(axis=0)) - reach
    own_cells, other_cells = (((p - corner) / reach).astype(np.intp) for p in (points, others))
    rows = max(own_cells[:, 1].max(), other_cells[:, 1].max()) + 2
    squares = other_cells[:, 0] * rows + other_cells[:, 1]
    order = squares.argsort()
    # In that order, the three squares of each neighbouring column are one contiguous slice.
    middles = ((own_cells[:, :1] + (-1, 0, 1)) * rows + own_cells[:, 1:]).ravel()
    starts, stops = (squares[order].searchsorted(middles + step) for step in (-1, 2))
    counts = stops - starts
    first = np.repeat(np.arange(len(middles)) // 3, counts)
    second = order[np.arange(len(first)) + np.repeat(stops - counts.cumsum(), counts)]
    dx, dy = (points[:, axis][first] - others[:, axis][second] for axis in (0, 1))
    gaps = np.sqrt(dx * dx + dy * dy)
    near = np.flatnonzero(gaps < reach)
    return first[near], second[near], gaps[near]


def nearest_indices(points: Curve, others: Curve, likely_distance: float) -> Indices:
    """For each point, the index of the nearest of `others`; the lowest index on a tie.

    It is fast for points whose nearest is within `likely_distance`.
    """
    first, second, gaps = pairs_within(points, others, likely_distance)
    least, nearest = np.full(len(points), np.inf), np.full(len(points), len(others))
    np.minimum.at(least, first, gaps)
    is_least = gaps == least[first]
    np.minimum.at(nearest, first[is_least], second[is_least])
    is_far = np.isinf(least)
    nearest[is_far] = distance_matrix(points[is_far], others).argmin(axis=1)
    return nearest


def offsets_from(box: Box, curve: Curve) -> Curve:
    """For each point, the vector to it from the nearest point of the box."""
    offsets: Curve = curve - np.minimum(np.maximum(curve, box[:2]), (box.right, box.bottom))
    return offsets


def distances_from(box: Box, curve: Curve) -> Curve:
    distances: Curve = np.hypot(*offsets_from(box, curve).T)
    return distances


def even_steps(curve: Curve, strides: Sequence[float]) -> tuple[list[Point], float]:
    """Divide the curve into chords of `strides[i]` × pitch. Return the points and the pitch.

    Equal chords, unlike equal arc lengths, leave a space on a bend as large as any other.
    """
    points: list[Point] = [(x, y) for x, y in curve.tolist()]
    high = length_of(curve) / float_sum(strides)
    low = high / 2
    for _ in range(16):
        pitch = (low + high) / 2
        if len(_stride_along(points, strides, pitch)) > len(strides):
            low = pitch
        else:
            high = pitch
    return [*_stride_along(points, strides, low)[: len(strides)], points[-1]], low


def _stride_along(points: Sequence[Point], strides: Sequence[float], pitch: float) -> list[Point]:
    steps, rest = [points[0]], iter(points)
    here = behind = ahead = next(rest)
    for stride in strides:
        reach = stride * pitch
        if math.dist(here, ahead) < reach:
            behind = ahead
            for ahead in rest:
                if math.dist(here, ahead) >= reach:
                    break
                behind = ahead
            else:
                break
        here = behind = _circle_exit(here, reach, behind, ahead)
        steps.append(here)
    return steps


def _circle_exit(centre: Point, radius: float, inside: Point, outside: Point) -> Point:
    """The point where the segment from `inside` to `outside` crosses the circle."""
    x, y = inside[0] - centre[0], inside[1] - centre[1]
    dx, dy = outside[0] - inside[0], outside[1] - inside[1]
    a, b, c = dx * dx + dy * dy, x * dx + y * dy, x * x + y * y - radius * radius
    along = (math.sqrt(b * b - a * c) - b) / a
    return inside[0] + dx * along, inside[1] + dy * along


def rounded(point: Point) -> Point:
    """Round to a tenth of a millimetre, the precision of a layout file."""
    return round(point[0], 1), round(point[1], 1)


def sharpest_turn(points: Sequence[Point]) -> float:
    """The largest change of direction, in degrees, along three or more points."""
    headings = [bearing(a, b) for a, b in pairwise(points)]
    return max(abs(turn_between(a, b)) for a, b in pairwise(headings))
