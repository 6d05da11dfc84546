"""Arithmetic that every version of Python does alike, so that a seed gives one board on all."""

import math
from collections.abc import Iterable, Sequence


def added(numbers: Iterable[float]) -> float:
    """From left to right. Since 3.12, `sum` rounds floats otherwise, and so breaks other ties."""
    total = 0.0
    for number in numbers:
        total += number
    return total


def slope(points: Sequence[tuple[float, float]]) -> float:
    """Of the line of least squares, or 0 if there is none. `statistics` changed its sums too."""
    mean_x, mean_y = (math.fsum(axis) / len(points) for axis in zip(*points, strict=True))
    spread = math.fsum((x - mean_x) * (x - mean_x) for x, _ in points)
    return math.fsum((x - mean_x) * (y - mean_y) for x, y in points) / spread if spread else 0
