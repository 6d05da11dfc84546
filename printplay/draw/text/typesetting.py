"""Wraps text and shrinks it to fit. Text is never truncated: what cannot fit is an error."""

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
from printplay.draw.shapes import CAP_HEIGHT, Group, Node, Scene, Shape, Stroke, Text
from printplay.draw.text.lines import Line, Passage
from printplay.draw.text.markup import RichText

SMALLEST_POINTS = 6.0

Align = Literal["left", "centre", "right"]

_ALIGN_FRACTION = {"left": 0.0, "centre": 0.5, "right": 1.0}
_FONT_AND_LEVEL = attrgetter("font", "level")
_WIDTH = attrgetter("width")


class TextOverflowError(UnmetError):
    """Text needs more room than it has."""


@dataclass(frozen=True)
class Style:
    """A text style. In a right-to-left paragraph, "left" aligns to the right. `rim` is a halo."""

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
    """A centred style for text that scales with its space, but never below the minimum size."""
    return Style(face, max(SMALLEST_POINTS, points), colour, "centre", 1)


def text_width(text: str, style: Style) -> float:
    return Passage(text, style.face).one_line().width * style.em


def label(text: str, style: Style, x: float, y: float) -> Group:
    """Set one line, aligned at `x`, with the middle of its capitals at `y`."""
    line = Passage(text, style.face).one_line()
    x -= line.width * style.em * _ALIGN_FRACTION[style.align]
    return Group(tuple(_set_line(line, style, style.em, x, y)))


def paragraph(words: RichText, style: Style, width: float) -> Scene:
    """Wrap the text to `width`, into a scene as tall as it needs. Centred lines are balanced."""
    passage = Passage(words, style.face)
    if passage.widest_word * style.em > width + EPSILON:
        raise TextOverflowError(
            f"the word {quoted(passage.longest_word())} is wider than {width:.0f} mm."
        )
    height = height_at(passage, style.points, style.leading, width)
    return Scene.of(width, height, typeset(passage, style, style.points, Box(0, 0, width, height)))


def fitted(words: RichText, style: Style, box: Box, smallest: float = SMALLEST_POINTS) -> Group:
    """Set the text in the middle of the box, shrinking it from the style's size until it fits."""
    passage = Passage(words, style.face)
    points = largest_fit(passage, style, box, smallest)
    if points is None:
        raise overflow_error(passage, box, smallest)
    return typeset(passage, style, points, box)


def width_in_ems(width: float, points: float) -> float:
    return width / (points * MM_PER_POINT) + EPSILON


def height_at(passage: Passage, points: float, leading: float, width: float) -> float:
    """The height of the wrapped passage, or infinity if a word is wider than `width`."""
    em, max_width = points * MM_PER_POINT, width_in_ems(width, points)
    if passage.widest_word > max_width:
        return float("inf")
    return passage.count_lines(max_width) * em * leading


def largest_fit(passage: Passage, style: Style, box: Box, smallest: float) -> float | None:
    """The largest font size, up to the style's, at which the passage fits, or None."""
    # Above this size the words' area alone exceeds the box's, so there is no need to wrap them.
    area = max(0, box.width * box.height) / (passage.total_word_width * style.leading or EPSILON)
    limit = area**0.5 / MM_PER_POINT + 0.01
    for points in font_sizes(style.points, smallest):
        if (
            points <= limit
            and height_at(passage, points, style.leading, box.width) <= box.height + EPSILON
        ):
            return points
    return None


def overflow_error(passage: Passage, box: Box, smallest: float) -> TextOverflowError:
    if passage.widest_word * smallest * MM_PER_POINT > box.width:
        what, fix = f"the word {quoted(passage.longest_word())}", "Shorten it, or add a space."
    else:
        what, fix = quoted(passage.text), "Shorten it."
    return TextOverflowError(
        f"{what} does not fit {box.width:.0f} × {box.height:.0f} mm even at {smallest:g} pt. {fix}"
    )


def typeset(passage: Passage, style: Style, points: float, box: Box, valign: float = 0.5) -> Group:
    """Set the passage in the box. `valign` runs from 0 at the top to 1 at the bottom."""
    em = points * MM_PER_POINT
    lines = passage.lines(width_in_ems(box.width, points), balanced=style.align == "centre")
    line_height, halign = em * style.leading, _ALIGN_FRACTION[style.align]
    middle = box.y + (box.height - line_height * len(lines)) * valign + line_height / 2
    nodes: list[Node] = []
    for line in lines:
        spare = box.width - line.width * em
        x = box.x + spare * (1 if line.is_rtl and not halign else halign)
        nodes += _set_line(line, style, em, x, middle)
        middle += line_height
    return Group(tuple(nodes))


def font_sizes(points: float, smallest: float = SMALLEST_POINTS) -> Iterator[float]:
    """Yield the font sizes to try, from `points` down to `smallest`."""
    while points > smallest:
        yield points
        points -= 0.25 if points <= 14 else 1
    yield smallest


def _set_line(line: Line, style: Style, em: float, x: float, middle: float) -> Sequence[Node]:
    texts, baseline = [], middle + em * CAP_HEIGHT / 2
    for _, same_font in groupby(line.runs, _FONT_AND_LEVEL):
        runs = tuple(same_font)
        texts.append(Text(runs, x, baseline, em, style.colour))
        x += sum(map(_WIDTH, runs)) * em
    if rim := style.rim:
        return [*(Shape(text.outline(), rim.colour, rim, role="rim") for text in texts), *texts]
    return texts
