"""A score sheet: a table to write in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import joined, line, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, fitted, paragraph
from printplay.themes.theme import Theme

_MARGIN, _BAND = 3.5, 11.0
_ROW, _COLUMN = 7.5, 13.0  # room for handwriting
_NAMES = 12.0, 46.0
_STYLE = Style(points=10, leading=1.05)


@dataclass(frozen=True)
class ScoreTable:
    """A row has its name, and then any cells that are filled in. `totals` index the rows."""

    name: str
    corner: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    totals: Sequence[int]
    text: str
    theme: Theme

    @property
    def _names_width(self) -> float:
        names = (markup(name) for name in (self.corner, *(row[0] for row in self.rows)))
        lines = (each for name in names for each in Passage(name, "bold").lines(float("inf")))
        widest = max((each.width for each in lines), default=0) * _STYLE.em
        return min(_NAMES[1], max(_NAMES[0], widest * 0.9 + 5)) if widest else 30

    def holds(self, size: Size) -> bool:
        """Whether there is room to write in every cell."""
        width = size.width - 2 * _MARGIN - self._names_width
        cells = (*self.columns, *(cell for row in self.rows for cell in row[1:]))
        word = max(Passage(markup(cell), "bold").widest_word for cell in cells) * _STYLE.em * 0.75
        if width < len(self.columns) * max(_COLUMN, word + 2):
            return False
        height = size.height - 2 * _MARGIN - _BAND - self._note(size).height
        is_wordy = any(len(cell) > 40 for row in self.rows for cell in row)
        return height >= (len(self.rows) + 1) * _ROW * (1.4 if is_wordy else 1)

    def _note(self, size: Size) -> Scene:
        style = Style("regular", 8.5, self.theme.palette.ink, "centre", 1.2)
        words = paragraph(markup(self.text), style, size.width - 2 * _MARGIN)
        return Scene.of(words.width, words.height + 2 * bool(self.text), words.at(0, 2))

    def drawn(self, size: Size) -> Scene:
        palette, note = self.theme.palette, self._note(size)
        box = Box(0, 0, *size).inset(_MARGIN)
        box = box._replace(height=box.height - note.height)
        band = box._replace(height=_BAND)
        grid = Box(box.x, band.bottom, box.width, box.height - _BAND)
        title = Box(band.x + 3, band.y + 1, band.width * 0.6 - 3, _BAND - 2)
        name = Box(title.right + 1, title.y, band.right - title.right - 4, title.height)
        accent = readable(palette.accent, palette.dark)
        return Scene.of(
            *size,
            Shape(rectangle(Box(0, 0, *size)), WHITE),
            group(Shape(rectangle(band), palette.dark), *self._grid(grid), clip=rectangle(box, 3)),
            fitted(self.theme.title, Style("display", 16, WHITE, leading=1), title),
            fitted(self.name, Style("display", 11, accent, "right", 1), name),
            Shape(rectangle(box, 3), stroke=Stroke(palette.dark, 0.6)),
            note.at(box.x, box.bottom),
        )

    def _grid(self, box: Box) -> Iterator[Node]:
        palette, first = self.theme.palette, self._names_width
        height = box.height / (len(self.rows) + 1)
        width = (box.width - first) / len(self.columns)
        lefts = [box.x + first + n * width for n in range(len(self.columns))]
        body = _STYLE._replace(colour=palette.ink, align="centre")
        for number, (name, *cells) in enumerate([(self.corner, *self.columns), *self.rows], -1):
            row = Box(box.x, box.y + (number + 1) * height, box.width, height)
            is_total = number in self.totals
            fill = tint(palette.accent, 0.6) if is_total else tint(palette.light, 0.55)
            shaded = row if is_total or number < 0 else row._replace(width=first)
            yield Shape(rectangle(shaded), fill, role="ground")
            pen = Stroke(palette.dark, 0.6 if is_total or not number else 0.2)
            yield Shape(line((row.x, row.y), (row.right, row.y)), stroke=pen)
            style = body._replace(face="bold" if is_total or number < 0 else "regular")
            own = style if name.isdecimal() else style._replace(align="left")
            yield fitted(markup(name), own, row._replace(width=first).inset(2, 0.5))
            for left, words in zip(lefts, cells, strict=False):
                yield fitted(markup(words), style, Box(left, row.y, width, height).inset(0.8, 0.5))
        uprights = joined(line((x, box.y), (x, box.bottom)) for x in lefts)
        yield Shape(uprights, stroke=Stroke(palette.dark, 0.2))
