"""A user's picture behind a board, a card's back or a box. No words are set straight on it."""

from functools import lru_cache

from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, Colour, legible_on
from printplay.draw.geometry import Box, Size
from printplay.draw.outline import rectangle
from printplay.draw.paint import soft_shadow
from printplay.draw.pictures import Picture, photo
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, decoration, group
from printplay.draw.text.typesetting import Style, fitted
from printplay.themes.theme import Theme

_SAMPLE_WIDTH, _SAMPLE_BLUR = 160, 5  # in pixels; the blur is about half a space
# In levels out of 255.
_CALM, _LIGHT = 18, 140
_THICKEST_AUTO_VEIL = 0.6


def board_background(theme: Theme, area: Box, ground: Colour) -> list[Node]:
    """What takes the place of a board's ground and scenery; empty if the theme has no picture.

    `ground` is a colour that the track shows well on, for wherever the picture is transparent.
    """
    if "board" not in theme.backgrounds:
        return []
    picture, whole = theme.backgrounds["board"], rectangle(area)
    is_light, opacity = _tone_and_veil(picture, area.size, ground)
    opacity = opacity if theme.veil is None else theme.veil
    veil = Shape(whole, WHITE if is_light else theme.palette.ink, opacity=opacity)
    layers = photo(picture, area, "fill"), decoration(*[veil] * bool(opacity))
    return [Shape(whole, ground, role="ground"), Group(layers, role="background")]


@lru_cache(maxsize=4)
def _tone_and_veil(picture: Picture, size: Size, ground: Colour) -> tuple[bool, float]:
    """Whether the picture is light, and the opacity of a veil that makes its detail calm enough."""
    from PIL import ImageChops, ImageFilter, ImageStat

    from printplay.draw.render.png import render_pictures

    pixels = _SAMPLE_WIDTH, max(1, round(_SAMPLE_WIDTH * size.height / size.width))
    scene = Scene(size, filled_with(picture, Box(0, 0, *size), ground))
    (sample,) = (each.convert("RGB") for each in render_pictures([scene], pixels))
    detail = ImageChops.difference(sample, sample.filter(ImageFilter.GaussianBlur(_SAMPLE_BLUR)))
    busyness = max(_CALM, *ImageStat.Stat(detail).mean)
    is_light = ImageStat.Stat(sample.convert("L")).mean[0] > _LIGHT
    return is_light, min(_THICKEST_AUTO_VEIL, round(1 - _CALM / busyness, 1))


def filled_with(picture: Picture, box: Box, ground: Colour) -> Group:
    """The picture trimmed to the box, over a colour that shows wherever it is transparent."""
    return group(Shape(rectangle(box), ground), photo(picture, box, "fill"))


def name_plate(box: Box, colour: Colour, name: str, detail: str = "", accent: Colour = "") -> Group:
    """An opaque plate, whose words can be read whatever lies behind it."""
    outline, ink = rectangle(box, 2.5), readable(accent, colour) if accent else legible_on(colour)
    room = box.inset(2.5, 1.3)
    upper = room._replace(height=room.height * 0.62) if detail else room
    lower = Box(room.x, upper.bottom, room.width, room.height - upper.height)
    return group(
        soft_shadow(outline, (0.2, 0.5), 0.9),
        Shape(outline, colour, Stroke(accent or WHITE, 0.6)),
        fitted(name, Style("display", 24, ink, "centre", 1), upper),
        *([fitted(detail, Style("display", 11, ink, "centre", 1), lower)] if detail else []),
    )
