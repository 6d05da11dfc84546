"""The difference between two figures from independent games, and its interval."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from printplay.engine.estimates import Interval, z_score
from printplay.playtesting.measures import Figure

_IN_CONTENTION = 2.5  # standard errors below the widest gap that was seen


@dataclass(frozen=True)
class Reading:
    """A figure. If it is a gap between seats that games gave, `wins` has each seat's count."""

    figure: Figure
    wins: Sequence[int] = ()

    def margins(self, comparisons: int = 1) -> Interval:
        """How far below and above the figure the truth may lie, in so many intervals at once."""
        if sum(self.wins) > 1:
            return _gap_margins(self.wins, comparisons)
        (low, high), value = self.figure.ci, self.figure.value
        widening = z_score(comparisons) / z_score()
        return (value - low) * widening, (high - value) * widening


def _gap_margins(wins: Sequence[int], comparisons: int) -> Interval:
    """Luck widens the widest of several gaps, so there is more room below it than above."""
    games, gap = sum(wins), (max(wins) - min(wins)) / sum(wins)
    # One more win each keeps the error above zero when a seat has won every game.
    best, worst = ((count + 1) / (games + 2) for count in (max(wins), min(wins)))
    error = math.sqrt((best + worst - (best - worst) ** 2) / games)
    pairs = sum((a - b) / games >= gap - _IN_CONTENTION * error for a, b in permutations(wins, 2))
    below, above = z_score(comparisons * pairs) * error, z_score(comparisons) * error
    return min(gap, below), min(1 - gap, above)


def difference_interval(base: Reading, other: Reading, comparisons: int = 1) -> Interval:
    """Of `other` less `base`. Their margins add in squares: Zou and Donner's MOVER."""
    difference = other.figure.value - base.figure.value
    (base_below, base_above), (below, above) = base.margins(comparisons), other.margins(comparisons)
    return difference - math.hypot(below, base_above), difference + math.hypot(above, base_below)
