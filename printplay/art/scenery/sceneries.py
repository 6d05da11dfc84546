"""The sceneries of track games: a background, and drawings for the gaps beside the track."""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from printplay.art.boards.depth import glow, modelled
from printplay.art.scenery import country, drawings, grounds, plants, pond, seaside, sky
from printplay.art.theme_pictures import emblem
from printplay.draw.colour import BLACK, WHITE, shade
from printplay.draw.geometry import Box, Matrix, Point
from printplay.draw.icons import outlined_icon
from printplay.draw.ornaments import star
from printplay.draw.outline import polygon, rectangle
from printplay.draw.shapes import Group, Node, Shape, Stroke, group, mirrored, placed
from printplay.themes.theme import Palette, Theme

LEAST_GAP = 4.2  # the radius of the smallest gap that gets a drawing

_LEAST_SIGHT, _LARGEST_SIGHT, _MOST_SIGHTS = 7.5, 30, 26
_PINK, _ORANGE = "#e9779f", "#f28a2e"
_AT_ITS_FOOT = Group((glow((0, 0), 1, "#10240f", 0.45),), Matrix(10, 0, 0, 3, 1.2, 7.6))
_ON_THE_LAND = Group(_AT_ITS_FOOT.children, Matrix(11, 0, 0, 4.6, 1, 4.8))
_BEHIND_IT = glow((1.2, 2), 11.5, BLACK, 0.3)


class Scenery(NamedTuple):
    """`sights` go in the largest gaps, in order, and `fillers` in small ones.

    Each drawing is about 10 units in radius.
    """

    ground: Callable[[Box, Palette, Random], list[Node]]
    sights: Callable[[Palette], list[Node]]
    fillers: Callable[[Palette], list[Node]]
    has_snakes: bool = False
    shadow: Node = _BEHIND_IT


def _landmarks(_: Palette) -> list[Node]:
    drawn = (country.mountains, country.wood, country.village, country.lake, country.windmill)
    return [*(draw() for draw in drawn), *(mirrored(draw()) for draw in drawn[:3])]


def _star(palette: Palette, points: int = 5) -> Group:
    return group(Shape(star((0, 0), 7, points, 0.48), palette.accent, Stroke(palette.ink, 0.4)))


def _pennant(colour: str, palette: Palette) -> Group:
    cloth = polygon((-5, -8), (5, -8), (5, 8), (0, 4.5), (-5, 8))
    rod = Shape(rectangle(Box(-6.5, -9, 13, 1.3), 0.6), palette.ink)
    return group(
        Shape(cloth, colour, Stroke(palette.ink, 0.4)), placed(_star(palette), 0, -2, 0.5), rod
    )


SCENERIES = {
    "country": Scenery(
        grounds.downs,
        _landmarks,
        lambda _: [country.pine(), country.oak("#7fa653"), country.pine("#6b9a5b")],
        shadow=_ON_THE_LAND,
    ),
    "town": Scenery(
        grounds.lawn,
        lambda _: [country.village(), country.cottage(), mirrored(country.village())],
        lambda _: [country.oak("#7fa653"), country.cottage(), country.oak("#6b9a5b")],
        shadow=_ON_THE_LAND,
    ),
    "island": Scenery(
        grounds.beach,
        lambda p: [seaside.palms(), seaside.chest(), seaside.cove(p), seaside.volcano()],
        lambda _: [seaside.palm(), mirrored(seaside.palm()), placed(plants.boulder(), 0, 2, 0.6)],
        shadow=Group(_AT_ITS_FOOT.children, Matrix(7, 0, 0, 2, 0.6, 7.8)),
    ),
    "pond": Scenery(
        grounds.still_water,
        lambda p: [pond.frog_on_a_pad(), pond.lily(_PINK), pond.duck(p.accent), pond.reeds()],
        lambda _: [pond.lily(WHITE), pond.reeds(), pond.pad()],
        shadow=glow((0, 3), 10, BLACK, 0.15),
    ),
    "garden": Scenery(
        grounds.lawn,
        lambda p: [
            drawings.tree(shade(p.mid, 0.3)),
            drawings.toadstool(),
            drawings.butterfly(_ORANGE),
            drawings.frog(shade(p.mid, 0.2)),
        ],
        lambda p: [placed(plants.flower(colour), 0, 0, 0.8) for colour in (_PINK, WHITE, p.accent)],
        shadow=_AT_ITS_FOOT,
    ),
    "space": Scenery(
        sky.star_field,
        lambda p: [
            placed(globe, 0, 0, 9.4, -15)
            for globe in (sky.ringed_planet(_ORANGE), sky.earth("#2f86d0"), sky.planet(_PINK))
        ],
        lambda p: [_star(p)],
        shadow=glow((0, 0), 12, WHITE, 0.16),
    ),
    "ocean": Scenery(
        grounds.water,
        lambda p: [drawings.whale("#5f7fd0"), drawings.octopus(_PINK), drawings.fish(_ORANGE)],
        lambda p: [drawings.fish(p.accent), drawings.fish(_ORANGE), _star(p)],
        has_snakes=True,
    ),
    "jungle": Scenery(
        grounds.undergrowth,
        lambda p: [drawings.monkey(), drawings.frog("#8fd14f"), drawings.butterfly(_ORANGE)],
        lambda p: [
            placed(plants.flower(colour), 0, 0, 0.8) for colour in (_ORANGE, _PINK, p.accent)
        ],
        has_snakes=True,
    ),
    "castle": Scenery(
        grounds.wall,
        lambda p: [
            drawings.castle(p.dark),
            drawings.pavilion("#d8432e"),
            drawings.castle("#d8432e"),
        ],
        lambda p: [_pennant(colour, p) for colour in ("#d8432e", p.dark)],
    ),
}


def sights_of(theme: Theme) -> list[Node]:
    """The scenery's own drawings, and then the theme's cast."""
    own = SCENERIES[theme.scenery].sights(theme.palette)
    cast = [
        emblem(each, (0, 0), 16, each.colour)
        if each.picture
        else outlined_icon(each.icon, (0, 0), 16, each.colour, theme.palette.ink)
        for each in theme.cast
    ]
    return _in_the_light([*own, *cast], theme)


def _in_the_light(flat: Iterable[Node], theme: Theme) -> list[Node]:
    return [group(SCENERIES[theme.scenery].shadow, modelled(each)) for each in flat]


def sights_in(gaps: Iterable[tuple[Point, float]], theme: Theme, rng: Random) -> Iterator[Node]:
    """Put a drawing in each gap. A gap is a centre and a radius, and the largest come first."""
    large = iter(sights_of(theme) * 2)
    small = cycle(_in_the_light(SCENERIES[theme.scenery].fillers(theme.palette), theme))
    for centre, radius in islice(gaps, _MOST_SIGHTS):
        sight = next(large, None) if radius >= _LEAST_SIGHT else None
        reach = min(radius, _LARGEST_SIGHT if sight else _LEAST_SIGHT)
        yield placed(sight or next(small), *centre, reach / 10, rng.uniform(-8, 8))
