"""A user's own token: a coloured rim round a pale field, in any shape and size."""

from printplay.art.pieces.faces import FaceLook, arranged, ink_on, over_photograph
from printplay.draw.colour import WHITE, legible_on, mix, shade, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.paint import across
from printplay.draw.piece_shapes import PieceShape, inset_piece, piece_outline
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, group


def chip(face: FaceLook, shape: PieceShape, size: Size) -> Scene:
    """The rim runs out to the corners, so that a cut which strays shows no white."""
    whole, colour = Box(0, 0, *size), face.colour
    rim = max(1.2, min(size) * 0.085)
    field = inset_piece(shape, whole, rim)
    inner = piece_outline(shape, field, rim * 1.4)
    is_blank = not (face.has_emblem or face.has_words)
    ground = colour if is_blank else tint(colour, 0.88)
    lit = across(whole, tint(colour, 0.16), shade(colour, 0.12), angle=60)
    beads = Stroke(mix(colour, legible_on(colour), 0.55), rim * 0.24, (0.01, rim * 0.7))
    nodes: list[Node] = [
        Shape(rectangle(whole), colour, role="ground", gradient=lit),
        decoration(
            Shape(
                piece_outline(shape, inset_piece(shape, whole, rim * 0.58), rim * 1.8), stroke=beads
            )
        ),
        Shape(
            inner,
            ground,
            pattern=face.pattern,
            gradient=None if is_blank else across(field, ground, WHITE, ground, angle=60),
        ),
    ]
    if face.photograph:
        nodes.append(group(*over_photograph(face, shape, field), clip=inner))
    else:
        nodes += arranged(face, shape, inset_piece(shape, field, rim * 0.3), ink_on(ground, colour))
    return Scene.of(*size, *nodes, Shape(inner, stroke=Stroke(shade(colour, 0.35), 0.25)))
