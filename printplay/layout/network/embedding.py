"""Chooses which way round each junction's ways go, and which face is the outside."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from printplay.layout.network.beads import (
    Beads,
    Rotation,
    chains_of,
    faces_of,
    neighbours_of,
    outline_of,
    rank_of,
    rotation_of,
)

_OUTSIDE = -1  # a stand-in bead: whatever can be joined to it lies on the outer face
_MAX_TESTS = 10


@dataclass(frozen=True)
class Faces:
    """The walk round the outside of a planar graph, and round each of its other faces."""

    outer: list[int]
    inner: list[list[int]]

    @property
    def rim(self) -> list[int]:
        """The outer walk without its dead ends, if what is left is one loop. Else nothing."""
        walk: list[int] = []
        for bead in [*self.outer, self.outer[0]]:
            if walk[-2:-1] == [bead]:
                walk.pop()
            else:
                walk.append(bead)
        while len(walk) > 2 and walk[1] == walk[-2]:
            walk = walk[1:-1]
        return walk[1:] if len(set(walk)) == len(walk) - 1 else []


def embed(beads: Beads, ends: Sequence[int], rng: Random) -> Rotation:
    """Put `ends` and then the longest chains on the outside, where there is room to wind."""
    chains = chains_of(beads.edges)
    rng.shuffle(chains)
    edges = outline_of(chains)
    stand_ins = {bead: chain[1] for chain in chains for bead in chain[1:-1]}
    ways = neighbours_of(beads.edges)
    wishes = [stand_ins.get(bead, bead) for bead in ends]
    for chain in sorted(chains, key=rank_of, reverse=True):
        tips = [bead for bead in (chain[0], chain[-1]) if len(ways[bead]) == 1]
        wishes += tips or chain[1:-1][:1]
    wishes = list(dict.fromkeys(wishes))
    found = rotation_of([*edges, *((_OUTSIDE, bead) for bead in wishes)])
    if not found:
        for bead in wishes[:_MAX_TESTS]:
            if rotation := rotation_of([*edges, (_OUTSIDE, bead)]):
                found = rotation
                edges.append((_OUTSIDE, bead))
    for bead, order in (found or {}).items():
        if len(ways.get(bead, ())) > 2:
            ways[bead] = [other for other in order if other != _OUTSIDE]
    return ways


def faces_round(rotation: Rotation, crossings: Set[int]) -> Faces:
    """The faces, with the longest as the outside. A crossing looks best away from it."""
    outer, *inner = sorted(faces_of(rotation), key=lambda f: 4 * len(crossings & set(f)) - len(f))
    return Faces(outer, inner)


def faces_in_ring(rotation: Rotation) -> Faces | None:
    """The faces with one loop as the outside and every dead end turned inwards, if there is one."""
    faces = faces_of(rotation)
    rim = max((Faces(face, []).rim for face in faces), key=len)
    if not rim:
        return None
    turned = dict(rotation)
    for before, bead, after in zip([rim[-1], *rim], rim, [*rim[1:], rim[0]], strict=False):
        first = rotation[bead].index(before)
        _, *rest = rotation[bead][first:] + rotation[bead][:first]
        turned[bead] = [before, after, *rest[rest.index(after) + 1 :], *rest[: rest.index(after)]]
    faces = faces_of(turned)
    outer = next(face for face in faces if (rim[0], rim[1]) in pairwise([*face, face[0]]))
    return Faces(outer, [face for face in faces if face is not outer])


def passed_once(walk: Sequence[int]) -> list[int]:
    return [bead for bead, times in Counter(walk).items() if times == 1]
