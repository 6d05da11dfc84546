"""What the square and the wheel share."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from printplay.board.model import Graph, edges_of_kind
from printplay.draw.geometry import Box
from printplay.draw.spots import Spot

BORDER = 4.0  # between the printed area's edge and the spaces
TOLERANCE = 0.03  # of a space's size: how far it may lie from its place, as files are rounded

Step = tuple[str, str]


class ShapeError(Exception):
    """Why some paths cannot take a shape, and what would do."""


class Placement(NamedTuple):
    """`width` is that of an ordinary space. `roads` are steps of any length, and `crossings` are
    steps whose course is left to the artwork."""

    width: float
    spots: Mapping[str, Spot]
    panels: Mapping[str, Box]
    roads: Collection[Step] = ()
    crossings: Collection[Step] = ()


def steps_of(graph: Graph) -> list[Step]:
    return [(str(a), str(b)) for a, b in edges_of_kind(graph, "path")]


def neighbours_of(graph: Graph) -> dict[str, list[str]]:
    """The spaces next to each, whichever way the arrows point. Those that it leads to are first."""
    near: dict[str, dict[str, None]] = {str(space): {} for space in graph}
    steps = steps_of(graph)
    for a, b in [*steps, *((b, a) for a, b in steps)]:
        near[a][b] = None
    return {space: list(others) for space, others in near.items()}


def chain_from(near: Mapping[str, list[str]], start: str, first: str) -> list[str]:
    """The spaces from `first` on, away from `start`, up to and including a junction or an end."""
    chain = [start, first]
    while len(near[chain[-1]]) == 2 and chain[-1] != start:
        chain += [space for space in near[chain[-1]] if space != chain[-2]]
    return chain[1:]
