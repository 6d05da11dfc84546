"""Drawing the pupils' cards."""

from collections.abc import Collection, Sequence
from functools import cached_property

from printplay.art.theme_pictures import emblem
from printplay.art.typeset import label_within
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.outline import circle, joined, line, rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, decoration, group, placed
from printplay.draw.text.lines import Passage
from printplay.draw.text.markup import in_capitals, markup
from printplay.draw.text.typesetting import Style, fitted, label, largest_fit, sized, text_width
from printplay.games.bingo.board import BingoBoard
from printplay.games.bingo.grid import FREE, FULL
from printplay.games.classroom.faces import FacePainter
from printplay.themes.theme import Theme, ThemeEntry

FRAMES = ("first", "second", "third", "fourth")  # in a theme's [cards]

_UPRIGHT, _WIDE = Size(98, 129), Size(196, 129)  # four and two fit a sheet of A4 or Letter
_HEAD, _FOOT, _SIDE, _GAP, _PAD = 22.0, 12.0, 5.0, 1.1, 1.0
_LEGIBLE = 11  # points. If an answer would be smaller on an upright card, the cards are wide


class CardPainter:
    def __init__(self, board: BingoBoard, theme: Theme, faces: FacePainter, page: Size) -> None:
        self._board, self._theme, self._faces = board, theme, faces
        self.size = _UPRIGHT
        if board.per_sheet == 2 or (not board.per_sheet and min(self._fits()) < _LEGIBLE):
            self.size = Size(min(_WIDE.width, max(page) - 1), min(_WIDE.height, min(page) - 1))

    def card(self, index: int, pairs: Sequence[int] = ()) -> Scene:
        """Give the `pairs` on its squares if it is not one of the board's own."""
        entry, frame = self._frames[index % len(self._frames)]
        number = sized("display", 17 if index < 99 else 13, self._theme.palette.ink)
        squares = (
            self._faces.draw(self._board.calls[pair].answer, box.inset(_PAD), self._points)
            if pair != FREE
            else self._free_centre(entry, box)
            for pair, box in zip(pairs or self._board.printed[index], self.squares(), strict=True)
        )
        return Scene.of(*self.size, frame, label(str(index + 1), number, *self._ball), *squares)

    def covered(self, card: Scene, places: Collection[int]) -> Scene:
        """A picture of the card, with counters on those squares."""
        boxes, palette = self.squares(), self._theme.palette
        radius, entry = min(boxes[0].size) * 0.42, self._theme.cards[FRAMES[0]]
        counter = group(
            Shape(circle((0, 0), radius), palette.accent, Stroke(palette.ink, radius * 0.08)),
            emblem(entry, (0, 0), radius * 1.45, legible_on(palette.accent)),
        )
        counters = (placed(counter, *boxes[n].centre) for n in places)
        return Scene.of(*self.size, card.as_picture().root, *counters)

    def squares(self) -> list[Box]:
        count = self._board.grid.size
        across = (self.size.width - 2 * _SIDE + _GAP) / count
        down = (self.size.height - _HEAD - _FOOT + _GAP) / count
        return [
            Box(_SIDE + column * across, _HEAD + row * down, across - _GAP, down - _GAP)
            for row in range(count)
            for column in range(count)
        ]

    def _fits(self) -> list[float]:
        """The largest type for each answer in a square."""
        room, style = self.squares()[0].inset(_PAD), Style("bold", 40, leading=1.12)
        texts = {call.answer.text for call in self._board.calls} - {""}
        fits = (largest_fit(Passage(markup(text), "bold"), style, room, 6) for text in texts)
        return sorted(points or 0 for points in fits) or [style.points]

    @cached_property
    def _points(self) -> float:
        """One size for most answers, so that the card looks even. The longest few shrink."""
        fits = self._fits()
        return max(_LEGIBLE, min(fits[len(fits) // 4], round(min(self.squares()[0].size) * 1.35)))

    @property
    def _ball(self) -> Point:
        return self.size.width - 12.5, 12.2

    @cached_property
    def _frames(self) -> Sequence[tuple[ThemeEntry, Group]]:
        entries = [self._theme.cards[key] for key in FRAMES]
        return [(entry, self._frame(entry)) for entry in entries]

    def _frame(self, entry: ThemeEntry) -> Group:
        theme, whole, colour = self._theme, Box(0, 0, *self.size), entry.colour
        edge, dark = rectangle(whole.inset(2.5), 4.5), shade(colour, 0.35)
        dots = joined(
            circle((3 + column * 5 + row % 2 * 2.5, 4 + row * 3.6), 1.15 - row * 0.2)
            for column in range(int(whole.width / 5))
            for row in range(5)
        )
        boxes, size = self.squares(), self._board.grid.size
        squares = (
            Shape(rectangle(box, 2), tint(colour, 0.88) if sum(divmod(n, size)) % 2 else WHITE)
            for n, box in enumerate(boxes)
        )
        panel = Box(_SIDE, _HEAD, whole.width - 2 * _SIDE, whole.height - _HEAD - _FOOT)
        rules = []
        for box in boxes[size + 1 :: size + 1]:
            x, y = box.x - _GAP / 2, box.y - _GAP / 2
            rules.append(line((x, panel.y), (x, panel.y + panel.height)))
            rules.append(line((panel.x, y), (panel.x + panel.width, y)))
        title = Style("display", 34, legible_on(colour), "centre", 1)
        rim = Stroke(theme.palette.accent, 1.3)
        return group(
            Shape(rectangle(whole), WHITE),
            Shape(edge, colour, Stroke(dark, 0.5)),
            decoration(group(Shape(dots, tint(colour, 0.16)), clip=edge)),
            Shape(rectangle(panel, 2), WHITE),
            Shape(joined(rules), stroke=Stroke(dark, 0.25)),
            decoration(Shape(rectangle(panel.inset(-0.2)), colour), *squares),  # low ink has rules
            *(Shape(circle(at, 6.4), WHITE, rim) for at in ((12.5, 12.2), self._ball)),
            emblem(entry, (12.5, 12.2), 8.6, dark),
            fitted(markup(in_capitals(theme.title)), title, Box(21, 4.6, whole.width - 42, 15.4)),
            *self._foot(entry),
        )

    def _foot(self, entry: ThemeEntry) -> list[Node]:
        """A place for the pupil's name, and what wins."""
        width, ink = self.size.width - 2 * _SIDE, self._theme.palette.ink
        plate = Box(_SIDE, self.size.height - _FOOT + 1.4, width * 0.56, 6.4)
        name, style = gettext("Name"), Style("regular", 8, ink)
        start, y = plate.x + 3 + text_width(name, style), plate.y + 5
        is_full = self._board.grid.win == FULL
        goal = gettext("Cover every square!") if is_full else gettext("Cover a line!")
        room = Box(plate.x + plate.width + 1.5, plate.y, width - plate.width - 2, plate.height)
        return [
            Shape(rectangle(plate, 2), WHITE),
            label(name, style, plate.x + 2, plate.centre[1]),
            Shape(line((start, y), (plate.x + plate.width - 2, y)), stroke=Stroke(ink, 0.15)),
            fitted(goal, sized("display", 11, legible_on(entry.colour)), room),
        ]

    def _free_centre(self, entry: ThemeEntry, box: Box) -> Group:
        accent, (x, y), side = self._theme.palette.accent, box.centre, min(box.size)
        ink = legible_on(accent)
        # Translators: the middle square of a bingo card, which counts as covered.
        word = in_capitals(gettext("Free"))
        return group(
            Shape(rectangle(box.inset(0.7), 1.5), accent),
            emblem(entry, (x, y - side * 0.13), side * 0.56, ink),
            label_within(
                word, sized("display", side * 0.6, ink), x, y + side * 0.29, box.width - 3
            ),
        )
