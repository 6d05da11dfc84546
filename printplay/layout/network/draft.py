"""A first drawing with no crossings, by Tutte's method: each bead at the mean of its neighbours.

Points are complex numbers, x + yj.
"""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.curves import Indices
from printplay.layout.network.beads import Beads
from printplay.layout.network.embedding import Faces, corners_of, passed_once
from printplay.layout.network.segments import Numbers, Points, lengths_along, snapped
from printplay.layout.routes import meander, serpentine

_Pins = Sequence[tuple[int, complex]]

_MOST_ROUNDS, _SHORTEST_EDGE = 5, 0.12  # the second as a share of the mean
_STRIP_WIDTH = 0.36  # either side of a route, in lanes


def round_draft(beads: Beads, faces: Faces, frame: Box, turn: float, hand: int) -> Points:
    """The outer face spread round the frame, beginning `turn` of the way round."""
    outside = set(passed_once(faces.outer))
    angles = 2 * np.pi * (turn + hand * np.arange(len(faces.outer)) / len(faces.outer))
    rim = np.exp(1j * angles) / (np.cos(angles) ** 4 + np.sin(angles) ** 4) ** 0.25
    pins = [(bead, at) for bead, at in zip(faces.outer, rim, strict=True) if bead in outside]
    unit = _balanced(beads, faces, pins, 3)
    return _scaled(unit, complex(*frame.centre), frame.width * 0.46, frame.height * 0.46)


def draft_within(beads: Beads, faces: Faces, rim: Points) -> Points:
    """The outer face at those points, which make a convex loop."""
    draft = snapped(_balanced(beads, faces, list(zip(faces.outer, rim, strict=True)), 1e4))
    draft[faces.outer] = rim
    return draft


def strip_draft(beads: Beads, faces: Faces, start: int, end: int) -> Points:
    """The graph in a strip, from `start` at x = 0 to `end` at x = 1, with y from -1 to 1."""
    first = faces.outer.index(start)
    walk = [*faces.outer[first:], *faces.outer[:first], start]
    upper, lower = walk[: walk.index(end) + 1], walk[walk.index(end) :][::-1]
    # The two sides keep abreast at each bead that they share.
    shared = [bead for bead in dict.fromkeys(upper) if bead in set(lower)]
    marks = np.array([[side.index(bead) for bead in shared] for side in (upper, lower)])
    marks[:, -1] = len(upper) - 1, len(lower) - 1
    along = marks.mean(axis=0)  # in steps, so that lengths along and across compare
    tied = {*shared, *passed_once(walk[1:])}
    pins = [
        (bead, complex(x, y))
        for side, at, y in ((upper, marks[0], -1), (lower, marks[1], 1))
        for bead, x in zip(side, np.interp(range(len(side)), at, along), strict=True)
        if bead in tied
    ]
    strip = _balanced(beads, faces, pins, 1)
    return np.asarray(strip.real / along[-1] + 1j * strip.imag)


def along_route(
    strip: Points, frame: Box, panels: Sequence[Box], cell: float, rng: Random
) -> Points | None:
    """Bend a strip along a route that winds through cells about `cell` across, round the panels."""
    columns, rows = (max(1, round(side / cell)) for side in frame.size)
    across, down = frame.width / columns, frame.height / rows
    free = {
        (x, y)
        for x, y in product(range(columns), range(rows))
        if all(
            box.distance_to((frame.x + (x + 0.5) * across, frame.y + (y + 0.5) * down)) > 0
            for box in panels
        )
    }
    route = rng.choice((serpentine, meander))(free, rng) if len(free) > 1 else None
    if not route or len(route) < 2:
        return None
    spine = np.array([complex(x + 0.5, y + 0.5) for x, y in route])
    bent = along_curve(strip, spine, rng.choice((1, -1)))
    # Waves make parallel stretches bend together.
    bent += 0.14 * np.sin(bent.imag * rng.uniform(0.9, 1.6) + rng.uniform(0, 7))
    bent += 0.14j * np.sin(bent.real * rng.uniform(0.9, 1.6) + rng.uniform(0, 7))
    return _scaled(bent, complex(frame.x, frame.y), across, down)


