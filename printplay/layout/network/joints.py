"""The forces within a track, which keep its edges at their lengths and its bends easy."""

import math

import numpy as np
from numpy.typing import NDArray

from printplay.layout.network.linkage import Linkage, Style
from printplay.layout.network.segments import Numbers, Points

_STRETCH, _BEND = 0.5, 0.0175  # stiffnesses
# A face with few edges is blown up like a balloon, or ladders and meshes would shear flat.
_SMALL_FACE, _INFLATION = 14, 0.025
_EASY_TURN = 0.75  # in radians; a sharper bend meets three times the resistance
_WIDE_ANGLE = 0.3  # at a junction, a wider angle than its share plus this is resisted no more
_JUNCTION_FIRMNESS = {Style.RIBBON: 1.7, Style.SLACK: 1.0, Style.MESH: 1.0, Style.ROADS: 0.5}
_CROSSING_FIRMNESS, _ARM_FIRMNESS = 3.5, 2.0  # a bridge is straight, and crosses squarely
# An elastic edge pulls no harder than one that is stretched by this many widths.
_MOST_TENSION = {Style.RIBBON: 0.15, Style.SLACK: 0.025, Style.MESH: 0.15, Style.ROADS: 0.025}


class Joints:
    """Pairs each way out of a bead with the next one round it, and wants their angles equal."""

    def __init__(self, linkage: Linkage, draft: Points) -> None:
        self._tails, self._heads = tails, heads = linkage.tails, linkage.heads
        self._starts, self._ends = np.concatenate([tails, heads]), np.concatenate([heads, tails])
        bearings = np.angle(draft[self._ends] - draft[self._starts])
        ways: dict[int, list[int]] = {}
        for way in np.argsort(bearings.round(9), kind="stable").tolist():
            ways.setdefault(int(self._starts[way]), []).append(way)
        self._next, self._angles = np.arange(len(bearings)), np.zeros(len(bearings))
        for order in ways.values():
            self._next[order] = [*order[1:], order[0]]
            self._angles[order] = math.tau / len(order) if len(order) > 1 else 0
        self._previous = np.argsort(self._next)
        is_bend, style = self._angles == math.pi, linkage.style
        self._widest = np.where(is_bend | (style is Style.MESH), np.inf, _WIDE_ANGLE)
        self._firmness = (self._angles > 0) * np.where(is_bend, 1, _JUNCTION_FIRMNESS[style])
        at_crossing = np.isin(self._starts, linkage.crossings)
        self._widest[at_crossing], self._firmness[at_crossing] = np.inf, _CROSSING_FIRMNESS
        self._firmness[np.isin(self._starts, self._ends[at_crossing])] = _ARM_FIRMNESS
        is_inflated = self._is_round_a_small_face(draft).astype(float)
        self._inflation = (
            0.5j * _INFLATION * (is_inflated[: len(tails)] - is_inflated[len(tails) :])
        )
        self._most_tension = np.where(linkage.is_elastic, _MOST_TENSION[style], np.inf)

    def _is_round_a_small_face(self, draft: Points) -> NDArray[np.bool_]:
        """For each way, whether such a face is on its right."""
        onward = dict(enumerate(np.roll(self._next, len(self._tails)).tolist()))
        areas = (draft[self._starts].conj() * draft[self._ends]).imag
        is_small = np.zeros(len(onward), dtype=bool)
        while onward:
            walk = [next(iter(onward))]
            while (way := onward.pop(walk[-1])) != walk[0]:
                walk.append(way)
            is_small[walk] = len(walk) <= _SMALL_FACE and areas[walk].sum() < -1e-6
        return is_small

    def forces(self, points: Points, lengths: Numbers, width: float) -> Points:
        spans = points[self._ends] - points[self._starts]
        actual, count = np.abs(spans) + 1e-9, len(lengths)
        stretch = np.minimum(actual[:count] - lengths, self._most_tension * width)
        excess = np.angle(spans[self._next] * spans.conj()) % math.tau - self._angles
        excess = np.minimum(excess, self._widest) * self._firmness
        sharp = excess - np.minimum(np.maximum(excess, -_EASY_TURN), _EASY_TURN)
        torque = (excess + 2 * sharp) * _BEND
        # A very short edge would spin, and a long one is a lever.
        leverage = np.minimum(actual, 1.2 * width * width / actual)
        directions = spans / actual
        turns = directions * 1j * (torque - torque[self._previous]) * leverage
        pulls = turns[:count] - turns[count:] - directions[:count] * _STRETCH * stretch
        forces = np.zeros_like(points)
        outward = self._inflation * directions[:count] * width
        np.add.at(forces, self._heads, outward + pulls)
        np.add.at(forces, self._tails, outward - pulls)
        return forces
