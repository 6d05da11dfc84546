"""One attempt at a layout: embed the graph, draft it, grow it, and measure what came out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

import networkx as nx

from printplay.draw.geometry import Box, Size
from printplay.layout.network.beads import Beads
from printplay.layout.network.draft import along_route, round_draft, strip_draft
from printplay.layout.network.embedding import Faces, embed, faces_round
from printplay.layout.network.linkage import Linkage, Style, linkage_of
from printplay.layout.network.measure import measured
from printplay.layout.network.model import SPIRAL, WIDEST_SPACE, WINDING, Network, Plan
from printplay.layout.network.panels import corner_panels, room_beside
from printplay.layout.network.segments import Points, is_plane
from printplay.layout.network.springs import Obstacle, Springs

LANE = 1.8  # the room that a stretch of track takes, in its widths


@dataclass(frozen=True)
class Growth:
    """A network that is ready to be laid out in any frame."""

    network: Network
    beads: Beads
    linkage: Linkage

    @classmethod
    def of(cls, network: Network, beads: Beads, style: Style) -> "Growth":
        return cls(network, beads, linkage_of(network, beads, style))

    def expected_width(self, frame: Box, panels: Mapping[str, Size]) -> float:
        return math.sqrt(room_beside(frame, panels) / (self.linkage.extent * LANE))

    def wind(self, frame: Box, sizes: Mapping[str, Size], shape: str, rng: Random) -> Plan | None:
        """A track that winds over the frame, with the panels in corners."""
        goal = self.network.goal
        faces = faces_round(
            embed(self.beads, [0] if goal is None else [0, goal], rng), self.beads.crossings
        )
        panels = corner_panels(frame, sizes, rng)
        width = min(WIDEST_SPACE, self.expected_width(frame, sizes))
        if panels is None or width < 1:
            return None
        draft = self._winding_draft(faces, frame, panels, shape, rng)
        if draft is None or shape != SPIRAL:
            shape = WINDING
        if draft is None:
            draft = round_draft(self.beads, faces, frame, rng.random(), rng.choice((1, -1)))
        springs = self.springs(draft, frame, [_from_corner(box, frame) for box in panels.values()])
        if not springs:
            return None
        points = self.grown(springs, sizes, width, WIDEST_SPACE)
        return replace(self.measured(points, frame, panels), shape=shape)

    def springs(self, draft: Points, frame: Box, obstacles: Sequence[Obstacle]) -> Springs | None:
        """A simulation of the draft, unless rounding has brought two of its edges together."""
        is_sound = is_plane(draft, self.linkage.tails, self.linkage.heads)
        return Springs(self.linkage, draft, frame, obstacles) if is_sound else None

    def grown(
        self, springs: Springs, sizes: Mapping[str, Size], width: float, widest: float
    ) -> Points:
        lane = min(
            3.5 * width, 1.2 * room_beside(springs.frame, sizes) / (self.linkage.extent * width)
        )
        springs.run(width, widest, lane, 40 + min(40, self.beads.count // 10))
        return springs.points

    def measured(self, points: Points, frame: Box, panels: Mapping[str, Box]) -> Plan:
        return measured(self.network, self.beads, self.linkage, points, frame, panels)

    def _winding_draft(
        self, faces: Faces, frame: Box, panels: Mapping[str, Box], shape: str, rng: Random
    ) -> Points | None:
        """The graph along a winding route, if it is long and thin enough for that."""
        start, end = self._ends(faces.outer)
        steps = _steps_from(self.beads, start)[end]
        is_stout = steps < len(faces.outer) / 6 or len(faces.rim) > 0.7 * self.beads.count
        if shape != SPIRAL and (
            is_stout
            or (self.linkage.style is Style.MESH and len(faces.outer) < 0.7 * self.beads.count)
        ):
            return None
        strip = strip_draft(self.beads, faces, start, end)
        thickness = (len(self.linkage.lengths) / steps) ** 0.5
        room = room_beside(frame, {name: box.size for name, box in panels.items()})
        lane = math.sqrt(room * LANE / self.linkage.extent)
        for attempt in range(6):
            cell = lane * thickness * rng.uniform(0.95, 1.2) * 1.08**attempt
            style = SPIRAL if shape == SPIRAL else rng.choice(("serpentine", "meander"))
            draft = along_route(strip, frame, list(panels.values()), cell, style, rng)
            if draft is not None and is_plane(draft, self.linkage.tails, self.linkage.heads):
                return draft
        return None

    def _ends(self, outer: Sequence[int]) -> tuple[int, int]:
        """Start and the goal, if they are on the outside and far apart, or else what is."""
        start = 0 if 0 in outer else outer[0]
        steps = {bead: n for bead, n in _steps_from(self.beads, start).items() if bead in outer}
        farthest, goal = max(steps, key=steps.__getitem__), self.network.goal
        is_far = goal is not None and steps.get(goal, 0) > 0.7 * steps[farthest]
        return start, goal if goal is not None and is_far else farthest


def _steps_from(beads: Beads, start: int) -> dict[int, int]:
    return dict(nx.single_source_shortest_path_length(nx.Graph(beads.edges), start))


def _from_corner(box: Box, frame: Box) -> Obstacle:
    """A panel's room, which reaches out past its corner so that no bead can get behind it."""
    (x, y), (middle_x, middle_y) = box.centre, frame.centre
    out = complex(math.copysign(box.width, x - middle_x), math.copysign(box.height, y - middle_y))
    return Obstacle(complex(x, y) + out, complex(*box.size) * 1.5, out)
