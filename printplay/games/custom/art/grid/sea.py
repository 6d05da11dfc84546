"""The sea around an island of cells, as on an old chart."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from printplay.art.boards.depth import modelled
from printplay.art.scenery import drawings, seaside
from printplay.art.scenery.seaside import wave
from printplay.draw.colour import WHITE, mix, shade
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import Outline, rectangle
from printplay.draw.paint import outwards
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, mirrored, placed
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
    ship, whale = seaside.ship(palette), modelled(drawings.whale("#c9d6ee"))
    sights = (
        seaside.compass(palette),
        ship,
        whale,
        mirrored(ship),
        modelled(drawings.octopus("#e9779f")),
    )
    roomy = ((centre, radius) for centre, radius in gaps if radius >= _LEAST_SIGHT)
    for number, (centre, radius) in enumerate(islice(roomy, _MOST_SIGHTS)):
        reach = min(radius - 2.5, _LARGEST_SIGHT if number < 2 else _LARGEST_SIGHT * 0.6)
        yield placed(sights[number] if number < len(sights) else ship, *centre, reach / 10)
