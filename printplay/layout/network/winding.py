"""A network as a track that winds or coils over the frame, with the panels in corners."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

import networkx as nx

from printplay.draw.geometry import Box
from printplay.layout.network.draft import along_curve, along_route, round_draft, strip_draft
from printplay.layout.network.embedding import Faces, embed, faces_round
from printplay.layout.network.growth import LANE, Growth
from printplay.layout.network.linkage import SPACE_LENGTH, Style
from printplay.layout.network.model import SPIRAL, WIDEST_SPACE, Plan
from printplay.layout.network.panels import Sizes, corner_panels, room_beside
from printplay.layout.network.segments import Points, snapped
from printplay.layout.network.spiral import spiral_track
from printplay.layout.network.springs import Obstacle

_MOSTLY = 0.7
_ROUTES_TO_TRY = 6


def winding_plan(
    growth: Growth, frame: Box, sizes: Sizes, ends: Sequence[int], rng: Random
) -> Plan | None:
    """`ends` are the spaces to keep on the outside."""
    faces = faces_round(embed(growth.beads, ends, rng), growth.beads.crossings)
    if (panels := corner_panels(frame, sizes, rng)) is None:
        return None
    draft = _winding_draft(growth, faces, frame, panels, rng)
    if draft is None:
        draft = round_draft(growth.beads, faces, frame, rng.random(), rng.choice((1, -1)))
    return _grown(growth, draft, frame, panels)


def coiled_plan(
    growth: Growth, frame: Box, sizes: Sizes, ends: Sequence[int], rng: Random
) -> Plan | None:
    """A spiral whose turns are far enough apart to make room for the forks."""
    faces = faces_round(embed(growth.beads, ends, rng), growth.beads.crossings)
    start, end, _ = _ends(growth, faces.outer)
    count = len(faces.outer) // 2 + 3
    lane = round(LANE * growth.linkage.extent / (count * SPACE_LENGTH), 2)
    if not (track := spiral_track(count, frame, sizes, rng, lane)):
        return None
    spine, panels = track
    across = rng.choice((1, -1)) * lane * abs(spine[2] - spine[1]) / SPACE_LENGTH
    draft = snapped(along_curve(strip_draft(growth.beads, faces, start, end), spine, across))
    # A tighter fit would buckle the turns.
    plan = _grown(growth, draft, frame, panels, 0.97 * growth.expected_width(frame, sizes))
    return plan and replace(plan, shape=SPIRAL)


def _grown(
    growth: Growth,
    draft: Points,
    frame: Box,
    panels: Mapping[str, Box],
    widest: float = WIDEST_SPACE,
) -> Plan | None:
    sizes = {name: box.size for name, box in panels.items()}
    width = min(widest, WIDEST_SPACE, growth.expected_width(frame, sizes))
    springs = growth.springs(draft, frame, [_from_corner(box, frame) for box in panels.values()])
    if not springs or width < 1:
        return None
    return growth.measured(
        growth.grown(springs, sizes, width, min(widest, WIDEST_SPACE)), frame, panels
    )


def _winding_draft(
    growth: Growth, faces: Faces, frame: Box, panels: Mapping[str, Box], rng: Random
) -> Points | None:
    """The graph along a winding route, if it is long and thin enough for that."""
    beads, linkage = growth.beads, growth.linkage
    start, end, steps = _ends(growth, faces.outer)
    is_loop = len(faces.rim) > _MOSTLY * beads.count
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
        if draft is not None and growth.is_plane(draft):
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


def _from_corner(box: Box, frame: Box) -> Obstacle:
    """A panel's room, which reaches out past its corner so that no bead can get behind it."""
    x, y = box.centre
    right, down = (1 if box.x > frame.x + 1 else -1), (1 if box.y > frame.y + 1 else -1)
    out = complex(right * box.width, down * box.height)
    return Obstacle(complex(x, y) + out, complex(*box.size) * 1.5, out)
