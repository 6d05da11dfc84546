"""A loop as a ring round the edge of the frame, with the panels and all other track inside it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box
from printplay.layout.network.beads import Chain
from printplay.layout.network.draft import draft_within
from printplay.layout.network.embedding import Faces, passed_once
from printplay.layout.network.growth import Growth
from printplay.layout.network.lengthening import lengthened
from printplay.layout.network.model import END_SIZE, RING, WIDEST_SPACE, Plan
from printplay.layout.network.panels import Sizes, in_open_ground, stack_size, stacked_panels
from printplay.layout.network.segments import Numbers, Points, lengths_along, snapped
from printplay.layout.network.springs import Obstacle
from printplay.layout.room import open_points

_LARGEST_PANELS = 2.0  # times their least size
_SQUARENESS = 3.2, 6.0  # the range of the superellipse's exponent; 2 would be an ellipse
_CORNERS = 1 / 8, 3 / 8, 5 / 8, 7 / 8
_TURNS = [n / 16 for n in range(16)]  # where Start may be, as shares of the way round
_MOST_CHORD_ENDS = 12
# In track widths.
_OFF_CORNER = 1.5  # Start leaves the corners only to save chords this much lengthening
_BOW, _LONGEST_SPACES = 1.6, 1.25


class _Fit(NamedTuple):
    """Where the rim's beads go if Start is at `turn`, and which chords are then too short."""

    turn: float
    homes: Points
    width: float
    lacks: list[tuple[list[Chain], float]]


def ring_width(growth: Growth, faces: Faces, frame: Box) -> float:
    """About the width at which the outer loop goes once round the frame."""
    length = round(float(_steps(growth, faces).sum()), 3)
    return 1.8 * (frame.width + frame.height) / (length + 4)


def ring_plan(growth: Growth, faces: Faces, frame: Box, sizes: Sizes, rng: Random) -> Plan | None:
    """Play goes clockwise, from a corner."""
    first = faces.outer.index(0) if 0 in faces.outer else 0
    faces = Faces([*faces.outer[first:], *faces.outer[:first]], faces.inner)
    hand = 1 if growth.beads.routes.get((faces.outer[0], faces.outer[1])) else -1
    turns, squareness = rng.sample(_TURNS, len(_TURNS)), rng.uniform(*_SQUARENESS)
    _, homes, width, lacks = min(
        (_fit(growth, faces, frame, sizes, turn, hand, squareness) for turn in turns),
        key=lambda fit: (
            float_sum(lack for _, lack in fit.lacks) + _OFF_CORNER * (fit.turn not in _CORNERS)
        ),
    )
    growth = Growth(growth.network, lengthened(growth.beads, lacks), growth.linkage.style)
    faces = faces.through(growth.beads)
    draft = draft_within(growth.beads, faces, homes)
    half = complex(*stack_size(sizes)) / 2
    middle = complex(snapped(draft[passed_once(max(faces.inner, key=len))].mean(keepdims=True))[0])
    room = Obstacle(middle, half)
    springs = growth.springs(draft, frame, [room])
    if not springs or not width:
        return None
    springs.hold(faces.outer)
    points = growth.grown(springs, sizes, width, width)
    middle, scale = _roomiest(points, growth.linkage.radii * width + 5, faces, frame, half)
    if scale < 1:
        bare = replace(growth.measured(points, frame, {}), shape=RING)
        if apart := in_open_ground(bare, frame, sizes):
            return apart
        middle, scale = room.centre, 1
    panels = stacked_panels(sizes, (middle.real, middle.imag), scale)
    if not all(map(frame.contains, panels.values())):
        return None
    return replace(growth.measured(points, frame, panels), shape=RING)


