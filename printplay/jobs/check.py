"""Checking a layout."""

from contextlib import nullcontext

from printplay.board.model import Board, Verdict
from printplay.core.files import PathLike
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.games.checking import MAX_NAME, board_problems
from printplay.games.registry import game_for
from printplay.jobs.layout_files import load


def check(layout: Board | PathLike, *, theme: PathLike = DEFAULT_THEME) -> Verdict:
    """Whether a board, or a layout file, is legal, playable and printable in that theme."""
    board = layout if isinstance(layout, Board) else load(layout)
    game = game_for(board)
    theme_file = None if theme == DEFAULT_THEME else game.theme(theme)  # a theme loads the fonts
    with theme_file.drawing() if theme_file else nullcontext():
        problems = board_problems(board)
    if not problems and _needs_trial_drawing(board, theme):
        from printplay.jobs.trial_drawing import drawing_problems

        problems = tuple(drawing_problems(board, theme_file or game.theme(theme)))
    return Verdict(problems) if problems else game.verdict(board)


def _needs_trial_drawing(board: Board, theme: PathLike) -> bool:
    """Drawing takes up to a second, so it is skipped where all the words are known to fit."""
    name = board.name or ""
    return (
        len(name) > MAX_NAME // 2
        or not name.isascii()
        or game_for(board).has_own_words(board)
        or (theme != DEFAULT_THEME and theme not in theme_files(board.game))
    )
