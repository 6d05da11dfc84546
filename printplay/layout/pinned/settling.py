"""Lets a draft settle between its pins. A slack stretch buckles into bends, and a taut one
shares its extra length evenly. No bead moves half way to an edge in a step, so none can cross it.
"""

from collections.abc import Sequence

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.segments import (
    Numbers,
    Points,
    from_segments,
    near_segments,
    snapped,
)
from printplay.layout.pinned.anchors import kept_in
from printplay.layout.pinned.draft import Draft
from printplay.layout.pinned.model import Sizing
from printplay.layout.room import open_points

_STRETCH, _BEND, _CONTACT, _SPREAD, _FILL = 0.5, 0.035, 0.14, 0.008, 0.012  # stiffnesses
_MOMENTUM, _LAST_MOMENTUM = 0.9, 0.6
_BATCH = 6  # steps between searches for neighbours
_GROWING, _CALMING = 0.5, 0.85  # the shares of the time at which these phases end and begin
_EASY_TURN = 0.7  # in radians
_NEAR = 5  # beads more steps apart than this are not neighbours along the track
# In track widths.
_GAP, _LANE, _RIM, _MAX_STEP = 0.42, 2.1, 0.12, 0.13
_TENSION, _ROAD_TENSION, _MOST_PRELOAD = 0.08, 0.02, 0.25


