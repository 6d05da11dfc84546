"""A network as a planar graph of beads: one for each space, and others that only shape a road."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TypeAlias, cast

import networkx as nx

from printplay.layout.network.model import Link, Network

Chain: TypeAlias = list[int]  # beads from one junction or dead end to the next
Rotation: TypeAlias = dict[int, list[int]]  # each bead's neighbours, in order round it

_MAX_CROSSINGS = 60


@dataclass
class Beads:
    """The first `spaces` beads are the spaces. Two routes that cross share a bead.

    `routes` has the beads of each link, and of the unseen links that tie separate parts together.
    """

    spaces: int
    count: int
    routes: dict[Link, list[int]]
    bridges: list[Link]
    crossings: set[int]

    def add(self, count: int) -> list[int]:
        self.count += count
        return list(range(self.count - count, self.count))

    @property
    def edges(self) -> list[Link]:
        return [edge for route in self.routes.values() for edge in pairwise(route)]


def planar_beads(network: Network) -> Beads | None:
    """A connected planar graph for the network, or None if that takes too many bridges."""
    if len(network.links) > 3 * network.count + _MAX_CROSSINGS:  # by Euler's formula
        return None
    beads = Beads(network.count, network.count, {}, [], set())
    graph, ways = graph_of(network), network.neighbours()
    bypassed = {
        frozenset((chain[0], chain[-1]))
        for chain in chains_of([(a, b) for a, b in graph.edges if a != b])
        if 2 < len(chain) < 6
    }
    for a, b in network.links:
        # A shortcut past a few spaces takes a longer way, or they would have to double back.
        extra = 3 if a == b or (b, a) in beads.routes else 2 if frozenset((a, b)) in bypassed else 0
        beads.routes[a, b] = [a, *beads.add(extra), b]
    parts = sorted(map(sorted, nx.connected_components(graph)))
    for before, after in pairwise(parts):
        a, b = (min(part, key=lambda n: len(ways[n])) for part in (before[::-1], after))
        beads.routes[a, b] = [a, *beads.add(1), b]
    chains = chains_of(beads.edges)
    if is_planar(outline_of(chains)):
        return beads
    if not _add_bridges(beads, chains):
        return None
    # Short, stiff arms keep each crossing square.
    return with_bends(beads, [e for e in beads.edges if not beads.crossings.isdisjoint(e)])


def with_bends(beads: Beads, edges: Iterable[Link]) -> Beads:
    """A copy with one more bead in each of those edges, so that they can curve."""
    bent = replace(beads, routes={link: list(route) for link, route in beads.routes.items()})
    for a, b in edges:
        _insert(bent, a, b, bent.add(1))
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


def _add_bridges(beads: Beads, chains: Sequence[Chain]) -> bool:
    """Keep the chains that can lie flat, longest first, and lead each other one over the fewest."""
    flat, raised = _split_by_planarity(sorted(chains, key=len, reverse=True))
    if len(raised) > _MAX_CROSSINGS:
        return False
    edges = [edge for chain in flat for edge in pairwise(chain)]
    for chain in raised:
        crossed = _fewest_crossings(rotation_of(edges) or {}, chain[0], chain[-1])
        crossings = beads.add(len(crossed))
        beads.crossings.update(crossings)
        if len(beads.crossings) > _MAX_CROSSINGS:
            return False
        for (a, b), bead in zip(crossed, crossings, strict=True):
            edges.remove((a, b) if (a, b) in edges else (b, a))
            edges += [(a, bead), (bead, b)]
            _insert(beads, a, b, [bead])
        half = len(chain) // 2
        edges += pairwise([*chain[:half], *crossings, *chain[half:]])
        if crossings:
            beads.bridges.append(_insert(beads, chain[half - 1], chain[half], crossings))
    return True


def _split_by_planarity(chains: Sequence[Chain]) -> tuple[list[Chain], list[Chain]]:
    """The chains of a maximal planar subgraph, and the rest. Halving saves most of the tests."""
    flat: list[Chain] = []
    raised: list[Chain] = []
    batches = [list(chains)]
    while batches:
        batch = batches.pop()
        if len(raised) <= _MAX_CROSSINGS and is_planar(outline_of([*flat, *batch])):
            flat += batch
        elif len(batch) == 1 or len(raised) > _MAX_CROSSINGS:
            raised += batch
        else:
            batches += [batch[len(batch) // 2 :], batch[: len(batch) // 2]]
    return flat, raised


def _insert(beads: Beads, a: int, b: int, between: Sequence[int]) -> Link:
    """Put beads between two neighbours, in order from `a`. Return the link that they are on."""
    link, index = next(
        (link, index)
        for link, route in beads.routes.items()
        for index, edge in enumerate(pairwise(route), 1)
        if edge in ((a, b), (b, a))
    )
    route = beads.routes[link]
    route[index:index] = between if route[index] == b else between[::-1]
    return link


def _fewest_crossings(rotation: Rotation, start: int, end: int) -> list[Link]:
    """The edges to cross on the way from one bead to another: a shortest path among the faces."""
    faces = [list(pairwise([*walk, walk[0]])) for walk in faces_of(rotation)]
    face_of = {edge: index for index, face in enumerate(faces) for edge in face}
    queue: list[tuple[int, int, list[Link]]]
    queue = sorted((0, face_of[start, other], []) for other in rotation[start])
    seen = set()
    while True:
        cost, face, crossed = heapq.heappop(queue)
        if any(a == end for a, _ in faces[face]):
            return crossed
        if face not in seen:
            seen.add(face)
            for a, b in faces[face]:
                crowding = sum(len(rotation[n]) != 2 for n in (*rotation[a], *rotation[b]))
                heapq.heappush(queue, (cost + 100 + crowding, face_of[b, a], [*crossed, (a, b)]))
