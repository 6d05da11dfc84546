"""The landscapes that a tile's name may call for."""

import re
from collections.abc import Callable
from typing import NamedTuple

from printplay.art.scenery import country, plants
from printplay.draw.colour import WHITE, Colour, shade, tint
from printplay.draw.icons import outlined_icon
from printplay.draw.outline import parse_path
from printplay.draw.shapes import Node, Shape, Stroke, group, placed


class Terrain(NamedTuple):
    """`things` stand on the ground of that colour. Each is about 10 units in radius."""

    words: str
    colour: Colour
    things: Callable[[Colour], list[Node]]


def _waves(colour: Colour) -> list[Node]:
    crest = parse_path("M-9 0 Q-6 3 -3 -1 Q0 3 3 -1 Q6 3 9 0")
    wave = group(
        placed(Shape(crest, stroke=Stroke(shade(colour, 0.25), 1.1)), 0.4, 1.1),
        Shape(crest, stroke=Stroke(tint(colour, 0.8), 0.9)),
    )
    return [wave, placed(wave, 0, 0, 0.7)]


def _mound(colour: Colour, height: float) -> Node:
    slope = parse_path(f"M-11 5 Q-5 {-height} 0 {-height} Q5 {-height} 11 5 Z")
    lee = parse_path(f"M0 {-height} Q5 {-height} 11 5 L3 5 Q4 0 0 {-height} Z")
    ridge = parse_path(f"M-11 5 Q-5 {-height} 0 {-height} Q5 {-height} 11 5")
    return group(
        Shape(slope, tint(colour, 0.22), role="ground"),
        Shape(lee, shade(colour, 0.14), role="ground"),
        Shape(ridge, stroke=Stroke(shade(colour, 0.5), 0.45)),
    )


def _icon(name: str, size: float, colour: Colour) -> Node:
    return outlined_icon(name, (0, 0), size, colour, shade(colour, 0.6))


def _grass(colour: Colour) -> Node:
    return placed(country.grass(shade(colour, 0.4)), 0, 2, 2.2)


def _small(node: Node, scale: float = 0.3) -> Node:
    return placed(node, 0, 0, scale)


_TERRAINS = (
    Terrain(
        "forest wood woodland grove tree",
        "#5c9a4c",
        lambda _: [country.pine("#2f6b3f"), country.oak("#8dba55"), country.pine("#3f7f4a")],
    ),
    Terrain(
        "jungle rainforest oasis",
        "#3f9a62",
        lambda _: [placed(plants.palm_from_side("#9bd45a"), -2, 9, 0.6), plants.bush("#1f7444")],
    ),
    Terrain(
        "mountain peak crag",
        "#a7a9a3",
        lambda _: [_small(country.mountains(), 1.1), _small(plants.boulder(), 0.3)],
    ),
    Terrain("hill highland", "#c9915a", lambda c: [_mound(c, 6), _mound(c, 3.5), _grass(c)]),
    Terrain(
        "quarry rock stone",
        "#b9b2a4",
        lambda _: [_small(plants.boulder(), 0.7), _small(plants.boulder(), 0.45)],
    ),
    Terrain("water sea ocean lake river bay lagoon wave", "#3f97d3", _waves),
    Terrain(
        "desert dune sand beach",
        "#ecc878",
        lambda c: [_mound(c, 1), _icon("cactus", 14, "#5c9a4c"), _mound(c, 2.5)],
    ),
    Terrain(
        "meadow grass grassland pasture plain",
        "#9ccb5e",
        lambda c: [
            _grass(c),
            _small(plants.flower(WHITE)),
            _grass(c),
            _small(plants.flower("#e9779f")),
        ],
    ),
    Terrain(
        "field farm farmland wheat grain", "#e8bd45", lambda _: [_icon("barley", 17, "#fbe9a6")]
    ),
    Terrain(
        "swamp marsh bog fen",
        "#7d9468",
        lambda _: [_icon("grass", 14, "#c4d36f"), _waves("#5f9a9a")[1]],
    ),
    Terrain(
        "snow ice tundra glacier",
        "#d3e7f2",
        lambda c: [_mound(tint(c, 0.5), 2), country.pine("#8fb5b0")],
    ),
    Terrain(
        "village town hamlet",
        "#b9cf7a",
        lambda _: [country.cottage(), country.cottage(), _small(country.oak("#7fa653"), 0.8)],
    ),
)


def terrain_of(name: str) -> Terrain | None:
    """'Dark woods' is a forest. The last word that names any counts, as in 'Mountain lake'."""
    for word in reversed(re.findall("[a-z]+", name.lower())):
        for terrain in _TERRAINS:
            if {word, word.removesuffix("s")} & set(terrain.words.split()):
                return terrain
    return None
