"""Checking a layout."""

from __future__ import annotations

from contextlib import nullcontext
from typing import TYPE_CHECKING

from printplay.board.model import Board, Problem, Verdict
from printplay.core.files import FontFiles, PathLike
from printplay.core.resources import DEFAULT_THEME, theme_files
from printplay.games.checking import MAX_NAME, board_problems
from printplay.games.registry import game_for
from printplay.jobs.layout_files import board_of

if TYPE_CHECKING:
    from printplay.themes.file import ThemeFile


def check(
    layout: Board | PathLike, *, theme: PathLike = DEFAULT_THEME, fonts: FontFiles = ()
) -> Verdict:
    """Whether a board, or a layout file, is legal, playable and printable in that theme."""
    board = board_of(layout)
    game = game_for(board)
    theme = game.chosen_theme(theme)
    is_plain = theme == DEFAULT_THEME and not fonts
    theme_file = None if is_plain else game.theme(theme, fonts)  # a theme loads the fonts
    with theme_file.drawing() if theme_file else nullcontext():
        problems = board_problems(board)
    if not problems and (fonts or _needs_trial_drawing(board, theme)):
        problems = tuple(_word_problems(board, theme, theme_file or game.theme(theme)))
    return Verdict(problems) if problems else game.verdict(board)


def _word_problems(board: Board, theme: PathLike, theme_file: ThemeFile) -> list[Problem]:
    """A user's theme may have words of its own all through the kit."""
    game = game_for(board)
    if game.has_full_word_check and theme in theme_files(board.game):
        from printplay.art.kit import KitSettings

        with theme_file.drawing():
            return game.word_problems(board, KitSettings(theme_file.theme))
    from printplay.jobs.trial_drawing import drawing_problems

    return drawing_problems(board, theme_file)


def _needs_trial_drawing(board: Board, theme: PathLike) -> bool:
    """Drawing takes up to a second, so it is skipped where all the words are known to fit."""
    name = board.name or ""
    return (
        len(name) > MAX_NAME // 2
        or not name.isascii()
        or game_for(board).has_own_words(board)
        or (theme != DEFAULT_THEME and theme not in theme_files(board.game))
    )
