"""A view of a Spider-Man board's graph. Spaces are numbered from 1."""

from functools import cached_property
from typing import NamedTuple

import msgspec

from printplay.board.schema import Attributes
from printplay.board.surface import SurfaceNeeds, spot_of
from printplay.board.view import BoardView
from printplay.draw.geometry import Box, Size, bearing, polar
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.spider_man.maze_text import maze_of
from printplay.games.spider_man.story import BADDIES, Dice, Story
from printplay.layout.maze import Maze

CHAPTERS = (1, 2, 3, 4)

NEEDS = SurfaceNeeds(
    panels={
        "maze": Size(100, 100),
        "title": Size(66, 76),
        "legend": Size(66, 76),
        **{f"chapter-{number}": Size(66, 91) for number in CHAPTERS},
    },
    spaces={"home": 24},
)

WALL = 0.011  # the thickness of the maze's walls, where its radius is 1
# In track widths.
SWING_REACH, _MARK = 1.45, 0.62
_MARK_ANGLE = 30


class Space(NamedTuple):
    kind: str
    spot: Spot
    area: str | None = None
    entries: tuple[int, ...] | None = None
    power: int | None = None
    smart: int | None = None

    def mean_points(self, dice: Dice) -> tuple[float, float]:
        """The mean Power and Smart points for stopping here."""
        swing, run = (sum(table) / len(table) for table in (dice.swing, dice.maze))
        return (
            swing if self.kind == "swinger" else self.power or 0,
            run if self.kind == "maze" else self.smart or 0,
        )


class SpiderManBoard(BoardView):
    @cached_property
    def ring(self) -> list[Space]:
        def space(node: Attributes) -> Space:
            entries = tuple(node["entries"]) if "entries" in node else None
            points = node.get("power"), node.get("smart")
            return Space(node["kind"], spot_of(node), node.get("area"), entries, *points)

        return list(map(space, self.nodes.values()))

    @cached_property
    def maze(self) -> Maze:
        return maze_of(self.graph.graph["maze"])

    @cached_property
    def story(self) -> Story:
        return msgspec.convert(self.graph.graph["story"], Story)

    @property
    def web(self) -> Spot:
        """The disc that the maze fills. The rest of its panel is for the entries' numbers."""
        panel = self.surface.panels["maze"]
        return Spot(panel.centre, min(panel.size) * 0.96, CIRCLE)

    @cached_property
    def middle(self) -> Spot:
        """What the homes face: the maze if the ring goes round it, or else a like disc of sky."""
        ring = Box.of_points(spot.centre for spot in self.spots)
        sky = Spot(ring.centre, min(ring.size) * 0.6, CIRCLE)
        return sky if ring.distance_to(self.web.centre) else self.web

    def marks(self, home: int) -> list[Spot]:
        """The Goblin marks before a home, from its player's right to their left."""
        centre, width = self.ring[home - 1].spot.centre, self.surface.space
        inward = bearing(centre, self.middle.centre)
        turns = (inward + _MARK_ANGLE * ((BADDIES - 1) / 2 - n) for n in range(BADDIES))
        return [Spot(polar(SWING_REACH * width, t, centre), _MARK * width, CIRCLE) for t in turns]
