"""The courthouse scenery: a marble floor, and a facade with columns."""

import math
from collections.abc import Iterable
from itertools import product
from random import Random

from printplay.art.boards.depth import vignette
from printplay.art.scenery.buildings import skyline
from printplay.art.scenery.plants import leaf
from printplay.draw.colour import WHITE, mix, shade, tint
from printplay.draw.geometry import Box, Point, polar
from printplay.draw.gradient import Stop
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays, star
from printplay.draw.outline import Outline, circle, joined, line, polygon, rectangle, smooth
from printplay.draw.paint import across, radial, shaded
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, mirrored, placed
from printplay.themes.theme import Theme

_EMBLEMS = ("bank", "book-open-variant", "pillar")


def ground(area: Box, inside: Outline, middle: Point, theme: Theme, rng: Random) -> list[Node]:
    """Dark stone outside the ring. Inside, pale slabs laid in circles round the middle."""
    palette, step = theme.palette, area.height / 9
    outer, pale = mix(palette.dark, palette.mid, 0.35), tint(palette.light, 0.72)
    reach = max(math.dist(middle, point) for _, points in inside.segments for point in points)
    slabs: list[Node] = []
    for row in reversed(range(1, math.ceil(reach / step) + 1)):
        corners = [polar(step * (row + 0.5), 15 * (row + n), middle) for n in range(24)]
        dark = (polygon(middle, *corners[n : n + 2]) for n in range(0, 24, 2))
        slabs += [
            Shape(polygon(*corners), pale, Stroke(palette.light, 0.8)),
            Shape(joined(dark), tint(palette.light, 0.45)),
        ]
    polish = across(area, mix(outer, palette.mid, 0.7), outer, palette.dark, angle=60)
    # Light falls from a dome over the middle.
    dusk = mix(palette.mid, palette.accent, 0.45)
    stops = Stop(0.2, WHITE, 0.5), Stop(0.42, palette.light, 0.1), Stop(1, dusk, 0.5)
    light = Shape(rectangle(area), dusk, gradient=radial(middle, reach, *stops))
    return [
        shaded(rectangle(area), polish),
        *_veins(area, tint(outer, 0.13), rng),
        _greek_key(area, mix(outer, palette.accent, 0.22)),
        vignette(area, shade(palette.dark, 0.6), 0.55),
        group(*slabs, *_veins(area, shade(palette.light, 0.06), rng), light, clip=inside),
    ]


def ornaments(clearings: Iterable[tuple[Point, float]], theme: Theme, rng: Random) -> list[Node]:
    """Brass emblems set into the floor."""
    palette = theme.palette
    emblems = [_emblem(name, theme) for name in (theme.icon, *rng.sample(_EMBLEMS, 3))]
    stud = group(
        Shape(star((0, 0), 0.8, 8, 0.45), mix(palette.mid, palette.light, 0.55)),
        Shape(star((0, 0), 0.8, 4, 0.26), mix(palette.accent, palette.light, 0.35)),
    )
    nodes: list[Node] = []
    for centre, radius in list(clearings)[:9]:
        if radius > 14 and emblems:
            nodes.append(placed(emblems.pop(0), *centre, min(radius, 32)))
        elif radius > 9:
            nodes.append(placed(stud, *centre, min(radius * 0.7, 10)))
    return nodes


def banner_picture(width: float, height: float, theme: Theme) -> list[Node]:
    """The courthouse, with the left side clear for the title."""
    palette, x = theme.palette, width - 50
    stone, shadow = tint(palette.paper, 0.5), mix(palette.paper, palette.mid, 0.45)
    pen = Stroke(palette.ink, 0.5)
    column = group(
        Shape(rectangle(Box(-3, 0, 6, 30)), stone, pen),
        Shape(joined(rectangle(Box(dx, 3, 0.5, 24)) for dx in (-1.7, -0.25, 1.2)), shadow),
        *(Shape(rectangle(Box(-4, y, 8, 2), 0.6), stone, pen) for y in (0, 28)),
    )
    dawn, lamp = mix(palette.mid, palette.accent, 0.3), tint(palette.accent, 0.45)
    sky = radial((x, height), 170, dawn, palette.mid, palette.dark)
    walls = [shade(palette.dark, share) for share in (0.15, 0.3, 0.45)]
    return [
        Shape(rectangle(Box(0, 0, width, height)), palette.dark, gradient=sky),
        Shape(circle((x, height - 22), 50), dawn),
        group(rays((x, 44), 90, palette.accent, 18), clip=circle((x, height - 22), 50)),
        skyline(Box(0, height - 28, width, 28), walls, palette.mid, lamp, Random(2)),
        Shape(rectangle(Box(x - 35, 30, 70, 34)), shade(shadow, 0.35)),
        Shape(rectangle(Box(x - 5, 42, 10, 22), (5, 5, 0, 0)), palette.ink),
        *(placed(column, x + dx, 33) for dx in (-33, -21, -9, 9, 21, 33)),
        Shape(rectangle(Box(x - 39, 27, 78, 6)), stone, pen),
        Shape(polygon((x - 42, 27), (x, 6), (x + 42, 27)), stone, pen),
        Shape(polygon((x - 31, 24.5), (x, 9.3), (x + 31, 24.5)), shadow),
        icon(theme.icon, (x, 18.4), 11, palette.ink),
        *(
            Shape(rectangle(Box(x - 39 - 3 * n, 63 + 4 * n, 78 + 6 * n, 4)), stone, pen)
            for n in range(3)
        ),
    ]


def _greek_key(area: Box, colour: str) -> Group:
    """Rows of Greek key, inlaid in the dark stone."""
    unit = area.height / 150
    turns = ((0, 4), (0, 0), (4, 0), (4, 3), (2, 3), (2, 2), (3, 2), (3, 1), (1, 1), (1, 4), (5, 4))
    # A small repeated patch lies within a poster's tile, so it need not be cropped for each.
    rows = (
        line(*((5 * key + x, row + y) for key in range(5) for x, y in turns)) for row in (2, 12)
    )
    patch = group(Shape(joined(rows), stroke=Stroke(colour, 0.32, butt=True)))
    corners = product(range(0, math.ceil(area.width / unit), 25), range(0, 150, 20))
    return group(*(placed(patch, area.x + unit * x, area.y + unit * y, unit) for x, y in corners))


def _veins(area: Box, colour: str, rng: Random) -> list[Node]:
    nodes: list[Node] = []
    for _ in range(46):
        points = [(rng.uniform(area.x, area.right), rng.uniform(area.y, area.bottom))]
        for _ in range(9):
            points.append(
                polar(area.height * rng.uniform(0.02, 0.05), rng.uniform(-5, 85), points[-1])
            )
        nodes.append(Shape(smooth(points), stroke=Stroke(colour, rng.uniform(0.15, 0.6))))
    return nodes


def _emblem(name: str, theme: Theme) -> Group:
    """An icon in a wreath, with a radius of 1. It is all brass, so nobody takes it for a space."""
    brass = mix(theme.palette.accent, theme.palette.mid, 0.12)
    branch = group(
        *(
            placed(leaf(brass), *polar(0.72, angle), 0.02, angle + 90 + side)
            for angle in range(98, 250, 15)
            for side in (-28, 28)
        )
    )
    groove = icon(name, (0.012, 0.02), 0.86, mix(brass, theme.palette.dark, 0.45))
    return group(branch, mirrored(branch), decoration(groove), icon(name, (0, 0), 0.86, brass))
