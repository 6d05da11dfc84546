"""Colours, written '#rrggbb'. Opacity belongs to what is painted, and not to its colour."""

from functools import lru_cache

Colour = str

WHITE = "#ffffff"
BLACK = "#000000"
CUT_LINE = "#8a8a8a"
LEAST_CONTRAST = 4.5  # between text and its background, as WCAG asks


def channels(colour: Colour) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=4_000)  # scenery asks for the same few shades thousands of times
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Blend `colour` towards `other`. A `share` of 0 leaves it unchanged, and 1 gives `other`."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def tint(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def shade(colour: Colour, share: float) -> Colour:
    return mix(colour, BLACK, share)


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def legible_on(background: Colour) -> Colour:
    """Choose white or black text. One of the two reaches 4.5:1 on any background."""
    return WHITE if contrast(WHITE, background) >= LEAST_CONTRAST else BLACK


@lru_cache(maxsize=1_000)
def _luminance(colour: Colour) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
