"""Which cells the seed gives to the kinds that have a `count`."""

from collections.abc import Mapping, Sequence
from random import Random

from printplay.board.model import Graph
from printplay.games.custom.grid.terrain import grows_in_patches
from printplay.games.custom.keys import FINISH

_CANDIDATES = 8  # for each new place; with more, every seed would pick the same corners
_PATCH = 3.5  # cells, on a board of the usual size
_USUAL_CELLS = 60


def scatter_cells(
    graph: Graph, free: Sequence[str], counts: Mapping[str, int], rng: Random
) -> None:
    """Terrain lies in patches, and other kinds keep apart. The rarest choose first."""
    neighbours = {cell: [*graph.succ[cell], *graph.pred[cell]] for cell in graph}
    left, tables = dict.fromkeys(free), graph.graph["spaces"]
    patchy = {kind for kind in counts if grows_in_patches(kind, tables[kind].get("name", ""))}
    kinds: dict[str, str] = {name: node["kind"] for name, node in graph.nodes.items()}
    landmarks = [*list(kinds)[:1], *(name for name in kinds if kinds[name] == FINISH)]
    from_features = _Distances(neighbours, landmarks)
    patch = _PATCH * max(1, len(graph) / _USUAL_CELLS) ** 0.5
    for kind in sorted(counts, key=lambda kind: (kind in patchy, counts[kind])):
        from_own, cells = _Distances(neighbours, landmarks[:1]), list[str]()
        patches = max(1, round(counts[kind] / patch)) if kind in patchy else counts[kind]
        for number in range(counts[kind]):
            # A cell is listed once for each side that touches, which keeps patches compact.
            edge = [each for cell in cells for each in neighbours[cell] if each in left]
            if number >= patches and edge:
                cell = rng.choice(edge)
            else:
                tried = rng.sample(list(left), min(_CANDIDATES, len(left)))
                cell = max(tried, key=lambda c: from_own[c] + 2 * min(2, from_features[c]))
                from_own.add(cell)
                from_features.add(cell)
            graph.nodes[cell]["kind"] = kind
            cells.append(cell)
            del left[cell]


class _Distances(dict[str, int]):
    """The steps from each cell to the nearest of those that were added."""

    def __init__(self, neighbours: Mapping[str, Sequence[str]], cells: Sequence[str]) -> None:
        super().__init__(dict.fromkeys(neighbours, len(neighbours)))
        self._neighbours = neighbours
        for cell in cells:
            self.add(cell)

    def add(self, cell: str) -> None:
        self[cell], queue = 0, [cell]
        for here in queue:
            for onward in self._neighbours[here]:
                if self[onward] > self[here] + 1:
                    self[onward] = self[here] + 1
                    queue.append(onward)
