"""Patterned borders, which tell spaces and players apart in black-and-white printing."""

from printplay.draw.colour import BLACK, WHITE, Colour
from printplay.draw.outline import Outline
from printplay.draw.shapes import Group, Shape, Stroke, group

# A pattern is a stack of strokes along the edge. Each has a width, a colour and a dash pattern,
# with lengths as multiples of the border's depth. A dash of length 0 is a round dot.
_Layer = tuple[float, Colour, tuple[float, ...]]
_DOUBLE_LINE: tuple[_Layer, ...] = ((1, BLACK, ()), (0.8, WHITE, ()))
PATTERNS: dict[str, tuple[_Layer, ...]] = {
    "solid": ((1, BLACK, ()),),
    "stripes": ((1, BLACK, (0.45, 0.55)),),
    "double": _DOUBLE_LINE,
    "blocks": (*_DOUBLE_LINE, (1, BLACK, (2.4, 2.4))),
    "beads": ((1, BLACK, (0, 2.3)),),
    "checks": ((1, BLACK, (0.7, 0.7)), (0.5, BLACK, ()), (0.5, WHITE, (0.7, 0.7))),
    "ladder": (*_DOUBLE_LINE, (1, BLACK, (0.2, 1.2))),
    "scallops": ((1, BLACK, (0, 2)), (0.75, WHITE, (0, 2))),
}


def border(outline: Outline, pattern: str, depth: float) -> Group:
    """Draw the pattern just inside the outline, leaving the middle clear for text."""
    strokes = (
        Stroke(colour, 2 * depth * width, tuple(depth * (d or 0.01) for d in dash), 0 not in dash)
        for width, colour, dash in PATTERNS[pattern]
    )
    edge = Stroke(BLACK, depth * 0.35)
    return group(*(Shape(outline, stroke=stroke) for stroke in (*strokes, edge)), clip=outline)


def nth_pattern(number: int) -> str:
    return list(PATTERNS)[number % len(PATTERNS)]
