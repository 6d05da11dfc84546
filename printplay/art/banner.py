"""A game's banner: its title over a picture, on the front page and the box."""

from collections.abc import Sequence
from typing import NamedTuple

from printplay.art.theme_pictures import backdrop
from printplay.art.typeset import label_within
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.shapes import Group, Scene, group, placed
from printplay.draw.text.typesetting import Style, fitted
from printplay.themes.theme import Theme

BANNER_HEIGHT = 75.0  # banners are designed at this height, and scaled to any other


class TitleText(NamedTuple):
    """Text that is fitted into its box. A box of no height holds one line, which never wraps."""

    text: str
    style: Style
    box: Box


def design_width(size: Size) -> float:
    """How wide a banner of that size is when it is BANNER_HEIGHT tall."""
    return size.width / (size.height / BANNER_HEIGHT)


def draw_banner(
    theme: Theme, size: Size, picture: Group, title: Sequence[TitleText], at: Point, turn: float = 0
) -> Scene:
    """Scale a design to `size`. A theme's own banner picture takes the place of `picture`."""
    scale = size.height / BANNER_HEIGHT
    words = group(*(_typeset(text, scale) for text in title))
    art = backdrop("banner", theme, size) or placed(picture, 0, 0, scale)
    return Scene.of(*size, art, placed(words, at[0] * scale, at[1] * scale, turn=turn))


def _typeset(title: TitleText, scale: float) -> Group:
    """Set the text at its final size, so that the minimum font size applies in print."""
    text, style, (x, y, width, height) = title  # x only aligns letters, so it is not scaled
    rim = style.rim and style.rim._replace(width=style.rim.width * scale)
    style = style._replace(points=style.points * scale, rim=rim)
    if not height:
        return label_within(text, style, x, y * scale, width * scale)
    return fitted(text, style, Box(x, y * scale, width * scale, height * scale))
