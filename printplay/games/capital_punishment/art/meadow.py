"""The meadow scenery: grass, bushes and flowers."""

from collections.abc import Iterable
from functools import cache
from random import Random

from printplay.art.boards.depth import vignette
from printplay.art.scenery.plants import blob, boulder, bush, flower, tuft
from printplay.art.theme_pictures import emblem
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point, polar
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays
from printplay.draw.outline import Outline, circle, ellipse, rectangle
from printplay.draw.paint import radial, shaded
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, mirrored, placed
from printplay.themes.theme import Theme

_WATER, _SKY, _FUR = "#6cc1e8", "#a5dcf5", "#7a4e24"
_PETALS = (WHITE, "#f7b731", "#e3789f")


def ground(area: Box, inside: Outline, middle: Point, theme: Theme, rng: Random) -> list[Node]:
    """Long grass outside the ring, and a lawn inside."""
    palette = theme.palette

    def scattered(count: int, *things: Group) -> list[Node]:
        return [
            placed(
                rng.choice(things),
                rng.uniform(area.x, area.right),
                rng.uniform(area.y, area.bottom),
                rng.uniform(0.8, 1.2) * area.height / 360,
            )
            for _ in range(count)
        ]

    sunlit = tint(palette.light, 0.5), palette.light, mix(palette.light, palette.mid, 0.5)
    lawn = group(
        shaded(rectangle(area), radial(middle, area.height * 0.62, *sunlit)),
        rays(middle, max(area.size), WHITE, 16, 0.12),
        *scattered(260, placed(tuft(mix(palette.light, palette.mid, 0.45)), 0, 0, 0.42)),
        *scattered(130, *(placed(flower(colour), 0, 0, 0.19) for colour in _PETALS)),
        clip=inside,
    )
    greens = (mix(palette.mid, other, 0.25) for other in (palette.dark, palette.mid, palette.light))
    bushes = (placed(_standing_bush(green), 0, 0, 1.3) for green in greens)
    return [
        Shape(rectangle(area), mix(palette.mid, palette.dark, 0.15)),
        *scattered(420, *bushes),
        vignette(area, shade(palette.dark, 0.3), 0.6),
        lawn,
    ]


def ornaments(clearings: Iterable[tuple[Point, float]], theme: Theme, rng: Random) -> list[Node]:
    """A pond in the largest clearing, and thickets in the others."""
    palette = theme.palette
    nodes: list[Node] = []
    for rank, (centre, radius) in enumerate(list(clearings)[:16]):
        if rank == 0:
            water = radial((0, 0), radius * 0.9, shade(_WATER, 0.22), _WATER, tint(_WATER, 0.5))
            shore = Stroke(palette.paper, radius * 0.1)
            pond = Shape(blob(radius * 0.8, rng), _WATER, shore, gradient=water)
            nodes += [
                placed(pond, *centre),
                icon("duck", centre, radius * 0.6, WHITE, palette.ink),
                placed(boulder(), *polar(radius * 0.72, 50, centre), radius / 55),
            ]
            continue
        for turn in (0, 120, 240):
            spot = polar(radius * 0.36, turn + rank * 40, centre)
            colour = mix(palette.mid, palette.dark, rng.choice((0, 0.2, 0.35)))
            nodes.append(placed(_standing_bush(colour), *spot, radius * rng.uniform(0.045, 0.06)))
        bloom = flower(rng.choice(_PETALS))
        for turn in range(0, 360, 90):
            spot = polar(radius * rng.uniform(0.2, 0.6), turn + rng.uniform(0, 60), centre)
            nodes.append(placed(bloom, *spot, radius / 110))
    return nodes


@cache
def _standing_bush(colour: Colour) -> Group:
    shadow = Shape(circle((1.5, 2.4), 8.6), shade(colour, 0.7), opacity=0.22)
    return group(decoration(shadow), bush(colour))


def banner_picture(width: float, height: float, theme: Theme) -> list[Node]:
    """A chase across a field, with the upper left clear for the title."""
    palette, sun = theme.palette, (width - 28, 20)
    runner, chaser = theme.pieces["criminal"], theme.pieces["liberal"]
    hill, barn = mix(palette.mid, palette.light, 0.5), theme.spaces["life"]
    rng, sky = Random(4), radial(sun, width, tint(_SKY, 0.7), _SKY, _WATER)
    return [
        Shape(rectangle(Box(0, 0, width, height)), _SKY, gradient=sky),
        rays(sun, width * 1.3, WHITE, 20, 0.2),
        Shape(circle(sun, 13), palette.accent),
        Shape(ellipse((width - 45, height + 6), width * 0.9, 74), hill),
        emblem(barn, (width - 62, 36), 21, barn.colour, WHITE),
        Shape(ellipse((width * 0.3, height + 14), width * 1.5, 62), palette.light),
        Shape(circle((width - 15, 62), 13), theme.spaces["death-row"].colour),
        Shape(circle((width - 15, 64), 9), palette.ink),
        Shape(rectangle(Box(0, 69, width, 7)), palette.mid),
        emblem(chaser, (width - 112, 60), 24, _FUR, WHITE),
        *(
            placed(mirrored(emblem(runner, (0, 0), 19, WHITE, palette.ink)), width - x, y)
            for x, y in ((72, 62), (44, 58))
        ),
        *(
            placed(tuft(palette.dark), x + rng.uniform(0, 6), height + 1, rng.uniform(0.5, 0.8))
            for x in range(0, int(width), 11)
        ),
        *(placed(flower(_PETALS[n % 3]), 8 + 13 * n, 63 + n % 2 * 4, 0.25) for n in range(5)),
    ]
