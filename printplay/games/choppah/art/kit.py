"""Everything in a Choppah kit."""

from functools import partial

from printplay.board.surface import printed_area
from printplay.components.dice import die_net
from printplay.components.kit import Cutouts, Kit, Pages, Part, Poster, Setting
from printplay.components.rule_sheet import rule_sheets
from printplay.components.standees import FOLDING, standee
from printplay.core.words import players_range
from printplay.games.choppah.art import cards
from printplay.games.choppah.art.cover import banner, set_up
from printplay.games.choppah.art.look import PALETTE, THEME, space
from printplay.games.choppah.art.map import PLAYABLE_MM, Map, draw_map, playable_map
from printplay.games.choppah.art.rule_facts import rule_facts
from printplay.games.choppah.art.tiles import cut_out_tile
from printplay.games.choppah.rules import CARDS, HIDE, PLAYERS
from printplay.games.choppah.trail import KINDS, Trail
from printplay.games.sizing import fit_board
from printplay.layout.grid import extent
from printplay.scene.geometry import Size


def make_kit(trail: Trail, caption: str, setting: Setting) -> Kit:
    page = setting.page
    order = sorted(range(len(trail.kinds)), key=lambda tile: _place_on_sheet(trail.kinds[tile]))
    tiles = [cut_out_tile(trail, tile) for tile in order]
    deck = [cards.face(card) for card in CARDS for _ in range(card.copies)]
    pawns = [standee(THEME.pawns[seat], seat + 1, PALETTE.ink) for seat in range(PLAYERS[-1])]
    die = die_net(PALETTE, {HIDE: space("vines").colour})
    variant = [] if trail.is_published_game else [("home-edit", "House variant")]
    facts = [
        ("account-group", players_range(PLAYERS)),
        ("palm-tree", THEME.tagline),
        *variant,
    ]
    parts: list[Part] = [
        _poster(trail, caption, setting.board_size)
        if setting.board_size
        else _map_part(draw_map(trail, caption, page)),
        Cutouts(
            "tiles",
            f"{len(tiles)} trail tiles",
            tiles,
            "**Cut** out the tiles along the grey lines.",
        ),
        Cutouts(
            "cards",
            f"{len(deck)} {THEME.words['deck']} cards",
            deck,
            "**Cut** out the cards. If they show through, sleeve each with an old playing card.",
        ),
        Cutouts(
            "pawns",
            f"{len(pawns)} pawns",
            pawns,
            FOLDING,
        ),
        Cutouts(
            "die",
            "A die to fold",
            [die],
            "**Fold** and glue the die, or use any you have.",
            rectangular=False,
        ),
        Pages("rules", "The rules", rule_sheets("choppah", THEME, rule_facts(trail), page)),
        Cutouts(
            "backs",
            f"{len(deck)} card backs",
            [cards.back()] * len(deck),
            "**Glue** a back to each card.",
            extra=True,
        ),
    ]
    return Kit(THEME, banner, partial(set_up, trail), facts, parts)


def _place_on_sheet(kind: str) -> tuple[bool, int]:
    return kind == "blank", KINDS.index(kind)


def _poster(trail: Trail, caption: str, size: Size) -> Poster:
    ample = Size(*(side * PLAYABLE_MM + 100 for side in sorted(extent(trail.cells), reverse=True)))
    drawn = fit_board(
        "this path", lambda s: playable_map(trail, caption, printed_area(s).size), size, ample
    )
    return Poster("map", "A map to play on", drawn.scene, drawn.keep_clear)


def _map_part(drawn: Map) -> Pages:
    squares = f"The map's squares are {drawn.square:g} mm"
    if drawn.is_playable:
        return Pages("map", "A map to play on", [drawn.scene], f"{squares}, so you can play on it.")
    note = (
        f"{squares}, so it is a guide for laying the tiles. To play on it, get {PLAYABLE_MM:g} mm "
        "with --board-size or a smaller 'fit'."
    )
    return Pages("map", "A map of the trail", [drawn.scene], note)
