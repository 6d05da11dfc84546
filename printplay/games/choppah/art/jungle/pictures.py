"""The picture for each kind of tile, in the jungle."""

from collections.abc import Callable
from random import Random

from printplay.art.scenery.plants import ROCK, boulder, leaf, tuft
from printplay.draw.colour import WHITE, Colour, shade, tint
from printplay.draw.geometry import Box
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays
from printplay.draw.outline import (
    circle,
    ellipse,
    joined,
    line,
    parse_path,
    polygon,
    rectangle,
    smooth,
)
from printplay.draw.shapes import Node, Shape, Stroke, group, placed
from printplay.games.choppah.art.colours import EARTH, RESCUE, WATER, WOOD
from printplay.games.choppah.art.jungle.helicopter import SKY, helicopter
from printplay.games.choppah.art.scenery import tile_background
from printplay.themes.theme import Palette, Theme

_PERSON = "human-handsup"


def picture(kind: str, theme: Theme) -> list[Node]:
    if kind == "start":
        return _start(theme.spaces[kind].colour, theme.palette)
    return _PAINTERS[kind](theme.palette)


def _pen(palette: Palette) -> Stroke:
    return Stroke(palette.ink, 1.6)


def _ground(top: float, colour: Colour) -> Shape:
    edge = f"M0 {top} Q25 {top - 5} 50 {top - 1} Q75 {top + 3} 100 {top - 3}"
    return Shape(parse_path(f"{edge} L100 85 L0 85 Z"), colour)


def _undergrowth(palette: Palette) -> list[Node]:
    return [placed(tuft(palette.mid), 3, 73, 2.2, 18), placed(tuft(palette.mid), 97, 73, 2.2, -18)]


def _start(flag: Colour, palette: Palette) -> list[Node]:
    return [
        tile_background(SKY),
        _ground(50, palette.light),
        Shape(line((76, 61), (76, 11)), stroke=Stroke(palette.ink, 2.2)),
        Shape(parse_path("M76 11 Q85 9 95 18 Q85 21 76 26 Z"), flag, _pen(palette)),
        Shape(polygon((12, 62), (40, 19), (68, 62)), palette.accent, _pen(palette)),
        Shape(parse_path("M29 62 Q38 50 40 33 Q42 50 51 62 Z"), palette.ink),
        Shape(parse_path("M40 19 L36 13 M40 19 L44 13"), stroke=_pen(palette)),
        *_undergrowth(palette),
    ]


def _helicopter(palette: Palette) -> list[Node]:
    return [
        tile_background(tint(palette.accent, 0.75)),
        rays((50, 38), 100, tint(palette.accent, 0.45)),
        placed(helicopter(palette), 49, 39, 0.84, -6),
    ]


def _tunnel(palette: Palette) -> list[Node]:
    hill = polygon((4, 66), (11, 38), (26, 19), (48, 9), (70, 15), (87, 34), (96, 66))
    arch = parse_path("M31 66 L31 47 C31 22 69 22 69 47 L69 66 Z")
    return [
        tile_background(SKY),
        _ground(56, palette.light),
        Shape(hill, ROCK),
        Shape(polygon((11, 38), (26, 19), (48, 9), (42, 24), (25, 36)), tint(ROCK, 0.3)),
        Shape(polygon((70, 15), (87, 34), (96, 66), (78, 66), (76, 38)), shade(ROCK, 0.18)),
        Shape(hill, stroke=_pen(palette)),
        Shape(arch, stroke=Stroke(tint(ROCK, 0.6), 9, dash=(8.5, 1.6), butt=True)),
        Shape(arch, palette.ink),
        Shape(polygon((33, 66), (67, 66), (80, 85), (20, 85)), palette.paper),
        *_undergrowth(palette),
    ]


def _vines(palette: Palette) -> list[Node]:
    rng = Random(3)
    nodes: list[Node] = [tile_background(tint(palette.light, 0.6))]
    for x, length in ((9, 56), (24, 36), (77, 42), (92, 60)):
        bends = [(x + (4 if y % 24 else -4), y) for y in range(-24, length, 12)]
        nodes.append(Shape(smooth(bends), stroke=Stroke(palette.dark, 1.8)))
        for step, (_, y) in enumerate(bends):
            turn = 90 + (55 if step % 2 else -55) + rng.uniform(-12, 12)
            nodes.append(placed(leaf(palette.mid), x, y + 5, 1.25, turn))
    coils = parse_path(
        "M50 -15 Q44 0 38 12 M56 -15 Q58 0 63 12 M39 33 Q50 42 62 35 M39 42 Q50 51 62 44 "
        "M39 52 Q50 60 62 53 Q72 52 72 62"
    )
    return [
        *nodes,
        icon(_PERSON, (50, 38), 62, RESCUE, palette.ink),
        Shape(coils, stroke=Stroke(palette.dark, 4.6)),
        Shape(coils, stroke=Stroke(tint(palette.mid, 0.15), 2.6)),
        placed(leaf(palette.mid), 39, 44, 1.3, 165),
        placed(leaf(palette.mid), 62, 35, 1.3, -15),
    ]


