"""A single track as an oval spiral, from Start on the outside to a large goal in the middle."""

import math
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from printplay.draw.geometry import Box, bearing, polar
from printplay.layout.network.linkage import SPACE_LENGTH
from printplay.layout.network.model import END_SIZE, RIM, WIDEST_SPACE, Plan
from printplay.layout.network.panels import Sizes
from printplay.layout.network.segments import Numbers, Points, from_box, lengths_along, snapped

_LANE = 1.32
_INNERMOST = 0.92  # the radius at which the spiral ends, in lanes
_PHASES = 16
_OVALS = (0.0, 0.07, 0.14, 0.21)  # the half-length of the core, over the root of the count
_TAPER = 0.16  # the share of a turn over which the gap to the next one widens
_LARGEST_GOAL, _ROUND_GOAL = 2.5, 0.34  # in track widths


class Strand(NamedTuple):
    """A line of spaces to be coiled, from the outer end. All lengths are in track widths.

    `lane` is the distance from one turn to the next, and `rooms` what each space needs besides.
    """

    strides: Numbers
    radii: Numbers
    rooms: Numbers
    lane: float

    @staticmethod
    def plain(count: int, lane: float = _LANE) -> "Strand":
        strides, radii = np.full(count - 1, SPACE_LENGTH), np.full(count, 0.5)
        strides[[0, -1]] += END_SIZE / 2 - 0.5
        radii[[0, -1]] = END_SIZE / 2
        return Strand(strides, radii, np.zeros(count), lane)


def spiral_track(
    strand: Strand, frame: Box, sizes: Sizes, rng: Random
) -> tuple[Points, dict[str, Box]] | None:
    """The centres of the spaces in order, and up to two panels in the corners of one side."""
    panels = {
        name: Box(frame.x, frame.bottom - size.height if is_low else frame.y, *size)
        for is_low, (name, size) in enumerate(sizes.items())
    }
    boxes = list(panels.values())
    if not all(map(frame.contains, boxes)) or (boxes[1:] and boxes[0].overlaps(boxes[1])):
        return None
    phases = (np.arange(_PHASES) + rng.random()) / _PHASES * math.tau
    spirals = np.array([_spiral(strand, *shape) for shape in product(_OVALS, phases)])
    radii = strand.radii + RIM
    is_flipped = rng.random() < 0.5
    widths, placed = _fit(spirals.conj() if is_flipped else spirals, radii, frame, boxes)
    points = placed[widths.round(1).argmax()]
    if rng.random() < 0.5:
        across = frame.x + frame.right
        points = across - points.conj()
        panels = {name: box._replace(x=across - box.right) for name, box in panels.items()}
    return snapped(points), panels


def with_large_goal(plan: Plan, goal: int, before: int) -> Plan:
    """Let the goal grow into the hollow of the spiral."""
    last, end, width = plan.spots[before], plan.spots[goal], plan.width
    others = [spot for n, spot in enumerate(plan.spots) if n not in (goal, before)]
    others = [spot for spot in others if spot.gap_to(end) < _LARGEST_GOAL * width]
    heading = bearing(last.centre, end.centre)
    for size in np.arange(_LARGEST_GOAL * width, end.size, -0.1 * width).tolist():
        for turn in (0, 12, -12, 24, -24):
            centre = polar((size + width * 1.1) / 2, heading + turn, last.centre)
            large = end._replace(centre=centre, size=size)
            is_clear = all(large.gap_to(spot) > _ROUND_GOAL * width for spot in others)
            if is_clear and plan.bounds.contains(large.bounds):
                return replace(plan, spots=[*plan.spots[:goal], large, *plan.spots[goal + 1 :]])
    return plan


def _spiral(strand: Strand, oval: float, phase: float) -> Points:
    """Centres for spaces of width 1. Each turn is a parallel curve of a thin ellipse, the core."""
    count, lane = len(strand.radii), strand.lane
    turns = np.linspace(0, 1.5 + math.sqrt(count / 3), 40 * math.isqrt(count) + 60)
    outward = np.exp(1j * (phase + turns * math.tau))
    long = oval * math.sqrt(count) + 1e-3
    x, y = long * outward.real, 0.22 * long * outward.imag
    core = (long * x + 0.22j * long * y) / np.hypot(x, y)
    bulge = END_SIZE / 2 - 0.42  # the discs stand aside, to keep clear of the next turn
    curve = core + outward * (lane * (_INNERMOST + turns) - bulge * np.exp(-8 * turns))
    at = np.concatenate([[0], strand.strides[::-1].cumsum() + 0.08])  # an arc exceeds its chord
    if strand.rooms.any():
        plain = curve
        for _ in range(4):  # room for one branch moves all the spaces further out
            places = np.interp(at, lengths_along(curve), turns)
            curve = plain + outward * _widening(turns, places, strand.rooms[::-1])
    lengths = lengths_along(curve)
    flare = bulge * np.exp((at - at[-1]) / 1.8)
    points: Points = np.interp(at, lengths, curve) + flare * np.interp(at, lengths, outward)
    return points[::-1]


def _widening(turns: Numbers, places: Numbers, rooms: Numbers) -> Numbers:
    """How far out the spiral must move at each of `turns`, for the room that its spaces need."""
    away = np.abs(turns[:, None] - places[rooms > 0]) / _TAPER
    needs = (rooms[rooms > 0] * np.exp(-(away**2))).max(axis=1)
    kernel = np.hanning(round(2 * _TAPER / turns[1]) | 1)
    total = needs = np.convolve(needs, kernel / kernel.sum(), "same")
    for lap in range(1, math.ceil(turns[-1])):
        total = total + np.interp(turns - lap, turns, needs, left=0)
    return np.asarray(total)


def _fit(spirals: Points, radii: Numbers, frame: Box, panels: list[Box]) -> tuple[Numbers, Points]:
    """For each spiral, the largest width that clears the panels, and its centres at that width."""
    left, right = (spirals.real - radii).min(axis=1), (spirals.real + radii).max(axis=1)
    top, bottom = (spirals.imag - radii).min(axis=1), (spirals.imag + radii).max(axis=1)
    centred = spirals - ((left + right) / 2 + 0.5j * (top + bottom))[:, None]
    column = max((box.width for box in panels), default=0)

    def placed(widths: Numbers) -> Points:
        shift = np.minimum((frame.width - (right - left) * widths) / 2, column / 2 + 4)
        points: Points = centred * widths[:, None] + complex(*frame.centre) + shift[:, None]
        return points

    high = np.minimum(frame.width / (right - left), frame.height / (bottom - top))
    low, high = np.zeros(len(spirals)), np.minimum(high, WIDEST_SPACE)
    for _ in range(9):
        widths = (low + high) / 2
        points, is_clear = placed(widths), np.ones(len(spirals), dtype=bool)
        for box in panels:
            gaps, _ = from_box(points, complex(*box.centre), complex(*box.size) / 2)
            is_clear &= (gaps > (radii + 0.1) * widths[:, None]).all(axis=1)
        low, high = np.where(is_clear, widths, low), np.where(is_clear, high, widths)
    return low, placed(low)
