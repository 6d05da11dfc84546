"""Threads beads along the routes: one for each space, and more where a road has to bend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

import numpy as np

from printplay.draw.geometry import Box
from printplay.layout.network.model import ROAD_WIDTH, Link
from printplay.layout.network.segments import Points
from printplay.layout.pinned.anchors import Stretch, crossings, length_of
from printplay.layout.pinned.model import Sizing
from printplay.layout.pinned.routing import Router

# A ribbon's spaces stretch to this many times their length before roads join them instead.
# One with a loose end may yet be pulled shorter.
_LONGEST, _LONGEST_IF_LOOSE = 1.42, 1.9
_BEND_EVERY, _CLOSE = 0.85, 0.75  # in track widths
_MOST_CROSSINGS = 10


@dataclass
class Strand:
    """The beads of one link, in its direction, and the least distances between them."""

    beads: list[int]
    lengths: list[float]
    stretch: int
    is_road: bool = False


@dataclass
class Draft:
    """The first beads are the spaces. Two roads that cross share a bead."""

    points: list[complex]
    radii: list[float]
    fixed: set[int]
    strands: dict[Link, Strand] = field(default_factory=dict)
    bridges: list[Link] = field(default_factory=list)

    def add(self, point: complex, radius: float) -> int:
        self.points.append(point)
        self.radii.append(radius)
        return len(self.points) - 1

    @property
    def edges(self) -> list[Link]:
        return [edge for strand in self.strands.values() for edge in pairwise(strand.beads)]


def threaded(
    sizing: Sizing,
    stretches: Sequence[Stretch],
    anchors: Mapping[int, complex],
    panels: Sequence[Box],
    rng: Random,
) -> Draft | None:
    """Short stretches choose their routes first. None if that leaves too many crossings."""
    request, router = sizing.request, Router(sizing, anchors, panels)
    points = [anchors.get(space, 0) for space in range(request.network.count)]
    draft = Draft(points, [size / 2 for size in sizing.sizes], set(request.pins))
    free = set(request.network.links)

    def rank(stretch: Stretch) -> float:
        is_kept = stretch[0] in request.roads or stretch[0][::-1] in request.roads
        span = abs(anchors[stretch[0][0]] - anchors[stretch[-1][1]])
        return 0 if is_kept else span * rng.uniform(0.7, 1.3)

    for number, stretch in enumerate(sorted(stretches, key=rank)):
        links = [step if step in free else step[::-1] for step in stretch]
        free.difference_update(links)
        (start, _), (_, end) = stretch[0], stretch[-1]
        has_twin = any(link[::-1] in draft.strands for link in links)
        gap = abs(anchors[start] - anchors[end]) - draft.radii[start] - draft.radii[end]
        if links[0] in request.roads:
            _keep(draft, links[0], number, sizing, router)
        elif not stretch[1:] and gap < _CLOSE * sizing.width and not has_twin:
            router.keep([anchors[start], anchors[end]])
            draft.strands[links[0]] = Strand([*links[0]], [sizing.step(start, end)], number)
        else:
            strands = _along(draft, stretch, number, router.find(start, end), has_twin, sizing, rng)
            for link, step, strand in zip(links, stretch, strands, strict=True):
                if link != step:
                    strand.beads.reverse()
                    strand.lengths.reverse()
                draft.strands[link] = strand
    return draft if _add_bridges(draft, sizing.width) else None


def _keep(draft: Draft, link: Link, number: int, sizing: Sizing, router: Router) -> None:
    via = [
        draft.add(complex(*p), sizing.width * ROAD_WIDTH / 2) for p in sizing.request.roads[link]
    ]
    beads = [link[0], *via, link[1]]
    router.keep(corners := [draft.points[bead] for bead in beads])
    draft.fixed.update(via)
    draft.strands[link] = Strand(beads, [abs(a - b) for a, b in pairwise(corners)], number)
    draft.bridges += [link] * (link in sizing.request.bridges)


def _along(
    draft: Draft,
    stretch: Stretch,
    number: int,
    route: Points,
    has_twin: bool,
    sizing: Sizing,
    rng: Random,
) -> list[Strand]:
    request, width = sizing.request, sizing.width
    marks = np.concatenate([[0], np.abs(np.diff(route)).cumsum()])
    length, natural = float(marks[-1]), length_of(stretch, sizing)
    is_held = stretch[0][0] in request.pins and stretch[-1][1] in request.pins
    is_road = request.is_map or length > natural * (_LONGEST if is_held else _LONGEST_IF_LOOSE)
    if request.is_map and not is_held:
        natural *= sizing.spread
    taken = sum(draft.radii[a] + draft.radii[b] for a, b in stretch)
    gap = (max(length, natural) - taken) / len(stretch)
    bends = max(2 * has_twin, int(gap / width / _BEND_EVERY) * is_road)
    strands = []
    for a, b in stretch:
        via = [draft.add(0, width * ROAD_WIDTH / 2) for _ in range(bends)]
        least = sizing.step(a, b) * natural / length_of(stretch, sizing)
        part = (least - draft.radii[a] - draft.radii[b]) / (bends + 1)
        lengths = [max(part, 0.4 * width * bool(bends))] * (bends + 1)
        lengths[0] += draft.radii[a]
        lengths[-1] += draft.radii[b]
        strands.append(Strand([a, *via, b], lengths, number, is_road))
    steps = np.array([each for strand in strands for each in strand.lengths])
    steps += max(0, length - steps.sum()) / len(steps)
    shares = (steps.cumsum() / steps.sum())[:-1]
    # A slight wave decides where a stretch that is too long for its route will buckle.
    waves = max(1, round(length / (width * rng.uniform(2.2, 3.4))))
    wave = rng.choice((1j, -1j)) * np.sin(np.pi * waves * shares) * min(0.2 * width, length / 12)
    heading = np.exp(1j * np.angle(np.interp(shares * length, marks, np.gradient(route))))
    points = np.interp(shares * length, marks, route) + wave * heading
    for bead, point in zip((b for s in strands for b in s.beads[1:]), points, strict=False):
        draft.points[bead] = complex(point)
    return strands


def _add_bridges(draft: Draft, width: float) -> bool:
    """Give each two edges that cross a bead to share. The later link goes over the earlier."""
    for _ in range(_MOST_CROSSINGS):
        owners = [(link, n) for link, s in draft.strands.items() for n in range(len(s.lengths))]
        points, (tails, heads) = np.array(draft.points), np.array(draft.edges).reshape(-1, 2).T
        is_fixed = np.array([{*edge} <= draft.fixed for edge in draft.edges], dtype=bool)
        is_old = is_fixed & np.array([link in draft.bridges for link, _ in owners], dtype=bool)
        found = crossings(points, tails, heads)
        found &= ~(np.outer(is_old, is_fixed) | np.outer(is_fixed, is_old))
        if not found.any():
            return True
        under, over = np.argwhere(found)[0].tolist()
        if owners[under][0] == owners[over][0]:
            return False
        start, span = points[tails[under]], points[heads[under]] - points[tails[under]]
        before, after = (((points[end[over]] - start) / span).imag for end in (tails, heads))
        share = before / (before - after)
        point = points[tails[over]] * (1 - share) + points[heads[over]] * share
        bead = draft.add(complex(point), width * ROAD_WIDTH / 2)
        for link, index in (owners[under], owners[over]):
            strand = draft.strands[link]
            ends = strand.beads[index : index + 2]
            strand.lengths[index : index + 1] = [draft.radii[end] + 0.7 * width for end in ends]
            strand.beads.insert(index + 1, bead)
        draft.bridges += [owners[over][0]] * (owners[over][0] not in draft.bridges)
    return False
