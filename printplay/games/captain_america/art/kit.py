"""Everything in a Captain America kit."""

from functools import partial
from random import Random

from printplay.art.kit import Cutouts, Kit, KitSettings, Pages, Part, Poster
from printplay.art.pages.rule_sheet import RuleFacts, rule_sheets
from printplay.art.pages.setup_picture import board_on_table, standing
from printplay.art.pieces.spinner import dial, spinner_part
from printplay.art.pieces.standees import FOLDING, standee
from printplay.art.scenery.sky import earth, ringed_planet, star_field
from printplay.art.theme_pictures import backdrop, emblem
from printplay.art.typeset import readable
from printplay.core.messages import players_range
from printplay.draw.colour import WHITE, legible_on, shade
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, drawn, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, mirrored, placed
from printplay.draw.text.typesetting import Style, fitted
from printplay.games.captain_america.art.board import KEY_KINDS, draw_board
from printplay.games.captain_america.art.spaces import key_picture
from printplay.games.captain_america.board import CaptainAmericaBoard
from printplay.games.captain_america.rules import PLAYERS
from printplay.themes.theme import Theme, ThemeEntry, default_theme


def make_kit(course: CaptainAmericaBoard, caption: str, setting: KitSettings) -> Kit:
    theme, palette = setting.theme, setting.theme.palette
    board = draw_board(course, caption, theme)
    heroes = [(hero, seat + 1) for seat in setting.seats(PLAYERS) for hero in _heroes(seat, theme)]
    colours = (theme.spaces["red"].colour, WHITE, palette.mid)
    face = dial(course.spinner, colours, palette.ink)
    parts: list[Part] = [
        Poster("board", "The board", board, course.surface.in_use(course.spots)),
        Cutouts(
            "pieces",
            f"{len(heroes)} pieces",
            [standee(hero, number, palette.ink) for hero, number in heroes],
            FOLDING,
        ),
        spinner_part(face, course.spinner, palette),
        Pages(
            "rules", "The rules", rule_sheets("captain-america", theme, _facts(theme), setting.page)
        ),
    ]
    props = [standing(heroes[:4], palette.ink), face, standing(heroes[-4:], palette.ink)]
    facts = [
        ("account-group", players_range(setting.players(PLAYERS))),
        (theme.icon, theme.words["race"]),
    ]
    return Kit(theme, partial(_banner, theme), partial(board_on_table, board, props), facts, parts)


def _heroes(seat: int, theme: Theme) -> list[ThemeEntry]:
    return [piece.owned_by(theme.pawns[seat]) for piece in theme.pieces.values()]


def _facts(theme: Theme) -> RuleFacts:
    key = [
        (key_picture(kind, 10, theme), f"**{theme.spaces[kind].name}.** {theme.spaces[kind].text}")
        for kind in KEY_KINDS
    ]
    numbers = {"fewest": PLAYERS[0], "most": PLAYERS[-1]}
    return RuleFacts(numbers, (), {"spaces": key}, {"bounce": _bounce_figure(theme)})


def _bounce_figure(theme: Theme) -> Scene:
    """One piece arrives, and another is sent on to a red space."""
    ink, red = theme.palette.ink, theme.spaces["red"]
    nodes: list[Node] = []
    for index, kind in enumerate(["yellow"] * 5 + ["red"]):
        square = rectangle(Box(index * 11, 7, 11, 11))
        nodes.append(Shape(square, theme.spaces[kind].colour, Stroke(ink, 0.3)))
    for seat, x in ((0, 5.5), (1, 27.5)):
        hero, reach = _heroes(seat * 3, theme)[seat], 22 + 11 * seat
        end = x + reach - 1.5
        nodes += [
            Shape(circle((x, 12.5), 4), hero.colour, Stroke(ink, 0.3)),
            emblem(hero, (x, 12.5), 5.5, legible_on(hero.colour)),
            Shape(
                drawn(f"M{x + 1.5} 6 Q{x + reach / 2} -2.5 {end - 1} 5"),
                None,
                Stroke(hero.colour, 0.7),
            ),
            placed(
                Shape(polygon((0, 0), (-3, -1.4), (-3, 1.4)), hero.colour), end + 0.6, 6.2, turn=36
            ),
        ]
    nodes.append(emblem(red, (60.5, 12.5), 6.5, legible_on(red.colour)))
    return Scene.of(66, 19, *nodes)


def _falcon(colour: str) -> Node:
    """Seen from below, flying up the page."""
    half = drawn(
        "M0 -10 Q2 -9 2 -5 Q8 -9 12 -6 Q18 -2 21 7 L15 2 L15 5.5 L11 1.5 L10 4.5 L7 1.5 L5 4 "
        "L2.4 2.5 L4.5 12 L0 10 Z"
    )
    rim, body = Shape(half, WHITE, Stroke(WHITE, 2)), Shape(half, colour, Stroke(colour, 0.3))
    return group(rim, mirrored(rim), body, mirrored(body))


def _partner(theme: Theme, centre: Point) -> Node:
    """A falcon, unless the theme has given the second piece another picture."""
    piece, red = theme.pieces["falcon"], theme.spaces["red"].colour
    if piece.picture or piece.icon != default_theme("captain-america").pieces["falcon"].icon:
        return emblem(piece, centre, 24, red, WHITE)
    return placed(_falcon(red), *centre, 0.8, 55)


def _banner(theme: Theme, size: Size) -> Scene:
    palette, red = theme.palette, theme.spaces["red"].colour
    scale = size.height / 75
    width = size.width / scale
    trail = drawn(f"M-10 84 Q{width * 0.55} 84 {width - 50} 38")
    sky = group(
        *star_field(Box(0, 0, width, 75), palette, Random(3)),
        placed(ringed_planet("#e8833a"), width - 17, 60, 13, -18),
        placed(earth(theme.spaces["start"].colour), 16, 104, 44, 25),
        *(
            Shape(trail, stroke=Stroke(c, w, butt=True))
            for c, w in ((red, 17), (WHITE, 10), (red, 3.4))
        ),
        placed(Shape(star((0, 0), 19), WHITE, Stroke(palette.mid, 2.2)), width - 47, 36, turn=50),
        _partner(theme, (width - 76, 17)),
        icon(theme.icon, (width - 16, 17), 23, palette.light, palette.ink),
    )
    own, night = backdrop("banner", theme, size), shade(palette.dark, 0.25)
    rim = Stroke(night, 1.6 * scale)
    first, _, last = theme.title.upper().partition(" ")
    room = (width - 95) * scale
    name = Style(
        "display", 62 * scale, WHITE, leading=1, rim=Stroke(readable(red, WHITE), 2.8 * scale)
    )
    title = group(
        fitted(first, name, Box(0, 0, room, 22 * scale)),
        fitted(last, name, Box(0, 19 * scale, room, 22 * scale)),
        fitted(
            theme.tagline,
            Style("display", 15 * scale, readable(palette.accent, night), rim=rim if own else None),
            Box(0, 40 * scale, room, 7 * scale),
        ),
    )
    return Scene.of(
        *size, own or placed(sky, 0, 0, scale), placed(title, 8 * scale, 9 * scale, turn=-4)
    )
