"""Where a game's sentences name a resource or a kind of space, and how they follow its name."""

import copy
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from printplay.core.errors import InputError
from printplay.core.messages import first_few, quoted
from printplay.engine.ruleset.effects import Effect
from printplay.engine.ruleset.parser import parse_effect
from printplay.engine.ruleset.sentence import EffectError, Sentence, words_of
from printplay.engine.ruleset.settings_parser import parse_goal
from printplay.engine.ruleset.vocabulary import Vocabulary
from printplay.games.custom.board import PLAIN, CustomBoard
from printplay.games.custom.compiling import vocabulary
from printplay.games.custom.design.changes import with_data
from printplay.games.custom.design.effects_words import GameWords, words_of_game
from printplay.games.custom.keys import LONGEST_NAME
from printplay.games.designer import GameText


class _Use(NamedTuple):
    """`path` leads to its text in the file, unless it is a card of a spreadsheet."""

    where: str
    path: tuple[str | int, ...]
    text: str
    parse: Callable[[str, Vocabulary], Any] = parse_effect


def require_unused(game: GameText, table: str, key: str, name: str) -> None:
    words = words_of_game(game)
    places = [use.where for use in _uses(game, table, key) if use.path[:2] != (table, key)]
    if table == "resources":
        parts = words.keys.parts or {}
        places += (f"the part {quoted(k)}" for k, part in parts.items() if _tracks(part, key))
    else:
        for space in words.board.ruleset.spaces.values():
            if key in space.counts_as:
                places.append(f"the {words.looks.spaces[space.kind].name} space")
    if places:
        found = first_few([*dict.fromkeys(places)], ", ")
        raise InputError(f"{name} cannot be removed yet, as it is used by {found}.")


def with_name(game: GameText, table: str, key: str, typed: object) -> str:
    """Its key stays, so that a spreadsheet's cards and a grid's map can go on using that."""
    words, data, name = words_of_game(game), game.data(), " ".join(str(typed).split())
    require_free(words, table, name, key)
    entry = data.setdefault(table, {}).setdefault(key, {})
    entry["name"] = name
    if not name:
        del entry["name"]
    graph = words.board.graph.copy()
    graph.graph[table] = copy.deepcopy(graph.graph[table])
    graph.graph[table].setdefault(key, {})["name"] = name
    renamed = GameWords(CustomBoard(graph))
    for use in _uses(game, table, key):
        meant = use.parse(use.text, words.names)
        text = renamed.written(meant) if isinstance(meant, Effect) else renamed.written_goal(meant)
        _put(data, use.path, text or use.text)
    return with_data(game, data)


def new_key(words: GameWords, table: str, name: str) -> str:
    require_free(words, table, name)
    if not (key := "-".join(filter(str.isalnum, words_of(name)))):
        raise InputError("give it a name with a letter or a digit in it.")
    return key


def require_free(words: GameWords, table: str, name: str, own: str = "") -> None:
    if len(name) > LONGEST_NAME:
        raise InputError(f"that name is over the limit of {LONGEST_NAME} letters. Shorten it.")
    names = words.names.resources if table == "resources" else words.names.kinds
    for text in (name, " ".join(filter(str.isalnum, words_of(name)))):
        count, keys = names.match(Sentence(text))
        if count == len(words_of(text)) and (others := [key for key in keys if key != own]):
            other = getattr(words.looks, table)[others[0]].name
            also = f" by {other}" * (words_of(other) != words_of(name))
            raise InputError(f"the name {quoted(name)} is taken{also}. Choose another.")


def _uses(game: GameText, table: str, key: str) -> Iterator[_Use]:
    """The sentences that would mean something else, or nothing, in a game without it."""
    words = words_of_game(game)
    graph = words.board.graph.copy()
    keys = CustomBoard(graph).keys
    getattr(keys, table).pop(key, None)
    for node in graph.nodes.values() if table == "spaces" else ():
        node["kind"] = PLAIN if node["kind"] == key else node["kind"]
    without = vocabulary(keys, graph)
    for use in _sentences(words, game.data()):
        try:
            if use.text and use.parse(use.text, without) != use.parse(use.text, words.names):
                yield use
        except EffectError:
            yield use


def _sentences(words: GameWords, data: dict[str, Any]) -> Iterator[_Use]:
    keys, looks = words.keys, words.looks
    yield _Use("the way to win", ("win",), keys.win, parse_goal)
    for number, face in enumerate(keys.roll if isinstance(keys.roll, list) else ()):
        if isinstance(face, str):
            yield _Use(f"face {number + 1} of the spinner", ("roll", number), face)
    for roll, text in keys.rolls.items():
        yield _Use(f"the special roll {quoted(roll)}", ("rolls", roll), text)
    for kind, table in keys.spaces.items():
        for key, text in (("do", table.do), ("pass", table.on_pass)):
            yield _Use(f"the {looks.spaces[kind].name} space", ("spaces", kind, key), text)
    for key, deck in keys.decks.items():
        typed = data["decks"][key].get("cards") or deck.cards
        numbers = (n for n, card in enumerate(typed) if card.get("copies", 1))  # as in the file
        for number, card in zip(numbers, deck.cards, strict=True):
            where = f"card {number + 1} of {looks.decks[key].name}"
            yield _Use(where, ("decks", key, "cards", number, "do"), card.get("do", ""))


def _put(data: Any, path: tuple[str | int, ...], text: str) -> None:
    if path[0] == "decks" and "list" in data["decks"][path[1]]:
        return
    for step in path[:-1]:
        data = data[step]
    data[path[-1]] = text


def _tracks(part: object, resource: str) -> bool:
    if isinstance(part, dict):
        return part.get("resource") == resource or _tracks([*part.values()], resource)
    return isinstance(part, list) and any(_tracks(item, resource) for item in part)
