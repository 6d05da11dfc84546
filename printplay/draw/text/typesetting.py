"""Wraps text and shrinks it to fit. Text is never truncated: what cannot fit is an error."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from printplay.core.errors import UnmetError
from printplay.core.messages import quoted
from printplay.core.units import MM_PER_POINT
from printplay.draw.colour import BLACK, Colour
from printplay.draw.geometry import EPSILON, Box
from printplay.draw.shapes import CAP_HEIGHT, Group, Node, Scene, Shape, Stroke, Text, placed
from printplay.draw.text.fonts import Run
from printplay.draw.text.inline import Drawing, RichRun
from printplay.draw.text.lines import Line, Passage
from printplay.draw.text.markup import RichText

SMALLEST_POINTS = 6.0

Align = Literal["left", "centre", "right"]

_ALIGN_FRACTION = {"left": 0.0, "centre": 0.5, "right": 1.0}
_FONT_AND_LEVEL = attrgetter("font", "level")
_WIDTH = attrgetter("width")


class TextOverflowError(UnmetError):
    """Text needs more room than it has."""


class Style(NamedTuple):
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
    passage = Passage(text, style.face)
    line, set_line = passage.one_line(), _set_line if passage.is_plain else _set_rich_line
    x -= line.width * style.em * _ALIGN_FRACTION[style.align]
    return Group(tuple(set_line(line, style, style.em, x, y)))


def paragraph(words: RichText, style: Style, width: float) -> Scene:
    """Wrap the text to `width`, into a scene as tall as it needs. Centred lines are balanced."""
    passage = Passage(words, style.face)
    if passage.widest_word * style.em > width + EPSILON:
        raise TextOverflowError(f"{_too_wide(passage)[0]} is wider than {width:.0f} mm.")
    height = height_at(passage, style.points, style.leading, width)
    return Scene.of(width, height, typeset(passage, style, style.points, Box(0, 0, width, height)))


def paragraph_lines(words: RichText, style: Style, width: float) -> list[Scene]:
    """A paragraph as a scene for each line, so that it can run on into another column."""
    passage, em = Passage(words, style.face), style.em
    if passage.widest_word * em > width + EPSILON:
        what, fix = _too_wide(passage)
        raise TextOverflowError(f"{what} is wider than {width:.0f} mm. {fix}")
    scenes, halign = [], _ALIGN_FRACTION[style.align]
    for line in passage.lines(width_in_ems(width, style.points), style.align == "centre"):
        x = (width - line.width * em) * (1 if line.is_rtl and not halign else halign)
        above, below = _extra_room(line, style.leading)
        nodes = _set_rich_line(line, style, em, x, (above + style.leading / 2) * em)
        scenes.append(Scene.of(width, (above + style.leading + below) * em, *nodes))
    return scenes


def first_line_drop(words: RichText, style: Style, width: float) -> float:
    """How far a tall drawing pushes down the first line of a paragraph."""
    lines = Passage(words, style.face).lines(width_in_ems(width, style.points))
    return _extra_room(lines[0], style.leading)[0] * style.em if lines else 0


def fitted(words: RichText, style: Style, box: Box, smallest: float = SMALLEST_POINTS) -> Group:
    """Set the text in the middle of the box, shrinking it from the style's size until it fits."""
    passage = Passage(words, style.face)
    points = largest_fit(passage, style, box, smallest)
    if points is None:
        raise overflow_error(passage, style, box, smallest)
    return typeset(passage, style, points, box)


def width_in_ems(width: float, points: float) -> float:
    return width / (points * MM_PER_POINT) + EPSILON


def height_at(passage: Passage, points: float, leading: float, width: float) -> float:
    """The height of the wrapped passage, or infinity if a word is wider than `width`."""
    em, max_width = points * MM_PER_POINT, width_in_ems(width, points)
    if passage.widest_word > max_width:
        return float("inf")
    if passage.is_plain:
        return passage.count_lines(max_width) * em * leading
    # Balancing may put two tall drawings on different lines, and there must be room for that too.
    wrappings = (passage.lines(max_width, balanced) for balanced in (False, True))
    return em * max(_height(lines, leading) for lines in wrappings)


def largest_fit(passage: Passage, style: Style, box: Box, smallest: float) -> float | None:
    """The largest font size, up to the style's, at which the passage fits, or None.

    A sum is broken across lines only if it fits whole at no size.
    """
    smallest = _least_points(passage, style, smallest)
    if passage.widest_sum:
        whole = box.width / (passage.widest_sum * MM_PER_POINT)
        sizes = (points for points in font_sizes(style.points, smallest) if points <= whole)
        if points := _first_fit(passage, style, box, sizes):
            return points
    return _first_fit(passage, style, box, font_sizes(style.points, smallest))


