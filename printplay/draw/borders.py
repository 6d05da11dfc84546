"""Patterned borders, which tell spaces and players apart where there is no colour."""

from printplay.draw.colour import BLACK, WHITE, Colour
from printplay.draw.outline import Outline
from printplay.draw.shapes import Group, Shape, Stroke, group

# Each is drawn with pens along the edge: the share of the border's depth that the pen reaches,
# its colour, and its dashes, in depths.
_Pen = tuple[float, Colour, tuple[float, ...]]
_RAILS: tuple[_Pen, ...] = ((1, BLACK, ()), (0.8, WHITE, ()))
PATTERNS: dict[str, tuple[_Pen, ...]] = {
    "solid": ((1, BLACK, ()),),
    "stripes": ((1, BLACK, (0.45, 0.55)),),
    "double": _RAILS,
    "blocks": (*_RAILS, (1, BLACK, (2.4, 2.4))),
    "beads": ((1, BLACK, (0, 2.3)),),
    "checks": ((1, BLACK, (0.7, 0.7)), (0.5, BLACK, ()), (0.5, WHITE, (0.7, 0.7))),
    "ladder": (*_RAILS, (1, BLACK, (0.2, 1.2))),
    "scallops": ((1, BLACK, (0, 2)), (0.75, WHITE, (0, 2))),
}


def border(outline: Outline, pattern: str, depth: float) -> Group:
    """It lies inside the outline, and leaves the middle clear for words."""
    strokes = (
        Stroke(colour, 2 * depth * reach, tuple(depth * (d or 0.01) for d in dash), 0 not in dash)
        for reach, colour, dash in PATTERNS[pattern]
    )
    edge = Stroke(BLACK, depth * 0.35)
    return group(*(Shape(outline, stroke=stroke) for stroke in (*strokes, edge)), clip=outline)


def nth_pattern(number: int) -> str:
    return list(PATTERNS)[number % len(PATTERNS)]
