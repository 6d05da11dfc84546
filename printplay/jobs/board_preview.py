"""Drawing a board for the screen, whether or not it passes its check."""

from printplay.board.model import Board
from printplay.games.preview import Preview, bare_preview
from printplay.games.registry import game_for
from printplay.themes.theme import Theme


def board_preview(board: Board, theme: Theme, is_passing: bool) -> Preview:
    try:
        return game_for(board).preview(board, theme)
    except Exception:  # artwork is written for boards that pass their check
        if is_passing:
            raise
        return bare_preview(board.graph, theme)
