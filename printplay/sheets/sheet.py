"""One sheet of paper: its margin, its footer, and the room that is left."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from printplay.core.catalogue import note_page
from printplay.core.i18n import gettext
from printplay.core.paper import FOOTER, Paper
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import Outline, joined, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.bounds import placed_texts
from printplay.draw.text.markup import with_plain_formulas
from printplay.draw.text.typesetting import SMALLEST_POINTS, Style, fitted, label, text_width
from printplay.sheets.bookmarks import bookmark
from printplay.sheets.credits import credits_for

FOOTER_LINE = 4.2  # the height of a footer whose caption is short

_RULER_MM = 50
_INK = "#444444"

Edge = Literal["bottom", "right", "top", "left"]


class Sheet(NamedTuple):
    """`parts` names what is on it. `badge` goes in the footer, after the page number.

    `reverse` is for the other side, as it is seen once the sheet is turned over from left to right.
    `shift` moves everything on it, even into the margin, to correct a printer's offset.
    A `caption` takes the place of the document's. A sheet that `is_tile` shows part of a board.
    A sheet of pieces has `edges`: those of the pieces that do not draw their own.
    """

    paper: Paper
    parts: tuple[str, ...]
    content: tuple[Node, ...]
    footer: Edge = "bottom"
    badge: Scene | None = None
    reverse: tuple[Node, ...] = ()
    shift: Point = (0, 0)
    caption: str = ""
    is_tile: bool = False
    edges: tuple[Outline, ...] | None = None

    def finished(self, caption: str, page: int, pages: int) -> Scene:
        """The whole page, footer included."""
        safe = printable(self.paper)
        x, y, turn = {
            "bottom": (safe.x, safe.bottom - FOOTER, 0),
            "top": (safe.x, safe.y + FOOTER_LINE - FOOTER, 0),
            "right": (safe.right - FOOTER, safe.bottom, -90),
            "left": (safe.x + FOOTER, safe.y, 90),
        }[self.footer]
        length = safe.height if turn else safe.width
        caption = with_plain_formulas(caption)
        strip = _footer(length, caption, page, pages, self.badge, credits_for(self.content))
        footer = placed(strip.root, x, y, turn=turn)
        ink = group(*self.content, footer, clip=rectangle(safe))
        return Scene.of(self.paper.width, self.paper.height, placed(ink, *self.shift))


class Page(NamedTuple):
    parts: tuple[str, ...]
    scene: Scene
    is_tile: bool = False
    edges: tuple[Outline, ...] | None = None

    @property
    def title(self) -> str:
        """For its bookmark."""
        return bookmark(self.parts)


def numbered(sheets: Sequence[Sheet], caption: str) -> list[Page]:
    """Finish each sheet with a footer that has its page number."""
    pages = [
        Page(
            sheet.parts,
            sheet.finished(sheet.caption or caption, number, len(sheets)),
            sheet.is_tile,
            sheet.edges,
        )
        for number, sheet in enumerate(sheets, 1)
    ]
    for page in pages:
        note_page(each.text.text for each in placed_texts(page.scene.root))
    return pages


def printable(paper: Paper) -> Box:
    return Box(0, 0, paper.width, paper.height).inset(paper.margin)


def content_area(paper: Paper, side_footer: bool = False) -> Box:
    safe = printable(paper)
    if side_footer:
        return safe._replace(width=safe.width - FOOTER)
    return safe._replace(height=safe.height - FOOTER)


def whole_page(paper: Paper, part: str, scene: Scene) -> Sheet:
    """A sheet for a scene that was drawn to fill the content area."""
    area = content_area(paper)
    return Sheet(paper, (part,), (scene.at(area.x, area.y),))


def _footer(
    length: float, caption: str, page: int, pages: int, badge: Scene | None, credits: Sequence[str]
) -> Scene:
    style = Style(points=7, colour=_INK, leading=1.1)
    bottom, middle = FOOTER - 0.4, FOOTER - 2.2
    left = length - _RULER_MM - 0.4
    scale_note = gettext("{length} mm", length=_RULER_MM)
    number = gettext("Page {page} of {pages}", page=page, pages=pages)
    bold = style._replace(face="bold")
    start, end = text_width(number, bold) + 3, left - text_width(scale_note, style) - 4
    badges = [badge.at(start, bottom - badge.height)] if badge else []
    start += badge.width + 3 if badge else 0
    room = Box(start, middle - 1.5, end - start, 3)
    own_line = Box(0.3, 0.4, length - 0.6, 2.4)  # for a long name on narrow paper
    smallest = style._replace(points=SMALLEST_POINTS)
    credited = ((box, f"{caption} · {credit}") for box in (room, own_line) for credit in credits)
    room, caption = next(
        ((box, text) for box, text in credited if text_width(text, smallest) < box.width),
        (
            own_line if text_width(caption, style) > room.width else room,
            caption,
        ),
    )
    return Scene.of(
        length,
        FOOTER,
        label(number, bold, 0.3, middle),
        *badges,
        fitted(caption, style._replace(leading=1), room),
        label(scale_note, style._replace(align="right"), left - 1.5, middle),
        placed(_ruler(), left, bottom),
    )


@lru_cache(maxsize=1)
def _ruler() -> Node:
    ticks = (
        line((mm, 0), (mm, -3.2 if mm % 10 == 0 else -1.6)) for mm in range(0, _RULER_MM + 1, 5)
    )
    return group(Shape(joined([line((0, 0), (_RULER_MM, 0)), *ticks]), stroke=Stroke(_INK, 0.2)))
