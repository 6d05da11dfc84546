"""Redraws an emoji for low-ink printing. Its own black lines already make an outline drawing."""

from functools import lru_cache

from printplay.draw.colour import BLACK, WHITE, tint
from printplay.draw.shapes import Group, Shape, Stroke

_SAVER_TINT = 0.4  # paler than this, and a lemon is no longer told from a lime
_HAIRLINE = 0.007  # of the emoji's side


@lru_cache(maxsize=1_000)
def emoji_in_ink(emoji: Group, ink: str) -> Group:
    """Lighten the colours for 'saver'. For 'bw', leave an outline to colour in."""
    shapes = (child for child in emoji.children if isinstance(child, Shape))
    return Group(tuple(_layer(shape, ink) for shape in shapes if shape.fill), role="emoji")


def _layer(shape: Shape, ink: str) -> Shape:
    if shape.fill in (BLACK, None):
        return shape
    if ink == "saver":
        return Shape(shape.outline, tint(str(shape.fill), _SAVER_TINT))
    # Stripes, spots and the fields of a flag have no line of their own.
    return Shape(shape.outline, WHITE, Stroke(BLACK, _HAIRLINE))
