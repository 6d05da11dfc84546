"""What players collect: the form and the commands for a game's resources."""

from dataclasses import replace
from functools import partial

import msgspec

from printplay.core.errors import InputError
from printplay.engine.ruleset.verbs import MOST_OF_A_RESOURCE
from printplay.games.custom.design import fields
from printplay.games.custom.design.changes import with_data, with_key
from printplay.games.custom.design.effects_uses import new_key, require_unused, with_name
from printplay.games.custom.design.effects_words import words_of_game
from printplay.games.custom.keys import MOST_RESOURCES
from printplay.games.custom.subjects import name_from
from printplay.games.designer import Arguments, Button, GameText, Group

_TABLE = "resources"
_HELP = "What players collect and spend, such as coins. The kit has tokens for each."


class Named(msgspec.Struct):
    name: str


def group(game: GameText) -> Group:
    words = words_of_game(game)
    groups = [_resource(game, key) for key in words.keys.resources]
    buttons = [Button("Add", "plus", "add-resource", asks="A new resource’s name")]
    if not groups:
        buttons.insert(0, Button("Add coins", "circle-multiple", "add-resource", {"name": "Coin"}))
    return Group(
        _TABLE,
        "Resources",
        groups=groups,
        buttons=buttons if len(groups) < MOST_RESOURCES else [],
        summary=", ".join(each.title for each in groups) or "None yet",
        details={"glyph": "circle-multiple", "help": "" if groups else _HELP},
    )


def _resource(game: GameText, key: str) -> Group:
    words, at = words_of_game(game), (_TABLE, key)
    table, look = words.keys.resources[key], words.looks.resources[key]
    name = fields.text((*at, "name"), "Name", look.name)
    most = fields.number((*at, "max"), "Hold at most", table.max, 1, MOST_OF_A_RESOURCE)
    start = fields.number((*at, "start"), "Start with", table.start, 0, MOST_OF_A_RESOURCE)
    controls = [
        replace(name, change=partial(with_name, game, *at)),
        replace(start, change=lambda typed: _with_start(game, key, start.parse(typed))),
        most,
        fields.icon((*at, "icon"), "Icon", table.icon, usual=look.icon),
        fields.colour((*at, "colour"), "Colour", table.colour, usual=look.colour),
    ]
    return Group(
        key,
        look.name,
        controls,
        buttons=[Button(f"Remove {look.name}", "delete", "remove-resource", {"name": key})],
        summary=f"Start with {table.start}, hold at most {table.max}",
        details={"swatch": look.colour, "glyph": fields.glyph(look.icon)},
    )


def _with_start(game: GameText, key: str, start: object) -> str:
    """The most that can be held gives way."""
    data, most = game.data(), words_of_game(game).keys.resources[key].max
    count = start if isinstance(start, int) else 0
    data[_TABLE][key] |= {"start": count} | ({"max": count} if count > most else {})
    return with_data(game, data)


def _add(game: GameText, arguments: Arguments) -> str:
    name, words = " ".join(fields.given_as(arguments, Named).name.split()), words_of_game(game)
    if len(words.keys.resources) >= MOST_RESOURCES:
        raise InputError(f"a game can have at most {MOST_RESOURCES} resources.")
    key = new_key(words, _TABLE, name)
    named = {} if name_from(key).lower() == name.lower() else {"name": name}
    return with_key(game, (_TABLE, key), {**named, "start": 0})


def _remove(game: GameText, arguments: Arguments) -> str:
    key, looks = fields.given_as(arguments, Named).name, words_of_game(game).looks.resources
    if key not in looks:
        return game.text
    require_unused(game, _TABLE, key, looks[key].name)
    data = game.data()
    del data[_TABLE][key]
    return with_data(game, data)


COMMANDS = {"add-resource": _add, "remove-resource": _remove}
