"""Square tokens. Each shows its owner's number, so colour is not needed."""

from printplay.components.theme import Entry
from printplay.scene.colour import WHITE, legible_on
from printplay.scene.geometry import Box
from printplay.scene.icons import icon
from printplay.scene.outline import circle, rectangle
from printplay.scene.shapes import Scene, Shape, Stroke
from printplay.scene.text import label, sized

SIDE = 19.0  # ten to a row, on A4 and on Letter


def token(piece: Entry, number: int, ink: str) -> Scene:
    centre = (SIDE / 2, 7.6)
    words = f"{piece.name} {number}"
    return Scene.of(
        SIDE,
        SIDE,
        Shape(rectangle(Box(0, 0, SIDE, SIDE)), piece.colour),
        Shape(circle(centre, 5.7), WHITE, Stroke(ink, 0.35)),
        icon(piece.icon, centre, 8.6, ink),
        label(words, sized("bold", 7.5, legible_on(piece.colour)), SIDE / 2, 15.9),
    )
