"""Choosing the board and the head start that leave the least gap between the seats.

Games that have exact figures are compared by those. Otherwise it is successive halving: play all
the entrants, drop the less fair half, and repeat. There are only as many entrants as the games
that can be afforded will tell apart, which in a slow game is one. If a game's first rounds
foretell the gap, many more are screened by those.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

from printplay.board.head_start import ATTRIBUTE, head_start_line, with_head_start
from printplay.board.model import Board
from printplay.core.feedback import Message, Reworded
from printplay.engine.estimates import seat_gap, sums
from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally
from printplay.playtesting.head_starts import Plan, plans_for
from printplay.playtesting.samples import CHOOSING, Sample, play_up_to, sensible_seating
from printplay.playtesting.simulator import Progress, Simulator

if TYPE_CHECKING:
    from concurrent.futures import Executor

# Shares of `Pacing.max_turns`: to choose among the entrants, and to measure the winner.
_CHOOSING, _MEASURING = 0.2, 0.1
_FIRST_STAGE = 2_000  # games for each entrant; with fewer, the halving would drop them at random
_MOST_ENTRANTS, _MOST_GAMES = 32, 30_000
_GAMES_BESIDE_EXACT = 1_000  # which then measure only the length
_BOARDS_SOLVED, _SEATS_SOLVED = 10, 120  # in all the entrants that are worked out exactly
_BOARDS_TO_AN_ENTRANT = 4  # among which the plans alone then choose
_UNEVEN = 0.018  # a winner's gap at which as many entrants again are tried
_SLIGHT = 0.03  # of a game's length
_EVEN = 0.005  # a gap that is not worth narrowing, nor worth the rule of a head start
# The entrants and the games for each in the two stages of screening by the first rounds.
_SCREENING = ((36, 1_200), (7, 8_000))
_BOARDS_SCREENED, _DRAFTS_TO_A_BOARD = 12, 6
_EVEN_ROUNDS = 0.03  # as `_EVEN`, for a gap in progress
# Whole games then choose among the screened, if this share will buy each of them so many.
_CONFIRMING, _GAMES_TO_CONFIRM = 0.06, 12_000


class Finalist(NamedTuple):
    """A board of the right length, as `tally` shows, with the plans that would keep it so."""

    board: Board
    plans: Sequence[Plan]
    tally: Tally


@dataclass
class Fairness:
    players: int
    executor: Executor | None

    def first_try(self, boards: Iterator[Board], rounds: float) -> tuple[Simulator, list[Plan]]:
        """The next board with its likeliest head start, and the plans from that one on.

        Proving a head start is slow, so it is left off if it would hardly shorten so many rounds.
        """
        plain, plans = self._planned(next(boards))
        # Few boards of such a game have a head start small enough, and drafts cost little.
        if plain.engine.has_early_progress and self.players > 1 and not plain.board.notes:
            others = map(self._planned, islice(boards, _DRAFTS_TO_A_BOARD - 1))
            plain, plans = min((plain, plans), *others, key=lambda pair: pair[1][0].misfit)
        if plans[0].saved <= _SLIGHT * rounds:
            return plain, plans
        while not (simulator := self._with_plan(plain.board, plans[0], plain)):
            del plans[0]
        return simulator, plans

    def _planned(self, board: Board) -> tuple[Simulator, list[Plan]]:
        plain = Simulator(board, None, self.executor)
        return plain, plans_for(plain.engine, self.players)

    def _with_plan(
        self, board: Board, plan: Plan, plain: Simulator | None = None
    ) -> Simulator | None:
        """None if the game could not always be won from that head start."""
        if plain and not any(plan.head_start):
            return plain
        simulator = Simulator(with_head_start(board, plan.head_start), None, self.executor)
        is_flawed = any(plan.head_start) and simulator.game.check(simulator.board.graph)
        return None if is_flawed else simulator

    def boards_wanted(self, first: Simulator, tally: Tally) -> int:
        if self.players == 1:
            return 1
        if first.engine.has_early_progress:
            return _BOARDS_SCREENED
        is_exact = first.engine.finishing_turns(self.players)
        if first.engine.head_start_savings():
            if is_exact:
                return _BOARDS_SOLVED
            return self._entrants(first, tally) * _BOARDS_TO_AN_ENTRANT
        return _SEATS_SOLVED // self.players if is_exact else self._entrants(first, tally)

    def _games_worth(self, simulator: Simulator, tally: Tally, share: float) -> int:
        turns, _, games = sums(tally.turns)
        allowed = share * simulator.game.pacing.max_turns * simulator.engine.batch_speedup
        return math.ceil(allowed * games / turns)

    def _entrants(self, simulator: Simulator, tally: Tally) -> int:
        games, stages = self._games_worth(simulator, tally, _CHOOSING), 0
        while (
            2**stages < _MOST_ENTRANTS and (stages + 1) * 2 ** (stages + 1) * _FIRST_STAGE <= games
        ):
            stages += 1
        return 1 << stages

    def fairest(self, finalists: Sequence[Finalist], progress: Progress) -> Sample:
        """The winner, with fresh games: those that chose it are biased in its favour."""
        samples, (board, _, tally) = self._samples(finalists), finalists[0]
        first = next(samples, None) or self._sample(Simulator(board, None, self.executor))
        games = min(_MOST_GAMES, self._games_worth(first.simulator, tally, _MEASURING))
        if first.odds:
            best, games = self._solved(first, samples), min(games, _GAMES_BESIDE_EXACT)
        elif first.simulator.engine.has_early_progress:
            entrants = self._screened(chain([first], samples), lambda share: progress(share / 3))
            allowed = self._games_worth(first.simulator, tally, _CONFIRMING)
            entrants = entrants[: max(1, min(4, allowed // _GAMES_TO_CONFIRM))]
            best = self._halved(entrants, allowed, lambda share: progress((1 + share) / 3))
        else:
            count = self._entrants(first.simulator, tally)
            allowed = self._games_worth(first.simulator, tally, _CHOOSING)
            entrants = [first, *islice(samples, count - 1)]
            best = self._halved(entrants, allowed, lambda share: progress(share / 3))
            is_uneven = best.games and self._gap(best) > _UNEVEN
            if is_uneven and (others := [*islice(samples, count)])[1:]:
                rival = self._halved(others, allowed, lambda share: progress((1 + share) / 3))
                best = min(best, rival, key=self._cost)
        self._play([fresh := best.fresh()], games, lambda share: progress((2 + share) / 3))
        return fresh

    def _samples(self, finalists: Sequence[Finalist]) -> Iterator[Sample]:
        """The likeliest plans of all the boards first, but each board's best before any third."""
        ranked = sorted(
            (place // 2, plan.misfit, number, plan)
            for number, each in enumerate(finalists)
            for place, plan in enumerate(each.plans)
        )
        for *_, number, plan in ranked:
            if simulator := self._with_plan(finalists[number].board, plan):
                yield self._sample(simulator)

    def _sample(self, simulator: Simulator) -> Sample:
        return Sample(simulator, self.players, simulator.board.seed or 0, CHOOSING)

    def _solved(self, best: Sample, others: Iterator[Sample]) -> Sample:
        for sample in islice(others, _SEATS_SOLVED // self.players):
            if sample.odds and self._cost(sample) < self._cost(best):
                best = sample
            if self._gap(best) < _EVEN:
                break
        return best

    def _screened(self, samples: Iterable[Sample], progress: Progress) -> list[Sample]:
        """The few whose first rounds are the most even, in that order."""
        for stage, (count, games) in enumerate(_SCREENING):
            costs = dict[Sample, float]()
            for sample in islice(samples, count):
                costs[sample] = self._early_cost(sample, games)
                progress((stage + len(costs) / count) / len(_SCREENING))
            samples = sorted(costs, key=costs.__getitem__)
        return list(samples)

    def _early_cost(self, sample: Sample, games: int) -> float:
        """Of n seats, seat k moves k/n of a round after the first, so it should lead by that."""
        config = SimulationConfig(sensible_seating(self.players).bots, sample.seed)
        come = sample.simulator.engine.early_progress(config, range(CHOOSING - games, CHOOSING))
        leads = [rounds - seat / self.players for seat, rounds in enumerate(come)]
        return max(leads) - min(leads) + _EVEN_ROUNDS * _has_head_start(sample)

    def _halved(self, entrants: list[Sample], allowed: int, progress: Progress) -> Sample:
        stages, games = math.ceil(math.log2(len(entrants))), 0
        for stage in range(stages):
            games = min(_MOST_GAMES, games + allowed // stages // len(entrants))
            self._play(entrants, games, lambda share, done=stage: progress((done + share) / stages))  # type: ignore[misc]
            entrants = sorted(entrants, key=self._cost)[: math.ceil(len(entrants) / 2)]
        return entrants[0]

    def _play(self, samples: Sequence[Sample], games: int, progress: Progress) -> None:
        play_up_to(samples, [sensible_seating(self.players)], games, self.executor, progress)

    def tally(self, sample: Sample) -> Tally:
        return sample.tallies[sensible_seating(self.players)]

    def _gap(self, sample: Sample) -> float:
        if sample.odds:
            return sample.odds.seat_gap
        return seat_gap(self.tally(sample).wins, self.players, sample.games).mean

    def _cost(self, sample: Sample) -> float:
        return self._gap(sample) + _EVEN * _has_head_start(sample)

    def description(self, sample: Sample) -> str:
        """The head start, if there is one, and the gap that is left."""
        graph = sample.simulator.board.graph
        if sample.odds:
            left = f"{sample.odds.seat_gap * 100:.1f} points, worked out exactly"
        else:
            gap = seat_gap(self.tally(sample).wins, self.players, sample.games)
            left = f"{gap.mean * 100:.1f} ± {gap.margin * 100:.1f} points"
        words = f"The gap left between the best and the worst seat's share of wins is {left}."
        if _has_head_start(sample):
            line = Reworded(f", added as {head_start_line(graph)}")
            return Message("Later players get a head start", line, f". {words}")
        if self.players > 1 and not sample.simulator.game.head_start_limits(sample.simulator.board):
            return f"{words} This game has no head start to give."
        return words


def _has_head_start(sample: Sample) -> bool:
    return ATTRIBUTE in sample.simulator.board.graph.graph
