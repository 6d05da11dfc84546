"""Decks of plain colours, whose every face can be found again on a rendered page."""

import colorsys

import numpy as np
from card_sheets import PDF, cards, extent, is_near, write
from support import pages_of, picture_of

PER_MM = 4
TOP = "#000080"  # a spot at the top left of each face, which shows the way up


def colour_of(number, side="front"):
    """Up to 20 of each side can be told apart."""
    levels = colorsys.hsv_to_rgb(number / 20, *((1, 1) if side == "front" else (0.55, 0.7)))
    return "#" + bytes(round(255 * level) for level in levels).hex()


def swatches(count, *flags, size=(63.5, 88.9), outline="", status=0, colours=20):
    """The deck's pages."""
    width, height = size
    sides = (
        f'[{side}]\nground = {{ shape = "rectangle", box = [0, 0, {width}, {height}], '
        f'colour = "{{{side} colour}}" }}\n'
        f'spot = {{ shape = "rectangle", box = [{width / 4}, {height / 4}, 2, 2], '
        f'colour = "{TOP}" }}\n'
        for side in ("front", "back")
    )
    shape = f'outline = "{outline}"\n' if outline else ""
    write("swatch.toml", f'format = 1\nsize = "{width}x{height}mm"\n{shape}{"".join(sides)}')
    rows = [(colour_of(n % colours), colour_of(n % colours, "back")) for n in range(count)]
    result = cards(
        [("front colour", "back colour"), *rows], "--template", "swatch.toml", *flags, status=status
    )
    return result.stderr if status else pages_of(PDF)


def box_of(picture, colour, per_mm=PER_MM):
    """Its left, top, right and bottom in mm, or None."""
    found = is_near(picture, colour, 6)
    found &= np.roll(found, 3, 0) & np.roll(found, 3, 1) | np.roll(found, -3, 0) & np.roll(
        found, -3, 1
    )
    return extent(found, per_mm) if found.any() else None


def spot_in(picture, box, per_mm=PER_MM):
    """Which quarter of the box has the spot, as (is on the right, is at the bottom)."""
    left, top, right, bottom = (round(edge * per_mm) for edge in box)
    x, y, _, _ = extent(is_near(picture[top:bottom, left:right], TOP), 1)
    return bool(x > (right - left) / 2), bool(y > (bottom - top) / 2)


def seen_through(page, flip, per_mm=PER_MM):
    """A sheet's second side, as it shows from the front against a light."""
    width, height = (side * 25.4 / 72 for side in page.get_size())
    picture = picture_of(page, per_mm)[: round(height * per_mm), : round(width * per_mm)]
    hinge_is_upright = (flip == "long") == (height > width)
    return picture[:, ::-1] if hinge_is_upright else picture[::-1]
