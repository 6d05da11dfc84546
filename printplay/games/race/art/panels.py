"""The panels on a board: its title and legend or, on one sheet, its rules, spinner and pawns."""

from collections.abc import Iterator

from printplay.art.boards.legend import legend, legend_text
from printplay.art.boards.panels import (
    board_caption,
    panel_box,
    panel_size,
    paper_panel,
    title_plate,
)
from printplay.art.pieces.spinner import dial
from printplay.art.theme_pictures import medallion
from printplay.art.typeset import readable
from printplay.board.head_start import steps_ahead
from printplay.core.i18n import gettext, join_and, join_sentences
from printplay.core.items import task_for
from printplay.draw.colour import CUT_LINE, WHITE, legible_on
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.icons import icon
from printplay.draw.outline import joined, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.text.markup import in_capitals, markup
from printplay.draw.text.typesetting import Style, fitted, label
from printplay.games.race.art.spaces import entry_of, legend_picture
from printplay.games.race.board import AGAIN, CARD, LADDER, LOSE, NEEDS, SLIDE, RaceBoard
from printplay.games.race.rules import PLAYERS, REWARD
from printplay.themes.placeholders import filled
from printplay.themes.theme import Theme

_COUNTER = 17.0


def draw_panels(board: RaceBoard, caption: str, theme: Theme) -> Iterator[Node]:
    for name, box in board.surface.panels.items():
        size = box.size if board.is_one_sheet else panel_size(box, NEEDS.panels[name])
        if name == "title":
            panel = _title(board, caption, size, theme)
        elif name == "legend":
            panel = _legend(board, size, theme)
        else:
            panel = {"rules": _rules, "spinner": _spinner, "pawns": _pawns}[name](
                board, size, theme
            )
        yield panel.inside(box)


def special_space_entries(
    board: RaceBoard, size: float, theme: Theme, wording: str
) -> list[tuple[Scene, str]]:
    """Legend entries for the special spaces that this board has.

    `wording` is "text" for the rule sheet, or "flavour" for the few words that fit on a board.
    """
    entries = []
    for kind in (LADDER, SLIDE, LOSE, AGAIN, CARD):
        if board.of_kind(kind):
            entry = entry_of(kind, board, theme)
            words = filled(getattr(entry, wording), {"reward": REWARD})
            entries.append(
                (legend_picture(kind, board, size, theme), legend_text(entry.name, words))
            )
    return entries


def task(board: RaceBoard, theme: Theme) -> str:
    """The instruction for a space with the user's own words: to solve, spell or read them."""
    return theme.words[task_for(board.labels.values())]


def _background(size: Size, theme: Theme) -> Shape:
    return paper_panel(panel_box(size), theme.palette)


def _write_in_panel(heading: str, lines: Box, size: Size, theme: Theme) -> Scene:
    """A panel of a blank board, with ruled lines for the user's own words."""
    rows = max(1, int(lines.height / 7.5))
    heights = (lines.y + lines.height * n / rows for n in range(1, rows + 1))
    ruled = joined(line((lines.x, y), (lines.right, y)) for y in heights)
    words = label(heading, Style("display", 9, theme.palette.dark), 4, 5)
    return Scene.of(
        *size, _background(size, theme), words, Shape(ruled, stroke=Stroke(CUT_LINE, 0.25))
    )


def _title(board: RaceBoard, caption: str, size: Size, theme: Theme) -> Scene:
    palette, (width, height) = theme.palette, size
    if board.is_blank and not board.title:
        lines = Box(4, height - 12, width - 8, 8)
        return _write_in_panel(theme.words["own-title"], lines, size, theme)
    gold = readable(palette.accent, palette.dark)
    name = Style("display", 30, WHITE, "centre", 0.98)
    return Scene.of(
        *size,
        title_plate(size, palette, gold),
        fitted(in_capitals(theme.title), name, Box(3.5, 2.2, width - 7, height - 8.5)),
        board_caption(caption, gold, Box(3, height - 6.6, width - 6, 5)),
    )


def _finish_entry(board: RaceBoard, theme: Theme) -> tuple[Scene, str]:
    words = legend_text(theme.spaces["finish"].name, theme.words[f"{board.finish}-brief"])
    return legend_picture("finish", board, 8, theme), words


