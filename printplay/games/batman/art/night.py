"""The night scenery: buildings, woods, and a sky with the Bat-Signal."""

import math
from random import Random

from printplay.art.scenery.buildings import building, skyline
from printplay.draw.colour import WHITE, Colour, mix, shade, tint
from printplay.draw.geometry import Box, Point, bearing, polar
from printplay.draw.icons import icon
from printplay.draw.ornaments import star
from printplay.draw.outline import circle, joined, polygon, rectangle
from printplay.draw.shapes import Group, Node, Shape, decoration, group
from printplay.draw.spots import Spot
from printplay.games.batman.board import BATCAVE, FOREST, BatmanBoard
from printplay.layout.plots import upright_plots
from printplay.themes.theme import Palette, Theme

LAMP = "#ffdf7e"

_DUSK, _PINE = "#5b3f8f", "#1d6b57"
_WOODS = {FOREST: 3.0, BATCAVE: 2.3}  # how far trees spread from these, in street widths


def wall_colours(palette: Palette) -> list[Colour]:
    middle = mix(palette.mid, palette.dark, 0.3)
    return [palette.mid, middle, mix(middle, _DUSK, 0.55), mix(middle, "#2a6f97", 0.45)]


def city_blocks(
    board: BatmanBoard, taken: list[Spot | Box], palette: Palette, rng: Random
) -> list[Node]:
    """Fill the free ground with buildings, or with pines near the forest and the cave."""
    width, colours = board.surface.space, wall_colours(palette)
    nodes: list[Node] = []
    for plot in upright_plots(board.surface.area.inset(1.5), taken, width * 0.46, rng):
        if any(
            math.dist(plot.centre, board.at(place)) < reach * width * rng.uniform(0.8, 1.1)
            and board.bank(place) == board.bank_at(plot.centre)
            for place, reach in _WOODS.items()
        ):
            nodes.append(_pine(plot, mix(_PINE, palette.dark, rng.choice((0, 0.2, 0.4)))))
        else:
            nodes.append(building(plot, rng.choice(colours), LAMP, rng, width * 0.12))
    return nodes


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
    palette, rng, (x, y, width, height) = theme.palette, Random(4), frame
    glow = mix(palette.dark, _DUSK, 0.7)
    bands = [
        Shape(rectangle(Box(x, y + height * n / 12, width, height * (1 - n / 12))), colour)
        for n, colour in enumerate(mix(palette.ink, glow, step / 11) for step in range(12))
    ]

    def anywhere() -> Point:
        return rng.uniform(frame.x, frame.right), rng.uniform(frame.y, frame.bottom - foot / 2)

    count = int(frame.width * frame.height / 150)
    stars = joined(star(anywhere(), rng.uniform(0.3, 0.9), 4, 0.35) for _ in range(count))
    source = signal.centre[0] - signal.size * 0.8, frame.bottom
    way = bearing(source, signal.centre)
    beam = polygon(
        source, *(polar(signal.size / 2, way + turn, signal.centre) for turn in (-90, 90))
    )
    town = Box(frame.x, frame.bottom - foot, frame.width, foot)
    return group(
        bands[0],
        decoration(*bands[1:], Shape(stars, tint(palette.light, 0.3))),
        Shape(beam, mix(glow, palette.accent, 0.3)),
        Shape(circle(signal.centre, signal.size * 0.54), mix(glow, palette.accent, 0.55)),
        Shape(circle(signal.centre, signal.size / 2), mix(palette.accent, WHITE, 0.25)),
        icon(theme.icon, signal.centre, signal.size * 0.82, palette.ink),
        skyline(town, [palette.ink, shade(palette.dark, 0.1)], glow, LAMP, rng, storey),
    )
