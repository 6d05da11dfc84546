"""The check that every job runs on a board before it uses it."""

from collections.abc import Iterator

from printplay.board.model import Board, CheckError, Problem
from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.games.registry import game_for

MAX_NAME = 40


def require_passing(board: Board, label: str) -> None:
    """Raise a CheckError if the board has problems. Unlike `check`, this does not draw it."""
    if problems := board_problems(board):
        raise CheckError(label, problems)


def board_problems(board: Board) -> tuple[Problem, ...]:
    return (*game_for(board).problems(board), *_name_problems(board.name or ""))


def _name_problems(name: str) -> Iterator[Problem]:
    if len(name) > MAX_NAME:
        yield Problem(
            "name", f"The name {quoted(name)} is too long to print. Keep it to {MAX_NAME} letters."
        )
    elif not (name.isascii() and name.isprintable()):
        from printplay.draw.text.typefaces import current_typefaces  # loads the fonts

        try:
            current_typefaces().require(name, "regular")
        except InputError as error:
            yield Problem("name", "In the key 'name', " + error.message)
