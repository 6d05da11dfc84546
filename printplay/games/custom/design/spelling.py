"""The usual spelling of each key of a game's file, among those that its reader accepts."""

from dataclasses import fields
from typing import Any

from printplay.core.data_changes import respelt
from printplay.core.toml_lines import KeyPath
from printplay.games.designer import GameText

_GROUPS = ("resources", "spaces", "decks", "parts")


def usual_key(table: KeyPath, key: str) -> str:
    """The names that a user chooses, as of a space or a deck, stay as they are."""
    match table:
        case ("decks", _, "cards", int()):
            field = key.strip().lower()
            return {"color": "colour", "flavor": "flavour"}.get(field, field)
        case () | ("board" | "placed",) | ("board", "labels", _) | ("placed", "at" | "edges", _):
            pass
        case (group, _) if group in _GROUPS:
            pass
        case _:
            return key
    return key.lower().replace("_", "-").replace("color", "colour")


class UsualText(GameText):
    """A topic need not know that its user wrote `Color` for `colour`."""

    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = respelt(super().data(), usual_key)
        return data


def usual(game: GameText) -> GameText:
    if isinstance(game, UsualText):
        return game
    return UsualText(**{each.name: getattr(game, each.name) for each in fields(game)})
