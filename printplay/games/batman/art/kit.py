"""Everything in a Batman kit."""

from collections import Counter

from printplay.art.banner import BANNER_HEIGHT, TitleText, design_width, draw_banner
from printplay.art.boards.legend import legend_entries
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.pages.setup_picture import fanned, standing
from printplay.art.pieces.cards import deck_part
from printplay.art.pieces.spinner import dial, spinner_part
from printplay.art.typeset import readable
from printplay.core.i18n import ngettext
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape, Stroke
from printplay.draw.spots import Spot
from printplay.draw.text.cjk import has_cjk
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style
from printplay.games.artwork import Artwork, KitContents
from printplay.games.batman.art import cards
from printplay.games.batman.art.board import draw_board, thumbnail_track
from printplay.games.batman.art.night import night_view
from printplay.games.batman.art.presenter import BatmanPresenter
from printplay.games.batman.art.spaces import legend_picture, place_sign
from printplay.games.batman.board import BATCAVE, STARTS, WATERFRONT, BatmanBoard
from printplay.games.batman.deck import load_deck
from printplay.themes.theme import Theme


class BatmanArtwork(Artwork[BatmanBoard]):
    def draw_board(self) -> Scene:
        return draw_board(self.board, self.board_name, self.theme)

    def thumbnail(self, size: Size) -> Scene:
        track, palette = thumbnail_track(self.board, self.theme), self.theme.palette
        return self.track_thumbnail(size, track, palette.ink, palette.mid)

    def presenter(self) -> BatmanPresenter:
        return BatmanPresenter(self)

    def contents(self) -> KitContents:
        theme, palette, deck = self.theme, self.theme.palette, load_deck()
        destinations = [cards.destination_card(card, theme) for card in deck.destinations]
        black = cards.black_cards(deck, theme)
        spinner = dial(self.board.spinner, (palette.accent, palette.mid, WHITE), palette.ink)
        parts = [
            deck_part(
                "destinations",
                ngettext(
                    "{count} {destination} card",
                    "{count} {destination} cards",
                    len(destinations),
                    theme.names,
                ),
                destinations,
                [cards.destination_back(theme)] * len(destinations),
            ),
            deck_part(
                "cards",
                ngettext("{count} {black}", "{count} {plural black}", len(black), theme.names),
                black,
                [cards.black_back(theme)] * len(black),
            ),
            spinner_part(spinner, self.board.spinner, palette),
            self.pawn_part(),
        ]
        hand = fanned([destinations[0], black[5], black[-1]])
        props = [hand, spinner, standing(self.pawns[:4], palette.ink)]
        return KitContents(parts, props, [(theme.icon, theme.words["errand"])], _rule_facts(theme))

    def banner(self, size: Size) -> Scene:
        theme, ink, width = self.theme, self.theme.palette.ink, design_width(size)
        view = night_view(Box(0, 0, width, BANNER_HEIGHT), Spot((width - 36, 25), 38), 40, theme)
        points = 66 if has_cjk(theme.title) else 84  # Han characters are taller than capitals
        colour = readable(theme.palette.accent, ink)
        name = Style("display", points, colour, "left", 1, Stroke(ink, 3))
        tagline = Style("display", 17, WHITE, rim=Stroke(ink, 1.6))
        title = [
            TitleText(in_capitals(theme.title), name, Box(0, 15, width - 75, 0)),
            TitleText(theme.tagline, tagline, Box(1, 27, width - 75, 8)),
        ]
        return draw_banner(theme, size, view, title, at=(9, 7), turn=-4)


def _rule_facts(theme: Theme) -> RuleFacts:
    def signs(*names: str) -> Scene:
        night = Box(0, 0, 23 * len(names) + 2, 25)
        row = (
            place_sign(name, theme).as_picture().at(2 + 23 * n, 2, 0.7)
            for n, name in enumerate(names)
        )
        return Scene.of(*night.size, Shape(rectangle(night, 3.5), theme.palette.dark), *row)

    numbers = Counter(f"{card.family}-count" for card in load_deck().cards)
    kinds = {
        "spaces": ("bat-symbol", "pow", "go-to", "shortcut"),
        "crossings": ("bridge", "tunnel", "river", "copter"),
    }
    keys = {name: legend_entries(kinds[name], legend_picture, theme, brief=False) for name in kinds}
    figures = {"starts": signs(*STARTS), "errand": signs(BATCAVE, WATERFRONT[0], BATCAVE)}
    return RuleFacts(numbers, (), keys, figures)
