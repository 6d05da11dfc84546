"""Material Design Icons, by name, as shapes."""

from functools import lru_cache

from printplay.core.errors import InputError
from printplay.core.messages import nearest, quoted
from printplay.draw.colour import Colour
from printplay.draw.geometry import Matrix, Point
from printplay.draw.shapes import Group, Shape, Stroke, group, placed
from printplay.draw.text.fonts import font, icon_glyph, icon_table

# An icon's square is one em wide, and reaches from 1/8 below the baseline to 7/8 above.
_TO_CENTRE = Matrix(e=-0.5, f=0.375)


def icon(name: str, centre: Point, size: float, colour: Colour, rim: Colour | None = None) -> Group:
    """The icon in a square of that size, with a rim around it if a colour is given."""
    return placed(_unit_icon(name, colour, rim), *centre, size)


def outlined_icon(name: str, centre: Point, size: float, colour: Colour, pen: Colour) -> Group:
    """With a fine line round it, as a drawing has."""
    return placed(_unit_icon(name, colour, pen, 0.04), *centre, size)


@lru_cache(maxsize=1_000)
def _unit_icon(name: str, colour: Colour, rim: Colour | None, reach: float = 0.09) -> Group:
    glyph = icon_glyph(name)
    if glyph is None:
        raise InputError(no_such_icon(name))
    outline = font("icons").outline(glyph).transformed(_TO_CENTRE)
    behind = [Shape(outline, rim, Stroke(rim, reach), role="rim")] if rim else []
    return group(*behind, Shape(outline, colour, role="mark"))


def no_such_icon(name: str) -> str:
    """The message for a name that we lack, with the nearest that we have."""
    guess = nearest(name, icon_table(), 0.8)  # among so many, a weaker match is only noise
    hint = f"Did you mean '{guess}'?" if guess else "Use a Material Design Icons name."
    return f"there is no icon {quoted(name)}. {hint}"
