"""A wheel: wedges round a rim, larger ones at the ends of the spokes, and a hub."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import sunburst
from printplay.art.boards.panels import board_edge
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, mix
from printplay.draw.geometry import Box, Point, bearing, polar
from printplay.draw.outline import Outline, circle, joined, polygon
from printplay.draw.shapes import Node, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import Spot
from printplay.games.custom.art.loops.base import LoopArt
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import PLAIN
from printplay.games.custom.loops.wheel_cells import WheelCells

_FLARE = 1.22  # how much wider a spoke is at the rim than at the hub
_ROAD = 10.0  # the width of a spoke that has no spaces


class _Cell(NamedTuple):
    """`room` is the box for its face, about the point at that radius and angle from the hub."""

    outline: Outline
    radius: float
    angle: float
    room: Box


class WheelArt(LoopArt):
    def __init__(self, track: Track, wording: Wording, cells: WheelCells) -> None:
        super().__init__(track, wording)
        self._wheel, self._rim, self._centre = cells.wheel, cells.rim, cells.centre
        self._hub, self._radius = cells.hub, cells.radius
        self._spots = dict(zip(self.board.nodes, self.board.spots, strict=True))

    def ground(self) -> list[Node]:
        area, centre = self.board.surface.area, self._centre
        taken = [
            Spot(centre, self._hub * 2),
            *(spot._replace(size=spot.size * 1.2) for spot in self._spots.values()),
        ]
        for end, wedge in self._rim.items():
            middle, depth = (wedge.inner + wedge.outer) / 2, wedge.outer - wedge.inner
            taken += (Spot(p, depth) for p in self._arc(middle, wedge.start, wedge.end)[::3])
            if end in self._wheel.spokes:
                width = self._width(end) * 1.1
                along = range(int(self._hub), int(wedge.inner), 5)
                taken += (Spot(polar(reach, wedge.angle, centre), width) for reach in along)
        ground = board_background(self.theme, area, WHITE) or [
            *self.scenery(area),
            *self.sights(area.inset(1.5), taken, ()),
        ]
        return [*ground, board_edge(area, self.palette)]

    def cells(self) -> list[Node]:
        wheel = self._wheel
        roads = [
            (self._on_spoke(end, self._hub, self._rim[end].inner), self.palette.paper, "")
            for end, spoke in wheel.spokes.items()
            if not spoke
        ]
        tiles = {space: (cell.outline, *self._ground(space)) for space, cell in self._cells.items()}
        large = [*wheel.spokes, wheel.hub]
        small = [*roads, *(tile for space, tile in tiles.items() if space not in large)]
        ends = joined(tiles[space][0] for space in large)
        gold = (Stroke(self.palette.ink, 2.6), Stroke(self.palette.accent, 1.7))
        return [
            *self.slab(joined(outline for outline, _, _ in [*roads, *tiles.values()])),
            *self.tiles(small),
            decoration(*(Shape(ends, stroke=edge) for edge in gold)),
            *self.tiles([tiles[space] for space in large]),
            *map(self._burst, large),
            *(self._arrows() if self.shows_direction else ()),
        ]

    def marks(self, space: str) -> list[Node]:
        cell, is_large = self._cells[space], space in (*self._wheel.spokes, self._wheel.hub)
        nodes = self.numbered_face(space, cell.room, self._ground(space)[0], is_large)
        at = polar(cell.radius, cell.angle, self._centre)
        return [placed(group(*nodes), *at, turn=cell.angle - 90)]

    def _ground(self, space: str) -> tuple[Colour, str]:
        if look := self.faces[space].look:
            return look.colour, look.pattern
        if space in (*self._wheel.spokes, self._wheel.hub):
            return self.palette.light, ""
        plain, is_even = self.track.looks.spaces[PLAIN].colour, [*self._cells].index(space) % 2
        return mix(plain, self.palette.light, 0.4 * is_even), ""

    def _burst(self, space: str) -> Node:
        cell, (colour, _) = self._cells[space], self._ground(space)
        ink, at = readable(self.palette.ink, colour), polar(cell.radius, cell.angle, self._centre)
        if space == self._wheel.hub:
            return sunburst(at, self._hub * 2, colour, ink)
        return self.rays(cell.outline, at, max(cell.room.size) * 2.6, colour)

    @cached_property
    def _cells(self) -> dict[str, _Cell]:
        cells = {}
        for space, (inner, outer, first, last) in self._rim.items():
            outline = polygon(*self._arc(outer, first, last), *self._arc(inner, last, first))
            half, depth = math.radians(min(last - first, 60) / 2), outer - inner
            width = min(2 * (inner + depth * 0.15) * math.tan(half) - 2.6, depth * 1.3)
            sag = outer - math.sqrt(outer**2 - (width / 2) ** 2)
            room = Box(-width / 2, -depth / 2 + 2.2, width, depth - 4.2 - sag)
            cells[space] = _Cell(outline, (inner + outer) / 2, (first + last) / 2, room)
        for end, spoke in self._wheel.spokes.items():
            radii = [math.dist(self._centre, self._spots[space].centre) for space in spoke]
            cuts = [self._hub, *((a + b) / 2 for a, b in pairwise(radii)), self._rim[end].inner]
            for space, (low, high) in zip(spoke, pairwise(cuts), strict=False):
                width = self._width_at(end, low) - 3
                room = Box.around((0, 0), width, min(high - low - 4, width * 1.3))
                outline = self._on_spoke(end, low, high)
                cells[space] = _Cell(outline, (low + high) / 2, self._rim[end].angle, room)
        room = Box.around((0, 0), self._hub * 1.3, self._hub * 1.36)
        return cells | {self._wheel.hub: _Cell(circle(self._centre, self._hub), 0, 90, room)}

    def _width(self, end: str) -> float:
        return max((self._spots[space].size for space in self._wheel.spokes[end]), default=_ROAD)

    def _width_at(self, end: str, radius: float) -> float:
        """A spoke is as wide as its spots at the hub, and widens towards the rim."""
        least, wedge = self._width(end), self._rim[end]
        most = 2 * wedge.inner * math.sin(math.radians(min(wedge.end - wedge.start, 90) / 2))
        most = max(least, min(most, least * _FLARE**2))
        return least + (most - least) * (radius - self._hub) / (wedge.inner - self._hub)

    def _on_spoke(self, end: str, low: float, high: float) -> Outline:
        angle = self._rim[end].angle
        near, far = (
            math.degrees(math.asin(min(1, self._width_at(end, radius) / 2 / radius)))
            for radius in (low, high)
        )
        outer, inner = (angle - far, angle + far), (angle + near, angle - near)
        return polygon(*self._arc(high, *outer), *self._arc(low, *inner))

    def _arc(self, radius: float, start: float, end: float) -> list[Point]:
        count = max(2, math.ceil(math.radians(abs(end - start)) * radius / 2.5))
        angles = (start + (end - start) * n / count for n in range(count + 1))
        return [polar(radius, angle, self._centre) for angle in angles]

    def _arrows(self) -> Iterator[Node]:
        """A pointer on each line that a step crosses, and a bold arrow where there is a choice."""
        rim, cells, order = self._rim, self._cells, [*self._rim]
        for a, b in self.steps:
            if a in rim and b in rim:
                is_clockwise = order[order.index(b) - 1] == a
                angle = rim[a].end if is_clockwise else rim[a].start
                outer = min(rim[a].outer, rim[b].outer)
                at = polar(outer - 3.2, angle, self._centre)
                heading = angle + (90 if is_clockwise else -90)
            else:
                outside = max(a, b, key=lambda space: cells[space].radius)
                inside = a if outside == b else b
                angle, reach = cells[outside].angle, self._boundary(inside, outside)
                at = polar(reach, angle, self._centre)
                at = polar(
                    self._spots[outside].size * 0.3 * (reach > self._hub or outside not in rim),
                    angle + 90,
                    at,
                )
                heading = bearing(self._spots[a].centre, self._spots[b].centre)
            is_choice = self.board.graph.out_degree[a] > 1
            yield self.arrow(at, heading, 6) if is_choice else self.pointer(at, heading, 3.4)

    def _boundary(self, inside: str, outside: str) -> float:
        if inside == self._wheel.hub:
            return self._hub
        if outside in self._rim:
            return self._rim[outside].inner
        return (self._cells[inside].radius + self._cells[outside].radius) / 2
