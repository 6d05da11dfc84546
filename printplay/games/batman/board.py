"""A view of a Batman board's graph.

Street spaces have numbers, the river's are R1, R2 and so on, and places go by their keys.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from printplay.board.model import Graph, SpaceId, edges_of_kind
from printplay.board.surface import SurfaceNeeds, spot_of
from printplay.board.view import BoardView
from printplay.draw.geometry import Point, Size, between
from printplay.draw.spots import Spot

KINDS = ("street", "bat-symbol", "pow", "go-to")
BATCAVE, INSTITUTE, FOREST = "batcave", "institute", "forest"
AIRFIELDS = ("wayne-field", "luxor-oil")
STARTS = ("wayne-field", INSTITUTE, "cemetery")
WATERFRONT = ("joker", "catwoman")
HIDEOUTS = (*WATERFRONT, "clock", "ices", "lamps", "chess", "glasshouse", "dynamo", "theatre")
PLACES = {
    BATCAVE: "batcave",
    **dict.fromkeys(STARTS, "start"),
    **dict.fromkeys(HIDEOUTS, "hideout"),
    **dict.fromkeys(("luxor-oil", FOREST), "place"),
}
ON_FOOT = ("street", "bridge")

NEEDS = SurfaceNeeds(
    panels={"title": Size(70, 60), "legend": Size(70, 72)},
    spaces=dict.fromkeys(PLACES.values(), 30),
    track=("street", "bridge", "shortcut"),
    leaps=("bridge", "shortcut"),
)

Pair = tuple[SpaceId, SpaceId]


class Space(NamedTuple):
    """`to` is where a Go To space leads; `jetty` is the river space that this one is beside."""

    kind: str
    spot: Spot
    to: SpaceId | None = None
    jetty: int | None = None


def river_space(number: int) -> str:
    return f"R{number}"


def river_x(river: Sequence[Point], y: float) -> float:
    """The x of the river's middle at that y. Beyond its end spaces, it runs straight on."""
    for upper, lower in pairwise(river):
        if upper[1] <= y < lower[1]:
            return between(upper, lower, (y - upper[1]) / (lower[1] - upper[1]))[0]
    return river[0 if y < river[0][1] else -1][0]


def pairs_of_kind(graph: Graph, kind: str) -> list[Pair]:
    """The pairs of spaces that edges of that kind join, each pair once."""
    pairs: dict[frozenset[SpaceId], Pair] = {}
    for pair in edges_of_kind(graph, kind):
        pairs.setdefault(frozenset(pair), pair)
    return list(pairs.values())


class BatmanBoard(BoardView):
    is_numbered = False

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.ring: Sequence[SpaceId] = graph.graph["ring"]
        self.spinner: Sequence[int] = graph.graph["spinner"]
        self.crossings: Sequence[Pair] = [(a, b) for a, b in graph.graph["crossings"]]

    @cached_property
    def spaces(self) -> dict[SpaceId, Space]:
        """The spaces on land."""
        river = {space: number for number, space in enumerate(self.of_kind("river"), 1)}
        targets = dict(edges_of_kind(self.graph, "go-to"))
        jetties = {a: river[b] for a, b in edges_of_kind(self.graph, "boat") if a not in river}
        return {
            space: Space(node["kind"], spot_of(node), targets.get(space), jetties.get(space))
            for space, node in self.nodes.items()
            if space not in river
        }

    @cached_property
    def river(self) -> list[Spot]:
        return [spot_of(self.nodes[space]) for space in self.of_kind("river")]

    @cached_property
    def streets(self) -> list[list[SpaceId]]:
        """Runs of spaces that follow each other, the ways into places included."""
        return _runs(pairs_of_kind(self.graph, "street"))

    @cached_property
    def links(self) -> list[Pair]:
        return [step for street in self.streets for step in pairwise(street)]

    @cached_property
    def bridge(self) -> Pair:
        return pairs_of_kind(self.graph, "bridge")[0]

    @cached_property
    def tunnel(self) -> Pair:
        return pairs_of_kind(self.graph, "tunnel")[0]

    @cached_property
    def shortcuts(self) -> list[Pair]:
        return pairs_of_kind(self.graph, "shortcut")

    def at(self, space: SpaceId) -> Point:
        return self.spaces[space].spot.centre

    def bank(self, space: SpaceId) -> str:
        return self._banks[space]

    @cached_property
    def _banks(self) -> dict[SpaceId, str]:
        return {space: self.bank_at(self.at(space)) for space in self.spaces}

    def bank_at(self, point: Point) -> str:
        x, y = point
        return "west" if x < river_x([spot.centre for spot in self.river], y) else "east"

    @property
    def river_line(self) -> list[Point]:
        """The river's middle line: off the board, under the ring, its spaces, and out again."""
        points, reach = [spot.centre for spot in self.river], self.river[0].size
        spans = [between(self.at(a), self.at(b), 0.5) for a, b in (self.bridge, self.tunnel)]
        (first_x, first_y), (last_x, last_y) = points[0], points[-1]
        top = next((p for p in spans if p[1] < first_y - reach / 2), (first_x, first_y - reach))
        foot = next((p for p in spans if p[1] > last_y + reach / 2), (last_x, last_y + reach))
        lowest = max(self.surface.size.height, foot[1])
        return [(top[0], min(0, top[1]) - reach), top, *points, foot, (foot[0], lowest + reach)]


def _runs(links: Sequence[Pair]) -> list[list[SpaceId]]:
    """The links joined into long runs, so that a layout file lists few streets."""
    ways: dict[SpaceId, list[SpaceId]] = {}
    for a, b in sorted(links, key=lambda link: [(isinstance(s, str), s) for s in link]):
        ways.setdefault(a, []).append(b)
        ways.setdefault(b, []).append(a)
    runs = []
    for start in ways:
        while ways[start]:
            run = [start]
            while ways[run[-1]]:
                run.append(ways[run[-1]].pop(0))
                ways[run[-1]].remove(run[-2])
            runs.append(run)
    return runs
