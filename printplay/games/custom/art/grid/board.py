"""A board of cells: an island in the sea, or a slab in the theme's scenery."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from printplay.art.backgrounds import board_background
from printplay.art.boards.depth import bevel, lifted, lit, raised
from printplay.art.boards.panels import board_edge
from printplay.art.scenery.sceneries import LEAST_GAP, SCENERIES, sights_in
from printplay.draw.colour import WHITE, mix
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import joined, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, sparse_scenery
from printplay.draw.spots import SQUARE, Spot
from printplay.draw.text.typesetting import label, sized
from printplay.games.custom.art.grid.banner import grid_banner
from printplay.games.custom.art.grid.faces import Faces
from printplay.games.custom.art.grid.sea import coast, sea, sights_at_sea
from printplay.games.custom.art.legend import legend_panel, title_panel
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.track import Track
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.grid.cells import Cells, column_name
from printplay.games.custom.grid.placement import RIM
from printplay.games.custom.panels import COLUMN_WIDTH
from printplay.layout.room import clearings
from printplay.themes.theme import Theme

_AT_SEA = ("island", "country")  # in these sceneries, cells with a ragged edge are an island
_TITLE_HEIGHT = 30.0


class GridArt:
    """A whole rectangle of squares has its coordinates on a frame, and any other in its cells."""

    def __init__(self, board: CustomBoard, looks: Looks, theme: Theme, caption: str) -> None:
        track, wording, grid = Track(board, looks, theme), Wording(board, looks), board.keys.grid
        assert grid
        self._track, self._wording, self._caption = track, wording, caption
        self._board, self._theme, self._cells = track.board, track.theme, Cells(grid)
        self._faces = Faces(track, wording, self._cells)
        self._outlines = [cell.outline for cell in track.cells.values()]
        self._extent = Box.of_points(point for cell in track.cells.values() for point in cell.room)
        self._is_framed = grid.shape == SQUARE and all(map(self._is_in_line, self._cells.positions))
        self._is_an_island = theme.scenery in _AT_SEA and not self._is_framed

    def _is_in_line(self, space: str) -> bool:
        """Whether the cell is there, and where a frame would say. A file may have moved it."""
        if space not in self._track.cells:
            return False
        (x, y), width = self._track.cells[space].spot.centre, self._track.width
        column, row = self._cells.centre(space)
        off = x - self._extent.x - (column + 0.5) * width, y - self._extent.y - (row + 0.5) * width
        return max(map(abs, off)) < width / 4

    def scene(self) -> Scene:
        surface, palette = self._board.surface, self._theme.palette
        return Scene.cut_from(
            surface.area,
            4,
            *self._surroundings(),
            board_edge(surface.area, palette),
            *map(lifted, surface.panels.values()),
            *self._tiles(),
            *self.words,
        )

    def banner(self, size: Size) -> Scene:
        return grid_banner(self._board, self._faces, self._theme, size)

    def thumbnail(self) -> list[Node]:
        shore = [coast(joined(self._outlines), self._track.width)] * self._is_an_island
        return [*shore, *self._tiles()]

    def _tiles(self) -> list[Node]:
        nodes: list[Node] = [*self._frame(), *map(self._faces.tile, self._track.cells)]
        width, pen = self._track.width, self._faces.pen()
        if "board" in self._theme.backgrounds:
            return nodes
        if self._is_framed and not any(self._track.looks.terrains.values()):
            return [*nodes, bevel(self._outlines, width * 0.025, pen)]
        lines = joined(self._outlines)
        grout = Stroke(mix(pen.colour, self._theme.palette.paper, 0.45), width * 0.042)
        inlay = Stroke(self._theme.palette.paper, width * 0.028)
        return [*nodes, decoration(Shape(lines, stroke=grout), Shape(lines, stroke=inlay))]

    @cached_property
    def words(self) -> list[Node]:
        spaces = self._track.cells
        names = self._coordinates() if self._is_framed else map(self._faces.name, spaces)
        return [*self._panels(), *map(self._faces.words, spaces), *names]

    def _surroundings(self) -> list[Node]:
        theme, surface, width = self._theme, self._board.surface, self._track.width
        if picture := board_background(theme, surface.area, WHITE):
            return picture
        rng, land = Random(repr(self._board.spots)), joined(self._outlines)
        boxes = [*surface.panels.values(), *[self._extent.inset(-RIM)] * self._is_framed]
        # Spots as large as this keep the drawings out of single holes, and off the beach.
        taken = [Spot(spot.centre, spot.size * 1.15) for spot in self._board.spots]
        gaps = clearings(surface.area.inset(2.5), taken, boxes, LEAST_GAP)
        if self._is_an_island:
            sights = sparse_scenery(sights_at_sea(gaps, theme.palette), 4)
            return [*sea(surface.area, rng), coast(land, width), *sights]
        side = mix(theme.palette.ink, theme.palette.dark, 0.6)
        return [
            *SCENERIES[theme.scenery].ground(surface.area, theme.palette, rng),
            *sparse_scenery(sights_in(gaps, theme, rng), 4),
            *([] if self._is_framed else [raised(land, width * 0.05, width * 0.05, side)]),
        ]

    def _frame(self) -> Iterator[Node]:
        if not self._is_framed:
            return
        palette, outer = self._theme.palette, self._extent.inset(0.5 - RIM)
        band = joined([rectangle(outer, 2.5), rectangle(self._extent)])
        if "board" not in self._theme.backgrounds:
            yield lifted(outer)
        yield lit(Shape(band, palette.dark, Stroke(WHITE, 0.5), even_odd=True), WHITE, strength=0.6)
        yield decoration(
            Shape(rectangle(self._extent.inset(-0.7)), stroke=Stroke(palette.accent, 0.3))
        )

    def _coordinates(self) -> Iterator[Node]:
        box, style = self._extent.inset(-RIM / 2), sized("display", 10.5, WHITE)
        for cell in self._cells.rows[0]:
            x = self._track.cells[cell.name].spot.centre[0]
            yield from (
                label(column_name(cell.half // 2), style, x, y) for y in (box.y, box.bottom)
            )
        for cell, *_ in self._cells.rows:
            y = self._track.cells[cell.name].spot.centre[1]
            yield from (label(str(cell.row + 1), style, x, y) for x in (box.x, box.right))

    def _panels(self) -> Iterator[Node]:
        """Each is drawn at its usual size, and enlarged to fill its box."""
        panels, theme = self._board.surface.panels, self._theme
        title = panels["title"]
        scale = max(1, min(title.width / COLUMN_WIDTH, title.height / _TITLE_HEIGHT))
        for name, box in panels.items():
            zoom = max(1, min(scale, box.width / COLUMN_WIDTH))
            size = Size(box.width / zoom, box.height / zoom)
            if name == "title":
                yield title_panel(theme.title, self._caption, size, theme.palette).inside(box)
            else:
                yield legend_panel(self._track, self._wording, size).inside(box)
