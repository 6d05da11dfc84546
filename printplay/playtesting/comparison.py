"""The result of comparing boards or rules."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from printplay.board.model import Board
from printplay.core.html_table import html_table
from printplay.core.i18n import ENGLISH, gettext, using_language
from printplay.engine.estimates import Interval
from printplay.engine.wording import INTERVALS
from printplay.playtesting.measures import MEASURES, Figure, Measure

STARS = "A star marks a change that is more than noise, given how many figures are compared."


@dataclass(frozen=True)
class Compared:
    """One side's figure, and that less the first side's. An exact figure took no `games`.

    `is_clear` if the difference stands out from the noise, allowing for all the comparisons.
    """

    value: float
    ci: Interval
    games: int
    difference: float | None = None
    difference_ci: Interval | None = None
    is_clear: bool = False

    @property
    def is_difference_exact(self) -> bool:
        return self.difference_ci == (self.difference, self.difference)

    def words(self, measure: Measure) -> str:
        return measure.words(Figure(self.value, self.ci, games=self.games))

    def difference_words(self, measure: Measure) -> str:
        if self.difference is None or self.difference_ci is None:
            return ""
        value, low, high = (_signed(n, measure) for n in (self.difference, *self.difference_ci))
        if self.is_difference_exact:
            return gettext("{value} exactly", value=value)
        return gettext("{value} [{low} to {high}]", value=value, low=low, high=high)


def _signed(value: float, measure: Measure) -> str:
    is_zero = not round(value * measure.scale, measure.places)
    return measure.number(0) if is_zero else measure.number(value, "+")


@dataclass(frozen=True)
class Side:
    """A board and its rules. `change` says what was done to it, and `finding` what came of that.

    `seat_wins` are shares of the finished games, and `lengths` counts the games by their rounds.
    """

    name: str
    board: Board = field(repr=False, compare=False)
    players: int
    variant: str | None
    change: str = ""
    file: str | None = None
    finding: str = ""
    measures: Mapping[str, Compared] = field(default_factory=dict)
    games: int = 0
    unfinished: int = 0
    seat_wins: tuple[float, ...] = ()
    seat_wins_ci: tuple[Interval, ...] = ()
    lengths: Mapping[int, int] = field(default_factory=dict, repr=False)

    def as_dict(self) -> dict[str, Any]:
        plain = {each.name: getattr(self, each.name) for each in fields(self)}
        del plain["board"]
        return plain | {"measures": {name: asdict(each) for name, each in self.measures.items()}}


@dataclass(frozen=True)
class Comparison:
    """Every side is compared with the first. `games` is how many sensible bots played on each."""

    seed: int
    games: int
    sides: tuple[Side, ...]
    notes: tuple[str, ...]

    def as_dict(self) -> dict[str, Any]:
        """Every figure, as plain values for JSON."""
        sides = [side.as_dict() for side in self.sides]
        plain = {"seed": self.seed, "games": self.games, "sides": sides, "notes": self.notes}
        return dict(json.loads(json.dumps(plain), parse_constant=lambda _: None))

    def _repr_html_(self) -> str:
        header = ("Measure", "Side", "Figure", f"Difference from {self.sides[0].name}")
        with using_language(ENGLISH):
            rows = [
                ("" if index else measure.title, *row)
                for measure in measures_of(self)
                for index, row in enumerate(table_of(self, measure))
            ]
        said = [text for side in self.sides for text in (side.change, side.finding) if text]
        return html_table(header, rows, f"{INTERVALS} {STARS}", [*said, *self.notes])


def measures_of(comparison: Comparison) -> list[Measure]:
    return [m for m in MEASURES.values() if any(m.name in s.measures for s in comparison.sides)]


def table_of(comparison: Comparison, measure: Measure) -> Iterator[tuple[str, str, str]]:
    """Each side's name, figure and difference, which has a star if it is clear."""
    for side in comparison.sides:
        if found := side.measures.get(measure.name):
            difference = found.difference_words(measure) + " *" * found.is_clear
            yield side.name, found.words(measure), difference


CSV_HEADER = (
    *("side", "players", "variant", "measure", "value", "low", "high", "games"),
    *("difference", "difference_low", "difference_high", "is_clear"),
)


def csv_rows(comparison: Comparison) -> Iterator[tuple[object, ...]]:
    for side in comparison.sides:
        for name, found in side.measures.items():
            own = side.name, side.players, side.variant, name, found.value, *found.ci, found.games
            ends = found.difference_ci or (None, None)
            yield *own, found.difference, *ends, None if ends[0] is None else found.is_clear
