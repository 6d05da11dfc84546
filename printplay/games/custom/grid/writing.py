"""A grid as the keys of [board]: its size if that says all, or else its map."""

from collections.abc import Iterator

from printplay.board.toml_text import toml_value
from printplay.draw.spots import HEXAGON
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.grid.cells import Cells, hexagon_rows
from printplay.games.custom.grid.letters import BLANK, HOLE
from printplay.games.custom.keys import PLAIN, GridKeys


def grid_lines(board: CustomBoard, grid: GridKeys) -> Iterator[str]:
    """A cell whose kind has no letter is plain here, and that kind's table places it."""
    key, cells = "hexes" if grid.shape == HEXAGON else "grid", Cells(grid)
    letters = {kind: table.letter for kind, table in board.keys.spaces.items() if table.letter}
    typed = {
        name: letters.get(node["kind"], letters.get(PLAIN, BLANK))
        for name, node in board.nodes.items()
    }
    is_bare = not letters and len(typed) == len(cells.positions)
    if is_bare and min(grid.rows) == max(grid.rows):
        yield f'{key} = "{grid.rows[0]}x{len(grid.rows)}"'
    elif is_bare and grid.rows == hexagon_rows(len(grid.rows) // 2):
        yield f"{key} = {len(grid.rows) // 2}"
    else:
        yield f"{key} = ["
        for row in cells.rows:
            text = " " * row[0].half + " ".join(typed.get(cell.name, HOLE) for cell in row)
            yield f"  {toml_value(text)},"
        yield "]"
    if grid.diagonals:
        yield "diagonals = true"
