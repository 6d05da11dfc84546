"""A tray or its lid, to cut out and fold, and any box's net divided among sheets."""

import math
from itertools import product

from printplay.art.pieces.tuck_box import BoxLook, BoxNet, fold_line, spine
from printplay.core.i18n import gettext
from printplay.draw.colour import BLACK, WHITE
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.outline import Outline, joined, line, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke, group, placed
from printplay.draw.text.typesetting import Style, label

_TAB, _OVERLAP, _EDGE = 14.0, 12.0, 0.2
_GLUE = Style(points=7, colour="#555555", align="centre")
_CUT = Stroke(BLACK, _EDGE, tool="cut")


def tray_size(floor: Size, depth: float, has_ends: bool) -> Size:
    return Size(floor.width + 2 * (depth * has_ends + _EDGE), floor.height + 2 * (depth + _EDGE))


def tray(outside: Scene, depth: float, look: BoxLook, is_lid: bool, has_ends: bool) -> BoxNet:
    """Walls round `outside`. The two at its ends have tabs, to glue inside the other two."""
    floor = Box(depth * has_ends + _EDGE, depth + _EDGE, *outside.size)
    whole = Box(_EDGE, _EDGE, floor.width + 2 * depth * has_ends, floor.height + 2 * depth)
    (x, y), half_x, half_y = floor.centre, floor.width / 2, floor.height / 2
    tab, flip = min(_TAB, depth - 1), 180 * (not is_lid)
    quarter = [(half_x, half_y + depth)]
    quarter += [(half_x + a, half_y + b) for a, b in _tab(depth, tab)] * has_ends
    corners: list[Point] = []
    for across, down in ((1, -1), (1, 1), (-1, 1), (-1, -1)):
        corners += [(x + across * a, y + down * b) for a, b in quarter[:: -across * down]]
    walls = {
        0: Box(floor.x, floor.bottom, floor.width, depth),
        180: Box(floor.x, _EDGE, floor.width, depth),
    }
    edge = polygon(*corners)
    nodes: list[Node] = [Shape(edge, WHITE)]
    folds = [line((whole.x, at), (whole.right, at)) for at in (floor.y, floor.bottom)]
    if has_ends:
        walls[90] = Box(_EDGE, floor.y, depth, floor.height)
        walls[270] = Box(floor.right, floor.y, depth, floor.height)
        folds += [line((at, floor.y), (at, floor.bottom)) for at in (floor.x, floor.right)]
        for across, down in product((-1, 1), repeat=2):
            at = x + across * (half_x + depth / 2), y + down * (half_y + tab / 2)
            nodes.append(label(gettext("glue"), _GLUE, *at))
    for turn, wall in walls.items():
        nodes += _wall(wall, (turn + flip) % 360, look)
    nodes.append(outside.trimmed().at(floor.x, floor.y))
    nodes += [*_creases(joined(folds), look), Shape(edge, stroke=_CUT)]
    return BoxNet(Scene.of(*whole.inset(-_EDGE).size, *nodes), edge, floor)


def end_wall(width: float, depth: float, look: BoxLook, is_lid: bool) -> Scene:
    """The end of a tray that is too long for its sheet, with a tab on three sides."""
    wall = Box(_TAB + _EDGE, _TAB + _EDGE, width, depth)
    side = _tab(depth, _TAB)
    edge = polygon(
        *((wall.x + a, wall.y - b) for a, b in _tab(width, _TAB)),
        *((wall.right + b, wall.y + a) for a, b in side),
        *((wall.x - b, wall.y + a) for a, b in reversed(side)),
    )
    folds = line(
        (wall.x, wall.bottom), (wall.x, wall.y), (wall.right, wall.y), (wall.right, wall.bottom)
    )
    x, y = wall.centre
    tabs = (x, _TAB / 2), (_TAB / 2, y), (wall.right + _TAB / 2, y)
    return Scene.of(
        wall.right + _TAB + _EDGE,
        wall.bottom + _EDGE,
        Shape(edge, WHITE),
        *_wall(wall, 180 * (not is_lid), look),
        *(label(gettext("glue"), _GLUE, *at) for at in tabs),
        Shape(folds, stroke=fold_line(look)),
        Shape(edge, stroke=_CUT),
    )


def ends_size(width: float, *depths: float) -> Size:
    """The room for such ends, one above the other."""
    return Size(width + 2 * (_TAB + _EDGE), sum(depth + _TAB + 2 for depth in depths))


def _tab(length: float, depth: float) -> list[Point]:
    """Its corners, along its fold and away from it."""
    return [(0, 0), (4, depth), (length - 4, depth), (length, 0)]


def _creases(folds: Outline, look: BoxLook) -> list[Node]:
    """In low ink, the first hides any picture's edge, which could be taken for a cut."""
    under = Shape(folds, stroke=Stroke(look.dark, 0.7, butt=True))
    return [under, Shape(folds, stroke=fold_line(look))]


def _wall(wall: Box, turn: float, look: BoxLook) -> list[Node]:
    return [Shape(rectangle(wall), look.dark, role="ground"), *spine(wall, turn, look)]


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
            marks.append(Shape(rectangle(window), stroke=Stroke(BLACK, 2 * _EDGE, tool="cut")))
        art = net.scene.root, group(*marks, clip=net.edge), Shape(net.edge, stroke=_CUT)
        pieces.append(Scene.cut_from(window, 0, *art))
    return pieces


def _strip(strip: Box, turn: float) -> list[Node]:
    """Its edge is dotted, as it is neither cut nor folded."""
    words = label(gettext("glue the next piece here"), _GLUE, 0, 0)
    blank = strip._replace(width=strip.width + 1, height=strip.height + 1)
    dots = Stroke("#555555", 0.3, (0.01, 1))
    return [Shape(rectangle(blank), WHITE, dots), placed(words, *strip.centre, turn=turn)]
