"""What is asked of a layout with pins, and the sizes that follow from it."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from printplay.core.floats import float_sum
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import RIBBON
from printplay.layout.network.model import END_SIZE, Link, Network

EDGE = 4.0  # in mm, between the track and the edge of the picture. A pin may lie in it

# In track widths.
_JUNCTIONS = {1: 1.3, 2: 1.0, 3: 1.3, 4: 1.45, 5: 1.7}  # by the number of ways
_LARGEST_JUNCTION, _PLACE, _PER_ROAD = 2.0, 1.5, 0.24
_IN_A_RIBBON, _BETWEEN_DISCS, _ON_A_MAP = 0.08, 0.45, 0.55  # gaps
_ARM = 0.68  # half the room that each space round a junction takes
_LANE, _MAP_LANE = 2.0, 2.1  # the room that a stretch takes, with the ground beside it
_MOST_SPREAD = 2.2


class Pin(NamedTuple):
    """Where a space must be. Without a size or a shape, it gets those that suit it."""

    centre: Point
    size: float | None = None
    shape: str = ""


@dataclass(frozen=True)
class Request:
    """`area` is all of the board that is printed on, and `panels` are the least sizes of panels.

    On a map every space is a disc, and `places` are the large ones. A link in `roads` joins two
    pins, and keeps those waypoints, which may be none.
    """

    network: Network
    area: Box
    pins: Mapping[int, Pin]
    panels: Mapping[str, Size]
    pinned_panels: Mapping[str, Box] = field(default_factory=dict)
    seams: Sequence[Box] = ()
    is_map: bool = False
    places: Collection[int] = ()
    roads: Mapping[Link, Sequence[Point]] = field(default_factory=dict)
    bridges: Collection[Link] = ()

    @property
    def frame(self) -> Box:
        return self.area.inset(EDGE)

    @cached_property
    def ways(self) -> list[list[int]]:
        return self.network.neighbours()

    @property
    def room(self) -> float:
        """The area that the panels leave."""
        sizes = {**self.panels, **{name: box.size for name, box in self.pinned_panels.items()}}
        return max(1, math.prod(self.frame.size) - float_sum(map(math.prod, sizes.values())))


class Sizing:
    """The spaces' sizes and the steps between them, in mm, for one width of track."""

    def __init__(self, request: Request, width: float) -> None:
        self.request, self.width = request, width
        self.sizes = [self._usual(space) * width for space in range(request.network.count)]
        self.is_disc = [request.is_map or size > width for size in self.sizes]
        self._fit_pins()
        length = float_sum(self.step(*link) for link in request.network.links)
        # In a mesh, neighbouring links share their room.
        length = min(length, 1.25 * float_sum(self.sizes) * (1.6 if request.is_map else 1.3))
        lane = _MAP_LANE if request.is_map else _LANE
        self.fullness = (length + 2 * width) * lane * width / request.room
        # A map's roads grow until it fills the board.
        self.spread = min(_MOST_SPREAD, max(1, self.fullness**-0.5)) if request.is_map else 1

    def step(self, a: int, b: int) -> float:
        """The least distance between two linked spaces that looks right."""
        gap = _BETWEEN_DISCS if self.is_disc[a] and self.is_disc[b] else _IN_A_RIBBON
        gap = _ON_A_MAP if self.request.is_map else gap
        ways = max(2, len(self.request.ways[a]), len(self.request.ways[b]))
        fan = _ARM * self.width / math.sin(math.pi / ways)
        return max(fan, (self.sizes[a] + self.sizes[b]) / 2 + gap * self.width)

    def _usual(self, space: int) -> float:
        request, ways = self.request, len(self.request.ways[space])
        if request.is_map:
            size = max(_PLACE if space in request.places else 1, min(2, ways * _PER_ROAD))
        else:
            size = _JUNCTIONS.get(max(1, ways), _LARGEST_JUNCTION)
        return max(size, END_SIZE if space in request.network.large else 0)

    def _fit_pins(self) -> None:
        """A large disc that is pinned close to the edge, a panel or another pin is made smaller."""
        request, usual = self.request, list(self.sizes)
        for space, (centre, _, _) in request.pins.items():
            gaps = [box.distance_to(centre) for box in request.pinned_panels.values()]
            reach = min([-request.area.depth_to(centre), *gaps]) - 1.5
            self.sizes[space] = max(self.width, min(usual[space], 2 * reach))
        loose = [space for space, pin in request.pins.items() if usual[space] > self.width]
        for a, b in permutations(request.pins, 2) if loose else ():
            if usual[a] > self.width and not request.pins[a].size:
                apart = math.dist(request.pins[a].centre, request.pins[b].centre) - 2
                other = request.pins[b].size or (self.width if usual[b] == self.width else 0)
                most = 2 * apart - other if other else 2 * apart * usual[a] / (usual[a] + usual[b])
                self.sizes[a] = max(self.width, min(self.sizes[a], most))
        for space, (_, size, shape) in request.pins.items():
            self.sizes[space] = size or self.sizes[space]
            self.is_disc[space] |= bool(size) or shape not in ("", RIBBON)
