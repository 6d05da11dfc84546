"""The board, and the kit around it."""

from functools import partial

from printplay.art.boards.ribbon import Ribbon
from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, standing
from printplay.art.pieces.dice import die_part, folded_die
from printplay.art.pieces.standees import FOLDING, standee
from printplay.art.theme_pictures import emblem
from printplay.board.model import Board
from printplay.board.surface import Surface, spots_of
from printplay.core.messages import players_range
from printplay.draw.colour import legible_on
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.text.typesetting import Style, fitted
from printplay.themes.theme import Theme

from .rules import PLAYERS, kinds_of


def draw_board(board: Board, theme: Theme) -> Scene:
    surface, palette = Surface.of(board.graph), theme.palette
    ribbon = Ribbon(list(spots_of(board.graph).values()))
    nodes: list[Node] = [
        Shape(rectangle(surface.area), palette.light),
        ribbon.border(palette.dark, 1.2),
    ]
    for number, kind in enumerate(kinds_of(board.graph)):
        look, spot = theme.spaces[kind], ribbon.spots[number]
        nodes.append(Shape(ribbon.outline(number), look.colour, Stroke(palette.dark, 0.4)))
        if look.icon:
            nodes.append(emblem(look, spot.centre, spot.size * 0.6, legible_on(look.colour)))
    return Scene.cut_from(
        surface.area, 4, *nodes, _sign(theme, Size(80, 36)).inside(surface.panels["title"])
    )


def fitted_board(board: Board, theme: Theme, size: Size) -> Scene:
    return Scene.of(*size, draw_board(board, theme).inside(Box(0, 0, *size)))


def _sign(theme: Theme, size: Size) -> Scene:
    (width, height), palette = size, theme.palette
    title = Style("display", height * 1.3, palette.accent, "centre")
    tagline = Style("regular", height * 0.35, palette.paper, "centre")
    return Scene.of(
        *size,
        Shape(rectangle(Box(0, 0, *size), 3), palette.dark),
        fitted(theme.title, title, Box(4, height * 0.08, width - 8, height * 0.6)),
        fitted(theme.tagline, tagline, Box(4, height * 0.66, width - 8, height * 0.25)),
    )


def make_kit(board: Board, setting: KitSettings) -> Kit:
    theme, palette = setting.theme, setting.theme.palette
    picture, spots = draw_board(board, theme), spots_of(board.graph).values()
    pawns = [(theme.pawns[seat], seat + 1) for seat in setting.seats(PLAYERS)]
    facts = RuleFacts({"fewest": PLAYERS[0], "most": PLAYERS[-1]}, (), {}, {})
    parts: list[Part] = [
        Poster("board", "The board", picture, Surface.of(board.graph).in_use(spots)),
        Cutouts("pawns", "The pawns", [standee(*pawn, palette.ink) for pawn in pawns], FOLDING),
        die_part(palette, {}),
        Pages("rules", "The rules", rule_sheets("puddles", theme, facts, setting.page)),
    ]
    props = [standing(pawns, palette.ink), folded_die(14, palette)]
    badges = [("account-group", players_range(setting.players(PLAYERS)))]
    return Kit(theme, partial(_sign, theme), partial(board_on_table, picture, props), badges, parts)
