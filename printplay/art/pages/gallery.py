"""Pages of numbered thumbnails to choose a board from."""

from collections.abc import Sequence
from dataclasses import dataclass

from printplay.art.kit import Picture
from printplay.art.typeset import page_scale, title_band
from printplay.core.i18n import gettext
from printplay.draw.colour import legible_on
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Node, Scene, Shape, group, stacked
from printplay.draw.text.typesetting import Style, fitted, paragraph
from printplay.themes.theme import Theme

_GAP, _LINE = 4.0, 3.9
_COLUMNS = 3


@dataclass(frozen=True)
class Thumbnail:
    picture: Picture
    name: str
    summary: str
    figure: str = ""


def gallery_pages(
    thumbnails: Sequence[Thumbnail], theme: Theme, page: Size, order: str = "", key: str = ""
) -> list[Scene]:
    """`order` says how ranked boards are sorted, and `key` what their figures are."""
    scale = page_scale(page)
    width, height = page.width / scale, page.height / scale
    band = title_band(theme.title, order or gettext("Choose a board"), width, theme.palette)
    if key:
        band = stacked([band, paragraph(key, Style("regular", 9, theme.palette.ink), width)], 2.5)
    # With few boards, the thumbnails are larger.
    columns, rows = (2, 2 + (len(thumbnails) > 4)) if len(thumbnails) <= 6 else (_COLUMNS, 4)
    cell = Size((width + _GAP) / columns - _GAP, (height - band.height) / rows - _GAP)
    pages = []
    for first in range(0, len(thumbnails), columns * rows):
        nodes: list[Node] = [band.at(0, 0)]
        for index, thumbnail in enumerate(thumbnails[first : first + columns * rows]):
            row, column = divmod(index, columns)
            x, y = column * (cell.width + _GAP), band.height + _GAP + row * (cell.height + _GAP)
            nodes.append(_cell(thumbnail, first + index + 1, cell, theme).at(x, y))
        pages.append(Scene.of(width, height, *nodes).scaled(scale))
    return pages


def _cell(thumbnail: Thumbnail, number: int, size: Size, theme: Theme) -> Scene:
    palette = theme.palette
    lines = [
        (thumbnail.figure, Style("bold", 10, palette.ink, leading=1)),
        (thumbnail.name, Style("bold", 8.5, palette.ink, leading=1)),
        (thumbnail.summary, Style("regular", 8, palette.ink)),
    ][not thumbnail.figure :]
    art = Box(0, 0, size.width, size.height - _LINE * len(lines) - 1.2)
    badge = Box(0, art.bottom + 1.2, 11, _LINE * len(lines))
    line = Box(badge.right + 2, badge.y, size.width - badge.right - 2, _LINE)
    number_style = Style("display", 15, legible_on(palette.accent), "centre", 1)
    return Scene.of(
        *size,
        group(thumbnail.picture(art.size).root, clip=rectangle(art, 2.5)),
        Shape(rectangle(badge, 2), palette.accent),
        fitted(str(number), number_style, badge.inset(0.5)),
        *(
            fitted(text, style, line._replace(y=line.y + row * _LINE))
            for row, (text, style) in enumerate(lines)
        ),
    )
