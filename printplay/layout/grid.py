"""Paths on a square grid, written as compass steps such as 'NNE'. Rows count downwards."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

Cell = tuple[int, int]

STEPS: dict[str, Cell] = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_LETTERS = {step: letter for letter, step in STEPS.items()}


class PathRequest(NamedTuple):
    """The constraints on a path of `tiles` cells, which never overlaps itself.

    Unless `may_touch`, only consecutive cells may share an edge. `bends` is (fewest, most), and
    `box` is (columns, rows).
    """

    tiles: int
    may_touch: bool = False
    bends: tuple[int, int] | None = None
    box: tuple[int, int] | None = None

    @property
    def bend_range(self) -> tuple[int, int]:
        return self.bends or (0, self.tiles)

    @property
    def room(self) -> tuple[int, int]:
        """The columns and rows that the path can use: its box, but no more than its length."""
        columns, rows = self.box or (self.tiles, self.tiles)
        return min(columns, self.tiles), min(rows, self.tiles)


def cells_of(path: str) -> list[Cell]:
    """The path's cells, moved so that the lowest column and row are 0."""
    x = y = 0
    cells = [(x, y)]
    for letter in path:
        dx, dy = STEPS[letter]
        x, y = x + dx, y + dy
        cells.append((x, y))
    return to_origin(cells)


def to_origin(cells: Sequence[Cell]) -> list[Cell]:
    columns, rows = zip(*cells, strict=True)
    left, top = min(columns), min(rows)
    return [(x - left, y - top) for x, y in cells]


def path_of(cells: Sequence[Cell]) -> str:
    """The steps from cell to cell, with '?' where two cells are not side by side."""
    return "".join([_LETTERS.get((x - px, y - py), "?") for (px, py), (x, y) in pairwise(cells)])


def extent(cells: Sequence[Cell]) -> tuple[int, int]:
    """The columns and rows of the smallest box around the cells."""
    columns, rows = zip(*cells, strict=True)
    return max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def count_bends(path: str) -> int:
    return sum(before != after for before, after in pairwise(path))


def quarter_turn(cells: Sequence[Cell]) -> list[Cell]:
    """Rotate the cells 90° clockwise."""
    return to_origin([(-y, x) for x, y in cells])


def overlaps(cells: Sequence[Cell]) -> list[tuple[int, int]]:
    """Return the pairs of indices that are on the same cell, as (earlier, later)."""
    first: dict[Cell, int] = {}
    return [(first[c], i) for i, c in enumerate(cells) if first.setdefault(c, i) != i]


def contacts(cells: Sequence[Cell]) -> list[tuple[int, int]]:
    """Return the pairs of indices whose cells share an edge but are not consecutive."""
    index = {cell: i for i, cell in enumerate(cells)}
    pairs = []
    for (x, y), i in index.items():
        for neighbour in ((x + 1, y), (x, y + 1)):
            j = index.get(neighbour, i)
            if abs(i - j) > 1:
                pairs.append((min(i, j), max(i, j)))
    return sorted(pairs)
