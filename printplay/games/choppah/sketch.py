"""A Choppah board in plain text."""

from itertools import pairwise

from printplay.core.i18n import join_commas, ngettext, player_count
from printplay.games.choppah.board import ChoppahBoard
from printplay.games.choppah.rules import PLAYERS, Rules
from printplay.games.choppah.schema import SCHEMA
from printplay.layout.grid import count_bends, extent, path_of, to_origin


def summary(board: ChoppahBoard) -> str:
    columns, rows = extent(board.cells)
    bends = ngettext("{count} bend", "{count} bends", count_bends(path_of(board.cells)))
    tiles = ngettext("{count} tile", "{count} tiles", len(board.kinds))
    players = Rules.of(board.house).players
    limit = [player_count(players)] if players != PLAYERS else []
    return join_commas([tiles, bends, f"{columns}x{rows}", *limit])


def text_map(board: ChoppahBoard) -> str:
    columns, rows = extent(board.cells)
    canvas = [[" "] * (4 * columns) for _ in range(2 * rows - 1)]
    cells = to_origin(board.cells)
    for (x, y), (next_x, next_y) in pairwise(cells):
        if x == next_x:
            canvas[y + next_y][4 * x] = "|"
        else:
            left = 4 * min(x, next_x)
            canvas[2 * y][left + 1 : left + 4] = "---"
    for (x, y), kind in zip(cells, board.kinds, strict=True):
        canvas[2 * y][4 * x] = SCHEMA.kinds[kind].letter
    return "\n".join("".join(row).rstrip() for row in canvas)
