"""A user's words, number and picture, arranged on one face of a piece of any shape."""

import math
from contextlib import suppress
from typing import NamedTuple

from printplay.core.units import MM_PER_POINT
from printplay.draw.colour import WHITE, Colour, contrast, legible_on, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.outline import rectangle
from printplay.draw.pictures import Picture, photo, tinted
from printplay.draw.piece_shapes import PieceShape, inset_piece, piece_outline
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted

_ROOM_FOR_WORDS = (1, 1.4, 2, 3, 5)  # tried in turn, as the picture gives way


class FaceLook(NamedTuple):
    """`name`, `text` and `value` are markup. In black and white, `pattern` replaces the colour."""

    colour: Colour
    name: str = ""
    text: str = ""
    value: str = ""
    icon: str = ""
    picture: Picture | None = None
    pattern: str = ""

    @property
    def has_emblem(self) -> bool:
        return bool(self.icon or self.picture)

    @property
    def has_words(self) -> bool:
        return bool(self.name or self.text or self.value)

    @property
    def photograph(self) -> Picture | None:
        """A picture with no transparent part, which can cover the face."""
        return self.picture if self.picture and not self.picture.has_holes else None


def ink_on(ground: Colour, colour: Colour) -> Colour:
    """The colour, darkened until it can be read on that ground."""
    shades = (shade(colour, step / 10) for step in range(10))
    return next((each for each in shades if contrast(each, ground) >= 5.5), legible_on(ground))


def emblem_in(face: FaceLook, box: Box, colour: Colour) -> Node:
    if face.photograph:
        square = Box.around(box.centre, *[min(box.size)] * 2)
        return group(photo(face.photograph, square, "fill"), clip=rectangle(square, 1))
    if face.picture:
        return photo(tinted(face.picture, colour), box, "whole")
    return icon(face.icon, box.centre, min(box.size), colour)


def row_of(shape: PieceShape, field: Box, top: float, bottom: float) -> Box:
    """The widest box inside the shape between those shares of its height."""
    far = min(1.0, max(abs(2 * top - 1), abs(2 * bottom - 1)))
    share = 1.0
    if shape == "round":
        share = math.sqrt(1 - far * far)
    elif shape == "hexagon":
        share = min(1, 2 - 2 * far) if field.height > field.width else 1 - far / 2
    middle = field.centre[0], field.y + field.height * (top + bottom) / 2
    return Box.around(middle, field.width * share, field.height * (bottom - top))


def words_in(text: str, box: Box, colour: Colour, face: str = "display", most: float = 99) -> Node:
    """As large as the box allows, up to `most` mm."""
    points = max(6, round(min(box.height, most) / MM_PER_POINT))
    return fitted(markup(text), Style(face, points, colour, "centre", 1), box)


def arranged(face: FaceLook, shape: PieceShape, field: Box, colour: Colour) -> list[Node]:
    """The picture and the value, over the name, over the text. A lone letter is over its value."""
    if face.value and 0 < len(face.name) < 3 and not face.has_emblem:
        face = face._replace(name=face.value, value=face.name)
    for room in _ROOM_FOR_WORDS[:-1]:
        with suppress(TextOverflowError):
            return _arranged(face, shape, field, colour, room)
    return _arranged(face, shape, field, colour, _ROOM_FOR_WORDS[-1])


def _arranged(
    face: FaceLook, shape: PieceShape, field: Box, colour: Colour, room: float
) -> list[Node]:
    has_head = face.has_emblem or bool(face.value)
    heights = 2.5 * has_head, room * bool(face.name), 1.3 * room * bool(face.text)
    if not (total := sum(heights)):
        return []
    margin = {"rectangle": 0.03, "round": 0.12, "hexagon": 0.15}[shape]
    if not has_head:  # a flatter block is wider, as a long word needs
        margin += (shape != "rectangle") * (0.06, 0.14, 0.22, 0.28, 0)[_ROOM_FOR_WORDS.index(room)]
    edges = [margin + (1 - 2 * margin) * sum(heights[:n]) / total for n in range(4)]
    head, name, text = (row_of(shape, field, *edges[n : n + 2]) for n in range(3))
    nodes: list[Node] = []
    if face.has_emblem and face.value:
        head = row_of(shape, field, edges[0] + (edges[1] - edges[0]) * 0.2, edges[1] - 0.04)
        head = head if face.name or face.text else row_of(shape, field, 0.26, 0.74)
        head = Box.around(head.centre, min(head.width, field.width * 0.9), head.height)
        half = head._replace(width=head.width * 0.48)
        nodes.append(words_in(face.value, half, colour, most=field.height * 0.42))
        nodes.append(emblem_in(face, half._replace(x=head.right - half.width), colour))
    elif face.has_emblem:
        side = min(head.height, field.width * 0.76)
        square = head if shape == "rectangle" else Box.around(head.centre, side, side)
        nodes.append(emblem_in(face, square, colour))
    elif face.value:
        wide = row_of(shape, field, edges[0] + (edges[1] - edges[0]) * 0.12, min(edges[1], 0.8))
        nodes.append(words_in(face.value, wide, colour))
    if face.name:
        is_short = len(face.name) < 3 and not has_head
        most = field.height * (0.7 if is_short else 0.2 if has_head else 0.3)
        nodes.append(words_in(face.name, name, colour, most=most))
    if face.text:
        most = field.height * (0.1 if has_head or face.name else 0.22)
        nodes.append(words_in(face.text, text, colour, "bold", max(2.6, most)))
    return nodes


def over_photograph(face: FaceLook, shape: PieceShape, field: Box) -> list[Node]:
    """The photograph over the whole field, and any words on a band across it."""
    assert face.photograph
    nodes: list[Node] = [photo(face.photograph, field, "fill")]
    if not face.has_words:
        return nodes
    title = " ".join(filter(None, (face.value, face.name)))
    words, foot = FaceLook(face.colour, title, face.text), 0.97 if shape == "rectangle" else 0.83
    for depth in (0.4, 0.6) if face.text else (0.2, 0.3, 0.45):
        row = row_of(shape, field, foot - depth, foot).inset(0.6, 0)
        band = Box(field.x, row.y - 0.3, field.width, field.bottom - row.y + 0.3)
        try:
            ink = ink_on(WHITE, face.colour)
            lines = (
                arranged(words, "rectangle", row, ink) if face.text else [words_in(title, row, ink)]
            )
            return [*nodes, Shape(rectangle(band), WHITE, role="ground"), *lines]
        except TextOverflowError as error:
            overflow = error
    raise overflow


def flat_face(face: FaceLook, shape: PieceShape, size: Size) -> Scene:
    """A pale face within a line of its colour. With nothing on it, it is all that colour."""
    whole, side = Box(0, 0, *size), min(size)
    if face.photograph:
        return Scene.of(*size, *over_photograph(face, shape, whole))
    if not (face.has_emblem or face.has_words):
        return Scene.of(*size, Shape(rectangle(whole), face.colour, None, face.pattern, "ground"))
    ground, frame = tint(face.colour, 0.8), inset_piece(shape, whole, side * 0.06)
    pen = Stroke(face.colour, side * 0.025)
    return Scene.of(
        *size,
        Shape(rectangle(whole), ground, role="ground"),
        Shape(piece_outline(shape, frame, side * 0.1), ground, pen, face.pattern),
        *arranged(face, shape, inset_piece(shape, frame, side * 0.05), ink_on(ground, face.colour)),
    )
