"""Turning a route into a flowing curve, as a springy hose would settle in a tray."""

from collections.abc import Sequence

import numpy as np

from printplay.layout.curves import Curve, gaps_between, length_of, offsets_from, resampled
from printplay.layout.room import open_spots
from printplay.scene.geometry import Box

_ROUNDS = 18
_POINTS_PER_LANE = 3
_REACH = 1.15  # lanes push each other from a little further off than they need to
_TIGHTEST_BEND = 0.6  # its radius, in lanes
_PUSH, _PULL, _STIFFNESS = 0.16, 0.17, 0.09


def relaxed(
    route: Curve, frame: Box, panels: Sequence[Box], length: float, lane: float, ends: float
) -> Curve:
    """The curve tends to `length`, keeps about `lane` from itself, and leaves no patch bare.

    Its two ends are given room `ends` lanes across.
    """
    count = max(5, round(length / lane * _POINTS_PER_LANE))
    curve = resampled(route, count)
    radii = np.full(count, lane / 2)
    radii[[0, -1]] *= ends
    wanted = radii[:, None] + radii
    # Points near each other along the curve must be free to be near on the board.
    along = np.abs(np.arange(count)[:, None] - np.arange(count)) * lane / _POINTS_PER_LANE
    reach = np.where(along > wanted * 1.3, wanted * _REACH, 0)
    spots = open_spots(frame, panels, lane / 2.5)
    for _ in range(_ROUNDS):
        curve += _PULL * _towards_open_ground(curve, spots, lane)
        gaps = gaps_between(curve, curve) + 1e-9
        push = np.maximum(reach - gaps, 0) / gaps
        push[:, [0, -1]] *= 2  # an end stands for a whole disc
        curve += _PUSH * (push[:, :, None] * (curve[:, None] - curve)).sum(axis=1)
        tension = min(0.1, max(-0.06, length_of(curve) / length - 1))
        for _ in range(5):
            _keep_inside(curve, frame, panels, radii - lane * 0.1)
            _smooth(curve, tension)
            _open_bends(curve, lane * _TIGHTEST_BEND)
        curve = resampled(curve, count)
    _keep_inside(curve, frame, panels, radii - lane * 0.12)
    return curve


def _towards_open_ground(curve: Curve, spots: Curve, lane: float) -> Curve:
    """Each spot that is more than half a lane from the curve pulls on its nearest point."""
    nearest = gaps_between(spots, curve).argmin(axis=1)
    ways = spots - curve[nearest]
    ways *= np.maximum(0, 1 - lane / 2 / (np.hypot(*ways.T) + 1e-9))[:, None]
    pulls = [np.bincount(nearest, ways[:, axis], len(curve)) for axis in (0, 1)]
    return np.clip(np.column_stack(pulls), -lane, lane)


def _smooth(curve: Curve, tension: float) -> None:
    bend = curve[:-2] - 2 * curve[1:-1] + curve[2:]
    curve[1:-1] += (2 * _STIFFNESS + tension) * bend
    curve[:-2] -= _STIFFNESS * bend
    curve[2:] -= _STIFFNESS * bend


def _open_bends(curve: Curve, radius: float) -> None:
    """Where the curve turns more tightly than `radius`, prise its two arms apart."""
    step = length_of(curve) / (len(curve) - 1)
    chords = curve[4:] - curve[:-4]
    lengths = np.hypot(*chords.T) + 1e-9
    wanted = 4 * step * np.sinc(2 * step / radius / np.pi)
    prise = chords * (np.maximum(wanted - lengths, 0) / lengths * 0.45)[:, None]
    curve[:-4] -= prise
    curve[4:] += prise


def _keep_inside(curve: Curve, frame: Box, panels: Sequence[Box], radii: Curve) -> None:
    for panel in panels:
        away = offsets_from(panel, curve)
        distance = np.hypot(*away.T) + 1e-9
        curve += away * (np.maximum(radii - distance, 0) / distance)[:, None]
    margins = radii[:, None]
    np.maximum(curve, margins + np.array([frame.x, frame.y]), out=curve)
    np.minimum(curve, np.array([frame.right, frame.bottom]) - margins, out=curve)
