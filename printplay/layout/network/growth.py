"""One attempt at a layout: embed the graph, draft it, grow it, and measure what came out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box, Size
from printplay.layout.network.beads import Beads
from printplay.layout.network.draft import along_route, round_draft, strip_draft
from printplay.layout.network.embedding import Faces, embed, faces_in_ring, faces_round, passed_once
from printplay.layout.network.linkage import Linkage
from printplay.layout.network.measure import measured
from printplay.layout.network.model import RING, SPIRAL, WIDEST_SPACE, WINDING, Network, Plan
from printplay.layout.network.segments import Points, is_plane
from printplay.layout.network.springs import Obstacle, Springs
from printplay.layout.winding import in_corners

LANE = 1.72  # the room that a stretch of track takes, in its widths
_PANEL_GAP = 4.0


@dataclass(frozen=True)
class Growth:
    """A network that is ready to be laid out in any frame."""

    network: Network
    beads: Beads
    linkage: Linkage

    def expected_width(self, frame: Box, panels: Mapping[str, Size]) -> float:
        return math.sqrt(_room(frame, panels) / (self.linkage.extent * LANE))

    def ring_faces(self, rng: Random) -> Faces | None:
        return faces_in_ring(embed(self.beads, [], rng))

    def wind(self, frame: Box, sizes: Mapping[str, Size], shape: str, rng: Random) -> Plan | None:
        """A track that winds over the frame, with the panels in corners."""
        goal = self.network.goal
        faces = faces_round(embed(self.beads, [0] if goal is None else [0, goal], rng))
        panels = _corner_panels(frame, sizes, rng)
        if panels is None:
            return None
        width = min(WIDEST_SPACE, self.expected_width(frame, sizes))
        draft = self._winding_draft(faces, frame, panels, shape, rng)
        if draft is None:
            shape = WINDING
            draft = round_draft(self.beads, faces, frame, rng.random(), rng.choice((1, -1)))
        obstacles = [_from_corner(box, frame) for box in panels.values()]
        points = self._grown(draft, frame, sizes, obstacles, width, WIDEST_SPACE)
        if points is None:
            return None
        plan = measured(self.network, self.beads, self.linkage, points, frame, panels)
        return replace(plan, shape=shape)

    def ring(self, faces: Faces, frame: Box, sizes: Mapping[str, Size], rng: Random) -> Plan | None:
        """A loop round the edge of the frame, with the panels and all other track inside it."""
        first = faces.outer.index(0) if 0 in faces.outer else 0
        faces = Faces([*faces.outer[first:], *faces.outer[:first]], faces.inner)
        hand = 1 if (faces.outer[0], faces.outer[1]) in self.network.links else -1  # clockwise
        draft = round_draft(self.beads, faces, frame, rng.choice((1, 3, 5, 7)) / 8, hand)
        width = min(self.ring_width(faces, frame), self.expected_width(frame, sizes))
        block = Size(
            max((size.width for size in sizes.values()), default=0),
            float_sum(size.height + _PANEL_GAP for size in sizes.values()) - _PANEL_GAP,
        )
        middle = complex(draft[passed_once(max(faces.inner, key=len))].mean())
        room = Obstacle(complex(round(middle.real, 2), round(middle.imag, 2)), complex(*block) / 2)
        points = self._grown(draft, frame, sizes, [room], width, width * 1.02)
        if points is None:
            return None
        panels, top = {}, room.centre.imag - room.half.imag
        for name, size in sizes.items():
            panels[name] = Box(room.centre.real - size.width / 2, top, *size)
            top += size.height + _PANEL_GAP
        plan = measured(self.network, self.beads, self.linkage, points, frame, panels)
        return replace(plan, shape=RING) if all(map(frame.contains, panels.values())) else None

    def ring_width(self, faces: Faces, frame: Box) -> float:
        """The width at which the outer loop goes once round the frame."""
        walk = faces.outer
        length = round(float(self.linkage.along[walk, [*walk[1:], walk[0]]].sum()), 3)
        return min(WIDEST_SPACE, 1.9 * (frame.width + frame.height) / (length + 4))

    def _winding_draft(
        self, faces: Faces, frame: Box, panels: Mapping[str, Box], shape: str, rng: Random
    ) -> Points | None:
        """The graph along a winding route, if it is long and thin enough for that."""
        start, end = self._ends(faces.outer)
        strip = strip_draft(self.beads, faces, start, end)
        steps = _steps_between(self.beads, start, end)
        thickness = (len(self.linkage.lengths) / steps) ** 0.5
        room = _room(frame, {name: box.size for name, box in panels.items()})
        lane = math.sqrt(room * LANE / self.linkage.extent)
        if shape != SPIRAL and (
            steps < len(faces.outer) / 6 or len(faces.rim) > 0.7 * self.beads.count
        ):
            return None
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

    def _grown(
        self,
        draft: Points,
        frame: Box,
        sizes: Mapping[str, Size],
        obstacles: Sequence[Obstacle],
        width: float,
        widest: float,
    ) -> Points | None:
        if not width or not is_plane(draft, self.linkage.tails, self.linkage.heads):
            return None
        lane = min(3.5 * width, 1.2 * _room(frame, sizes) / (self.linkage.extent * width))
        springs = Springs(self.linkage, draft, frame, obstacles)
        springs.run(width, widest, lane, 40 + min(40, self.beads.count // 10))
        return springs.points


def _room(frame: Box, panels: Mapping[str, Size]) -> float:
    return max(0, math.prod(frame.size) - float_sum(math.prod(size) for size in panels.values()))


def _steps_from(beads: Beads, start: int) -> dict[int, int]:
    import networkx as nx

    return dict(nx.single_source_shortest_path_length(nx.Graph(beads.edges), start))


def _steps_between(beads: Beads, start: int, end: int) -> int:
    return _steps_from(beads, start)[end]


def _corner_panels(frame: Box, sizes: Mapping[str, Size], rng: Random) -> dict[str, Box] | None:
    for _ in range(8):
        boxes = list(in_corners(frame, list(sizes.values()), rng))
        if len(boxes) == len(sizes):
            return dict(zip(sizes, boxes, strict=True))
    return None


def _from_corner(box: Box, frame: Box) -> Obstacle:
    """A panel's room, which reaches out past its corner so that no bead can get behind it."""
    (x, y), (middle_x, middle_y) = box.centre, frame.centre
    out = complex(math.copysign(box.width, x - middle_x), math.copysign(box.height, y - middle_y))
    return Obstacle(complex(x, y) + out, complex(*box.size) * 1.5, out)
