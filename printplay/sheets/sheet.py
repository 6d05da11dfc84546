"""One sheet of paper: its margin, its footer, and the room that is left."""

from dataclasses import dataclass, replace

from printplay.core.errors import InputError
from printplay.core.paper import Paper
from printplay.scene.geometry import Box
from printplay.scene.outline import joined, line, rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.scene.text import Style, fitted, label, text_width

MARGIN = 6.35  # home printers cannot reach further out
FOOTER = 7.0
SMALLEST_PAPER = (139.0, 200.0)

_RULER_MM = 50
_INK = "#444444"


@dataclass(frozen=True)
class Sheet:
    """`parts` names what is on it. The footer runs along the bottom, or up the right side."""

    paper: Paper
    parts: tuple[str, ...]
    content: tuple[Node, ...]
    side_footer: bool = False

    def finished(self, caption: str, page: int, pages: int) -> Scene:
        """The whole page, footer included."""
        safe = printable(self.paper)
        if self.side_footer:
            strip = _footer(safe.height, caption, page, pages)
            footer = placed(strip.root, safe.right - FOOTER, safe.bottom, turn=-90)
        else:
            footer = _footer(safe.width, caption, page, pages).at(safe.x, safe.bottom - FOOTER)
        ink = group(*self.content, footer, clip=rectangle(safe))
        return Scene.of(self.paper.width, self.paper.height, ink)


def printable(paper: Paper) -> Box:
    width, height = SMALLEST_PAPER
    if paper.width < width or paper.height < height:
        raise InputError(
            f"{paper.name} paper is too small: pages need {width:g} mm across and {height:g} mm "
            "down. A5 would do."
        )
    return Box(0, 0, paper.width, paper.height).inset(MARGIN)


def content_area(paper: Paper, side_footer: bool = False) -> Box:
    safe = printable(paper)
    if side_footer:
        return safe._replace(width=safe.width - FOOTER)
    return safe._replace(height=safe.height - FOOTER)


def whole_page(paper: Paper, part: str, scene: Scene) -> Sheet:
    """A sheet for a scene that was drawn to fill the content area."""
    area = content_area(paper)
    return Sheet(paper, (part,), (scene.at(area.x, area.y),))


def _footer(length: float, caption: str, page: int, pages: int) -> Scene:
    style = Style(points=7, colour=_INK, leading=1.1)
    bottom, middle = FOOTER - 0.4, FOOTER - 2.6
    left = length - _RULER_MM - 0.4
    ticks = (
        line((left + mm, bottom), (left + mm, bottom - (3.2 if mm % 10 == 0 else 1.6)))
        for mm in range(0, _RULER_MM + 1, 5)
    )
    ruler = joined([line((left, bottom), (left + _RULER_MM, bottom)), *ticks])
    scale_note, number = f"{_RULER_MM} mm", f"Page {page} of {pages}"
    bold = replace(style, face="bold")
    start, end = text_width(number, bold) + 3, left - text_width(scale_note, style) - 4
    return Scene.of(
        length,
        FOOTER,
        label(number, bold, 0.3, middle),
        fitted(caption, style, Box(start, middle - 2.4, end - start, 4.8)),
        label(scale_note, replace(style, align="right"), left - 1.5, middle),
        Shape(ruler, stroke=Stroke(_INK, 0.2)),
    )
