"""The sizes of a network's beads and the lengths between them, in track widths."""

import math
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from printplay.core.floats import float_sum
from printplay.layout.curves import Indices
from printplay.layout.network.beads import Beads, Chain, Rotation, chains_of, neighbours_of, rank_of
from printplay.layout.network.model import END_SIZE, ROAD_WIDTH, Link, Network
from printplay.layout.network.segments import Numbers

SPACE_LENGTH = 1.07
_SIZES = {1: 1.3, 2: 1.0, 3: 1.3, 4: 1.45, 5: 1.7}  # by the number of ways
_LARGEST_JUNCTION, _END_IN_A_MESH = 2.0, 1.4
_BETWEEN_DISCS, _ALONG_ROADS = 0.45, 0.3  # gaps; the first leaves room for an arrow
_BESIDE = 0.18  # on each side of the spaces that stand round a junction
_WAY_ROUND = 2.0  # how much longer a branch must be to pass outside another
_MOST_EXTRA = 0.55  # that one edge may take of this
_FAR = 5  # beads this many steps apart are no longer neighbours along the track


class Style(Enum):
    """From the best looking to the most forgiving."""

    RIBBON = auto()
    SLACK = auto()  # a ribbon may part from a junction, and be joined to it by a road
    MESH = auto()  # every space is a disc
    STREETS = auto()  # discs on a grid, which needs no springs
    ROADS = auto()  # discs, with roads of any length


class Linkage(NamedTuple):
    """Edge n joins `tails[n]` to `heads[n]`. One that `is_elastic` may be longer than its length.

    `along[a, b]` is the distance between two beads by the track, if it is short.
    """

    style: Style
    tails: Indices
    heads: Indices
    lengths: Numbers
    is_elastic: NDArray[np.bool_]
    radii: Numbers
    is_disc: NDArray[np.bool_]
    along: Numbers
    crossings: Sequence[int]
    extent: float  # the length of plain track that would take as much room
    # A long track can press a bead so close to an edge that it may never move again. With a
    # barrier, the edge pushes back without limit.
    has_barrier: bool = False


def linkage_of(network: Network, beads: Beads, style: Style) -> Linkage:
    edges, all_discs = beads.edges, style in (Style.MESH, Style.ROADS)
    ways = neighbours_of(edges)
    sizes, is_disc = [ROAD_WIDTH] * beads.count, [True] * beads.count
    for space in range(beads.spaces):
        degree = len(ways[space])
        size = 1 if all_discs and degree < 7 else _SIZES.get(degree, _LARGEST_JUNCTION)
        if space in network.large:
            size = max(size, _END_IN_A_MESH if all_discs else END_SIZE)
        sizes[space] = size
        is_on_road = space in beads.discs or max(ways[space]) >= beads.spaces
        is_disc[space] = all_discs or size > 1 or is_on_road

    def length(a: int, b: int) -> float:
        gap = _BETWEEN_DISCS if is_disc[a] and is_disc[b] else SPACE_LENGTH - 1
        fans = (
            (min(sizes[other], 1) / 2 + _BESIDE) / math.sin(math.pi / max(len(ways[hub]), 2))
            for hub, other in ((a, b), (b, a))
        )
        gap = _ALONG_ROADS if max(a, b) >= beads.spaces else gap
        return round(max((sizes[a] + sizes[b]) / 2 + gap, *fans), 3)

    steps = {edge: length(*edge) for a, b in edges for edge in ((a, b), (b, a))}
    extras = dict(beads.stretches)
    for chain, extra in _outer_branches(edges, steps):
        for a, b in map(sorted, pairwise(chain)):
            extras[a, b] = max(extra, extras.get((a, b), 0))
    for (a, b), extra in extras.items():
        if (a, b) in steps:
            steps[a, b] = steps[b, a] = steps[a, b] + extra
    tails, heads = np.array(edges).T
    lengths, radii = np.array([steps[edge] for edge in edges]), np.array(sizes) / 2
    extent = round(float(lengths.sum() + 2 * (radii[radii > 0.5] - 0.5).sum()), 3)
    if all_discs:  # in a mesh, neighbouring edges share their room
        extent = min(extent, 1.65 * beads.count + 3)
    elastic = np.array(_elastic(beads, is_disc, style))
    along = _distances(ways, steps)
    discs, crossings = np.array(is_disc), sorted(beads.crossings)
    return Linkage(style, tails, heads, lengths, elastic, radii, discs, along, crossings, extent)


def _outer_branches(
    edges: Sequence[Link], steps: Mapping[Link, float]
) -> Iterator[tuple[Chain, float]]:
    """Branches of a fork too short to pass outside the others, and what to add to each edge."""
    forks: dict[frozenset[int], list[Chain]] = {}
    for chain in sorted(chains_of(edges), key=rank_of):
        if chain[0] != chain[-1]:
            forks.setdefault(frozenset((chain[0], chain[-1])), []).append(chain)
    for branches in forks.values():
        spans = [float_sum(steps[edge] for edge in pairwise(chain)) for chain in branches]
        for rank, (chain, span) in enumerate(zip(branches, spans, strict=True)):
            layer = (rank + len(branches) % 2) // 2  # the shortest are in the middle
            if (lack := spans[0] + layer * _WAY_ROUND - span) > 0:
                yield chain, round(min(_MOST_EXTRA, lack / (len(chain) - 1)), 3)


def _elastic(beads: Beads, is_disc: Sequence[bool], style: Style) -> list[bool]:
    on_loops: set[Link] = set()
    if style is Style.SLACK:
        for block in nx.biconnected_component_edges(nx.Graph(beads.edges)):
            on_loops.update(edge for a, b in block for edge in ((a, b), (b, a)) if len(block) > 1)
    return [
        is_disc[a] + is_disc[b] + ((a, b) in on_loops) > 1 and beads.crossings.isdisjoint((a, b))
        for a, b in beads.edges
    ]


def _distances(ways: Rotation, steps: Mapping[Link, float]) -> Numbers:
    along = np.full((len(ways), len(ways)), 99.0)
    for bead in ways:
        found, fringe = {bead: 0.0}, [bead]
        for _ in range(_FAR):
            reached = {b: found[a] + steps[a, b] for a in fringe for b in ways[a] if b not in found}
            found |= reached
            fringe = list(reached)
        along[bead, list(found)] = list(found.values())
    return along
