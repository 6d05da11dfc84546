"""Art beyond the cut, so that an inexact cut shows no bare paper."""

import math
from functools import lru_cache
from itertools import product

from printplay.draw.geometry import Box, Matrix, bearing, between
from printplay.draw.outline import circle, rectangle
from printplay.draw.piece_shapes import (
    FLATS_PER_CORNERS,
    PieceShape,
    hexagon_corners,
    piece_outline,
)
from printplay.draw.shapes import Group, Scene, group, placed

_EDGE = 0.1  # the width of the strip of art that is stretched into the bleed
_UNDERLAP = 0.1  # of the bleed, beneath the face, so that no hairline shows between the two


@lru_cache(maxsize=2_000)
def bleed_of(face: Scene, bleed: float, shape: PieceShape = "rectangle") -> Group:
    """Stretch the edges of a face outwards, as a layer to go under it."""
    art = group(face.as_picture().root)
    if shape == "hexagon":
        return _round_a_hexagon(art, Box(0, 0, *face.size), bleed)
    if shape == "round":
        across, down = (1 + 2 * bleed / side for side in face.size)
        return Group((art,), Matrix(across, 0, 0, down, -bleed, -bleed))
    patches = []
    for xs, ys in product(*(_spans(side, bleed) for side in face.size)):
        (x, width, across, right), (y, height, down, lower) = xs, ys
        if (across, down) != (1, 1):
            stretched = Group((art,), Matrix(across, 0, 0, down, right, lower))
            patches.append(group(stretched, clip=rectangle(Box(x, y, width, height))))
    return group(*patches)


def with_bleed(face: Scene, bleed: float) -> Scene:
    """Return the face, made larger by `bleed` on every side."""
    whole = group(bleed_of(face, bleed), face.root) if bleed else face.root
    return Scene.cut_from(Box(0, 0, *face.size).inset(-bleed), 0, whole)


def with_hexagon_bleed(face: Scene, bleed: float) -> Scene:
    """Return a hexagon's face, with its edges stretched to fill a rectangle `bleed` larger."""
    box = Box(0, 0, *face.size)
    to_a_corner = min(face.size) / 4 + 1.5 * bleed
    inner = group(face.root, clip=piece_outline("hexagon", _grown(box, -_UNDERLAP / 2)))
    return Scene.cut_from(box.inset(-bleed), 0, bleed_of(face, to_a_corner, "hexagon"), inner)


def _round_a_hexagon(art: Group, box: Box, bleed: float) -> Group:
    """Each corner is filled from a spot just inside it, and each side from a strip along it."""
    corners, reach = hexagon_corners(box), bleed / FLATS_PER_CORNERS + _UNDERLAP
    _, (top, depth, scale, shift), _ = _spans(0, bleed)
    spots, strips = [], []
    for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
        x, y = between(corner, box.centre, 3 * _EDGE / math.dist(corner, box.centre))
        magnified = placed(placed(art, -x, -y), *corner, reach / _EDGE)
        spots.append(group(magnified, clip=circle(corner, reach)))
        # In this frame, the side is the top edge of a rectangle.
        frame = Matrix.of(*corner, turn=bearing(corner, following))
        stretched = Group((Group((art,), frame.inverse()),), Matrix(1, 0, 0, scale, 0, shift))
        strip = rectangle(Box(0, top, math.dist(corner, following), depth))
        strips.append(Group((group(stretched, clip=strip),), frame))
    return group(*spots, *strips, clip=piece_outline("hexagon", _grown(box, bleed)))


def _grown(hexagon: Box, by: float) -> Box:
    scale = 1 + 2 * by / min(hexagon.size)
    return Box.around(hexagon.centre, hexagon.width * scale, hexagon.height * scale)


def _spans(side: float, bleed: float) -> list[tuple[float, float, float, float]]:
    """Return (start, length, scale, shift) on one axis, for the face and the bleed at each end."""
    scale, length = (bleed + _UNDERLAP) / _EDGE, bleed + _UNDERLAP
    # The very edge is skipped, since a picture's last pixel may be only partly painted.
    before, after = -bleed - scale * _EDGE, side + bleed - scale * (side - _EDGE)
    return [
        (0, side, 1, 0),
        (-bleed, length, scale, before),
        (side - _UNDERLAP, length, scale, after),
    ]
