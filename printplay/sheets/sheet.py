"""One sheet of paper: its margin, its footer, and the room that is left."""

from dataclasses import dataclass, replace

from printplay.core.paper import FOOTER, MARGIN, Paper
from printplay.scene.geometry import Box
from printplay.scene.outline import joined, line, rectangle
from printplay.scene.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.scene.text import Style, fitted, label, text_width

_RULER_MM = 50
_INK = "#444444"


@dataclass(frozen=True)
class Sheet:
    """`parts` names what is on it. The footer runs along the bottom, or up the right side.

    `badge` goes in the footer, after the page number.
    """

    paper: Paper
    parts: tuple[str, ...]
    content: tuple[Node, ...]
    side_footer: bool = False
    badge: Scene | None = None

    def finished(self, caption: str, page: int, pages: int) -> Scene:
        """The whole page, footer included."""
        safe = printable(self.paper)
        if self.side_footer:
            strip = _footer(safe.height, caption, page, pages, self.badge)
            footer = placed(strip.root, safe.right - FOOTER, safe.bottom, turn=-90)
        else:
            footer = _footer(safe.width, caption, page, pages, self.badge).at(
                safe.x, safe.bottom - FOOTER
            )
        ink = group(*self.content, footer, clip=rectangle(safe))
        return Scene.of(self.paper.width, self.paper.height, ink)


def printable(paper: Paper) -> Box:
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


def _footer(length: float, caption: str, page: int, pages: int, badge: Scene | None) -> Scene:
    style = Style(points=7, colour=_INK, leading=1.1)
    bottom, middle = FOOTER - 0.4, FOOTER - 2.2
    left = length - _RULER_MM - 0.4
    ticks = (
        line((left + mm, bottom), (left + mm, bottom - (3.2 if mm % 10 == 0 else 1.6)))
        for mm in range(0, _RULER_MM + 1, 5)
    )
    ruler = joined([line((left, bottom), (left + _RULER_MM, bottom)), *ticks])
    scale_note, number = f"{_RULER_MM} mm", f"Page {page} of {pages}"
    bold = replace(style, face="bold")
    start, end = text_width(number, bold) + 3, left - text_width(scale_note, style) - 4
    badges = [badge.at(start, bottom - badge.height)] if badge else []
    start += badge.width + 3 if badge else 0
    room = Box(start, middle - 1.5, end - start, 3)
    if text_width(caption, style) > room.width:  # a long name on narrow paper gets its own line
        room = Box(0.3, 0.4, length - 0.6, 2.4)
    return Scene.of(
        length,
        FOOTER,
        label(number, bold, 0.3, middle),
        *badges,
        fitted(caption, replace(style, leading=1), room),
        label(scale_note, replace(style, align="right"), left - 1.5, middle),
        Shape(ruler, stroke=Stroke(_INK, 0.2)),
    )
