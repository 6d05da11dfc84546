"""Everything in a Spider-Man kit."""

from printplay.art.banner import BANNER_HEIGHT, TitleText, design_width, draw_banner
from printplay.art.boards.legend import legend_entries
from printplay.art.kit import Cutouts, Poster
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.pages.setup_picture import fanned, standing
from printplay.art.pieces.cards import deck_part
from printplay.art.pieces.dice import die_part
from printplay.art.pieces.tokens import counter
from printplay.art.typeset import readable
from printplay.board.head_start import Lead
from printplay.board.model import SpaceId
from printplay.core.i18n import figure, join_commas, ngettext
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene, Stroke
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import Style
from printplay.games.artwork import Artwork, KitContents
from printplay.games.spider_man.art import cards, fight_spinner, swing
from printplay.games.spider_man.art.board import draw_board, thumbnail_track
from printplay.games.spider_man.art.presenter import SpiderManPresenter
from printplay.games.spider_man.art.spaces import LEGEND_KINDS, dice_table, legend_picture, signed
from printplay.games.spider_man.art.webs import rooftops
from printplay.games.spider_man.board import CHAPTERS, SpiderManBoard
from printplay.games.spider_man.rules import PLAYERS
from printplay.games.spider_man.story import BADDIES, BLOWS, WINNING_TALLY, Recovery, Rescue, Story

_LARGE_TOKEN = 5
_SURPLUS = 27  # points that a player may gather of one kind while hunting for the other
_ROW = 10


class SpiderManArtwork(Artwork[SpiderManBoard]):
    def draw_board(self) -> Scene:
        return draw_board(self.board, self.board_name, self.theme)

    def thumbnail(self, size: Size) -> Scene:
        track, palette = thumbnail_track(self.board, self.theme), self.theme.palette
        return self.track_thumbnail(size, track, palette.dark, palette.mid, without="maze")

    def board_part(self) -> Poster:
        homes = self.board.of_kind("home")
        return self.poster(*(mark for home in homes for mark in self.board.marks(home)))

    def pawns_ahead(self) -> list[tuple[int, SpaceId]]:
        return []  # the head start is in points

    def head_start_sentence(self, player: str, lead: Lead) -> str:
        return ngettext(
            "{player} starts with **{count} {power} point**.",
            "{player} starts with **{count} {power} points**.",
            lead[0],
            self.theme.names,
            player=player,
        )

    def presenter(self) -> SpiderManPresenter:
        return SpiderManPresenter(self)

    def contents(self) -> KitContents:
        theme, names, story = self.theme, self.theme.names, self.board.story
        faces, backs = list(cards.faces(story, theme)), cards.backs(story, theme)
        foes = [*((theme.cast[n], n + 1) for n in range(BADDIES)), (theme.pieces["goblin"], None)]
        tokens = [
            token
            for kind in ("power", "smart")
            for value, count in token_counts(story).items()
            for token in [counter(theme.pieces[kind], value)] * count
        ]
        spinner = fight_spinner.fight_dial(story.fight, theme)
        deck_label = ngettext(
            "{count} {chapter} card", "{count} {chapter} cards", len(faces), names
        )
        figure_labels = [
            ngettext("{count} pawn", "{count} pawns", len(self.pawns)),
            ngettext("{count} {baddie}", "{count} {baddies}", BADDIES, names),
            theme.phrase("goblin"),
        ]
        token_label = ngettext(
            "{count} {power} and {smart} token",
            "{count} {power} and {smart} tokens",
            len(tokens),
            names,
        )
        parts = [
            deck_part("cards", deck_label, faces, backs),
            self.figure_part("figures", join_commas(figure_labels), [*self.pawns, *foes]),
            Cutouts("tokens", token_label, tokens),
            die_part(theme.palette, {}),
            fight_spinner.fight_part(spinner, story.fight, theme),
            swing.swing_part(self.board, theme),
        ]
        hand = fanned([faces[0], faces[story.deck_sizes[0]], faces[-1]])
        props = [hand, spinner, standing([*self.pawns[:2], *foes[-2:]], theme.palette.ink)]
        return KitContents(
            parts, props, [(theme.icon, theme.words["adventure"])], self._rule_facts()
        )

    def _rule_facts(self) -> RuleFacts:
        theme, story = self.theme, self.board.story
        numbers = {
            "baddie-count": BADDIES,
            **{f"brief-{n}": theme.cards[f"chapter-{n}"].brief for n in CHAPTERS},
            "spins": 2 * BLOWS,
            "tally": signed(WINNING_TALLY),
            "odds": figure(float(story.fight.odds), ".0%"),
            "large": _LARGE_TOKEN,
        }
        key = legend_entries(LEGEND_KINDS, legend_picture, theme, brief=False)
        table = dice_table(story.dice, theme).scaled(1.2)
        return RuleFacts(numbers, [story.reward], {"spaces": key}, {"dice": table})

    def banner(self, size: Size) -> Scene:
        theme, ink, width = self.theme, self.theme.palette.ink, design_width(size)
        view = rooftops(Box(0, 0, width, BANNER_HEIGHT), (width - 30, 24), 36, 34, theme)
        name = Style("display", 70, WHITE, leading=1, rim=Stroke(ink, 3))
        gold = readable(theme.spaces["bonus"].colour, ink)
        tagline = Style("display", 17, gold, rim=Stroke(ink, 1.6))
        title = [
            TitleText(in_capitals(theme.title), name, Box(0, 13, width - 66, 0)),
            TitleText(theme.tagline, tagline, Box(1, 25, width - 66, 8)),
        ]
        return draw_banner(theme, size, view, title, at=(9, 10), turn=-4)


def token_counts(story: Story) -> dict[int, int]:
    """How many tokens of each value one kind of points needs, rounded up to whole rows."""
    with_costs: list[Rescue | Recovery] = [*story.chapter_1, *story.chapter_3]
    highest_cost = max(max(card.power, card.smart) for card in with_costs)
    needed = {1: _LARGE_TOKEN - 1, _LARGE_TOKEN: (highest_cost + _SURPLUS) // _LARGE_TOKEN}
    return {value: -(-each * PLAYERS[-1] // _ROW) * _ROW for value, each in needed.items()}
