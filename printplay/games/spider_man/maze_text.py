"""A maze as rows of letters, one row for each ring, and as an attribute of the board's graph."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import msgspec

from printplay.board.limits import SchemaError
from printplay.board.toml_text import toml_value
from printplay.core.messages import quoted
from printplay.layout.maze import SPOKES, Cell, Maze

MazeRows = Annotated[list[str], msgspec.Meta(min_length=2, max_length=16)]
MazeEntries = Annotated[list[int], msgspec.Meta(max_length=12)]

# A cell's letter says whether it opens clockwise, and whether it opens inwards.
_OPENINGS = {".": (False, False), ">": (True, False), "v": (False, True), "+": (True, True)}
_LARGEST_RING = 8 * SPOKES


def read_maze(rows: Sequence[str], entries: Sequence[int]) -> Maze:
    blank = Maze([len(row) for row in rows], (), entries)
    passages: set[tuple[Cell, Cell]] = set()
    for ring, row in enumerate(rows):
        inner = len(rows[ring - 1]) if ring else SPOKES
        lengths = [n for n in (inner, 2 * inner)[: ring + 1] if n <= _LARGEST_RING]
        allowed = list(_OPENINGS)[: 4 if ring else 2]  # the hexagon is solid
        if len(row) not in lengths:
            message = f"has {len(row)} cells. Give it {' or '.join(map(str, lengths))}."
            raise SchemaError(f"maze[{ring}]", message, f'"{row}"')
        for place, letter in enumerate(row):
            if letter not in allowed:
                message = (
                    f"cell {place} cannot be {quoted(letter)}. Use one of: {' '.join(allowed)}"
                )
                raise SchemaError(f"maze[{ring}]", message, f'"{row}"')
            cell = ring, place
            ways = zip(_OPENINGS[letter], (blank.clockwise, blank.inward), strict=True)
            passages.update((cell, way(cell)) for is_open, way in ways if is_open)
    if outside := [place for place in entries if not 0 <= place < blank.rings[-1]]:
        message = f"has {outside[0]}. Give cells of the last ring, from 0 to {blank.rings[-1] - 1}."
        raise SchemaError("entries", message, toml_value(entries))
    return Maze(blank.rings, frozenset(passages), entries)


def maze_rows(maze: Maze) -> Sequence[str]:
    letters, rows = {ways: letter for letter, ways in _OPENINGS.items()}, [""] * len(maze.rings)
    for cell in maze.cells:
        clockwise, inward = (
            (cell, w(cell)) in maze.passages for w in (maze.clockwise, maze.inward)
        )
        rows[cell[0]] += letters[clockwise, inward]
    return rows


def maze_attribute(maze: Maze) -> dict[str, Any]:
    """No pawn enters the maze, so its cells are not nodes of the board's graph."""
    passages = [list(map(list, passage)) for passage in sorted(maze.passages)]
    return {"rings": list(maze.rings), "entries": list(maze.entries), "passages": passages}


def maze_of(attribute: Mapping[str, Any]) -> Maze:
    passages = frozenset((tuple(a), tuple(b)) for a, b in attribute["passages"])
    return Maze(attribute["rings"], passages, attribute["entries"])
