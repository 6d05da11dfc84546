"""Boards in order of a measure, and how far that order can be trusted."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

from printplay.board.model import Board
from printplay.core.html_table import html_table
from printplay.core.i18n import N_, gettext, join_sentences, ngettext
from printplay.engine.estimates import Interval
from printplay.games.registry import find_game
from printplay.playtesting.measures import Figure, Measure, find_measure

_DASHES = "-\u2212–"  # as a word processor may have changed it


def read_order(by: str) -> tuple[Measure, bool]:
    """The measure, and whether a leading minus reverses it."""
    typed = str(by).strip()
    name = typed.lstrip(_DASHES)
    return find_measure(name), name != typed


@dataclass(frozen=True)
class Ranked:
    """One board's line. `games` is 0 if its figure is exact, and `file` None if it has no file.

    `places` are the best and the worst place that it could hold among those listed, given that
    boards whose intervals overlap cannot be told apart.
    """

    rank: int
    file: str | None
    board: Board = field(repr=False)
    value: float
    ci: Interval
    games: int
    places: tuple[int, int]

    @property
    def label(self) -> str:
        return self.file or self.board.caption

    @property
    def figure(self) -> Figure:
        return Figure(self.value, self.ci, games=self.games)


@dataclass(frozen=True)
class Ranking(Sequence[Ranked]):
    """The listed `boards`, best first, out of so many `candidates`. It can be used as a list."""

    by: str
    players: int
    seed: int
    candidates: int
    boards: tuple[Ranked, ...]
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.boards)

    @overload
    def __getitem__(self, index: int) -> Ranked: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Ranked]: ...
    def __getitem__(self, index: int | slice) -> Ranked | Sequence[Ranked]:
        return self.boards[index]

    def as_dicts(self) -> list[dict[str, Any]]:
        """A line of plain values for each board, for JSON or a data frame."""
        return [
            {"rank": row.rank, "file": row.file, "value": row.value, "ci": list(row.ci)}
            | {"games": row.games, "places": list(row.places), "by": self.by}
            | {"players": self.players, "seed": self.seed}
            for row in self.boards
        ]

    def _repr_html_(self) -> str:
        header, *rows = table(self)
        return html_table(header, rows, heading(self), self.notes)


def places_of(figures: Sequence[Figure]) -> list[tuple[int, int]]:
    """For figures that are in order, the best and the worst place that each could hold."""
    lows, highs = sorted(f.ci[0] for f in figures), sorted(f.ci[1] for f in figures)
    is_rising, places = figures[0].value <= figures[-1].value, []
    for figure in figures:
        below = bisect_left(highs, figure.ci[0])
        above = len(figures) - bisect_right(lows, figure.ci[1])
        ahead, behind = (below, above) if is_rising else (above, below)
        places.append((1 + ahead, len(figures) - behind))
    return places


def heading(ranking: Ranking) -> str:
    """The order, and for whom, such as "Fairest first, for 4 players"."""
    measure, is_reversed = read_order(ranking.by)
    order = gettext(measure.orders[is_reversed])
    if not measure.seatings(ranking.players):
        return order
    return ngettext(
        "{order}, for {count} player", "{order}, for {count} players", ranking.players, order=order
    )


def table(ranking: Ranking) -> list[list[str]]:
    """The header and the rows, as text."""
    measure = read_order(ranking.by)[0]
    rows = [
        [
            str(row.rank),
            row.label,
            measure.words(row.figure),
            f"{row.games:,}" if row.games else "",
            " to ".join(map(str, dict.fromkeys(row.places))),
        ]
        for row in ranking.boards
    ]
    header = ["Place", noun_of(ranking.boards).capitalize(), measure.title, "Games", "Could be"]
    is_exact = not any(row.games for row in ranking.boards)
    return [row[:3] if is_exact else row for row in (header, *rows)]


def noun_of(boards: Sequence[Ranked]) -> str:
    """What to call them: "board", unless none of their games has one."""
    nouns = {find_game(name).board_noun for name in {row.board.game for row in boards}}
    return nouns.pop() if len(nouns) == 1 else "board"


def ties(boards: Sequence[Ranked]) -> str:
    """Which of the first boards cannot be told apart, or nothing if all of those can."""
    return join_sentences(*_tie_sentences(boards))


def _tie_sentences(boards: Sequence[Ranked], most: int = 3) -> Iterator[str]:
    two = N_("Boards {first} and {last} cannot be told apart.")
    more = N_("Boards {first} to {last} cannot be told apart.")
    if noun_of(boards) != "board":
        two = N_("Versions {first} and {last} cannot be told apart.")
        more = N_("Versions {first} to {last} cannot be told apart.")
    for first, last in tied_places(boards)[:most]:
        sentence = two if last == first + 1 else more
        yield gettext(sentence, first=first, last=last)


def tied_places(boards: Sequence[Ranked]) -> list[tuple[int, int]]:
    """The first and last place of each run of boards that cannot be told from its first."""
    first, runs = 0, []
    while first < len(boards):
        last = first
        while last + 1 < len(boards) and _overlap(boards[first].ci, boards[last + 1].ci):
            last += 1
        if last > first:
            runs.append((first + 1, last + 1))
        first = last + 1
    return runs


def _overlap(one: Interval, other: Interval) -> bool:
    return one[0] <= other[1] and other[0] <= one[1]
