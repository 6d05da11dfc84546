"""A tray or its lid, to cut out and fold, and any box's net divided among sheets."""

import math
from itertools import product

from printplay.art.pieces.tuck_box import BoxLook, BoxNet, fold_line, spine
from printplay.core.i18n import gettext
from printplay.draw.colour import BLACK, WHITE
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.outline import joined, line, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.typesetting import Style, label

_TAB, _OVERLAP, _EDGE = 18.0, 12.0, 0.2
_GLUE = Style(points=7, colour="#555555", align="centre")
_CUT = Stroke(BLACK, _EDGE)


def tray_size(floor: Size, depth: float) -> Size:
    return Size(*(side + 2 * depth + 2 * _EDGE for side in floor))


def tray(outside: Scene, depth: float, look: BoxLook, is_lid: bool) -> BoxNet:
    """Four walls round `outside`. The tabs on two of them are glued inside the other two."""
    floor = Box(depth + _EDGE, depth + _EDGE, *outside.size)
    (x, y), tab = floor.centre, min(_TAB, depth - 1)
    half_x, half_y = floor.width / 2, floor.height / 2
    quarter = [
        (half_x, half_y + depth),
        (half_x, half_y),
        (half_x + 2, half_y + tab),
        (half_x + depth - 3, half_y + tab),
        (half_x + depth, half_y),
    ]
    corners: list[Point] = []
    for across, down in ((1, -1), (1, 1), (-1, 1), (-1, -1)):
        corners += [(x + across * a, y + down * b) for a, b in quarter[:: -across * down]]
    walls = {
        0: Box(floor.x, floor.bottom, floor.width, depth),
        90: Box(_EDGE, floor.y, depth, floor.height),
        180: Box(floor.x, _EDGE, floor.width, depth),
        -90: Box(floor.right, floor.y, depth, floor.height),
    }
    edge = polygon(*corners)
    nodes: list[Node] = [Shape(edge, WHITE)]
    for turn, wall in walls.items():
        nodes.append(Shape(rectangle(wall), look.dark, role="ground"))
        nodes += spine(wall, (turn + 180 * (not is_lid)) % 360, look)
    nodes.append(outside.trimmed().at(floor.x, floor.y))
    for across, down in product((-1, 1), repeat=2):
        at = x + across * (half_x + depth / 2), y + down * (half_y + tab / 2)
        nodes.append(label(gettext("glue"), _GLUE, *at))
    folds = [line((_EDGE, at), (floor.right + depth, at)) for at in (floor.y, floor.bottom)]
    folds += [line((at, floor.y), (at, floor.bottom)) for at in (floor.x, floor.right)]
    nodes += [Shape(joined(folds), stroke=fold_line(look)), Shape(edge, stroke=_CUT)]
    return BoxNet(Scene.of(*tray_size(floor.size, depth), *nodes), edge, floor)


def division(net: Size, room: Size) -> tuple[int, int]:
    """The columns and rows of the fewest sheets that hold the net."""

    def sheets(length: float, each: float) -> int:
        return 1 if length <= each else math.ceil(length / (each - _OVERLAP))

    ways = ((sheets(net.width, w), sheets(net.height, h)) for w, h in (room, room[::-1]))
    return min(ways, key=math.prod)


def divided(net: BoxNet, size: Size, room: Size) -> list[Scene]:
    """Equal pieces of a net that lies within `size`. Each has a strip to glue the next onto."""
    columns, rows = division(size, room)
    step = Size(size.width / columns, size.height / rows)
    piece = Size(step.width + _OVERLAP * (columns > 1), step.height + _OVERLAP * (rows > 1))
    pieces = []
    for row, column in product(range(rows), range(columns)):
        kept = Box(column * step.width, row * step.height, *step)
        window, marks = Box(kept.x, kept.y, *piece), list[Node]()
        if column + 1 < columns:
            marks += _strip(Box(kept.right, kept.y, _OVERLAP, piece.height), 90)
        if row + 1 < rows:
            marks += _strip(Box(kept.x, kept.bottom, piece.width, _OVERLAP), 0)
        if marks or column or row:
            marks.append(Shape(rectangle(window), stroke=Stroke(BLACK, 2 * _EDGE)))
        art = net.scene.root, group(*marks, clip=net.edge), Shape(net.edge, stroke=_CUT)
        pieces.append(Scene.cut_from(window, 0, *art))
    return pieces


def _strip(strip: Box, turn: float) -> list[Node]:
    words = label(gettext("glue the next piece here"), _GLUE, 0, 0)
    return [
        Shape(rectangle(strip), WHITE, Stroke("#555555", 0.1)),
        placed(words, *strip.centre, turn=turn),
    ]
