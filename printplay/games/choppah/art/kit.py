"""Everything in a Choppah kit."""

from functools import partial

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.rule_sheet import rule_sheets
from printplay.art.pieces.cards import deck_part
from printplay.art.pieces.dice import die_part
from printplay.art.pieces.standees import FOLDING, standee
from printplay.board.surface import printed_area
from printplay.core.feedback import Argument, Message
from printplay.core.messages import players_range
from printplay.draw.geometry import Size
from printplay.games.choppah.art import cards
from printplay.games.choppah.art.cover import banner, set_up
from printplay.games.choppah.art.look import scenery_of, space
from printplay.games.choppah.art.map import PLAYABLE_MM, Map, draw_map, playable_map
from printplay.games.choppah.art.rule_facts import rule_facts
from printplay.games.choppah.art.tiles import cut_out_tile
from printplay.games.choppah.board import KINDS, ChoppahBoard
from printplay.games.choppah.rules import CARDS, HIDE, PLAYERS
from printplay.games.sizing import fit_board
from printplay.layout.grid import extent
from printplay.themes.theme import Theme


def make_kit(trail: ChoppahBoard, caption: str, setting: KitSettings) -> Kit:
    theme, page = setting.theme, setting.page
    order = sorted(range(len(trail.kinds)), key=lambda tile: _place_on_sheet(trail.kinds[tile]))
    tiles = [cut_out_tile(trail, tile, theme) for tile in order]
    deck = [face for card in CARDS for face in cards.faces(card, theme)]
    backs = [cards.back(theme)] * len(deck)
    pawns = [
        standee(theme.pawns[seat], seat + 1, theme.palette.ink) for seat in setting.seats(PLAYERS)
    ]
    variant = [] if trail.is_published_game else [("home-edit", "House variant")]
    facts = [
        ("account-group", players_range(setting.players(PLAYERS))),
        (theme.icon or scenery_of(theme).icon, theme.tagline),
        *variant,
    ]
    parts: list[Part] = [
        _poster(trail, caption, theme, setting.board_size)
        if setting.board_size
        else _map_part(draw_map(trail, caption, theme, page), theme),
        Cutouts(
            "tiles",
            f"{len(tiles)} {theme.words['trail']} tiles",
            tiles,
            "**Cut** out the tiles.",
        ),
        deck_part("cards", f"{len(deck)} {theme.words['deck']} cards", deck, backs),
        Cutouts(
            "pawns",
            f"{len(pawns)} pawns",
            pawns,
            FOLDING,
        ),
        die_part(theme.palette, {HIDE: space("vines", theme).colour}),
        Pages("rules", "The rules", rule_sheets("choppah", theme, rule_facts(trail, theme), page)),
    ]
    return Kit(theme, partial(banner, theme), partial(set_up, trail, theme), facts, parts)


def _place_on_sheet(kind: str) -> tuple[bool, int]:
    return kind == "blank", KINDS.index(kind)


def _poster(trail: ChoppahBoard, caption: str, theme: Theme, size: Size) -> Poster:
    ample = Size(*(side * PLAYABLE_MM + 100 for side in sorted(extent(trail.cells), reverse=True)))
    drawn = fit_board(
        "this path",
        lambda s: playable_map(trail, caption, theme, printed_area(s).size),
        size,
        ample,
    )
    return Poster("map", "A map to play on", drawn.scene, drawn.keep_clear)


def _map_part(drawn: Map, theme: Theme) -> Pages:
    squares = f"The map's squares are {drawn.square:g} mm"
    if drawn.is_playable:
        return Pages("map", "A map to play on", [drawn.scene], f"{squares}, so you can play on it.")
    note = Message(
        f"{squares}, so it is a guide for laying the tiles. To play on it, get {PLAYABLE_MM:g} mm "
        "with ",
        Argument("board_size"),
        " or a smaller 'fit'.",
    )
    return Pages("map", f"A map of {theme.phrase('trail')}", [drawn.scene], note)
