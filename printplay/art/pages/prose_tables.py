"""A document's tables. A column is as wide as its words need, and each row is one strip."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from printplay.art.pages.document import Figure, Paragraph, Table, reads_leftwards
from printplay.art.pages.flow import Strip, height_of, kept_together
from printplay.art.pages.prose_figures import captioned
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, stacked
from printplay.draw.text.lines import Passage
from printplay.draw.text.typesetting import Style, TextOverflowError, font_sizes

if TYPE_CHECKING:
    from printplay.art.pages.prose import Prose

_SMALLEST_POINTS = 7.0
_PADDING = Size(1.8, 1.1)
_PICTURE = 18.0
_LONGEST_WORD = 13.0  # in ems. A longer one may be broken
_KEPT_WHOLE = 0.55  # of a column


def table_strips(table: Table, prose: Prose) -> list[Strip]:
    for points in font_sizes(prose.body.points * 0.95, _SMALLEST_POINTS):
        style = prose.body._replace(points=points, leading=1.2)
        if widths := _widths(table, style, prose.room.width):
            break
    else:
        raise TextOverflowError(
            f"the table's {len(table.aligns)} columns do not fit {prose.room.width:.0f} mm even at "
            f"{_SMALLEST_POINTS:g} pt. Split it in two, or shorten its longest words."
        )
    is_rtl = reads_leftwards([table])
    head, *rows = (_row(table, n, widths, style, prose, is_rtl) for n in range(len(table.rows)))
    has_head = any(isinstance(cell, Figure) or cell.words for cell in table.rows[0])
    for cells, row in zip(table.rows[1:], rows, strict=True):
        if head.height + row.height > prose.room.height:
            with prose.at_line(cells[0].line):
                raise TextOverflowError("this row of the table is taller than a page. Shorten it.")
    strips = [Strip(head, keeps_next=bool(rows))] * has_head
    for number, row in enumerate(rows):
        is_bound = number in (0, len(rows) - 2) and number < len(rows) - 1
        header = head if has_head and number else None
        strips.append(Strip(row, keeps_next=is_bound, header=header))
    return kept_together(strips) if height_of(strips) < prose.room.height * _KEPT_WHOLE else strips


def _widths(table: Table, style: Style, width: float) -> list[float]:
    """As a browser shares it out. Empty if even the longest words do not fit."""
    least, most = [], []
    for column in zip(*table.rows, strict=True):
        needs = [_needs(cell, style, "regular" if n else "bold") for n, cell in enumerate(column)]
        least.append(max(narrow for narrow, _ in needs) + 2 * _PADDING.width + 0.01)
        most.append(min(width, max(wide for _, wide in needs)) + 2 * _PADDING.width + 0.01)
    if sum(least) > width:
        return []
    if sum(most) <= width:
        return [each * width / sum(most) for each in most]
    for n in sorted(range(len(most)), key=most.__getitem__):  # short columns need not wrap
        if most[n] <= width / len(most) and sum(least) + most[n] - least[n] <= width * 0.9:
            least[n] = most[n]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [narrow + (wide - narrow) * share for narrow, wide in zip(least, most, strict=True)]


def _needs(cell: Paragraph | Figure, style: Style, face: str) -> tuple[float, float]:
    if isinstance(cell, Figure):
        word = min(_LONGEST_WORD, Passage(cell.caption, "italic").widest_word) * style.em
        return max(_PICTURE, word * 1.1), max(_PICTURE, word * 1.1)
    passage = Passage(cell.words, face)
    whole = max((each.width for each in passage.lines(float("inf"))), default=0)
    may_break = not any(span.is_maths for span in cell.words)
    word = min(passage.widest_word, _LONGEST_WORD) if may_break else passage.widest_word
    return word * style.em, whole * style.em


def _row(
    table: Table, number: int, widths: Sequence[float], style: Style, prose: Prose, is_rtl: bool
) -> Scene:
    palette, whole = prose.palette, prose.room.width
    style = style if number else style._replace(face="bold", colour=WHITE)
    cells = []
    for cell, width, align in zip(table.rows[number], widths, table.aligns, strict=True):
        width -= 2 * _PADDING.width
        if isinstance(cell, Figure):
            cells.append(stacked(captioned(cell, Size(width, _PICTURE), prose), 0.5))
            continue
        align = "right" if is_rtl and align == "left" else align
        with prose.at_line(cell.line):
            cells.append(stacked(prose.lines(cell.words, style._replace(align=align), width)))
    height = max(style.em * style.leading, *(cell.height for cell in cells)) + 2 * _PADDING.height
    box = Box(0, 0, whole, height)
    nodes: list[Node] = []
    if not number:
        nodes.append(Shape(rectangle(box, (1.6, 1.6, 0, 0)), palette.dark))
    elif number % 2 == 0:
        nodes.append(Shape(rectangle(box), tint(palette.light, 0.7), role="ground"))
    if number:
        foot = line((0.15, height - 0.15), (whole - 0.15, height - 0.15))
        nodes.append(Shape(foot, stroke=Stroke(palette.light, 0.3)))
    for scene, width, end in zip(cells, widths, accumulate(widths), strict=True):
        left = whole - end if is_rtl else end - width
        nodes.append(scene.at(left + _PADDING.width, (height - scene.height) / 2))
    return Scene.of(whole, height, *nodes)
