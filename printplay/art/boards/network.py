"""A track with forks, merges and loops: ribbons that run between round junctions."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import accumulate, pairwise, permutations
from typing import Generic, NamedTuple, TypeVar

from printplay.art.boards.ribbon import Ribbon
from printplay.draw.geometry import Point, bearing, between, polar, turn_between
from printplay.draw.outline import Outline, circle, polygon
from printplay.draw.spots import CIRCLE, RIBBON, Spot

Key = TypeVar("Key", bound=Hashable)
Pose = tuple[Point, float]  # a point, and the heading there

# In track widths.
_LONGEST_GAP = 0.8  # a longer one is drawn as a road, and a shorter is shared by its two spaces
_JUNCTION, _LEAST_ARM = 1.2, 0.46  # a junction's diameter, if that leaves its neighbours so much
_ARROW_ROOM, _POINT_SHIFT = 0.12, 0.06


class Link(NamedTuple, Generic[Key]):
    """A step from one space to the next, through any waypoints."""

    source: Key
    target: Key
    via: Sequence[Point] = ()
    is_bridge: bool = False


class Cell(NamedTuple):
    """A space's shape. `room` is the polygon that is free for words, around `spot`."""

    spot: Spot
    outline: Outline
    room: Sequence[Point]


class Road(NamedTuple):
    """A stretch of track with no spaces on it. Its ends lie under the spaces that it joins."""

    middle: Sequence[Pose]
    is_bridge: bool


