"""Keeping a random race's special spaces from bunching, and its jumps from leaving long gaps."""

from collections.abc import Collection, Container, Iterable, Sequence
from itertools import pairwise, takewhile
from random import Random

MOST_TOGETHER = 3


def longest_gap(spaces: int, jumps: int) -> int:
    """The most spaces in a row where no jump begins: a third of the track, or just under."""
    return (spaces - 1) // 3 if jumps > 2 else spaces // 3


def jumps_lacking(feet: Iterable[int], spaces: int, gap: int) -> int:
    """How many more jumps it takes to leave no gap longer than that."""
    return sum((b - a - 1) // (gap + 1) for a, b in pairwise([0, *sorted(feet), spaces]))


def would_bunch(number: int, special: Container[int]) -> bool:
    sides = (range(number + way, number + way * (MOST_TOGETHER + 1), way) for way in (-1, 1))
    together = 1 + sum(1 for side in sides for _ in takewhile(special.__contains__, side))
    return together > MOST_TOGETHER


def spread_apart(
    choices: Sequence[Sequence[int]], count: int, special: Collection[int], rng: Random
) -> list[int]:
    """Choose spaces from the first list that has room without bunching, or else from the last."""
    for places in choices:
        # A random order leaves no pattern, but going in order fits more in.
        for order in (rng.sample(places, len(places)), places):
            taken = set(special)
            for number in order:
                if not would_bunch(number, taken):
                    taken.add(number)
            if len(roomy := sorted(taken.difference(special))) >= count:
                return _spread(roomy, count, rng)
    return _spread(choices[-1], count, rng)


def _spread(places: Sequence[int], count: int, rng: Random) -> list[int]:
    """That many of the places: one at random from each equal stretch."""
    edges = [len(places) * rank // (count or 1) for rank in range(count + 1)]
    return [places[rng.randrange(edges[rank], edges[rank + 1])] for rank in range(count)]
