"""The numbers and pictures that the rule text calls for."""

from itertools import groupby

from printplay.art.boards.legend import legend_text
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.core.i18n import join_or
from printplay.draw.colour import tint
from printplay.draw.geometry import Box
from printplay.draw.icons import icon
from printplay.draw.outline import line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.games.choppah.art import cards
from printplay.games.choppah.art.colours import EARTH, RESCUE
from printplay.games.choppah.art.theme_entries import card_entry, tile_entry
from printplay.games.choppah.art.tiles import legend_picture
from printplay.games.choppah.board import KINDS, SHOVES, ChoppahBoard
from printplay.games.choppah.rules import Rules
from printplay.layout.grid import cells_of, contacts
from printplay.themes.theme import Palette, Theme

_PICTURE = 10.0
_SQUARE = 5.0


def rule_facts(board: ChoppahBoard, theme: Theme) -> RuleFacts:
    rules = Rules.of(board.house)
    numbers = {
        "length": len(board.kinds),
        "cards": len(rules.deck),
        "longest": rules.longest_roll,
        "stay": rules.sides,
    }
    conditions = {
        board.touching: True,
        "shoves": any(kind in SHOVES for kind in board.kinds),
        "many-tunnels": len(board.tunnels) > 2,
    }
    card_legend = [
        (
            cards.legend_picture(entry, _PICTURE),
            legend_text(entry.name, entry.text.replace("**", "")),
        )
        for entry in (card_entry(card, theme) for card in rules.cards)
    ]
    return RuleFacts(
        numbers,
        [name for name, holds in conditions.items() if holds],
        {"tiles": _tile_legend(board, theme), "cards": card_legend},
        {"touching": _touching_figure(theme.palette)},
    )


def _tile_legend(board: ChoppahBoard, theme: Theme) -> list[tuple[Scene, str]]:
    """One entry for each effect, with the pictures of all the tiles that have it."""
    kinds = [kind for kind in KINDS if kind in board.kinds and kind != "start"]
    entries = []
    for text, alike in groupby(kinds, lambda kind: tile_entry(kind, theme).text):
        sharing = list(alike)
        across = min(2, len(sharing))
        pitch = _PICTURE + 0.6
        pictures = (
            legend_picture(kind, _PICTURE, theme).at(i % across * pitch, i // across * pitch)
            for i, kind in enumerate(sharing)
        )
        scene = Scene.of(across * pitch - 0.6, -(-len(sharing) // across) * pitch - 0.6, *pictures)
        names = join_or(theme.spaces[kind].name for kind in sharing)
        entries.append((scene, legend_text(names, text)))
    return entries


def _touching_figure(palette: Palette) -> Scene:
    """A diagram of a legal trail, and of one that touches itself."""
    nodes: list[Node] = []
    for left, path in ((0, "EESSW"), (36, "EESWS")):
        cells = cells_of(path)
        at_fault = {tile for pair in contacts(cells) for tile in pair}
        squares = [Box(left + x * _SQUARE, y * _SQUARE, _SQUARE, _SQUARE) for x, y in cells]
        for tile, square in enumerate(squares):
            fill = tint(RESCUE, 0.55) if tile in at_fault else palette.paper
            nodes.append(Shape(rectangle(square), fill, Stroke(EARTH, 0.25)))
        nodes.append(Shape(line(*(s.centre for s in squares)), stroke=Stroke(palette.ink, 0.6)))
        mark, colour = ("close-circle", RESCUE) if at_fault else ("check-circle", palette.mid)
        nodes.append(icon(mark, (max(s.right for s in squares) + 5, _SQUARE * 1.5), 7, colour))
    return Scene.of(60, 3 * _SQUARE, *nodes)
