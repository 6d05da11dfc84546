"""A front and its back as one piece, to fold and glue: for printers that print on one side."""

from dataclasses import replace
from functools import cache

from printplay.art.kit import Cutouts
from printplay.art.pieces.standees import FOLD_LINE
from printplay.draw.colour import WHITE
from printplay.draw.geometry import Box
from printplay.draw.outline import line
from printplay.draw.piece_shapes import cut_to, piece_outline
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group
from printplay.sheets.finish import CutSettings
from printplay.sheets.marks import CUT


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
    return replace(part, pieces=pieces, backs=(), shape="rectangle")
