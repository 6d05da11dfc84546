"""A board's picture for the studio, with the position of each space."""

from collections.abc import Mapping
from typing import NamedTuple

from printplay.board.model import Graph, SpaceId, moves_of
from printplay.board.surface import spots_of
from printplay.draw.colour import WHITE, legible_on
from printplay.draw.geometry import Box
from printplay.draw.outline import joined, line, polygon, rectangle
from printplay.draw.shapes import Node, Scene, Shape, Stroke
from printplay.draw.spots import HEXAGON, SQUARE, Spot
from printplay.draw.text.typesetting import label, sized
from printplay.themes.theme import Theme

_NO_BOARD = Box(0, 0, 240, 40)


class Preview(NamedTuple):
    scene: Scene
    spots: Mapping[SpaceId, Spot]


def spots_within(graph: Graph, frame: Box) -> dict[SpaceId, Spot]:
    """Each space's spot, measured from the frame's top left corner."""
    return {
        space: spot._replace(centre=(spot.centre[0] - frame.x, spot.centre[1] - frame.y))
        for space, spot in spots_of(graph).items()
    }


def bare_preview(graph: Graph, theme: Theme) -> Preview:
    """Draw only the spaces and moves, for a board that is too broken for its game to draw."""
    boxes = [spot.bounds for spot in spots_of(graph).values()] or [_NO_BOARD]
    frame = Box.of_points(c for b in boxes for c in (b[:2], (b.right, b.bottom))).inset(-8)
    spots, ink = spots_within(graph, frame), theme.palette.ink
    moves = joined(line(spots[a].centre, spots[b].centre) for a, b, _ in moves_of(graph))
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, *frame.size), 4), theme.palette.paper),
        Shape(moves, stroke=Stroke(ink, 1)),
    ]
    for space, spot in spots.items():
        entry = theme.spaces.get(graph.nodes[space]["kind"])
        colour, radius = entry.colour if entry else WHITE, spot.size / 2 * (spot.shape != SQUARE)
        edge = polygon(*spot.corners) if spot.shape == HEXAGON else rectangle(spot.bounds, radius)
        nodes.append(Shape(edge, colour, Stroke(ink, 0.4)))
        nodes.append(
            label(str(space)[:4], sized("bold", spot.size * 0.7, legible_on(colour)), *spot.centre)
        )
    return Preview(Scene.of(*frame.size, *nodes), spots)
