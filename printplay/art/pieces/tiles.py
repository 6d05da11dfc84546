"""A user's own tile: a landscape or a picture from edge to edge, with its words on plates."""

import math
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from random import Random

from printplay.art.boards.depth import glow
from printplay.art.pieces.faces import FaceLook, flat_face, ink_on, row_of, words_in
from printplay.art.pieces.terrain import terrain_of
from printplay.art.scenery.plants import blob
from printplay.draw.colour import BLACK, WHITE, Colour, shade, tint
from printplay.draw.emoji import NAME_PREFIX
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.icons import icon
from printplay.draw.outline import circle, rectangle
from printplay.draw.paint import outwards
from printplay.draw.pictures import photo, tinted
from printplay.draw.piece_shapes import PieceShape, gap_to_cut, inset_piece, piece_outline
from printplay.draw.shapes import Node, Scene, Shape, Stroke, decoration, group, placed
from printplay.draw.text.typesetting import TextOverflowError

_PARCHMENT = "#fdf6e3"
_LEAST_FOR_PLATES = 24.0
_THINGS_ACROSS = 4.2
# Where the plate of words begins and ends, as shares of the height. Lower ones are tried first.
_FOOT = {"rectangle": 0.93, "round": 0.84, "hexagon": 0.8}
_NAME_DEPTHS, _TEXT_DEPTHS = (0.15, 0.22, 0.3), (0.3, 0.4, 0.5)


def tile(face: FaceLook, shape: PieceShape, size: Size) -> Scene:
    """A tile that is small, or has only words, is plain so that they can be large."""
    has_art = face.has_emblem or terrain_of(face.name) or not face.has_words
    if has_art and min(size) >= _LEAST_FOR_PLATES:
        for depth in _TEXT_DEPTHS if face.text else _NAME_DEPTHS:
            with suppress(TextOverflowError):
                return _landscape(face, shape, Box(0, 0, *size), depth)
    return flat_face(face, shape, size)


def _landscape(face: FaceLook, shape: PieceShape, whole: Box, depth: float) -> Scene:
    side, colour, rng = min(whole.size), face.colour, Random(face.name + face.icon)
    plate = row_of(shape, whole, _FOOT[shape] - depth, _FOOT[shape]).inset(side * 0.08, 0)
    words = _plate(face, plate, side) if face.name or face.text else []
    top = whole.height * (0.1 if shape == "rectangle" else 0.17)
    foot = plate.y - side * 0.02 if words else whole.bottom - top
    stage = Box.around((whole.width / 2, (top + foot) / 2), *[min(foot - top, side * 0.62)] * 2)
    lit = outwards(whole, tint(colour, 0.25), colour, shade(colour, 0.12), reach=1.3)
    nodes: list[Node] = [Shape(rectangle(whole), colour, role="ground", gradient=lit)]
    if face.pattern:  # it shows only in low ink
        within = piece_outline(shape, inset_piece(shape, whole, side * 0.06))
        nodes.append(Shape(within, colour, pattern=face.pattern, gradient=lit))
    if face.photograph:
        nodes.append(photo(face.photograph, whole, "fill"))
    else:
        nodes.append(decoration(*_texture(whole, colour, rng)))
        nodes += _things(face, shape, whole, stage, rng)
        nodes += _emblem(face, stage) if face.has_emblem else []
    edge = piece_outline(shape, inset_piece(shape, whole, side * 0.03))
    rim = piece_outline(shape, whole)
    nodes += [
        decoration(Shape(rim, stroke=Stroke(shade(colour, 0.35), side * 0.06, join="miter"))),
        Shape(edge, stroke=Stroke(tint(colour, 0.6), side * 0.008)),
        *words,
    ]
    if face.value:
        nodes += _number(face, _number_at(face, shape, whole, stage), side)
    return Scene.of(*whole.size, group(*nodes, clip=rectangle(whole)))


def _texture(whole: Box, colour: Colour, rng: Random) -> Iterator[Node]:
    side = min(whole.size)
    for number in range(9):
        paint = tint(colour, 0.3) if number % 2 else shade(colour, 0.12)
        patch = Shape(blob(side * rng.uniform(0.1, 0.2), rng), paint, opacity=0.4)
        yield placed(patch, rng.uniform(0, whole.width), rng.uniform(0, whole.height))


def _things(face: FaceLook, shape: PieceShape, whole: Box, stage: Box, rng: Random) -> list[Node]:
    """Rows of the terrain's things, from far to near. They make way for the user's own picture."""
    if not (terrain := terrain_of(face.name)):
        return []
    step = max(min(whole.size) / _THINGS_ACROSS, max(whole.size) / 12)
    things, (middle, _) = cycle(terrain.things(face.colour)), whole.centre
    reach, nodes = math.ceil(middle / step), list[Node]()
    for row in range(math.ceil(whole.height / (step * 0.72))):
        for column in range(-reach, reach + 1):
            x = middle + step * (column + row % 2 / 2 + rng.uniform(-0.12, 0.12))
            y = step * (0.72 * (row + 0.9) + rng.uniform(-0.08, 0.08))
            is_hidden = face.has_emblem and math.dist((x, y), stage.centre) < stage.width * 0.62
            if gap_to_cut(shape, whole.size, (x, y)) > step * 0.36 and not is_hidden:
                nodes.append(placed(next(things), x, y, step / 17 * rng.uniform(0.9, 1.1)))
    return nodes


def _emblem(face: FaceLook, stage: Box) -> list[Node]:
    halo = decoration(glow(stage.centre, stage.width * 0.8, WHITE, 0.85))  # for dark lines
    if face.picture:
        return [halo, photo(tinted(face.picture, shade(face.colour, 0.6)), stage, "whole")]
    if face.icon.startswith(NAME_PREFIX):
        return [halo, icon(face.icon, stage.centre, stage.width, BLACK)]
    return [icon(face.icon, stage.centre, stage.width * 0.86, _PARCHMENT, shade(face.colour, 0.55))]


def _plate(face: FaceLook, plate: Box, side: float) -> list[Node]:
    ink, inner = ink_on(_PARCHMENT, face.colour), plate.inset(side * 0.025, side * 0.012)
    share = 0.38 if face.name and face.text else float(bool(face.name))
    name = inner._replace(height=inner.height * share)
    text = inner._replace(y=name.bottom, height=inner.height - name.height)
    if not face.text:
        plate = plate.inset(
            max(0, (plate.width - side * 0.12 - len(face.name) * side * 0.085) / 2), 0
        )
        name = plate.inset(side * 0.025, side * 0.012)
    nodes: list[Node] = [Shape(rectangle(plate, side * 0.035), _PARCHMENT, Stroke(ink, 0.3))]
    if face.name:
        nodes.append(words_in(face.name, name, ink, most=side * 0.115))
    if face.text:
        nodes.append(words_in(face.text, text, "#222222", "regular", side * 0.065))
    return nodes


def _number_at(face: FaceLook, shape: PieceShape, whole: Box, stage: Box) -> Point:
    if not face.has_emblem:
        return stage.centre
    side = min(whole.size)
    if shape == "rectangle":
        return whole.right - side * 0.18, side * 0.18
    return whole.width * 0.79, whole.height * 0.36


def _number(face: FaceLook, centre: Point, side: float) -> list[Node]:
    radius = side * (0.115 if face.has_emblem else 0.15)
    ink = ink_on(_PARCHMENT, face.colour)
    disc = Shape(circle(centre, radius), _PARCHMENT, Stroke(ink, 0.35))
    return [disc, words_in(face.value, Box.around(centre, radius * 1.6, radius * 1.35), ink)]
