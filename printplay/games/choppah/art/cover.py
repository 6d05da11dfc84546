"""The front page's pictures: a banner, and the game set up on a table."""

from collections.abc import Sequence

from printplay.art.banner import BANNER_HEIGHT, TitleText, design_width, draw_banner
from printplay.art.pages.head_start import pawns_on
from printplay.art.pages.setup_picture import SHADOW, standing, table_top
from printplay.board.model import SpaceId
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import joined, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, group
from printplay.draw.text.markup import in_capitals, split_title
from printplay.draw.text.typesetting import Style
from printplay.games.choppah.art import cards, die
from printplay.games.choppah.art.colours import EARTH
from printplay.games.choppah.art.theme_entries import scenery_of, themed_goal
from printplay.games.choppah.art.tiles import tile_without_text
from printplay.games.choppah.board import ChoppahBoard
from printplay.games.choppah.rules import Rules
from printplay.layout.panels import arrange
from printplay.themes.theme import Theme


def banner(theme: Theme, size: Size) -> Scene:
    dark, width = theme.palette.dark, design_width(size)
    view = scenery_of(theme).banner_picture(
        Size(width, BANNER_HEIGHT), theme.palette, themed_goal(theme)
    )
    first, _, last = split_title(in_capitals(theme.title), is_last=True)
    small = Style("display", 38, WHITE, leading=1, rim=Stroke(dark, 2.6))
    large = Style("display", 68, WHITE, leading=1, rim=Stroke(dark, 3.4))
    title = [
        TitleText(first, small, Box(0, 0, width - 100, 15)),
        TitleText(last, large, Box(0, 13.5, width - 100, 24)),
    ]
    return draw_banner(theme, size, group(*view), title, at=(9, 12), turn=-4)


def tiles_on_table(
    board: ChoppahBoard, theme: Theme, size: Size, ahead: Sequence[tuple[int, SpaceId]]
) -> Scene:
    """This board's tiles laid out, with any cards, the die and the pawns beside them."""
    rules = Rules.of(board.house)
    pieces = [_cards(rules, theme)] if rules.hand else []
    props = [prop.scaled(size.height / 100) for prop in (*pieces, _pawns_and_die(rules, theme))]
    plan = arrange(board.cells, size, [[prop.size] for prop in props], size.height / 5)
    drop = plan.size * 0.06
    shadows = (rectangle(s._replace(x=s.x + drop, y=s.y + drop)) for s in plan.squares)
    nodes: list[Node] = [
        table_top(size),
        decoration(Shape(joined(shadows), SHADOW)),
    ]
    for tile, (kind, square) in enumerate(zip(board.kinds, plan.squares, strict=True)):
        nodes.append(
            tile_without_text(kind, theme, tile % 7 if kind == "blank" else 0).inside(square)
        )
    edges = joined(map(rectangle, plan.squares))
    nodes.append(Shape(edges, stroke=Stroke(EARTH, plan.size * 0.025)))
    nodes += pawns_on(
        [(seat, plan.squares[int(tile)]) for seat, tile in ahead], theme.pawns, theme.palette.ink
    )
    nodes += [prop.at(box.x, box.y) for prop, (_, box) in zip(props, plan.panels, strict=True)]
    return Scene.of(*size, *nodes)


def _cards(rules: Rules, theme: Theme) -> Scene:
    first, second, *_ = [*rules.cards] * 2
    nodes: list[Node] = []
    hand = (
        (cards.back(theme), 17, 24, -14),
        (cards.faces(first, 1, theme)[0], 27, 22, -2),
        (cards.faces(second, 1, theme)[0], 39, 24, 11),
    )
    for card, x, y, turn in hand:
        shadow = Scene.of(*card.size, Shape(rectangle(Box(1.5, 1.5, *card.size), 4), SHADOW))
        nodes += [shadow.centred(x, y, 0.42, turn), card.as_picture().centred(x, y, 0.42, turn)]
    return Scene.of(56, 46, *nodes)


def _pawns_and_die(rules: Rules, theme: Theme) -> Scene:
    shown = theme.pawns[: min(4, rules.players[-1])]
    pawns = standing([(pawn, n) for n, pawn in enumerate(shown, 1)], theme.palette.ink)
    return Scene.of(58, 19, pawns.root, *die.on_table(rules, theme))
