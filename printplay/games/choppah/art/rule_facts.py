"""The numbers and pictures that the rule text calls for."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from printplay.art.boards.legend import legend_text
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.core.i18n import gettext, join_commas, join_or
from printplay.draw.colour import tint
from printplay.draw.geometry import Box
from printplay.draw.icons import icon
from printplay.draw.outline import line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.games.choppah.art import cards
from printplay.games.choppah.art.colours import EARTH, RESCUE
from printplay.games.choppah.art.theme_entries import card_entry, tile_entry
from printplay.games.choppah.art.tiles import legend_picture
from printplay.games.choppah.board import DECK, KINDS, PUBLISHED, SHOVES, SPECIALS, ChoppahBoard
from printplay.games.choppah.rules import Rules
from printplay.layout.grid import cells_of, contacts
from printplay.themes.theme import Palette, Theme, ThemeEntry

_PICTURE = 10.0
_SQUARE = 5.0


def rule_facts(board: ChoppahBoard, theme: Theme) -> RuleFacts:
    house, rules = board.house, Rules.of(board.house)
    changed = [key for key, value in house.items() if value != PUBLISHED[key]]
    mix = [key for key in changed if key in DECK and rules.hand]
    tiles = [key for key in changed if key in SPECIALS and house[key]]
    numbers = {
        "length": len(board.kinds),
        "cards": len(rules.deck),
        "longest": rules.longest_roll,
        "stay": rules.sides,
        "hand": rules.hand,
        "card-mix": _counts(mix, house, theme.cards),
        "tile-mix": _counts(tiles, house, theme.spaces),
        **{f"published-{key}": PUBLISHED[key] for key in ("length", "hand", "die")},
    }
    conditions = {
        board.touching: True,
        "shoves": any(kind in SHOVES for kind in board.kinds),
        "many-tunnels": len(board.tunnels) > 2,
        "two-players": len(rules.players) == 1,
        "eight": rules.sides == 8,  # which takes "an"
        "cards": rules.hand > 0,
        "several-cards": rules.hand > 1,
        "moving-cards": any(card.steps for card in rules.cards),
        **{card.name: True for card in rules.cards},
        "other-numbers": bool(mix or tiles or rules.hand > 1 or {"die", "length"} & {*changed}),
        "other-die": "die" in changed,
        "other-length": "length" in changed,
        "other-cards": bool(mix),
        "other-tiles": bool(tiles),
        "fewer-kinds": not all(house[kind] for kind in SPECIALS),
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


def _counts(keys: Iterable[str], house: Mapping[str, int], named: Mapping[str, ThemeEntry]) -> str:
    """Such as 'Decoy **6** (3), Frag **0** (3)', with the published numbers in brackets."""
    return join_commas(
        gettext(
            "{name} **{number}** ({published})",
            name=named[key].name,
            number=house[key],
            published=PUBLISHED[key],
        )
        for key in keys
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
