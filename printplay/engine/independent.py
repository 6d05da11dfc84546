"""Exact figures for a race whose players have no choices, and no effect on each other."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple


class RaceOdds(NamedTuple):
    seat_wins: tuple[float, ...]
    rounds: float

    @property
    def seat_gap(self) -> float:
        return max(self.seat_wins) - min(self.seat_wins)


def race_odds(finishing_turns: Sequence[Sequence[float]]) -> RaceOdds:
    """From `Engine.finishing_turns`: a seat wins in a round if nobody has finished before it."""
    wins, rounds = [0.0] * len(finishing_turns), 0.0
    racing = [1.0] * len(finishing_turns)  # each seat's chance of not having finished
    undecided = 1.0
    for chances in zip_longest(*finishing_turns, fillvalue=0.0):
        rounds += undecided
        for seat, chance in enumerate(chances):
            if chance and racing[seat] > 0:
                won = undecided * min(1.0, chance / racing[seat])
                wins[seat] += won
                undecided -= won
                racing[seat] -= chance
    # Rounded, so that equal boards tie whatever the order of the arithmetic.
    return RaceOdds(tuple(round(share, 8) for share in wins), round(rounds, 7))
