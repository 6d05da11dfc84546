"""Art beyond the cut, so that an inexact cut shows no bare paper."""

from functools import lru_cache
from itertools import product

from printplay.draw.geometry import Box, Matrix
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Scene, group

_EDGE = 0.1  # the width of the strip of art that is stretched into the bleed
_UNDERLAP = 0.1  # of the bleed, beneath the face, so that no hairline shows between the two


@lru_cache(maxsize=2_000)
def bleed_of(face: Scene, bleed: float, is_round: bool = False) -> Group:
    """Stretch the edges of a face outwards, as a layer to go under it."""
    art = group(face.as_picture().root)
    if is_round:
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
