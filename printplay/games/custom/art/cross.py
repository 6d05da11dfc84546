"""A cross-and-circle board: round spaces on a raised cross, with a yard between each two arms."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from printplay.art.boards.depth import raised
from printplay.board.model import moves_of
from printplay.draw.colour import WHITE, Colour, mix, shade
from printplay.draw.geometry import Point, bearing, between, polar
from printplay.draw.outline import joined, line, polygon
from printplay.draw.shapes import Node, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import Spot
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.seats import SeatedTrack
from printplay.games.custom.board import PLAIN, CustomBoard
from printplay.themes.theme import Theme

# In track widths.
_SLAB, _ROAD = 1.2, 0.42
_POINTER = polygon((-0.055, -0.085), (0.085, 0), (-0.055, 0.085), (-0.02, 0))
_HALF_ARROW = ((-0.17, 0.065), (0, 0.065), (0, 0.16), (0.19, 0))
_ARROW = polygon(*_HALF_ARROW, *((x, -y) for x, y in _HALF_ARROW[-2::-1]))


class CrossTrack(SeatedTrack):
    """It is drawn from the spaces' centres, so a space that was moved takes the cross with it."""

    def __init__(self, board: CustomBoard, looks: Looks, theme: Theme) -> None:
        super().__init__(board, looks, theme)
        for space, cell in self.cells.items():  # its pointers lie between the spaces
            room = [polar(cell.spot.size / 2, 15 * n, cell.spot.centre) for n in range(24)]
            self.cells[space] = cell._replace(room=room)

    @cached_property
    def _routes(self) -> dict[tuple[str, str], Sequence[Point]]:
        centres = {space: cell.spot.centre for space, cell in self.cells.items()}
        return {
            (str(a), str(b)): [centres[str(a)], *map(tuple, move.get("via", ())), centres[str(b)]]
            for a, b, move in moves_of(self.board.graph)
        }

    @cached_property
    def colours(self) -> dict[str, Colour]:
        """Plain spaces are all alike, so that only the players' colours stand out."""
        plain = (
            s for s in self.cells if not (s in self.roles or s in self.owners or self.special(s))
        )
        return super().colours | dict.fromkeys(plain, self.looks.spaces[PLAIN].colour)

    def ground(self) -> list[Spot]:
        return [spot._replace(size=spot.size + self.width * 0.3) for spot in super().ground()]

    def ribbons(self) -> list[Node]:
        palette, width = self.theme.palette, self.width
        on_slab = [route for (source, _), route in self._routes.items() if source not in self.yards]
        lanes = {space for seat, _ in self.seats for space in seat.lane}
        loop = [r for (a, b), r in self._routes.items() if not {a, b} & {*lanes, *self.yards}]
        onward, corners = {route[0]: route[-1] for route in loop}, [loop[0][0]]
        while len(corners) < len(loop):
            corners.append(onward[corners[-1]])
        cross, side = polygon(*corners), mix(palette.ink, palette.dark, 0.6)
        yards = joined(self.cells[yard].outline for yard in self.yards)
        floor = mix(palette.dark, palette.light, 0.12)
        slab = decoration(
            raised(cross, width * _SLAB / 2 + 1, width * 0.05, side),
            Shape(cross, stroke=Stroke(palette.ink, width * _SLAB + 2)),
            Shape(cross, stroke=Stroke(WHITE, width * _SLAB + 1.2)),
            Shape(cross, floor, Stroke(floor, width * _SLAB - 0.4)),
        )
        links = joined(line(*route) for route in on_slab)
        return [
            raised(yards, 1.3, width * 0.05, side),
            decoration(
                *(Shape(yards, stroke=s) for s in (Stroke(palette.ink, 2.8), Stroke(WHITE, 2)))
            ),
            slab,
            Shape(links, stroke=Stroke(palette.light, width * 0.2)),
            *self._own_roads(),
        ]

    def _own_roads(self) -> Iterator[Node]:
        for seat, pawn in self.seats:
            road = joined(line(*self._routes[arrow]) for arrow in seat.arrows)
            yield Shape(road, stroke=Stroke(WHITE, self.width * _ROAD + 1.2), role="rim")
            yield Shape(road, stroke=Stroke(shade(pawn.colour, 0.08), self.width * _ROAD))

    def arrows(self) -> Iterator[Node]:
        """A pointer between each two spaces, and a bold arrow out of a yard and into a lane."""
        ink = self.theme.palette.ink
        rim = Shape(_POINTER, WHITE, Stroke(WHITE, 0.05), role="rim")
        small = group(rim, Shape(_POINTER, ink, role="mark"))
        bold = {
            (path[0], path[1]): group(
                Shape(_ARROW, WHITE, Stroke(WHITE, 0.075), role="rim"),
                Shape(_ARROW, pawn.colour, Stroke(ink, 0.025), role="mark"),
            )
            for seat, pawn in self.seats
            for path in seat
        }
        for (a, b), route in self._routes.items():
            *_, (start, end) = pairwise(route)
            heading, target = bearing(start, end), self.cells[b].spot
            leaves = polar(self.cells[a].spot.size / 2 * (len(route) == 2), heading, start)
            at = between(leaves, polar(-target.size / 2, heading, end), 0.5)
            if (a, b) in bold and a not in self.yards:  # clear of the lane's first name
                at = polar(-0.085 * self.width, heading, at)
            if (a, b) in bold or self._shows_direction:
                yield placed(bold.get((a, b), small), *at, self.width, heading)
        yield from self.owner_badges()
