"""The parts of a Batman board, and the graph that joins them.

Street spaces have numbers, the river's are R1, R2 and so on, and places go by their keys.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from printplay.board.model import Graph, SpaceId, moves_of
from printplay.board.placement_keys import SPINNER
from printplay.board.surface import Surface, SurfaceNeeds, add_space, spots_of
from printplay.draw.geometry import Point, Size, between
from printplay.draw.spots import Spot
from printplay.games.editing import Paints
from printplay.themes.theme import default_theme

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
LETTERS = {
    "street": "o",
    "bat-symbol": "b",
    "pow": "!",
    "go-to": ">",
    "river": "~",
    "batcave": "B",
    "start": "S",
    "hideout": "H",
    "place": "P",
}
PAINTS: Paints = {"street": {}, "bat-symbol": {}, "pow": {}}
MOVABLE = {"shortcut": "shortcut", "go-to": "Go To"}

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
    """Beyond its first and last spaces, the river runs straight up and down."""
    for upper, lower in pairwise(river):
        if upper[1] <= y < lower[1]:
            return between(upper, lower, (y - upper[1]) / (lower[1] - upper[1]))[0]
    return river[0 if y < river[0][1] else -1][0]


@dataclass(frozen=True)
class BatmanBoard:
    """`streets` are runs of spaces that follow each other, the ways into places included."""

    spaces: Mapping[SpaceId, Space]
    streets: Sequence[Sequence[SpaceId]]
    ring: Sequence[SpaceId]
    river: Sequence[Spot]
    bridge: Pair
    tunnel: Pair
    surface: Surface
    crossings: Sequence[Pair] = ()
    shortcuts: Sequence[Pair] = ()
    spinner: Sequence[int] = SPINNER

    @classmethod
    def of(cls, graph: Graph) -> "BatmanBoard":
        spots, nodes = spots_of(graph), graph.nodes
        river = [space for space in nodes if nodes[space]["kind"] == "river"]
        links: dict[str, dict[frozenset[SpaceId], Pair]] = {}
        targets, jetties = {}, {}
        for a, b, move in moves_of(graph):
            kind = move["kind"]
            links.setdefault(kind, {}).setdefault(frozenset((a, b)), (a, b))
            if kind == "go-to":
                targets[a] = b
            elif kind == "boat" and a not in river:
                jetties[a] = river.index(b) + 1
        pairs = {kind: list(found.values()) for kind, found in links.items()}
        return cls(
            {
                space: Space(node["kind"], spots[space], targets.get(space), jetties.get(space))
                for space, node in nodes.items()
                if space not in river
            },
            _runs(pairs.get("street", [])),
            graph.graph["ring"],
            [spots[space] for space in river],
            pairs["bridge"][0],
            pairs["tunnel"][0],
            Surface.of(graph),
            [(a, b) for a, b in graph.graph["crossings"]],
            pairs.get("shortcut", []),
            graph.graph["spinner"],
        )

    @property
    def spots(self) -> list[Spot]:
        return [*(space.spot for space in self.spaces.values()), *self.river]

    @property
    def links(self) -> list[Pair]:
        return [step for street in self.streets for step in pairwise(street)]

    def of_kind(self, kind: str) -> list[SpaceId]:
        return [name for name, space in self.spaces.items() if space.kind == kind]

    def at(self, space: SpaceId) -> Point:
        return self.spaces[space].spot.centre

    def bank(self, space: SpaceId) -> str:
        return self.bank_at(self.at(space))

    def bank_at(self, point: Point) -> str:
        x, y = point
        return "west" if x < river_x([spot.centre for spot in self.river], y) else "east"

    @property
    def course(self) -> list[Point]:
        """The river's middle line: off the board, under the ring, its spaces, and out again."""
        points, reach = [spot.centre for spot in self.river], self.river[0].size
        spans = [between(self.at(a), self.at(b), 0.5) for a, b in (self.bridge, self.tunnel)]
        (first_x, first_y), (last_x, last_y) = points[0], points[-1]
        top = next((p for p in spans if p[1] < first_y - reach / 2), (first_x, first_y - reach))
        foot = next((p for p in spans if p[1] > last_y + reach / 2), (last_x, last_y + reach))
        lowest = max(self.surface.size.height, foot[1])
        return [(top[0], min(0, top[1]) - reach), top, *points, foot, (foot[0], lowest + reach)]

    def graph(self) -> Graph:
        """Every edge but a Go To has a twin that goes the other way."""
        graph = self.surface.empty_graph(
            spinner=list(self.spinner),
            ring=list(self.ring),
            crossings=[list(pair) for pair in self.crossings],
        )
        names = default_theme("batman").spaces
        for name, space in self.spaces.items():
            named = {"name": names[str(name)].name} if name in PLACES else {}
            add_space(graph, name, space.kind, space.spot, bank=self.bank(name), **named)
        river = [river_space(number + 1) for number in range(len(self.river))]
        for name, spot in zip(river, self.river, strict=True):
            add_space(graph, name, "river", spot)
        jetties = [(name, river[s.jetty - 1]) for name, s in self.spaces.items() if s.jetty]
        both_ways: dict[str, Sequence[Pair]] = {
            "street": self.links,
            "bridge": [self.bridge],
            "tunnel": [self.tunnel],
            "shortcut": self.shortcuts,
            "boat": [*pairwise(river), *jetties],
            "copter": [AIRFIELDS] if set(AIRFIELDS) <= set(self.spaces) else [],
        }
        for kind, pairs in both_ways.items():
            steps = dict.fromkeys(step for a, b in pairs for step in ((a, b), (b, a)))
            graph.add_edges_from(sorted(steps, key=str), kind=kind)
        for name, space in self.spaces.items():
            if space.to is not None:
                graph.add_edge(name, space.to, kind="go-to")
        return graph


def _runs(links: Sequence[Pair]) -> list[list[SpaceId]]:
    """The links strung together, so that a layout file lists few streets."""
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
