"""Everything in a Choppah kit."""

from collections.abc import Sequence
from functools import cached_property

from printplay.art.kit import Cutouts, Pages, Poster
from printplay.art.pieces.cards import deck_part
from printplay.board.head_start import Lead
from printplay.board.model import SpaceId
from printplay.board.surface import printed_area
from printplay.core.feedback import Argument, Message, OptionName
from printplay.core.i18n import gettext, ngettext
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene
from printplay.draw.spots import SQUARE, Spot
from printplay.games.artwork import Artwork, KitContents
from printplay.games.choppah.art import cards
from printplay.games.choppah.art.cover import banner, tiles_on_table
from printplay.games.choppah.art.die import die_or_spinner
from printplay.games.choppah.art.map import PLAYABLE_MM, Map, draw_map, playable_map, thumbnail
from printplay.games.choppah.art.presenter import ChoppahPresenter
from printplay.games.choppah.art.rule_facts import rule_facts
from printplay.games.choppah.art.theme_entries import scenery_of
from printplay.games.choppah.art.tiles import cut_out_tile
from printplay.games.choppah.board import KINDS, ChoppahBoard
from printplay.games.choppah.rules import Rules
from printplay.games.sizing import fit_board
from printplay.layout.grid import extent
from printplay.themes.theme import Theme

_SCREEN = Size(290, 230)


class ChoppahArtwork(Artwork[ChoppahBoard]):
    """The tiles have no fixed size or place, so the board is a map, laid out to fill a page."""

    @cached_property
    def _screen_map(self) -> Map:
        return draw_map(self.board, self.board_name, self.theme, _SCREEN, self.theme.tagline)

    def draw_board(self) -> Scene:
        return self._screen_map.scene

    def drawn_spots(self) -> dict[SpaceId, Spot]:
        squares = enumerate(self._screen_map.keep_clear[: len(self.board.kinds)])
        return {tile: Spot(box.centre, box.width, SQUARE) for tile, box in squares}

    def thumbnail(self, size: Size) -> Scene:
        return thumbnail(self.board, self.theme, size)

    def banner(self, size: Size) -> Scene:
        return banner(self.theme, size)

    def setup_picture(
        self, board: Poster | Pages | None, props: Sequence[Scene], size: Size
    ) -> Scene:
        return tiles_on_table(self.board, self.theme, size, self.pawns_ahead())

    def head_start_sentence(self, player: str, lead: Lead) -> str:
        return ngettext(
            "{player} starts **{count} tile** ahead of {the start}.",
            "{player} starts **{count} tiles** ahead of {the start}.",
            lead[0],
            self.theme.names,
            player=player,
        )

    def is_plain(self, space: SpaceId) -> bool:
        return self.board.kinds[int(space)] == "blank"

    def board_part(self) -> Poster | Pages:
        board, caption, theme = self.board, self.board_name or self.theme.tagline, self.theme
        if not self.settings.board_size:
            return _map_page(draw_map(board, caption, theme, self.settings.page), theme)
        sides = sorted(extent(board.cells), reverse=True)
        drawn = fit_board(
            "this path",
            lambda size: playable_map(board, caption, theme, printed_area(size).size),
            self.settings.board_size,
            Size(*(side * PLAYABLE_MM + 100 for side in sides)),
        )
        label, panels = gettext("A map to play on"), drawn.keep_clear[len(board.kinds) :]
        return Poster("map", label, drawn.scene, drawn.keep_clear, panels=panels)

    def presenter(self) -> ChoppahPresenter:
        return ChoppahPresenter(self)

    def contents(self) -> KitContents:
        board, theme, names = self.board, self.theme, self.theme.names
        order = sorted(range(len(board.kinds)), key=lambda tile: _place_on_sheet(board.kinds[tile]))
        tiles = [cut_out_tile(board, tile, theme) for tile in order]
        rules = Rules.of(board.house)
        deck = [face for card, n in rules.cards.items() for face in cards.faces(card, n, theme)]
        tile_label = ngettext("{count} {trail} tile", "{count} {trail} tiles", len(tiles), names)
        deck_label = ngettext("{count} {deck} card", "{count} {deck} cards", len(deck), names)
        parts = [
            Cutouts("tiles", tile_label, tiles, gettext("**Cut** out the tiles.")),
            self.pawn_part(),
            die_or_spinner(rules, theme),
        ]
        if deck:
            parts.insert(1, deck_part("cards", deck_label, deck, [cards.back(theme)] * len(deck)))
        badges = [(theme.icon or scenery_of(theme).icon, theme.tagline)]
        if not board.is_published_game:
            badges.append(("home-edit", gettext("House variant")))
        return KitContents(parts, (), badges, rule_facts(board, theme))


def _place_on_sheet(kind: str) -> tuple[bool, int]:
    return kind == "blank", KINDS.index(kind)


def _map_page(drawn: Map, theme: Theme) -> Pages:
    squares = f"The map's squares are {drawn.square:g} mm"
    if drawn.is_playable:
        return Pages(
            "map", gettext("A map to play on"), [drawn.scene], f"{squares}, so you can play on it."
        )
    note = Message(
        f"{squares}, so it is a guide for laying the tiles. To play on it, get {PLAYABLE_MM:g} mm "
        "with ",
        Argument("board_size"),
        " or a smaller ",
        OptionName("fit", plain="'fit'"),
        ".",
    )
    return Pages("map", gettext("A map of {the trail}", theme.names), [drawn.scene], note)
