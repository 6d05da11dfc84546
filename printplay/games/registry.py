"""Finding games. Every folder beside this file is one, named as the game is with _ for -.

Other packages may add more, but cannot replace a built-in game.
"""

import pkgutil
from collections.abc import Hashable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.core.plugins import installed_games
from printplay.games.game import Game

_SHARED = "classroom"  # the one folder that is not a game


@cache
def _built_in_games() -> dict[str, str]:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    folders = (module.name for module in modules if module.ispkg and module.name != _SHARED)
    return {name.replace("_", "-"): f"printplay.games.{name}" for name in folders}


@cache
def game_names() -> tuple[str, ...]:
    return tuple(dict.fromkeys([*sorted(_built_in_games()), *sorted(installed_games())]))


def is_game(name: str) -> bool:
    """Other packages' games are slow to list, so they are looked for last."""
    return name in _built_in_games() or name in installed_games()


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


def from_graph(graph: Any, /, *, start: Hashable | None = None, **keys: Any) -> Board:
    """A board of the user's own game, laid out but not checked. `graph` is not changed.

    `graph` is any networkx graph. Each node is a space, named by the node as a string, such as
    "7" or "(0, 1)". A node's `kind` names one of `spaces`; other attributes are not read. An
    undirected graph is two-way, and its arrows lead from Start towards the goal.

    Pawns start on `start`, or else on the node named "start", the only node with no way in, or
    the first. `keys` are those of a game's file, with _ for -: title, win, roll, players, spaces,
    resources, decks, rolls, seed, board_size, two_way, shape and so on. Files that they name are
    found from the current folder. Raises an InputError that lists every fault by its key.
    """
    from printplay.games.custom.from_graph import from_graph

    return from_graph(graph, start=start, **keys)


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