def _fit(
    growth: Growth,
    faces: Faces,
    frame: Box,
    sizes: Sizes,
    turn: float,
    hand: int,
    squareness: float,
) -> _Fit:
    steps, width = _steps(growth, faces), min(WIDEST_SPACE, ring_width(growth, faces, frame))
    oval = _oval(frame.inset(width * END_SIZE * 0.47), squareness, turn, hand)
    lengths = lengths_along(oval)
    fitting = round(float(lengths[-1] / steps.sum()), 1)
    width = min(fitting, WIDEST_SPACE, 1.05 * growth.expected_width(frame, sizes))
    homes = np.interp((steps.cumsum() - steps) / steps.sum() * lengths[-1], lengths, oval)
    # A ring that holds much has longer spaces, so that it need not shrink with their width.
    pitch = min(fitting, WIDEST_SPACE, width * _LONGEST_SPACES)
    centre = complex(*frame.centre)
    homes = snapped(centre + (homes - centre) * pitch / max(fitting, 0.1))
    return _Fit(turn, homes, width, list(_short_chords(growth, faces.outer, homes / max(width, 1))))


def _short_chords(
    growth: Growth, rim: list[int], homes: Points
) -> Iterator[tuple[list[Chain], float]]:
    """The ways across the ring that are too short to reach, and what each lacks, in widths."""
    inside: nx.Graph[int] = nx.Graph()
    for a, b in growth.beads.edges:
        inside.add_edge(a, b, weight=float(growth.linkage.along[a, b]))
    inside.remove_edges_from(pairwise([*rim, rim[0]]))
    ends = [n for n, bead in enumerate(rim) if inside.degree[bead]]
    if len(ends) > _MOST_CHORD_ENDS:
        return
    arcs = lengths_along(np.append(homes, homes[0]))
    for i, j in sorted(
        combinations(ends, 2), key=lambda pair: round(abs(homes[pair[0]] - homes[pair[1]]), 3)
    ):
        if nx.has_path(inside, rim[i], rim[j]):
            length, way = nx.bidirectional_dijkstra(inside, rim[i], rim[j])
            across, arc = abs(homes[i] - homes[j]), arcs[j] - arcs[i]
            bow = max(0, _BOW - (min(arc, arcs[-1] - arc) - across))  # to stand clear of the rim
            if (lack := round(float(across + bow - length), 2)) > 0:
                for a, b in pairwise(way):
                    inside[a][b]["weight"] += lack / (len(way) - 1)
                yield [way], lack


def _steps(growth: Growth, faces: Faces) -> Numbers:
    return growth.linkage.along[faces.outer, [*faces.outer[1:], faces.outer[0]]]


def _oval(box: Box, squareness: float, turn: float, hand: int) -> Points:
    angles = 2 * np.pi * (turn + hand * np.linspace(0, 1, 241))
    x, y = np.cos(angles), np.sin(angles)
    radii = (np.abs(x) ** squareness + np.abs(y) ** squareness) ** (-1 / squareness) / 2
    return np.asarray(complex(*box.centre) + radii * (x * box.width + 1j * y * box.height))


def _roomiest(
    points: Points, radii: Numbers, faces: Faces, frame: Box, half: complex
) -> tuple[complex, float]:
    """Where in the ring the panels have most room, and how much they may grow there."""
    offsets = (open_points(frame, [], frame.height / 31) @ (1, 1j))[:, None] - points + 1e-6
    rim = offsets[:, faces.outer]
    is_inside = np.abs(np.angle(np.roll(rim, 1, axis=1) / rim).sum(axis=1)) > np.pi
    across, down = np.abs(offsets.real) - radii, np.abs(offsets.imag) - radii
    scales = (
        np.maximum(across / max(half.real, 1), down / max(half.imag, 1)).min(axis=1) * is_inside
    )
    centres = offsets[:, 0] + points[0]
    best = (scales - np.abs(centres - complex(*frame.centre)) / frame.width).round(4).argmax()
    scale = round(float(scales[best]), 2)
    return complex(centres[best]), min(scale, max(1, scale * 0.62), _LARGEST_PANELS)
