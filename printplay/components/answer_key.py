"""The answers to a user's questions, by number."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from printplay.components.handout import Handout
from printplay.components.theme import Theme
from printplay.components.typeset import heading, title_band
from printplay.scene.geometry import Size
from printplay.scene.markup import markup
from printplay.scene.outline import line
from printplay.scene.shapes import Scene, Shape, Stroke, stacked
from printplay.scene.text import Style, label, paragraph

_INDENT = 9.0


def answer_key(
    sections: Mapping[str, Sequence[tuple[int, str, str]]], theme: Theme, page: Size
) -> list[Scene]:
    """Each section lists numbers, questions and answers. A missing answer gets a line."""
    sheet, palette = Handout(page, 2), theme.palette
    is_short = sum(map(len, sections.values())) <= 32
    body = Style(points=11.5 if is_short else 9.5, colour=palette.ink, leading=1.2)
    width, blocks = sheet.column - _INDENT, []
    rule = Shape(line((0, 5), (width, 5)), stroke=Stroke("#777777", 0.2))
    for name, entries in sections.items():
        rows = []
        for number, question, answer in entries:
            given = Scene.of(width, 5.2, rule)
            if answer:
                given = paragraph(markup(answer), replace(body, face="bold"), width)
            words = stacked([paragraph(markup(question), body, width), given])
            style = replace(body, face="display", colour=palette.dark, align="right")
            mark = label(str(number), style, _INDENT - 2.5, body.em * 0.6)
            rows.append(Scene.of(sheet.column, words.height, mark, words.at(_INDENT, 0)))
        blocks += [stacked([heading(name, body, sheet.column, palette), rows[0]], 2.5), *rows[1:]]
    return sheet.pages(title_band(theme.title, "Answer key", sheet.width, palette), blocks, 2.5)