class Settling:
    def __init__(self, draft: Draft, sizing: Sizing, panels: Sequence[Box]) -> None:
        self._request, self._width, self._panels = sizing.request, sizing.width, panels
        self.points: Points = snapped(np.array(draft.points, dtype=complex))
        self._radii = np.array(draft.radii)
        self._tails, self._heads = np.array(draft.edges).T
        strands = [strand for strand in draft.strands.values() for _ in strand.lengths]
        self._least = np.array([each for s in draft.strands.values() for each in s.lengths])
        self._stretches = np.array([strand.stretch for strand in strands])
        self._tension = self._width * np.array(
            [_ROAD_TENSION if strand.is_road else _TENSION for strand in strands]
        )
        self._is_free = np.array([bead not in draft.fixed for bead in range(len(draft.points))])
        self._velocity = np.zeros_like(self.points)
        ways: list[dict[int, float]] = [{} for _ in draft.points]
        lengths = np.maximum(self._least, self._lengths()).tolist()
        for (a, b), length in zip(draft.edges, lengths, strict=True):
            ways[a][b] = ways[b][a] = length
        self._along = _distances(ways)
        self._bends = np.array([(n, *w) for n, w in enumerate(ways) if len(w) == 2], dtype=int)
        frame = self._request.frame
        self._ground = open_points(frame, panels, frame.height / 14) @ (1, 1j)
        self._spread = sizing.spread

    def run(self) -> Points:
        first = self._lengths()
        slack = float(np.clip(self._least / (first + 1e-9), 1, 5).max())
        batches = int(min(110, 30 + 12 * slack + self._is_free.sum() // 3))
        preload = np.zeros_like(first)
        for batch in range(batches if self._is_free.any() else 0):
            time = (batch + 1) / batches
            grown = min(1, time / _GROWING)
            calm = max(0, time - _CALMING) / (1 - _CALMING)
            self._find_contacts(1 / slack + (1 - 1 / slack) * grown)
            lengths = self._wanted(self._least + np.minimum(first - self._least, 0) * (1 - grown))
            pull = self._to_bare_ground() * (1 - calm)
            for _ in range(_BATCH):
                self._step(lengths + preload, pull, calm)
            if grown == 1:  # a spring under load is too short, so its rest length makes that up
                short = self._least - self._lengths()
                preload = np.clip(preload + 0.3 * short, 0, _MOST_PRELOAD * self._width)
        return self.points

    def _lengths(self) -> Numbers:
        return np.abs(self.points[self._heads] - self.points[self._tails])

    def _wanted(self, least: Numbers) -> Numbers:
        """A stretch that is pulled out gives each of its edges the same extra length."""
        over = np.bincount(self._stretches, self._lengths() - least) / np.bincount(self._stretches)
        return np.asarray(least + np.maximum(over[self._stretches] - self._tension, 0))

    def _find_contacts(self, scale: float) -> None:
        width, radii = self._width, self._radii
        lane = _LANE * width * self._spread
        reach = max(lane, 2 * float(radii.max()) + width)
        bead, edge = near_segments(self.points, self._tails, self._heads, reach)
        tail, head = self._tails[edge], self._heads[edge]
        moves = self._is_free[bead] | self._is_free[tail] | self._is_free[head]
        self._pairs = bead, tail, head = bead[moves], tail[moves], head[moves]
        along = np.minimum(self._along[bead, tail], self._along[bead, head]) * scale
        self._clear = (radii[bead] + radii[tail] + _GAP * width) * scale
        self._taper, self._most = (radii[head] - radii[tail]) * scale, 0.76 * along
        self._lanes = np.minimum(0.7 * along, lane)

    def _to_bare_ground(self) -> Points:
        """Each bead is drawn to the middle of the ground that is nearest to it."""
        offsets = self._ground[:, None] - self.points
        nearest = np.abs(offsets).argmin(axis=1)
        pull = np.zeros_like(self.points)
        np.add.at(pull, nearest, offsets[np.arange(len(nearest)), nearest])
        pull *= len(pull) / max(1, len(nearest)) / 2
        most = self._width * (1.5 if self._request.is_map else 0.6)
        return np.asarray(_FILL * pull / np.maximum(1, np.abs(pull) / most))

    def _step(self, lengths: Numbers, pull: Points, calm: float) -> None:
        points, width, (bead, tail, head) = self.points, self._width, self._pairs
        forces = pull.copy()
        spans = points[self._heads] - points[self._tails]
        tugs = _STRETCH * spans * (1 - lengths / (np.abs(spans) + 1e-9))
        np.add.at(forces, self._tails, tugs)
        np.subtract.at(forces, self._heads, tugs)
        self._straighten(forces)
        away, share = from_segments(points[bead], points[tail], points[head])
        gaps = np.abs(away) + 1e-9
        squeeze = np.maximum(np.minimum(self._clear + self._taper * share, self._most) - gaps, 0)
        spread = _SPREAD * (1 - 0.6 * calm) * np.maximum(self._lanes - gaps, 0)
        push = away / gaps * (_CONTACT * squeeze + spread)
        np.add.at(
            forces,
            np.concatenate(self._pairs),
            np.concatenate([push, (share - 1) * push, -share * push]),
        )
        room = np.full(len(points), _MAX_STEP * width)
        if (close := gaps < 2.5 * _MAX_STEP * width).any():
            for ends in self._pairs:
                np.minimum.at(room, ends[close], 0.4 * gaps[close])
        moves = self._velocity * (_MOMENTUM + (_LAST_MOMENTUM - _MOMENTUM) * calm) + forces
        margins = self._radii + _RIM * width
        moves = kept_in(points + moves, self._request.frame, margins, self._panels) - points
        moves *= np.minimum(1, room / (np.abs(moves) + 1e-9)) * self._is_free
        self._velocity = snapped(moves)
        self.points = points + self._velocity

    def _straighten(self, forces: Points) -> None:
        """Bends resist, at pins too, so that the track runs smoothly through them."""
        if not len(self._bends):
            return
        here, before, after = self._bends.T
        back, on = (self.points[end] - self.points[here] + 1e-9 for end in (before, after))
        turn = np.angle(-on / back)
        torque = _BEND * (turn + 2 * (turn - np.clip(turn, -_EASY_TURN, _EASY_TURN)))
        # A very short edge would spin, and a long one is a lever.
        behind, ahead = (
            sign * 1j * arm * torque * np.minimum(1, (self._width / np.abs(arm)) ** 2)
            for sign, arm in ((1, back), (-1, on))
        )
        np.add.at(
            forces,
            np.concatenate([before, after, here]),
            np.concatenate([behind, ahead, -behind - ahead]),
        )


def _distances(ways: Sequence[dict[int, float]]) -> Numbers:
    """The distance by the track between each two beads, where that is only a few steps."""
    table = np.full((len(ways), len(ways)), 1e6)
    for bead in range(len(ways)):
        seen = rim = {bead: 0.0}
        for _ in range(_NEAR):
            rim = {
                b: far + d for a, far in rim.items() for b, d in ways[a].items() if b not in seen
            }
            seen = seen | rim
        table[bead, list(seen)] = list(seen.values())
    return table
