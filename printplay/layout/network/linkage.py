"""The sizes of a network's beads and the lengths between them, in track widths."""

import math
from dataclasses import dataclass

import numpy as np

from printplay.layout.curves import Indices
from printplay.layout.network.beads import Beads, neighbours_of
from printplay.layout.network.model import END_SIZE, ROAD_WIDTH, Network
from printplay.layout.network.segments import Numbers

SPACE_LENGTH = 1.07
_JUNCTION_SIZES = {3: 1.3, 4: 1.45, 5: 1.7}
_LARGEST_JUNCTION = 2.0
_BETWEEN_DISCS = 0.45  # leaves room for an arrow
_FAR = 5  # beads this many steps apart are no longer neighbours along the track


@dataclass(frozen=True)
class Linkage:
    """Edge n joins `tails[n]` to `heads[n]`. One that `is_elastic` may be longer than its length.

    `along[a, b]` is the distance between two beads by the track, if it is short.
    """

    tails: Indices
    heads: Indices
    lengths: Numbers
    is_elastic: Indices
    radii: Numbers
    is_disc: Indices
    along: Numbers

    @property
    def extent(self) -> float:
        """The length of plain track that would take as much room."""
        return round(float(self.lengths.sum() + 2 * (self.radii[self.radii > 0.5] - 0.5).sum()), 3)


def linkage_of(network: Network, beads: Beads, all_discs: bool) -> Linkage:
    edges = beads.edges
    ways = neighbours_of(edges)
    sizes, is_disc = [ROAD_WIDTH] * beads.count, [True] * beads.count
    for space in range(beads.spaces):
        degree = len(ways[space])
        size = _JUNCTION_SIZES.get(degree, _LARGEST_JUNCTION) if degree > 2 else 1
        if all_discs and degree < 6:
            size = 1
        sizes[space] = max(size, END_SIZE) if space in network.large else size
        is_disc[space] = all_discs or sizes[space] > 1 or max(ways[space]) >= beads.spaces

    def length(a: int, b: int) -> float:
        gap = _BETWEEN_DISCS if is_disc[a] and is_disc[b] else SPACE_LENGTH - 1
        # The neighbours of a junction of many ways need room to stand round it.
        fan = 0.68 / math.sin(math.pi / max(len(ways[a]), len(ways[b]), 2))
        return round(max((sizes[a] + sizes[b]) / 2 + gap, fan), 3)

    steps = {edge: length(*edge) for a, b in edges for edge in ((a, b), (b, a))}
    along = np.full((beads.count, beads.count), 99.0)
    for bead in ways:
        found, fringe = {bead: 0.0}, [bead]
        for _ in range(_FAR):
            reached = {b: found[a] + steps[a, b] for a in fringe for b in ways[a] if b not in found}
            found |= reached
            fringe = list(reached)
        along[bead, list(found)] = list(found.values())
    tails, heads = np.array(edges).T
    discs, lengths = np.array(is_disc), np.array([steps[edge] for edge in edges])
    elastic = discs[tails] & discs[heads]
    return Linkage(tails, heads, lengths, elastic, np.array(sizes) / 2, discs, along)
