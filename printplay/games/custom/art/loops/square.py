"""A square board: cells with colour bands round the edge, and a middle for decks and a picture."""

from collections.abc import Iterator
from functools import cached_property

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import lifted, lit, vignette
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, mix
from printplay.draw.geometry import Box, Point, bearing, between, polar
from printplay.draw.outline import joined, line, rectangle
from printplay.draw.shapes import Node, Shape, Stroke, decoration, group, placed
from printplay.draw.spots import Spot
from printplay.draw.text.typesetting import Style, fitted
from printplay.engine.ruleset.model import Have
from printplay.games.custom.art.effect_pictures import deep
from printplay.games.custom.art.loops.base import LoopArt
from printplay.games.custom.art.loops.faces import draw_face
from printplay.games.custom.art.loops.middle import Middle
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import FINISH, PLAIN
from printplay.games.custom.loops.model import BORDER
from printplay.games.custom.loops.panels import GAP
from printplay.games.custom.loops.square_cells import Square, SquareCell
from printplay.themes.theme import ThemeEntry

_BAND, _FOOT = 0.19, 0.085  # in a cell's depth. The foot is left clear for the pointers


class SquareArt(LoopArt):
    def __init__(self, track: Track, wording: Wording, square: Square) -> None:
        super().__init__(track, wording)
        self._square, self._depth = square, square.middle.x - square.outer.x
        self._boxes = {space: cell.box for space, cell in square.cells.items()} | {**square.inside}
        self._middle = Middle(track, square)

    def ground(self) -> list[Node]:
        middle, area = self._square.middle, self.board.surface.area
        taken = [*self._middle.boxes, *(box.inset(-GAP) for box in self._square.inside.values())]
        corner = Spot(self._square.outer[:2], 1)  # clearings are measured from at least one spot
        ground = board_background(self.theme, middle, WHITE) or [
            *self.scenery(middle),
            *self.sights(middle.inset(3), [corner], taken),
        ]
        frame = self._square.outer.inset(-BORDER)
        around: list[Node] = []
        if not frame.inset(-BORDER).contains(area):  # it was scaled onto an oblong board
            around = board_background(self.theme, area, WHITE) or [
                *self.scenery(area),
                *self.sights(area.inset(3), [corner], [frame]),
            ]
        border = Shape(rectangle(frame, 4) if around else rectangle(area), self.palette.dark)
        return [
            *around,
            decoration(lit(border, strength=0.6)),
            group(*ground, vignette(middle, self.palette.dark, 0.3), clip=rectangle(middle)),
        ]

    def cells(self) -> list[Node]:
        square = self._square
        frame = joined([rectangle(square.outer), rectangle(square.middle)])
        edges = (Stroke(self.palette.ink, 3.2), Stroke(self.palette.accent, 2.2))
        grounds = [
            (rectangle(box, 2.5 * (space in square.inside)), *self._ground(space))
            for space, box in self._boxes.items()
        ]
        return [
            *self._links(),
            *(lifted(box) for box in square.inside.values()),
            decoration(*(Shape(frame, stroke=edge) for edge in edges)),
            *self.tiles(grounds),
            *(node for space, cell in square.cells.items() for node in self._trim(space, cell)),
            *(self._arrows() if self.shows_direction else ()),
        ]

    def marks(self, space: str) -> list[Node]:
        face, (ground, _), ink = self.faces[space], self._ground(space), self.palette.ink
        if not (cell := self._square.cells.get(space)):
            return self.numbered_face(space, self._boxes[space].inset(2), ground)
        if cell.is_corner:
            box = Box.around((0, 0), self._depth * 0.66, self._depth * 0.74)
            nodes = self.numbered_face(space, box, ground, is_large=True)
        else:
            whole, band = self._upright(cell)
            top = band.bottom if face.look else whole.y
            box = Box(whole.x, top, whole.width, whole.bottom - top - self._depth * _FOOT)
            if face.look:
                nodes = [draw_face(face, box.inset(1.5, 1), ground, ink)]
                nodes += self._band_marks(space, face.look, band)
            else:
                nodes = self.numbered_face(space, box.inset(1.5, 1), ground)
        return [placed(group(*nodes), *cell.box.centre, turn=cell.turn)]

    def _band_marks(self, space: str, look: ThemeEntry, band: Box) -> Iterator[Node]:
        """Its number, and the icon by which to find its kind in the legend."""
        face, ink = self.faces[space], readable(self.palette.ink, look.colour)
        if has_number := self.needs_number(space):
            style = Style("display", band.height * 1.5, ink, "centre", 1)
            yield fitted(face.number, style, band.inset(band.width / 4, 0))
        if (kind := face.kind) and (kind.icon, kind.picture) != (look.icon, look.picture):
            x = band.right - band.height * 0.6 if has_number else band.centre[0]
            yield emblem(kind, (x, band.centre[1]), band.height * 0.7, ink)

    def centrepiece(self) -> list[Node]:
        """What the game is played for."""
        middle, looks, paper = self._square.middle, self.track.looks, self.palette.paper
        goal = self.board.ruleset.goal
        prize = looks.resources[goal.amounts[0][0]] if isinstance(goal, Have) else None
        prize = prize or next(iter(looks.resources.values()), looks.spaces[FINISH])
        return [
            Shape(rectangle(middle), paper),
            self.rays(rectangle(middle), middle.centre, max(middle.size) * 1.5, paper),
            emblem(prize, middle.centre, min(middle.size) * 0.62, deep(prize.colour)),
        ]

    def words(self) -> list[Node]:
        return [*self._middle.draw(), *super().words()]

    def _upright(self, cell: SquareCell) -> tuple[Box, Box]:
        """A cell and its band, as a player who sits at that side sees them."""
        width = cell.box.height if cell.turn % 180 else cell.box.width
        whole = Box.around((0, 0), width, self._depth)
        return whole, whole._replace(height=self._depth * _BAND)

    def _ground(self, space: str) -> tuple[Colour, str]:
        """A cell's colour and pattern. Where it has a band, that has both."""
        look, cell = self.faces[space].look, self._square.cells.get(space)
        paper = self.track.looks.spaces[PLAIN].colour
        if look and (not cell or cell.is_corner):
            return look.colour, look.pattern
        if cell and cell.is_corner:
            return self.palette.light, ""
        return mix(paper, look.colour, 0.1) if look else paper, ""

    def _trim(self, space: str, cell: SquareCell) -> Iterator[Node]:
        look, (colour, _) = self.faces[space].look, self._ground(space)
        if cell.is_corner:
            yield self.rays(
                rectangle(cell.box.inset(1)), cell.box.centre, self._depth * 1.7, colour
            )
        elif look:
            band = Shape(rectangle(self._upright(cell)[1]), look.colour, self.pen, look.pattern)
            ink = readable(self.palette.ink, look.colour)
            yield placed(lit(band, ink), *cell.box.centre, turn=cell.turn)

    def _arrows(self) -> Iterator[Node]:
        cells, depth = self._square.cells, self._depth
        start = next(iter(self.board.nodes))
        for a, b in self.steps:
            if a not in cells or b not in cells:
                continue
            edge, other = (cells[b], cells[a]) if cells[a].is_corner else (cells[a], cells[b])
            width = self._upright(edge)[0].width
            line_at = polar(width / 2, bearing(edge.box.centre, other.box.centre), edge.box.centre)
            heading = bearing(cells[a].box.centre, cells[b].box.centre)
            if a == start:
                at = polar(depth * 0.39, edge.turn + 90, line_at)
                yield self.arrow(polar(-depth * 0.07, heading, at), heading, depth * 0.23)
            else:
                at = polar(depth * (0.5 - _FOOT * 0.85), edge.turn + 90, line_at)
                yield self.pointer(at, heading, depth * 0.085)
        for a, b in self._side_steps:
            ends = self._edge(a, b), self._edge(b, a)
            yield self.arrow(between(*ends, 0.5), bearing(*ends), 7.5)

    @cached_property
    def _side_steps(self) -> list[tuple[str, str]]:
        """All steps but those between neighbours on the edge."""
        boxes, cells = self._boxes, self._square.cells
        return [
            (a, b)
            for a, b in self.steps
            if a not in cells or b not in cells or boxes[a].gap_to(boxes[b]) > 1
        ]

    def _edge(self, space: str, other: str) -> Point:
        """The point of one cell that is nearest to another."""
        box, far = self._boxes[space], self._boxes[other]
        x, y = (
            min(max((max(low, far_low) + min(high, far_high)) / 2, low), high)
            for low, high, far_low, far_high in (
                (box.x, box.right, far.x, far.right),
                (box.y, box.bottom, far.y, far.bottom),
            )
        )
        return x, y

    def _links(self) -> Iterator[Node]:
        if self._side_steps:
            roads = joined(line(self._edge(a, b), self._edge(b, a)) for a, b in self._side_steps)
            yield Shape(roads, stroke=Stroke(self.palette.ink, 8))
            yield Shape(roads, stroke=Stroke(self.palette.paper, 7))
