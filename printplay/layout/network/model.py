"""What is asked of a layout, and what comes back. Spaces are numbered from 0, which is Start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from printplay.draw.geometry import Box, Point
from printplay.draw.spots import Spot

Link = tuple[int, int]

WINDING, SPIRAL, RING = "winding", "spiral", "ring"
MANY_SPACES = 150  # the engine is made for this many, and does what it can with more

# Sizes, in track widths.
END_SIZE = 1.7  # Start and the goal hold every pawn
RIM = 0.09  # artwork draws a border round the track, and bulges between the spaces of a bend
ROAD_WIDTH = 0.56
WIDEST_SPACE = 42.0  # in mm; a short track leaves room for scenery rather than grow past this


@dataclass(frozen=True)
class Network:
    """Spaces and the links between them. A link back between the same two is a separate road."""

    count: int
    links: Sequence[Link]
    goal: int | None = None
    large: Sequence[int] = (0,)  # the spaces that are drawn as large discs

    @property
    def is_mesh(self) -> bool:
        """Whether there are too many junctions for a ribbon, so that every space is a disc."""
        return sum(len(ways) > 2 for ways in self.neighbours()) > self.count * 0.45

    def neighbours(self) -> list[list[int]]:
        ways: list[list[int]] = [[] for _ in range(self.count)]
        for a, b in self.links:
            ways[a].append(b)
            ways[b].append(a)
        return ways


@dataclass(frozen=True)
class Plan:
    """A laid-out network. `width` is the track's, and `shape` the look that it was given.

    A link in `roads` runs through those waypoints, and one in `bridges` passes over others.
    `flaws` counts the compromises, such as a bend so sharp that its space became a disc, and
    `blemish` rises from 0 with empty ground and tight bends.
    """

    spots: Sequence[Spot]
    width: float
    panels: Mapping[str, Box]
    shape: str = WINDING
    roads: Mapping[Link, Sequence[Point]] = field(default_factory=dict)
    bridges: Sequence[Link] = ()
    flaws: int = 0
    blemish: float = 0

    @property
    def bounds(self) -> Box:
        return Box.of_points(spot.centre for spot in self.spots)

    def fitted(self, old: Box, new: Box) -> "Plan":
        """The plan scaled from one frame to the middle of another, to a tenth of a millimetre."""
        scale = min(new.width / old.width, new.height / old.height)
        (from_x, from_y), (to_x, to_y) = old.centre, new.centre

        def moved(x: float, y: float) -> Point:
            return round(to_x + (x - from_x) * scale, 1), round(to_y + (y - from_y) * scale, 1)

        def length(value: float) -> float:
            return int(value * scale * 10 + 1e-6) / 10

        spots = [Spot(moved(*centre), length(size), shape) for centre, size, shape in self.spots]
        panels = {
            name: Box(*moved(x, y), length(width), length(height))
            for name, (x, y, width, height) in self.panels.items()
        }
        roads = {link: [moved(*point) for point in via] for link, via in self.roads.items()}
        return replace(self, spots=spots, width=length(self.width), panels=panels, roads=roads)
