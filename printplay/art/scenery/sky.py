"""Outer space: a background of stars, and planets and spacecraft for a board's empty areas."""

from collections.abc import Iterable
from random import Random

from printplay.art.scenery.plants import blob
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, ellipse, joined, parse_path, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, placed
from printplay.themes.theme import Palette

_PLANETS = ("#e8833a", "#56b4e9", "#cc79a7", "#7fd1b9")
_CRAFT = ("rocket-launch", "ufo", "space-station", "meteor")
_NEBULA = "#6a3d9a"


def star_field(frame: Box, palette: Palette, rng: Random) -> list[Node]:
    def anywhere() -> Point:
        return rng.uniform(frame.x, frame.right), rng.uniform(frame.y, frame.bottom)

    night = shade(palette.dark, 0.25)
    nodes: list[Node] = []
    clouds = [(anywhere(), rng.choice((_NEBULA, palette.mid))) for _ in range(6)]
    for layer in range(1, 5):
        for centre, colour in clouds:
            reach = max(frame.size) * (0.25 - layer * 0.045)
            nodes.append(
                placed(Shape(blob(reach, rng), mix(night, colour, layer * 0.085)), *centre)
            )
    count = min(700, int(frame.width * frame.height / 190))
    for colour, radius in ((palette.light, 0.25), (WHITE, 0.42)):
        nodes.append(
            Shape(joined(star(anywhere(), radius * 1.5, 2, 1) for _ in range(count)), colour)
        )
    for colour in (WHITE, palette.accent):
        glints = (star(anywhere(), rng.uniform(1.1, 2.4), 4, 0.26) for _ in range(count // 7))
        nodes.append(Shape(joined(glints), colour))
    return [Shape(rectangle(frame), night), decoration(*nodes)]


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
    lit = group(Shape(disc, colour), surface, clip=circle((-0.2, -0.16), 1.02))
    return group(Shape(disc, shade(colour, 0.35)), lit, clip=disc)
