"""The sizes of a network's beads and the lengths between them, in track widths."""

import math
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from printplay.layout.curves import Indices
from printplay.layout.network.beads import Beads, neighbours_of
from printplay.layout.network.model import END_SIZE, ROAD_WIDTH, Network
from printplay.layout.network.segments import Numbers

SPACE_LENGTH = 1.07
_JUNCTION_SIZES = {1: 1.3, 2: 1.0, 3: 1.3, 4: 1.45, 5: 1.7}
_LARGEST_JUNCTION = 2.0
_BETWEEN_DISCS = 0.45  # leaves room for an arrow
_FAR = 5  # beads this many steps apart are no longer neighbours along the track


class Style(Enum):
    """From the best looking to the most forgiving."""

    RIBBON = auto()
    SLACK = auto()  # a ribbon may part from a junction, and be joined to it by a road
    MESH = auto()  # every space is a disc
    ROADS = auto()  # the same, with roads of any length


@dataclass(frozen=True)
class Linkage:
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
    extent: float  # the length of plain track that would take as much room


def linkage_of(network: Network, beads: Beads, style: Style) -> Linkage:
    all_discs = style in (Style.MESH, Style.ROADS)
    edges = beads.edges
    ways = neighbours_of(edges)
    sizes, is_disc = [ROAD_WIDTH] * beads.count, [True] * beads.count
    for space in range(beads.spaces):
        degree = len(ways[space])
        size = _JUNCTION_SIZES.get(degree, _LARGEST_JUNCTION)
        if all_discs and degree < 7:
            size = 1
        end_size = 1.4 if all_discs else END_SIZE
        sizes[space] = max(size, end_size) if space in network.large else size
        is_disc[space] = all_discs or sizes[space] > 1 or max(ways[space]) >= beads.spaces

    def length(a: int, b: int) -> float:
        gap = _BETWEEN_DISCS if is_disc[a] and is_disc[b] else SPACE_LENGTH - 1
        if min(a, b) < beads.spaces <= max(a, b) or (all_discs and max(a, b) >= beads.spaces):
            gap = 0.3
        # The neighbours of a junction of many ways need room to stand round it.
        fan = max(
            (min(sizes[other], 1) / 2 + 0.18) / math.sin(math.pi / max(len(ways[hub]), 2))
            for hub, other in ((a, b), (b, a))
        )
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
    elastic = discs[tails] | discs[heads] if style is Style.SLACK else discs[tails] & discs[heads]
    elastic[[not beads.crossings.isdisjoint(edge) for edge in edges]] = False
    radii = np.array(sizes) / 2
    extent = float(lengths.sum() + 2 * (radii[radii > 0.5] - 0.5).sum())
    if all_discs:  # in a mesh, neighbouring edges share their room
        extent = min(extent, 1.65 * beads.count + 3)
    return Linkage(style, tails, heads, lengths, elastic, radii, discs, along, round(extent, 3))
