"""More or fewer spaces of a kind, with every other space left as it is.

A count changes by one at a time, so a larger count has all the spaces of a smaller one.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from printplay.board.model import Board, Graph, SpaceId, moves_of
from printplay.core.errors import UnmetError
from printplay.core.messages import listing
from printplay.core.options import IntRange
from printplay.games.parameters import Change, Parameter

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from printplay.games.game import Game

_TRIES = 40  # places for one space, each of which costs a check
_BESIDE = 0.75  # what a place is worth if it is next to a special space


def first_passing(game: Game, graphs: Iterable[Graph], if_none: str) -> Graph:
    """`if_none` is the error if there is no graph to try."""
    fault = ""
    for graph in islice(graphs, _TRIES):
        if not (problems := game.problems(Board(game.name, graph))):
            return graph
        fault = fault or problems[0].message
    raise UnmetError("each way that was tried fails the check. " + fault if fault else if_none)


def spaces_named(noun: str, spaces: Sequence[SpaceId]) -> str:
    """'tile 7', 'tiles 7 and 15'."""
    return f"{noun}{'s' * (len(spaces) > 1)} {listing(spaces)}"


def spaces_of(graph: Graph, kind: str) -> list[Any]:
    return [space for space, node in graph.nodes.items() if node["kind"] == kind]


class Coverage:
    """Ranks spaces by how they cut the steps from all the others to the nearest of a kind."""

    def __init__(self, graph: Graph, track: Collection[str] = ("path",)) -> None:
        self._graph, self._track = graph, track
        self._index = {space: number for number, space in enumerate(graph)}

    @cached_property
    def _steps(self) -> NDArray[Any]:
        import networkx as nx
        import numpy as np

        index, size = self._index, len(self._index)
        moves = moves_of(self._graph)
        links = {(index[a], index[b]) for a, b, move in moves if move["kind"] in self._track}
        if links == {(n, n + 1) for n in range(size - 1)}:  # which may be thousands long
            return np.asarray(abs(np.arange(size)[:, None] - np.arange(size)))
        steps = np.full((size, size), size)
        for source, lengths in nx.all_pairs_shortest_path_length(nx.Graph(sorted(links))):
            steps[source, list(lengths)] = list(lengths.values())
        return steps

    def _nearest(self, spaces: Iterable[SpaceId]) -> NDArray[Any]:
        rows = self._steps[[self._index[space] for space in spaces]]
        nearest: NDArray[Any] = rows.min(axis=0, initial=self._steps.max() + 1)
        return nearest

    def to_add(
        self, free: Iterable[Any], own: Iterable[SpaceId], special: Iterable[SpaceId]
    ) -> list[Any]:
        """The free spaces, with those in the widest gaps first."""
        gains = (self._nearest(own) - self._steps).clip(min=0).sum(axis=1).tolist()
        room = self._nearest(special).tolist()
        worth = [gain * (1 if r > 1 else _BESIDE) for gain, r in zip(gains, room, strict=True)]
        return sorted(free, key=lambda space: -worth[self._index[space]])

    def to_remove(self, own: Sequence[Any]) -> list[Any]:
        """The kind's spaces, with those that would be missed least first."""
        import numpy as np

        if len(own) < 2:
            return list(own)
        rows = self._steps[[self._index[space] for space in own]]
        nearest, second = np.partition(rows, 1, axis=0)[:2]
        losses = np.bincount(rows.argmin(axis=0), second - nearest, len(own)).tolist()
        return [own[rank] for rank in sorted(range(len(own)), key=losses.__getitem__)]


@dataclass(frozen=True)
class Recount:
    """Turns `plain` spaces into another kind, and back.

    `finish` is given a copy in which one space has a new kind, and brings the rest of it into
    line. Only the `free` spaces change, if any are given, and the `spared` ones are taken last.
    """

    game: Game
    graph: Graph
    plain: str
    finish: Callable[[Graph, Any], object] = lambda graph, space: None
    noun: str = "space"
    free: Collection[SpaceId] | None = None
    spared: Collection[SpaceId] = ()
    track: Collection[str] = ("path",)
    has_slow_check: bool = False

    def parameter(
        self, kind: str, limit: IntRange, name: str = "", aliases: Sequence[str] = ()
    ) -> Parameter:
        present = str(len(spaces_of(self.graph, kind)))
        return Parameter(name or kind, present, limit, lambda count: self.to(kind, count), aliases)

    def to(self, kind: str, count: int) -> Change:
        present = len(spaces_of(self.graph, kind))
        if count > (most := present + len(self._free(self.graph))):
            raise UnmetError(f"it has {self.plain} {self.noun}s for no more than {most}.")
        graph, is_more, steps = self.graph, count > present, range(abs(count - present))
        if self.has_slow_check:  # the first choices nearly always pass
            for _ in steps:
                graph = next(self._choices(graph, kind, is_more))
        if graph is self.graph or self.game.problems(Board(self.game.name, graph)):
            graph = self.graph
            for _ in steps:
                graph = first_passing(self.game, self._choices(graph, kind, is_more), "")
        changed = [s for s, node in graph.nodes.items() if node != self.graph.nodes[s]]
        became = kind if is_more else self.plain
        return Change(graph, f"{spaces_named(self.noun, changed)} became {became}")

    @cached_property
    def _coverage(self) -> Coverage:
        return Coverage(self.graph, self.track)

    def _free(self, graph: Graph) -> list[SpaceId]:
        return [s for s in spaces_of(graph, self.plain) if self.free is None or s in self.free]

    def _choices(self, graph: Graph, kind: str, is_more: bool) -> Iterator[Graph]:
        own = spaces_of(graph, kind)
        special = [space for space, node in graph.nodes.items() if node["kind"] != self.plain]
        if is_more:
            ranked = self._coverage.to_add(self._free(graph), own, special)
        else:
            ranked = self._coverage.to_remove(own)
        for space in sorted(ranked, key=self.spared.__contains__):
            copy = graph.copy()
            copy.nodes[space]["kind"] = kind if is_more else self.plain
            self.finish(copy, space)
            yield copy
