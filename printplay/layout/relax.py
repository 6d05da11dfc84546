"""Turning a route into a flowing curve, as a springy hose would settle in a tray."""

from collections.abc import Sequence

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.curves import (
    Curve,
    length_of,
    nearest_of,
    offsets_from,
    pairs_within,
    resampled,
)
from printplay.layout.room import open_spots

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
    spots = open_spots(frame, panels, lane / 2.5)
    for _ in range(_ROUNDS):
        curve += _PULL * _towards_open_ground(curve, spots, lane)
        curve += _PUSH * _away_from_itself(curve, radii, lane)
        tension = min(0.1, max(-0.06, length_of(curve) / length - 1))
        for _ in range(5):
            _keep_inside(curve, frame, panels, radii - lane * 0.1)
            _smooth(curve, tension)
            _open_bends(curve, lane * _TIGHTEST_BEND)
        curve = resampled(curve, count)
    _keep_inside(curve, frame, panels, radii - lane * 0.12)
    return curve


def _away_from_itself(curve: Curve, radii: Curve, lane: float) -> Curve:
    """Each point is pushed by those that are within reach of it."""
    last = len(curve) - 1
    here, there, _ = pairs_within(curve[1:-1], curve[1:-1], lane * _REACH)
    pairs = [(here + 1) * len(curve) + there + 1]
    every = np.arange(len(curve))
    for end in (0, last):  # they reach further, so they are tried against all
        pairs += [end * len(curve) + every, every[1:-1] * len(curve) + end]
    # In order, since the order of a sum sways its last digit, and that sways the whole track.
    here, there = np.divmod(np.sort(np.concatenate(pairs)), len(curve))
    wanted, ways = radii[here] + radii[there], [axis[here] - axis[there] for axis in curve.T]
    gaps = np.sqrt(ways[0] * ways[0] + ways[1] * ways[1]) + 1e-9
    # Points near each other along the curve must be free to be near on the board.
    is_apart = np.abs(here - there) * lane / _POINTS_PER_LANE > wanted * 1.3
    push = np.maximum(is_apart * wanted * _REACH - gaps, 0) / gaps
    push[(there == 0) | (there == last)] *= 2  # an end stands for a whole disc
    return np.column_stack([np.bincount(here, push * way, len(curve)) for way in ways])


def _towards_open_ground(curve: Curve, spots: Curve, lane: float) -> Curve:
    """Each spot that is more than half a lane from the curve pulls on its nearest point."""
    nearest = nearest_of(spots, curve, lane * 0.8)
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
