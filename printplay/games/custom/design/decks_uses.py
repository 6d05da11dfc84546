"""Where a game draws from a deck, and keeping those places right as the deck changes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from printplay.core.errors import InputError
from printplay.engine.ruleset.effects import Ask, Draw, Effect, parts_of
from printplay.engine.ruleset.model import Faces
from printplay.engine.ruleset.sentence import NUMBERS, Sentence
from printplay.engine.ruleset.vocabulary import Names
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design.changes import with_data
from printplay.games.custom.design.decks_rows import table_in
from printplay.games.custom.subjects import name_from
from printplay.games.designer import GameText

_BEFORE_A_DECK = re.compile(
    rf"(?i)\b(?:draw|ask)\s+(?:(?:\d+|{'|'.join(NUMBERS)}|cards?|question|from|the)\s+)*$"
)


def _draws(effect: object, deck: str) -> bool:
    parts = parts_of(effect) if isinstance(effect, Effect) else ()
    return any(isinstance(part, Draw | Ask) and part.deck == deck for part in parts)


def own_kinds(board: CustomBoard, deck: str) -> list[str]:
    """The kinds of space that do nothing but draw from the deck."""
    kinds = (
        space.kind
        for space in board.ruleset.spaces.values()
        if isinstance(space.do, Draw | Ask) and space.do.deck == deck and not space.on_pass
    )
    return [*dict.fromkeys(kinds)]


def uses(board: CustomBoard, deck: str) -> Iterator[tuple[str, str]]:
    """Each place that draws from the deck: its kind of space, if it is one, and words for it."""
    rules, keys = board.ruleset, board.keys
    if isinstance(rules.roll, Faces) and any(_draws(face, deck) for face in rules.roll.faces):
        yield "", "the roll"
    if any(_draws(rule.effect, deck) for rule in rules.roll_rules):
        yield "", "a special roll"
    for kind, space in {space.kind: space for space in rules.spaces.values()}.items():
        if _draws(space.do, deck) or _draws(space.on_pass, deck):
            words = f"the {keys.spaces[kind].name or name_from(kind)} spaces"
            yield "" if _draws(space.on_pass, deck) else kind, words
    for key, other in rules.decks.items():
        if key != deck and any(_draws(card.do, deck) for card in other.cards):
            yield "", f"a card of {keys.decks[key].name or name_from(key)}"


def renamed(game: GameText, deck: str, name: str) -> str:
    """Effects call it by its new name. Its key stays, since lists and other files may use that."""
    keys = CustomBoard(game.board.graph).keys
    others = Names("deck", {key: each.name for key, each in keys.decks.items() if key != deck})
    if name and others.match(sentence := Sentence(name))[0] >= len(sentence.ahead(len(name))):
        raise InputError("another deck has that name. Choose a different one.")
    for called in (name, deck):  # a name such as "2 or 3" cannot stand in an effect
        with suppress(InputError):
            text = _renamed(game, deck, name, called or deck)
            if _rules(CustomBoard(game.read(text).graph)) == _rules(CustomBoard(game.board.graph)):
                return text
    return _renamed(game, deck, name, deck)


def _rules(board: CustomBoard) -> object:
    rules = board.ruleset
    cards = [[card.do for card in deck.cards] for deck in rules.decks.values()]
    return rules.roll, rules.roll_rules, rules.spaces, cards


def _renamed(game: GameText, deck: str, name: str, called: str) -> str:
    decks, data = CustomBoard(game.board.graph).keys.decks, game.data()
    names = Names("deck", {key: each.name for key, each in decks.items()})
    old = decks[deck].name

    def followed(value: Any, is_effect: bool = False) -> Any:
        if isinstance(value, list):
            return [followed(item, is_effect) for item in value]
        if isinstance(value, dict):
            return {
                k: followed(v, is_effect or k in ("do", "pass", "roll", "rolls"))
                for k, v in value.items()
            }
        return _called(value, names, deck, called) if is_effect and type(value) is str else value

    data = followed(data)
    tables = [table_in(data, ("decks", deck))]
    namesake = data.get("spaces", {}).get(deck, {})
    tables += [namesake] if old and namesake.get("name") == old else []
    for table in tables:
        table["name"] = name
        if not name:
            del table["name"]
    for slot in mat_slots(data, old):
        slot.update({key: deck for key in slot if key.lower() == "deck"})
    return with_data(game, data)


def _called(effect: str, names: Names, deck: str, called: str) -> str:
    done = 0
    pieces = []
    for word in re.finditer(r"[^\W_]+", effect):
        if word.start() >= done and _BEFORE_A_DECK.search(effect[done : word.start()]):
            sentence = Sentence(effect[word.start() :])
            count, keys = names.match(sentence)
            if keys == [deck]:
                pieces += [effect[done : word.start()], called]
                done = word.start() + len(sentence.typed(count))
    return "".join(pieces) + effect[done:]


def mat_slots(data: dict[str, Any], *names: str) -> Iterator[dict[str, Any]]:
    """The places on mats that name their deck so."""
    wanted = {name.casefold() for name in names if name}
    for part in data.get("parts", {}).values():
        for slot in part.get("slots") or ():
            keys = {k.lower(): v for k, v in slot.items()} if isinstance(slot, dict) else {}
            if keys.get("deck", "").casefold() in wanted:
                yield slot
