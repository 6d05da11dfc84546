"""Text that is wrapped and shrunk to fit. It is never cut: what cannot fit is an error."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from printplay.core.errors import UnmetError
from printplay.core.units import MM_PER_POINT
from printplay.core.words import quoted
from printplay.scene.colour import BLACK, Colour
from printplay.scene.fonts import Run, shaped
from printplay.scene.geometry import EPSILON, Box
from printplay.scene.shapes import Group, Node, Scene, Shape, Stroke, Text

SMALLEST_POINTS = 6.0

Align = Literal["left", "centre", "right"]

_CAP_HEIGHT = 0.7  # ems; near enough for both faces to centre a line by eye
_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class TextOverflowError(UnmetError):
    """Text needs more room than it has."""


@dataclass(frozen=True)
class Style:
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


class Span(NamedTuple):
    """Text in a face of its own, or in the style's if that is None."""

    text: str
    face: str | None = None


# A plain string is printed exactly as it is; only `markup` reads anything into one.
Words = str | Sequence[Span]


def markup(text: str) -> list[Span]:
    """Spans from text in which **this** is bold."""
    parts = re.split(r"\*\*(.+?)\*\*", text)
    return [Span(part, "bold" if i % 2 else None) for i, part in enumerate(parts) if part]


def text_width(text: str, style: Style) -> float:
    return _width([run for word in _words(text, style) for run in word.with_gap]) * style.em


def label(text: str, style: Style, x: float, y: float) -> Group:
    """One line, with the middle of its capitals at height y. `x` is where it is aligned."""
    runs = [run for word in _words(text, style) for run in word.with_gap]
    return Group(tuple(_set_line(runs, style, x, y)))


def paragraph(words: Words, style: Style, width: float) -> Scene:
    """The words wrapped to that width, as tall as they need. Centred lines are evened out."""
    shaped_words, room = _words(words, style), width / style.em + EPSILON
    for word in shaped_words:
        if _width(word.runs) > room:
            text = "".join(run.text for run in word.runs)
            raise TextOverflowError(f"the word {quoted(text)} is wider than {width:.0f} mm.")
    lines = _wrap(shaped_words, room)
    while style.align == "centre" and len(lines) > 1:
        widest = max(map(_width, lines))
        narrower = _wrap(shaped_words, widest - EPSILON)
        if len(narrower) > len(lines) or max(map(_width, narrower)) >= widest:
            break
        lines = narrower
    pitch, x = style.em * style.leading, width * _SHARE_LEFT[style.align]
    nodes = [
        node
        for i, runs in enumerate(lines)
        for node in _set_line(runs, style, x, (i + 0.5) * pitch)
    ]
    return Scene.of(width, len(lines) * pitch, *nodes)


def fitted(words: Words, style: Style, box: Box, smallest: float = SMALLEST_POINTS) -> Group:
    """The words in the middle of the box, at the style's size or the largest that fits."""
    for points in shrinking(style.points, smallest):
        try:
            block = paragraph(words, replace(style, points=points), box.width)
        except TextOverflowError:
            continue
        if block.height <= box.height + EPSILON:
            return block.at(box.x, box.y + (box.height - block.height) / 2)
    text = words if isinstance(words, str) else "".join(span.text for span in words)
    raise TextOverflowError(
        f"{quoted(text)} does not fit {box.width:.0f} × {box.height:.0f} mm even at "
        f"{smallest:g} pt. Shorten it."
    )


def shrinking(points: float, smallest: float = SMALLEST_POINTS) -> Iterator[float]:
    """Type sizes to try, from `points` down to `smallest`."""
    while points > smallest:
        yield points
        points -= 0.25 if points <= 14 else 1
    yield smallest


class _Word(NamedTuple):
    gap: list[Run]
    runs: list[Run]

    @property
    def with_gap(self) -> list[Run]:
        return self.gap + self.runs


def _words(words: Words, style: Style) -> list[_Word]:
    result = [_Word([], [])]
    for span in [Span(words)] if isinstance(words, str) else words:
        for piece in re.findall(r" +|[^ ]+", span.text):
            runs = list(shaped(piece, span.face or style.face))
            if piece.startswith(" "):
                result.append(_Word(runs, []))
            else:
                result[-1].runs.extend(runs)
    return [word for word in result if word.runs]


def _wrap(words: Sequence[_Word], room: float) -> list[list[Run]]:
    lines: list[list[Run]] = []
    for word in words:
        if lines and _width(lines[-1]) + _width(word.with_gap) <= room:
            lines[-1] += word.with_gap
        else:
            lines.append(list(word.runs))
    return lines


def _width(runs: Sequence[Run]) -> float:
    return sum(run.width for run in runs)


def _set_line(runs: Sequence[Run], style: Style, x: float, middle: float) -> list[Node]:
    merged: list[Run] = []
    for run in runs:
        if merged and merged[-1].font is run.font:
            merged[-1] = merged[-1].followed_by(run)
        else:
            merged.append(run)
    x -= _width(merged) * style.em * _SHARE_LEFT[style.align]
    texts = []
    for run in merged:
        texts.append(Text(run, x, middle + style.em * _CAP_HEIGHT / 2, style.em, style.colour))
        x += run.width * style.em
    rim = style.rim
    return [*(Shape(text.outline(), rim.colour, rim) for text in texts if rim), *texts]
