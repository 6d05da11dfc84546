"""The spaces of a Captain America board: the reading of the graph that all else shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.board.placement_keys import SPINNER
from printplay.board.surface import Surface, SurfaceNeeds, add_space, spots_of
from printplay.draw.geometry import Size
from printplay.draw.spots import Spot
from printplay.games.editing import Paints

LETTERS = {"start": "S", "yellow": "o", "green": "G", "red": "R", "finish": "F"}
KINDS = tuple(LETTERS)
PAINTS: Paints = {"yellow": {}, "green": {"advance": 2}, "red": {"release": [2, 4, 6]}}
MOST_RELEASES = 6  # as many as can be read on a space

NEEDS = SurfaceNeeds(
    panels={"title": Size(96, 34.5), "legend": Size(96, 39)},
    spaces={"start": 30, "finish": 30},
)


class Space(NamedTuple):
    kind: str
    advance: int = 0
    release: tuple[int, ...] = ()

    @property
    def numbers(self) -> dict[str, object]:
        """The keys that only its kind has."""
        if self.kind == "green":
            return {"advance": self.advance}
        return {"release": list(self.release)} if self.kind == "red" else {}


@dataclass(frozen=True)
class CaptainAmericaBoard:
    """Space i is `spaces[i]`, and lies on `spots[i]`."""

    spaces: Sequence[Space]
    spots: Sequence[Spot]
    surface: Surface
    spinner: Sequence[int] = SPINNER

    @classmethod
    def of(cls, graph: Graph) -> "CaptainAmericaBoard":
        nodes, spots = [graph.nodes[number] for number in range(len(graph))], spots_of(graph)
        return cls(
            [Space(n["kind"], n.get("advance", 0), tuple(n.get("release", ()))) for n in nodes],
            [spots[number] for number in range(len(graph))],
            Surface.of(graph),
            tuple(graph.graph["spinner"]),
        )

    def graph(self) -> Graph:
        graph = self.surface.empty_graph(spinner=list(self.spinner))
        for number, (space, spot) in enumerate(zip(self.spaces, self.spots, strict=True)):
            add_space(graph, number, space.kind, spot, **space.numbers)
        for number in range(self.goal):
            graph.add_edge(number, number + 1, kind="path")
        return graph

    @property
    def goal(self) -> int:
        return len(self.spaces) - 1

    def of_kind(self, kind: str) -> list[int]:
        return [number for number, space in enumerate(self.spaces) if space.kind == kind]
