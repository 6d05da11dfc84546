"""Means and shares from a sample, with 95% confidence intervals."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from statistics import NormalDist

Interval = tuple[float, float]


def z_score(comparisons: int = 1) -> float:
    """The z for which that many intervals all hold with 95% confidence (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


@dataclass(frozen=True)
class Estimate:
    """A mean for one game, and its interval. One game alone gives no interval."""

    mean: float
    ci: Interval | None

    @property
    def margin(self) -> float:
        return self.ci[1] - self.mean if self.ci else math.inf


def deviation(total: float, squares: float, count: int) -> float:
    return math.sqrt(max(0, squares - total * total / count) / max(1, count - 1))


def mean_of(total: float, squares: float, count: int) -> Estimate:
    """The mean of a value that is never negative, from its sum and the sum of its squares."""
    mean = total / count
    if count < 2:
        return Estimate(mean, None)
    if not total:  # never seen, which does not prove that it cannot happen
        return Estimate(0.0, share_interval(0, count))
    margin = _student(count - 1) * deviation(total, squares, count) / math.sqrt(count)
    return Estimate(mean, (max(0.0, mean - margin), mean + margin))


def sums(sample: Counter[int]) -> tuple[int, int, int]:
    """A histogram's sum, sum of squares and size."""
    total, squares = (sum(value**power * n for value, n in sample.items()) for power in (1, 2))
    return total, squares, sample.total()


def _student(freedom: int) -> float:
    """Student's t at 97.5%, from a series, or from a table for few degrees of freedom."""
    z = z_score()
    series = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78}.get(freedom, series)


def share_interval(hits: int, count: int, comparisons: int = 1) -> Interval:
    """Wilson's interval, which holds near 0 and 1 too."""
    z = z_score(comparisons)
    middle = (hits + z * z / 2) / (count + z * z)
    margin = z * math.sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z)
    return (middle - margin if hits else 0.0), (middle + margin if hits < count else 1.0)


def quantile(sample: Counter[int], share: float) -> int:
    """The least value that at least that share of the sample does not exceed."""
    values = sorted(sample)
    below = accumulate(sample[value] for value in values)
    return next(v for v, n in zip(values, below, strict=True) if n >= share * sample.total())


def seat_gap(wins: Counter[int], players: int, games: int) -> Estimate:
    """The best seat's share of wins less the worst's. Every seat's interval holds at once."""
    best, worst = (pick(wins[seat] for seat in range(players)) for pick in (max, min))
    # With two seats, one share nearly fixes the other, so they are a single comparison.
    top, bottom = (share_interval(n, games, players if players > 2 else 1) for n in (best, worst))
    interval = max(0.0, top[0] - bottom[1]), top[1] - bottom[0]
    return Estimate((best - worst) / games, interval if games > 1 else None)
