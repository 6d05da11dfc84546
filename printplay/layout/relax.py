"""Relaxes a rough route into a smooth curve, by simulating forces on its points."""

from collections.abc import Sequence

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.curves import (
    Curve,
    length_of,
    nearest_indices,
    offsets_from,
    pairs_within,
    resampled,
)
from printplay.layout.room import open_points

_ITERATIONS = 18
_POINTS_PER_LANE = 3
_REPULSION_RANGE = 1.15  # in lanes: points repel from a little further off than they must stay
_MIN_BEND_RADIUS = 0.6  # in lanes
_PUSH, _PULL, _STIFFNESS = 0.16, 0.17, 0.09


def relax_curve(
    route: Curve, frame: Box, panels: Sequence[Box], length: float, lane: float, end_scale: float
) -> Curve:
    """Return a curve about `length` long that stays about `lane` from itself and fills the frame.

    Its two ends get a clear circle `end_scale` lanes across.
    """
    count = max(5, round(length / lane * _POINTS_PER_LANE))
    curve = resampled(route, count)
    radii = np.full(count, lane / 2)
    radii[[0, -1]] *= end_scale
    targets = open_points(frame, panels, lane / 2.5)
    for _ in range(_ITERATIONS):
        curve += _PULL * _attraction(curve, targets, lane)
        curve += _PUSH * _repulsion(curve, radii, lane)
        tension = min(0.1, max(-0.06, length_of(curve) / length - 1))
        for _ in range(5):
            _keep_inside(curve, frame, panels, radii - lane * 0.1)
            _smooth(curve, tension)
            _widen_bends(curve, lane * _MIN_BEND_RADIUS)
        curve = resampled(curve, count)
    _keep_inside(curve, frame, panels, radii - lane * 0.12)
    return curve


def _repulsion(curve: Curve, radii: Curve, lane: float) -> Curve:
    """Return the push on each point from the other points in range."""
    last = len(curve) - 1
    here, there, _ = pairs_within(curve[1:-1], curve[1:-1], lane * _REPULSION_RANGE)
    pairs = [(here + 1) * len(curve) + there + 1]
    every = np.arange(len(curve))
    for end in (0, last):  # the ends have a longer range, so they are paired with every point
        pairs += [end * len(curve) + every, every[1:-1] * len(curve) + end]
    # Sorted, because the order of a float sum changes its last digit, and so the whole track.
    here, there = np.divmod(np.sort(np.concatenate(pairs)), len(curve))
    wanted, deltas = radii[here] + radii[there], [axis[here] - axis[there] for axis in curve.T]
    gaps = np.sqrt(deltas[0] * deltas[0] + deltas[1] * deltas[1]) + 1e-9
    # Points that are neighbours along the curve must not repel each other.
    is_apart = np.abs(here - there) * lane / _POINTS_PER_LANE > wanted * 1.3
    push = np.maximum(is_apart * wanted * _REPULSION_RANGE - gaps, 0) / gaps
    # an end pushes harder, since it is one point for a large space
    push[(there == 0) | (there == last)] *= 2
    return np.column_stack([np.bincount(here, push * delta, len(curve)) for delta in deltas])


def _attraction(curve: Curve, targets: Curve, lane: float) -> Curve:
    """Each target more than half a lane from the curve pulls on the curve's nearest point."""
    nearest = nearest_indices(targets, curve, lane * 0.8)
    deltas = targets - curve[nearest]
    deltas *= np.maximum(0, 1 - lane / 2 / (np.hypot(*deltas.T) + 1e-9))[:, None]
    pulls = [np.bincount(nearest, deltas[:, axis], len(curve)) for axis in (0, 1)]
    return np.clip(np.column_stack(pulls), -lane, lane)


def _smooth(curve: Curve, tension: float) -> None:
    bend = curve[:-2] - 2 * curve[1:-1] + curve[2:]
    curve[1:-1] += (2 * _STIFFNESS + tension) * bend
    curve[:-2] -= _STIFFNESS * bend
    curve[2:] -= _STIFFNESS * bend


def _widen_bends(curve: Curve, radius: float) -> None:
    """Where the curve turns more tightly than `radius`, push its two arms apart."""
    step = length_of(curve) / (len(curve) - 1)
    chords = curve[4:] - curve[:-4]
    lengths = np.hypot(*chords.T) + 1e-9
    wanted = 4 * step * np.sinc(2 * step / radius / np.pi)
    spread = chords * (np.maximum(wanted - lengths, 0) / lengths * 0.45)[:, None]
    curve[:-4] -= spread
    curve[4:] += spread


def _keep_inside(curve: Curve, frame: Box, panels: Sequence[Box], radii: Curve) -> None:
    for panel in panels:
        away = offsets_from(panel, curve)
        distance = np.hypot(*away.T) + 1e-9
        curve += away * (np.maximum(radii - distance, 0) / distance)[:, None]
    margins = radii[:, None]
    np.maximum(curve, margins + np.array([frame.x, frame.y]), out=curve)
    np.minimum(curve, np.array([frame.right, frame.bottom]) - margins, out=curve)
