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

    @property
    def margins(self) -> Interval:
        """How far chance may have put the figure above the truth, and below it, at 95%."""
        if (games := sum(self.wins)) < 2:
            (low, high), value = self.figure.ci, self.figure.value
            return value - low, high - value
        # One more win each keeps the error above zero when a seat has won every game.
        best, worst = ((count + 1) / (games + 2) for count in (max(self.wins), min(self.wins)))
        margin = z_score() * math.sqrt((best + worst - (best - worst) ** 2) / games)
        return margin, margin

    @property
    def bias(self) -> float:
        """The widest of several close gaps looks wider than it is, by up to about this much."""
        if (games := sum(self.wins)) < 2:
            return 0
        error = self.margins[0] / z_score()
        least = max(self.wins) - min(self.wins) - _IN_CONTENTION * error * games
        pairs = sum(a - b >= least for a, b in permutations(self.wins, 2))
        return (z_score(pairs) - z_score()) * error


def difference_interval(base: Reading, other: Reading, comparisons: int = 1) -> Interval:
    """Of `other` less `base`. So many such intervals all hold at once, with 95% confidence."""
    widening = z_score(comparisons) / z_score()

    def least(more: Reading, less: Reading) -> float:
        chance = widening * math.hypot(more.margins[0], less.margins[1])
        end = more.figure.value - less.figure.value - chance - more.bias
        return end if less.figure.games else max(end, -less.figure.value)  # none is negative

    return least(other, base), 0 - least(base, other)
