"""Square tokens. Each says what it is, so colour is not needed."""

from printplay.art.theme_pictures import emblem, medallion
from printplay.art.typeset import label_within, readable
from printplay.draw.colour import legible_on, tint
from printplay.draw.geometry import Box
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Scene, Shape
from printplay.draw.text.markup import in_capitals
from printplay.draw.text.typesetting import fitted, label, sized
from printplay.themes.theme import ThemeEntry

SIDE = 19.0  # ten to a row, on A4 and on Letter


def token(piece: ThemeEntry, number: int, ink: str) -> Scene:
    centre = (SIDE / 2, 7.6)
    words = f"{piece.name} {number}"
    return Scene.of(
        SIDE,
        SIDE,
        Shape(rectangle(Box(0, 0, SIDE, SIDE)), piece.colour, pattern=piece.pattern),
        medallion(piece, centre, 5.7, 8.6, ink),
        fitted(words, sized("bold", 7.5, legible_on(piece.colour)), Box(1, 13.5, SIDE - 2, 4.8)),
    )


def counter(points: ThemeEntry, value: int) -> Scene:
    """Draw a token worth `value` points. Ones are pale, so that larger values stand out."""
    is_single, middle = value == 1, SIDE / 2
    ground = tint(points.colour, 0.92 * is_single)
    colour = readable(points.colour, ground)
    return Scene.of(
        SIDE,
        SIDE,
        Shape(rectangle(Box(0, 0, SIDE, SIDE)), ground),
        label(str(value), sized("display", 22, colour), middle - 4.2, 7.6),
        emblem(points, (middle + 3.2, 7.4), 8.2, colour),
        label_within(in_capitals(points.name), sized("display", 9, colour), middle, 14.8, SIDE - 2),
    )
