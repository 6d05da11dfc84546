"""Everything in a Capital Punishment kit."""

from printplay.art.banner import BANNER_HEIGHT, TitleText, design_width, draw_banner
from printplay.art.kit import Cutouts
from printplay.art.pages.rule_sheet import RuleFacts
from printplay.art.pages.setup_picture import standing
from printplay.art.pieces.dice import TAGS_AT, dice_pair, folded_die
from printplay.art.pieces.tokens import token
from printplay.art.typeset import readable
from printplay.core.i18n import gettext, join_and, ngettext
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene, Stroke, group
from printplay.draw.text.markup import in_capitals, split_title
from printplay.draw.text.typesetting import Style
from printplay.games.artwork import Artwork, KitContents
from printplay.games.capital_punishment.art.board import SCENERY, draw_board, draw_track
from printplay.games.capital_punishment.art.presenter import CapitalPunishmentPresenter
from printplay.games.capital_punishment.art.spaces import special_block_entries
from printplay.games.capital_punishment.board import CapitalPunishmentBoard
from printplay.games.capital_punishment.moves import CRIMINALS, LIBERALS
from printplay.games.capital_punishment.rules import CITIZENS, PLAYERS
from printplay.themes.theme import ThemeEntry


class CapitalPunishmentArtwork(Artwork[CapitalPunishmentBoard]):
    def draw_board(self) -> Scene:
        return draw_board(self.board, self.board_name, self.theme)

    def thumbnail(self, size: Size) -> Scene:
        track = draw_track(self.board, self.theme, with_text=False)
        return self.track_thumbnail(size, track, self.theme.palette.light, WHITE)

    def presenter(self) -> CapitalPunishmentPresenter:
        return CapitalPunishmentPresenter(self)

    def contents(self) -> KitContents:
        theme, names, ink = self.theme, self.theme.names, self.theme.palette.ink

        def owned(*pieces: str) -> list[tuple[ThemeEntry, int]]:
            seats = enumerate(theme.pawns[: PLAYERS[-1]], 1)
            return [(theme.pieces[p].owned_by(pawn), n) for n, pawn in seats for p in pieces]

        figures = owned(*["criminal"] * CRIMINALS, *["liberal"] * LIBERALS)
        teams = [
            ngettext("{count} {criminal}", "{count} {criminals}", 2 * CRIMINALS, names),
            ngettext("{count} {liberal}", "{count} {liberals}", 2 * LIBERALS, names),
        ]
        tokens = [token(*citizen, ink) for citizen in owned("citizen")]
        parts = [
            self.figure_part("pieces", join_and(teams), figures),
            Cutouts(
                "tokens",
                ngettext("{count} {citizen}", "{count} {citizens}", 2 * CITIZENS, names),
                [one for one in tokens for _ in range(CITIZENS)],
                gettext("**Cut** out the {citizens}.", names),
            ),
            Cutouts(
                "dice",
                gettext("Two dice to fold"),
                [dice_pair(theme.palette)],
                gettext("**Fold** and glue the dice, or use any you have."),
                rectangular=False,
                tags_at=TAGS_AT,
            ),
        ]
        die = folded_die(8, theme.palette)
        dice = Scene.of(44, 22, die.at(6, 1), die.at(23, 5))
        props = [standing(figures[2:6], ink), dice, standing(figures[8:], ink)]
        return KitContents(parts, props, [(theme.icon, theme.words["aim"])], self._rule_facts())

    def _rule_facts(self) -> RuleFacts:
        numbers = {
            "criminal-count": CRIMINALS,
            "liberal-count": LIBERALS,
            "citizen-count": CITIZENS,
            "last": len(self.board.ring),
            "tower-block": self.board.tower_joins,
        }
        return RuleFacts(numbers, (), {"blocks": special_block_entries(9, self.theme)}, {})

    def banner(self, size: Size) -> Scene:
        theme, dark, width = self.theme, self.theme.palette.dark, design_width(size)
        view = group(*SCENERY[theme.scenery].banner_picture(width, BANNER_HEIGHT, theme))
        first, _, last = split_title(in_capitals(theme.title))
        name = Style("display", 50, WHITE, leading=1, rim=Stroke(dark, 2.6))
        gold = readable(tint(theme.palette.accent, 0.3), dark)
        tagline = Style("display", 14, gold, rim=Stroke(dark, 1.5))
        title = [
            TitleText(first, name, Box(0, 0, width - 104, 18)),
            TitleText(last, name, Box(0, 16, width - 104, 18)),
            TitleText(theme.tagline, tagline, Box(0, 34, width - 104, 7)),
        ]
        return draw_banner(theme, size, view, title, at=(8, 6))
