"""A board that is being tried for an order, and how near its games come to the ordered length."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printplay.board.head_start import head_start_of
from printplay.core.messages import counted
from printplay.engine.estimates import Estimate, mean_of, sums
from printplay.engine.result import minutes_of, rounds_of
from printplay.engine.tally import Tally
from printplay.playtesting.head_starts import Plan
from printplay.playtesting.order import Order
from printplay.playtesting.simulator import Simulator


class Target(NamedTuple):
    """An order, with the number of players and the seconds for a turn filled in."""

    order: Order
    players: int
    seconds: float

    @property
    def length(self) -> float | None:
        return self.order.rounds or self.order.minutes

    @property
    def rough_rounds(self) -> float:
        if self.order.minutes:
            return self.order.minutes * 60 / self.seconds / self.players
        return self.order.rounds or math.inf

    def rounds_in(self, tally: Tally) -> Estimate:
        return mean_of(*sums(rounds_of(tally, self.players)))

    def description(self, tally: Tally) -> str:
        rounds, time = self.rounds_in(tally), minutes_of(tally, self.seconds)
        return (
            f"Made to order for {counted(self.players, 'player')}. "
            f"In {counted(tally.games, 'game')}, "
            f"bots took {rounds.mean:.1f} ± {max(0.1, rounds.margin):.1f} rounds: an estimated "
            f"{max(1, time.mean):.0f} minutes, at {self.seconds:g} seconds a turn."
        )


@dataclass(eq=False)
class Candidate:
    """The first of `plans` is its likely head start, which it may be played without."""

    simulator: Simulator
    preset: Mapping[str, object]
    target: Target
    plans: Sequence[Plan] = ()
    tally: Tally = field(default_factory=Tally)

    @property
    def length(self) -> float:
        """In the order's unit, and with the likely head start."""
        if not self.plans or head_start_of(self.simulator.board.graph):
            return self.measured.mean
        rounds = self.target.rounds_in(self.tally).mean
        return self.measured.mean * (1 - self.plans[0].saved / rounds)

    @property
    def measured(self) -> Estimate:
        if self.target.order.minutes:
            return minutes_of(self.tally, self.target.seconds)
        return self.target.rounds_in(self.tally)

    @property
    def error(self) -> float:
        return abs(self.length / self.target.length - 1) if self.target.length else 0

    @property
    def margin(self) -> float:
        return self.measured.margin / self.target.length if self.target.length else 0

    @property
    def worst_error(self) -> float:
        """The largest likely error in the board's true length, as a share of the wanted length."""
        return self.error + self.margin

    def games_worth(self, share: float) -> int:
        """The games that so much of `Pacing.max_turns` will buy."""
        turns, _, games = sums(self.tally.turns)
        return math.ceil(share * self.simulator.game.pacing.max_turns * games / turns)
