"""A sheet of questions for pupils, and the teacher's copy with the answers."""

from collections.abc import Sequence
from itertools import product

from printplay.art.kit import Pages
from printplay.art.pages.handout import Handout
from printplay.art.typeset import list_item, paragraph_within, title_band
from printplay.core.i18n import gettext
from printplay.draw.colour import tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import joined, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, stacked
from printplay.draw.text.typesetting import Style, label
from printplay.themes.theme import Theme

# A question, its answer, the working, and a table of two rolls: the faces, then a row for each.
Question = tuple[str, str, str, Sequence[Sequence[int]]]

_ANSWER_BOX, _CELL = 34.0, 8.0
_PEN = Stroke("#555555", 0.25)


def worksheet_parts(
    rules: str, questions: Sequence[Question], theme: Theme, page: Size
) -> list[Pages]:
    sheet, palette = Handout(page, 1), theme.palette
    body = Style(points=11, colour=palette.ink)
    intro = paragraph_within(rules, body._replace(face="italic", points=10), sheet.width, 40)
    name = Scene.of(
        sheet.width,
        7,
        label(gettext("Names"), body._replace(face="bold"), 0, 4.5),
        Shape(line((15, 6.5), (sheet.width * 0.8, 6.5)), stroke=_PEN),
    )

    def pages(aside: str, opening: Sequence[Scene], is_answered: bool) -> list[Scene]:
        head = title_band(theme.title, aside, sheet.width, palette)
        blocks = [
            _block(number, question, is_answered, body, sheet.width, theme)
            for number, question in enumerate(questions, 1)
        ]
        return sheet.pages(head, [*opening, intro, *blocks], 4)

    answers = pages(gettext("Worksheet answers"), [], True)
    return [
        Pages(
            "worksheet",
            gettext("The worksheet"),
            pages(gettext("What are the chances?"), [name], False),
        ),
        Pages("worksheet-answers", gettext("Its answers"), answers, is_for_teacher=True),
    ]


def _block(
    number: int, question: Question, is_answered: bool, body: Style, width: float, theme: Theme
) -> Scene:
    asked, answer, working, table = question
    room = width if is_answered else width - _ANSWER_BOX - 4
    rows = [list_item(asked, number, body, room, theme.palette)]
    indent = body.em * 1.7
    if is_answered:
        solution = gettext("**{answer}.** {working}", answer=answer, working=working)
        words = paragraph_within(solution, body, room - indent, 60)
        rows.append(Scene.of(room, words.height, words.at(indent, 0)))
    if table:
        grid = _grid(table, is_answered, body, theme)
        rows.append(Scene.of(room, grid.height, grid.at(indent, 0)))
    words = stacked(rows, 1.5)
    if is_answered:
        return words
    box = Shape(rectangle(Box(width - _ANSWER_BOX, 0, _ANSWER_BOX - 0.3, 13), 2), stroke=_PEN)
    return Scene.of(width, max(13, words.height), words.root, box)


def _grid(table: Sequence[Sequence[int]], is_answered: bool, body: Style, theme: Theme) -> Scene:
    (faces, *ends), left, top = table, 20, 5
    small, bold = body._replace(points=9), body._replace(face="bold", align="centre")
    side = _CELL * (len(faces) + 1)
    margins = joined(rectangle(Box(left, top, *size)) for size in ((side, _CELL), (_CELL, side)))
    nodes: list[Node] = [
        Shape(margins, tint(theme.palette.light, 0.4), role="ground"),
        label(gettext("Second roll"), small._replace(align="centre"), left + (side + _CELL) / 2, 2),
        label(gettext("First roll"), small, 0, top + (side + _CELL) / 2),
    ]
    for row, column in product(range(len(faces) + 1), repeat=2):
        cell = Box(left + column * _CELL, top + row * _CELL, _CELL, _CELL)
        nodes.append(Shape(rectangle(cell), stroke=_PEN))
        if bool(row) != bool(column):
            nodes.append(label(str(faces[row + column - 1]), bold, *cell.centre))
        elif row and is_answered:
            words = str(ends[row - 1][column - 1])
            nodes.append(label(words, small._replace(align="centre"), *cell.centre))
    return Scene.of(left + side, top + side, *nodes)
