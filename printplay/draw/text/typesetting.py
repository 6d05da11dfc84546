"""Text that is wrapped and shrunk to fit. It is never cut: what cannot fit is an error."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import Literal

from printplay.core.errors import UnmetError
from printplay.core.messages import quoted
from printplay.core.units import MM_PER_POINT
from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import EPSILON, Box
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, Text
from printplay.draw.text.lines import Line, Passage
from printplay.draw.text.markup import Words

SMALLEST_POINTS = 6.0

Align = Literal["left", "centre", "right"]

_CAP_HEIGHT = 0.7  # ems; near enough for both faces to centre a line by eye
_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_FONT_AND_LEVEL = attrgetter("font", "level")
_WIDTH = attrgetter("width")


class TextOverflowError(UnmetError):
    """Text needs more room than it has."""


@dataclass(frozen=True)
class Style:
    """A paragraph that reads from right to left takes "left" to mean its own start."""

    face: str = "regular"
    points: float = 10
    colour: Colour = BLACK
    align: Align = "left"
    leading: float = 1.25
    rim: Stroke | None = None

    @property
    def em(self) -> float:
        return self.points * MM_PER_POINT


def sized(face: str, points: float, colour: Colour) -> Style:
    """A centred style for words that grow with their space, and never get too small to read."""
    return Style(face, max(SMALLEST_POINTS, points), colour, "centre", 1)


def text_width(text: str, style: Style) -> float:
    return Passage(text, style.face).one_line().width * style.em


def label(text: str, style: Style, x: float, y: float) -> Group:
    """One line, with the middle of its capitals at height y. `x` is where it is aligned."""
    line = Passage(text, style.face).one_line()
    x -= line.width * style.em * _SHARE_LEFT[style.align]
    return Group(tuple(_set_line(line, style, style.em, x, y)))


def paragraph(words: Words, style: Style, width: float) -> Scene:
    """The words wrapped to that width, as tall as they need. Centred lines are evened out."""
    passage = Passage(words, style.face)
    if passage.widest_word * style.em > width + EPSILON:
        raise TextOverflowError(
            f"the word {quoted(passage.longest_word())} is wider than {width:.0f} mm."
        )
    height = height_at(passage, style.points, style.leading, width)
    return Scene.of(width, height, set_in(passage, style, style.points, Box(0, 0, width, height)))


def fitted(words: Words, style: Style, box: Box, smallest: float = SMALLEST_POINTS) -> Group:
    """The words in the middle of the box, at the style's size or the largest that fits."""
    passage = Passage(words, style.face)
    points = largest_fit(passage, style, box, smallest)
    if points is None:
        raise overflow(passage, box, smallest)
    return set_in(passage, style, points, box)


def room_in_ems(width: float, points: float) -> float:
    return width / (points * MM_PER_POINT) + EPSILON


def height_at(passage: Passage, points: float, leading: float, width: float) -> float:
    """Infinite, if a word is wider than that."""
    em, room = points * MM_PER_POINT, room_in_ems(width, points)
    return float("inf") if passage.widest_word > room else passage.count_lines(room) * em * leading


def largest_fit(passage: Passage, style: Style, box: Box, smallest: float) -> float | None:
    """The largest type size, up to the style's, at which the passage fits."""
    # Larger than this, its words would overfill the box even with no room wasted.
    area = max(0, box.width * box.height) / (passage.ink_width * style.leading or EPSILON)
    limit = area**0.5 / MM_PER_POINT + 0.01
    for points in shrinking(style.points, smallest):
        if (
            points <= limit
            and height_at(passage, points, style.leading, box.width) <= box.height + EPSILON
        ):
            return points
    return None


def overflow(passage: Passage, box: Box, smallest: float) -> TextOverflowError:
    if passage.widest_word * smallest * MM_PER_POINT > box.width:
        what, fix = f"the word {quoted(passage.longest_word())}", "Shorten it, or add a space."
    else:
        what, fix = quoted(passage.text), "Shorten it."
    return TextOverflowError(
        f"{what} does not fit {box.width:.0f} × {box.height:.0f} mm even at {smallest:g} pt. {fix}"
    )


def set_in(passage: Passage, style: Style, points: float, box: Box, drop: float = 0.5) -> Group:
    """The passage at that size, with the share `drop` of the spare height above it."""
    em = points * MM_PER_POINT
    lines = passage.lines(room_in_ems(box.width, points), evened=style.align == "centre")
    pitch, share = em * style.leading, _SHARE_LEFT[style.align]
    middle = box.y + (box.height - pitch * len(lines)) * drop + pitch / 2
    nodes: list[Node] = []
    for line in lines:
        spare = box.width - line.width * em
        x = box.x + spare * (1 if line.is_backwards and not share else share)
        nodes += _set_line(line, style, em, x, middle)
        middle += pitch
    return Group(tuple(nodes))


def shrinking(points: float, smallest: float = SMALLEST_POINTS) -> Iterator[float]:
    """Type sizes to try, from `points` down to `smallest`."""
    while points > smallest:
        yield points
        points -= 0.25 if points <= 14 else 1
    yield smallest


def _set_line(line: Line, style: Style, em: float, x: float, middle: float) -> Sequence[Node]:
    texts, baseline = [], middle + em * _CAP_HEIGHT / 2
    for _, alike in groupby(line.runs, _FONT_AND_LEVEL):
        runs = tuple(alike)
        texts.append(Text(runs, x, baseline, em, style.colour))
        x += sum(map(_WIDTH, runs)) * em
    if rim := style.rim:
        return [*(Shape(text.outline(), rim.colour, rim, role="rim") for text in texts), *texts]
    return texts