def _legend(board: RaceBoard, size: Size, theme: Theme) -> Scene:
    entries = special_space_entries(board, 8, theme, "flavour")
    if board.is_blank and not entries:
        lines = Box(4, 6, size.width - 8, size.height - 10)
        return _write_in_panel(theme.words["own-rules"], lines, size, theme)
    return legend([*entries, _finish_entry(board, theme)], size, theme.palette)


def _rules(board: RaceBoard, size: Size, theme: Theme) -> Scene:
    palette, entries = (
        theme.palette,
        [*special_space_entries(board, 8, theme, "flavour"), _finish_entry(board, theme)],
    )
    how = join_sentences(theme.words["in-short"], task(board, theme) if board.labels else "")
    how = join_sentences(how, _head_start(board, theme))
    row = min(9, (size.height - 36) / len(entries))
    top = size.height - 2.5 - row * len(entries)
    body = Style("regular", 9.5, palette.ink, leading=1.15)
    nodes: list[Node] = [
        _background(size, theme),
        label(gettext("How to play"), Style("display", 12, palette.dark), 3.5, 5.2),
        fitted(markup(how), body, Box(3.5, 8, size.width - 7, top - 9)),
    ]
    for index, (picture, words) in enumerate(entries):
        y = top + index * row
        nodes.append(picture.inside(Box(3.5, y + 0.5, row - 1, row - 1)))
        beside = Box(4.5 + row, y, size.width - row - 7, row)
        nodes.append(fitted(markup(words), Style("regular", 8.5, palette.ink, leading=1.1), beside))
    return Scene.of(*size, *nodes)


def _head_start(board: RaceBoard, theme: Theme) -> str:
    """In fewer words than on a rule sheet."""
    if not (steps := steps_ahead(board.graph)):
        return ""
    return gettext(
        "**Head start, only for {count} players:** in order of play, begin on {places}.",
        count=len(steps),
        places=join_and(number or theme.spaces["start"].name for number in steps),
    )


def dial_of(board: RaceBoard, theme: Theme) -> Scene:
    colours = [theme.palette.accent, WHITE, theme.palette.dark, theme.palette.light]
    # Its last sector must not be the colour of its first.
    count = next((n for n in (3, 4, 2) if len(board.die) % n != 1), 4)
    return dial(board.die, colours[:count], theme.palette.ink)


def _spinner(board: RaceBoard, size: Size, theme: Theme) -> Scene:
    how = Style("regular", 7.5, theme.palette.ink, "centre", 1.05)
    return Scene.of(
        *size,
        _background(size, theme),
        dial_of(board, theme).inside(Box(2, 2.5, size.width - 4, size.height - 11.5)),
        fitted(theme.words["spinner"], how, Box(2, size.height - 8.4, size.width - 4, 6.8)),
    )


def _counters(panel: Box) -> list[Box]:
    left, top = panel.right - 2 - PLAYERS[-1] * _COUNTER, panel.centre[1] - _COUNTER / 2
    return [Box(left + seat * _COUNTER, top, _COUNTER, _COUNTER) for seat in range(PLAYERS[-1])]


def tag_places(board: RaceBoard) -> list[Point]:
    """Where a class set's number goes on each pawn of a one-sheet game."""
    panel, area = board.surface.panels.get("pawns"), board.surface.area
    return [
        (b.x + 2 - area.x, b.bottom - 4.9 - area.y) for b in (_counters(panel) if panel else ())
    ]


def _pawns(board: RaceBoard, size: Size, theme: Theme) -> Scene:
    """A strip of flat counters, to be cut from the edge of the sheet."""
    squares, ink = _counters(Box(0, 0, *size)), theme.palette.ink
    words = Box(11, 2, squares[0].x - 13, size.height - 4)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, *size)), WHITE, Stroke(theme.palette.dark, 0.5)),
        icon("content-cut", (6, size.height / 2), 5.5, ink),
        fitted(theme.words["cut"], Style("bold", 9, ink), words),
    ]
    for number, (pawn, square) in enumerate(zip(theme.pawns, squares, strict=False), 1):
        (x, y), style = square.centre, Style("display", 10, legible_on(pawn.colour), "centre")
        nodes += [
            Shape(rectangle(square.inset(0.6), 1.5), pawn.colour, pattern=pawn.pattern),
            medallion(pawn, (x - 0.6, y - 1.6), 4.7, 7, ink),
            label(str(number), style, x + 4.7, y + 4.4),
        ]
    cuts = Shape(joined(map(rectangle, squares)), stroke=Stroke(CUT_LINE, 0.15))
    return Scene.of(*size, *nodes, cuts)
