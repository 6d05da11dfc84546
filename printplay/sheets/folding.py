"""A front and its back as one piece, to fold and glue: for printers that print on one side."""

import cmath
import math
from dataclasses import replace
from functools import cache
from itertools import pairwise

from printplay.art.kit import Cutouts
from printplay.art.pieces.standees import FOLD_LINE
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box, Matrix, Size
from printplay.draw.outline import Outline, Segment, line, polygon
from printplay.draw.piece_shapes import PieceShape, cut_to, hexagon_corners, piece_outline
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group
from printplay.sheets.finish import CutSettings
from printplay.sheets.marks import CUT

_HINGE = 0.25  # radians of a disc that are left uncut, on each side of where it meets its back


def folded(part: Cutouts, finish: CutSettings) -> Cutouts:
    is_folded = finish.backs == "fold" or (part.needs_backs and not finish.is_duplex)
    if not (is_folded and part.backs):
        return part
    width, height = part.pieces[0].size
    # The fold is a long edge. Across a top edge, the back must hang upside down.
    if height >= width:
        size, turn, crease = (2 * width, height), 0, line((width, 0), (width, height))
        halves = Box(0, 0, width, height), Box(width, 0, width, height)
    else:
        size, turn, crease = (width, 2 * height), 180, line((0, height), (width, height))
        halves = Box(0, height, width, height), Box(0, 0, width, height)
    edges = [piece_outline(part.shape, half, finish.corners) for half in halves]
    marks: list[Node] = [Shape(crease, stroke=Stroke(WHITE, 0.2, butt=True))]
    if finish.marks != "none" and (part.shape != "rectangle" or finish.corners):
        marks.insert(0, Shape(edges[0], stroke=CUT))  # cut once folded, through both layers
    lines = group(*marks, Shape(crease, stroke=FOLD_LINE))

    @cache
    def joined(front: Scene, back: Scene) -> Scene:
        # A shaped front shows where to cut, and the whole back leaves room for a crooked fold.
        front = cut_to(part.shape, front) if part.needs_backs else front
        faces = front.at(*halves[0][:2]), back.centred(*halves[1].centre, turn=turn)
        return Scene.of(*size, *faces, lines)

    pieces = [joined(*pair) for pair in zip(part.pieces, part.backs, strict=True)]
    edge = None if part.shape == "rectangle" else _hinged(part.shape, Size(width, height))
    return replace(part, pieces=pieces, backs=(), shape="rectangle", edge=edge)


def _hinged(shape: PieceShape, size: Size) -> Outline:
    """The outline of a front and its back, which stay joined along the fold."""
    short, long = sorted(size)
    if shape == "hexagon":  # a whole side is the hinge
        corners = hexagon_corners(Box(0, 0, short, long))
        half = [*corners[2:], *corners[:2]]
        edge = polygon(*half, *((2 * short - x, y) for x, y in reversed(half)))
    else:
        edge = _two_discs().transformed(Matrix(short / 2, 0, 0, long / 2, short, long / 2))
    return edge if size.height >= size.width else edge.transformed(Matrix(0, 1, 1, 0))


def _two_discs() -> Outline:
    """Each has a radius of 1, and they meet at the origin."""
    sweep = (math.tau - 2 * _HINGE) / 4
    handle = 4j / 3 * math.tan(sweep / 4)
    ends = [cmath.rect(1, _HINGE + n * sweep) for n in range(5)]
    curves: list[tuple[complex, ...]] = [(ends[0] - 1,)]
    curves += [(a * (1 + handle) - 1, b * (1 - handle) - 1, b - 1) for a, b in pairwise(ends)]
    steps = [
        Segment("C" if curve[1:] else first, tuple((side * z.real, side * z.imag) for z in curve))
        for side, first in ((1, "M"), (-1, "L"))
        for curve in curves
    ]
    return Outline((*steps, Segment("Z")))
