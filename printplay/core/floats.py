"""Float arithmetic with the same result on every Python, so a seed always gives one board."""

import math
from collections.abc import Iterable, Sequence


def float_sum(numbers: Iterable[float]) -> float:
    """A plain left-to-right sum. Since 3.12, `sum` rounds differently, which can change a tie."""
    total = 0.0
    for number in numbers:
        total += number
    return total


def slope(points: Sequence[tuple[float, float]]) -> float:
    """The slope of the least-squares line, or 0. `statistics` also rounds by version."""
    mean_x, mean_y = (math.fsum(axis) / len(points) for axis in zip(*points, strict=True))
    spread = math.fsum((x - mean_x) * (x - mean_x) for x, _ in points)
    return math.fsum((x - mean_x) * (y - mean_y) for x, y in points) / spread if spread else 0
