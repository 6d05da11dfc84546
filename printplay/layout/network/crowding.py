"""Finds an embedding in which no short loop shuts in much track, and lengthens any that must.

Crowding is measured as in an electric network. Each face is a source as large as the track round
it, the outer face is the ground, and a chain conducts between its two faces as well as it is long.
"""

import math
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from printplay.layout.network.beads import Beads, Chain, Rotation, faces_of
from printplay.layout.network.embedding import Faces
from printplay.layout.network.segments import Numbers
from printplay.layout.network.skeleton import Skeleton

_EFFORT = 30_000  # darts that may be visited in search of a better embedding
_SHUT_IN, _EXPOSED = 0.25, 0.1  # the costs of an end that is not outside, and a crossing that is
# In track widths.
_STEP, _AT_JUNCTION = 1.07, 0.25
_SPACE_AREA, _JUNCTION_AREA, _HALF_LANE = 1.6, 2.6, 0.75
_INNER = 0.15  # less ease
_GIVE = 5.0  # the springs and the outer branches of a fork make up for this much


class _Crowding(NamedTuple):
    energy: float
    outer: int
    potentials: Numbers


def roomiest(beads: Beads, rotations: Sequence[Rotation], ends: Sequence[int]) -> Faces:
    """The best of those embeddings, improved by flips. `ends` look best on the outside."""
    skeletons = [Skeleton.of(beads, rotation) for rotation in rotations]
    chains = skeletons[0].chains
    lengths = np.array([_length(chain) for chain in chains])

    def darts_at(bead: int) -> list[int]:
        return [2 * n + side for n, chain in enumerate(chains) if bead in chain for side in (0, 1)]

    wishes = [(darts_at(bead), -_SHUT_IN) for bead in ends]
    wishes += [(darts_at(bead), _EXPOSED) for bead in sorted(beads.crossings)]
    least, best = min(
        ((_crowding(skeleton, lengths, wishes), skeleton) for skeleton in skeletons),
        key=lambda pair: pair[0].energy,
    )
    tries = _EFFORT // (2 * len(chains) + len(least.potentials) ** 2 // 40 + 40)
    passed = 0  # a search goes on from where the last one succeeded
    while tries > 0:
        is_whole = not passed
        for rank, other in enumerate(best.flips(beads.crossings)):
            if rank >= passed:
                tries -= 1
                crowding = _crowding(other, lengths, wishes)
                if crowding.energy < least.energy:
                    least, best, passed = crowding, other, rank
                    break
                if not tries:
                    break
        else:
            tries, passed = 0 if is_whole else tries, 0
    dart = best.sides.index(least.outer)
    chain = chains[dart // 2]
    edge = (chain[-1], chain[-2]) if dart % 2 else (chain[0], chain[1])
    faces = faces_of(best.rotation())
    outer = next(face for face in faces if edge in pairwise([*face, face[0]]))
    return Faces(outer, [face for face in faces if face is not outer])


def tight_loops(beads: Beads, faces: Faces, ease: float) -> Iterator[tuple[list[Chain], float]]:
    """Each loop that is too short for what it holds, from the inside out, and the length it lacks.

    A loop should be `ease` times as long as a circle that is packed with that track.
    """
    skeleton = Skeleton.of(beads, faces.rotation())
    chains, sides = skeleton.chains, skeleton.sides
    lengths = np.array([_length(chain) for chain in chains])
    first, second = faces.outer[:2]
    on_outside = next(
        2 * n + back
        for n, chain in enumerate(chains)
        for back, way in enumerate((chain, chain[::-1]))
        if (first, second) in pairwise(way)
    )
    potentials = _crowding(skeleton, lengths, [], sides[on_outside]).potentials
    regions: list[set[int]] = []
    borders: dict[int, set[int]] = {}
    for dart, face in enumerate(sides):
        borders.setdefault(face, set()).add(sides[dart ^ 1])
    for face in np.argsort(-potentials, kind="stable").tolist():
        if face == sides[on_outside]:
            continue
        region = {face}.union(*(other for other in regions if other & borders[face]))
        regions = [other for other in regions if not other & region] + [region]
        loop, area = _loop_round(skeleton, region)
        length = float(lengths[loop].sum())
        needed = math.tau * (_HALF_LANE + math.sqrt(area / math.pi))
        # A loop inside another is pressed from both sides, and a road in it would only crumple.
        is_outermost = len(region) == len(potentials) - 1
        if (lack := round(needed * (ease if is_outermost else ease - _INNER) - length, 2)) > _GIVE:
            loop.sort(key=lambda n: (potentials[sides[2 * n : 2 * n + 2]].min(), lengths[n]))
            lengths[loop[:2]] += lack / len(loop[:2])
            yield [chains[n] for n in loop], lack


def _length(chain: Chain) -> float:
    return (len(chain) - 1) * _STEP + 2 * _AT_JUNCTION


def _loop_round(skeleton: Skeleton, region: Set[int]) -> tuple[list[int], float]:
    """The chains that bound those faces, and the area that the track among them takes."""
    is_in = [face in region for face in skeleton.sides]
    counts = [left + right for left, right in zip(is_in[::2], is_in[1::2], strict=True)]
    spaces = sum(len(c) - 2 for c, count in zip(skeleton.chains, counts, strict=True) if count == 2)
    junctions = sum(all(is_in[dart] for dart in darts) for darts in skeleton.darts.values())
    loop = [n for n, count in enumerate(counts) if count == 1]
    return loop, spaces * _SPACE_AREA + junctions * _JUNCTION_AREA


def _crowding(
    skeleton: Skeleton,
    lengths: Numbers,
    wishes: Sequence[tuple[list[int], float]],
    outer: int | None = None,
) -> _Crowding:
    """With the best face as the outside. Each wish adds a cost to the faces at some darts."""
    sides = np.array(skeleton.sides)
    count = int(sides.max()) + 1
    sources = np.bincount(sides, lengths.repeat(2) / 2)
    matrix = np.zeros((count, count))
    np.subtract.at(matrix, (sides[::2], sides[1::2]), lengths)
    matrix += matrix.T
    inverse = np.linalg.inv(matrix - np.diag(matrix.sum(axis=1)) + 1 / count)
    free, total = inverse @ sources, sources.sum()
    # One inverse gives the energy for every choice of ground.
    energies = sources @ free - 2 * total * free + total**2 * inverse.diagonal() + total / 4
    costs = np.zeros(count)
    for darts, cost in wishes:
        costs[sides[darts]] += cost
    energies = (np.log(energies) + costs).round(4)
    outer = int(energies.argmin()) if outer is None else outer
    return _Crowding(float(energies[outer]), outer, (free - total * inverse[outer]).round(4))
