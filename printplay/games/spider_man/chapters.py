"""Chapter cards, lists of entries and a fight spinner, made to fit one board."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from random import Random
from statistics import mean, median

from printplay.core.floats import float_sum
from printplay.games.spider_man.board import Space
from printplay.games.spider_man.story import (
    DIE,
    ENTRIES,
    SEGMENTS,
    Ambush,
    Dice,
    Fight,
    Recovery,
    Rescue,
    Showdown,
    Story,
)
from printplay.layout.maze import Maze, tour_length

_CARDS = 6
_LIST, _LISTS = 5, 40
_DICE = Dice(swing=(0, 1, 2, 2, 3, 4), maze=(0, 1, 2, 2, 3, 4), knockout=4)
_FIGHT_ODDS = (0.42, 0.52)
_RECOVERY = 2.2  # its cost as a multiple of a rescue's; points won on the way count towards it
_MOST = 30


def even_lists(maze: Maze, rng: Random) -> Iterator[tuple[int, ...]]:
    """Lists of maze entries to visit, all about as long to trace, and with even legs."""
    legs = maze.legs()
    usual = median(length for (a, b), length in legs.items() if a != b)

    def unevenness(entries: tuple[int, ...]) -> float:
        worst = max(abs(legs[leg] - usual) for leg in pairwise(entries))
        return abs(tour_length(legs, entries) - usual * (_LIST - 1)) + worst / 2

    one_way = (run for run in permutations(range(1, ENTRIES + 1), _LIST) if run[0] < run[-1])
    best = sorted(rng.sample(list(one_way), 600), key=unevenness)[:_LISTS]
    return (run[:: rng.choice((1, -1))] for run in rng.sample(best, _LISTS))


def random_story(
    ring: Sequence[Space], lists: Iterator[tuple[int, ...]], effort: int, reward: str, rng: Random
) -> Story:
    places = {space.area: place for place, space in enumerate(ring) if space.area}
    rate = _points_a_turn(ring)
    power, smart = map(float_sum, zip(*(space.mean_points(_DICE) for space in ring), strict=True))

    def split(total: float, card: int) -> tuple[int, int]:
        """Split a cost into Power and Smart, each card a little off the board's own ratio."""
        total = max(2, round(total))
        share = min(
            total - 1,
            max(1, round(total * power / (power + smart)) + round((card - 2.5) * total / 13)),
        )
        return min(_MOST, share), min(_MOST, total - share)

    def apart(one: str, other: str) -> int:
        return min(
            (places[one] - places[other]) % len(ring), (places[other] - places[one]) % len(ring)
        )

    rescues: list[Rescue] = []
    for card, scene in enumerate(rng.sample(list(places), _CARDS)):
        crimes = [
            area for area in places if len(ring) / 5 <= apart(scene, area) <= len(ring) * 0.42
        ]
        crime = min(rng.sample(crimes, len(crimes)), key=[r.crime for r in rescues].count)
        # A longer race to the crime is made up for by a cheaper rescue.
        detour = (apart(scene, crime) - len(ring) * 0.3) / mean(DIE)
        rescues.append(Rescue(scene, crime, *split(rate * (effort - detour), card)))
    tasks = [
        Ambush("maze", mark, next(lists)) if card % 2 else Ambush("swing", mark)
        for card, mark in enumerate((3, 3, 4, 4, 4, 4))
    ]
    return Story(
        _DICE,
        _fight(rng),
        rescues,
        tasks,
        [Recovery(*split(rate * effort * _RECOVERY, card)) for card in range(_CARDS)],
        [Showdown(area) for area in rng.sample(list(places), _CARDS)],
        reward,
    )


def _points_a_turn(ring: Sequence[Space]) -> float:
    """The useful points a turn for a player who goes the better way. A quarter go to waste."""
    worth = [float_sum(space.mean_points(_DICE)) for space in ring]
    ends = (
        (worth[p - roll], worth[(p + roll) % len(ring)]) for p in range(len(ring)) for roll in DIE
    )
    return mean(map(max, ends)) * 0.75


def _fight(rng: Random) -> Fight:
    """A fight spinner with fair odds. Each side has a miss, a top score, and a mix of others."""
    while True:
        goblin, hero = (
            rng.sample([0, 1, 2, 3, 5, *rng.choices((1, 2, 3, 4), k=SEGMENTS - 5)], SEGMENTS)
            for _ in range(2)
        )
        fight = Fight(tuple(-score for score in goblin), tuple(hero))
        if _FIGHT_ODDS[0] <= fight.odds <= _FIGHT_ODDS[1]:
            return fight
