"""The sea on plain tiles, cards and the banner."""

from functools import lru_cache
from random import Random

from printplay.art.boards.depth import glow, modelled
from printplay.art.scenery.plants import blob
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point, Size, polar
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays
from printplay.draw.outline import circle, ellipse, parse_path, rectangle
from printplay.draw.paint import radial
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, mirrored, placed
from printplay.games.choppah.art.colours import EARTH, RESCUE
from printplay.games.choppah.art.sea.drawings import (
    GREEN,
    RIPPLE,
    cloud,
    crag,
    fin,
    palm,
    sand,
    swell,
)
from printplay.games.choppah.art.sea.ship import chest, ship
from printplay.themes.theme import Palette

_SIGHTS = ("fish", "anchor", "dolphin", "ship-wheel", "jellyfish", "turtle", "bottle-wine")
_GULL = parse_path("M-4 0 Q-2 -2.4 0 0.4 Q2 -2.4 4 0")


def logo(palette: Palette) -> Group:
    wake = placed(Shape(RIPPLE, stroke=Stroke(palette.mid, 0.7)), 0, 0, 3)
    return group(placed(ship(palette), -4, 23, 0.58), placed(wake, -21, 26), placed(wake, 14, 26))


@lru_cache(maxsize=128)
def open_water(variety: int, palette: Palette) -> Scene:
    """A blank tile. Its sand keeps to the corners, so that any side can join the trail."""
    rng, water = Random(variety), tint(palette.light, 0.3)
    ripple = Shape(RIPPLE, stroke=Stroke(WHITE, 1.1))
    sight = icon(_SIGHTS[variety % len(_SIGHTS)], (0, 0), 30, mix(water, palette.mid, 0.45))
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, 100, 100)), water),
        placed(Shape(blob(34, rng), tint(water, 0.3)), 50, 50),
        placed(sight, 50, 50, turn=rng.uniform(-20, 20)),
        *(
            placed(ripple, *polar(rng.uniform(31, 39), turn + rng.uniform(-14, 14), (50, 50)), 1.4)
            for turn in range(0, 360, 90)
        ),
    ]
    for corner, (x, y) in enumerate(((0, 0), (100, 0), (100, 100), (0, 100))):
        nodes.append(placed(_shore(rng.randrange(3), palette), x, y, turn=90 * corner))
    return Scene.of(100, 100, group(*nodes, clip=rectangle(Box(0, 0, 100, 100))))


@lru_cache(maxsize=8)
def _shore(variety: int, palette: Palette) -> Group:
    """A quarter of an island, for a tile's corner. Any four fit together."""
    bulge = (9, 15, 12)[variety]
    coast = parse_path(f"M-4 -4 L17 -4 L17 0 Q{bulge + 6} 9 {bulge} {bulge} Q8 19 0 17 L-4 17 Z")
    return group(
        Shape(coast, stroke=Stroke(mix(palette.light, palette.mid, 0.25), 11)),
        Shape(coast, sand(palette), Stroke(WHITE, 2)),
        placed(Shape(coast, GREEN), 0, 0, 0.52),
    )


def card_background(size: Size, colour: Colour, palette: Palette) -> list[Node]:
    width, height = size
    return [
        placed(cloud(WHITE), 6, 9, 0.45),
        swell(Box(0, height - 9, width, 10), 7, mix(palette.mid, palette.light, 0.55), 0.5),
        Shape(ellipse((3, height - 3), 24, 11), sand(palette)),
        placed(palm(), 2.5, height - 7, 0.5),
    ]


def card_foreground(size: Size, palette: Palette) -> list[Node]:
    return [swell(Box(0, size.height - 4.2, size.width, 5), 8, palette.mid)]


def back(size: Size, palette: Palette, goal: Group | None) -> list[Node]:
    width, height = size
    centre = (width / 2, height * 0.42)
    flag = icon("skull-crossbones", (0, 0), 66, WHITE)
    seas = (
        swell(Box(0, height - lift, width, lift), 9.6, mix(palette.mid, palette.dark, depth), shift)
        for lift, depth, shift in ((13, 0.55, 0), (9, 0.3, 0.5), (5, 0, 0))
    )
    return [
        Shape(rectangle(Box(0, 0, *size)), palette.dark),
        rays(centre, height, mix(palette.dark, palette.mid, 0.25)),
        glow(centre, width * 0.7, palette.light, 0.6),
        *seas,
        *_wheel(centre, palette),
        Shape(circle(centre, 14), tint(palette.accent, 0.6) if goal else shade(palette.dark, 0.55)),
        placed(goal or flag, *centre, 0.33),
    ]


def _wheel(centre: Point, palette: Palette) -> list[Node]:
    handle = Shape(
        parse_path("M15 -0.9 L19 -0.9 Q23.5 -2.6 23.5 0 Q23.5 2.6 19 0.9 L15 0.9 Z"), palette.accent
    )
    return [
        *(placed(handle, *centre, turn=22.5 + turn) for turn in range(0, 360, 45)),
        Shape(circle(centre, 17), EARTH, Stroke(palette.accent, 1.2)),
        Shape(circle(centre, 14.3), stroke=Stroke(palette.accent, 0.7)),
    ]


def banner_picture(size: Size, palette: Palette, goal: Group | None) -> list[Node]:
    width, height = size
    sky, sun, isle = mix(tint(palette.accent, 0.25), RESCUE, 0.12), (width - 58, 44), width - 9
    sunset = radial(sun, width * 0.8, tint(sky, 0.5), sky, mix(palette.accent, RESCUE, 0.45))
    gull = Shape(_GULL, stroke=Stroke(palette.dark, 0.7))

    def sea(lift: float, pitch: float, colour: Colour, shift: float = 0) -> Group:
        return swell(Box(0, height - lift, width, lift + 1), pitch, colour, shift)

    treasure = placed(goal, 0, -28, 0.9) if goal else chest(palette.ink)
    return [
        Shape(rectangle(Box(0, 0, *size)), sky, gradient=sunset),
        rays(sun, width * 1.2, WHITE, 20, opacity=0.16),
        glow(sun, 54, WHITE),
        Shape(circle(sun, 33), tint(sky, 0.8)),
        placed(cloud(tint(sky, 0.8)), width - 14, 15, 0.8),
        placed(cloud(tint(sky, 0.7)), 12, 10, 0.7),
        *(placed(gull, width - x, y, s, -10) for x, y, s in ((27, 20, 0.9), (36, 11, 0.7))),
        sea(21, 8, mix(palette.mid, palette.light, 0.55)),
        placed(crag(palette.ink), 9, height - 13, 0.6),
        Shape(ellipse((isle + 3, height - 9), 56, 26), sand(palette), Stroke(WHITE, 1)),
        placed(mirrored(palm()), isle + 7, height - 19, 1.15, 4),
        placed(treasure, isle - 4.5, height - 12.5, 0.3),
        sea(12.5, 11, mix(palette.mid, palette.light, 0.15), 0.4),
        placed(modelled(ship(palette), 80), width - 60, height - 9, 0.6, -4),
        placed(fin(palette.ink), width * 0.22, height - 7, 0.9),
        sea(9, 14, palette.mid, 0.2),
        sea(4, 17, mix(palette.mid, palette.dark, 0.5), 0.7),
    ]
