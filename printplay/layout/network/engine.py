"""Chooses how to lay out a network, and tries until a layout is good enough."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random

import networkx as nx
import numpy as np

from printplay.draw.geometry import Box, Size
from printplay.layout.network.beads import planar_beads
from printplay.layout.network.growth import Growth
from printplay.layout.network.lattice import lattice_plan
from printplay.layout.network.linkage import linkage_of
from printplay.layout.network.measure import measured
from printplay.layout.network.model import RING, SPIRAL, Network, Plan
from printplay.layout.network.spiral import spiral_track

Panels = Mapping[str, Size]

_ATTEMPTS = 4
_GOOD_WIDTH = 0.9  # of the width that the area would allow
_FLAW_COST = 0.04  # what one flaw is worth, as a share of the width
# A loop is a ring unasked if it has this share of the track, and no more than this many spaces.
_RING_SHARE, _USUAL_RING = 0.6, 56
_LONGEST_RING = 150  # more spaces do not go round the largest board


class Layouts:
    """The layouts of one network, for one wish of `shape` (which may be empty) and one seed."""

    def __init__(self, network: Network, shape: str, seed: object) -> None:
        self.network, self.shape, self.seed = network, shape, seed
        beads = planar_beads(network) if network.links else None
        self._growth = Growth(network, beads, linkage_of(network, beads, False)) if beads else None
        self._ring = None
        if self._growth and shape in (RING, "") and len(network.links) >= network.count:
            faces = self._growth.ring_faces(Random(f"ring {seed}"))
            rim = len(faces.outer) if faces else 0
            is_usual = _RING_SHARE * network.count <= rim <= _USUAL_RING and 0 in (
                faces.outer if faces else ()
            )
            if is_usual or (shape == RING and rim <= _LONGEST_RING):
                self._ring = faces

    def expected_width(self, frame: Box, panels: Panels) -> float:
        """About how wide the spaces would be in that frame. It costs far less than `best`."""
        if not self._growth:
            plan = lattice_plan(self.network, frame, panels)
            return plan.width if plan else 0
        if self._ring:
            return min(
                self._growth.ring_width(self._ring, frame),
                self._growth.expected_width(frame, panels),
            )
        return self._growth.expected_width(frame, panels)

    def best(self, frame: Box, panels: Panels, wanted: float) -> Plan | None:
        """The first flawless plan with spaces `wanted` mm wide, or else the best one found."""
        enough = max(wanted, _GOOD_WIDTH * min(36, self.expected_width(frame, panels)))
        plans = []
        for plan in filter(None, self._attempts(frame, panels)):
            if plan.width >= wanted and plan.shape == self.shape == SPIRAL and not plan.flaws:
                return plan
            if plan.width >= enough and not plan.flaws:
                return plan
            plans.append(plan)
        return max(plans, key=self._merit, default=None)

    def _merit(self, plan: Plan) -> float:
        is_as_asked = plan.shape == (RING if self._ring else self.shape)
        return plan.width / (1 + _FLAW_COST * plan.flaws) * (1.5 if is_as_asked else 1)

    def _attempts(self, frame: Box, panels: Panels) -> Iterator[Plan | None]:
        rng, growth = Random(f"track {self.seed}"), self._growth
        if not growth:
            yield lattice_plan(self.network, frame, panels)
        elif self.shape == SPIRAL and (order := self._single_track()):
            yield _spiral(growth, order, frame, panels, rng)
        else:
            for _ in range(2 if self._ring else 0):
                assert self._ring
                yield growth.ring(self._ring, frame, panels, rng)
            for _ in range(2 if self._ring else _ATTEMPTS):
                yield growth.wind(frame, panels, self.shape, rng)

    def _single_track(self) -> list[int]:
        """The spaces in order, if they make one line from Start with no large disc on the way."""
        graph: nx.Graph[int] = nx.Graph(list(self.network.links))
        order = list(nx.dfs_preorder_nodes(graph, 0)) if 0 in graph else []
        is_line = len(order) == self.network.count == len(self.network.links) + 1 > 2
        is_line = is_line and all(map(graph.has_edge, order, order[1:]))
        return order if is_line and not set(self.network.large) & set(order[1:-1]) else []


def _spiral(
    growth: Growth, order: list[int], frame: Box, sizes: Panels, rng: Random
) -> Plan | None:
    if not (track := spiral_track(len(order), frame, sizes, rng)):
        return None
    points, panels = track[0][np.argsort(order)], track[1]
    plan = measured(growth.network, growth.beads, growth.linkage, points, frame, panels)
    return replace(plan, shape=SPIRAL)
