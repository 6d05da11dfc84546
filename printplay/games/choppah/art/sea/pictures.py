"""The picture for each kind of tile, at sea."""

from collections.abc import Callable

from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Matrix
from printplay.draw.icons import icon
from printplay.draw.ornaments import rays
from printplay.draw.outline import circle, ellipse, joined, line, parse_path, polygon, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, mirrored, placed
from printplay.games.choppah.art.colours import EARTH, WOOD
from printplay.games.choppah.art.scenery import tile_background
from printplay.games.choppah.art.sea.drawings import (
    cloud,
    compass_rose,
    crag,
    kraken,
    palm,
    sand,
    spiral,
    swell,
)
from printplay.games.choppah.art.sea.ship import CRIMSON, GOLD, chest, ship
from printplay.themes.theme import Palette, Theme


def picture(kind: str, theme: Theme) -> list[Node]:
    return _PAINTERS[kind](theme.palette)


def foreground(palette: Palette) -> list[Node]:
    return [_water(61, palette.mid)]


def _water(top: float, colour: Colour, shift: float = 0) -> Group:
    return swell(Box(0, top, 100, 86 - top), 20, colour, shift)


def _sky(palette: Palette) -> Shape:
    return tile_background(tint(palette.light, 0.55))


def _far_water(top: float, palette: Palette) -> Group:
    return _water(top, mix(palette.mid, palette.light, 0.5), 0.5)


def _harbour(palette: Palette) -> list[Node]:
    pen = Stroke(palette.ink, 1.2)
    tower = polygon((9, 52), (12, 22), (22, 22), (25, 52))
    bands = joined(rectangle(Box(8, y, 18, 7)) for y in (28, 41))
    return [
        _sky(palette),
        Shape(polygon((17, 17), (60, -16), (100, -16), (100, 14)), tint(GOLD, 0.65)),
        _far_water(50, palette),
        placed(ship(palette), 61, 60, 0.58),
        Shape(tower, WHITE),
        group(Shape(bands, CRIMSON), clip=tower),
        Shape(tower, stroke=pen),
        Shape(rectangle(Box(13, 14, 8, 8)), GOLD, pen),
        Shape(polygon((10.5, 14), (17, 7), (23.5, 14)), CRIMSON, pen),
        Shape(joined(rectangle(Box(x, 54, 3.6, 16)) for x in (4, 15, 26)), EARTH, pen),
        Shape(rectangle(Box(-2, 51, 35, 4.6), 1), WOOD, pen),
        *foreground(palette),
    ]


def _treasure(palette: Palette) -> list[Node]:
    return [
        tile_background(tint(palette.accent, 0.75)),
        rays((50, 36), 100, tint(palette.accent, 0.45)),
        _far_water(48, palette),
        Shape(ellipse((50, 78), 130, 50), sand(palette), Stroke(WHITE, 2)),
        placed(palm(), 5, 64, 1.45, -6),
        placed(mirrored(palm()), 97, 66, 1.2, 6),
        placed(chest(palette.ink), 51, 65, 1.0),
    ]


def _whirlpool(palette: Palette) -> list[Node]:
    deeps = (
        Shape(circle((0, 0), 1 - n / 6.5), mix(palette.mid, palette.ink, n / 6)) for n in range(6)
    )
    arms = joined(spiral(1.25, start) for start in (0, 120, 240))
    between = joined(spiral(1.25, start) for start in (60, 180, 300))
    swirl = group(
        *deeps,
        Shape(between, stroke=Stroke(mix(palette.mid, palette.light, 0.6), 0.035)),
        Shape(arms, stroke=Stroke(WHITE, 0.06)),
        Shape(circle((0, 0), 0.13), palette.ink),
    )
    return [
        tile_background(mix(palette.mid, palette.light, 0.35)),
        Group((swirl,), Matrix(a=50, d=35, e=50, f=36)),
    ]


def _kraken(palette: Palette) -> list[Node]:
    return [
        _sky(palette),
        _far_water(46, palette),
        placed(kraken(palette.ink), 50, 62, 1.04),
        _water(58, palette.mid),
    ]


def _aground(palette: Palette) -> list[Node]:
    bank = parse_path("M2 70 Q20 50 52 53 Q86 50 100 70 Z")
    return [
        _sky(palette),
        _far_water(46, palette),
        placed(ship(palette), 53, 54, 0.55, -24),
        Shape(bank, sand(palette), Stroke(palette.ink, 1.2)),
        placed(crag(palette.ink), 80, 60, 1.5),
        placed(crag(palette.ink), 22, 61, 0.8),
        _water(65, palette.mid),
    ]


def _storm(palette: Palette) -> list[Node]:
    gloom = mix(palette.dark, "#8d93ad", 0.6)
    rain = joined(
        line((x, y), (x - 4, y + 9)) for x in range(8, 104, 11) for y in [20 + x * 7 % 19]
    )
    bolt = polygon((72, 12), (86, 12), (79, 27), (88, 27), (66, 56), (72, 34), (64, 34))
    return [
        tile_background(gloom),
        Shape(rain, stroke=Stroke(tint(gloom, 0.55), 1.2)),
        _water(48, shade(palette.mid, 0.3), 0.5),
        Shape(bolt, GOLD, Stroke(palette.ink, 1.2)),
        placed(cloud(mix(gloom, palette.ink, 0.4)), 18, 10, 1.4),
        placed(cloud(mix(gloom, palette.ink, 0.7)), 76, 16, 1.45),
        placed(ship(palette), 30, 59, 0.47, 15),
        swell(Box(0, 55, 100, 31), 33, palette.mid, 0.7),
    ]


def _adrift(palette: Palette) -> list[Node]:
    mist = mix(palette.light, "#b9bec7", 0.6)
    return [
        tile_background(mist),
        _far_water(56, palette),
        placed(cloud(tint(mist, 0.6)), 14, 16, 1.1),
        placed(cloud(tint(mist, 0.6)), 88, 60, 1.2),
        Shape(circle((50, 36), 28), palette.paper, Stroke(palette.ink, 6.4)),
        Shape(circle((50, 36), 28), stroke=Stroke(GOLD, 3.8)),
        placed(compass_rose(palette), 50, 36, 25, 28),
        placed(icon("help", (0, 0), 22, CRIMSON, WHITE), 88, 24, turn=14),
        placed(icon("help", (0, 0), 18, CRIMSON, WHITE), 11, 44, turn=-16),
    ]


_PAINTERS: dict[str, Callable[[Palette], list[Node]]] = {
    "start": _harbour,
    "helicopter": _treasure,
    "tunnel": _whirlpool,
    "vines": _kraken,
    "mud": _aground,
    "bridge": _storm,
    "lost": _adrift,
}
