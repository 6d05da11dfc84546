"""Dealing cards that share the answers evenly, and are as unlike as can be found.

Each card takes the answers that have been used least. So the first cards of a deal are an even
deal too, and more can be added to one without changing it.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from printplay.core.errors import UnmetError
from printplay.games.bingo.grid import FULL, Card, Grid, Way

_DRAWS = 12  # sets of answers tried for each card
_SWAPS = 120  # of two squares, to rid a card of lines that others have
_DEAD_ENDS = 500


def deal(
    answers: Sequence[int], grid: Grid, count: int, seed: int, kept: Sequence[Card] = ()
) -> list[Card]:
    """`count` cards, starting with those in `kept`. See `Grid.answers_needed`."""
    cards, dead_ends = list(kept[:count]), 0
    ways = [frozenset(grid.ways_to_win(card)) for card in cards]
    while len(cards) < count:
        rng = Random(f"{seed} {len(cards)} {dead_ends}")
        chosen = _least_like(answers, grid.squares, cards, rng)
        card = _arranged(chosen, grid, Counter(way for each in ways for way in each), rng)
        if (its_ways := frozenset(grid.ways_to_win(card))) not in ways:
            cards.append(card)
            ways.append(its_ways)
            continue
        if (dead_ends := dead_ends + 1) > _DEAD_ENDS:
            raise UnmetError(f"found only {len(cards)} different cards. Add to the list.")
        if grid.win == FULL:  # an even spread can force a repeat, so take back a few
            back = max(len(kept), len(cards) - rng.randint(1, 1 + dead_ends // 4))
            del cards[back:], ways[back:]
    return cards


def _least_like(
    answers: Sequence[int], squares: int, cards: Sequence[Card], rng: Random
) -> list[int]:
    """Of several draws of the least used answers, the one that overlaps any card the least."""
    uses = Counter(answer for card in cards for answer in card)
    others = list(map(frozenset, cards))

    def overlaps(draw: list[int]) -> list[int]:
        return sorted(map(len, map(frozenset(draw).intersection, others)), reverse=True)

    draws = (sorted(answers, key=lambda a: uses[a] + rng.random())[:squares] for _ in range(_DRAWS))
    return min(draws, key=overlaps)


def _arranged(answers: list[int], grid: Grid, taken: Counter[Way], rng: Random) -> Card:
    """Two cards with one line tie whenever it wins, so swap squares until the lines are new."""

    def shared() -> int:
        return sum(taken.get(way, 0) for way in grid.ways_to_win(grid.card_of(answers)))

    rng.shuffle(answers)
    least = shared()
    for _ in range(0 if grid.win == FULL else _SWAPS):
        if not least:
            break
        a, b = rng.sample(range(len(answers)), 2)
        answers[a], answers[b] = answers[b], answers[a]
        if (now := shared()) <= least:
            least = now
        else:
            answers[a], answers[b] = answers[b], answers[a]
    return grid.card_of(answers)
