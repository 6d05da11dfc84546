"""The first page of a class's sets: the groups, what to print and cut, and how to hand it out."""

from collections.abc import Sequence

from printplay.art.kit import Kit
from printplay.art.pages.front_page import (
    PartsList,
    fact_strip,
    front_pictures,
    parts_list,
    print_steps,
)
from printplay.art.pages.handout import Handout
from printplay.art.typeset import heading, list_item, paragraph_within, title_band
from printplay.core.i18n import gettext, ngettext
from printplay.draw.colour import tint
from printplay.draw.geometry import Size
from printplay.draw.outline import line
from printplay.draw.shapes import Node, Scene, Shape, Stroke, stacked
from printplay.draw.text.typesetting import Style, label
from printplay.themes.theme import Palette

_PICTURE_HEIGHTS = (150, 135, 120, 75, 60, 50)  # the first that leaves room for the text is used
_ROW = 5.4
_ROWS_TO_A_BLOCK = 16


def teacher_pages(
    kit: Kit,
    groups: Sequence[Sequence[str]],
    contents: PartsList,
    handing_out: Sequence[str],
    paper: str,
    page: Size,
) -> list[Scene]:
    """`groups` is a table: its headings, and a row for each set."""
    sheet, palette = Handout(page, 2), kit.theme.palette
    body, width = Style(points=9.5, colour=palette.ink), sheet.column
    names, *rows = groups
    tables = [
        _table(names, rows[first : first + _ROWS_TO_A_BLOCK], body, width, palette)
        for first in range(0, len(rows), _ROWS_TO_A_BLOCK)
    ]
    advice = (list_item(text, None, body, width, palette) for text in handing_out)
    blocks = [
        stacked([heading(gettext("The groups"), body, width, palette), tables[0]], 2),
        *tables[1:],
        parts_list(gettext("In each set (pages of set 1)"), contents.rows, body, width, palette),
        print_steps(contents, paper, body, width, palette),
        *([contents.diagram.centred_in(width)] if contents.diagram else []),
        stacked(
            [heading(gettext("Hand out and play"), body, width, palette), stacked(advice, 1.3)], 2
        ),
        paragraph_within(kit.theme.credit, Style("regular", 8, "#555555"), width, 40),
    ]
    title, sets = gettext("For the teacher"), ngettext("{count} set", "{count} sets", len(rows))
    band = title_band(title, sets, sheet.width, palette)
    for height in _PICTURE_HEIGHTS:
        if len(sheet.pages(Scene.of(0, height + band.height + 3), blocks, 5)) == 1:
            return sheet.pages(
                stacked([front_pictures(kit, Size(sheet.width, height)), band], 3), blocks, 5
            )
    band = title_band(kit.theme.title, title, sheet.width, palette)
    return sheet.pages(stacked([band, fact_strip(kit.facts, sheet.width, palette)], 1), blocks, 5)


def _table(
    names: Sequence[str], rows: Sequence[Sequence[str]], body: Style, width: float, palette: Palette
) -> Scene:
    shares = [max(len(row[n]) for row in (names, *rows)) + 2 for n in range(len(names))]
    lefts = [width * sum(shares[:n]) / sum(shares) for n in range(len(shares))]
    nodes: list[Node] = []
    for index, row in enumerate((names, *rows)):
        y, style = _ROW * index, body if index else body._replace(face="bold")
        nodes += [label(cell, style, x, y + 2.4) for cell, x in zip(row, lefts, strict=True)]
        rule = line((0, y + _ROW - 0.2), (width, y + _ROW - 0.2))
        nodes.append(Shape(rule, stroke=Stroke(tint(palette.light, 0.3), 0.25)))
    return Scene.of(width, _ROW * (len(rows) + 1), *nodes)
