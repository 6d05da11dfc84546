"""The board, and the kit around it."""

from printplay.art.boards.ribbon import Ribbon
from printplay.art.pages.setup_picture import standing
from printplay.art.pieces.dice import die_part, folded_die
from printplay.art.theme_pictures import emblem
from printplay.board.model import Graph
from printplay.board.surface import Surface, spots_of
from printplay.draw.colour import legible_on
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.artwork import Artwork, KitContents

from .rules import kinds_of


class PuddlesArtwork(Artwork[Graph]):
    def draw_board(self) -> Scene:
        surface, palette = Surface.of(self.board), self.theme.palette
        ribbon = Ribbon(list(spots_of(self.board).values()))
        nodes: list[Node] = [
            Shape(rectangle(surface.area), palette.light),
            ribbon.border(palette.dark, 1.2),
        ]
        for number, kind in enumerate(kinds_of(self.board)):
            look, spot = self.theme.spaces[kind], ribbon.spots[number]
            nodes.append(Shape(ribbon.outline(number), look.colour, Stroke(palette.dark, 0.4)))
            if look.icon:
                nodes.append(emblem(look, spot.centre, spot.size * 0.6, legible_on(look.colour)))
        nodes.append(self.banner(Size(80, 36)).inside(surface.panels["title"]))
        return Scene.cut_from(surface.area, 4, *nodes)

    def banner(self, size: Size) -> Scene:
        (width, height), theme, palette = size, self.theme, self.theme.palette
        title = Style("display", height * 1.3, palette.accent, "centre")
        tagline = Style("regular", height * 0.35, palette.paper, "centre")
        return Scene.of(
            *size,
            Shape(rectangle(Box(0, 0, *size), 3), palette.dark),
            fitted(theme.title, title, Box(4, height * 0.08, width - 8, height * 0.6)),
            fitted(theme.tagline, tagline, Box(4, height * 0.66, width - 8, height * 0.25)),
        )

    def contents(self) -> KitContents:
        palette = self.theme.palette
        props = [standing(self.pawns, palette.ink), folded_die(14, palette)]
        return KitContents([self.pawn_part(), die_part(palette, {})], props)
