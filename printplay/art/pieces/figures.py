"""A user's own figure, which folds into a tent as a pawn does."""

from contextlib import suppress

from printplay.art.pieces.faces import FaceLook, arranged, flat_face, ink_on, words_in
from printplay.draw.colour import WHITE, legible_on, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import ellipse, rectangle
from printplay.draw.paint import across
from printplay.draw.pictures import photo
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, group
from printplay.draw.text.typesetting import TextOverflowError


def figure(face: FaceLook, size: Size) -> Scene:
    """One side: its picture in an arch, over its name."""
    for share in (0.2, 0.3, 0.45) if face.has_emblem else ():
        with suppress(TextOverflowError):
            return _in_an_arch(face, Box(0, 0, *size), share * (1 + bool(face.text) * 0.4))
    return flat_face(face, "rectangle", size)


def _in_an_arch(face: FaceLook, whole: Box, share: float) -> Scene:
    colour, rim = face.colour, min(whole.size) * 0.06
    foot = whole.height * share if face.name or face.text else rim
    window = Box(rim, rim * 1.4, whole.width - 2 * rim, whole.height - rim * 1.4 - foot)
    bend = min(window.size) / 2
    arch, pale = rectangle(window, (bend, bend, rim / 2, rim / 2)), tint(colour, 0.85)
    art: list[Node] = [Shape(arch, pale, gradient=across(window, tint(colour, 0.65), WHITE))]
    if face.photograph:
        art.append(photo(face.photograph, window, "fill"))
    else:
        ground = ellipse(
            (window.centre[0], window.bottom), window.width * 1.5, window.height * 0.36
        )
        stage = Box(window.x, window.y + bend * 0.3, window.width, window.height - bend * 0.4)
        art.append(decoration(Shape(ground, tint(colour, 0.55))))
        picture = face._replace(name="", text="", value="")
        art += arranged(picture, "rectangle", stage.inset(rim * 0.3), ink_on(pale, colour))
    nodes: list[Node] = [
        Shape(rectangle(whole), colour, None, face.pattern, "ground"),
        group(*art, clip=arch),
        Shape(arch, stroke=Stroke(shade(colour, 0.45), 0.3)),
    ]
    words, on_colour = Box(rim, window.bottom + 0.4, window.width, foot - 1.4), legible_on(colour)
    if face.text:
        nodes += arranged(FaceLook(colour, face.name, face.text), "rectangle", words, on_colour)
    elif face.name:
        nodes.append(words_in(face.name, words, on_colour, most=whole.height * 0.12))
    if face.value:
        badge = Box(rim * 0.8, rim, *[max(5, whole.width * 0.28)] * 2)
        ink = ink_on(WHITE, colour)
        nodes.append(Shape(rectangle(badge, badge.width / 2), WHITE, Stroke(ink, 0.3)))
        nodes.append(words_in(face.value, badge.inset(badge.width * 0.14), ink))
    return Scene.of(*whole.size, *nodes)
