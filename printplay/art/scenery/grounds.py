"""The backgrounds of the sceneries: a graded colour, and a texture that low ink leaves out."""

from collections.abc import Iterator, Sequence
from random import Random

from printplay.art.boards.depth import bevel, glow
from printplay.art.scenery import country, drawings, plants, pond, seaside
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point
from printplay.draw.outline import Outline, circle, joined, polygon, rectangle, smooth
from printplay.draw.paint import across, linear
from printplay.draw.shapes import Node, Shape, Stroke, decoration, group, placed
from printplay.themes.theme import Palette

_CORAL, _SAND, _LEAF = "#e9779f", "#f0d9a0", "#3f9b4f"
_SUN, _CORN, _SEA = "#fff3a8", "#f7dc8a", "#3b93c4"


def _scattered(
    area: Box, rng: Random, each: float, size: float, art: Sequence[Node]
) -> Iterator[Node]:
    """Place random drawings at random points, one for every `each` mm² of the area."""
    for _ in range(min(500, round(area.width * area.height / each))):
        at = rng.uniform(area.x, area.right), rng.uniform(area.y, area.bottom)
        yield placed(rng.choice(art), *at, size * rng.uniform(0.7, 1.2))


def _graded(area: Box, fill: Colour, *tones: Colour, angle: float = 70) -> Shape:
    return Shape(rectangle(area), fill, gradient=across(area, *tones, angle=angle))


def _below_a_wave(area: Box, top: float, height: float, length: int, rng: Random) -> Outline:
    """The part of the area below a wavy line, whose crests are `length` apart."""
    step = length // 2
    xs = range(int(area.x) - 2 * step - rng.randrange(length), int(area.right) + 3 * step, step)
    crest: list[Point] = [
        (x, top + height * (n % 2 + rng.uniform(-0.25, 0.25))) for n, x in enumerate(xs)
    ]
    foot = area.bottom + 30
    return smooth([*crest, *[(xs[-1], foot)] * 2, *[(xs[0], foot)] * 2], True)


def _hills(area: Box, rng: Random, tones: Sequence[tuple[Colour, Colour]]) -> Iterator[Node]:
    """Rolling ground. Each ridge takes the next pair of colours, for its crest and its foot."""
    count = min(14, max(3, round(area.height / 48)))
    depth = area.height / count
    for n in range(count):
        top = area.y + depth * (n + 0.1)
        crest, foot = tones[n % len(tones)]
        slope = linear((0, top), (0, top + depth * 1.6), crest, foot)
        ridge = _below_a_wave(area, top, depth * 0.65, int(depth * 4) + 8, rng)
        yield Shape(ridge, crest, Stroke(tint(crest, 0.22), 0.5), gradient=slope)


def _sunbeams(area: Box, rng: Random, colour: Colour, opacity: float) -> Shape:
    """Shafts of light from above the top left, which fade as they go down."""
    beams = []
    for n in range(7):
        x, width = area.x + area.width * (n + rng.uniform(-0.8, -0.2)) / 7, rng.uniform(0.02, 0.06)
        foot = x + area.height * (0.15 + 0.06 * n)
        right, spread = x + area.width * width, foot + area.width * width * 2.2
        beams.append(
            polygon((x, area.y), (right, area.y), (spread, area.bottom), (foot, area.bottom))
        )
    return Shape(joined(beams), colour, gradient=across(area, (colour, opacity), (colour, 0)))


def lawn(area: Box, palette: Palette, rng: Random) -> list[Node]:
    grass, shadow = palette.mid, mix(palette.mid, palette.dark, 0.33)
    sunny = mix(grass, _SUN, 0.42)
    blooms = [plants.flower(colour) for colour in (WHITE, palette.accent)]
    cover = [*_hills(area, rng, [(sunny, shadow), (mix(grass, _SUN, 0.25), shadow)])]
    cover += _scattered(area, rng, 420, 0.32, [plants.tuft(mix(grass, palette.dark, 0.2))])
    cover += _scattered(area, rng, 700, 0.13, blooms)
    return [Shape(rectangle(area), grass), decoration(*cover)]


def downs(area: Box, palette: Palette, rng: Random) -> list[Node]:
    land, pen = palette.mid, mix(palette.mid, palette.dark, 0.35)
    corn, valley = mix(land, _CORN, 0.7), mix(land, palette.dark, 0.2)
    tones = [(corn, valley), (mix(land, _SUN, 0.35), mix(land, palette.dark, 0.12))]
    cover = [*_hills(area, rng, tones)]
    cover += _scattered(area, rng, 480, 1, [country.hummock(pen), *[country.grass(pen)] * 3])
    return [Shape(rectangle(area), land), decoration(*cover)]


def undergrowth(area: Box, palette: Palette, rng: Random) -> list[Node]:
    greens = [mix(palette.mid, palette.dark, share) for share in (0, 0.2, 0.4)]
    low = _scattered(area, rng, 330, 1.35, list(map(plants.bush, greens)))
    # Leaves lie at two heights, with gloom between them.
    gloom = across(area, (palette.dark, 0.2), (shade(palette.dark, 0.3), 0.65), angle=70)
    tall = [plants.rosette(palette.mid), *[plants.palm_from_above(tint(palette.mid, 0.1))] * 2]
    crowns = [group(glow((1.5, 2.5), 13, shade(palette.dark, 0.5), 0.5), each) for each in tall]
    cover = [
        *low,
        Shape(rectangle(area), palette.dark, gradient=gloom),
        *_scattered(area, rng, 1_100, 1.35, crowns),
        _sunbeams(area, rng, _SUN, 0.3),
    ]
    return [Shape(rectangle(area), greens[-1]), decoration(*cover)]


