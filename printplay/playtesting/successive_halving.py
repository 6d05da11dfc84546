"""Finding the best of many boards without giving each the same number of games.

In each stage the boards still in contention get an equal share of games. Those that are clearly
behind are then dropped, and at least the worse half. A board that survives was partly lucky, so
the winners are measured again in games that had no part in choosing them.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from printplay.core.floats import float_sum
from printplay.playtesting.measures import Figure, Measure
from printplay.playtesting.samples import Sample, play_up_to
from printplay.playtesting.simulator import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor

_FEWEST_GAMES = 20  # in a stage; with fewer, a standard error means little
_FEWEST_REPORTED = 200
_CHOOSING_SHARE = 0.25  # of a winner's fresh games, which the average board gets in the stages
_CLEARLY = 2.5  # standard errors, on either side
_TRIED_FOR_COST = 8  # boards


class SuccessiveHalving:
    """`games` is the number of fresh games for each winner. By default it suits their cost."""

    def __init__(
        self,
        measure: Measure,
        is_reversed: bool,
        games: int | None,
        executor: Executor | None,
        progress: Progress,
    ) -> None:
        self._measure, self._executor, self._progress = measure, executor, progress
        self._sign = -1 if measure.is_more_better != is_reversed else 1
        self._games = games or 0
        self._done = 0.0  # the share of the work

    def run(
        self, samples: Sequence[Sample], winners: int, lists_all: bool
    ) -> list[tuple[int, Sample, Figure]]:
        """Each winner, or each board, best first: its index, the games that count, its figure."""
        sampled = self._without_exact(samples)
        self._games = self._games or self._affordable(sampled, len(samples), winners)
        counted, chosen = list(samples), set(self._choose(samples, winners))
        waiting = [index for index, sample in enumerate(samples) if sample in chosen]
        listed, afresh = range(len(samples)) if lists_all else waiting, set[int]()
        while True:
            for index in waiting:
                counted[index] = samples[index].fresh()
            self._play([counted[index] for index in waiting], self._games, 1 - self._done)
            afresh.update(waiting)
            figures = {index: self._measure.of(counted[index]) for index in listed}
            order = sorted(listed, key=lambda index: self._sign * figures[index].value)
            # A dropped board's few games may have put it among the winners by chance.
            if not (waiting := [index for index in order[:winners] if index not in afresh]):
                return [(index, counted[index], figures[index]) for index in order]

    def _without_exact(self, samples: Sequence[Sample]) -> list[Sample]:
        return [sample for sample in samples if self._measure.exact(sample) is None]

    def _affordable(self, sampled: Sequence[Sample], boards: int, winners: int) -> int:
        """Effort grows as the root of the number of boards: from seconds to a minute or two."""
        tried = sorted(sampled, key=lambda sample: sample.seed)[:_TRIED_FOR_COST]
        self._play(tried, _FEWEST_GAMES, 0)
        if not tried:
            return 0
        cost = float_sum(sample.effort / sample.games for sample in tried) / len(tried)
        shares = min(winners, len(sampled)) + self._choosing_shares(boards, winners)
        games = math.sqrt(len(sampled)) / cost / shares
        return min(self._measure.enough_games, max(_FEWEST_REPORTED, int(round(games, -2))))

    @staticmethod
    def _choosing_shares(boards: int, winners: int) -> float:
        """What the stages may spend in all, in units of a winner's fresh games."""
        return max(winners, boards * _CHOOSING_SHARE) if boards > winners else 0

    def _choose(self, samples: Sequence[Sample], winners: int) -> list[Sample]:
        left, shares = list(samples), self._choosing_shares(len(samples), winners)
        stages = math.ceil(math.log2(len(left) / winners)) if shares else 0
        games = 0
        for _ in range(stages):
            if len(left) <= winners:
                break
            more = shares * self._games / stages / max(1, len(self._without_exact(left)))
            # No board needs more games to be chosen than a few times those that describe it.
            games += max(_FEWEST_GAMES, round(min(more, self._games)))
            self._play(left, games, shares / (shares + winners) / stages)
            left = self._in_contention(left, winners)
        return left

    def _in_contention(self, samples: Sequence[Sample], winners: int) -> list[Sample]:
        figures = {sample: self._measure.of(sample) for sample in samples}

        def score(sample: Sample, doubt: float = 0) -> float:
            return self._sign * figures[sample].value + doubt * figures[sample].error

        ranked = sorted(samples, key=lambda sample: (score(sample), sample.seed))
        del ranked[max(winners, math.ceil(len(samples) / 2)) :]
        bar = max(score(sample, _CLEARLY) for sample in ranked[:winners])
        return ranked[:winners] + [s for s in ranked[winners:] if score(s, -_CLEARLY) < bar]

    def _play(self, samples: Sequence[Sample], games: int, share: float) -> None:
        def report(part: float) -> None:
            self._progress(min(1, self._done + share * part))

        if sampled := self._without_exact(samples):
            seatings = self._measure.seatings(sampled[0].players)
            play_up_to(sampled, seatings, math.ceil(games / len(seatings)), self._executor, report)
        self._done += share
