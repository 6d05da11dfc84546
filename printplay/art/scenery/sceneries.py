"""The sceneries of track games: a background, and drawings for the gaps beside the track."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from printplay.art.scenery import country, drawings, plants, sky
from printplay.art.theme_pictures import emblem
from printplay.draw.colour import WHITE, mix, shade, tint
from printplay.draw.geometry import Box, Point
from printplay.draw.icons import outlined_icon
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, joined, polygon, rectangle, smooth
from printplay.draw.shapes import Group, Node, Shape, Stroke, decoration, group, mirrored, placed
from printplay.themes.theme import Palette, Theme

LEAST_GAP = 4.2  # the radius of the smallest gap that gets a drawing

_LEAST_SIGHT, _LARGEST_SIGHT, _MOST_SIGHTS = 7.5, 30, 26
_PINK, _ORANGE, _SAND, _LEAF = "#e9779f", "#f28a2e", "#f0d9a0", "#3f9b4f"


class Scenery(NamedTuple):
    """`sights` go in the largest gaps, in order, and `fillers` in small ones.

    Each drawing is about 10 units in radius.
    """

    ground: Callable[[Box, Palette, Random], list[Node]]
    sights: Callable[[Palette], list[Node]]
    fillers: Callable[[Palette], list[Node]]
    has_snakes: bool = False


def _scattered(
    area: Box, rng: Random, each: float, size: float, art: Sequence[Node]
) -> Iterator[Node]:
    """Place random drawings at random points, one for every `each` mm² of the area."""
    for _ in range(min(500, round(area.width * area.height / each))):
        at = rng.uniform(area.x, area.right), rng.uniform(area.y, area.bottom)
        yield placed(rng.choice(art), *at, size * rng.uniform(0.7, 1.2))


def _lawn(area: Box, palette: Palette, rng: Random) -> list[Node]:
    grass = palette.mid
    patches = [group(Shape(plants.blob(26, rng), tint(grass, share))) for share in (0.1, 0.18)]
    blooms = [plants.flower(colour) for colour in (WHITE, palette.accent)]
    cover = [*_scattered(area, rng, 3_000, 1, patches)]
    cover += _scattered(area, rng, 330, 0.36, [plants.tuft(shade(grass, 0.16))])
    cover += _scattered(area, rng, 700, 0.15, blooms)
    return [Shape(rectangle(area), grass), decoration(*cover)]


def _old_map(area: Box, palette: Palette, rng: Random) -> list[Node]:
    land, pen = palette.mid, shade(palette.mid, 0.2)
    tones = tint(land, 0.16), mix(land, _LEAF, 0.1), mix(land, _LEAF, 0.17)
    cover = [
        *_scattered(area, rng, 2_600, 1, [group(Shape(plants.blob(28, rng), t)) for t in tones])
    ]
    cover += _scattered(area, rng, 420, 1, [country.hummock(pen), *[country.grass(pen)] * 2])
    return [Shape(rectangle(area), land), decoration(*cover)]


def _landmarks(_: Palette) -> list[Node]:
    drawn = (country.mountains, country.wood, country.village, country.lake, country.windmill)
    return [*(draw() for draw in drawn), *(mirrored(draw()) for draw in drawn[:3])]


def _undergrowth(area: Box, palette: Palette, rng: Random) -> list[Node]:
    greens = [mix(palette.mid, palette.dark, share) for share in (0, 0.2, 0.4)]
    cover = [*_scattered(area, rng, 260, 1.25, list(map(plants.bush, greens)))]
    crowns = [
        plants.rosette(tint(palette.mid, 0.15)),
        plants.palm_from_above(tint(palette.mid, 0.25)),
    ]
    cover += _scattered(area, rng, 1_100, 1, crowns)
    return [Shape(rectangle(area), greens[-1]), decoration(*cover)]


def _water(area: Box, palette: Palette, rng: Random) -> list[Node]:
    def swell(top: float, height: float) -> list[Point]:
        xs = range(int(area.x) - 40, int(area.right) + 60, 20)
        crest = [(x, top + height * (n % 2) + rng.uniform(-1, 1)) for n, x in enumerate(xs)]
        return [*crest, *[(xs[-1], area.bottom + 30)] * 2, *[(xs[0], area.bottom + 30)] * 2]

    shallows = tint(palette.mid, 0.3)
    layers: list[Node] = [
        Shape(
            smooth(swell(area.y + area.height * n / 8, 6), True),
            mix(shallows, palette.dark, n / 13),
        )
        for n in range(1, 8)
    ]
    bubble = group(Shape(circle((0, 0), 1.3), stroke=Stroke(tint(palette.mid, 0.7), 0.3)))
    weeds = [drawings.seaweed(colour) for colour in (_LEAF, tint(_LEAF, 0.25), _PINK)]
    bed = Box(area.x, area.bottom - 7, area.width, 4)
    layers += [*_scattered(area, rng, 380, 1, [bubble]), *_scattered(bed, rng, 45, 1, weeds)]
    layers.append(Shape(smooth(swell(area.bottom - 9, 4), True), _SAND))
    return [Shape(rectangle(area), shallows), decoration(*layers)]


def _cobbles(area: Box, palette: Palette, rng: Random) -> list[Node]:
    """A wall of large stones."""
    shades: list[list[Box]] = [[], [], []]
    for row in range(int(area.height / 11) + 1):
        x = area.x - rng.uniform(0, 20)
        while x < area.right:
            rng.choice(shades).append(Box(x, area.y + 11 * row, length := rng.uniform(16, 26), 11))
            x += length
    stones = (
        Shape(joined(rectangle(box.inset(0.5), 1.6) for box in boxes), tint(palette.mid, 0.07 * n))
        for n, boxes in enumerate(shades)
    )
    return [Shape(rectangle(area), shade(palette.mid, 0.2)), decoration(*stones)]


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
        _old_map,
        _landmarks,
        lambda _: [country.pine(), country.oak("#7fa653"), country.pine("#6b9a5b")],
    ),
    "garden": Scenery(
        _lawn,
        lambda p: [
            drawings.tree(shade(p.mid, 0.3)),
            drawings.toadstool(),
            drawings.butterfly(_ORANGE),
            drawings.frog(shade(p.mid, 0.2)),
        ],
        lambda p: [placed(plants.flower(colour), 0, 0, 0.8) for colour in (_PINK, WHITE, p.accent)],
    ),
    "space": Scenery(
        sky.star_field,
        lambda p: [
            placed(globe, 0, 0, 9.4, -15)
            for globe in (sky.ringed_planet(_ORANGE), sky.earth("#2f86d0"), sky.planet(_PINK))
        ],
        lambda p: [_star(p)],
    ),
    "ocean": Scenery(
        _water,
        lambda p: [drawings.whale("#5f7fd0"), drawings.octopus(_PINK), drawings.fish(_ORANGE)],
        lambda p: [drawings.fish(p.accent), drawings.fish(_ORANGE), _star(p)],
        has_snakes=True,
    ),
    "jungle": Scenery(
        _undergrowth,
        lambda p: [drawings.monkey(), drawings.frog("#8fd14f"), drawings.butterfly(_ORANGE)],
        lambda p: [
            placed(plants.flower(colour), 0, 0, 0.8) for colour in (_ORANGE, _PINK, p.accent)
        ],
        has_snakes=True,
    ),
    "castle": Scenery(
        _cobbles,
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
    return [*own, *cast]


def sights_in(gaps: Iterable[tuple[Point, float]], theme: Theme, rng: Random) -> Iterator[Node]:
    """Put a drawing in each gap. A gap is a centre and a radius, and the largest come first."""
    large = iter(sights_of(theme) * 2)
    small = cycle(SCENERIES[theme.scenery].fillers(theme.palette))
    for centre, radius in islice(gaps, _MOST_SIGHTS):
        sight = next(large, None) if radius >= _LEAST_SIGHT else None
        reach = min(radius, _LARGEST_SIGHT if sight else _LEAST_SIGHT)
        yield placed(sight or next(small), *centre, reach / 10, rng.uniform(-8, 8))
