"""The names and numbers of spaces, and the rules that must follow when those change."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from string import ascii_lowercase
from typing import Any, NamedTuple

from printplay.board.model import Graph, moves_of, new_graph
from printplay.core.errors import InputError
from printplay.engine.ruleset.effects import GoTo
from printplay.engine.ruleset.parser import parse_effect
from printplay.engine.ruleset.sentence import EffectError, Sentence, words_of
from printplay.engine.ruleset.settings_parser import parse_goal, parse_roll_rule
from printplay.engine.ruleset.vocabulary import Vocabulary
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.compiling import vocabulary
from printplay.games.custom.design.board_draft import called, first_of

_NUMBERED = re.compile(r"([a-z]{0,2})([1-9][0-9]{0,2})")
_IN_PROSE = re.compile(r"(?i)\b((?:go (?:back |on )?to|space|square) )([a-z]{0,2}[0-9]+)\b")

WIN = "the way to win"

_Parse = Callable[[str, Vocabulary], object]


class Number(NamedTuple):
    """Such as 12, or a3 on a side track."""

    letters: str
    value: int

    def plus(self, more: int) -> str:
        return f"{self.letters}{self.value + more}"


def number_of(space: str) -> Number | None:
    match = _NUMBERED.fullmatch(space)
    return Number(match[1], int(match[2])) if match else None


def new_series(graph: Graph) -> Number:
    """The first number of a new side track."""
    used = {number.letters for space in graph if (number := number_of(space.lower()))}
    pairs = (a + b for a in ("", *ascii_lowercase) for b in ascii_lowercase)
    return Number(next(letters for letters in pairs if letters not in used), 1)


def shifted(graph: Graph, first: Number, by: int) -> dict[str, str]:
    """New names for that number and all that follow it."""
    return {
        space: number.plus(by)
        for space in graph
        if (number := number_of(space)) and number.letters == first.letters and number >= first
    }


class _Mention(NamedTuple):
    space: str
    start: int
    end: int


def _mentions(text: str, parse: _Parse, names: Vocabulary) -> list[_Mention]:
    """Where the parser reads a space, so that the 3 of 'forward 3' is never taken for one."""
    found, whole = dict[int, _Mention](), Sentence(text).typed()

    def noting(sentence: Sentence) -> str:
        start, first = len(whole) - len(sentence.typed()), sentence.position
        space = Vocabulary.space(names, sentence)
        last, sentence.position = sentence.position, first
        found[start] = _Mention(space, start, start + len(sentence.typed(last - first)))
        sentence.position = last
        return space

    names.space = noting  # type: ignore[method-assign]
    with suppress(EffectError):
        parse(text, names)
    return [found[start] for start in sorted(found)]


def _parse_roll(text: str, names: Vocabulary) -> object:
    return parse_roll_rule(text, GoTo(""), names)


def _sentences(keys: dict[str, Any]) -> Iterator[tuple[str, Any, Any, _Parse]]:
    """What each is called, the table or list that holds it, its key there, and its parser."""
    yield WIN, keys, "win", parse_goal
    for number, face in enumerate(keys["roll"] if isinstance(keys["roll"], list) else ()):
        if isinstance(face, str):
            yield "a face of the die", keys["roll"], number, parse_effect
    for roll in keys["rolls"]:
        yield f"the rule for a roll of {roll}", keys["rolls"], roll, parse_effect
    for kind, table in keys["spaces"].items():
        for key in filter(table.get, ("do", "pass")):
            yield f"the effect of {table.get('name') or kind}", table, key, parse_effect
    for name, deck in keys["decks"].items():
        for card in (card for card in deck["cards"] if card.get("do")):
            yield f"a card of {deck.get('name') or name}", card, "do", parse_effect


def named_by_rules(graph: Graph) -> list[tuple[str, str]]:
    """Each space that a rule names, and what that rule is called."""
    names, keys = vocabulary(CustomBoard(graph).keys, graph), graph.graph
    texts = [(what, table[key], parse) for what, table, key, parse in _sentences(keys)]
    texts += [("a rule for a roll", roll, _parse_roll) for roll in keys["rolls"]]
    return [
        (mention.space, what)
        for what, text, parse in dict.fromkeys(texts)
        for mention in _mentions(text, parse, names)
    ]


def named_by_win(graph: Graph) -> set[str]:
    names = vocabulary(CustomBoard(graph).keys, graph)
    return {mention.space for mention in _mentions(graph.graph["win"], parse_goal, names)}


def require_spare(graph: Graph, spaces: Collection[str]) -> None:
    """That the game can do without those spaces."""
    if (start := first_of(graph)) in spaces:
        raise InputError(f"the pawns start on {called(graph, start)}, so it must stay.")
    for space, what in named_by_rules(graph):
        if space in spaces:
            raise InputError(f"{what} needs {called(graph, space)}. Change that first.")


def renamed(graph: Graph, new_names: Mapping[str, str]) -> Graph:
    """Its rules, labels, pins and players' own paths follow. It takes over the graph's keys."""
    if not new_names:
        return graph
    keys, names = graph.graph, vocabulary(CustomBoard(graph).keys, graph)

    def name(space: str) -> str:
        return new_names.get(space, space)

    def reworded(text: str, parse: _Parse) -> str:
        new = whole = Sentence(text).typed()
        for space, start, end in reversed(_mentions(text, parse, names)):
            own = words_of(space)  # it may be called by its kind, which stays as it is
            if space in new_names and words_of(whole[start:end])[-len(own) :] == own:
                new = new[:start] + name(space) + new[end:]
        return text if new == whole else new

    for _, table, key, parse in _sentences(keys):
        table[key] = reworded(table[key], parse)
    keys["rolls"] = {reworded(roll, _parse_roll): rule for roll, rule in keys["rolls"].items()}
    cards = [card for deck in keys["decks"].values() for card in deck["cards"]]
    for table in (each for each in (*keys["spaces"].values(), *cards) if each.get("text")):
        table["text"] = _IN_PROSE.sub(lambda found: found[1] + name(found[2]), table["text"])
    for key in filter(keys.get, ("starts", "homes")):
        keys[key] = [[*map(name, path)] for path in keys[key]]
    if "labels" in keys:
        keys["labels"] = {name(space): label for space, label in keys["labels"].items()}
    if "pinned" in keys:
        keys["pinned"] = [*map(name, keys["pinned"])]
    new = new_graph((name(space), node) for space, node in graph.nodes.items())
    new.graph.update(keys)
    new.add_edges_from((name(a), name(b), move) for a, b, move in moves_of(graph))
    return new