def water(area: Box, palette: Palette, rng: Random) -> list[Node]:
    shallows, deep = tint(palette.mid, 0.3), mix(palette.mid, palette.dark, 0.8)
    layers: list[Node] = [
        Shape(_below_a_wave(area, area.y + area.height * n / 7, 7, 56, rng), deep, opacity=0.07)
        for n in range(1, 7)
    ]
    bubble = group(
        Shape(circle((0, 0), 1.3), WHITE, Stroke(tint(palette.mid, 0.6), 0.2), opacity=0.15),
        Shape(circle((-0.45, -0.45), 0.3), WHITE),
    )
    weeds = [drawings.seaweed(colour) for colour in (_LEAF, tint(_LEAF, 0.25), _CORAL)]
    bed = Box(area.x, area.bottom - 7, area.width, 4)
    sand = across(bed.inset(0, -3), _SAND, mix(_SAND, deep, 0.4))
    layers += [
        _sunbeams(area, rng, WHITE, 0.4),
        *_scattered(bed, rng, 70, 2, [drawings.seaweed(shade(deep, 0.15))]),
        *_scattered(area, rng, 450, 1, [bubble]),
        *_scattered(bed, rng, 45, 1, weeds),
        Shape(_below_a_wave(area, area.bottom - 9, 4, 40, rng), _SAND, gradient=sand),
    ]
    sea = _graded(area, shallows, tint(palette.mid, 0.4), palette.mid, deep, angle=90)
    return [sea, decoration(*layers)]


def beach(area: Box, palette: Palette, rng: Random) -> list[Node]:
    """Sand, with the sea along its top."""
    top, sea = area.y + area.height * 0.4, area._replace(height=area.height * 0.4)
    shore = _below_a_wave(area, top, area.height * 0.08, int(area.width / 3) + 8, rng)
    dry = area._replace(y=top + area.height * 0.12, height=area.height * 0.48)
    cover = [
        *_scattered(sea, rng, 220, 1, [seaside.wave(tint(_SEA, 0.6))]),
        *(Shape(shore, stroke=Stroke(WHITE, width, opacity=0.25)) for width in (14, 7)),
        Shape(shore, _SAND, Stroke(WHITE, 1.6), gradient=across(area, _SAND, shade(_SAND, 0.08))),
        *sand_marks(dry, palette, rng),
    ]
    return [_graded(area, _SEA, shade(_SEA, 0.2), tint(_SEA, 0.5), angle=90), decoration(*cover)]


def sand_marks(area: Box, palette: Palette, rng: Random) -> Iterator[Node]:
    marks = [country.hummock(shade(_SAND, 0.2)), country.grass(palette.mid)]
    return _scattered(area, rng, 420, 1, marks)


def still_water(area: Box, palette: Palette, rng: Random) -> list[Node]:
    """A pond, with grassy banks along its top and its foot."""
    bank = _below_a_wave(area, area.bottom - 8, 4, 46, rng)
    grass = Shape(bank, "#6fb450", Stroke("#c9b47a", 1.4))
    cover = [
        *_scattered(area, rng, 900, 0.7, [pond.ripple()]),
        *_scattered(area, rng, 1_500, 0.42, [pond.pad()]),
        grass,
        placed(grass, area.x + area.right, area.y + area.bottom, turn=180),
    ]
    deep = mix(palette.mid, palette.dark, 0.35)
    return [_graded(area, palette.mid, tint(palette.mid, 0.3), deep), decoration(*cover)]


def wall(area: Box, palette: Palette, rng: Random) -> list[Node]:
    """Large stones, in torchlight."""
    tones = tint(palette.mid, 0.14), palette.mid, mix(palette.mid, palette.dark, 0.13)
    stones = {length: [_stone(length, tone) for tone in tones] for length in (16, 20, 25)}
    cover: list[Node] = []
    for row in range(int(area.height / 11) + 1):
        x = area.x - rng.uniform(0, 20)
        while x < area.right:
            length = rng.choice(list(stones))
            cover.append(placed(rng.choice(stones[length]), x, area.y + 11 * row))
            x += length
    dusk = across(area, (palette.dark, 0), (shade(palette.dark, 0.3), 0.5), angle=70)
    cover.append(Shape(rectangle(area), palette.dark, gradient=dusk))
    cover += _scattered(area, rng, 14_000, 1, [glow((0, 0), 60, "#ffd08a", 0.4)])
    return [Shape(rectangle(area), shade(palette.mid, 0.3)), decoration(*cover)]


def _stone(length: float, colour: Colour) -> Node:
    face = rectangle(Box(0, 0, length, 11).inset(0.45), 1.6)
    return group(Shape(face, colour), bevel([face], 0.7, Stroke(shade(colour, 0.3), 0.15)))