def _mud(palette: Palette) -> list[Node]:
    puddle = [
        (2, 52),
        (16, 34),
        (40, 38),
        (62, 31),
        (92, 38),
        (99, 56),
        (74, 70),
        (46, 64),
        (20, 70),
    ]
    drops = ((22, 27, 3), (29, 19, 1.8), (78, 24, 3.2), (86, 29, 1.8), (73, 15, 1.6))
    ripple = Stroke(tint(EARTH, 0.35), 1.6)
    return [
        tile_background(tint(palette.light, 0.6)),
        Shape(smooth(puddle, closed=True), EARTH, _pen(palette)),
        Shape(ellipse((50, 51), 50, 15), stroke=ripple),
        Shape(ellipse((50, 51), 28, 8), shade(EARTH, 0.35)),
        group(icon(_PERSON, (50, 43), 76, RESCUE, palette.ink), clip=rectangle(Box(0, 0, 100, 52))),
        Shape(parse_path("M38 50 Q44 47 50 51 Q56 47 62 50 Q50 58 38 50 Z"), shade(EARTH, 0.35)),
        Shape(joined(circle((x, y), radius) for x, y, radius in drops), EARTH),
        Shape(joined([circle((17, 52), 2.4), circle((84, 49), 2.8)]), stroke=ripple),
    ]


def _bridge(palette: Palette) -> list[Node]:
    plank = Shape(rectangle(Box(-4.5, -3, 9, 6), 1), WOOD, Stroke(palette.ink, 1.3))
    planks = ((17, 27, 8), (26, 30, 28), (33, 37, 58), (83, 27, -8), (74, 30, -28), (67, 37, -58))
    posts = joined(rectangle(Box(x, 10, 4.5, 19), 1) for x in (8, 87.5))
    return [
        tile_background(SKY),
        icon(_PERSON, (50, 46), 50, RESCUE, palette.ink),
        Shape(
            parse_path(
                "M0 53 Q12 47 25 53 Q37 58 50 52 Q62 47 75 53 Q87 58 100 52 L100 85 L0 85 Z"
            ),
            WATER,
        ),
        Shape(
            parse_path("M32 62 Q38 58 44 62 M54 64 Q60 60 66 64 M42 76 Q48 72 54 76"),
            None,
            Stroke(WHITE, 1.8),
        ),
        Shape(
            parse_path(
                "M-2 27 L17 28 L13 46 L21 87 L-2 87 Z M102 27 L83 28 L87 46 L79 87 L102 87 Z"
            ),
            EARTH,
            _pen(palette),
        ),
        Shape(
            parse_path("M11 13 Q28 16 31 29 M89 13 Q72 16 69 29"), stroke=Stroke(palette.ink, 1.5)
        ),
        Shape(posts, WOOD, _pen(palette)),
        *(placed(plank, x, y, turn=turn) for x, y, turn in planks),
    ]


def _lost(palette: Palette) -> list[Node]:
    board = Shape(
        polygon((-22, -6.5), (18, -6.5), (27, 0), (18, 6.5), (-22, 6.5)),
        palette.accent,
        _pen(palette),
    )
    signs = ((52, 17, -9), (47, 33, 186), (53, 49, 7))
    return [
        tile_background(SKY),
        _ground(58, palette.light),
        Shape(rectangle(Box(47, 6, 6, 62), 1.5), WOOD, _pen(palette)),
        *(placed(board, x, y, turn=turn) for x, y, turn in signs),
        *(icon("help", (x, y), 11, palette.ink) for x, y, _ in signs),
        placed(icon("help", (0, 0), 24, RESCUE, WHITE), 88, 32, turn=14),
        placed(boulder(), 33, 65, 0.6),
        *_undergrowth(palette),
    ]


_PAINTERS: dict[str, Callable[[Palette], list[Node]]] = {
    "helicopter": _helicopter,
    "tunnel": _tunnel,
    "vines": _vines,
    "mud": _mud,
    "bridge": _bridge,
    "lost": _lost,
}
