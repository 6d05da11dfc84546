"""Makes chains longer than their spaces need: by longer spaces, or else as discs along a road."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from printplay.layout.network.beads import Beads, Chain, with_bends
from printplay.layout.network.model import Link

# What is added to one step, in track widths.
_MOST_STRETCH = 0.42  # by a longer space
_AS_DISCS = 0.38  # by the gap that two discs have anyway
_USUAL_ROAD = 1.2  # if a road would add more, another chain shares the work
_ROAD_STEP = 0.86  # by each bead of road


def lengthened(beads: Beads, lacks: Iterable[tuple[Sequence[Chain], float]]) -> Beads:
    """A copy in which each set of chains is longer, in all, by what it lacks.

    The first chains of a set are the first to become roads.
    """
    extras: dict[Link, float] = {}
    for chains, lack in lacks:
        edges = [edge for chain in chains for edge in _edges(beads, chain)]
        spare = min((_MOST_STRETCH - extras.get(edge, 0) for edge in edges), default=0)
        if lack > spare * len(edges):
            edges = []
            for chain in sorted(chains, key=lambda chain: not beads.crossings.isdisjoint(chain)):
                edges += _edges(beads, chain) if len(edges) * _USUAL_ROAD < lack else []
        for edge in edges:
            extras[edge] = extras.get(edge, 0) + lack / len(edges)
    discs: set[int] = set()
    stretches, bends = {}, {}
    for edge, extra in extras.items():
        if extra > _USUAL_ROAD:
            bends[edge] = round(extra / _ROAD_STEP - 0.2)
        elif extra > _MOST_STRETCH:
            discs.update(edge)
            stretches[edge] = round(extra - _AS_DISCS, 3)
        else:
            stretches[edge] = round(extra, 3)
    return with_bends(replace(beads, stretches=stretches, discs=discs), bends)


def _edges(beads: Beads, chain: Chain) -> list[Link]:
    """Lower bead first. The arms of a crossing stay short."""
    return [(min(e), max(e)) for e in pairwise(chain) if beads.crossings.isdisjoint(e)]
