"""Where a piece can go on an empty board, as tables made from the graph.

The rules engine and the check both use these. Places are indices into `spaces`.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.core.i18n import translate_later
from printplay.engine.moves import Successors, route, walk
from printplay.games.capital_punishment.board import DEATH_ROW, LIFE, STREET, TOWER

CRIMINALS, LIBERALS = 4, 2
DIE = range(1, 7)
TOTALS = range(2 * DIE[0], 2 * DIE[-1] + 1)


class Move(NamedTuple):
    """`piece` counts a player's Criminals from 0, then their Liberals."""

    piece: int
    pips: int
    target: int


_Options = list[list[tuple[Move, ...]]]


class Moves:
    """`criminal[place][steps]` and `liberal[place][steps]` are where such a move can end."""

    def __init__(self, graph: Graph) -> None:
        self.spaces = list(graph)
        self.kinds: list[str] = [node["kind"] for node in graph.nodes.values()]
        self.place = {space: place for place, space in enumerate(self.spaces)}
        places = range(len(graph))
        onward, forks, walks, sentences = ({p: list[int]() for p in places} for _ in range(4))
        for source, target, edge in graph.edges(data=True):
            start, end, only = self.place[source], self.place[target], edge.get("only")
            if edge["kind"] == "sentence":
                sentences[start].append(end)
            elif only != "liberal" and self.kinds[start] != "white":
                is_fork = edge["kind"] == "shortcut" and isinstance(source, int)
                (forks if is_fork else onward)[start].append(end)
            if only != "criminal":
                walks[start].append(end)
                walks[end] += [start] * (source != TOWER)
        self.sentences = sentences
        self.criminal = [self._criminal_ends(p, onward, forks[p]) for p in places]
        # A Liberal may leave a White block or Life Imprisonment, but not pass through one.
        through = {p: [] if self.kinds[p] in ("white", LIFE) else walks[p] for p in places}
        self.liberal = [
            [tuple(sorted(ends)) for ends in walk(through, p, TOTALS[-1], walks[p])] for p in places
        ]
        self._onward, self._forks, self._through, self._walks = onward, forks, through, walks
        self.shared = {p for p, kind in enumerate(self.kinds) if kind in ("safe", LIFE, DEATH_ROW)}
        self.shortcuts = {
            head: translate_later("the shortcut from {space}", space=self.spaces[head])
            for head, ends in forks.items()
            if ends
        }

    @cached_property
    def options(self) -> list[_Options]:
        """By piece, place and pips: the moves for one die."""
        street = self.place[STREET]
        tables = []
        for piece in range(CRIMINALS + LIBERALS):
            table = [
                _as_moves(piece, e) for e in (self.criminal if piece < CRIMINALS else self.liberal)
            ]
            table[street] = [()] * len(table[street])  # entry takes the whole roll
            tables.append(table)
        return tables

    @cached_property
    def whole(self) -> list[_Options]:
        """Like `options`, for both dice. Only they can enter the ring or sentence a Criminal."""
        tables = [list(table) for table in self.options]
        for place, cells in self.sentences.items():
            if cells or self.kinds[place] == STREET:
                ends = self.criminal[place]
                ends = [(*each, *cells) if pips % 2 else each for pips, each in enumerate(ends)]
                for piece in range(CRIMINALS):
                    tables[piece][place] = _as_moves(piece, ends)
        return tables

    def route(self, start: int, move: Move) -> Sequence[int]:
        """The places that the piece steps on."""
        if move.piece >= CRIMINALS:
            return route(self._through, start, move.target, move.pips, self._walks[start])
        first = [*self._onward[start], *self._forks[start]]
        return route(self._onward, start, move.target, move.pips, first)

    def _criminal_ends(
        self, start: int, onward: Successors[int], forks: Sequence[int]
    ) -> list[tuple[int, ...]]:
        """A shortcut opens only from its Safe block, and leaving The Street takes an even roll."""
        first = [*onward[start], *(forks if self.kinds[start] == "safe" else ())]
        ends = walk(onward, start, TOTALS[-1], first)
        if self.kinds[start] == STREET:
            return [() if steps % 2 else places for steps, places in enumerate(ends)]
        return ends


def _as_moves(piece: int, ends: Sequence[Sequence[int]]) -> list[tuple[Move, ...]]:
    return [tuple([Move(piece, pips, end) for end in each]) for pips, each in enumerate(ends)]
