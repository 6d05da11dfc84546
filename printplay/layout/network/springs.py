"""Grows a draft into a smooth track that fills its frame, by simulating forces on its beads.

No bead moves as much as half way to an edge in one step, so edges can never come to cross.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.curves import Indices
from printplay.layout.network.joints import Joints
from printplay.layout.network.linkage import SPACE_LENGTH, Linkage
from printplay.layout.network.model import RIM
from printplay.layout.network.segments import (
    Numbers,
    Points,
    from_box,
    from_segments,
    near_segments,
    snapped,
)

_CONTACT, _SPREAD, _BARRIER = 0.12, 0.012, 0.15  # stiffnesses
_MOMENTUM, _LAST_MOMENTUM = 0.92, 0.62
_BATCH = 6  # steps between searches for neighbours
_GROWING, _SETTLING = 0.35, 0.85  # the shares of the time at which these phases end and begin
_MOST_GROWTH, _MOST_SHRINKING = 0.012, 0.015  # of the width, in one batch
_LEAST_PRESSURE = 0.006  # on a frame that is full
_CLOSING = 0.4  # the share of its distance from an edge that a bead may move
# In track widths.
_GAP = 0.46  # between stretches of track
_MAX_SQUEEZE, _MAX_PRELOAD = 0.13, 0.09  # the track grows until it meets either
_MAX_STRETCH = 0.27
_BARRIER_GAP = 0.4
_MAX_STEP, _REACH = 0.13, 2.1  # beads beyond that reach cannot meet within a batch


@dataclass
class Obstacle:
    """Room for a panel. It slides in from `entry` or, without one, swells and drifts."""

    centre: complex
    half: complex
    entry: complex | None = None


class Springs:
    """A simulation. `width` grows while the track has room, up to `widest`."""

    def __init__(
        self, linkage: Linkage, draft: Points, frame: Box, obstacles: Sequence[Obstacle]
    ) -> None:
        self.linkage, self.points, self.frame = linkage, draft, frame
        self.obstacles = obstacles
        self.width = 0.0
        self._velocity = np.zeros_like(draft)
        self._first_lengths = np.abs(draft[linkage.heads] - draft[linkage.tails])
        self._is_free = np.ones(len(draft), dtype=bool)
        self._joints = Joints(linkage, draft)

    def hold(self, beads: Sequence[int]) -> None:
        """Keep those beads where they are."""
        self._is_free[beads] = False

    def run(self, width: float, widest: float, lane: float, batches: int) -> None:
        """Start at about `width`, and spread the stretches of track to `lane` mm apart."""
        self.width, link = width, self.linkage
        preload = np.zeros(len(link.lengths))
        for batch in range(batches):
            time = (batch + 1) / batches
            grown = min(1, time / _GROWING)
            self._find_contacts(lane, grown)
            wanted = link.lengths * self.width
            lengths = self._first_lengths + (wanted - self._first_lengths) * grown
            calm = max(0, time - _SETTLING) / (1 - _SETTLING)
            loaded = lengths + preload
            for _ in range(_BATCH):
                squeezes, held = self._step(loaded, calm)
            if grown < 1:
                continue
            squeeze = float(squeezes.max(initial=0)) / self.width
            pressure = float(np.abs(held).sum()) / (self.frame.width + self.frame.height)
            # Under a steady pull, as round the outside of a tight fork, spaces may grow longer.
            allowed = lengths + np.clip(-4 * preload - 0.06 * width, 0, _MAX_STRETCH * width)
            short = allowed - np.abs(self.points[link.heads] - self.points[link.tails])
            # A spring under load is off its length, so its rest length makes up the difference.
            preload = np.clip(preload + 0.3 * short, -0.3 * width * ~link.is_elastic, 0.3 * width)
            strain = max(squeeze / _MAX_SQUEEZE, float(preload.mean()) / width / _MAX_PRELOAD)
            # A tight spot that the frame does not cause would be as tight at any size.
            strain = min(strain, pressure / _LEAST_PRESSURE)
            if not calm:
                change = min(_MOST_GROWTH, max(-1, 1 - round(strain, 2)) * _MOST_SHRINKING)
                self.width = min(widest, self.width * (1 + change))

    def _find_contacts(self, lane: float, grown: float) -> None:
        link, width = self.linkage, self.width
        reach = max(lane + width * 0.3, width * _REACH)
        bead, edge = self._near_edges(reach)
        tail, head = link.tails[edge], link.heads[edge]
        # Neighbours along the track are close by right, and must not push each other away.
        along = np.minimum(link.along[bead, tail], link.along[bead, head])
        radii = link.radii[bead], link.radii[tail], link.radii[head]
        scale = width * (0.4 + 0.6 * grown)
        self._pairs = bead, tail, head
        self._clearances = (radii[0] + radii[1] + _GAP) * scale, (radii[2] - radii[1]) * scale
        self._most = along * 0.74 * scale
        self._lanes = np.minimum(along * 0.62 * width, lane + (radii[0] - 0.5) * width)
        margins, frame = (link.radii * SPACE_LENGTH + RIM) * width, self.frame
        self._lows = frame.x + margins, frame.y + margins
        self._highs = frame.right - margins, frame.bottom - margins
        self._panel_margins = margins + 0.1 * width
        self._room = self._is_free * (_MAX_STEP * width)
        # A row for each panel, since numpy's calls cost more here than their work.
        boxes = [
            (each.centre, each.half * grown)
            if each.entry is None
            else (each.centre + each.entry * (1 - grown), each.half)
            for each in self.obstacles
        ]
        self._centres, self._halves = np.array(boxes, complex).reshape(-1, 2).T[:, :, None]

    def _near_edges(self, reach: float) -> tuple[Indices, Indices]:
        points, tails, heads = self.points, self.linkage.tails, self.linkage.heads
        if not self.linkage.has_barrier:
            return near_segments(points, tails, heads, reach)
        # A long track's few long edges are sought apart, or they would widen the search for all.
        is_long = np.abs(points[tails] - points[heads]) > reach
        beads, edges = [], []
        for group in filter(len, (np.flatnonzero(is_long), np.flatnonzero(~is_long))):
            bead, edge = near_segments(points, tails[group], heads[group], reach)
            beads.append(bead)
            edges.append(group[edge])
        return np.concatenate(beads), np.concatenate(edges)

    def _step(self, lengths: Numbers, calm: float) -> tuple[Numbers, Points]:
        """Move every bead. Return how far each contact is squeezed, and each bead held back."""
        points, (bead, tail, head) = self.points, self._pairs
        forces = self._joints.forces(points, lengths, self.width)
        away, along = from_segments(points[bead], points[tail], points[head])
        gaps = np.abs(away) + 1e-9
        clearance = np.minimum(self._clearances[0] + self._clearances[1] * along, self._most)
        squeeze = np.maximum(clearance - gaps, 0)
        spread = _SPREAD * (1 - 0.6 * calm) * np.maximum(self._lanes - gaps, 0)
        force = _CONTACT * squeeze + spread
        if self.linkage.has_barrier:
            force += _BARRIER * self.width * np.maximum(_BARRIER_GAP * self.width / gaps - 1, 0)
        push = away * (force / gaps)
        np.add.at(forces, bead, push)
        np.subtract.at(forces, head, on_head := push * along)
        np.subtract.at(forces, tail, push - on_head)
        room, (close,) = self._room, (gaps < self.width * _MAX_STEP / _CLOSING).nonzero()
        if len(close):
            room = room.copy()
            for ends in self._pairs:
                np.minimum.at(room, ends[close], gaps[close] * _CLOSING)
        moves = self._velocity * (_MOMENTUM + (_LAST_MOMENTUM - _MOMENTUM) * calm) + forces
        held = self._into_frame(points + moves) * self._is_free
        moves += held
        self._velocity = snapped(moves * np.minimum(1, room / (np.abs(moves) + 1e-9)))
        self.points = points + self._velocity
        return squeeze, held

    def _into_frame(self, points: Points) -> Points:
        """The move that brings each point inside the frame and clear of the panels."""
        x = np.minimum(np.maximum(points.real, self._lows[0]), self._highs[0])
        y = np.minimum(np.maximum(points.imag, self._lows[1]), self._highs[1])
        moves: Points = x + 1j * y - points
        gaps, away = from_box(points, self._centres, self._halves)
        pushes = away * np.maximum(self._panel_margins - gaps, 0)
        for row, obstacle in enumerate(self.obstacles):
            moves += (push := pushes[row])
            if obstacle.entry is None:
                obstacle.centre = complex(snapped(obstacle.centre - 0.5 * push.sum()))
                self._centres[row] = obstacle.centre
        return moves
