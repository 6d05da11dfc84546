"""A network as a track that winds or coils over the frame, with the panels in corners."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

import networkx as nx
import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.draft import (
    along_curve,
    along_route,
    is_faithful,
    round_draft,
    strip_draft,
)
from printplay.layout.network.embedding import Faces
from printplay.layout.network.growth import LANE, Growth
from printplay.layout.network.linkage import SPACE_LENGTH, Style
from printplay.layout.network.model import SPIRAL, WIDEST_SPACE, Plan
from printplay.layout.network.panels import Sizes, corner_panels, in_open_ground, room_beside
from printplay.layout.network.segments import Points, snapped
from printplay.layout.network.spiral import Strand, spiral_track

_MOSTLY = 0.7
_ROUTES_TO_TRY = 6
_PINCHED = 0.85
_CRUSHED = 3.0  # in mm: no board could be enlarged enough for such spaces
_TURNS_TO_TRY = 500  # over the number of beads


def winding_plan(
    growth: Growth, faces: Faces, frame: Box, sizes: Sizes, rng: Random
) -> Plan | None:
    if (panels := corner_panels(frame, sizes, rng)) is None:
        return None
    draft = _winding_draft(growth, faces, frame, panels, rng)
    if draft is None:
        draft = _even_draft(growth, faces, frame, rng)
    return grown_plan(growth, draft, frame, panels)


def coiled_plan(growth: Growth, faces: Faces, frame: Box, sizes: Sizes, rng: Random) -> Plan | None:
    """A spiral whose turns are far enough apart to make room for the forks."""
    start, end, _ = _ends(growth, faces.outer)
    count = len(faces.outer) // 2 + 3
    lane = round(LANE * growth.linkage.extent / (count * SPACE_LENGTH), 2)
    if not (track := spiral_track(Strand.plain(count, lane), frame, sizes, rng)):
        return None
    spine, panels = track
    across = rng.choice((1, -1)) * lane * abs(spine[2] - spine[1]) / SPACE_LENGTH
    draft = snapped(along_curve(strip_draft(growth.beads, faces, start, end), spine, across))
    # A tighter fit would buckle the turns.
    plan = grown_plan(growth, draft, frame, panels, 0.97 * growth.expected_width(frame, sizes))
    return plan and replace(plan, shape=SPIRAL)


def grown_plan(
    growth: Growth,
    draft: Points,
    frame: Box,
    panels: Mapping[str, Box],
    widest: float = WIDEST_SPACE,
    first: float = WIDEST_SPACE,
) -> Plan | None:
    """Grow a draft, from spaces at most `first` mm wide to at most `widest`."""
    sizes = {name: box.size for name, box in panels.items()}
    width = min(widest, first, growth.expected_width(frame, sizes))
    springs = growth.springs_from_corners(draft, frame, panels)
    if not springs or width < 1:
        return None
    points = growth.grown(springs, sizes, width, min(widest, WIDEST_SPACE))
    plan = growth.measured(points, frame, panels)
    if plan.width < _PINCHED * springs.width:  # a stiff track may not give way to a panel
        bare = growth.measured(points, frame, {})
        if _PINCHED * bare.width > max(plan.width, _CRUSHED):
            return in_open_ground(bare, frame, sizes) or plan
    return plan


def _even_draft(growth: Growth, faces: Faces, frame: Box, rng: Random) -> Points:
    """Of a few round drafts, the one whose edges are nearest to their planned proportions."""
    link, turn, hand = growth.linkage, rng.random(), rng.choice((1, -1))
    count = max(1, min(4, _TURNS_TO_TRY // growth.beads.count))
    drafts = (
        round_draft(growth.beads, faces, frame, turn + n / count / 2, hand) for n in range(count)
    )

    def unevenness(draft: Points) -> float:
        steps = np.abs(draft[link.heads] - draft[link.tails]) / link.lengths
        return round(float(steps.std() / steps.mean()), 4)

    return min(drafts, key=unevenness)


def _winding_draft(
    growth: Growth, faces: Faces, frame: Box, panels: Mapping[str, Box], rng: Random
) -> Points | None:
    """The graph along a winding route, if it is long and thin enough for that."""
    beads, linkage = growth.beads, growth.linkage
    start, end, steps = _ends(growth, faces.outer)
    largest = max(map(len, faces.inner), default=0)  # a ladder's rim is long too, but has no middle
    is_loop = _MOSTLY * beads.count < len(faces.rim) < 3 * largest
    is_mesh = linkage.style is Style.MESH and len(faces.outer) < _MOSTLY * beads.count
    if is_loop or is_mesh or steps < len(faces.outer) / 6:
        return None
    strip = strip_draft(beads, faces, start, end)
    room = room_beside(frame, {name: box.size for name, box in panels.items()})
    # Where there are ways side by side, the route is shorter and its cells are larger.
    cell = math.sqrt(room * LANE / linkage.extent * len(linkage.lengths) / steps)
    for attempt in range(_ROUTES_TO_TRY if cell else 0):
        size = cell * rng.uniform(0.95, 1.2) * (1 + 0.09 * attempt)
        draft = along_route(strip, frame, list(panels.values()), size, rng)
        if draft is not None and growth.is_plane(draft) and is_faithful(draft, faces):
            return draft
    return None


def _ends(growth: Growth, outer: Sequence[int]) -> tuple[int, int, int]:
    """Two beads of the outer face, far apart, and the steps between: Start and the goal, if so."""
    start, goal = 0 if 0 in outer else outer[0], growth.network.goal
    from_start = nx.single_source_shortest_path_length(nx.Graph(growth.beads.edges), start)
    steps = {bead: from_start[bead] for bead in outer}
    end = max(steps, key=steps.__getitem__)
    if goal is not None and steps.get(goal, 0) > _MOSTLY * steps[end]:
        end = goal
    return start, end, steps[end]
