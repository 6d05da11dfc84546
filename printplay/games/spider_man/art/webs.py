"""Webs and rooftops."""

from random import Random

from printplay.art.boards.depth import glow
from printplay.art.scenery.buildings import skyline
from printplay.draw.colour import WHITE, mix, shade, tint
from printplay.draw.geometry import Box, Point, polar
from printplay.draw.icons import icon
from printplay.draw.outline import (
    Outline,
    Segment,
    joined,
    line,
    quadratic,
    rectangle,
)
from printplay.draw.paint import across
from printplay.draw.shapes import Group, Node, Shape, Stroke, group
from printplay.themes.theme import Theme

LAMP = "#fff1b8"


def web(centre: Point, reach: float, pen: Stroke, rings: int = 6, spokes: int = 12) -> Shape:
    step = 360 / spokes
    strands = [line(centre, polar(reach, step * n - 90, centre)) for n in range(spokes)]
    for ring in range(1, rings + 1):
        radius = reach * ring / (rings + 0.3)
        knots = [polar(radius, step * n - 90, centre) for n in range(spokes + 1)]
        sags = (
            quadratic(knots[n], polar(radius * 0.86, step * (n + 0.5) - 90, centre), knots[n + 1])
            for n in range(spokes)
        )
        strands.append(Outline((Segment("M", (knots[0],)), *sags)))
    return Shape(joined(strands), stroke=pen)


def rooftops(frame: Box, spider: Point, size: float, foot: float, theme: Theme) -> Group:
    """A spider in its web, against a sunset, over a skyline that is `foot` mm tall."""
    palette, red = theme.palette, theme.spaces["swinger"].colour
    town = Box(frame.x, frame.bottom - foot, frame.width, foot)
    reach, sunset = max(frame.size) * 1.1, mix(red, palette.accent, 0.6)
    nodes: list[Node] = [
        Shape(rectangle(frame), red, gradient=across(frame, shade(red, 0.35), red, sunset)),
        glow(spider, size * 0.95, sunset, 0.8),
        web(spider, reach, Stroke(tint(red, 0.4), 0.45), round(reach / 13)),
        icon(theme.icon, spider, size, palette.ink, WHITE),
        skyline(town, [palette.dark, palette.ink], red, LAMP, Random(2), min(2.5, foot / 13)),
    ]
    return group(*nodes)
