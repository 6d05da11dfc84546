"""Drawing the caller's cards: a number, the prompt, and under it the answer to look for."""

from collections.abc import Sequence
from contextlib import suppress

from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import circle, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group
from printplay.draw.text.typesetting import TextOverflowError, label, sized
from printplay.games.classroom.faces import FacePainter
from printplay.games.classroom.pairs import Pair
from printplay.themes.theme import Theme

_USUAL = Size(49, 43)  # 24 fit a sheet of A4 or Letter
_BALL, _TOP = 5.8, 9.8


def call_cards(
    calls: Sequence[Pair], theme: Theme, painter: FacePainter, size: Size | None
) -> list[Scene]:
    width, height = size = size or _USUAL
    colour, whole = theme.cards["call"].colour, Box(0, 0, *size)
    frame = group(
        Shape(rectangle(whole), WHITE),
        Shape(rectangle(whole.inset(2.5), 3.2), colour, Stroke(shade(colour, 0.3), 0.4)),
        Shape(rectangle(whole.inset(4.3), 2), WHITE),
        Shape(circle((width / 2, _BALL), 3.7), colour, Stroke(WHITE, 0.5)),
    )
    foot = Box(4.3, height * 0.7 - 1.5, width - 8.6, height * 0.3 - 2.8)
    strip = Shape(rectangle(foot, (0, 0, 2, 2)), tint(colour, 0.85))
    points, style = round(26 * width / _USUAL.width), sized("bold", 8, legible_on(colour))

    def above(bottom: float) -> Box:
        return Box(5.5, _TOP, width - 11, bottom - _TOP)

    def faces(call: Pair) -> list[Node]:
        if call.prompt != call.answer:
            with suppress(TextOverflowError):  # then the answer is only on the tick list
                prompt = painter.draw(call.prompt, above(foot.y - 0.5), points)
                return [strip, prompt, painter.draw(call.answer, foot.inset(0.8), 13)]
        return [painter.draw(call.prompt, above(height - 6), points)]

    return [
        Scene.of(*size, frame, label(str(number), style, width / 2, _BALL), *faces(call))
        for number, call in enumerate(calls, 1)
    ]
