"""The parts of a Spider-Man board, and the graph that joins them. Spaces are numbered from 1."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any, NamedTuple

import msgspec

from printplay.board.model import Graph
from printplay.board.surface import Surface, SurfaceNeeds, add_space, spots_of
from printplay.draw.geometry import Size, bearing, polar
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.editing import Paints
from printplay.games.spider_man.story import BADDIES, Dice, Story
from printplay.layout.maze import Maze
from printplay.themes.theme import default_theme

KINDS = ("home", "swinger", "maze", "bonus", "city")
AREAS = ("harbour", "park", "museum", "bank", "subway", "lab", "stadium", "zoo", "fair", "hospital")
LETTERS = {"home": "H", "swinger": "S", "maze": "M", "bonus": "+", "city": "C"}
CHAPTERS = (1, 2, 3, 4)
PAINTS: Paints = {
    "swinger": {},
    "maze": {"entries": [1, 4, 2, 5, 3]},
    "bonus": {"power": 1, "smart": 0},
}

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

    @property
    def details(self) -> dict[str, Any]:
        """What is printed on it, under the keys that the graph and the layout file share."""
        given: dict[str, object] = {
            "area": self.area,
            "entries": self.entries and list(self.entries),
        }
        given |= {"power": self.power, "smart": self.smart}
        return {key: value for key, value in given.items() if value is not None}

    def yields(self, dice: Dice) -> tuple[float, float]:
        """The mean Power and Smart points for stopping here."""
        swing, run = (sum(table) / len(table) for table in (dice.swing, dice.maze))
        return (
            swing if self.kind == "swinger" else self.power or 0,
            run if self.kind == "maze" else self.smart or 0,
        )


@dataclass(frozen=True)
class SpiderManBoard:
    ring: Sequence[Space]
    maze: Maze
    story: Story
    surface: Surface

    @classmethod
    def of(cls, graph: Graph) -> "SpiderManBoard":
        spots, ring = spots_of(graph), []
        for number in takewhile(graph.has_node, count(1)):
            node = graph.nodes[number]
            entries = tuple(node["entries"]) if "entries" in node else None
            points = node.get("power"), node.get("smart")
            ring.append(Space(node["kind"], spots[number], node.get("area"), entries, *points))
        rings, passages, doors = (graph.graph["maze"][k] for k in ("rings", "passages", "entries"))
        maze = Maze(rings, frozenset((tuple(a), tuple(b)) for a, b in passages), doors)
        return cls(ring, maze, msgspec.convert(graph.graph["story"], Story), Surface.of(graph))

    @property
    def spots(self) -> list[Spot]:
        return [space.spot for space in self.ring]

    def of_kind(self, kind: str) -> list[int]:
        return [number for number, space in enumerate(self.ring, 1) if space.kind == kind]

    @property
    def web(self) -> Spot:
        """The maze, up to its outer wall. The rest of its panel is for the entries' numbers."""
        panel = self.surface.panels["maze"]
        return Spot(panel.centre, min(panel.size) * 0.96, CIRCLE)

    def marks(self, home: int) -> list[Spot]:
        """The Goblin marks before a home, from its player's right to their left."""
        centre, width = self.ring[home - 1].spot.centre, self.surface.space
        inward = bearing(centre, self.web.centre)
        turns = (inward + _MARK_ANGLE * ((BADDIES - 1) / 2 - n) for n in range(BADDIES))
        return [Spot(polar(SWING_REACH * width, t, centre), _MARK * width, CIRCLE) for t in turns]

    def graph(self) -> Graph:
        """No pawn enters the maze, so its own graph is an attribute of this one."""
        maze = {
            "rings": list(self.maze.rings),
            "entries": list(self.maze.entries),
            "passages": [list(map(list, passage)) for passage in sorted(self.maze.passages)],
        }
        story = msgspec.json.decode(msgspec.json.encode(self.story))
        graph, names = self.surface.empty_graph(story=story, maze=maze), default_theme("spider-man")
        for number, space in enumerate(self.ring, 1):
            named = {"name": names.spaces[space.area].name} if space.area else {}
            add_space(graph, number, space.kind, space.spot, **space.details, **named)
        for number in range(1, len(self.ring) + 1):
            ahead = number % len(self.ring) + 1
            graph.add_edges_from([(number, ahead), (ahead, number)], kind="path")
        return graph
