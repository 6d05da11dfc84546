"""Small ornaments that games and cards share."""

from printplay.draw.colour import Colour
from printplay.draw.geometry import Point, polar
from printplay.draw.outline import Outline, joined, polygon
from printplay.draw.shapes import Group, Shape, decoration


def rays(centre: Point, reach: float, colour: Colour, count: int = 14) -> Group:
    step = 360 / count
    wedges = (
        polygon(centre, polar(reach, step * i, centre), polar(reach, step * (i + 0.5), centre))
        for i in range(count)
    )
    return decoration(Shape(joined(wedges), colour))


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.42) -> Outline:
    reaches = [radius, radius * waist] * points
    return polygon(*(polar(r, 180 * i / points - 90, centre) for i, r in enumerate(reaches)))
