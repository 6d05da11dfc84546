"""Material Design Icons, and emoji in their place, as shapes, looked up by name."""

from functools import lru_cache

from printplay.core.errors import InputError
from printplay.core.messages import nearest, quoted
from printplay.draw.colour import BLACK, WHITE, Colour, contrast
from printplay.draw.emoji import NAME_PREFIX, emoji_drawing, emoji_named, is_emoji, name_of
from printplay.draw.geometry import Matrix, Point
from printplay.draw.shapes import Group, Shape, Stroke, group, placed
from printplay.draw.text.fonts import font, icon_glyph, icon_table
from printplay.draw.text.markup import icon_name

# An icon's square is one em wide, and reaches from 1/8 below the baseline to 7/8 above.
_TO_CENTRE = Matrix(e=-0.5, f=0.375)


def icon_or_emoji(typed: str) -> str | None:
    """The name to draw for a typed icon, emoji or emoji's name. An icon wins a shared name."""
    if name := icon_name(typed):
        return name
    # 'A' and 'OK' are names of emoji too, but are more likely meant as letters.
    emoji = typed if is_emoji(typed) else emoji_named(typed) if len(typed) > 2 else None
    return emoji and name_of(emoji)


def icon(name: str, centre: Point, size: float, colour: Colour, rim: Colour | None = None) -> Group:
    """Draw the icon in a square of side `size`, with a halo of the colour `rim` if one is given."""
    return placed(_unit_icon(name, colour, rim), *centre, size)


def outlined_icon(name: str, centre: Point, size: float, colour: Colour, pen: Colour) -> Group:
    """Draw the icon with a thin outline in the colour `pen`."""
    return placed(_unit_icon(name, colour, pen, 0.04), *centre, size)


@lru_cache(maxsize=1_000)
def _unit_icon(name: str, colour: Colour, rim: Colour | None, rim_width: float = 0.09) -> Group:
    if name.startswith(NAME_PREFIX) and (emoji := emoji_named(name)):
        # A pale colour means a dark ground, on which an emoji's black lines would be lost.
        is_pale = contrast(colour, BLACK) > contrast(colour, WHITE)
        return placed(emoji_drawing(emoji, rim or (colour if is_pale else None)), -0.5, -0.5)
    glyph = icon_glyph(name)
    if glyph is None:
        raise InputError(no_such_icon(name))
    outline = font("icons").outline(glyph).transformed(_TO_CENTRE)
    halo = [Shape(outline, rim, Stroke(rim, rim_width), role="rim")] if rim else []
    return group(*halo, Shape(outline, colour, role="mark"))


def no_such_icon(name: str) -> str:
    """Return the error message for an unknown icon, with the closest name as a suggestion."""
    guess = nearest(name, icon_table(), 0.8)  # among 7,000 names, a weaker match is only noise
    hint = f"Did you mean '{guess}'?" if guess else "Use a Material Design Icons name, or an emoji."
    return f"there is no icon {quoted(name)}. {hint}"
