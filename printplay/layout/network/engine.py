"""Chooses how to lay out a network, and tries until a layout is good enough."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import networkx as nx
import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.beads import graph_of, neighbours_of, planar_beads, with_bends
from printplay.layout.network.embedding import Faces, embed, faces_in_ring
from printplay.layout.network.growth import Growth
from printplay.layout.network.lattice import lattice_plan
from printplay.layout.network.linkage import Style
from printplay.layout.network.loop import ring_plan, ring_width
from printplay.layout.network.model import RING, SPIRAL, WIDEST_SPACE, WINDING, Network, Plan
from printplay.layout.network.panels import Sizes
from printplay.layout.network.spiral import spiral_track
from printplay.layout.network.winding import coiled_plan, winding_plan

# Beads that may be simulated in search of a better look, and of a layout with no flaw.
_EFFORT_FOR_LOOKS, _EFFORT_FOR_FLAWS = 260, 560
_OVERHEAD = 50  # of each attempt, counted in beads
_FEW_FLAWS, _FEW_LOOPS = 2, 3
_MOST_BENDS = 150
_MOST_ATTEMPTS = 4
_GOOD_WIDTH = 0.85  # of the width that the area would allow
_FLAW_COST = 0.06  # what one flaw is worth, as a share of the width
_STYLE_MERITS = {Style.RIBBON: 1.0, Style.SLACK: 1.0, Style.MESH: 0.75, Style.ROADS: 0.6}
# A loop is a ring unasked if it has this share of the track, and no more than this many spaces.
_RING_SHARE, _USUAL_RING = 0.6, 56
_LONGEST_RING = 140  # more spaces do not go round the largest board


class Layouts:
    """The layouts of one network, for one wish of `shape` (which may be empty) and one seed."""

    def __init__(self, network: Network, shape: str, seed: object) -> None:
        self.network, self.shape, self.seed = network, shape, seed
        junctions = sum(len(ways) > 2 for ways in network.neighbours())
        style = Style.MESH if junctions > network.count * 0.45 else Style.RIBBON
        beads = planar_beads(network) if network.links else None
        self._growth = Growth(network, beads, style) if beads else None
        self._ring = self._ring_faces(self._growth) if self._growth else None

    def expected_width(self, frame: Box, panels: Sizes, wanted: float = 0) -> float:
        """About how wide the spaces would be in that frame. It costs far less than `best`."""
        if any(width > frame.width or height > frame.height for width, height in panels.values()):
            return 0
        if not self._growth:
            plan = lattice_plan(self.network, frame, panels)
            return plan.width if plan else 0
        width, ring = self._growth.expected_width(frame, panels), self._ring_in(frame, wanted)
        return min(width, ring_width(self._growth, ring, frame)) if ring else width

    def best(self, frame: Box, panels: Sizes, wanted: float) -> Plan | None:
        """The best of a few plans, or of more if none is flawless with spaces `wanted` mm wide."""
        growth, rng = self._growth, Random(f"track {self.seed}")
        if not growth:
            return lattice_plan(self.network, frame, panels)
        if self.shape == SPIRAL and (order := self._single_track()):
            return _spiral(growth, order, frame, panels, rng)
        ring = self._ring_in(frame, wanted)
        expected = min(WIDEST_SPACE * _GOOD_WIDTH, self.expected_width(frame, panels, wanted))
        enough = max(wanted, _GOOD_WIDTH * expected)
        best, best_merit = None, 0.0
        for styled in self._styles(growth):
            for attempt in range(1, _MOST_ATTEMPTS + 1):
                if ring and styled is growth and attempt <= _MOST_ATTEMPTS // 2:
                    plan = ring_plan(growth, ring, frame, panels, rng)
                else:
                    plan = self._open_plan(styled, attempt, frame, panels, rng)
                if plan and (merit := _merit(plan, styled.linkage.style, wanted)) > best_merit:
                    best, best_merit = plan, merit
                effort = attempt * (styled.beads.count + _OVERHEAD)
                is_good = best and best.width >= enough and not best.flaws
                if is_good and (ring or effort > _EFFORT_FOR_LOOKS):
                    return best
                if effort > _EFFORT_FOR_FLAWS:
                    break
            if best and best.width >= enough and best.flaws <= _FEW_FLAWS:
                break
        return best

    def _open_plan(
        self, growth: Growth, attempt: int, frame: Box, panels: Sizes, rng: Random
    ) -> Plan | None:
        network = self.network
        ends = [0] if network.goal is None else [0, network.goal]
        is_coiled = self.shape == SPIRAL and attempt < _MOST_ATTEMPTS
        if is_coiled and (plan := coiled_plan(growth, frame, panels, ends, rng)):
            return plan
        # With the ends on the outside, long stretches of a tangled track may be shut in.
        is_tangled = len(network.links) > network.count + _FEW_LOOPS or growth is not self._growth
        is_free = is_tangled and attempt % 2 == 0
        return winding_plan(growth, frame, panels, [] if is_free else ends, rng)

    def _ring_in(self, frame: Box, wanted: float) -> Faces | None:
        """A ring that was not asked for gives way to a winding loop on a small board."""
        if self._growth and self._ring and self.shape != RING:
            return self._ring if ring_width(self._growth, self._ring, frame) >= wanted else None
        return self._ring

    def _styles(self, growth: Growth) -> Iterator[Growth]:
        """The network as it is best drawn, and then in ways that give the springs more freedom."""
        yield growth
        network, beads = self.network, growth.beads
        ways = neighbours_of(beads.edges)
        taut = [(a, b) for a, b in beads.edges if min(len(ways[a]), len(ways[b])) > 2]
        bent = with_bends(beads, taut if len(taut) <= _MOST_BENDS else [])
        if growth.linkage.style is Style.RIBBON:
            yield Growth(network, bent, Style.SLACK)
        yield Growth(network, bent, Style.ROADS)

    def _ring_faces(self, growth: Growth) -> Faces | None:
        """The faces of the network as a ring, if it is to be drawn as one."""
        if self.shape not in (RING, "") or len(self.network.links) < self.network.count:
            return None
        if not (faces := faces_in_ring(embed(growth.beads, [], Random(f"ring {self.seed}")))):
            return None
        rim = len(faces.outer)
        if self.shape == RING:
            return faces if rim <= _LONGEST_RING else None
        is_usual = max(_RING_SHARE * self.network.count, 14) <= rim <= _USUAL_RING
        return faces if is_usual and 0 in faces.outer else None

    def _single_track(self) -> list[int]:
        """The spaces in order, if they make one line from Start with no large disc on the way."""
        graph = graph_of(self.network)
        order = list(nx.dfs_preorder_nodes(graph, 0))
        is_line = len(order) == self.network.count == len(self.network.links) + 1 > 2
        is_line = is_line and all(map(graph.has_edge, order, order[1:]))
        return order if is_line and not set(self.network.large) & set(order[1:-1]) else []


def _merit(plan: Plan, style: Style, wanted: float) -> float:
    """A ring or a spiral is preferred, and may leave ground empty."""
    faults = _FLAW_COST * plan.flaws + (plan.blemish if plan.shape == WINDING else 0)
    merit = plan.width * _STYLE_MERITS[style] / (1 + faults)
    return merit * (1 if plan.shape == WINDING else 1.3) * (1 if plan.width >= wanted else 0.75)


def _spiral(growth: Growth, order: list[int], frame: Box, sizes: Sizes, rng: Random) -> Plan | None:
    if not (track := spiral_track(len(order), frame, sizes, rng)):
        return None
    points, panels = track[0][np.argsort(order)], track[1]
    plan = growth.measured(points, frame, panels)
    return replace(plan, shape=SPIRAL)
