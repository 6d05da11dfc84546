"""A spiral with forks. The longest way is the spiral, and the others cut inside its turns."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.beads import Beads, Chain, chains_of
from printplay.layout.network.growth import Growth
from printplay.layout.network.lengthening import lengthened
from printplay.layout.network.model import SPIRAL, Plan
from printplay.layout.network.panels import Sizes
from printplay.layout.network.segments import Numbers, Points, lengths_along, snapped
from printplay.layout.network.spiral import Strand, spiral_track, with_large_goal

_LANE = 1.46  # in track widths, as are the next two
_DEPTH, _MOST_STRETCH = 1.5, 0.35
_MOST_LOOPS, _MOST_ROUTES = 5, 64  # within one fork


class _Branch(NamedTuple):
    """A chain that leaves the trunk at one index and rejoins it at a later one."""

    chain: Chain
    first: int
    last: int
    depth: float = _DEPTH


def forked_spiral_plan(growth: Growth, frame: Box, sizes: Sizes, rng: Random) -> Plan | None:
    """None unless the network is one route with branches that need not cross each other."""
    trunk = _trunk(growth)
    if len(trunk) < 8 or not (branches := _branches(growth.beads, trunk)):
        return None
    along, seed = growth.linkage.along, rng.random()
    strides = along[trunk[:-1], trunk[1:]]
    for is_final in (False, True):
        rooms = np.zeros(len(trunk))
        for branch in branches:
            span = slice(branch.first + 1, max(branch.last, branch.first + 2))
            rooms[span] = np.maximum(rooms[span], branch.depth)
        strand = Strand(strides, growth.linkage.radii[trunk], rooms, _LANE)
        if not (track := spiral_track(strand, frame, sizes, Random(seed))):
            return None
        spine, panels = track
        width = round(float(np.abs(np.diff(spine)).sum() / strides.sum()), 2)
        if not width:
            return None
        curves = [_curve(spine, branch, width) for branch in branches]
        lacks = [
            round(float(lengths_along(curve)[-1] / width - along[c[:-1], c[1:]].sum()), 2)
            for curve, c in zip(curves, (branch.chain for branch in branches), strict=True)
        ]
        if not is_final:
            strides, branches = _eased(strides, branches, lacks)
    short = [([b.chain], lack - 0.4) for b, lack in zip(branches, lacks, strict=True) if lack > 0.4]
    growth = Growth(growth.network, lengthened(growth.beads, short), growth.linkage.style)
    draft = np.zeros(growth.beads.count, dtype=np.complex128)
    draft[trunk] = spine
    for branch, curve in zip(branches, curves, strict=True):
        beads, lengths = growth.beads.along(branch.chain), lengths_along(curve)
        draft[beads] = np.interp(np.linspace(0, lengths[-1], len(beads)), lengths, curve)
    if not (springs := growth.springs_from_corners(snapped(draft), frame, panels, 0)):
        return None
    springs.hold(trunk)
    springs.run(width, width, _LANE * width, 24)
    plan = replace(growth.measured(springs.points, frame, panels), shape=SPIRAL)
    is_dead_end = len(growth.network.neighbours()[trunk[-1]]) == 1 and trunk[-2] < len(plan.spots)
    return with_large_goal(plan, trunk[-1], trunk[-2]) if is_dead_end and not plan.roads else plan


def _eased(
    strides: Numbers, branches: Sequence[_Branch], lacks: Sequence[float]
) -> tuple[Numbers, list[_Branch]]:
    """Make room for the branches that are too long: lengthen the trunk, then let them bulge."""
    extras, eased = np.zeros(len(strides)), []
    for branch, lack in zip(branches, lacks, strict=True):
        span, steps = slice(branch.first, branch.last), branch.last - branch.first
        extra = min(_MOST_STRETCH, max(0, -lack) / steps)
        extras[span] = np.maximum(extras[span], extra)
        eased.append(branch._replace(depth=branch.depth + max(0, -lack - extra * steps) * 0.5))
    return strides + extras, eased


def _curve(spine: Points, branch: _Branch, width: float) -> Points:
    """The course of a branch, which swings in from the trunk and back."""
    headings = np.gradient(spine)
    hand = np.sign(np.angle(headings[1:] / headings[:-1]).sum())
    shares, steps = np.linspace(0, 1, 33), branch.last - branch.first
    at, indices = branch.first + shares * steps, np.arange(len(spine))
    inward = np.interp(at, indices, 1j * hand * headings / np.abs(headings))
    swing = np.minimum(1, np.minimum(shares, 1 - shares) * max(2, steps / 1.8))
    depths = branch.depth * width * np.sqrt(1 - (1 - swing) ** 2)
    return np.asarray(np.interp(at, indices, spine) + inward * depths)


def _trunk(growth: Growth) -> list[int]:
    """The longest route from Start to the goal, or to the farthest space, by every junction."""
    graph = nx.Graph(growth.beads.edges)
    routes = nx.single_source_shortest_path(graph, 0)
    route = routes[growth.network.goal] if growth.network.goal else max(routes.values(), key=len)
    for block in nx.biconnected_components(graph):
        fork, on_route = graph.subgraph(block), [n for n, b in enumerate(route) if b in block]
        if len(block) == 2:
            continue
        if len(on_route) < 2 or fork.size() - len(block) >= _MOST_LOOPS:
            return []
        first, last = on_route[0], on_route[-1]
        ways = islice(nx.all_simple_paths(fork, route[first], route[last]), _MOST_ROUTES)
        route[first : last + 1] = max(
            ways, key=lambda way: (sum(graph.degree[bead] > 2 for bead in way), len(way))
        )
    return route if route[-1] < growth.beads.spaces else []


def _branches(beads: Beads, trunk: Sequence[int]) -> list[_Branch]:
    """The chains off the trunk, each deeper than those it passes. None if any cannot be drawn."""
    index = {bead: n for n, bead in enumerate(trunk)}
    on_trunk = {frozenset(edge) for edge in pairwise(trunk)}
    found = []
    for chain in chains_of(beads.edges):
        off = [n for n, edge in enumerate(pairwise(chain)) if frozenset(edge) not in on_trunk]
        if off:  # Start or the goal may lie within a chain
            way = chain[off[0] : off[-1] + 2]
            if way[0] not in index or way[-1] not in index or len(way) != len(off) + 1:
                return []
            way = way if index[way[0]] < index[way[-1]] else way[::-1]
            found.append(_Branch(way, index[way[0]], index[way[-1]]))
    if any(branch.first == branch.last for branch in found) or any(
        a.first < b.first < a.last < b.last or b.first < a.first < b.last < a.last
        for a, b in combinations(found, 2)
    ):
        return []
    branches: list[_Branch] = []
    for branch in sorted(found, key=lambda b: (b.last - b.first, -len(b.chain))):
        passed = [b.depth for b in branches if branch.first <= b.first and b.last <= branch.last]
        branches.append(branch._replace(depth=_DEPTH + max(passed, default=0)))
    return branches
