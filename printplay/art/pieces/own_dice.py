"""A die with a user's own faces, as a net to cut out and fold."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from printplay.art.pieces.faces import FaceLook, arranged, flat_face, ink_on
from printplay.art.pieces.solids import Edge, SolidNet, solid_net, tab_on
from printplay.art.pieces.standees import FOLD_LINE
from printplay.core.i18n import gettext
from printplay.draw.colour import WHITE, Colour, tint
from printplay.draw.geometry import Box, Matrix, Point, Size, bearing, between, polar
from printplay.draw.outline import joined, line, polygon
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.typesetting import Style, label

# By the number of faces: the usual edge, and how many edges tall the finished die is.
EDGES = {6: 22.0, 8: 34.0, 12: 18.0, 20: 30.0}
HEIGHTS = {6: 1.0, 8: 0.82, 12: 2.23, 20: 1.52}

_SLOPES = {6: 45, 8: 40, 12: 33, 20: 40}  # of a tab's ends, which must clear the next face
_LEAST_FOR_A_WORD = 3.4


class DieNet(NamedTuple):
    """`tag_at` is on the first face."""

    scene: Scene
    tag_at: Point


def die_net(faces: Sequence[FaceLook], edge: float, ink: Colour) -> DieNet:
    net = solid_net(len(faces), edge)
    if {"6", "9"} <= {words for face in faces for words in (face.name, face.value)}:
        faces = [f._replace(name=_dotted(f.name), value=_dotted(f.value)) for f in faces]
    tabs, depth = tabs_of(net, edge), _tab_depth(len(faces), edge)
    corners = [point for side in net.border for point in (side[0], *tabs.get(side, ()))]
    nodes: list[Node] = [Shape(polygon(*corners), WHITE)]
    nodes += (_on(face, points, edge) for face, points in zip(faces, net.faces, strict=True))
    nodes += (_glue(side, depth) for side in tabs if depth >= _LEAST_FOR_A_WORD)
    nodes.append(Shape(joined(line(*side) for side in (*net.hinges, *tabs)), stroke=FOLD_LINE))
    nodes.append(Shape(polygon(*corners), stroke=Stroke(ink, 0.25, tool="cut")))
    box = Box.of_points(corners).inset(-1)
    # A solid's corners are as narrow as the tag, so it goes just inside a side.
    x, y = between(between(net.faces[0][0], net.faces[0][1], 0.5), _centre(net.faces[0]), 0.25)
    tag = x - box.x - 3.3, y - box.y - 1.4
    return DieNet(Scene.of(*box.size, placed(group(*nodes), -box.x, -box.y)), tag)


def tabs_of(net: SolidNet, edge: float) -> dict[Edge, list[Point]]:
    depth, slope = _tab_depth(len(net.faces), edge), _SLOPES[len(net.faces)]
    return {first: tab_on(first, depth, slope) for first, _ in net.joins}


def _tab_depth(faces: int, edge: float) -> float:
    return min(7, edge * (0.2 if faces > 6 else 0.28))


def _dotted(words: str) -> str:
    """A 6 and a 9 need a dot to show which way up they are."""
    return words + "." * (words in ("6", "9"))


def _centre(corners: Sequence[Point]) -> Point:
    xs, ys = zip(*corners, strict=True)
    return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)


def _on(face: FaceLook, corners: Sequence[Point], edge: float) -> Node:
    """The face stands on whichever of its sides is lowest."""
    centre = _centre(corners)
    if len(corners) == 4:
        return flat_face(face, "rectangle", Size(edge, edge)).centred(*centre)
    sides = zip(corners, [*corners[1:], corners[0]], strict=True)
    foot = max(sides, key=lambda side: round(side[0][1] + side[1][1], 3))
    across = 2 * math.dist(centre, between(*foot, 0.5))
    field = Box.around((0, 0), across, across)
    ground = tint(face.colour, 0.8 * (face.has_emblem or face.has_words))
    art = group(*arranged(face, "round", field, ink_on(ground, face.colour)))
    return group(
        Shape(polygon(*corners), ground, None, face.pattern, "ground"),
        placed(art, *centre, turn=bearing(foot[1], foot[0])),
    )


def _glue(side: Edge, depth: float) -> Node:
    word, heading = (
        label(gettext("glue"), Style("regular", 6, "#555555", "centre"), 0, 0),
        bearing(*side),
    )
    return placed(word, *polar(depth / 2, heading - 90, between(*side, 0.5)), turn=heading)


def die_picture(looks: Sequence[FaceLook], faces: Sequence[Scene], ink: Colour) -> Scene:
    """The finished die: a cube from a corner, and any other as a face within its outline."""
    side = faces[0].width
    if len(faces) != 6:
        corners, middle = 10 if len(faces) == 12 else 6, (side, side)
        rim = [polar(side, 360 * n / corners - 90, middle) for n in range(corners)]
        inner = [between(middle, point, 0.7 if corners == 10 else 1) for point in rim[::2]]
        spokes = joined(line(*pair) for pair in zip(inner, rim[::2], strict=True))
        pen = Stroke(ink, side * 0.04)
        body = Shape(polygon(*rim), tint(looks[1].colour, 0.55), pen)
        lines = Shape(joined([spokes, polygon(*inner)]), stroke=pen)
        larger = [between(middle, point, 2) for point in inner]  # so that any words fit
        face = Scene.of(2 * side, 2 * side, _on(looks[0], larger, side)).as_picture()
        return Scene.of(2 * side, 2 * side, body, face.centred(*middle, 0.5), lines)
    across = math.sqrt(3) / 2
    views = (
        Matrix(across, 0.5, -across, 0.5, across * side, 0),
        Matrix(across, 0.5, 0, 1, 0, side / 2),
        Matrix(across, -0.5, 0, 1, across * side, side),
    )
    square = polygon((0, 0), (side, 0), (side, side), (0, side))
    nodes: list[Node] = []
    for face_art, view in zip(faces, views, strict=False):
        nodes.append(Group((face_art.as_picture().root,), view))
        nodes.append(Shape(square.transformed(view), stroke=Stroke(ink, side * 0.03)))
    return Scene.of(2 * across * side, 2 * side, *nodes)
