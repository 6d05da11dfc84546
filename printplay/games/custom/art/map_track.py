"""The track of a map: roads between places, with small waypoints along them."""

import math
import re
from collections.abc import Iterator
from functools import cached_property

from printplay.art.boards.depth import raised
from printplay.art.boards.network import Cell, Road
from printplay.art.scenery import country
from printplay.draw.colour import WHITE, Colour, mix, shade
from printplay.draw.geometry import between, polar
from printplay.draw.outline import Outline, circle, joined, line
from printplay.draw.shapes import (
    Group,
    Node,
    Shape,
    Stroke,
    decoration,
    group,
    placed,
    sparse_scenery,
)
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.spaces import name_in, words_in
from printplay.games.custom.art.track import Track
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.paths import is_number
from printplay.themes.theme import Theme

_NEAR_THE_START = 16  # points along a road
_ROAD = 0.3  # in track widths
_SURFACE, _VERGE, _TIMBER, _TOWN = "#f6dc96", "#7a5a33", "#c89455", "#fff1c9"
_SIGHTS = {
    "lake|pond|pool|mere|tarn|loch|lagoon|spring|marsh": country.lake,
    "woods?|forest|grove|orchard|copse|pines": country.wood,
    "mount|mountains?|peak|hills?|pass|crag|fell|summit": country.mountains,
    "mill|windmill": country.windmill,
    "farm|cottage|hut|inn|house|lodge|home": country.cottage,
}


class MapTrack(Track):
    def __init__(self, board: CustomBoard, looks: Looks, theme: Theme) -> None:
        super().__init__(board, looks, theme)
        if len(self.network.exits) == len(self.cells):  # unless an edit has made a ribbon
            self._one_arrow_to_a_road()

    def _one_arrow_to_a_road(self) -> None:
        """It is in the middle or, on a long road, near the start."""
        network, spots = self.network, {space: cell.spot for space, cell in self.cells.items()}
        for poses in (*network.exits.values(), *network.entries.values()):
            poses.clear()
        for space, (centre, size, _) in spots.items():  # no arrow takes room from the words
            room = [polar(size / 2, way, centre) for way in range(0, 360, 15)]
            self.cells[space] = self.cells[space]._replace(room=room)
        for road in network.roads:
            source, target = (
                min(spots, key=lambda space: math.dist(spots[space].centre, point))
                for point, _ in (road.middle[0], road.middle[-1])
            )
            ends = spots[source], spots[target]
            seen = [
                p for p in road.middle if all(math.dist(p[0], e.centre) > e.size / 2 for e in ends)
            ]
            seen = (seen or list(road.middle))[:_NEAR_THE_START]
            (one, heading), (other, _) = seen[len(seen) // 2], seen[(len(seen) - 1) // 2]
            network.exits[source].append((between(one, other, 0.5), heading))

    def is_town(self, space: str) -> bool:
        """A place with a name, and no kind to give it a look."""
        is_plain = space not in self.roles and not self.special(space)
        return is_plain and not is_number(self.board.name_of(space))

    @cached_property
    def colours(self) -> dict[str, Colour]:
        plain = self.looks.spaces["plain"].colour
        return {
            space: colour
            if space in self.roles or self.special(space)
            else (mix(plain, _TOWN, 0.7) if self.is_town(space) else plain)
            for space, colour in super().colours.items()
        }

    def ribbons(self) -> list[Node]:
        """Roads that meet run into each other, and bridges go over them all."""
        width, palette = self.width, self.theme.palette
        roads = joined(_middle(road) for road in self.network.roads if not road.is_bridge)
        rings = {space: self._ring(space) for space in self.cells}
        bases = joined(rings.values())
        return [
            decoration(Shape(roads, stroke=Stroke(WHITE, width * (_ROAD + 0.14), opacity=0.55))),
            *self._paved(roads, _SURFACE),
            *(self._bridge(road) for road in self.network.roads if road.is_bridge),
            raised(bases, width * 0.02, width * 0.05, mix(palette.ink, palette.dark, 0.6)),
            decoration(
                *(
                    Shape(
                        ring, WHITE if is_number(space) else palette.dark, Stroke(palette.ink, 0.35)
                    )
                    for space, ring in rings.items()
                )
            ),
            *self._spaces(
                [space for space in self.cells if space not in self.network.exits], self._pen
            ),
        ]

    def _ring(self, space: str) -> Outline:
        centre, size, _ = self.cells[space].spot
        return circle(centre, size / 2 + self.width * (0.04 if is_number(space) else 0.07))

    def _paved(self, middle: Outline, colour: Colour) -> Iterator[Node]:
        across = self.width * _ROAD
        yield Shape(middle, stroke=Stroke(_VERGE, across + 1.1, butt=True))
        yield Shape(middle, stroke=Stroke(colour, across, butt=True))
        dashes = Stroke(shade(colour, 0.32), 0.45, (1.8, 1.8), butt=True)
        yield decoration(Shape(middle, stroke=dashes))

    def _bridge(self, road: Road) -> Group:
        reach = self.width * _ROAD * 0.7
        planks = joined(
            line(polar(reach, way - 90, at), polar(reach, way + 90, at)) for at, way in road.middle
        )
        deck = Shape(planks, stroke=Stroke(shade(_TIMBER, 0.5), 0.5))
        return group(*self._paved(_middle(road), _TIMBER), deck)


def _middle(road: Road) -> Outline:
    return line(*(point for point, _ in road.middle))


def town_marks(cell: Cell, name: str, ink: Colour) -> list[Group]:
    """A picture that suits the name, above it. A name that needs the whole disc has none."""
    spot = cell.spot
    draw = next(
        (d for w, d in _SIGHTS.items() if re.search(rf"({w})\b", name.lower())), country.village
    )
    for band, least, down, size in (
        ((0.06, 0.28), 0.3, -0.17, 0.03),
        ((-0.03, 0.33), 0.22, -0.24, 0.022),
    ):
        if words := words_in(cell, name, band, 0.46, ink, least, 0.9):
            picture = placed(draw(), *spot.at(0, down), spot.size * size)
            return [group(*sparse_scenery([picture], 1)), words]
    return [name_in(cell, name, (-0.29, 0.29), 0.45, ink)]
