"""Recognises a shape from where the spaces are, so that a saved or edited layout is judged too."""

import math
from collections.abc import Sequence
from itertools import pairwise

import networkx as nx

from printplay.draw.geometry import Box, Point, bearing, turn_between
from printplay.layout.network.beads import graph_of
from printplay.layout.network.model import Network

_LEAST_TURNS = 0.9  # of a spiral
_MOST_TURNS = 2.2  # of a ring and its chords, as seen from the middle
_RIM = 0.7  # a ring keeps this far from the middle, as a share of the way to the edge
_RING_SHARE = 0.7  # of the compass, in which the rim has track


def is_spiral(network: Network, centres: Sequence[Point]) -> bool:
    """Whether the way from Start to the farthest space coils round that space."""
    route = max(nx.single_source_shortest_path(graph_of(network), 0).values(), key=len)
    return _turns([centres[space] for space in route[:-1]], centres[route[-1]]) >= _LEAST_TURNS


def is_ring(network: Network, centres: Sequence[Point]) -> bool:
    """Whether the largest loop, with its chords, goes round an open middle."""
    blocks = nx.biconnected_components(graph_of(network))
    block = max(map(set, blocks), key=len, default={0})
    loops = [centres[space] for space in sorted(block)]
    box = Box.of_points(loops)
    if len(loops) < 3 or not min(box.size):
        return False
    x, y = box.centre
    offsets = [((a - x) * 2 / box.width, (b - y) * 2 / box.height) for a, b in loops]
    sectors = min(16, len(loops) // 2)
    rim = [at for at in offsets if math.hypot(*at) > _RIM]
    filled = {bearing((0, 0), at) % 360 * sectors // 360 for at in rim}
    # A loop that winds reaches the edge too, but runs to and fro on the way round.
    turning = math.fsum(
        abs(turn_between(bearing(box.centre, centres[a]), bearing(box.centre, centres[b])))
        for a, b in network.links
        if a in block and b in block
    )
    return len(filled) >= _RING_SHARE * sectors and turning <= 360 * _MOST_TURNS


def _turns(route: Sequence[Point], centre: Point) -> float:
    bearings = [bearing(centre, point) for point in route]
    return abs(math.fsum(turn_between(*pair) for pair in pairwise(bearings))) / 360
