"""Turns the beads' final positions into a plan, with spaces as wide as those positions allow."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np

from printplay.draw.geometry import Box, Point, bearing, between, turn_between
from printplay.draw.spots import CIRCLE, RIBBON, Spot
from printplay.layout.network.beads import Beads
from printplay.layout.network.linkage import Linkage
from printplay.layout.network.model import RIM, WIDEST_SPACE, WINDING, Link, Network, Plan
from printplay.layout.network.segments import (
    Points,
    from_box,
    from_segments,
    is_plane,
    near_segments,
)
from printplay.layout.room import open_points

_MARGIN = 0.22  # the least gap between spaces that are not linked, in widths
_OVERHANG = 1.0  # in mm: how far a space may reach past the frame
_SHARPEST_TURN = 90
_LONGEST_STEP = 0.75  # the gap, in widths, that a ribbon space may stretch over
_LONGEST_LINK = 0.9  # the same between two discs


def measured(
    network: Network,
    beads: Beads,
    linkage: Linkage,
    points: Points,
    frame: Box,
    panels: Mapping[str, Box],
) -> Plan:
    width = _widest(linkage, points, frame, panels)
    centres: list[Point] = [(point.real, point.imag) for point in points.tolist()]
    sizes = [round(2 * radius * width, 2) for radius in linkage.radii.tolist()]
    is_disc: list[bool] = linkage.is_disc[: network.count].tolist()
    planned = sum(is_disc)
    roads: dict[Link, list[Point]] = {}
    for a, b in network.links:
        via = [centres[bead] for bead in beads.routes[a, b][1:-1]]
        gap = abs(points[a] - points[b]) - (sizes[a] + sizes[b]) / 2
        if via or gap > width * (_LONGEST_LINK if is_disc[a] and is_disc[b] else _LONGEST_STEP):
            roads[a, b] = via or [between(centres[a], centres[b], 0.5)]
            is_disc[a] = is_disc[b] = True
    for space, ways in enumerate(network.neighbours()):
        if not is_disc[space]:
            steps = pairwise(centres[n] for n in (*ways[:1], space, *ways[1:]))
            headings = [bearing(*step) for step in steps]
            is_disc[space] = (
                not ways or abs(turn_between(headings[0], headings[-1])) > _SHARPEST_TURN
            )
    spots = [Spot(centres[n], sizes[n], CIRCLE if d else RIBBON) for n, d in enumerate(is_disc)]
    blemish = emptiness(points, frame, panels, width) + _kinkiness(network, points, is_disc)
    blemish += _narrowness(linkage, points, width) * (0.2 if all(is_disc) else 1)
    if network.goal and abs(points[0] - points[network.goal]) < frame.height * 0.4:
        blemish += 0.06  # a journey should not end where it began
    flaws = sum(is_disc) - planned
    return Plan(spots, width, panels, WINDING, roads, beads.bridges, flaws, round(blemish, 3))


def _narrowness(linkage: Linkage, points: Points, width: float) -> float:
    """How much longer than planned the middling space is, since a tight spot narrowed them all."""
    steps = np.sort(np.abs(points[linkage.heads] - points[linkage.tails]) / linkage.lengths)
    return 2 * max(0, float(steps[len(steps) // 2]) / max(width, 1) - 1.04)


def emptiness(points: Points, frame: Box, panels: Mapping[str, Box], width: float) -> float:
    """The share of the open ground that is far from any track."""
    ground = open_points(frame, panels.values(), frame.height / 16) @ (1, 1j)
    gaps = np.abs(ground[:, None] - points).min(axis=1)
    return float(np.clip(gaps / max(width, 1) - 1, 0, 1).sum()) / max(1, len(ground))


def _kinkiness(network: Network, points: Points, is_disc: Sequence[bool]) -> float:
    """How far the sharpest bends of the ribbon go beyond an easy one."""
    bends = [
        (n, *ways) for n, ways in enumerate(network.neighbours()) if not is_disc[n] and ways[1:]
    ]
    if not bends:
        return 0
    here, before, after = points[np.array(bends).T]
    turns = np.abs(np.angle((after - here) / (here - before)))
    return float((np.maximum(turns - 0.8, 0) ** 2).sum()) * 10 / max(len(bends), 20)


def _widest(linkage: Linkage, points: Points, frame: Box, panels: Mapping[str, Box]) -> float:
    """The largest track width at which nothing touches what it should not."""
    tails, heads, radii = linkage.tails, linkage.heads, linkage.radii
    if not is_plane(points, tails, heads):
        return 0
    needs = radii[:, None] + radii + _MARGIN
    needs[tails, heads] = needs[heads, tails] = radii[tails] + radii[heads] + 0.01
    apart = np.abs(points[:, None] - points)
    np.fill_diagonal(apart, np.inf)
    limits = [apart / needs]
    bead, edge = near_segments(points, tails, heads, 2 * WIDEST_SPACE)
    away, _ = from_segments(points[bead], points[tails[edge]], points[heads[edge]])
    halves = np.minimum(radii[tails], radii[heads])
    limits.append(np.abs(away) / (radii[bead] + np.maximum(halves[edge] * 0.75, 0.42)))
    inside, _ = from_box(points, complex(*frame.centre), complex(*frame.size) / 2)
    limits.append((_OVERHANG - inside) / (radii + RIM))
    on_edges = points[tails] + np.linspace(0, 1, 2 + int(apart[tails, heads].max() / 4))[
        :, None
    ] * (points[heads] - points[tails])
    for box in panels.values():
        centre, half = complex(*box.centre), complex(*box.size) / 2
        limits.append(from_box(points, centre, half)[0] / (radii + _MARGIN / 2))
        limits.append(from_box(on_edges, centre, half)[0] / halves)
    widest = min(float(limit.min(initial=WIDEST_SPACE)) for limit in limits)
    return max(0, int(widest * 10 + 1e-6) / 10)
