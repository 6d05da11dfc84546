"""Cuts a network into stretches, and finds a place for each of their ends that has no pin."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box
from printplay.layout.network.model import Link
from printplay.layout.network.segments import Numbers, Points, from_box, snapped
from printplay.layout.pinned.model import Request, Sizing

Stretch = list[Link]  # steps from one anchor to the next, which may go against their links

_STARTS, _ROUNDS = 5, 30
_LONG, _HEADWAY = 8, 5.0  # steps; and mm from pin to pin for each, below which it must go round
_SLACK = 0.85  # a stretch's ends want to be this share of its length apart


def stretches_of(request: Request) -> list[Stretch]:
    """The anchors are the pins, junctions and dead ends, and enough more to hold loops open."""
    anchors = {0, *request.pins, *(n for n, ways in enumerate(request.ways) if len(ways) != 2)}
    stretches = _cut(request, anchors)
    twins = Counter(frozenset((each[0][0], each[-1][1])) for each in stretches)
    for stretch in stretches:
        ends = frozenset((stretch[0][0], stretch[-1][1]))
        parts = 3 if len(ends) == 1 or _is_nearly_a_loop(request, stretch) else min(2, twins[ends])
        anchors.update(stretch[len(stretch) * n // parts][0] for n in range(parts))
    return _cut(request, anchors)


def _is_nearly_a_loop(request: Request, stretch: Stretch) -> bool:
    first, last = request.pins.get(stretch[0][0]), request.pins.get(stretch[-1][1])
    if not (first and last) or len(stretch) < _LONG:
        return False
    return math.dist(first.centre, last.centre) < _HEADWAY * len(stretch)


def _cut(request: Request, anchors: set[int]) -> list[Stretch]:
    left, stretches = [list(ways) for ways in request.ways], []
    for first in [*sorted(anchors), *range(len(left))]:
        while left[first]:
            stretch, here = Stretch(), first
            while not stretch or (here not in anchors and left[here]):
                there = left[here].pop(0)
                left[there].remove(here)
                stretch.append((here, there))
                here = there
            stretches.append(stretch)
    return stretches


def length_of(stretch: Stretch, sizing: Sizing) -> float:
    return float_sum(sizing.step(*step) for step in stretch)


def place_anchors(
    sizing: Sizing, stretches: Sequence[Stretch], rng: Random, hint: Points | None = None
) -> dict[int, complex]:
    """Stress majorization from a few starts, or from the `hint`, which has every space."""
    request, frame = sizing.request, sizing.request.frame
    ends = [(each[0][0], each[-1][1]) for each in stretches]
    lone = (space for space, ways in enumerate(request.ways) if not ways)
    anchors = sorted({*lone, *(space for pair in ends for space in pair)})
    is_pinned = np.array([space in request.pins for space in anchors])
    homes = np.array([complex(*request.pins[n].centre) for n in anchors if n in request.pins])
    if is_pinned.all():
        return dict(zip(anchors, homes.tolist(), strict=True))
    tails, heads = np.searchsorted(anchors, np.array(ends).reshape(-1, 2)).T
    wanted = np.full((len(anchors),) * 2, frame.width + frame.height)
    for a, b, stretch in zip(tails, heads, stretches, strict=True):
        length = length_of(stretch, sizing) * sizing.spread * (_SLACK if stretch[1:] else 1)
        wanted[a, b] = wanted[b, a] = min(wanted[a, b], length)
    np.fill_diagonal(wanted, 0)
    for middle in range(len(anchors)):  # Floyd and Warshall
        np.minimum(wanted, wanted[:, middle, None] + wanted[middle], out=wanted)
    reach = 0.9 * abs(complex(*frame.size))
    wanted = reach * np.tanh(wanted / reach)  # a long track has to wind
    margins = np.array([sizing.sizes[space] / 2 + 0.2 * sizing.width for space in anchors])

    def attempt() -> tuple[float, Points]:
        if hint is None:
            points = np.array([complex(rng.random(), rng.random()) for _ in anchors]) * reach
            for power in (0, 2):  # with even weights at first, it seldom stays folded
                points = _majorized(points, wanted, power, np.zeros_like(is_pinned), None, margins)
        else:
            points = hint[anchors]
        points = points.conj() if rng.random() < 0.5 else points
        points = _aligned(points, is_pinned, homes, frame.inset(float(margins.max())), rng)
        if is_pinned.any() and hint is None:
            points = _majorized(points, wanted, 2, is_pinned, frame, margins)
        strain = np.abs(np.abs(points[:, None] - points) - wanted) / (wanted + 1)
        return round(crossings(points, tails, heads).sum() + 4 * float(strain.mean()), 3), points

    _, points = min((attempt() for _ in range(_STARTS)), key=lambda found: found[0])
    return dict(zip(anchors, points.tolist(), strict=True))


def crossings(points: Points, tails: np.ndarray, heads: np.ndarray) -> np.ndarray:
    """A matrix that is true, above its diagonal, for each pair of segments that cross."""
    starts, normals = points[tails, None], (points[heads] - points[tails])[:, None].conj()
    one, other = (((points[ends] - starts) * normals).imag for ends in (tails, heads))
    parts = one * other < -1e-4
    return np.asarray(np.triu(parts & parts.T))


def _majorized(
    points: Points,
    wanted: Numbers,
    power: int,
    is_pinned: np.ndarray,
    frame: Box | None,
    margins: Numbers,
) -> Points:
    weights = (wanted + 1) ** -power * (1 - np.eye(len(points)))
    weights /= weights.sum(axis=1, keepdims=True) + 1e-12
    for _ in range(_ROUNDS):
        offsets = points[:, None] - points
        aims = (weights * (points + offsets * wanted / (np.abs(offsets) + 1e-9))).sum(axis=1)
        moved = points + 0.8 * (aims - points)
        points = snapped(
            np.where(is_pinned, points, kept_in(moved, frame, margins) if frame else moved)
        )
    return points


def _aligned(
    points: Points, is_pinned: np.ndarray, homes: Points, frame: Box, rng: Random
) -> Points:
    """Turn a drawing to suit the pins or, with none, stretch it over the frame."""
    points = points - points.mean()
    if len(homes) > 1:
        own = points[is_pinned] - points[is_pinned].mean()
        turn = np.exp(1j * np.angle(((homes - homes.mean()) * own.conj()).sum()))
        points = (points - points[is_pinned].mean()) * turn + homes.mean()
    else:
        lie = np.angle((points**2).sum()) / 2 + rng.uniform(-0.5, 0.5) + rng.choice((0, np.pi))
        points = points * np.exp(-1j * lie) * (1j if frame.height > frame.width else 1)
        x, y = ((v - v.min()) / (np.ptp(v) + 1e-9) for v in (points.real, points.imag))
        points = frame.x + x * frame.width + 1j * (frame.y + y * frame.height)
    points[is_pinned] = homes
    return snapped(points)


def kept_in(points: Points, frame: Box, margins: Numbers, panels: Sequence[Box] = ()) -> Points:
    """The nearest points that are those margins inside the frame and outside the panels."""
    for box in panels:
        # A side at the frame's edge is no way out, so the box goes on past it.
        reach, far = 2 * float(margins.max()), frame.width + frame.height
        left, top = (a - far * (a - b < reach) for a, b in zip(box[:2], frame[:2], strict=True))
        right = box.right + far * (frame.right - box.right < reach)
        bottom = box.bottom + far * (frame.bottom - box.bottom < reach)
        middle, half = complex(left + right, top + bottom), complex(right - left, bottom - top)
        gaps, away = from_box(points, middle / 2, half / 2)
        points = points + away * np.maximum(margins - gaps, 0)
    x = np.minimum(np.maximum(points.real, frame.x + margins), frame.right - margins)
    y = np.minimum(np.maximum(points.imag, frame.y + margins), frame.bottom - margins)
    return np.asarray(x + 1j * y)


def parted(
    sizing: Sizing, anchors: dict[int, complex], panels: Sequence[Box]
) -> dict[int, complex]:
    """Move the anchors that have no pin off the panels and off each other."""
    request, points = sizing.request, np.array(list(anchors.values()))
    is_pinned = np.array([space in request.pins for space in anchors])
    radii = np.array([sizing.sizes[space] / 2 + 0.2 * sizing.width for space in anchors])
    nudges = 0.01 * np.exp(1j * np.arange(len(points)))  # so that no two are at one point
    for _ in range(0 if is_pinned.all() else _ROUNDS):
        offsets = (points + nudges)[:, None] - (points + nudges)
        gaps = np.abs(offsets) + 1e-9
        push = (offsets / gaps * np.maximum(radii[:, None] + radii - gaps, 0)).sum(axis=1)
        moved = kept_in(points + push / 2, request.frame, radii, panels)
        points = snapped(np.where(is_pinned, points, moved))
    return dict(zip(anchors, points.tolist(), strict=True))


def line_through(corners: Sequence[complex], step: float) -> Points:
    """Points along straight lines from corner to corner, no more than `step` apart."""
    parts = (np.linspace(a, b, 2 + int(abs(b - a) / step))[1:] for a, b in pairwise(corners))
    return np.concatenate([corners[:1], *parts])
