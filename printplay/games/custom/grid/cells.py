"""The cells of a grid: their names, where they lie, and which are neighbours."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.draw.geometry import Point
from printplay.draw.piece_shapes import FLATS_PER_CORNERS
from printplay.draw.spots import HEXAGON
from printplay.games.custom.keys import MOST_SPACES, GridKeys

LONGEST_ROW = 50  # cells of 20 mm that the largest board holds

_NAME = re.compile(r"([A-Za-z]{1,2})([0-9]{1,2})")


class Position(NamedTuple):
    """`half` counts half cells from the left, since a row of hexagons may be shifted by one."""

    half: int
    row: int

    @property
    def name(self) -> str:
        """As in a spreadsheet. A column of hexagons zigzags."""
        return f"{column_name(self.half // 2)}{self.row + 1}"


def column_name(column: int) -> str:
    first, last = divmod(column, 26)
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]


def coordinates(name: str) -> tuple[int, int] | None:
    """The column and the row of a name such as 'C4', each counted from 0."""
    if not (match := _NAME.fullmatch(name)):
        return None
    *first, last = map(ascii_uppercase.index, match[1].upper())
    return (first[0] + 1 if first else 0) * 26 + last, int(match[2]) - 1


def hexagon_rows(radius: int) -> list[int]:
    return [2 * radius + 1 - abs(row) for row in range(-radius, radius + 1)]


def ragged_row(shape: str, lengths: list[int]) -> int | None:
    """The first row that does not line up with the others."""
    steps = [abs(b - a) for a, b in pairwise(lengths)]
    if shape == HEXAGON and steps.count(1) > steps.count(0):
        return next((row for row, step in enumerate(steps, 1) if step != 1), None)
    usual = max(lengths, key=lengths.count)
    return next((row for row, length in enumerate(lengths) if length != usual), None)


class Cells:
    """`rows` has every cell of the grid, holes included.

    Rows of hexagons that are equally long are staggered, and others are centred.
    """

    def __init__(self, grid: GridKeys) -> None:
        self.grid, longest = grid, max(grid.rows)
        is_staggered = grid.shape == HEXAGON and min(grid.rows) == longest
        self.rows = [
            [
                Position(2 * cell + (row % 2 if is_staggered else longest - length), row)
                for cell in range(length)
            ]
            for row, length in enumerate(grid.rows)
        ]
        self.positions = {cell.name: cell for row in self.rows for cell in row}

    def centre(self, name: str) -> Point:
        """In widths of a cell."""
        half, row = self.positions[name]
        return half / 2, row * (FLATS_PER_CORNERS if self.grid.shape == HEXAGON else 1)

    def neighbours(self, spaces: Collection[str]) -> Iterator[tuple[str, str]]:
        """Each pair of those spaces that touch, once, from left to right and downwards."""
        steps = [(2, 0), (-1, 1), (1, 1)] if self.grid.shape == HEXAGON else [(2, 0), (0, 1)]
        steps += [(-2, 1), (2, 1)] * self.grid.diagonals
        names = {cell: name for name, cell in self.positions.items() if name in spaces}
        for (half, row), name in names.items():
            for across, down in steps:
                if other := names.get(Position(half + across, row + down)):
                    yield name, other


def is_valid_grid(grid: GridKeys, graph: Graph) -> bool:
    """Whether a file could describe it: its edges must be those between neighbours."""
    if not 1 <= min(grid.rows) <= max(len(grid.rows), *grid.rows) <= LONGEST_ROW:
        return False
    cells = Cells(grid)
    return (
        ragged_row(grid.shape, grid.rows) is None
        and not (grid.diagonals and grid.shape == HEXAGON)
        and 2 <= len(graph) <= MOST_SPACES
        and all(name in cells.positions for name in graph)
        and all(node["shape"] == grid.shape for node in graph.nodes.values())
        and sorted(graph.edges(data="kind"))
        == sorted((a, b, "path") for a, b in cells.neighbours(graph))
        and all(move.keys() == {"kind"} for *_, move in graph.edges(data=True))
    )
