"""A loop as a ring round the edge of the frame, with the panels and all other track inside it."""

from dataclasses import replace
from random import Random

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.draft import round_draft
from printplay.layout.network.embedding import Faces, passed_once
from printplay.layout.network.growth import Growth
from printplay.layout.network.model import END_SIZE, RING, WIDEST_SPACE, Plan
from printplay.layout.network.panels import Sizes, stack_size, stacked_panels
from printplay.layout.network.segments import Numbers, Points, snapped
from printplay.layout.network.springs import Obstacle
from printplay.layout.room import open_points

_LARGEST_PANELS = 2.0  # times their least size
_SQUARENESS = 3.2, 6.0  # the range of the superellipse's exponent; 2 would be an ellipse


def ring_width(growth: Growth, faces: Faces, frame: Box) -> float:
    """About the width at which the outer loop goes once round the frame."""
    length = round(float(_steps(growth, faces).sum()), 3)
    return 1.8 * (frame.width + frame.height) / (length + 4)


def ring_plan(growth: Growth, faces: Faces, frame: Box, sizes: Sizes, rng: Random) -> Plan | None:
    """Play goes clockwise, from a corner."""
    first = faces.outer.index(0) if 0 in faces.outer else 0
    faces = Faces([*faces.outer[first:], *faces.outer[:first]], faces.inner)
    hand = 1 if growth.beads.routes.get((faces.outer[0], faces.outer[1])) else -1
    turn = rng.choice((1, 3, 5, 7)) / 8
    draft = round_draft(growth.beads, faces, frame, turn, hand)
    steps, width = _steps(growth, faces), min(WIDEST_SPACE, ring_width(growth, faces, frame))
    oval = _oval(frame.inset(width * END_SIZE * 0.47), rng.uniform(*_SQUARENESS), turn, hand)
    lengths = np.concatenate([[0], np.abs(np.diff(oval)).cumsum()])
    fitting = round(float(lengths[-1] / steps.sum()), 1)
    width = min(fitting, WIDEST_SPACE, 1.05 * growth.expected_width(frame, sizes))
    homes = np.interp((steps.cumsum() - steps) / steps.sum() * lengths[-1], lengths, oval)
    centre = complex(*frame.centre)
    homes = snapped(centre + (homes - centre) * width / fitting)
    half = complex(*stack_size(sizes)) / 2
    middle = complex(snapped(draft[passed_once(max(faces.inner, key=len))].mean(keepdims=True))[0])
    room = Obstacle(middle, half)
    springs = growth.springs(draft, frame, [room])
    if not springs or not width:
        return None
    springs.tether(faces.outer, homes)
    points = growth.grown(springs, sizes, width, width)
    middle, scale = _roomiest(points, growth.linkage.radii * width + 5, faces, frame, half)
    if scale < 1:
        middle, scale = room.centre, 1
    panels = stacked_panels(sizes, (middle.real, middle.imag), scale)
    if not all(map(frame.contains, panels.values())):
        return None
    return replace(growth.measured(points, frame, panels), shape=RING)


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
