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
from printplay.layout.network.model import RING, SPIRAL, Network, Plan
from printplay.layout.network.panels import Sizes
from printplay.layout.network.spiral import spiral_track
from printplay.layout.network.winding import coiled_plan, winding_plan

# Beads that may be simulated in search of a better look, and of a layout with no flaw.
_EFFORT_FOR_LOOKS, _EFFORT_FOR_FLAWS = 260, 560
_OVERHEAD = 50  # of each attempt, counted in beads
_FEW_FLAWS = 2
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

    def expected_width(self, frame: Box, panels: Sizes) -> float:
        """About how wide the spaces would be in that frame. It costs far less than `best`."""
        if not self._growth:
            plan = lattice_plan(self.network, frame, panels)
            return plan.width if plan else 0
        width = self._growth.expected_width(frame, panels)
        return min(width, ring_width(self._growth, self._ring, frame)) if self._ring else width

    def best(self, frame: Box, panels: Sizes, wanted: float) -> Plan | None:
        """The best of a few plans, or of more if none is flawless with spaces `wanted` mm wide."""
        growth, rng = self._growth, Random(f"track {self.seed}")
        if not growth:
            return lattice_plan(self.network, frame, panels)
        if self.shape == SPIRAL and (order := self._single_track()):
            return _spiral(growth, order, frame, panels, rng)
        enough = max(wanted, _GOOD_WIDTH * min(36, self.expected_width(frame, panels)))
        best, best_merit = None, 0.0
        for styled in self._styles(growth):
            for attempt in range(1, _MOST_ATTEMPTS + 1):
                plan = self._attempt(styled, attempt, frame, panels, rng)
                merit = (
                    self._merit(plan, wanted) * _STYLE_MERITS[styled.linkage.style] if plan else 0
                )
                if merit > best_merit:
                    best, best_merit = plan, merit
                effort = attempt * (styled.beads.count + _OVERHEAD)
                is_good = best and best.width >= enough and not best.flaws
                if is_good and (self._ring or effort > _EFFORT_FOR_LOOKS):
                    return best
                if effort > _EFFORT_FOR_FLAWS:
                    break
            if best and best.width >= enough and best.flaws <= _FEW_FLAWS:
                break
        return best

    def _attempt(
        self, growth: Growth, attempt: int, frame: Box, panels: Sizes, rng: Random
    ) -> Plan | None:
        is_first_style = growth is self._growth
        if self._ring and is_first_style and attempt <= 2:
            return ring_plan(growth, self._ring, frame, panels, rng)
        ends = [0] if self.network.goal is None else [0, self.network.goal]
        if (
            self.shape == SPIRAL
            and attempt < _MOST_ATTEMPTS
            and (plan := coiled_plan(growth, frame, panels, ends, rng))
        ):
            return plan
        # With the ends on the outside, long stretches of a tangled track may be shut in.
        is_tangled = len(self.network.links) > self.network.count + 3 or not is_first_style
        return winding_plan(
            growth, frame, panels, [] if is_tangled and attempt % 2 == 0 else ends, rng
        )

    def _merit(self, plan: Plan, wanted: float) -> float:
        if plan.shape == (RING if self._ring else SPIRAL):
            return 1.4 * plan.width / (1 + _FLAW_COST * plan.flaws)
        merit = plan.width / (1 + _FLAW_COST * plan.flaws + plan.blemish)
        return merit if plan.width >= wanted else merit * 0.8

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


def _spiral(growth: Growth, order: list[int], frame: Box, sizes: Sizes, rng: Random) -> Plan | None:
    if not (track := spiral_track(len(order), frame, sizes, rng)):
        return None
    points, panels = track[0][np.argsort(order)], track[1]
    plan = growth.measured(points, frame, panels)
    return replace(plan, shape=SPIRAL)
