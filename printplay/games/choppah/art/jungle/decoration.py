"""The jungle on plain tiles, cards and the banner."""

from functools import lru_cache
from random import Random

from printplay.art.boards.depth import glow, modelled
from printplay.art.scenery.plants import blob, bush, flower, frond, leaf, palm_from_side, tuft
from printplay.draw.colour import WHITE, Colour, mix, tint
from printplay.draw.geometry import Box, Size
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays
from printplay.draw.outline import circle, ellipse, joined, line, polygon, rectangle
from printplay.draw.paint import radial
from printplay.draw.shapes import Group, Node, Scene, Shape, Stroke, group, mirrored, placed
from printplay.games.choppah.art.colours import EARTH, RESCUE
from printplay.games.choppah.art.jungle.helicopter import helicopter
from printplay.themes.theme import Palette

_TRACKS = ("paw", "shoe-print", "grass", "foot-print", "mushroom", "paw", "leaf")


@lru_cache(maxsize=128)
def clearing(variety: int, palette: Palette) -> Scene:
    """A blank tile. Its leaves keep to the corners, so that any side can join the trail."""
    rng = Random(variety)
    faint = mix(palette.paper, EARTH, 0.1)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, 100, 100)), palette.paper),
        placed(Shape(blob(37, rng), tint(palette.paper, 0.4)), 50, 50),
    ]
    for _ in range(12):
        pebble = Shape(blob(rng.uniform(1, 2.6), rng), faint)
        nodes.append(placed(pebble, rng.uniform(6, 94), rng.uniform(6, 94)))
    track = _TRACKS[variety % len(_TRACKS)]
    mark = icon(track, (0, 0), 26, mix(palette.paper, EARTH, 0.22))
    nodes.append(placed(mark, 50, 50, turn=rng.uniform(-30, 30)))
    for corner, (x, y) in enumerate(((0, 0), (100, 0), (100, 100), (0, 100))):
        nodes.append(
            placed(
                _corner_leaves(rng.randrange(4), palette), x, y, rng.uniform(0.9, 1.1), 90 * corner
            )
        )
    return Scene.of(100, 100, group(*nodes, clip=rectangle(Box(0, 0, 100, 100))))


@lru_cache(maxsize=8)
def _corner_leaves(variety: int, palette: Palette) -> Group:
    deep, bright = mix(palette.mid, palette.dark, 0.45), mix(palette.mid, palette.light, 0.5)
    middle = frond(deep, 0.6) if variety % 2 else leaf(deep)
    nodes: list[Node] = [
        Shape(circle((0, 0), 15), palette.dark),
        placed(middle, 0, 0, 3.4 if variety % 2 else 3, 45),
        *(placed(leaf(palette.mid), 0, 0, 2.8, turn) for turn in (6, 84)),
        *(placed(leaf(bright), 0, 0, 2, turn) for turn in (27, 63)),
    ]
    if variety == 2:
        nodes.append(placed(flower(palette.accent), 10, 10, 0.5))
    return group(*nodes)


def card_background(size: Size, colour: Colour, palette: Palette) -> list[Node]:
    (width, height), palm = size, palm_from_side(tint(colour, 0.5))
    return [
        placed(palm, 3, height, 0.95),
        placed(mirrored(palm), width - 2, height + 3, 0.7),
        Shape(ellipse((width / 2, height + 3), width * 1.3, 17), palette.light),
    ]


def card_foreground(size: Size, palette: Palette) -> list[Node]:
    width, height = size
    return [
        placed(tuft(palette.mid), 4, height + 1, 1.1, 15),
        placed(tuft(palette.mid), width - 4, height + 1, 1.1, -15),
        placed(tuft(mix(palette.mid, palette.dark, 0.4)), width - 14, height + 1.5, 0.75),
    ]


def back(size: Size, palette: Palette, goal: Group | None) -> list[Node]:
    width, height = size
    centre = (width / 2, height * 0.42)
    leaves = [
        placed(frond(colour), x, y, reach, start + turn)
        for x, y, start in ((0, 0, 0), (width, 0, 90), (width, height, 180), (0, height, 270))
        for colour, reach, turn in (
            (palette.mid, 2.5, 8),
            (palette.mid, 2.2, 68),
            (palette.light, 1.9, 38),
        )
    ]
    return [
        Shape(rectangle(Box(0, 0, *size)), palette.dark),
        rays(centre, height, mix(palette.dark, palette.mid, 0.25)),
        glow(centre, width * 0.7, palette.light, 0.6),
        *leaves,
        Shape(circle(centre, 19), tint(palette.accent, 0.35), Stroke(WHITE, 1)),
        placed(goal, *centre, 0.4)
        if goal
        else placed(modelled(helicopter(palette), 60), *centre, 0.33, -6),
    ]


def banner_picture(size: Size, palette: Palette, goal: Group | None) -> list[Node]:
    width, height = size
    sun, sky = (width - 50, 34), tint(palette.accent, 0.3)
    sunset = radial(sun, width * 0.85, tint(sky, 0.5), sky, mix(palette.accent, RESCUE, 0.4))
    return [
        Shape(rectangle(Box(0, 0, width, height)), sky, gradient=sunset),
        rays(sun, width * 1.2, WHITE, 20, opacity=0.16),
        glow(sun, 48, WHITE),
        Shape(circle(sun, 28), tint(sky, 0.8)),
        *_skyline(width, height, palette),
        placed(goal, *sun, 0.72)
        if goal
        else placed(modelled(_rescue(palette), 60), sun[0], 23, 0.68),
        placed(frond(palette.dark), width + 3, height + 2, 3, -125),
        placed(tuft(palette.dark), 4, height + 2, 1.7, 15),
    ]


def _skyline(width: float, height: float, palette: Palette) -> list[Node]:
    rng = Random(5)
    peaks = [
        (x, height - rng.uniform(13, 21) - 9 * (x // 22 % 2)) for x in range(0, int(width) + 44, 22)
    ]
    far = mix(palette.accent, RESCUE, 0.45)
    nodes: list[Node] = [Shape(polygon((0, height), *peaks, (peaks[-1][0], height)), far)]
    for colour, lift, step in ((palette.mid, 7, 24), (palette.dark, -1, 61)):
        for x in range(step // 3, int(width), step):
            palm = palm_from_side(colour)
            reach = rng.uniform(0.6, 0.8)
            nodes.append(placed(rng.choice((palm, mirrored(palm))), x, height - lift + 3, reach))
        for x in range(0, int(width) + 9, 9):
            y = height - lift + rng.uniform(1, 4)
            nodes.append(placed(bush(colour), x, y, rng.uniform(0.7, 0.95)))
    return nodes


def _rescue(palette: Palette) -> Node:
    """The helicopter, with somebody on its ladder."""
    rails = [line((x, 10), (x - 8, 58)) for x in (6, 14)]
    rungs = [line((6 - step, 10 + 6 * step), (14 - step, 10 + 6 * step)) for step in range(1, 8)]
    return group(
        placed(helicopter(palette), 0, 0, turn=-5),
        Shape(joined(rails + rungs), stroke=Stroke(palette.ink, 1.1)),
        placed(
            icon("human-handsup", (0, 0), 24, palette.ink, tint(palette.accent, 0.86)),
            3.5,
            47,
            turn=9,
        ),
    )
