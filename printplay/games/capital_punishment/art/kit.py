"""Everything in a Capital Punishment kit."""

from functools import partial

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, standing
from printplay.art.pieces.dice import TAGS_AT, dice_pair, folded_die
from printplay.art.pieces.standees import FOLDING, standee
from printplay.art.pieces.tokens import token
from printplay.art.theme_pictures import backdrop
from printplay.art.typeset import readable
from printplay.core.messages import players_range
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.shapes import Scene, Stroke, group, placed
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.capital_punishment.art.board import SCENERY, draw_board
from printplay.games.capital_punishment.art.spaces import key_entries
from printplay.games.capital_punishment.board import CapitalPunishmentBoard
from printplay.games.capital_punishment.moves import CRIMINALS, LIBERALS
from printplay.games.capital_punishment.rules import CITIZENS, PLAYERS
from printplay.themes.theme import Theme, ThemeEntry

_SEATS = range(PLAYERS[-1])


def make_kit(court: CapitalPunishmentBoard, caption: str, setting: KitSettings) -> Kit:
    theme, words, ink = setting.theme, setting.theme.words, setting.theme.palette.ink
    board = draw_board(court, caption, theme)
    team = ["criminal"] * CRIMINALS + ["liberal"] * LIBERALS
    figures = [(_owned(piece, seat, theme), seat + 1) for seat in _SEATS for piece in team]
    tokens = [token(_owned("citizen", seat, theme), seat + 1, ink) for seat in _SEATS]
    rules = rule_sheets("capital-punishment", theme, _facts(court, theme), setting.page)
    parts: list[Part] = [
        Poster("board", "The board", board, court.surface.in_use(court.spots)),
        Cutouts(
            "pieces",
            f"{2 * CRIMINALS} {words['criminals']} and {2 * LIBERALS} {words['liberals']}",
            [standee(figure, number, ink) for figure, number in figures],
            FOLDING,
        ),
        Cutouts(
            "tokens",
            f"{2 * CITIZENS} {words['citizens']}",
            [one for one in tokens for _ in range(CITIZENS)],
            f"**Cut** out the {words['citizens']}.",
        ),
        Cutouts(
            "dice",
            "Two dice to fold",
            [dice_pair(theme.palette)],
            "**Fold** and glue the dice, or use any you have.",
            rectangular=False,
            tags_at=TAGS_AT,
        ),
        Pages("rules", "The rules", rules),
    ]
    die = folded_die(8, theme.palette)
    dice = Scene.of(44, 22, die.at(6, 1), die.at(23, 5))
    props = [standing(figures[2:6], ink), dice, standing(figures[8:], ink)]
    facts = [("account-group", players_range(PLAYERS)), (theme.icon, words["aim"])]
    return Kit(theme, partial(_banner, theme), partial(board_on_table, board, props), facts, parts)


def _owned(piece: str, seat: int, theme: Theme) -> ThemeEntry:
    return theme.pieces[piece].owned_by(theme.pawns[seat])


def _facts(court: CapitalPunishmentBoard, theme: Theme) -> RuleFacts:
    numbers = {
        "criminal-count": CRIMINALS,
        "liberal-count": LIBERALS,
        "citizen-count": CITIZENS,
        "last": len(court.ring),
        "tower-block": court.tower_joins,
    }
    return RuleFacts(numbers, (), {"blocks": key_entries(9, theme)}, {})


def _banner(theme: Theme, size: Size) -> Scene:
    palette, scale = theme.palette, size.height / 75
    width = size.width / scale
    first, _, last = theme.title.upper().partition(" ")
    room = (width - 104) * scale
    name = Style("display", 50 * scale, WHITE, leading=1, rim=Stroke(palette.dark, 2.6 * scale))
    gold = readable(tint(palette.accent, 0.3), palette.dark)
    tagline = Style("display", 14 * scale, gold, rim=Stroke(palette.dark, 1.5 * scale))
    title = group(
        fitted(first, name, Box(0, 0, room, 18 * scale)),
        fitted(last, name, Box(0, 16 * scale, room, 18 * scale)),
        fitted(theme.tagline, tagline, Box(0, 34 * scale, room, 7 * scale)),
    )
    vista = group(*SCENERY[theme.scenery].vista(width, 75, theme))
    art = backdrop("banner", theme, size) or placed(vista, 0, 0, scale)
    return Scene.of(*size, art, placed(title, 8 * scale, 6 * scale))
