"""Where a piece can go on an empty board, as tables made from the graph.

The rules engine and the check both use these. Places are indices into `spaces`.
"""

from collections.abc import Sequence

from printplay.board.model import Graph
from printplay.games.capital_punishment.court import LIFE, STREET, TOWER

DIE = range(1, 7)
TOTALS = range(2 * DIE[0], 2 * DIE[-1] + 1)

_Ways = Sequence[Sequence[int]]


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
