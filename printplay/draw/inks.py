"""The colours that each way of printing uses in place of a scene's own."""

import colorsys
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache

from printplay.draw.colour import BLACK, WHITE, Colour, channels, contrast, shade, tint
from printplay.draw.shapes import Group, Node, Scene, Shape, Text

INKS = ("full", "saver", "bw")

_WASH = 0.052  # the share of full cover that a ground may take
# With white. Words keep 4.5:1 on any wash.
_WORD_CONTRAST, _LINE_CONTRAST = 6.2, 3.6


def cover(colour: Colour) -> float:
    """How much ink it takes, from 0 for white to 1 for black."""
    return 1 - sum(channels(colour)) / 3


@lru_cache(maxsize=4_000)
def wash(colour: Colour, ink: str, strength: float = 1) -> Colour:
    """For a ground. A greyish one gets less, since it would only look dirty."""
    if ink == "bw":
        return WHITE
    vividness = max(channels(colour)) - min(channels(colour))
    allowed = _WASH * strength * min(1, 0.45 + vividness)
    return tint(colour, max(0.7, 1 - allowed / (cover(colour) or 1)))


@lru_cache(maxsize=4_000)
def pen(colour: Colour, ground: Colour, ink: str, is_word: bool = False) -> Colour:
    """For words and lines. Those that were pale on a dark ground take the ground's colour."""
    if ink == "bw":
        return BLACK
    if cover(colour) < cover(ground) and contrast(colour, WHITE) < 2.2:
        colour = ground
    wanted = _WORD_CONTRAST if is_word else _LINE_CONTRAST
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels(colour))
    while contrast(colour, WHITE) > wanted * 1.3:  # not with white, which would turn it grey
        lightness += 0.02
        lighter = colorsys.hls_to_rgb(hue, lightness, saturation)
        colour = "#" + bytes(round(255 * channel) for channel in lighter).hex()
    while contrast(colour, WHITE) < wanted:
        colour = shade(colour, 0.04)
    return colour


@lru_cache(maxsize=4_000)
def stands_out(colour: Colour, ground: Colour) -> bool:
    """Whether it is a thing of its own on that ground, and not just shading."""
    apart = max(abs(a - b) for a, b in zip(channels(colour), channels(ground), strict=True))
    return apart > 0.27 or contrast(colour, ground) > 1.7


def in_black_and_white(scenes: Iterable[Scene]) -> list[Scene]:
    """For finished pages, whose grey and coloured marks a copier could lose."""

    def plain(colour: Colour) -> Colour:
        return BLACK if cover(colour) > 0.25 else WHITE

    @cache
    def redrawn(node: Group) -> Group:
        children: list[Node] = []
        for child in node.children:
            if isinstance(child, Group):
                child = child if child.role == "inked" else redrawn(child)
            elif isinstance(child, Text):
                child = replace(child, colour=plain(child.colour))
            elif isinstance(child, Shape):
                stroke = child.stroke and replace(child.stroke, colour=plain(child.stroke.colour))
                child = replace(child, fill=child.fill and plain(child.fill), stroke=stroke)
            children.append(child)
        return replace(node, children=tuple(children))

    return [Scene(scene.size, redrawn(scene.root)) for scene in scenes]
