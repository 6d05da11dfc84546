"""The dial of a spinner with a user's own sectors, which may differ in size."""

import math
from collections.abc import Sequence
from contextlib import suppress

from printplay.art.pieces.faces import FaceLook, arranged, emblem_in, words_in
from printplay.art.pieces.spinner import disc, sector_angles
from printplay.draw.colour import Colour, legible_on
from printplay.draw.geometry import Box
from printplay.draw.shapes import Node, Scene, group, placed
from printplay.draw.text.typesetting import TextOverflowError

_NARROWEST_UPRIGHT = 36.0  # degrees; in a narrower sector, the words run along the radius
_NARROWEST_NUMBERED = 12.0  # but a short number stays upright


def own_dial(
    faces: Sequence[FaceLook], weights: Sequence[int], radius: float, ink: Colour
) -> Scene:
    marks = [
        placed(_mark(face, radius, span), radius, radius, turn=middle)
        for face, (middle, span) in zip(faces, sector_angles(weights), strict=True)
    ]
    return disc(radius, [face.colour for face in faces], marks, ink, weights)


def _mark(face: FaceLook, radius: float, span: float) -> Node:
    """Set for a sector that points up from the origin."""
    colour, sine = legible_on(face.colour), math.sin(math.radians(min(span, 120) / 2))
    if span >= _NARROWEST_UPRIGHT:
        reach = radius * min(0.36, sine / (1 + sine))
        with suppress(TextOverflowError):
            field = Box.around((0, reach - radius * 0.98), 2 * reach, 2 * reach)
            return group(*arranged(face, "round", field, colour))
    nodes, end = [], radius * 0.95
    if face.has_emblem:
        side = min(radius * 0.24, 1.45 * sine * radius)
        nodes.append(emblem_in(face, Box(-side / 2, -end, side, side), colour))
        end -= side + 1
    words = " ".join(filter(None, (face.value, face.name, face.text)))
    if 0 < len(words) < 3 and span >= _NARROWEST_NUMBERED:
        side = min(radius * 0.26, 1.5 * sine * end)
        with suppress(TextOverflowError):
            return group(*nodes, words_in(words, Box(-side / 2, -end, side, side), colour))
    for share in (0.42, 0.3) if words else ():
        near = min(end * 0.8, max(radius * share, 1.3 / sine))
        box = Box.around(((near + end) / 2, 0), end - near, 2 * near * sine)
        try:
            art = words_in(words, box, colour, most=radius * 0.11)
            return group(*nodes, placed(art, 0, 0, turn=-90))
        except TextOverflowError:
            if share < 0.4:
                raise
    return group(*nodes)
