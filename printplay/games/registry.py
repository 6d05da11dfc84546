"""Finding games. Every folder beside this file is one, named as the game is with _ for -."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from printplay.core.errors import InputError
from printplay.core.words import unknown
from printplay.games.game import Game


@cache
def game_names() -> tuple[str, ...]:
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return tuple(sorted(module.name.replace("_", "-") for module in modules if module.ispkg))


@cache
def find_game(name: str) -> Game:
    if name not in game_names():
        raise InputError(unknown("game", name, game_names()))
    game: Game = import_module(f"printplay.games.{name.replace('-', '_')}").GAME
    return game
