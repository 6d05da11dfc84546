"""The interface that each of Choppah's sceneries implements, and helpers that they share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from printplay.draw.colour import Colour
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.outline import rectangle
from printplay.draw.shapes import Group, Node, Scene, Shape
from printplay.games.choppah.board import ChoppahBoard
from printplay.layout.panels import Arrangement
from printplay.themes.theme import Palette, Theme


class TrackColours(NamedTuple):
    """The colours of the trail on a map.

    `ground` is a thumbnail's background. If `twist` is given, the edge is drawn as a rope with
    strands of that colour.
    """

    fill: Colour
    edge: Colour
    numbers: Colour
    ground: Colour
    twist: Colour | None = None  # makes the edge a rope


@dataclass(frozen=True)
class Scenery:
    """The functions that draw one scenery.

    A `logo` is about 104 by 60 units, centred on the origin. A tile's picture is 100 by 70.
    `banner_picture` and `back` are given the theme's own emblem for the goal, if it has one.
    """

    icon: str
    goal_icon: str
    logo: Callable[[Palette], Group]
    track_colours: Callable[[Palette], TrackColours]
    surroundings: Callable[[ChoppahBoard, Arrangement, Size, float, Palette, Random], list[Node]]
    blank_tile: Callable[[int, Palette], Scene]
    tile_picture: Callable[[str, Theme], list[Node]]
    tile_foreground: Callable[[Palette], list[Node]]
    card_background: Callable[[Size, Colour, Palette], list[Node]]
    card_foreground: Callable[[Size, Palette], list[Node]]
    back: Callable[[Size, Palette, Group | None], list[Node]]
    banner_picture: Callable[[Size, Palette, Group | None], list[Node]]


def tile_background(colour: Colour) -> Shape:
    """A tile picture's background. It extends 15 units above and below, to fill a square."""
    return Shape(rectangle(Box(0, -15, 100, 100)), colour)


def scatter(frame: Box, spacing: float, rng: Random) -> Iterator[Point]:
    """Points that cover the frame, on a hexagonal grid with random jitter."""
    for row in range(int(frame.height / (spacing * 0.87)) + 2):
        for column in range(int(frame.width / spacing) + 2):
            x, y = (
                column - row % 2 / 2 + rng.uniform(-0.3, 0.3),
                row * 0.87 + rng.uniform(-0.3, 0.3),
            )
            yield x * spacing, y * spacing
