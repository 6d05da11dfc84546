"""Curves as arrays of points, and even steps along them."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from printplay.core.floats import added
from printplay.draw.geometry import Box, Point, bearing, between, turn_between

Curve = NDArray[np.float64]
Indices = NDArray[np.intp]


def length_of(curve: Curve) -> float:
    return float(np.hypot(*np.diff(curve, axis=0).T).sum())


def resampled(curve: Curve, count: int) -> Curve:
    """That many points, evenly along the curve from end to end."""
    along = np.concatenate(([0], np.hypot(*np.diff(curve, axis=0).T).cumsum()))
    wanted = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(wanted, along, curve[:, axis]) for axis in (0, 1)])


def gaps_between(some: Curve, others: Curve) -> Curve:
    """The distance from each of `some`, by row, to each of `others`."""
    dx, dy = (np.subtract.outer(some[:, n], others[:, n], dtype=float) for n in (0, 1))
    dx *= dx  # in place, since making arrays this large costs more than the sums
    dx += np.square(dy, out=dy)
    gaps: Curve = np.sqrt(dx, out=dx)
    return gaps


def pairs_within(some: Curve, others: Curve, reach: float) -> tuple[Indices, Indices, Curve]:
    """The pairs less than `reach` apart: a place in `some`, a place in `others`, and the distance.

    They are in order of `some`. Only the squares of a grid next to each point are searched.
    """
    corner = np.minimum(some.min(axis=0), others.min(axis=0)) - reach
    mine, theirs = (((points - corner) / reach).astype(np.intp) for points in (some, others))
    rows = max(mine[:, 1].max(), theirs[:, 1].max()) + 2
    squares = theirs[:, 0] * rows + theirs[:, 1]
    order = squares.argsort()
    # The three squares of each of three columns are one run of that order.
    middles = ((mine[:, :1] + (-1, 0, 1)) * rows + mine[:, 1:]).ravel()
    starts, stops = (squares[order].searchsorted(middles + step) for step in (-1, 2))
    counts = stops - starts
    first = np.repeat(np.arange(len(middles)) // 3, counts)
    second = order[np.arange(len(first)) + np.repeat(stops - counts.cumsum(), counts)]
    dx, dy = (some[:, axis][first] - others[:, axis][second] for axis in (0, 1))
    gaps = np.sqrt(dx * dx + dy * dy)
    near = np.flatnonzero(gaps < reach)
    return first[near], second[near], gaps[near]


def nearest_of(some: Curve, others: Curve, usual: float) -> Indices:
    """For each of `some`, the first of the nearest `others`. It is quick for one within `usual`."""
    first, second, gaps = pairs_within(some, others, usual)
    least, nearest = np.full(len(some), np.inf), np.full(len(some), len(others))
    np.minimum.at(least, first, gaps)
    is_least = gaps == least[first]
    np.minimum.at(nearest, first[is_least], second[is_least])
    is_far = np.isinf(least)
    nearest[is_far] = gaps_between(some[is_far], others).argmin(axis=1)
    return nearest


def offsets_from(box: Box, curve: Curve) -> Curve:
    """For each point, the way to it from the nearest point of the box."""
    offsets: Curve = curve - np.minimum(np.maximum(curve, box[:2]), (box.right, box.bottom))
    return offsets


def even_steps(curve: Curve, strides: Sequence[float]) -> tuple[list[Point], float]:
    """Points from end to end, `strides[i]` pitches apart as the crow flies; and the pitch.

    Even chords, unlike even lengths of curve, leave a space on a bend as roomy as any other.
    """
    points: list[Point] = [(x, y) for x, y in curve.tolist()]
    high = length_of(curve) / added(strides)
    low = high / 2
    for _ in range(16):
        pitch = (low + high) / 2
        if len(_stride_along(points, strides, pitch)) > len(strides):
            low = pitch
        else:
            high = pitch
    return [*_stride_along(points, strides, low)[: len(strides)], points[-1]], low


def _stride_along(points: Sequence[Point], strides: Sequence[float], pitch: float) -> list[Point]:
    steps, behind = [points[0]], points[0]
    for ahead in points:
        while len(steps) <= len(strides):
            reach = strides[len(steps) - 1] * pitch
            if math.dist(steps[-1], ahead) < reach:
                break
            behind = _leaving_circle(steps[-1], reach, behind, ahead)
            steps.append(behind)
        behind = ahead
    return steps


def _leaving_circle(centre: Point, radius: float, inside: Point, outside: Point) -> Point:
    x, y = inside[0] - centre[0], inside[1] - centre[1]
    dx, dy = outside[0] - inside[0], outside[1] - inside[1]
    a, b, c = dx * dx + dy * dy, x * dx + y * dy, x * x + y * y - radius * radius
    return between(inside, outside, (math.sqrt(b * b - a * c) - b) / a)


def rounded(point: Point) -> Point:
    """To a tenth of a millimetre, which is what a layout file shows."""
    return round(point[0], 1), round(point[1], 1)


def sharpest_turn(points: Sequence[Point]) -> float:
    """In degrees, on the way through three or more points."""
    headings = [bearing(a, b) for a, b in pairwise(points)]
    return max(abs(turn_between(a, b)) for a, b in pairwise(headings))
