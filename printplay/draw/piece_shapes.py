"""The shapes that a card, tile or token is cut to, from a face that is drawn as a rectangle."""

import math
from typing import Literal

from printplay.draw.geometry import Box, Point, Size
from printplay.draw.outline import Outline, ellipse, polygon, rectangle
from printplay.draw.shapes import Scene, group

PieceShape = Literal["rectangle", "round", "hexagon"]

FLATS_PER_CORNERS = math.sqrt(3) / 2  # a regular hexagon's least width, over its greatest


def hexagon_size(room: Size, is_wide: bool) -> Size:
    """The largest regular hexagon that fits. A wide one has a flat top, and a tall one a point."""
    long, short = room if is_wide else room[::-1]
    long = min(long, short / FLATS_PER_CORNERS)
    sides = round(long, 2), round(long * FLATS_PER_CORNERS, 2)
    return Size(*(sides if is_wide else sides[::-1]))


def hexagon_corners(box: Box) -> list[Point]:
    """Clockwise, for the hexagon that fills the box and points along its longer side."""
    wide = ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1))
    shares = wide if box.width > box.height else [(1 - y, x) for x, y in wide]
    return [(box.x + x * box.width, box.y + y * box.height) for x, y in shares]


def piece_outline(shape: PieceShape, box: Box, corners: float = 0) -> Outline:
    """Only a rectangle has its `corners` rounded."""
    if shape == "round":
        return ellipse(box.centre, *box.size)
    if shape == "hexagon":
        return polygon(*hexagon_corners(box))
    return rectangle(box, min(corners, min(box.size) / 2))


def cut_to(shape: PieceShape, face: Scene) -> Scene:
    """The face as it looks once it is cut out."""
    if shape == "rectangle":
        return face
    return Scene(face.size, group(face.root, clip=piece_outline(shape, Box(0, 0, *face.size))))


def gap_to_cut(shape: PieceShape, size: Size, point: Point) -> float:
    """How far a point of the face is inside the cut. It is negative outside."""
    half_x, half_y = size.width / 2, size.height / 2
    x, y = abs(point[0] - half_x), abs(point[1] - half_y)
    if shape == "round":  # exact for a circle, and on the safe side for an oval
        return (1 - math.hypot(x / half_x, y / half_y)) * min(half_x, half_y)
    if shape == "hexagon":
        along, across = (x, y) if half_x > half_y else (y, x)
        return min(half_x, half_y) - max(across, along * FLATS_PER_CORNERS + across / 2)
    return min(half_x - x, half_y - y)


def inset_piece(shape: PieceShape, box: Box, by: float) -> Box:
    """The box of the same shape, with each edge moved in by that much."""
    if shape != "hexagon":
        return box.inset(by)
    return Box.around(box.centre, *(side * (1 - 2 * by / min(box.size)) for side in box.size))
