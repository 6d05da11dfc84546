"""The ground of a track on an island: sand under the track, and the sea wherever it is not."""

from collections.abc import Sequence
from random import Random

from printplay.art.scenery import drawings, seaside
from printplay.art.scenery.grounds import sand_marks
from printplay.art.scenery.sceneries import LEAST_GAP, sights_in
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import circle, joined, rectangle
from printplay.draw.shapes import Node, Shape, decoration, group, mirrored, placed, sparse_scenery
from printplay.draw.spots import Spot
from printplay.games.custom.art.grid.sea import coast, sea
from printplay.layout.room import clearings
from printplay.themes.theme import Theme

_BEACH = 2.0  # in mm, beyond a space
_INLAND = 0.15  # from the edge, as a share of the board's shorter side
_LEAST_AT_SEA, _LARGEST_AT_SEA = 6.5, 22.0


def island_ground(
    area: Box, taken: Sequence[Spot], panels: Sequence[Box], theme: Theme, rng: Random
) -> list[Node]:
    """`taken` covers the track."""
    heart = area.inset(min(area.size) * _INLAND)
    ashore, at_sea = list[tuple[Point, float]](), list[tuple[Point, float]]()
    for centre, radius in clearings(area.inset(1.5), taken, panels, LEAST_GAP):
        (at_sea if heart.distance_to(centre) > radius * 0.3 else ashore).append((centre, radius))
    discs = [*((spot.centre, spot.size * 0.55) for spot in taken), *ashore]
    land = joined(
        [rectangle(heart, min(heart.size) / 4), *(circle(at, r + _BEACH) for at, r in discs)]
    )
    ship, whale = seaside.ship(theme.palette), drawings.whale("#c9d6ee")
    fleet = [ship, seaside.compass(theme.palette), mirrored(ship), whale, ship]
    roomy = [gap for gap in at_sea if gap[1] >= _LEAST_AT_SEA]
    afloat = [
        placed(sight, *centre, min(radius - 1, _LARGEST_AT_SEA) / 10)
        for sight, (centre, radius) in zip(fleet, roomy, strict=False)
    ]
    sand = group(*sand_marks(area, theme.palette, rng), clip=land)
    return [
        *sea(area, rng),
        coast(land, 22),
        decoration(Shape(land, seaside.SAND), sand),
        *sparse_scenery([*afloat, *sights_in(ashore, theme, rng)], 4),
    ]
