"""The designer of a user's own game. Each topic's module has a form, commands and questions."""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any

from printplay.core.errors import InputError
from printplay.games.custom.design import board, decks, decks_tables, kinds, parts, rules
from printplay.games.custom.design.board_new import empty_game
from printplay.games.custom.design.changes import with_board, with_key
from printplay.games.custom.design.decks_rows import GONE
from printplay.games.custom.design.legend_room import with_legend_room
from printplay.games.custom.design.spelling import usual
from printplay.games.custom.design.spreading import with_spread
from printplay.games.custom.design.wording import worded
from printplay.games.designer import Arguments, GameText, GoneError, Group, KeyPath

__all__ = [
    "after",
    "answer",
    "empty_game",
    "form",
    "topic_of",
    "with_board",
    "with_value",
    "worded",
]

_TOPICS: Mapping[str, ModuleType] = {
    "board": board,
    "spaces": kinds,
    "rules": rules,
    "decks": decks,
    "parts": parts,
}
# The topic whose form has a table's keys. The keys at the top of the file are rules.
_TOPIC_OF = {
    "board": "board",
    "board-size": "board",
    **{t: t for t in ("spaces", "decks", "parts")},
}


def form(game: GameText, topic: str) -> Group:
    if topic not in _TOPICS:
        raise InputError("there is no such form.")
    group: Group = _TOPICS[topic].form(usual(game))
    return group


def topic_of(path: KeyPath) -> str:
    return _TOPIC_OF.get(path[0], "rules")


def with_value(game: GameText, path: KeyPath, typed: object) -> str:
    if decks_tables.is_a_cell(path):
        return decks_tables.with_cell(usual(game), path, typed)
    for field in form(game, topic_of(path)).all_fields():
        if field.path == path:
            text = field.change(typed) if field.change else with_key(game, path, field.parse(typed))
            return with_legend_room(game, with_spread(game, text))
    raise GoneError(GONE)


def after(game: GameText, command: str, arguments: Arguments) -> str:
    text: str = _handler("COMMANDS", command)(usual(game), arguments)
    return text


def answer(game: GameText, question: str, arguments: Arguments) -> object:
    return _handler("QUESTIONS", question)(usual(game), arguments)


def _handler(table: str, name: str) -> Callable[[GameText, Arguments], Any]:
    for module in _TOPICS.values():
        if handler := getattr(module, table, {}).get(name):
            return handler  # type: ignore[no-any-return]
    raise InputError("the studio cannot do that. Load the page again.")
