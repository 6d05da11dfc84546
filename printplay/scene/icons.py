"""Material Design Icons, by name, as shapes."""

from functools import lru_cache

from printplay.core.errors import InputError
from printplay.core.words import quoted
from printplay.scene.colour import Colour
from printplay.scene.fonts import font
from printplay.scene.geometry import Matrix, Point
from printplay.scene.shapes import Group, Shape, Stroke, group, placed

# An icon's square is one em wide, and reaches from 1/8 below the baseline to 7/8 above.
_TO_CENTRE = Matrix(e=-0.5, f=0.375)


def icon(name: str, centre: Point, size: float, colour: Colour, rim: Colour | None = None) -> Group:
    """The icon in a square of that size, with a rim around it if a colour is given."""
    return placed(_unit_icon(name, colour, rim), *centre, size)


@lru_cache(maxsize=1_000)
def _unit_icon(name: str, colour: Colour, rim: Colour | None) -> Group:
    glyph = font("icons").glyph_named(name)
    if glyph is None:
        raise InputError(f"there is no icon {quoted(name)}. Use a Material Design Icons name.")
    outline = font("icons").outline(glyph).transformed(_TO_CENTRE)
    behind = [Shape(outline, rim, Stroke(rim, 0.09))] if rim else []
    return group(*behind, Shape(outline, colour))
