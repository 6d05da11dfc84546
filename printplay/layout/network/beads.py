"""A network as a planar graph of beads: one for each space, and others that only shape a road."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TypeAlias, cast

import networkx as nx

from printplay.layout.network.model import Link, Network

Chain: TypeAlias = list[int]  # beads from one junction or dead end to the next
Rotation: TypeAlias = dict[int, list[int]]  # each bead's neighbours, in order round it


@dataclass
class Beads:
    """The first `spaces` beads are the spaces. Two routes that cross share a bead.

    `routes` has the beads of each link, and of the unseen links that tie separate parts together.
    `stretches` has what is added to the length of some edges, lower bead first, in track widths.
    `discs` are spaces that stand apart on a road, and `bends` the beads last added to each edge.
    """

    spaces: int
    count: int
    routes: dict[Link, list[int]]
    bridges: list[Link]
    crossings: set[int]
    stretches: dict[Link, float] = field(default_factory=dict)
    discs: set[int] = field(default_factory=set)
    bends: dict[Link, list[int]] = field(default_factory=dict)

    def add(self, count: int) -> list[int]:
        self.count += count
        return list(range(self.count - count, self.count))

    @property
    def edges(self) -> list[Link]:
        return [edge for route in self.routes.values() for edge in pairwise(route)]

    def along(self, walk: Sequence[int]) -> list[int]:
        """A walk in the graph that `with_bends` made this one from, with the beads it added."""
        return [
            *(bead for a, b in pairwise(walk) for bead in (a, *self.bends.get((a, b), ()))),
            walk[-1],
        ]

    def copy(self) -> "Beads":
        routes = {link: list(route) for link, route in self.routes.items()}
        return replace(self, routes=routes, bridges=[*self.bridges], crossings={*self.crossings})


def beads_of(network: Network) -> Beads:
    """A connected graph for the network, with no loop of fewer than three beads."""
    beads = Beads(network.count, network.count, {}, [], set())
    graph, ways = graph_of(network), network.neighbours()
    longest = 3 if network.is_mesh else 5  # discs can turn square corners
    bypassed = {
        frozenset((chain[0], chain[-1]))
        for chain in chains_of([(a, b) for a, b in graph.edges if a != b])
        if 2 < len(chain) <= longest
    }
    for a, b in network.links:
        # A shortcut past a few spaces takes a longer way, or they would have to double back.
        extra = 3 if a == b or (b, a) in beads.routes else 2 if frozenset((a, b)) in bypassed else 0
        beads.routes[a, b] = [a, *beads.add(extra), b]
    parts = sorted(map(sorted, nx.connected_components(graph)))
    for before, after in pairwise(parts):
        a, b = (min(part, key=lambda n: len(ways[n])) for part in (before[::-1], after))
        beads.routes[a, b] = [a, *beads.add(1), b]
    return beads


def with_bends(beads: Beads, edges: Iterable[Link] | Mapping[Link, int]) -> Beads:
    """A copy with one more bead, or so many more, in each of those edges."""
    bent, counts = replace(beads.copy(), bends={}), Counter(edges)
    for link, route in beads.routes.items():
        bent.routes[link] = route[:1]
        for a, b in pairwise(route):
            if added := bent.add(counts[a, b] + counts[b, a]):
                bent.bends |= {(a, b): added, (b, a): added[::-1]}
            bent.routes[link] += [*added, b]
    return bent


def graph_of(network: Network) -> "nx.Graph[int]":
    graph: nx.Graph[int] = nx.Graph()
    graph.add_nodes_from(range(network.count))
    graph.add_edges_from(network.links)
    return graph


def neighbours_of(edges: Iterable[Link]) -> Rotation:
    ways: Rotation = {}
    for a, b in edges:
        ways.setdefault(a, []).append(b)
        ways.setdefault(b, []).append(a)
    return ways


def chains_of(edges: Sequence[Link]) -> list[Chain]:
    """Cut the graph at its junctions. A loop with no junction is cut at its first bead."""
    ways, chains = neighbours_of(edges), []
    seen: set[Link] = set()
    for first in sorted(ways, key=lambda bead: (len(ways[bead]) == 2, bead)):
        for second in ways[first]:
            if (first, second) not in seen:
                chain = [first, second]
                while len(onward := ways[chain[-1]]) == 2 and chain[-1] != first:
                    chain.append(onward[onward[0] == chain[-2]])
                seen.update(pairwise(chain), pairwise(chain[::-1]))
                chains.append(chain)
    return chains


def rank_of(chain: Chain) -> tuple[int, int]:
    """Of the branches of a fork, those that rank highest go on the outside."""
    return len(chain), min(chain[1:-1], default=0)


def outline_of(chains: Iterable[Chain]) -> list[Link]:
    """The chains' edges without their middles, which have no bearing on planarity."""
    return [e for c in chains for e in pairwise(c if len(c) < 5 else [*c[:2], *c[-2:]])]


def is_planar(edges: Sequence[Link]) -> bool:
    return rotation_of(edges) is not None


def rotation_of(edges: Sequence[Link]) -> Rotation | None:
    graph: nx.Graph[int] = nx.Graph()
    graph.add_edges_from(edges)
    planar, embedding = nx.check_planarity(graph)
    return cast("nx.PlanarEmbedding[int]", embedding).get_data() if planar else None


def faces_of(rotation: Rotation) -> list[list[int]]:
    """The walk round each face. It passes a bead twice if the face is on both sides of it."""
    onward = {
        (before, bead): (bead, after)
        for bead, ways in rotation.items()
        for before, after in pairwise([*ways, ways[0]])
    }
    faces = []
    for first in list(onward):
        walk, edge = [], first
        while edge in onward:
            walk.append(edge[0])
            edge = onward.pop(edge)
        if walk:
            faces.append(walk)
    return faces
