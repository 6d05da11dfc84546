"""The measures by which boards are ranked and rules are compared."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from printplay.board.surface import Surface, spots_of
from printplay.core.errors import InputError
from printplay.core.i18n import N_, figure, gettext
from printplay.core.messages import unknown
from printplay.draw.geometry import Box
from printplay.engine.bots import DEFAULT_BOT
from printplay.engine.estimates import Interval, deviation, mean_of, seat_gap, share_interval, sums
from printplay.engine.result import rounds_of
from printplay.engine.tally import Tally
from printplay.playtesting.samples import Sample, Seating, sensible_seating


@dataclass(frozen=True)
class Figure:
    """A measure's value, with its 95% interval and standard error. An exact one took no games."""

    value: float
    ci: Interval
    error: float = 0
    games: int = 0

    @classmethod
    def exactly(cls, value: float) -> Figure:
        return cls(value, (value, value))


class Measure(ABC):
    """`title` heads a column of values. Those are multiplied by `scale` only when shown."""

    name: str
    title: str
    orders: tuple[str, str]  # the words for the usual order, and for the reverse
    is_more_better = False
    needs_layout = False  # if a draft, which bots can play, does not show it
    scale, places = 1, 1
    enough_games = 4_000  # more would not change a designer's mind

    def why_not(self, sample: Sample) -> str:
        """Why the sample's board has no such figure, or nothing if it has."""
        return sample.simulator.game.why_unplayable

    def exact(self, sample: Sample) -> float | None:
        return None

    def seatings(self, players: int) -> Sequence[Seating]:
        """The games that an estimate needs, in equal numbers."""
        return [sensible_seating(players)]

    @abstractmethod
    def estimate(self, tallies: Sequence[Tally], players: int) -> Figure:
        """From a tally for each seating."""

    def of(self, sample: Sample) -> Figure:
        """The exact figure, or else an estimate from the games that the sample has so far."""
        if (value := self.exact(sample)) is not None:
            return Figure.exactly(value)
        tallies = [sample.tallies[seating] for seating in self.seatings(sample.players)]
        return self.estimate(tallies, sample.players)

    def number(self, value: float, sign: str = "") -> str:
        return figure(value * self.scale, f"{sign}.{self.places}f")

    def words(self, measured: Figure) -> str:
        """The value and its interval, in the units of `title`."""
        if not measured.games:
            return gettext("{value} exactly", value=self.number(measured.value))
        return f"{self.number(measured.value)} [{'–'.join(map(self.number, measured.ci))}]"


def _mean(histogram: Counter[int]) -> Figure:
    total, squares, games = sums(histogram)
    mean = mean_of(total, squares, games)
    error = deviation(total, squares, games) / math.sqrt(games)
    return Figure(mean.mean, mean.ci or (0, math.inf), error, games)


class _Length(Measure):
    name, title = "length", N_("Rounds")
    orders = N_("Shortest first"), N_("Longest first")
    places = 2

    def exact(self, sample: Sample) -> float | None:
        return sample.odds.rounds if sample.odds else None

    def estimate(self, tallies: Sequence[Tally], players: int) -> Figure:
        return _mean(rounds_of(tallies[0], players))


class _Contest(Measure):
    """A measure that needs rivals."""

    def why_not(self, sample: Sample) -> str:
        return super().why_not(sample) or "it needs two or more players." * (sample.players < 2)


class _Fairness(_Contest):
    """The best seat's share of the finished games, less the worst seat's."""

    name, title = "fairness", N_("Gap between seats, in points")
    orders = N_("Fairest first"), N_("Least fair first")
    scale, enough_games = 100, 20_000

    def exact(self, sample: Sample) -> float | None:
        return round(sample.odds.seat_gap, 8) if sample.odds else None

    def estimate(self, tallies: Sequence[Tally], players: int) -> Figure:
        (tally,) = tallies
        if (finished := tally.wins.total()) < 2:  # a game that nobody wins is not a fair one
            return Figure(1, (0, 1), 0.5, tally.games)
        gap, wins = seat_gap(tally.wins, players, finished), [tally.wins[s] for s in range(players)]
        variance = (max(wins) + min(wins)) / finished - gap.mean**2
        error = math.sqrt(max(variance, 1 / finished) / finished)
        return Figure(gap.mean, gap.ci or (0, 1), error, tally.games)


class _LeadChanges(_Contest):
    name, title = "lead-changes", N_("Lead changes")
    orders = N_("Most lead changes first"), N_("Fewest lead changes first")
    is_more_better, places = True, 2

    def seatings(self, players: int) -> Sequence[Seating]:
        return [sensible_seating(players, leads=True)]

    def estimate(self, tallies: Sequence[Tally], players: int) -> Figure:
        return _mean(tallies[0].lead_changes)


class _Skill(_Contest):
    """The share of games that one sensible bot wins against random ones, from each seat in turn."""

    name, title = "skill", N_("Sensible beats random, in %")
    orders = N_("Most skill first"), N_("Least skill first")
    is_more_better = True
    scale, enough_games = 100, 20_000

    def exact(self, sample: Sample) -> float | None:
        return 1 / sample.players if sample.odds else None  # such a game has no choices

    def seatings(self, players: int) -> Sequence[Seating]:
        seats = range(players)
        return [
            Seating(tuple(DEFAULT_BOT if s == own else "random" for s in seats)) for own in seats
        ]

    def estimate(self, tallies: Sequence[Tally], players: int) -> Figure:
        won = sum(tally.wins[seat] for seat, tally in enumerate(tallies))
        games = sum(tally.games for tally in tallies)
        error = math.sqrt(max(1, won * (games - won) / games)) / games
        return Figure(won / games, share_interval(won, games), error, games)


class _AlwaysExact(Measure):
    def seatings(self, players: int) -> Sequence[Seating]:
        return []

    def estimate(self, tallies: Sequence[Tally], players: int) -> Figure:
        raise NotImplementedError


class _Size(_AlwaysExact):
    """The table that it takes: the board, or the box around loose tiles."""

    name, title = "size", N_("Area, in cm²")
    orders = N_("Smallest first"), N_("Largest first")
    needs_layout, places = True, 0

    def why_not(self, sample: Sample) -> str:
        return "it has no board." * sample.simulator.game.is_from_a_list

    def exact(self, sample: Sample) -> float:
        graph = sample.simulator.board.graph
        if sample.simulator.game.sized_board:
            size = Surface.of(graph).size
        else:
            size = Box.of_points(p for s in spots_of(graph).values() for p in s.corners).size
        return round(size.width * size.height / 100, 2)


class _SoloTurns(_AlwaysExact):
    name, title = "solo-turns", N_("Turns for a lone player")
    orders = _Length.orders
    places = 2

    def why_not(self, sample: Sample) -> str:
        unsolved = "a lone player's turns cannot be worked out exactly. Use length."
        return super().why_not(sample) or unsolved * (self.exact(sample) is None)

    def exact(self, sample: Sample) -> float | None:
        return (sample.simulator.engine.exact() or {}).get("solo_turns")


MEASURES: dict[str, Measure] = {
    measure.name: measure
    for measure in (_Length(), _Fairness(), _LeadChanges(), _Skill(), _Size(), _SoloTurns())
}


def find_measure(name: str) -> Measure:
    plain = "-".join(name.lower().replace("_", " ").split())
    if plain not in MEASURES:
        raise InputError(unknown("measure", name, MEASURES))
    return MEASURES[plain]
