"""Chooses which way round each junction's ways go, and which face is the outside."""

from collections import Counter
from collections.abc import Sequence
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

    def rotation(self) -> Rotation:
        following: dict[int, dict[int, int]] = {}
        for walk in (self.outer, *self.inner):
            for before, bead, after in corners_of(walk):
                following.setdefault(bead, {})[before] = after
        rotation = {bead: [min(onward)] for bead, onward in following.items()}
        for bead, ways in rotation.items():
            while len(ways) < len(following[bead]):
                ways.append(following[bead][ways[-1]])
        return rotation

    def through(self, beads: Beads) -> "Faces":
        """The same faces, once `with_bends` has added beads to the graph."""
        outer, *inner = (beads.along([*walk, walk[0]])[:-1] for walk in (self.outer, *self.inner))
        return Faces(outer, inner)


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


def embed_openly(beads: Beads) -> Rotation | None:
    """Put every junction on the outside, if that can be done, as it can for a ladder."""
    ways = neighbours_of(beads.edges)
    junctions = [bead for bead in ways if len(ways[bead]) > 2]
    found = rotation_of([*outline_of(chains_of(beads.edges)), *((_OUTSIDE, n) for n in junctions)])
    return found and ways | {n: [way for way in found[n] if way != _OUTSIDE] for n in junctions}


def faces_in_ring(rotation: Rotation) -> Faces | None:
    """The faces with one loop as the outside and every dead end turned inwards, if there is one."""
    faces = faces_of(rotation)
    rim = max((Faces(face, []).rim for face in faces), key=len)
    if not rim:
        return None
    turned = dict(rotation)
    for before, bead, after in corners_of(rim):
        first = rotation[bead].index(before)
        _, *rest = rotation[bead][first:] + rotation[bead][:first]
        turned[bead] = [before, after, *rest[rest.index(after) + 1 :], *rest[: rest.index(after)]]
    faces = faces_of(turned)
    outer = next(face for face in faces if (rim[0], rim[1]) in pairwise([*face, face[0]]))
    return Faces(outer, [face for face in faces if face is not outer])


def corners_of(walk: Sequence[int]) -> list[tuple[int, int, int]]:
    """Each bead of a closed walk, between the ones before and after it."""
    return list(zip([walk[-1], *walk], walk, [*walk[1:], walk[0]], strict=False))


def passed_once(walk: Sequence[int]) -> list[int]:
    return [bead for bead, times in Counter(walk).items() if times == 1]
