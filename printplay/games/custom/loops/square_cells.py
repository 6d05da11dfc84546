"""The cells of a square board, worked out from its spots so that it prints as it was checked."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.board.surface import spots_of
from printplay.draw.geometry import Box
from printplay.draw.spots import Spot
from printplay.games.custom.loops.model import TOLERANCE, neighbours_of


class SquareCell(NamedTuple):
    """`turn` is the angle at which its words face a player who sits outside the board."""

    box: Box
    turn: float
    is_corner: bool = False


class Square(NamedTuple):
    """`cells` are clockwise from the bottom left corner. `inside` has the side paths' spaces."""

    cells: Mapping[str, SquareCell]
    inside: Mapping[str, Box]
    outer: Box
    middle: Box


def square_of(graph: Graph) -> Square | None:
    """None if the spaces do not lie round a rectangle, as when some have been moved."""
    spots = {str(space): spot for space, spot in spots_of(graph).items()}
    line = Box.of_points(spot.centre for spot in spots.values())
    slack = TOLERANCE * min(spot.size for spot in spots.values())
    sides = [_side(spots, line, number, slack) for number in range(4)]
    if (
        any(len(a) < 3 or a[-1] != b[0] for a, b in pairwise([*sides, sides[0]]) if b)
        or [] in sides
    ):
        return None
    depth, near = spots[sides[0][0]].size, neighbours_of(graph)
    outer, middle = line.inset(-depth / 2), line.inset(depth / 2)
    cells = {}
    for number, side in enumerate(sides):
        corner, *between, _ = side
        if abs(spots[corner].size - depth) > slack or any(
            b not in near[a] for a, b in pairwise(side)
        ):
            return None
        turn, axis = 90 * (number + 1), 1 - number % 2
        cells[corner] = SquareCell(Box.around(spots[corner].centre, depth, depth), turn - 45, True)
        ordered = between if number in (1, 2) else between[::-1]
        halves = ((spots[a].centre[axis] + spots[b].centre[axis]) / 2 for a, b in pairwise(ordered))
        cuts = [middle[axis], *halves, middle[axis] + middle.size[axis]]
        spans = dict(zip(ordered, pairwise(cuts), strict=True))
        for space in between:
            (low, high), (x, y) = spans[space], spots[corner].centre
            box = Box(low, y - depth / 2, high - low, depth)
            box = Box(x - depth / 2, low, depth, high - low) if axis else box
            if min(box.size) < spots[space].size - 2 * slack:
                return None
            cells[space] = SquareCell(box, turn)
    inside = {space: spot.bounds for space, spot in spots.items() if space not in cells}
    panels = [Box(*box) for box in graph.graph["panels"].values()]
    if not all(map(middle.inset(-slack).contains, [*inside.values(), *panels])):
        return None
    return Square(cells, inside, outer, middle)


def _side(spots: Mapping[str, Spot], line: Box, number: int, slack: float) -> list[str]:
    """The spaces along the left, top, right or bottom, clockwise and with both corners."""
    axis, at = number % 2, (line.x, line.y, line.right, line.bottom)[number]
    along = [space for space, spot in spots.items() if abs(spot.centre[axis] - at) <= slack]
    return sorted(along, key=lambda space: spots[space].centre[1 - axis], reverse=number in (0, 3))
