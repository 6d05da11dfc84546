"""Everything in a Batman kit."""

from collections import Counter
from functools import partial

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, fanned, standing
from printplay.art.pieces.cards import deck_part
from printplay.art.pieces.spinner import dial, spinner_part
from printplay.art.pieces.standees import FOLDING, standee
from printplay.art.theme_pictures import backdrop
from printplay.art.typeset import label_within, readable
from printplay.core.messages import players_range
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape, Stroke, group, placed
from printplay.draw.spots import Spot
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.batman.art import cards
from printplay.games.batman.art.board import draw_board
from printplay.games.batman.art.night import night_view
from printplay.games.batman.art.spaces import key_picture, place
from printplay.games.batman.board import BATCAVE, STARTS, WATERFRONT, BatmanBoard
from printplay.games.batman.deck import load_deck
from printplay.games.batman.rules import PLAYERS
from printplay.themes.theme import Theme


def make_kit(city: BatmanBoard, caption: str, setting: KitSettings) -> Kit:
    theme, palette, deck = setting.theme, setting.theme.palette, load_deck()
    board = draw_board(city, caption, theme)
    pawns = [(theme.pawns[seat], seat + 1) for seat in setting.seats(PLAYERS)]
    errands = [cards.destination_card(card, theme) for card in deck.destinations]
    black = cards.black_cards(deck, theme)
    decks = (
        (
            "destinations",
            f"{theme.cards['destination'].name} cards",
            errands,
            cards.destination_back,
        ),
        ("cards", f"{theme.cards['black'].name}s", black, cards.black_back),
    )
    face = dial(city.spinner, (palette.accent, palette.mid, WHITE), palette.ink)
    parts: list[Part] = [
        Poster("board", "The board", board, city.surface.in_use(city.spots)),
        *(
            deck_part(key, f"{len(faces)} {name}", faces, [back(theme)] * len(faces))
            for key, name, faces, back in decks
        ),
        spinner_part(face, city.spinner, palette),
        Cutouts("pawns", f"{len(pawns)} pawns", [standee(*p, palette.ink) for p in pawns], FOLDING),
        Pages("rules", "The rules", rule_sheets("batman", theme, _facts(theme), setting.page)),
    ]
    props = [fanned([errands[0], black[5], black[-1]]), face, standing(pawns[:4], palette.ink)]
    facts = [
        ("account-group", players_range(setting.players(PLAYERS))),
        (theme.icon, theme.words["errand"]),
    ]
    return Kit(theme, partial(_banner, theme), partial(board_on_table, board, props), facts, parts)


def _facts(theme: Theme) -> RuleFacts:
    def key(*kinds: str) -> list[tuple[Scene, str]]:
        entries = {kind: theme.spaces[kind] for kind in kinds}
        return [(key_picture(k, 10, theme), f"**{e.name}.** {e.text}") for k, e in entries.items()]

    def signs(*names: str) -> Scene:
        night = Box(0, 0, 23 * len(names) + 2, 25)
        row = (
            place(name, theme).as_picture().at(2 + 23 * n, 2, 0.7) for n, name in enumerate(names)
        )
        return Scene.of(*night.size, Shape(rectangle(night, 3.5), theme.palette.dark), *row)

    deck = load_deck()
    numbers = {
        **Counter(f"{card.family}-count" for card in deck.cards),
        "fewest": PLAYERS[0],
        "most": PLAYERS[-1],
    }
    keys = {
        "spaces": key("bat-symbol", "pow", "go-to", "shortcut"),
        "crossings": key("bridge", "tunnel", "river", "copter"),
    }
    figures = {"starts": signs(*STARTS), "errand": signs(BATCAVE, WATERFRONT[0], BATCAVE)}
    return RuleFacts(numbers, (), keys, figures)


def _banner(theme: Theme, size: Size) -> Scene:
    palette, scale = theme.palette, size.height / 75
    width = size.width / scale
    view = night_view(Box(0, 0, width, 75), Spot((width - 36, 25), 38), 40, theme)
    room = (width - 75) * scale
    gold = readable(palette.accent, palette.ink)
    name = Style("display", 84 * scale, gold, leading=1, rim=Stroke(palette.ink, 3 * scale))
    tagline = Style("display", 17 * scale, WHITE, rim=Stroke(palette.ink, 1.6 * scale))
    title = group(
        label_within(theme.title.upper(), name, 0, 15 * scale, room),
        fitted(theme.tagline, tagline, Box(1, 27 * scale, room, 8 * scale)),
    )
    art = backdrop("banner", theme, size) or placed(view, 0, 0, scale)
    return Scene.of(*size, art, placed(title, 9 * scale, 7 * scale, turn=-4))
