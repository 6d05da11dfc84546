"""Finding games. Every folder beside this file is one, named as the game is with _ for -.

Other packages may add more, but cannot replace a built-in game.
"""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.core.plugins import installed_games
from printplay.games.game import Game


@cache
def _built_in_games() -> dict[str, str]:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return {m.name.replace("_", "-"): f"printplay.games.{m.name}" for m in modules if m.ispkg}


@cache
def game_names() -> tuple[str, ...]:
    return tuple(dict.fromkeys([*sorted(_built_in_games()), *sorted(installed_games())]))


@cache
def find_game(name: str) -> Game:
    if name in _built_in_games():
        game: Game = import_module(_built_in_games()[name]).GAME
        return game
    if name not in installed_games():
        raise InputError(unknown("game", name, game_names()))
    return _installed(name, installed_games()[name])


def game_for(board: Board) -> Game:
    """The board's game. If the board's own file describes that, it has the file's players."""
    return find_game(board.game).for_board(board)


def _installed(name: str, package: str) -> Game:
    try:
        game = import_module(package).GAME
    except Exception as error:  # a plugin may be written for another version of printplay
        fault = f"{type(error).__name__}: {error}"
    else:
        if isinstance(game, Game) and game.name == name:
            return game
        fault = f"its GAME is not a Game named '{name}'"
    raise InputError(
        f"the game '{name}', in the package {package}, cannot be loaded ({fault}). "
        "Upgrade that package, or uninstall it."
    )
