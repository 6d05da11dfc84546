"""Outer space: a background of stars, and planets and spacecraft for a board's empty areas."""

from collections.abc import Iterable
from itertools import cycle, islice
from random import Random

from printplay.art.boards.depth import glow
from printplay.draw.colour import BLACK, WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point, polar
from printplay.draw.gradient import Stop
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, ellipse, joined, parse_path, rectangle
from printplay.draw.paint import across, radial
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, placed
from printplay.themes.theme import Palette

_PLANETS = ("#e8833a", "#56b4e9", "#cc79a7", "#7fd1b9")
_CRAFT = ("rocket-launch", "ufo", "space-station", "meteor")
_NEBULA, _GAS = "#7a3fb0", "#1593b0"


def star_field(frame: Box, palette: Palette, rng: Random) -> list[Node]:
    def anywhere() -> Point:
        return rng.uniform(frame.x, frame.right), rng.uniform(frame.y, frame.bottom)

    night = shade(palette.dark, 0.25)
    span, tones = max(frame.size), cycle((_NEBULA, palette.mid, _GAS, palette.mid))
    nodes: list[Node] = []
    for colour in islice(tones, 6):
        centre = anywhere()
        nodes.append(glow(centre, span * rng.uniform(0.22, 0.36), colour, 0.5))
        for _ in range(3):
            core = polar(span * rng.uniform(0.03, 0.13), rng.uniform(0, 360), centre)
            nodes.append(glow(core, span * rng.uniform(0.05, 0.11), tint(colour, 0.2), 0.3))
    count = min(700, int(frame.width * frame.height / 190))
    for colour, radius in ((palette.light, 0.25), (WHITE, 0.42)):
        nodes.append(
            Shape(joined(star(anywhere(), radius * 1.5, 2, 1) for _ in range(count)), colour)
        )
    for colour in (WHITE, palette.accent):
        glint = group(glow((0, 0), 1.5, colour, 0.3), Shape(star((0, 0), 1, 4, 0.22), colour))
        nodes += (placed(glint, *anywhere(), rng.uniform(1.1, 2.4)) for _ in range(count // 9))
    depths = across(frame, shade(night, 0.4), night, mix(night, _NEBULA, 0.25), angle=65)
    return [Shape(rectangle(frame), night, gradient=depths), decoration(*nodes)]


def sights(clearings: Iterable[tuple[Point, float]], palette: Palette, rng: Random) -> list[Node]:
    """Put planets in the largest clearings, spacecraft in the next, and stars in the rest."""
    colours = rng.sample(_PLANETS, len(_PLANETS))
    things = [ringed_planet(colours[0]), planet(colours[1]), _moon()]
    things += [icon(name, (0, 0), 1.7, palette.light) for name in rng.sample(_CRAFT, 3)]
    things.insert(4, planet(colours[2]))
    glint = Shape(star((0, 0), 0.55), palette.accent)
    return [
        placed(
            things[n] if n < len(things) else glint, *centre, radius * 0.82, rng.uniform(-25, 25)
        )
        for n, (centre, radius) in zip(range(18), clearings, strict=False)
    ]


def planet(colour: Colour) -> Group:
    """A planet of radius 1, the size of all the drawings here."""
    bands = parse_path("M-1 -0.55 Q0 -0.3 1 -0.55 M-1 0 Q0 0.3 1 0 M-1 0.45 Q0 0.75 1 0.45")
    return _globe(colour, Shape(bands, stroke=Stroke(tint(colour, 0.35), 0.17)))


def ringed_planet(colour: Colour) -> Group:
    ring = Shape(ellipse((0, 0), 2.1, 0.62), stroke=Stroke(tint(colour, 0.65), 0.13))
    front = group(ring, clip=rectangle(Box(-2, 0, 4, 2)))
    return group(ring, placed(planet(colour), 0, 0, 0.66), front)


def earth(sea: Colour) -> Group:
    land = parse_path(
        "M-0.9 -0.5 Q-0.4 -1 -0.1 -0.7 Q0 -0.4 -0.3 -0.25 Q-0.5 -0.05 -0.2 0.1 Q0.15 0.25 -0.1 0.6 "
        "Q-0.3 1 -0.45 0.5 Q-0.5 0.15 -0.75 0 Z M0.3 -0.75 Q0.8 -0.8 1 -0.2 Q0.9 0.4 0.6 0.45 "
        "Q0.5 0 0.3 -0.15 Q0.15 -0.45 0.3 -0.75 Z"
    )
    return _globe(sea, Shape(land, "#5cb86b"))


def _moon() -> Group:
    craters = ((-0.35, -0.3, 0.22), (0.3, 0.15, 0.28), (-0.25, 0.45, 0.14), (0.3, -0.5, 0.12))
    return _globe("#d5d8dc", Shape(joined(circle((x, y), r) for x, y, r in craters), "#aab0b9"))


def _globe(colour: Colour, surface: Node) -> Group:
    disc = circle((0, 0), 1)
    daylight = Stop(0, WHITE, 0.4), Stop(0.4, WHITE, 0), Stop(0.45, BLACK, 0), Stop(1, BLACK, 0.7)
    night = Shape(disc, BLACK, gradient=radial((-0.4, -0.42), 1.6, *daylight))
    air = glow((0, 0), 1.55, tint(colour, 0.3), 0.7)
    return group(air, group(Shape(disc, colour), surface, clip=disc), decoration(night))
