"""How many calls it takes until the first win, and how often that is a tie.

Many cases are worked out at once, each as one bit of a large integer: every set of calls if
there are few, and otherwise seeded games.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from math import comb
from operator import and_, or_
from random import Random
from typing import NamedTuple

from printplay.engine.estimates import Estimate, mean_of, share_interval, sums
from printplay.games.bingo.grid import Way

MOST_EXACT = 18  # calls
GAMES = 4_000

Cards = tuple[tuple[Way, ...], ...]  # each card's ways to win


class Odds(NamedTuple):
    """`games` is how many were simulated. If none, the figures are exact and have no interval."""

    calls: Estimate
    tie: Estimate
    games: int = 0


@lru_cache(maxsize=8)
def first_win(covers: tuple[int, ...], cards: Cards) -> Odds:
    """`covers` has the answer that each call covers. The calls come in a random order."""
    return exact(covers, cards) if len(covers) <= MOST_EXACT else simulated(covers, cards)


def exact(covers: Sequence[int], cards: Cards) -> Odds:
    """Bit s stands for the set of calls whose members are the bits of s."""
    count, holding, of_size = len(covers), list[int](), [1]
    for call in range(count):
        half = 1 << call
        holding = [*(sets | sets << half for sets in holding), ((1 << half) - 1) << half]
        of_size = [a | b << half for a, b in zip([*of_size, 0], [0, *of_size], strict=True)]
    covered = dict.fromkeys(covers, 0)
    for answer, sets in zip(covers, holding, strict=True):
        covered[answer] |= sets
    won, tied = _winners(covered, cards)
    tied_by = [(tied & sets) >> (1 << call) for call, sets in enumerate(holding)]
    calls = tie = Fraction(0)
    for size in range(count):
        going_on = of_size[size] & ~won
        calls += Fraction(going_on.bit_count(), comb(count, size))
        endings = sum((going_on & sets).bit_count() for sets in tied_by)
        tie += Fraction(endings, comb(count, size) * (count - size))
    return Odds(Estimate(float(calls), None), Estimate(float(tie), None))


def simulated(covers: Sequence[int], cards: Cards, games: int = GAMES) -> Odds:
    """Bit g stands for game g."""
    rng, piles = Random(0), [list(covers) for _ in range(games)]
    covered, lengths = dict.fromkeys(covers, 0), Counter[int]()
    going_on, over, ties = list(range(games)), 0, 0
    for left in range(len(covers), 0, -1):
        for game in going_on:
            covered[piles[game].pop(int(rng.random() * left))] |= 1 << game
        won, tied = _winners(covered, cards)
        lengths[len(covers) - left + 1] = (won & ~over).bit_count()
        ties += (tied & ~over).bit_count()
        over, going_on = won, [game for game in going_on if not won >> game & 1]
        if not going_on:
            break
    return Odds(mean_of(*sums(lengths)), Estimate(ties / games, share_interval(ties, games)), games)


def _winners(covered: dict[int, int], cards: Iterable[Iterable[Way]]) -> tuple[int, int]:
    """The cases in which some card has won, and those in which several have."""
    some = several = 0
    for ways in cards:
        wins = reduce(or_, (reduce(and_, map(covered.__getitem__, way)) for way in ways))
        some, several = some | wins, several | some & wins
    return some, several