def along_curve(strip: Points, spine: Points, lane: float) -> Points:
    """Bend a strip to follow a curve whose stretches are `lane` apart. Less than 0 mirrors it."""
    for _ in range(4):  # Chaikin's corner cutting
        cuts = spine[:-1, None] + np.diff(spine)[:, None] * (0.25, 0.75)
        spine = np.concatenate([spine[:1], cuts.ravel(), spine[-1:]])
    lengths = lengths_along(spine)
    at = strip.real * lengths[-1]
    heading = np.interp(at, lengths, np.gradient(spine))
    sideways = 1j * heading / np.abs(heading) * _STRIP_WIDTH * lane
    return np.asarray(np.interp(at, lengths, spine) + strip.imag * sideways)


def is_faithful(draft: Points, faces: Faces) -> bool:
    """Whether the ways go round every junction as the faces have them, or all mirrored."""
    hands = set()
    for bead, ways in faces.rotation().items():
        if len(ways) > 2:
            bearings = np.angle(draft[ways] - draft[bead])
            rises = int((bearings < np.roll(bearings, -1)).sum())
            hands.add({1: -1, len(ways) - 1: 1}.get(rises, 0))
    return len(hands) < 2 and 0 not in hands


def _scaled(points: Points, origin: complex, across: float, down: float) -> Points:
    return snapped(np.asarray(origin + points.real * across + 1j * points.imag * down))


def _balanced(beads: Beads, faces: Faces, pins: _Pins, pull: float) -> Points:
    """Solve for springs along the edges, to the pins, and across each face to hold it open."""
    springs = [(a, b, 1.0) for a, b in beads.edges]
    count = beads.count
    for face in faces.inner:
        hub, spokes, weight = count, passed_once(face), min(1, 30 / len(face) ** 2)
        count += 1
        if len(spokes) < len(face):  # dead ends would all meet at the hub, so a ring parts them
            ring = list(range(count, count + len(spokes)))
            count += len(ring)
            springs += [(a, b, 1.0) for a, b in zip(spokes, ring, strict=True)]
            springs += [(a, b, 0.05) for a, b in pairwise([*ring, *ring[:1]])]
            tips = {b for a, b, c in corners_of(face) if a == c}
            springs += [(hub, r, 3.0) for a, r in zip(spokes, ring, strict=True) if a in tips]
            spokes = ring or face
        springs += [(hub, bead, weight) for bead in spokes]
    tails, heads, weights = map(np.array, zip(*springs, strict=True))
    edges = slice(len(beads.edges))
    for _ in range(_MOST_ROUNDS):
        points = _solved(count, tails, heads, weights, pins, pull)
        lengths = np.abs(points[tails] - points[heads])
        if lengths[edges].min() > _SHORTEST_EDGE * lengths[edges].mean():
            break
        # Deeply nested parts come out tiny, and open up if their springs are weakened.
        weights *= np.clip(lengths / lengths[edges].mean(), 0.1, 2) ** 0.7
    return points[: beads.count]


def _solved(
    count: int, tails: Indices, heads: Indices, weights: Numbers, pins: _Pins, pull: float
) -> Points:
    matrix, pulls = np.zeros((count, count)), np.zeros((count, 2))
    np.subtract.at(matrix, (tails, heads), weights)
    np.subtract.at(matrix, (heads, tails), weights)
    matrix[np.diag_indices(count)] -= matrix.sum(axis=1)
    for bead, point in pins:
        matrix[bead, bead] += pull
        pulls[bead] += pull * point.real, pull * point.imag
    x, y = np.linalg.solve(matrix, pulls).T
    points: Points = x + 1j * y
    return points
