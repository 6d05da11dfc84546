"""The paper swing that knocks figures over, and the pointer that traces the maze."""

import math

from printplay.art.kit import Cutouts
from printplay.art.pieces.standees import FOLD_LINE
from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, polar
from printplay.draw.icons import icon
from printplay.draw.outline import circle, ellipse, line, parse_path, polygon, rectangle
from printplay.draw.shapes import Group, Scene, Shape, Stroke, group, placed
from printplay.draw.text.markup import in_capitals, markup
from printplay.draw.text.typesetting import Style, paragraph
from printplay.games.spider_man.art.webs import web
from printplay.games.spider_man.board import SWING_REACH, SpiderManBoard
from printplay.themes.theme import Theme

_WIDTH = 192.0
_KNOT, _CLEARANCE = 120, 19  # the heights of the thread's knot and of the swing's middle, in mm


def thread_length(board: SpiderManBoard) -> int:
    """The length in cm at which the swing passes over the marks at the height of a figure."""
    return round(math.hypot(SWING_REACH * board.surface.space, _KNOT - _CLEARANCE) / 10)


def swing_part(board: SpiderManBoard, theme: Theme) -> Cutouts:
    return Cutouts(
        "swing",
        gettext("The swing and the pointer"),
        [_swing_and_pointer(board, theme)],
        gettext("**Make** the swing, with a coin, thread and tape; or play with the dice table."),
        rectangular=False,
        tags_at=[(13.5, 57.5), (42, 64)],
    )


def _swing_and_pointer(board: SpiderManBoard, theme: Theme) -> Scene:
    body = Style("regular", 9, theme.palette.ink)
    swing = gettext(
        "**The swing.** Cut it out, and fold it on the dashed line. Glue a **coin** and one end of "
        "a **thread** inside. Tape the thread to a pencil, **{height} cm** above its point, "
        "so that the coin’s middle hangs **{length} cm** below the tape.",
        height=_KNOT // 10,
        length=thread_length(board),
    )
    pointer = gettext(
        "**The pointer.** Cut it out, fold it along the dashed line, and glue it shut. It leaves "
        "no marks on the board, as a pencil would."
    )
    return Scene.of(
        _WIDTH,
        74,
        placed(_swing(theme), 17, 35),
        paragraph(markup(swing), body, 78).at(40, 3),
        placed(_swing_in_use(theme), 160, 47),
        paragraph(markup(pointer), body, 78).at(40, 33),
        placed(_pointer(theme), 40, 62),
    )


def _swing(theme: Theme) -> Group:
    """The swing's net: two discs that meet at the origin."""
    ink, red = theme.palette.ink, theme.spaces["swinger"].colour
    neck = math.degrees(math.acos(13.5 / 14))  # half the angle that each disc loses to the other
    arc = [polar(14, 90 + neck + (180 - neck) * n / 45, (0, -13.5)) for n in range(90)]
    cut = polygon(*arc, *((-x, -y) for x, y in arc))
    disc = circle((0, -13.5), 14)
    half = group(
        web((0, -13.5), 16, Stroke(tint(red, 0.4), 0.3), 4),
        icon(theme.icon, (0, -13.5), 17, ink, WHITE),
        clip=disc,
    )
    return group(
        Shape(cut, stroke=Stroke(ink, 0.5, tool="cut")),
        Shape(cut, red),
        half,
        placed(half, 0, 0, turn=180),
        Shape(line((-9, 0), (9, 0)), stroke=FOLD_LINE),
    )


def _pointer(theme: Theme) -> Group:
    """The pointer's net. It starts at the origin, points right, and folds along its middle."""
    blue = theme.spaces["maze"].colour
    cut = polygon((0, -9), (105, -9), (140, 0), (105, 9), (0, 9))
    words = Style("display", 13, legible_on(blue), "centre")
    half = group(
        label_within(in_capitals(theme.words["pointer"]), words, 0, 4.6, 46),
        icon(theme.icon, (28, 4.6), 6.5, words.colour),
    )
    return group(
        Shape(cut, blue),
        Shape(cut, stroke=Stroke(theme.palette.ink, 0.25, tool="cut")),
        placed(half, 52, 0),
        placed(half, 52, 0, turn=180),
        Shape(line((0, 0), (140, 0)), stroke=FOLD_LINE._replace(colour=WHITE, width=0.25)),
    )


def _swing_in_use(theme: Theme) -> Group:
    """A diagram of the swing on its pencil, whose point is at the origin."""
    palette, red = theme.palette, theme.spaces["swinger"].colour
    pen = Stroke(palette.ink, 0.3)
    figure = group(
        Shape(polygon((2.4, -8), (4, -0.8), (2.4, 0)), shade(theme.cast[0].colour, 0.4)),
        Shape(rectangle(Box(-2.4, -8, 4.8, 8)), theme.cast[0].colour),
        emblem(theme.cast[0], (0, -5), 4, WHITE),
    )
    return group(
        Shape(ellipse((0, 0), 13, 4), theme.pawns[0].colour),
        *(placed(figure, x, y) for x, y in ((-19, -1), (-8, -4), (8, -4), (19, -1))),
        Shape(parse_path("M-25 -11 Q-30 -3 -12 1"), stroke=Stroke(palette.mid, 0.35, (1.2, 1))),
        Shape(rectangle(Box(-1.2, -45, 2.4, 41)), theme.spaces["bonus"].colour, pen),
        Shape(polygon((-1.2, -4), (1.2, -4), (0, 0)), "#f3dcb4", pen),
        Shape(line((0, -38), (-23, -14)), stroke=pen),
        Shape(rectangle(Box(-1.6, -39.5, 3.2, 3)), palette.light, pen),
        Shape(circle((-24, -13), 4), red, pen),
        icon(theme.icon, (-24, -13), 5.5, WHITE),
    )
