"""The base of each game's typed, read-only view of its graph."""

from functools import cached_property
from typing import Any

from printplay.board.model import Graph
from printplay.board.surface import Surface, spot_of
from printplay.draw.spots import Spot


class BoardView:
    """A view keeps what it has worked out, so make a new one after changing the graph."""

    is_numbered = True  # every id is a number, so spaces are listed by it

    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    @cached_property
    def nodes(self) -> dict[Any, dict[str, Any]]:
        """Each space's attributes."""
        nodes = self.graph.nodes(data=True)
        return dict(sorted(nodes) if self.is_numbered else nodes)

    @cached_property
    def surface(self) -> Surface:
        return Surface.of(self.graph)

    @cached_property
    def spots(self) -> list[Spot]:
        return list(map(spot_of, self.nodes.values()))

    def of_kind(self, kind: str) -> list[Any]:
        return [space for space, node in self.nodes.items() if node["kind"] == kind]