class Network(Generic[Key]):
    """The shapes of a track. Only a space with one way in and one way out is part of a ribbon.

    `exits` and `entries` are where the track leaves and enters each disc, and `steps` are the
    boundaries between the other spaces.
    """

    def __init__(
        self, spots: Mapping[Key, Spot], links: Sequence[Link[Key]], width: float, pointed: bool
    ) -> None:
        self._spots, self._width, self._pointed = dict(spots), width, pointed
        self.cells: dict[Key, Cell] = {}
        self.roads: list[Road] = []
        self.steps: list[Pose] = []
        self.exits: dict[Key, list[Pose]] = {}
        self.entries: dict[Key, list[Pose]] = {}
        self._arms: dict[Key, list[tuple[Key, float]]] = {}
        self._onward: dict[Key, list[Link[Key]]] = {space: [] for space in spots}
        sources: dict[Key, list[Key]] = {space: [] for space in spots}
        for link in links:
            self._onward[link.source].append(link)
            sources[link.target].append(link.source)
        for space, spot in spots.items():
            targets = [link.target for link in self._onward[space]]
            is_through = len(targets) == len(sources[space]) == 1 and targets != sources[space]
            if spot.shape != RIBBON or not is_through:
                self._add_disc(space, [spots[other] for other in (*targets, *sources[space])])
        for disc in list(self.cells):
            self._follow_from(disc)
        for space in spots:
            if space not in self.cells:  # a ring with no disc on it
                self._add_disc(space, [])
                self._follow_from(space)
        for disc, arms in self._arms.items():
            self._part_arms(self._spots[disc], arms)
            for point, _ in (*self.exits[disc], *self.entries[disc]):
                self._make_room_for_arrow(disc, point)

    def _add_disc(self, space: Key, neighbours: Sequence[Spot]) -> None:
        centre, size, shape = self._spots[space]
        if shape == RIBBON:
            reaches = (math.dist(centre, n.centre) - n.size * _LEAST_ARM for n in neighbours)
            size = max(size, min([size * _JUNCTION, *(2 * reach for reach in reaches)]))
        spot = self._spots[space] = Spot(centre, size, CIRCLE)
        room = [polar(size / 2, 15 * n, centre) for n in range(24)]
        self.cells[space] = Cell(spot, circle(centre, size / 2), room)
        self.exits[space], self.entries[space], self._arms[space] = [], [], []

    def _follow_from(self, disc: Key) -> None:
        for link in self._onward[disc]:
            strand = [link]
            while self._spots[strand[-1].target].shape == RIBBON:
                strand.append(self._onward[strand[-1].target][0])
            self._add_strand(strand)

    def _add_strand(self, strand: Sequence[Link[Key]]) -> None:
        """Lay one ribbon from a disc to the next. A road is laid as spaces that are not drawn."""
        first, last = strand[0].source, strand[-1].target
        spots, places = [self._spots[first]], [0]
        for link in strand:
            spots += [*self._road_spots(link), self._spots[link.target]]
            places.append(len(spots) - 1)
        ribbon = Ribbon(spots, pointed=self._pointed)
        for link, (start, end) in zip(strand, pairwise(places), strict=True):
            if end - start > 1 or len(strand) == 1:
                self.roads.append(Road(ribbon.middle(start, end), link.is_bridge))
            elif link.source != first and link.target != last:
                self.steps.append(ribbon.boundary(end))
            if link is not strand[-1]:
                spot, outline = spots[end], ribbon.outline(end)
                ((_, heading),) = ribbon.middle(end, end)
                centre = polar(spot.size * _POINT_SHIFT * self._pointed, heading, spot.centre)
                self.cells[link.target] = Cell(
                    spot._replace(centre=centre), outline, _corners(outline)
                )
        leaving = _at_rim(spots[0], ribbon.middle(0, 1))
        arriving = _at_rim(spots[-1], ribbon.middle(places[-1] - 1, places[-1])[::-1])
        if len(spots) == 2:  # two discs so close that one arrow serves both
            self.exits[first].append((between(leaving[0], arriving[0], 0.5), leaving[1]))
        else:
            self.exits[first].append(leaving)
            self.entries[last].append(arriving)
        if len(strand) > 1 and places[1] == 1:
            self._arms[first].append((strand[0].target, bearing(spots[0].centre, leaving[0])))
        if len(strand) > 1 and places[-1] - places[-2] == 1:
            self._arms[last].append((strand[-1].source, bearing(spots[-1].centre, arriving[0])))

    def _road_spots(self, link: Link[Key]) -> Iterator[Spot]:
        start, end, width = self._spots[link.source], self._spots[link.target], self._width
        sides = list(pairwise([start.centre, *link.via, end.centre]))
        ends = list(accumulate(math.dist(*side) for side in sides))
        gap = ends[-1] - (start.size + end.size) / 2
        if gap <= width * _LONGEST_GAP:
            return
        count = max(1, int(gap / width))
        step = (gap + width) / (count + 1)
        for reach in ((start.size - width) / 2 + step * n for n in range(1, count + 1)):
            index = next(n for n, length in enumerate(ends) if length >= reach)
            share = 1 - (ends[index] - reach) / (math.dist(*sides[index]) or 1)
            yield Spot(between(*sides[index], share), width)

    def _make_room_for_arrow(self, disc: Key, point: Point) -> None:
        cell = self.cells[disc]
        inward = bearing(point, cell.spot.centre)
        edge = polar(self._width * _ARROW_ROOM, inward, point)
        self.cells[disc] = cell._replace(room=_clipped(cell.room, edge, inward) or cell.room)

    def _part_arms(self, disc: Spot, arms: Sequence[tuple[Key, float]]) -> None:
        """Spaces that meet a disc side by side share the ground between them."""
        for (space, way), (_, other_way) in permutations(arms, 2):
            if abs(turn := turn_between(way, other_way)) < 120:
                inward = way + turn / 2 - math.copysign(90, turn)
                spot, outline, room = self.cells[space]
                edge, room = (
                    _clipped(corners, disc.centre, inward) or corners
                    for corners in (_corners(outline), room)
                )
                self.cells[space] = Cell(spot, polygon(*edge), room)
        for space, way in arms:
            cell, rim = self.cells[space], disc.size / 2 + self._width * _ARROW_ROOM
            room = _clipped(cell.room, polar(rim, way, disc.centre), way)
            self.cells[space] = cell._replace(room=room or cell.room)


def _corners(outline: Outline) -> list[Point]:
    return [point for segment in outline.segments for point in segment.points]


def _at_rim(disc: Spot, middle: Sequence[Pose]) -> Pose:
    """Where a centre line that starts inside the disc crosses its rim."""
    outside = (pose for pose in middle if math.dist(pose[0], disc.centre) >= disc.size / 2)
    point, heading = next(outside, middle[-1])
    return polar(disc.size / 2, bearing(disc.centre, point), disc.centre), heading


def _clipped(corners: Sequence[Point], origin: Point, heading: float) -> list[Point]:
    """The part of a polygon that lies ahead of the origin."""
    dx, dy = polar(1, heading)
    kept = []
    for start, end in pairwise([corners[-1], *corners]):
        before, after = ((x - origin[0]) * dx + (y - origin[1]) * dy for x, y in (start, end))
        if (before < 0) != (after < 0):
            kept.append(between(start, end, before / (before - after)))
        if after >= 0:
            kept.append(end)
    return kept
