"""The paper sizes at which a board can be printed."""

from dataclasses import replace

from printplay.board.model import Board
from printplay.core.errors import UnmetError
from printplay.core.paper import find_board_size
from printplay.draw.geometry import Size
from printplay.games.checking import board_problems
from printplay.games.registry import game_for
from printplay.themes.theme import Theme

SIZES = ("a5", "letter", "a4", "tabloid", "a3", "a2", "a1")  # by area


def printable_sizes(board: Board, theme: Theme) -> list[str]:
    """Those of `SIZES` that `build` accepts as this board's `board_size`, smallest first.

    Call it within the theme's `drawing()`. A board that fails its check has none.
    """
    if board_problems(board) or not board.graph or game_for(board).is_from_a_list:
        return []
    fitting, failed = list[str](), list[Size]()
    for name in reversed(SIZES):
        size = Size(*find_board_size(name))
        # Finding that a board does not fit is the slow part, and then no smaller size is tried.
        if any(size.width <= each.width and size.height <= each.height for each in failed):
            continue
        if _fits(board, size, theme):
            fitting.insert(0, name)
        else:
            failed.append(size)
    return fitting


def _fits(board: Board, size: Size, theme: Theme) -> bool:
    from printplay.art.kit import KitSettings  # loads the fonts

    game = game_for(board)
    try:
        if game.sized_board:
            return not game.problems(replace(board, graph=game.resized(board, size)))
        game.artwork(board, KitSettings(theme, board_size=size)).board_part()
    except UnmetError:
        return False
    return True
