"""Makes a graph planar, with a bead at each of as few crossings as a short search finds."""

import heapq
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from printplay.layout.network.beads import (
    Beads,
    Chain,
    Rotation,
    beads_of,
    chains_of,
    faces_of,
    is_planar,
    outline_of,
    rotation_of,
    with_bends,
)
from printplay.layout.network.model import Link, Network

_MAX_CROSSINGS = 60
_EFFORT, _MOST_TRIES = 1_500, 24  # the first in chains, times the crossings of the first try


def planar_beads(network: Network) -> Beads | None:
    """A connected planar graph for the network, or None if that takes too many bridges."""
    if len(network.links) > 3 * network.count + _MAX_CROSSINGS:  # by Euler's formula
        return None
    beads = beads_of(network)
    chains = sorted(chains_of(beads.edges), key=len, reverse=True)
    if is_planar(outline_of(chains)):
        return beads
    if not (best := _bridged(beads, chains)):
        return None
    rng = Random(0)
    for _ in range(min(_MOST_TRIES, _EFFORT // (len(chains) * len(best.crossings) + 1))):
        if len(best.crossings) <= 1:
            break
        other = _bridged(beads, rng.sample(chains, len(chains)))
        if other and len(other.crossings) < len(best.crossings):
            best = other
    # Short, stiff arms keep each crossing square.
    return with_bends(best, [e for e in best.edges if not best.crossings.isdisjoint(e)])


def _bridged(flat_beads: Beads, chains: Sequence[Chain]) -> Beads | None:
    """Keep the chains that can lie flat, in that order, and lead each other one over the fewest."""
    beads = flat_beads.copy()
    flat, raised = _split_by_planarity(chains)
    if len(raised) > _MAX_CROSSINGS:
        return None
    edges = [edge for chain in flat for edge in pairwise(chain)]
    for chain in raised:
        crossed = _fewest_crossings(rotation_of(edges) or {}, chain[0], chain[-1])
        crossings = beads.add(len(crossed))
        beads.crossings.update(crossings)
        if len(beads.crossings) > _MAX_CROSSINGS:
            return None
        for (a, b), bead in zip(crossed, crossings, strict=True):
            edges.remove((a, b) if (a, b) in edges else (b, a))
            edges += [(a, bead), (bead, b)]
            _insert(beads, a, b, [bead])
        half = len(chain) // 2
        edges += pairwise([*chain[:half], *crossings, *chain[half:]])
        if crossings:
            beads.bridges.append(_insert(beads, chain[half - 1], chain[half], crossings))
    return beads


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
