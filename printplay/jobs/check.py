"""Checking a layout."""

from contextlib import nullcontext

from printplay.board.model import Board, Verdict
from printplay.core.files import PathLike
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.games.checking import MAX_NAME, board_problems
from printplay.games.registry import find_game
from printplay.jobs.layout_files import load


def check(layout: Board | PathLike, *, theme: PathLike = DEFAULT_THEME) -> Verdict:
    """Whether a board, or a layout file, is legal, playable and printable in that theme."""
    board = layout if isinstance(layout, Board) else load(layout)
    game = find_game(board.game)
    look = None if theme == DEFAULT_THEME else game.theme(theme)  # a theme loads the fonts
    with look.drawing() if look else nullcontext():
        problems = board_problems(board)
    if not problems and _may_not_draw(board, theme):
        from printplay.jobs.trial_drawing import drawing_problems

        problems = tuple(drawing_problems(board, look or game.theme(theme)))
    return Verdict(problems, () if problems else tuple(game.warnings(board)))


def _may_not_draw(board: Board, theme: PathLike) -> bool:
    """Drawing takes up to a second, so it is spared where all the words are known to fit."""
    name = board.name or ""
    return (
        len(name) > MAX_NAME // 2
        or not name.isascii()
        or find_game(board.game).has_own_words(board)
        or (theme != DEFAULT_THEME and theme not in theme_files(board.game))
    )
