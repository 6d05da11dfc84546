"""Colour substitutions for the low-ink modes, 'saver' and 'bw'."""

import colorsys
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from printplay.draw.colour import BLACK, WHITE, Colour, channels, contrast, shade, tint
from printplay.draw.emoji_inks import emoji_in_ink
from printplay.draw.shapes import Group, Node, Scene, Shape, Text

INKS = ("full", "saver", "bw")

NEARLY_OPAQUE = 0.75  # low ink treats such paint as solid, and thinner paint as a glaze

_MAX_FILL_COVERAGE = 0.036  # where solid black is 1
# Contrast ratios against white. The first leaves text at 4.5:1 or more on any pale fill.
_TEXT_CONTRAST, _LINE_CONTRAST = 6.2, 3.6


def ink_coverage(colour: Colour) -> float:
    """How much ink the colour takes, from 0 for white to 1 for black."""
    return 1 - sum(channels(colour)) / 3


@lru_cache(maxsize=4_000)
def pale_fill(colour: Colour, ink: str, strength: float = 1) -> Colour:
    """Lighten a fill colour. A greyish one is lightened more, since it would only look dirty."""
    if ink == "bw":
        return WHITE
    chroma = max(channels(colour)) - min(channels(colour))
    allowed = _MAX_FILL_COVERAGE * strength * min(1, 0.45 + chroma)
    return tint(colour, max(0.7, 1 - allowed / (ink_coverage(colour) or 1)))


@lru_cache(maxsize=4_000)
def line_colour(colour: Colour, background: Colour, ink: str, is_text: bool = False) -> Colour:
    """Choose a colour for text or a line that is legible on white and uses little ink.

    What was pale on a dark background takes the background's hue.
    """
    if ink == "bw":
        return BLACK
    if ink_coverage(colour) < ink_coverage(background) and contrast(colour, WHITE) < 2.2:
        colour = background
    min_contrast = _TEXT_CONTRAST if is_text else _LINE_CONTRAST
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels(colour))
    while contrast(colour, WHITE) > min_contrast * 1.3:  # in HLS, since a tint would turn it grey
        lightness += 0.02
        lighter = colorsys.hls_to_rgb(hue, lightness, saturation)
        colour = "#" + bytes(round(255 * channel) for channel in lighter).hex()
    while contrast(colour, WHITE) < min_contrast:
        colour = shade(colour, 0.04)
    return colour


@lru_cache(maxsize=4_000)
def stands_out(colour: Colour, background: Colour) -> bool:
    """Whether the colour reads as a separate object on the background, and not as shading."""
    pairs = zip(channels(colour), channels(background), strict=True)
    return max(abs(a - b) for a, b in pairs) > 0.27 or contrast(colour, background) > 1.7


def in_black_and_white(scenes: Iterable[Scene]) -> list[Scene]:
    """Force finished pages to pure black and white, since a copier can lose grey or colour."""

    def to_bw(colour: Colour) -> Colour:
        return BLACK if ink_coverage(colour) > 0.25 else WHITE

    def solid(shape: Shape, opacity: float) -> Shape:
        fill, stroke = shape.fill, shape.stroke
        fill = to_bw(fill) if fill and shape.least_opacity * opacity >= NEARLY_OPAQUE else None
        if stroke and stroke.opacity * opacity >= NEARLY_OPAQUE:
            stroke = stroke._replace(colour=to_bw(stroke.colour), opacity=1)
        else:
            stroke = None
        return replace(shape, fill=fill, stroke=stroke, gradient=None, opacity=1)

    @cache
    def redrawn(node: Group, opacity: float) -> Group:
        if node.role == "emoji":
            return emoji_in_ink(node, "bw")
        if node.role == "shadow":
            return Group(())
        opacity *= node.opacity
        children: list[Node] = []
        for child in node.children:
            if isinstance(child, Group):
                child = child if child.role == "inked" else redrawn(child, opacity)
            elif isinstance(child, Text):
                child = replace(child, colour=to_bw(child.colour))
            elif isinstance(child, Shape):
                child = solid(child, opacity)
            children.append(child)
        return replace(node, children=tuple(children), opacity=1)

    return [Scene(scene.size, redrawn(scene.root, 1)) for scene in scenes]
