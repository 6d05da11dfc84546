"""The form of an own game's decks, and adding and removing them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any, Literal

from msgspec import Struct

from printplay.core.errors import InputError
from printplay.core.messages import counted, listing
from printplay.core.resources import data_folder
from printplay.engine.ruleset.sentence import words_of
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design import decks_tables, decks_uses, fields, parts_pictures
from printplay.games.custom.design.changes import with_data
from printplay.games.custom.design.decks_cards import Cards
from printplay.games.custom.design.decks_rows import table_in, unless_same, without_list
from printplay.games.custom.design.legend_room import with_legend_room
from printplay.games.custom.design.spreading import with_spread
from printplay.games.custom.keys import LONGEST_NAME, MOST_DECKS, PLAIN
from printplay.games.custom.subjects import name_from
from printplay.games.custom.variants import free_spaces
from printplay.games.designer import Arguments, Button, Field, GameText, Group

_ONE_SPACE_IN, _MOST_SCATTERED = 4, 6
_QUESTIONS = (
    {"question": "How many legs has a spider?", "answer": "8"},
    {"question": "Which is a fruit?", "answer": "Plum", "choices": ["Leek", "Plum", "Rice"]},
    {"question": "What do bees make?", "answer": "Honey"},
)


class _New(Struct):
    kind: Literal["actions", "questions"]


class _Deck(Struct):
    deck: str


class _Dropped(Struct):
    """With no `deck`, the list becomes a new one."""

    deck: str = ""
    replaces: bool = False


def form(game: GameText) -> Group:
    board = CustomBoard(game.board.graph)
    buttons = [
        Button("Action cards", "cards", "add-deck", {"kind": "actions"}),
        Button("Questions", "help-circle", "add-deck", {"kind": "questions"}),
    ]
    looks = parts_pictures.deck_looks(game) if board.keys.decks else {}
    groups = [_deck(game, board, key, *looks.get(key, ("", ""))) for key in board.keys.decks]
    return Group("decks", "Decks", (), groups, buttons * (len(groups) < MOST_DECKS))


def _deck(game: GameText, board: CustomBoard, key: str, icon: str, colour: str) -> Group:
    cards, keys, path = Cards(game, key, board), board.keys.decks[key], ("decks", key)
    table, name = cards.holder, keys.name or name_from(key)
    named = fields.text((*path, "name"), "Name", keys.name, placeholder=name_from(key))
    discards = "Otherwise, each goes straight back in."
    own = [
        replace(named, change=lambda typed: decks_uses.renamed(game, key, str(typed).strip())),
        fields.icon((*path, "icon"), "Icon", table.get("icon"), usual=icon),
        fields.colour((*path, "colour"), "Colour", table.get("colour"), usual=colour),
        _template(game, key, table.get("template") or ""),
        fields.switch((*path, "discard"), "Drawn cards stay out", keys.discard, discards),
    ]
    used = [words for _, words in decks_uses.uses(board, key)]
    spaces = 0 if used else _spaces_for(board)
    words = f"Add {counted(spaces, 'space')} that {'draws' if spaces == 1 else 'draw'} from it"
    details = {
        "tables": [cards.described()],
        "swatch": fields.swatch(colour),
        "glyph": fields.glyph(icon),
        "note": f"It is used by {listing(used)}." if used else "",
        "idle": bool(not used and board.keys.win),
        "offer": Button(words, "map-marker-plus", "use-deck", {"deck": key}) if spaces else None,
    }
    remove = Button("Remove the deck", "delete", "remove-deck", {"deck": key})
    total = counted(sum(card.get("copies", 1) for card in keys.cards), "card")
    return Group(key, name, [unless_same(game, f) for f in own], (), [remove], total, details)


def _template(game: GameText, deck: str, value: str) -> Field:
    shipped = sorted(p.stem for p in (data_folder("templates") / "cards").glob("*.toml"))
    own = {value, *(p.name for p in game.folder.glob("[!.]*.toml") if _is_template(p.read_bytes()))}
    choices = [("", "The usual"), *((name, name_from(name)) for name in shipped if name != "game")]
    choices += [(name, name) for name in sorted(own - dict(choices).keys())]
    return fields.choice(("decks", deck, "template"), "Design", value, choices)


def _is_template(content: bytes) -> bool:
    return bool(re.search(rb"(?m)^\s*\[\[(front|back)\]\]", content))


def _spaces_for(board: CustomBoard) -> int:
    """How many of the plain spaces a new deck should get."""
    if not board.keys.win:
        return 0
    plain = sum(board.nodes[space]["kind"] == PLAIN for space in free_spaces(board.graph))
    return min(-(-plain // _ONE_SPACE_IN), _MOST_SCATTERED)


def free_key(name: str, taken: Iterable[str]) -> tuple[str, str]:
    """A key for something of that name, and the name with any number that it needs."""
    used = {*map(words_of, taken)}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    name = next(each for each in names if words_of(each) not in used)
    return "-".join(words_of(name)), name


def _with_deck(game: GameText, name: str, table: dict[str, Any]) -> str:
    keys, data = CustomBoard(game.board.graph).keys, game.data()
    if len(keys.decks) >= MOST_DECKS:
        raise InputError(f"a game can have {MOST_DECKS} decks. Remove one first.")
    name = " ".join(re.findall(r"[^\W_]+", name))[: LONGEST_NAME - 4].strip()
    name = name_from(name) if name[:1].isalpha() else f"Deck {name}".strip()[: LONGEST_NAME - 4]
    key, name = free_key(name, [*keys.decks, *(deck.name for deck in keys.decks.values())])
    data.setdefault("decks", {})[key] = {"name": name, **table}
    return with_data(game, data)


def _add(game: GameText, arguments: Arguments) -> str:
    if fields.given_as(arguments, _New).kind == "questions":
        return _with_deck(game, "Quiz", {"discard": True, "cards": [*_QUESTIONS]})
    board = CustomBoard(game.board.graph)
    cards: list[dict[str, Any]] = [
        {"title": "Lucky day", "picture": "🍀", "do": "roll again"},
        {"title": "Nap time", "picture": "😴", "do": "miss a turn"},
    ]
    if board.nodes:
        cards.insert(0, {"title": "Tailwind", "picture": "🎈", "do": "forward 2", "copies": 2})
    for resource in [*board.keys.resources][:1]:
        cards.append({"title": "A gift", "picture": "🎁", "do": f"gain 1 {resource}", "copies": 2})
    if not board.keys.win:  # a game in prose gets no rules that its rulebook does not have
        cards = [{"title": "Lucky day", "picture": "🍀", "text": "Take another turn.", "copies": 4}]
    return _with_deck(game, "Surprise", {"cards": cards})


def _from_list(game: GameText, arguments: Arguments) -> str:
    from printplay.games.custom.design.decks_lists import dropped_cards  # slow to load

    given = fields.given_as(arguments, _Dropped)
    if not given.deck:
        name, new = dropped_cards(game, "", is_asked=False)
        return _with_deck(game, name, {"cards": new})
    cards = Cards(game, given.deck)
    _, new = dropped_cards(game, cards.holder.get("template") or "", cards.is_asked)
    cards.entries, cards.listed = new if given.replaces else [*cards.entries, *new], ""
    without_list(cards.holder)
    return cards.text()


def _use(game: GameText, arguments: Arguments) -> str:
    deck, board = fields.given_as(arguments, _Deck).deck, CustomBoard(game.board.graph)
    cards = Cards(game, deck, board)
    if any(decks_uses.uses(board, deck)):
        return game.text
    if not (spaces := _spaces_for(board)):
        raise InputError("the board has no plain space left. Add some on the Board tab.")
    keys = board.keys.decks[deck]
    is_quiz = cards.has_questions and not any("do" in card for card in keys.cards)
    kind, _ = free_key(deck, [*board.keys.spaces, *map(str, board.nodes), PLAIN])
    table = {"count": spaces, "do": f"ask {deck}: forward 2" if is_quiz else f"draw {deck}"}
    cards.data.setdefault("spaces", {})[kind] = ({"name": keys.name} if keys.name else {}) | table
    return with_legend_room(game, with_spread(game, with_data(game, cards.data)))


def _remove(game: GameText, arguments: Arguments) -> str:
    """Spaces that only draw from it become plain. Any other use is for the user to change."""
    deck, board, data = (
        fields.given_as(arguments, _Deck).deck,
        CustomBoard(game.board.graph),
        game.data(),
    )
    table_in(data, ("decks", deck))
    keys, own = board.keys.decks[deck], decks_uses.own_kinds(board, deck)
    used = [*decks_uses.uses(board, deck)]
    scattered = [kind for kind in own if board.keys.spaces[kind].count is not None]
    needing = [words for kind, words in used if kind not in scattered]
    if needing := needing + ["a mat"] * any(decks_uses.mat_slots(data, deck, keys.name)):
        name = keys.name or name_from(deck)
        raise InputError(f"{name} is used by {listing(needing)}. Change that first.")
    for kind, words in used:
        del data["spaces"][kind]
        data.get("placed", {}).get("kinds", {}).pop(kind, None)
        game.told.append(f"{words[0].upper()}{words[1:]} drew from that deck, and are now plain.")
    del data["decks"][deck]
    return with_data(game, {key: value for key, value in data.items() if value != {}})


COMMANDS = {
    "add-deck": _add,
    "deck-from-list": _from_list,
    "use-deck": _use,
    "remove-deck": _remove,
    **decks_tables.COMMANDS,
}
QUESTIONS = {"card-picture": parts_pictures.card}
