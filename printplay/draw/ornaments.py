"""Sunbursts and stars, which games and cards share."""

from printplay.draw.colour import Colour
from printplay.draw.geometry import Point, polar
from printplay.draw.outline import Outline, joined, polygon
from printplay.draw.shapes import Group, Shape, decoration


def rays(
    centre: Point, radius: float, colour: Colour, count: int = 14, opacity: float = 1
) -> Group:
    step = 360 / count
    wedges = (
        polygon(centre, polar(radius, step * i, centre), polar(radius, step * (i + 0.5), centre))
        for i in range(count)
    )
    return decoration(Shape(joined(wedges), colour, opacity=opacity))


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.42) -> Outline:
    """`waist` is the radius of the inner corners, as a fraction of `radius`."""
    radii = [radius, radius * waist] * points
    return polygon(*(polar(r, 180 * i / points - 90, centre) for i, r in enumerate(radii)))
