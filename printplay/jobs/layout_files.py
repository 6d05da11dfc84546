"""Reading and saving layout files."""

import os
from collections.abc import Sequence
from pathlib import Path

from printplay.board.layout_file import game_of, is_untouched, layout_text
from printplay.board.model import Board, CheckError
from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.files import PathLike, has_content, kept_error, write_files
from printplay.core.inputs import noting_inputs
from printplay.core.messages import nearest
from printplay.core.options import require_type
from printplay.core.resources import GAME_FILE, ready_made_layouts
from printplay.core.tomlfile import TomlFile, read_text
from printplay.games.game import BROKEN
from printplay.games.head_starts import head_start_problems
from printplay.games.registry import find_game, game_for, game_names


def load(layout: PathLike) -> Board:
    """The board in a layout file or a folder's game.toml, or the ready-made board of that name.

    It is not checked.
    """
    require_type("layout", layout, str | os.PathLike, "a file or a ready-made layout's name")
    path = Path(layout)
    if os.path.isfile(allowed_path(path / GAME_FILE)):  # noqa: PTH113 (never raises)
        path /= GAME_FILE
    if not path.suffix and not os.path.isfile(allowed_path(path)):  # noqa: PTH113 (never raises)
        shipped = ready_made_layouts()
        if str(path) in shipped:
            path = shipped[str(path)]
        elif str(path) in game_names():
            raise InputError(f"{path} is a game. Name a layout file, or make one with: generate.")
        elif guess := nearest(str(path), [*game_names(), *shipped]):
            raise InputError(f"{path}: there is no such file or name. Did you mean '{guess}'?")
    file = TomlFile.read(path)
    return find_game(game_of(file, game_names())).read(file)


def require_layout(argument: str, given: object) -> None:
    require_type(argument, given, Board | str | os.PathLike, "a Board, a file or a name")


def board_of(layout: Board | PathLike) -> Board:
    require_layout("layout", layout)
    return layout if isinstance(layout, Board) else load(layout)


def save(board: Board, file: PathLike, *, force: bool = False) -> Path:
    """Write the board's layout file. One that somebody edited is replaced only with `force`."""
    require_type("board", board, Board, "a Board")
    game = game_for(board)
    # Saving would lose the change, or give a file that cannot be read.
    if not game.schema.is_valid(board.graph) or head_start_problems(game, board):
        raise CheckError("the board", (BROKEN,))
    write_files(layout_files([(Path(file), board)], force))
    return Path(file)


@noting_inputs()  # apart from the job's own: these files are read only to be replaced
def layout_files(boards: Sequence[tuple[Path, Board]], force: bool) -> dict[Path, bytes]:
    """What to write so that each path holds its board, leaving people's own files alone."""
    files = {}
    for path, board in boards:
        text = _layout_text(board, path)
        if not force and has_content(path) and not _is_unedited(path):
            if _has_same_board(path, text):
                continue
            raise kept_error([path])
        files[path] = text.encode()
    return files


def _layout_text(board: Board, path: Path) -> str:
    return layout_text(board, game_for(board).write(board, path.parent), path.parent)


def _is_unedited(path: Path) -> bool:
    try:
        return is_untouched(read_text(path))
    except InputError:
        return False


def _has_same_board(path: Path, text: str) -> bool:
    try:
        return _layout_text(load(path), path) == text
    except InputError:
        return False