def _least_points(passage: Passage, style: Style, smallest: float) -> float:
    """Exponents stay legible, unless the style is itself too small for that."""
    needed = round(SMALLEST_POINTS / passage.smallest_type, 2)
    return max(smallest, needed) if SMALLEST_POINTS < needed <= style.points else smallest


def _first_fit(passage: Passage, style: Style, box: Box, sizes: Iterator[float]) -> float | None:
    # Above this size the words' area alone exceeds the box's, so there is no need to wrap them.
    area = max(0, box.width * box.height) / (passage.total_word_width * style.leading or EPSILON)
    limit = area**0.5 / MM_PER_POINT + 0.01
    for points in sizes:
        if (
            points <= limit
            and height_at(passage, points, style.leading, box.width) <= box.height + EPSILON
        ):
            return points
    return None


def overflow_error(passage: Passage, style: Style, box: Box, smallest: float) -> TextOverflowError:
    smallest = _least_points(passage, style, smallest)
    if passage.widest_word * smallest * MM_PER_POINT > box.width:
        what, fix = _too_wide(passage)
    else:
        what, fix = quoted(passage.text), "Shorten it."
    return TextOverflowError(
        f"{what} does not fit {box.width:.0f} × {box.height:.0f} mm even at {smallest:g} pt. {fix}"
    )


def _too_wide(passage: Passage) -> tuple[str, str]:
    word = passage.longest_word()
    if word.count("$") > 1:
        return f"the formula {quoted(word)}", "Split it into two, with a space between."
    return f"the word {quoted(word)}", "Shorten it, or add a space."


def typeset(passage: Passage, style: Style, points: float, box: Box, valign: float = 0.5) -> Group:
    """Set the passage in the box. `valign` runs from 0 at the top to 1 at the bottom."""
    em = points * MM_PER_POINT
    lines = passage.lines(width_in_ems(box.width, points), balanced=style.align == "centre")
    line_height, halign = em * style.leading, _ALIGN_FRACTION[style.align]
    height = line_height * len(lines) if passage.is_plain else em * _height(lines, style.leading)
    middle = box.y + (box.height - height) * valign + line_height / 2
    nodes: list[Node] = []
    for line in lines:
        spare = box.width - line.width * em
        x = box.x + spare * (1 if line.is_rtl and not halign else halign)
        if passage.is_plain:
            nodes += _set_line(line, style, em, x, middle)
        else:
            above, below = _extra_room(line, style.leading)
            nodes += _set_rich_line(line, style, em, x, middle + above * em)
            middle += (above + below) * em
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


def _set_rich_line(line: Line, style: Style, em: float, x: float, middle: float) -> Sequence[Node]:
    nodes: list[Node] = []
    for (colour, drawing), alike in groupby(line.runs, _colour_and_drawing):
        runs, colour = tuple(alike), colour or style.colour
        if drawing:
            rim = style.rim and style.rim._replace(width=style.rim.width / em)
            art, baseline = drawing.draw(colour, rim), middle + em * CAP_HEIGHT / 2
            nodes += [
                placed(art, x + n * drawing.width * em, baseline, em) for n in range(len(runs))
            ]
        else:
            nodes += _set_line(
                line._replace(runs=runs), style._replace(colour=colour), em, x, middle
            )
        x += sum(map(_WIDTH, runs)) * em
    # No halo may cover the letters before it.
    return sorted(nodes, key=lambda node: not isinstance(node, Shape))


def _colour_and_drawing(run: Run) -> tuple[Colour | None, Drawing | None]:
    return (run.colour, run.drawing) if isinstance(run, RichRun) else (None, None)


def _extra_room(line: Line, leading: float) -> tuple[float, float]:
    """How far the line's drawings reach above and below an ordinary line, in ems."""
    drawings = [run.drawing for run in line.runs if isinstance(run, RichRun) and run.drawing]
    above = max([0, *(each.ascent - (leading + CAP_HEIGHT) / 2 for each in drawings)])
    return above, max([0, *(each.descent - (leading - CAP_HEIGHT) / 2 for each in drawings)])


def _height(lines: Sequence[Line], leading: float) -> float:
    return sum(leading + sum(_extra_room(line, leading)) for line in lines)
