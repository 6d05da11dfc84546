"""Chooses how to lay out a network, and tries until a layout is good enough."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from random import Random

import networkx as nx
import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.beads import graph_of, neighbours_of, with_bends
from printplay.layout.network.bridges import planar_beads
from printplay.layout.network.contest import FEW_FLAWS, SLIGHT, Contest
from printplay.layout.network.crowding import roomiest, tight_loops
from printplay.layout.network.embedding import Faces, embed, embed_openly, faces_in_ring
from printplay.layout.network.folding import folded
from printplay.layout.network.forked_spiral import forked_spiral_plan
from printplay.layout.network.growth import Growth
from printplay.layout.network.lattice import lattice_plan
from printplay.layout.network.lengthening import lengthened
from printplay.layout.network.linkage import Style
from printplay.layout.network.long_track import enter_long_tracks
from printplay.layout.network.loop import ring_plan, ring_width
from printplay.layout.network.model import MANY_SPACES, RING, SPIRAL, WIDEST_SPACE, Network, Plan
from printplay.layout.network.orthogonal import MOST_WAYS
from printplay.layout.network.panels import Sizes, corner_panels
from printplay.layout.network.spiral import Strand, spiral_track, with_large_goal
from printplay.layout.network.street_grid import StreetGrid
from printplay.layout.network.winding import coiled_plan, grown_plan, winding_plan

# Beads that may be simulated in search of a better look, and of a layout with no flaw.
_EFFORT_FOR_LOOKS, _EFFORT_FOR_FLAWS = 260, 560
_OVERHEAD = 50  # of each attempt, counted in beads
_EASES = 1.12, 1.35
_TIGHT_SPIRAL = 0.72  # of the width that the area would allow; a narrower one is coiled loosely
_RELAXED = 1.35  # springs begin with spaces this much wider than a grid of streets has
_FEW_ROADS = 0.2  # of the links
_MOST_BENDS = 150
_MOST_ATTEMPTS, _RING_ATTEMPTS = 5, 2
_FEW_BEADS = 40  # with more, long roads settle too slowly to beat a grid of streets
_GOOD_WIDTH = 0.85  # of the width that the area would allow
# A loop is a ring unasked if it has this share of the track, and no more than this many spaces.
_RING_SHARE, _USUAL_RING = 0.6, 56
_USUAL_LOOPS = 3  # and its chords part it into no more than this
_LONGEST_RING = 140  # more spaces do not go round the largest board


class Layouts:
    """The layouts of one network, for one wish of `shape` (which may be empty) and one seed."""

    def __init__(self, network: Network, shape: str, seed: object) -> None:
        self.network, self.shape, self.seed = network, shape, seed
        style = Style.MESH if network.is_mesh else Style.RIBBON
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
        if self.shape == SPIRAL and (plan := self._tight_spiral(growth, frame, panels, rng)):
            return plan
        expected = min(WIDEST_SPACE * _GOOD_WIDTH, self.expected_width(frame, panels, wanted))
        contest = Contest(wanted, max(wanted, _GOOD_WIDTH * expected))
        ring, is_mesh = self._ring_in(frame, wanted), self.network.is_mesh
        for faces in [ring] * _RING_ATTEMPTS if ring else []:
            contest.enter(ring_plan(growth, faces, frame, panels, rng), growth.linkage.style)
            if contest.is_good():
                return contest.best
        if is_mesh and self.shape != SPIRAL:
            contest.enter(streets := self._street_plan(frame, panels), Style.STREETS)
            is_even = streets and len(streets.roads) <= _FEW_ROADS * len(self.network.links)
            if is_even and contest.is_good(blemish=SLIGHT):
                return contest.best
        if self.network.count > MANY_SPACES and self._suits_streets:
            is_coiled = self.shape == SPIRAL
            enter_long_tracks(contest, growth, self._faces, frame, panels, rng, is_coiled)
            if not contest.is_passable():
                contest.enter(self._street_plan(frame, panels), Style.STREETS)
            return contest.best
        for styled, faces in self._styles(growth):
            for attempt in range(1, _MOST_ATTEMPTS + 1):
                plan = self._open_plan(styled, faces, attempt, frame, panels, rng)
                contest.enter(plan, styled.linkage.style)
                effort = attempt * (styled.beads.count + _OVERHEAD)
                if effort > _EFFORT_FOR_FLAWS or (
                    effort > _EFFORT_FOR_LOOKS and contest.is_good(blemish=SLIGHT)
                ):
                    break
            if contest.is_good(FEW_FLAWS):
                return contest.best
        streets = self._street_plan(frame, panels)
        contest.enter(streets, Style.STREETS)
        for style in (Style.ROADS,) if is_mesh else (Style.RIBBON, Style.ROADS):
            if streets and not contest.is_good(FEW_FLAWS):
                contest.enter(
                    self._relaxed_streets(style, streets.width, frame, panels, rng), style
                )
        return contest.best

    def most_compact(self, frame: Box, panels: Sizes, least: float = 0) -> Plan | None:
        """Folded streets, for a network that is too deeply nested for any plan of `best`."""
        grids = sorted(self._folded_grids, key=lambda grid: -grid.width_in(frame))
        roomy = (grid for grid in grids[:2] if grid.width_in(frame) >= least)
        plans = filter(None, (grid.plan(frame, panels) for grid in roomy))
        return max(plans, key=lambda plan: plan.width, default=None)

    @cached_property
    def is_deeply_nested(self) -> bool:
        """Whether its loops must be mostly road, to go round what they hold."""
        if not self._growth or not self._suits_streets:
            return False
        beads = self._growth.beads
        return lengthened(beads, tight_loops(beads, self._faces, 1)).count > 2 * beads.count

    @cached_property
    def _suits_streets(self) -> bool:
        """Whether every junction has few enough ways for a right-angled drawing."""
        return max(map(len, self._faces.rotation().values())) <= MOST_WAYS

    @cached_property
    def _folded_grids(self) -> list[StreetGrid]:
        if not self._growth or not self._suits_streets:
            return []
        return folded(self.network, self._growth.beads, self._faces, Random(f"folds {self.seed}"))

    def _relaxed_streets(
        self, style: Style, width: float, frame: Box, panels: Sizes, rng: Random
    ) -> Plan | None:
        """Deeply nested parts are specks in Tutte's drawing, but have room in a grid."""
        grid, corners = self._street_grids[0], corner_panels(frame, panels, rng)
        bent = Growth(self.network, grid.bent, style)
        first = _RELAXED * width if style is Style.ROADS else WIDEST_SPACE
        return (
            grown_plan(bent, grid.draft(frame.inset(width)), frame, corners, first=first)
            if corners
            else None
        )

    def _tight_spiral(self, growth: Growth, frame: Box, panels: Sizes, rng: Random) -> Plan | None:
        if order := self._single_track():
            return _spiral(growth, order, frame, panels, rng)
        plan = forked_spiral_plan(growth, frame, panels, rng)
        least = _TIGHT_SPIRAL * min(WIDEST_SPACE, growth.expected_width(frame, panels))
        return plan if plan and not plan.flaws and plan.width >= least else None

    def _street_plan(self, frame: Box, panels: Sizes) -> Plan | None:
        plans = filter(None, (grid.plan(frame, panels) for grid in self._street_grids))
        return max(plans, key=lambda plan: plan.width / (1 + plan.blemish / 2), default=None)

    @cached_property
    def _street_grids(self) -> list[StreetGrid]:
        """A few right-angled drawings, or none if a junction has too many ways."""
        if not self._growth or not self._suits_streets:
            return []
        beads, rng = self._growth.beads, Random(f"streets {self.seed}")
        count = max(1, min(_MOST_ATTEMPTS, _EFFORT_FOR_LOOKS // beads.count))
        return [StreetGrid(self.network, beads, self._faces, rng) for _ in range(count)]

    def _open_plan(
        self, growth: Growth, faces: Faces, attempt: int, frame: Box, panels: Sizes, rng: Random
    ) -> Plan | None:
        is_coiled = self.shape == SPIRAL and attempt < _MOST_ATTEMPTS
        if is_coiled and (plan := coiled_plan(growth, faces, frame, panels, rng)):
            return plan
        return winding_plan(growth, faces, frame, panels, rng)

    @cached_property
    def _faces(self) -> Faces:
        assert self._growth
        beads, goal = self._growth.beads, self.network.goal
        ends, rng = [0] if goal is None else [0, goal], Random(f"faces {self.seed}")
        rotations = [embed(beads, ends, rng), embed_openly(beads)]
        return roomiest(beads, list(filter(None, rotations)), ends)

    def _ring_in(self, frame: Box, wanted: float) -> Faces | None:
        """A ring that was not asked for gives way to a winding loop on a small board."""
        if self._growth and self._ring and self.shape != RING:
            return self._ring if ring_width(self._growth, self._ring, frame) >= wanted else None
        return self._ring

    def _styles(self, growth: Growth) -> Iterator[tuple[Growth, Faces]]:
        """The network as it is best drawn, and then in ways that give the springs more freedom."""
        network, beads, faces = self.network, growth.beads, self._faces
        style, tried = growth.linkage.style, None
        for ease in _EASES if style is Style.RIBBON else _EASES[:1]:
            eased = lengthened(beads, tight_loops(beads, faces, ease))
            if eased != tried and eased.count < 2 * beads.count + _FEW_BEADS:
                is_same = not eased.stretches and not eased.bends
                yield growth if is_same else Growth(network, eased, style), faces.through(eased)
            tried = eased
        ways = neighbours_of(beads.edges)
        taut = [(a, b) for a, b in beads.edges if min(len(ways[a]), len(ways[b])) > 2]
        bent = with_bends(beads, taut if len(taut) <= _MOST_BENDS else [])
        if style is Style.RIBBON:
            yield Growth(network, bent, Style.SLACK), faces.through(bent)
        if beads.count <= _FEW_BEADS or not self._street_grids:
            yield Growth(network, bent, Style.ROADS), faces.through(bent)

    def _ring_faces(self, growth: Growth) -> Faces | None:
        """The faces of the network as a ring, if it is to be drawn as one."""
        loops = len(self.network.links) - self.network.count + 1
        if loops < 1 or not (self.shape == RING or (not self.shape and loops <= _USUAL_LOOPS)):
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
    if not (track := spiral_track(Strand.plain(len(order)), frame, sizes, rng)):
        return None
    points, panels = track[0][np.argsort(order)], track[1]
    plan = growth.measured(points, frame, panels)
    return with_large_goal(replace(plan, shape=SPIRAL), order[-1], order[-2])
