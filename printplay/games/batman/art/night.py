"""The night scenery: buildings, woods, and a sky with the Bat-Signal."""

import math
from functools import lru_cache
from random import Random

from printplay.art.boards.depth import glow
from printplay.art.scenery.buildings import building, skyline
from printplay.draw.colour import Colour, mix, shade, tint
from printplay.draw.geometry import Box, Matrix, Point, Size, bearing, polar
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, joined, polygon, rectangle
from printplay.draw.paint import across, linear, radial
from printplay.draw.shapes import Group, Node, Shape, decoration, group
from printplay.draw.spots import Spot
from printplay.games.batman.board import BATCAVE, FOREST, BatmanBoard
from printplay.layout.plots import upright_plots
from printplay.themes.theme import Palette, Theme

LAMP = "#ffdf7e"

_DUSK, _STEEL, _PINE = "#5b3f8f", "#2a6f97", "#1d6b57"
_WOODS = {FOREST: 3.0, BATCAVE: 2.3}  # how far trees spread from these, in street widths


def night_ground(area: Box, palette: Palette) -> Shape:
    mist = across(area, mix(palette.dark, _DUSK, 0.2), palette.dark, palette.ink, angle=75)
    return Shape(rectangle(area), palette.ink, gradient=mist)


def city_blocks(
    board: BatmanBoard, taken: list[Spot | Box], palette: Palette, rng: Random
) -> list[Node]:
    """Fill the free ground with buildings, or with pines near the forest and the cave.

    All are dim and alike in tone, so that the eye goes to the streets.
    """
    width, middle = board.surface.space, mix(palette.mid, palette.dark, 0.48)
    walls = [middle, mix(middle, _DUSK, 0.2), mix(middle, _STEEL, 0.16)]
    greens = [mix(_PINE, palette.dark, share) for share in (0.35, 0.5, 0.62)]
    nodes: list[Node] = []
    for plot in upright_plots(board.surface.area.inset(1.5), taken, width * 0.6, rng):
        if any(
            math.dist(plot.centre, board.at(place)) < reach * width * rng.uniform(0.8, 1.1)
            and board.bank(place) == board.bank_at(plot.centre)
            for place, reach in _WOODS.items()
        ):
            nodes.append(_pine(plot, rng.choice(greens)))
        else:
            # A few designs, stretched a little to fit, keep the file small and quick to write.
            size = Size(*(max(1, round(side / width * 5)) * 4 for side in plot.size))
            design = _dim_building(size, rng.choice(walls), mix(palette.ink, palette.dark, 0.5))
            stretch = Matrix(plot.width / size.width, 0, 0, plot.height / size.height, *plot[:2])
            nodes.append(Group((design,), stretch))
    return nodes


@lru_cache(maxsize=200)
def _dim_building(size: Size, wall: Colour, gloom: Colour) -> Group:
    """A building beside a street that is 20 units wide."""
    rng = Random(f"{size} {wall}")
    return building(Box(0, 0, *size), wall, mix(wall, LAMP, 0.36), rng, 2.8, gloom)


def _pine(plot: Box, colour: Colour) -> Group:
    height = min(plot.height, plot.width * 2.1)
    edge = [(0, 0), (0.3, 0.34), (0.15, 0.34), (0.41, 0.62), (0.22, 0.62), (0.52, 0.91)]
    edge += [(0.07, 0.91), (0.07, 1)]  # the trunk
    halves = (
        polygon(
            *(
                (plot.centre[0] + side * x * plot.width, plot.bottom - (1 - y) * height)
                for x, y in edge
            ),
            (plot.centre[0] - side * 0.05, plot.bottom),
        )
        for side in (-1, 1)
    )
    return group(Shape(next(halves), colour), Shape(next(halves), shade(colour, 0.25)))


def night_view(frame: Box, signal: Spot, foot: float, theme: Theme, storey: float = 2.5) -> Group:
    """A starry sky with the signal in it, over a skyline that is `foot` mm tall."""
    palette, rng = theme.palette, Random(4)
    dusk = mix(palette.dark, _DUSK, 0.8)
    sky = Shape(rectangle(frame), palette.ink, gradient=across(frame, palette.ink, dusk))

    def anywhere() -> Point:
        return rng.uniform(frame.x, frame.right), rng.uniform(frame.y, frame.bottom - foot / 2)

    count = int(frame.width * frame.height / 150)
    stars = joined(star(anywhere(), rng.uniform(0.3, 0.9), 4, 0.35) for _ in range(count))
    source = signal.centre[0] - signal.size * 0.8, frame.bottom
    way = bearing(source, signal.centre)
    beam = polygon(
        source, *(polar(signal.size / 2, way + turn, signal.centre) for turn in (-90, 90))
    )
    ray = linear(source, signal.centre, (palette.accent, 0.75), (palette.accent, 0.2))
    disc = radial(signal.centre, signal.size / 2, tint(palette.accent, 0.7), palette.accent)
    town = Box(frame.x, frame.bottom - foot, frame.width, foot)
    return group(
        sky,
        decoration(Shape(stars, tint(palette.light, 0.3))),
        glow(signal.centre, signal.size * 1.05, palette.accent, 0.55),
        Shape(beam, mix(dusk, palette.accent, 0.3), gradient=ray),
        Shape(circle(signal.centre, signal.size / 2), tint(palette.accent, 0.25), gradient=disc),
        icon(theme.icon, signal.centre, signal.size * 0.82, palette.ink),
        skyline(town, [palette.ink, shade(palette.dark, 0.1)], dusk, LAMP, rng, storey),
    )
