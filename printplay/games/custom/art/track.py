"""The track without its words: rims, roads, spaces and arrows."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from printplay.art.boards.depth import bevel, lit, raised
from printplay.art.boards.network import Cell, Link, Network, Pose, Road
from printplay.art.typeset import readable
from printplay.board.model import moves_of
from printplay.board.surface import spots_of
from printplay.draw.colour import WHITE, Colour, mix, shade
from printplay.draw.geometry import Point, polar
from printplay.draw.outline import Outline, circle, joined, line, polygon
from printplay.draw.paint import soft_shadow
from printplay.draw.remembering import Remembered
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
from printplay.draw.spots import CIRCLE, Spot
from printplay.engine.ruleset import effects
from printplay.engine.ruleset.model import Laps, Reach
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.suggestions import own_icon, suggested_by
from printplay.games.custom.board import FINISH, PLAIN, START, CustomBoard, SpaceKeys
from printplay.games.custom.file.board import has_a_start
from printplay.themes.theme import Theme, ThemeEntry

# In track widths.
_ROAD = 0.5
_HALF_ARROW = ((-0.1, 0.048), (0.005, 0.048), (0.005, 0.125), (0.14, 0))
_ARROW = polygon(*_HALF_ARROW, *((x, -y) for x, y in _HALF_ARROW[-2::-1]))
_SHORT_ROAD = 20  # points; the arrow at its start is enough
_GRAVEL, _PLANKS = "#ead7a8", "#c89455"

_networks = Remembered[Network[str]]()


class Track:
    """A board's shapes and colours. `roles` marks Start and the goal, whatever their kinds."""

    def __init__(self, board: CustomBoard, looks: Looks, theme: Theme) -> None:
        self.board, self.looks, self.theme = board, looks, theme
        self.width, goal = board.surface.space, board.ruleset.goal
        self.roles = dict.fromkeys(board.of_kind(FINISH), FINISH)
        if goal is not None:
            self.roles = {str(goal.space): FINISH} if isinstance(goal, Reach) else {}
        if has_a_start(board.keys):
            self.roles[next(iter(board.nodes))] = START
        self._pen = Stroke(theme.palette.ink, min(0.5, self.width * 0.016))

    @cached_property
    def network(self) -> Network[str]:
        board, spots = self.board, spots_of(self.board.graph)
        links = [
            Link(a, b, [(x, y) for x, y in move.get("via", ())], bool(move.get("crossing")))
            for a, b, move in moves_of(board.graph)
            if move["kind"] == "path"
        ]
        shaped = {
            str(space): spot._replace(shape=CIRCLE) if space in self.roles else spot
            for space, spot in spots.items()
        }
        given = shaped, links, self.width, not board.keys.two_way
        return _networks.of(repr(given), lambda: Network(*given))

    @cached_property
    def cells(self) -> dict[str, Cell]:
        if not self.board.keys.grid:
            return {space: self.network.cells[space] for space in self.board.nodes}
        spots = zip(self.board.nodes, self.board.spots, strict=True)
        return {space: Cell(spot, polygon(*spot.corners), spot.corners) for space, spot in spots}

    def special(self, space: str) -> ThemeEntry | None:
        """The look of the space's kind, unless that only restyles Start, the goal or the path."""
        kind = self.board.nodes[space]["kind"]
        keys = self.board.keys.spaces.get(kind)
        if not keys or ((space in self.roles or kind == PLAIN) and not _does_something(keys)):
            return None
        entry = self.looks.spaces[kind]
        if kind == self.roles.get(space):  # its own look is taken by the upper part of its disc
            icon, _ = suggested_by(self.board.ruleset.spaces[space])
            return ThemeEntry(entry.name, self.theme.palette.paper, icon or "information")
        return entry

    def landmark(self, space: str) -> ThemeEntry:
        """The look of Start or the goal."""
        role, kind = self.roles[space], self.board.nodes[space]["kind"]
        keys, entry = self.board.keys.spaces.get(kind), self.looks.spaces[role]
        if not keys or kind == role or _does_something(keys):
            return entry
        own = self.looks.spaces[kind]
        if own.picture or own_icon(kind, keys):
            entry = replace(entry, icon=own.icon, picture=own.picture)
        return entry.coloured(own.colour) if keys.colour else entry

    @cached_property
    def colours(self) -> dict[str, Colour]:
        plain, light = self.looks.spaces[PLAIN].colour, self.theme.palette.light
        colours = {}
        for number, space in enumerate(self.cells):
            if space in self.roles:
                colours[space] = self.landmark(space).colour
            elif entry := self.special(space):
                colours[space] = entry.colour
            elif self.board.graph.degree[space] > 2:
                colours[space] = light
            else:
                colours[space] = plain if number % 2 else mix(plain, light, 0.4)
        return colours

    def ground(self) -> list[Spot]:
        """Discs that cover the whole track, for keeping scenery off it."""
        along = [*self.network.steps]
        along += (pose for poses in self.network.exits.values() for pose in poses)
        along += (pose for poses in self.network.entries.values() for pose in poses)
        on_roads = (point for road in self.network.roads for point, _ in road.middle[::3])
        return [
            *(cell.spot for cell in self.cells.values()),
            *(Spot(point, self.width) for point, _ in along),
            *(Spot(point, self.width * _ROAD * 1.25) for point in on_roads),
        ]

    def ribbons(self) -> list[Node]:
        """All but the discs, which go over these."""
        roads = sorted(self.network.roads, key=lambda road: road.is_bridge)
        edges = joined(
            [*(cell.outline for cell in self.cells.values()), *map(self._road_edge, roads)]
        )
        rims = (
            Shape(edges, stroke=Stroke(colour, self.width * reach))
            for colour, reach in ((self.theme.palette.ink, 0.14), (WHITE, 0.1))
        )
        spaces = [space for space in self.cells if space not in self.network.exits]
        side = mix(self.theme.palette.ink, self.theme.palette.dark, 0.6)
        # Low ink leaves out the rims, and shows this line that they hide.
        heavy_edge = sparse_scenery([Shape(edges, stroke=Stroke(self._pen.colour, 1.2))], 1)
        return [
            raised(edges, self.width * 0.07, self.width * 0.05, side),
            *heavy_edge,
            decoration(*rims),
            *map(self._road, roads),
            *self._spaces(spaces, self._pen),
        ]

    def discs(self) -> list[Node]:
        pen = Stroke(self._pen.colour, self._pen.width * 1.5)
        return list(self._spaces(list(self.network.exits), pen))

    def _spaces(self, spaces: Sequence[str], pen: Stroke) -> Iterator[Node]:
        for space in spaces:
            entry, colour = (
                None if space in self.roles else self.special(space),
                self.colours[space],
            )
            shape = Shape(self.cells[space].outline, colour, pen, entry.pattern if entry else "")
            yield lit(shape, readable(pen.colour, colour))
        yield bevel((self.cells[space].outline for space in spaces), self.width * 0.04, pen)

    @cached_property
    def _shows_direction(self) -> bool:
        """On a two-way board, only the effects and laps that follow the arrows need them."""
        rules = self.board.ruleset
        directed = (isinstance(e, effects.Steps | effects.GoToNext) for e in rules.effects())
        return not self.board.keys.two_way or isinstance(rules.goal, Laps) or any(directed)

    def arrows(self) -> Iterator[Node]:
        """Bold arrows out of Start and each fork, and small ones where no space has a point."""
        if not self._shows_direction:
            return
        network, palette = self.network, self.theme.palette
        rim = Shape(_ARROW, WHITE, Stroke(WHITE, 0.06), role="rim")
        small = placed(group(rim, Shape(_ARROW, palette.ink, role="mark")), -0.015, 0, 0.7)
        gold = Shape(_ARROW, palette.accent, Stroke(palette.ink, 0.026), role="mark")
        bold = placed(group(rim, gold), -0.01, 0, 1.15)
        entries = [pose for poses in network.entries.values() for pose in poses]
        for (x, y), heading in [*entries, *(network.steps if self.board.keys.two_way else ())]:
            yield placed(small, x, y, self.width, heading)
        for space, poses in network.exits.items():
            arrow = bold if len(poses) > 1 or self.roles.get(space) == START else small
            yield from (placed(arrow, x, y, self.width, heading) for (x, y), heading in poses)

    def _kerb(self, middle: Sequence[Pose], side: float) -> list[Point]:
        return [polar(self.width * _ROAD / 2 * side, way + 90, point) for point, way in middle]

    def _road_edge(self, road: Road) -> Outline:
        return polygon(*self._kerb(road.middle, -1), *reversed(self._kerb(road.middle, 1)))

    def _bridge_shadow(self, road: Road) -> Group:
        """A pale gap and a shadow cut what passes below, so that it cannot be a crossroads."""
        edge, reach = self._road_edge(road), self.width * 0.1
        shadow = soft_shadow(edge, (reach * 0.7, reach * 1.3), reach, opacity=0.6, width=2 * reach)
        rims = (
            Shape(edge, stroke=Stroke(colour, reach * share), role="rim")
            for colour, share in ((self.theme.palette.ink, 2.3), (WHITE, 1.9))
        )
        return group(decoration(shadow), *rims)

    def _road(self, road: Road) -> Group:
        colour, middle = _PLANKS if road.is_bridge else _GRAVEL, road.middle
        nodes: list[Node] = [Shape(self._road_edge(road), colour, self._pen)]
        left, right = self._kerb(middle, -1), self._kerb(middle, 1)
        if road.is_bridge:
            planks = joined(line(*ends) for ends in list(zip(left, right, strict=True))[::2])
            rails = joined([line(*left), line(*right)])
            nodes.insert(0, self._bridge_shadow(road))
            nodes.append(decoration(Shape(planks, stroke=Stroke(shade(colour, 0.3), 0.25))))
            posts = joined(
                circle(point, self.width * 0.05) for point in (*left[2::5], *right[2::5])
            )
            nodes.append(Shape(rails, stroke=Stroke(shade(colour, 0.55), self.width / 18)))
            nodes.append(Shape(posts, shade(colour, 0.55), role="mark"))
        if self._shows_direction and len(middle) > _SHORT_ROAD:
            reach = self.width * 0.12
            chevrons = joined(
                line(
                    polar(reach, way + 125, at),
                    polar(reach / 3, way, at),
                    polar(reach, way - 125, at),
                )
                for at, way in middle[10:-9:5]
            )
            nodes.append(Shape(chevrons, stroke=Stroke(shade(colour, 0.62), 0.7)))
        return group(*nodes)


def _does_something(keys: SpaceKeys) -> bool:
    return bool(keys.do or keys.on_pass or keys.text or keys.stop)
