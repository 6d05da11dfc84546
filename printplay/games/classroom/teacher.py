"""The teacher's page of a list game: how to run it, what the check found, and the key."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printplay.art.kit import Pages
from printplay.art.pages.handout import Handout
from printplay.art.typeset import heading, list_item, title_band
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, stacked
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, height_at, label
from printplay.games.classroom.faces import FacePainter
from printplay.games.classroom.pairs import Face
from printplay.themes.theme import Theme

KEY = "teacher"

_MARK, _PAD, _TICK = 9.0, 1.2, 7.0
_PICTURE = 9.0


class KeyRow(NamedTuple):
    """A row of the key: a number or the like, and a face in each column."""

    mark: str
    faces: Sequence[Face]


def teacher_part(
    theme: Theme,
    page: Size,
    painter: FacePainter,
    steps: Sequence[str],
    findings: Sequence[str],
    keys: Mapping[str, Sequence[KeyRow]],
    ticks: int = 0,
) -> Pages:
    """`keys` has the rows under each heading. Each row ends with `ticks` boxes to tick."""
    palette, sheet = theme.palette, Handout(page, 2)
    band = title_band(theme.title, gettext("For the teacher"), sheet.width, palette)
    body = Style(points=10, colour=palette.ink)

    def section(title: str, texts: Sequence[str], is_numbered: bool) -> Scene:
        items = (
            list_item(text, number if is_numbered else None, body, sheet.column, palette)
            for number, text in enumerate(texts, 1)
        )
        return stacked([heading(title, body, sheet.column, palette), stacked(items, 1.5)], 2.2)

    left = section(gettext("How to run it"), steps, True)
    right = section(gettext("What was checked"), findings, False)
    advice = Scene.of(
        sheet.width,
        max(left.height, right.height) + 1,
        left.root,
        right.at(sheet.width - sheet.column, 0),
    )
    for points, least in ((14, 12.5), (12, 9.5), (10.5, 7.5), (9, 5.6)):
        pages: list[Scene] = []
        for title, rows in keys.items():
            head = [band, heading(title, body, sheet.width, palette)]
            head[1:1] = [] if pages else [advice]
            style = body._replace(points=points, leading=1.12)
            blocks = [
                _row(row, n, sheet.column, least, style, ticks, theme, painter)
                for n, row in enumerate(rows)
            ]
            pages += sheet.pages(stacked(head, 4), blocks, 0)
        if len(pages) == len(keys):
            break
    return Pages(KEY, gettext("The teacher’s page"), pages, is_for_teacher=True)


def _row(
    row: KeyRow,
    index: int,
    width: float,
    least: float,
    style: Style,
    ticks: int,
    theme: Theme,
    painter: FacePainter,
) -> Scene:
    palette, cell = theme.palette, (width - _MARK - ticks * _TICK) / len(row.faces)
    height = max(least, *(_height(face, style, cell - 2 * _PAD) + 2 * _PAD for face in row.faces))
    number = Style("display", min(11, style.points), palette.dark, "centre")
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, width, height), 1.2), tint(palette.light, 0.6 + index % 2 * 0.3)),
        label(row.mark, number, _MARK / 2, height / 2),
    ]
    for column, face in enumerate(row.faces):
        box = Box(_MARK + column * cell, 0, cell, height).inset(_PAD, _PAD / 2)
        nodes.append(painter.draw(face, box, style.points, palette.dark if column else None))
    for tick in range(ticks):
        box = Box.around((width - (tick + 0.5) * _TICK, height / 2), 4.2, 4.2)
        nodes.append(Shape(rectangle(box, 0.8), WHITE, Stroke(palette.dark, 0.3)))
    return Scene.of(width, height, *nodes)


def _height(face: Face, style: Style, width: float) -> float:
    """What the face needs. A word that is too wide for its column is set smaller."""
    if not face.text:
        return _PICTURE
    passage = Passage(markup(face.text), "bold")
    width -= (_PICTURE + 3) * bool(face.picture)
    points = min(style.points, style.points * width / (passage.widest_word * style.em or 1) - 0.01)
    height = height_at(passage, points, style.leading, width)
    if face.picture:  # beside one line, or above several
        return _PICTURE if height <= _PICTURE else max(2 * height, width * 0.7)
    return height
