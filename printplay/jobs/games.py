"""Listing the games."""

from collections.abc import Mapping
from dataclasses import dataclass

from printplay.core.resources import ready_made_layouts, theme_files
from printplay.core.tomlfile import TomlFile
from printplay.games.registry import find_game, game_names


@dataclass(frozen=True)
class GameInfo:
    """`options` gives each option's default; `layouts` describes each ready-made board."""

    name: str
    title: str
    players: range
    options: Mapping[str, int | str | None]
    layouts: Mapping[str, str]
    themes: tuple[str, ...]


def list_games() -> list[GameInfo]:
    """Every game, with its options and ready-made layouts."""
    files = {name: TomlFile.read(path) for name, path in ready_made_layouts().items()}
    return [
        GameInfo(
            game.name,
            game.title,
            game.players,
            {option.name: option.default for option in game.options},
            {
                name: file.text.partition("\n")[0].lstrip("# ")
                for name, file in files.items()
                if file.data["game"] == game.name
            },
            tuple(theme_files(game.name)),
        )
        for game in map(find_game, game_names())
    ]
