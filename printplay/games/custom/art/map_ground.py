"""The ground of a map: an island that holds the roads, in a sea with a compass rose."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from printplay.art.scenery.plants import blob
from printplay.art.scenery.sceneries import LEAST_GAP, sights_in
from printplay.draw.colour import WHITE, mix, shade, tint
from printplay.draw.geometry import Box, Point, polar
from printplay.draw.outline import circle, joined, line, polygon, rectangle, smooth
from printplay.draw.paint import across
from printplay.draw.shapes import Node, Shape, Stroke, decoration, group, placed, sparse_scenery
from printplay.draw.spots import Spot
from printplay.layout.room import clearings
from printplay.themes.theme import Palette, Theme

_SEA, _SAND, _LAND, _SHORE = "#8cc7d9", "#f3e2b0", "#cfe0a0", "#6f6040"
_RAYS = 180  # the coast is a distance from the middle in each of these directions
_SQUARE = 45.0  # in mm, between the lines of the grid
_AREA_OF_A_ROUND = 90_000  # in mm²; a large map gets its scenery's drawings several times over


def map_ground(
    area: Box, taken: Sequence[Spot], panels: Sequence[Box], theme: Theme, rng: Random
) -> list[Node]:
    """`taken` covers the track."""
    middle = Box.of_points(spot.centre for spot in taken).centre
    reaches = _coast(middle, taken, rng)
    shore = [polar(reach, 360 * n / _RAYS, middle) for n, reach in enumerate(reaches)]
    coast, land = smooth(shore, True), mix(_LAND, theme.palette.mid, 0.25)

    def is_ashore(point: Point) -> bool:
        turn = math.atan2(point[1] - middle[1], point[0] - middle[0]) / math.tau
        return math.dist(point, middle) < reaches[round(turn * _RAYS) % _RAYS]

    beach = [Spot(point, 4) for point in shore]
    gaps = list(clearings(area.inset(2), [*taken, *beach], panels, LEAST_GAP))
    inland, at_sea = ([gap for gap in gaps if is_ashore(gap[0]) == dry] for dry in (True, False))
    on_land = replace(theme, cast=[each for each in theme.cast if "compass" not in each.icon])
    if theme.scenery == "ocean":  # its creatures would be stranded
        on_land = replace(theme, scenery="country", cast=[])
    left, rounds = iter(inland), min(4, math.ceil(math.prod(area.size) / _AREA_OF_A_ROUND))
    ripples = (Shape(coast, stroke=Stroke(WHITE, width, opacity=0.2)) for width in (15, 9, 4))
    return [
        Shape(
            rectangle(area),
            _SEA,
            gradient=across(area, tint(_SEA, 0.15), shade(_SEA, 0.1)),
            role="ground",
        ),
        decoration(*ripples, *_waves(at_sea[1:])),
        Shape(coast, land, Stroke(_SHORE, 0.5)),
        decoration(
            group(
                *_fields(area, land, rng),
                Shape(coast, stroke=Stroke(mix(land, _SAND, 0.5), 11)),
                Shape(coast, stroke=Stroke(_SAND, 6.5)),
                clip=coast,
            ),
            Shape(coast, stroke=Stroke(_SHORE, 0.5)),
            _grid(area),
        ),
        *sparse_scenery((each for _ in range(rounds) for each in sights_in(left, on_land, rng)), 4),
        *(
            placed(_rose(theme.palette), *at, min(22, reach))
            for at, reach in at_sea[:1]
            if reach > 7
        ),
    ]


def _coast(middle: Point, taken: Sequence[Spot], rng: Random) -> list[float]:
    """How far the land reaches along each ray: a little past the furthest of the track."""
    angles = np.arange(_RAYS) * math.tau / _RAYS
    centres = np.array([complex(*spot.centre) for spot in taken]) - complex(*middle)
    radii = np.array([spot.size / 2 + 5 for spot in taken])
    turned = centres * np.exp(-1j * angles)[:, None]
    halves = np.sqrt(np.maximum(radii**2 - turned.imag**2, 0))
    least = np.where(halves > 0, turned.real + halves, 0).max(axis=1).clip(min=radii.max())
    reaches = least
    for _ in range(14):  # bays fill in
        reaches = np.maximum(least, (np.roll(reaches, 1) + np.roll(reaches, -1)) / 2)
    for waves, height in ((5, 2.4), (11, 1.8), (23, 1.2), (47, 0.7)):
        reaches = reaches + height * (0.8 + np.sin(angles * waves + rng.uniform(0, math.tau)))
    return [round(reach, 2) for reach in reaches.tolist()]


def _fields(area: Box, land: str, rng: Random) -> Iterator[Node]:
    """Patches of higher and lower ground, with contours."""
    for _ in range(min(40, round(math.prod(area.size) / 5_000))):
        tone = rng.choice((shade(land, 0.07), tint(land, 0.2), mix(land, _SAND, 0.45)))
        at, size = (
            (rng.uniform(area.x, area.right), rng.uniform(area.y, area.bottom)),
            rng.uniform(18, 42),
        )
        patch = Shape(blob(size, rng), tone, Stroke(shade(land, 0.18), 0.2), opacity=0.6)
        yield placed(group(patch, placed(patch, 0, 0, 0.6)), *at, 1, rng.uniform(0, 360))


def _waves(gaps: Sequence[tuple[Point, float]]) -> Iterator[Node]:
    crest = smooth([(n - 4, 0.6 * (n % 2)) for n in range(9)])
    wave = Shape(crest, stroke=Stroke(WHITE, 0.4, opacity=0.8))
    for (x, y), _ in gaps[:30]:
        yield group(placed(wave, x - 0.8, y - 1.2, 0.8), placed(wave, x + 0.8, y + 0.8, 0.8))


def _grid(area: Box) -> Shape:
    columns, rows = (max(2, round(side / _SQUARE)) for side in area.size)
    xs = (area.x + area.width * n / columns for n in range(1, columns))
    ys = (area.y + area.height * n / rows for n in range(1, rows))
    lines = [line((x, area.y), (x, area.bottom)) for x in xs]
    lines += [line((area.x, y), (area.right, y)) for y in ys]
    return Shape(joined(lines), stroke=Stroke(_SHORE, 0.15, opacity=0.3))


def _rose(palette: Palette) -> Node:
    """One unit in radius, with its northern point in colour."""
    pen = Stroke(palette.ink, 0.018)
    nodes = [Shape(circle((0, 0), 0.62), _SAND, pen), Shape(circle((0, 0), 0.52), stroke=pen)]
    for way in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = polar(0.6 if way % 90 else 0.95, way)
        for side, colour in ((-45, "#c62b2b" if way == 270 else palette.dark), (45, WHITE)):
            nodes.append(Shape(polygon((0, 0), polar(0.2, way + side), tip), colour, pen))
    return decoration(*nodes)
