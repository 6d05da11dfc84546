"""What a line can hold besides plain letters: coloured runs, and drawings. Sizes are in ems."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from printplay.draw.colour import Colour
from printplay.draw.emoji import emoji_drawing
from printplay.draw.nodes import scene_node
from printplay.draw.shapes import CAP_HEIGHT, Group, Stroke, placed
from printplay.draw.text.fonts import Run, font

PICTURE_HEIGHT = 1.16  # of an emoji or own icon, which is centred on the capitals
PICTURE_TOP = -(CAP_HEIGHT + PICTURE_HEIGHT) / 2
SIDE_BEARING = 0.04


class Drawing(NamedTuple):
    """`draw` takes the text's colour and its halo, and draws from (0, 0) on the baseline.

    `smallest_type` is the size of its smallest letters, such as an exponent's.
    """

    width: float
    ascent: float
    descent: float
    draw: Callable[[Colour, Stroke | None], Group]
    smallest_type: float = 1


@scene_node
class RichRun(Run):
    """A run with a colour of its own, or with a drawing in place of glyphs."""

    colour: Colour | None = None
    drawing: Drawing | None = None


@lru_cache(maxsize=4_000)
def coloured(run: Run, colour: Colour) -> Run:
    drawing = run.drawing if isinstance(run, RichRun) else None
    return RichRun(run.font, run.text, run.glyphs, run.width, run.level, colour, drawing)


def drawn_run(drawing: Drawing, text: str, level: int) -> Run:
    return RichRun(font("regular"), text, (), drawing.width, level, drawing=drawing)


def picture_drawing(width: float, draw: Callable[[Colour, Stroke | None], Group]) -> Drawing:
    return Drawing(width + 2 * SIDE_BEARING, -PICTURE_TOP, PICTURE_HEIGHT + PICTURE_TOP, draw)


def inline_emoji(sequence: str) -> Drawing:
    def draw(_: Colour, rim: Stroke | None) -> Group:
        art = emoji_drawing(sequence, rim.colour if rim else None)
        return placed(art, SIDE_BEARING, PICTURE_TOP, PICTURE_HEIGHT)

    return picture_drawing(PICTURE_HEIGHT, draw)
