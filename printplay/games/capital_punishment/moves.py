"""Where a piece can go on an empty board, as tables made from the graph.

The rules engine and the check both use these. Places are indices into `spaces`.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.games.capital_punishment.board import DEATH_ROW, LIFE, STREET, TOWER

CRIMINALS, LIBERALS = 4, 2
DIE = range(1, 7)
TOTALS = range(2 * DIE[0], 2 * DIE[-1] + 1)

_Ways = Sequence[Sequence[int]]


class Move(NamedTuple):
    """`piece` counts a player's Criminals from 0, then their Liberals."""

    piece: int
    pips: int
    target: int


_Options = list[list[tuple[Move, ...]]]


def _no_ways(places: int) -> list[list[int]]:
    return [[] for _ in range(places)]


class Moves:
    """`criminal[place][steps]` and `liberal[place][steps]` are where such a move can end."""

    def __init__(self, graph: Graph) -> None:
        self.spaces = list(graph)
        self.kinds: list[str] = [node["kind"] for node in graph.nodes.values()]
        self.place = {space: place for place, space in enumerate(self.spaces)}
        onward, forks, walks, sentences = (_no_ways(len(graph)) for _ in range(4))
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
        self.sentences: _Ways = sentences
        self.criminal = [self._forward(p, onward, forks[p]) for p in range(len(graph))]
        self.liberal = [self._either_way(place, walks) for place in range(len(graph))]
        self.shared = {p for p, kind in enumerate(self.kinds) if kind in ("safe", LIFE, DEATH_ROW)}
        self.shortcuts = {
            head: f"the shortcut from {self.spaces[head]}"
            for head, ends in enumerate(forks)
            if ends
        }

    @cached_property
    def options(self) -> list[_Options]:
        """By piece, place and pips: the moves for one die."""
        return [self._as_moves(piece, ()) for piece in range(CRIMINALS + LIBERALS)]

    @cached_property
    def whole(self) -> list[_Options]:
        """The same for a whole roll, which alone can enter the ring or sentence a Criminal."""
        criminals = [self._as_moves(piece, self.sentences) for piece in range(CRIMINALS)]
        return criminals + self.options[CRIMINALS:]

    def _as_moves(self, piece: int, sentences: _Ways) -> _Options:
        table = []
        for place, ends in enumerate(self.criminal if piece < CRIMINALS else self.liberal):
            cells = sentences[place] if sentences else ()
            if self.kinds[place] == STREET and not sentences:  # entry takes the whole roll
                ends = [()] * len(ends)
            table.append(
                [
                    tuple(
                        Move(piece, pips, end)
                        for end in (*ends[pips], *(cells if pips % 2 else ()))
                    )
                    for pips in range(len(ends))
                ]
            )
        return table

    def _forward(self, start: int, onward: _Ways, forks: Sequence[int]) -> list[tuple[int, ...]]:
        """A shortcut is open only to a move that starts on its Safe block."""
        ends = [(), (*onward[start], *(forks if self.kinds[start] == "safe" else ()))]
        while len(ends) <= TOTALS[-1]:
            ends.append(tuple(end for place in ends[-1] for end in onward[place]))
        if self.kinds[start] == STREET:
            return [() if steps % 2 else places for steps, places in enumerate(ends)]
        return ends

    def _either_way(self, start: int, walks: _Ways) -> list[tuple[int, ...]]:
        """Never straight back, and never on through a dead end."""
        ends: list[tuple[int, ...]] = [()]
        steps = {(start, place) for place in walks[start]}
        while len(ends) <= TOTALS[-1]:
            ends.append(tuple(sorted({place for _, place in steps})))
            steps = {
                (place, ahead)
                for behind, place in steps
                if self.kinds[place] not in ("white", LIFE)
                for ahead in walks[place]
                if ahead != behind
            }
        return ends
