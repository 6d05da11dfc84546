"""The sea around an island of cells, as on an old chart."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from printplay.art.boards.depth import modelled
from printplay.art.scenery import drawings
from printplay.draw.colour import WHITE, mix, shade
from printplay.draw.geometry import Box, Point, polar
from printplay.draw.outline import Outline, circle, parse_path, polygon, rectangle
from printplay.draw.paint import outwards
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, mirrored, placed
from printplay.games.custom.art.grid.terrains import wave
from printplay.themes.theme import Palette

_SEA, _DEEP, _SHALLOWS, _SAND = "#3b93c4", "#1d5f96", "#9fe0e4", "#f0dca6"
_LEAST_SIGHT, _LARGEST_SIGHT, _MOST_SIGHTS = 10.0, 24.0, 6
_WAVE_PITCH = 17.0


def sea(area: Box, rng: Random) -> list[Node]:
    crests = [wave(mix(_SEA, WHITE, 0.4)), wave(mix(_SEA, WHITE, 0.2))]
    pitch = max(_WAVE_PITCH, area.width / 26)
    points = (
        (area.x + (column + row % 2 / 2 + rng.uniform(-0.2, 0.2)) * pitch, area.y + row * pitch / 2)
        for row in range(int(2 * area.height / pitch) + 1)
        for column in range(int(area.width / pitch) + 1)
    )
    waves = [placed(rng.choice(crests), *at, pitch / 17) for at in points if rng.random() < 0.6]
    depths = outwards(area, _SEA, _SEA, _DEEP, reach=1.42)
    return [Shape(rectangle(area), _SEA, gradient=depths), decoration(*waves)]


def coast(land: Outline, width: float) -> Group:
    """Shallows, surf and a beach, to go under cells that are `width` across."""
    unit = min(1.5, width / 28)
    strokes = (
        *(Stroke(_SHALLOWS, reach * unit, opacity=0.2) for reach in (17, 13, 9.5)),
        Stroke(WHITE, 6.2 * unit, opacity=0.85),
        Stroke(shade(_SAND, 0.2), 5 * unit),
        Stroke(_SAND, 4.4 * unit),
    )
    return decoration(*(Shape(land, stroke=stroke) for stroke in strokes))


def sights_at_sea(gaps: Iterable[tuple[Point, float]], palette: Palette) -> Iterator[Node]:
    """A gap is a centre and a radius, and the largest come first."""
    ship, whale = _ship(palette), modelled(drawings.whale("#c9d6ee"))
    sights = _compass(palette), ship, whale, mirrored(ship), modelled(drawings.octopus("#e9779f"))
    roomy = ((centre, radius) for centre, radius in gaps if radius >= _LEAST_SIGHT)
    for number, (centre, radius) in enumerate(islice(roomy, _MOST_SIGHTS)):
        reach = min(radius - 2.5, _LARGEST_SIGHT if number < 2 else _LARGEST_SIGHT * 0.6)
        yield placed(sights[number] if number < len(sights) else ship, *centre, reach / 10)


def _compass(palette: Palette) -> Group:
    pen = Stroke(palette.ink, 0.12)
    nodes: list[Node] = [
        Shape(circle((0, 0), radius), stroke=Stroke(palette.paper, width))
        for radius, width in ((6.8, 0.4), (6, 0.15))
    ]
    for way in (45, 135, 225, 315, 0, 90, 180, 270):
        tip, waist = polar(6.6 if way % 90 else 10, way), 1.5 if way % 90 else 2.1
        tones = palette.paper, "#c4583a" if way == 270 else palette.accent
        for side, tone in zip((-45, 45), tones, strict=True):
            nodes.append(Shape(polygon((0, 0), polar(waist, way + side), tip), tone, pen))
    return group(*nodes, Shape(circle((0, 0), 0.6), palette.paper, pen))


def _ship(palette: Palette) -> Group:
    pen = Stroke(palette.ink, 0.22)
    sails = (
        "M-2.4 -6.8 L2.2 -6.8 Q3.4 -5.2 2.4 -3.6 L-2.4 -3.6 Q-1.4 -5.2 -2.4 -6.8 Z "
        "M-3 -3 L3 -3 Q4.6 -0.6 3.2 1.8 L-3 1.8 Q-1.6 -0.6 -3 -3 Z "
        "M4.2 -4.6 Q7.4 -2 8.6 1.2 L4.8 1.6 Q5.4 -1.4 4.2 -4.6 Z M-4.6 -4 L-4.6 0.8 L-8 0.4 Z"
    )
    hull = "M-8 1.4 L-4.4 1.6 L-4 2.8 L5 2.8 L8.4 2 Q7 5.4 4.6 6.4 L-5.6 6.4 Q-7.4 4.6 -8 1.4 Z"
    return group(
        Shape(parse_path("M0 3 L0 -9.4 M-4.6 2 L-4.6 -4.6"), stroke=Stroke(palette.ink, 0.4)),
        Shape(parse_path("M0 -9.4 L3.2 -8.6 L0 -7.7 Z"), "#c4583a", pen),
        Shape(parse_path(sails), palette.paper, pen),
        Shape(parse_path(hull), "#8a5a2b", pen),
        Shape(parse_path("M-6.8 4 L6.6 4"), stroke=Stroke(palette.accent, 0.4)),
        *(placed(wave(WHITE), x, 6.9) for x in (-6, 0, 6)),
    )
