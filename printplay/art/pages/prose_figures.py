"""A document's pictures, side by side, with their captions."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from printplay.art.pages.document import Figure
from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.core.units import length_within
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene, stacked

if TYPE_CHECKING:
    from printplay.art.pages.prose import Prose

Artist = Callable[[str], Scene]  # draws a figure's source, as large as it looks well

_MOST_IN_A_ROW, _BETWEEN = 4, 3.0
_USUAL_HEIGHT, _MOST_HEIGHT = 0.42, 0.8  # of a column


def figure_rows(figures: Sequence[Figure], prose: Prose) -> Iterator[Scene]:
    per_row = math.ceil(len(figures) / math.ceil(len(figures) / _MOST_IN_A_ROW))
    width, height = prose.room
    share = (width + _BETWEEN) / per_row - _BETWEEN
    for start in range(0, len(figures), per_row):
        row = figures[start : start + per_row]
        pairs = [captioned(figure, Size(share, height * _USUAL_HEIGHT), prose) for figure in row]
        foot = max(picture.height for picture, _ in pairs)
        left = (width - len(row) * (share + _BETWEEN) + _BETWEEN) / 2
        nodes = [
            stacked(pair, 1.2).at(left + n * (share + _BETWEEN), foot - pair[0].height)
            for n, pair in enumerate(pairs[:: -1 if prose.is_rtl else 1])
        ]
        yield Scene.of(width, foot + 1.2 + max(words.height for _, words in pairs), *nodes)


def captioned(figure: Figure, room: Size, prose: Prose) -> tuple[Scene, Scene]:
    """The picture and its caption, each as wide as the room. A stated width may make it taller."""
    with prose.at_line(figure.line):
        picture = prose.artist(figure.source)
        scale = min(1, room.height / picture.height)
        if figure.width:
            tallest = prose.room.height * _MOST_HEIGHT / picture.height
            scale = min(_width(figure.width, prose.room.width) / picture.width, tallest)
        picture = picture.scaled(min(scale, room.width / picture.width))
        points = max(7.5, prose.body.points * 0.85)
        style = prose.body._replace(face="italic", points=points, align="centre", leading=1.2)
        caption = stacked(prose.lines(figure.caption, style, room.width))
        if picture.height + caption.height > prose.room.height:
            raise InputError("the picture's caption is too long for a page. Shorten it.")
    return picture.centred_in(room.width), caption


def _width(typed: str, column: float) -> float:
    """A share of the column, a length, or a number of screen pixels as in HTML."""
    number = typed.removesuffix("%").removesuffix("px")
    if not number.replace(".", "", 1).isdecimal():
        return length_within("the picture's width", typed, 2, 1_000)
    if not float(number):
        raise InputError(f"a picture cannot be {quoted(typed)} wide. Give a width such as 50%.")
    return float(number) * (column / 100 if typed.endswith("%") else 25.4 / 96)
