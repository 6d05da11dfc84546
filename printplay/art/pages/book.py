"""A rulebook's pages: the banner, the columns, the page numbers, and what fills a booklet up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from printplay.art.kit import Picture
from printplay.art.pages.flow import Strip, drawn_column, paged
from printplay.art.typeset import heading, readable
from printplay.core.errors import InputError
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted, label
from printplay.themes.theme import Theme

MOST_PAGES = 64

_GUTTER, _FOOT, _RIBBON, _UNDER_BANNER = 8.0, 9.0, 8.0, 5.0
_BOOKLET_MARGINS, _SHEET_MARGINS = Size(8, 4), Size(3, 3)
_SMALLEST, _LARGER = 9.5, (12, 11.5, 11, 10.5, 10)  # points
_MOST_TO_ENLARGE = 16  # pages


@dataclass(frozen=True)
class Book:
    """`typeset` gives the text in a size of type, for a column. `cover` is the game, set up.

    A booklet has a multiple of four pages.
    """

    name: str
    theme: Theme
    page: Size
    typeset: Callable[[float, Size], Sequence[Strip]]
    banner: Picture
    cover: Picture
    columns: int = 1
    is_booklet: bool = False
    is_rtl: bool = False

    @property
    def _frame(self) -> Box:
        return Box(0, 0, *self.page).inset(*_BOOKLET_MARGINS if self.is_booklet else _SHEET_MARGINS)

    @property
    def _column(self) -> Size:
        width, height = self._frame.size
        return Size((width + _GUTTER) / self.columns - _GUTTER, height - _FOOT)

    @property
    def _banner_height(self) -> float:
        return min(self._frame.width * 0.4, self._frame.height * 0.25)

    def pages(self, points: float | None = None) -> list[Scene]:
        """As few sheets as small type needs, in the largest type that fits those."""
        strips = self.typeset(points or _SMALLEST, self._column)
        count = len(self._paged(strips))
        if count > MOST_PAGES:
            raise InputError(f"it takes {count} pages, over the limit of {MOST_PAGES}. Shorten it.")
        count += -count % 4 * self.is_booklet
        for larger in _LARGER if not points and count <= _MOST_TO_ENLARGE else ():
            if (trial := self._in_larger(larger)) and len(self._paged(trial)) <= count:
                strips = trial
                break
        has_cover = self.is_booklet and len(self._paged(strips, has_cover=True)) < count
        texts = self._paged(strips, has_cover)
        pages = [self._head(self._frame.height)] * has_cover
        for number in range(len(pages) + 1, count + 1):
            columns = texts.pop(0) if texts else None
            body = self._notes() if columns is None else self._text(columns, number == 1)
            pages.append(group(*body, *self._foot(number) if count > 1 else ()))
        return [Scene.of(*self.page, page) for page in pages]

    def _in_larger(self, points: float) -> Sequence[Strip]:
        try:
            return self.typeset(points, self._column)
        except TextOverflowError:  # a formula or a table's row fits only in smaller type
            return ()

    def _paged(self, strips: Sequence[Strip], has_cover: bool = False) -> list[list[list[Strip]]]:
        room = self._column.height
        first = room if has_cover else room - self._banner_height - _RIBBON - _UNDER_BANNER
        return paged(strips, first, room, self.columns)

    def _text(self, columns: Sequence[Sequence[Strip]], is_first: bool) -> Iterator[Node]:
        x, y = self._frame[:2]
        if is_first:
            yield self._head(self._banner_height + _RIBBON)
            y += self._banner_height + _RIBBON + _UNDER_BANNER
        for number, strips in enumerate(columns):
            place = self.columns - 1 - number if self.is_rtl else number
            yield placed(drawn_column(strips), x + place * (self._column.width + _GUTTER), y)

    def _head(self, height: float) -> Node:
        """The banner and the book's name, and below them the game if there is room."""
        palette, box = self.theme.palette, self._frame._replace(height=height)
        is_cover = height == self._frame.height
        banner = self.banner(Size(box.width, box.width * 0.5 if is_cover else self._banner_height))
        ribbon = Box(box.x, box.y + banner.height, box.width, _RIBBON * (1.6 if is_cover else 1))
        colour = readable(palette.accent, palette.dark)
        nodes: list[Node] = [banner.trimmed().at(box.x, box.y)]
        if is_cover:
            game = self.cover(Size(box.width, box.bottom - ribbon.bottom))
            nodes.append(game.at(box.x, ribbon.bottom))
        nodes.append(Shape(rectangle(ribbon), palette.dark))
        style = Style("display", ribbon.height * 1.7, colour, "centre", 1)
        nodes.append(fitted(self.name, style, ribbon.inset(4, 0.5)))
        edge = Shape(rectangle(box, 3), stroke=Stroke(palette.dark, 0.5))
        return group(group(*nodes, clip=rectangle(box, 3)), edge)

    def _foot(self, number: int) -> Iterator[Node]:
        """The number is at a booklet's outer edge."""
        frame, palette = self._frame, self.theme.palette
        is_right = (number % 2 == 1 or not self.is_booklet) != self.is_rtl
        x, y = frame.right - 2.8 if is_right else frame.x + 2.8, frame.bottom - 2.8
        yield Shape(circle((x, y), 2.8), palette.dark)
        yield label(str(number), Style("bold", 8.5, WHITE, "centre"), x, y)
        style = Style("display", 9, palette.dark, "right" if is_right else "left", 1)
        yield fitted(self.theme.title, style, Box(frame.x + 7.5, y - 2.8, frame.width - 15, 5.6))

    def _notes(self) -> Iterator[Node]:
        frame, palette = self._frame, self.theme.palette
        yield heading(gettext("Notes"), Style(points=12), frame.width, palette).at(*frame[:2])
        for drop in range(16, int(self._column.height), 8):
            rule = line((frame.x, frame.y + drop), (frame.right, frame.y + drop))
            yield Shape(rule, stroke=Stroke("#b5b5b5", 0.2))
