"""The way to win, as menus."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from printplay.core.errors import InputError
from printplay.draw.text.markup import plain_text
from printplay.engine.ruleset.model import Goal, Have, Laps, Most, Reach
from printplay.engine.ruleset.settings_parser import MOST_LAPS, MOST_ROUNDS
from printplay.games.custom.board import FINISH
from printplay.games.custom.design import fields
from printplay.games.custom.design.changes import with_data
from printplay.games.custom.design.effects_words import GameWords, words_of_game
from printplay.games.designer import Field, GameText, Group
from printplay.themes.placeholders import capitalised

_WAYS = {
    "Reach": "Reach a space",
    "Have": "Collect enough",
    "Laps": "Finish some laps",
    "Most": "Have the most",
    "none": "My own rules",
}
_PRINT_ONLY = "With your own rules, the game is only printed. It cannot be played or tested here."
_USUAL_AMOUNT, _USUAL_ROUNDS = 10, 12


def group(game: GameText) -> Group:
    words = words_of_game(game)
    goal = words.board.ruleset.goal
    barred = ["Reach", "Laps"] if not words.spaces else ["Laps"] * bool(words.keys.grid)
    ways = [way for way in _WAYS.items() if way[0] not in barred]
    way = type(goal).__name__ if goal else "none"
    menu = fields.choice(("win", "way"), "To win", way, ways, "" if goal else _PRINT_ONLY)
    controls = [replace(menu, change=lambda typed: _with_way(game, fields.one_of(typed, ways)))]
    controls += _details(game, goal) if goal else ()
    summary = plain_text(words.wording.goal()) or "Your own rules, only for printing"
    return Group("win", "Way to win", controls, summary=summary, details={"glyph": "trophy"})


def _details(game: GameText, goal: Goal) -> Iterator[Field]:
    words = words_of_game(game)

    def setting(field: Field, changed: Callable[[Any], Goal]) -> Field:
        return replace(field, change=lambda typed: _with_goal(game, changed(field.parse(typed))))

    if isinstance(goal, Reach):
        spaces = [(space, capitalised(name)) for space, name in words.spaces]
        menu = fields.choice(("win", "space"), "Space", goal.space, spaces)
        yield replace(
            menu,
            change=lambda typed: _with_goal(
                game, Reach(fields.one_of(typed, spaces), goal.amounts)
            ),
        )
    if isinstance(goal, Reach | Have):
        for key, name in words.resources():
            label = f"With {name}" if isinstance(goal, Reach) else capitalised(name)
            count, most = dict(goal.amounts).get(key), words.keys.resources[key].max
            box = fields.number(("win", "amounts", key), label, count, 0, most, "", "None needed")
            yield setting(box, partial(_with_amount, goal, key))
    elif isinstance(goal, Laps):
        yield setting(
            fields.choice(("win", "laps"), "Laps", goal.laps, fields.numbers(1, MOST_LAPS)), Laps
        )
    else:
        names = [(key, capitalised(name)) for key, name in words.resources()]
        menu = fields.choice(("win", "resource"), "Of", goal.resource, names)
        yield setting(menu, lambda key: Most(str(key), goal.rounds))
        box = fields.number(("win", "rounds"), "After rounds", goal.rounds, 1, MOST_ROUNDS)
        yield setting(box, lambda rounds: Most(goal.resource, rounds or _USUAL_ROUNDS))


def _with_amount(goal: Reach | Have, key: str, count: int | None) -> Goal:
    amounts = tuple((k, n) for k, n in (dict(goal.amounts) | {key: count}).items() if n)
    if isinstance(goal, Have) and not amounts:
        raise InputError("the winner must collect something. Give another amount first.")
    return goal._replace(amounts=amounts)


def _with_goal(game: GameText, goal: Goal) -> str:
    return _with_win(game, game.data(), words_of_game(game).written_goal(goal))


def _with_win(game: GameText, data: dict[str, Any], win: str) -> str:
    if data.get("pawns") == 0:
        del data["pawns"]
    return with_data(game, data | {"win": win})


def _with_way(game: GameText, way: str) -> str:
    words, data = words_of_game(game), game.data()
    goal, resources = words.board.ruleset.goal, words.keys.resources
    if way == type(goal).__name__:
        return game.text
    if way == "none":
        if data.pop("win", None):
            data.setdefault("roll", words.keys.roll)  # or the kit would lose its dice and pawns
        return with_data(game, data)
    if way == "Reach":
        return _with_goal(game, Reach(_end(words), getattr(goal, "amounts", ())))
    if way == "Laps":
        if not words.board.graph.in_degree(words.spaces[0][0]):
            raise InputError("laps need a loop through Start. Draw one on the Board tab first.")
        return _with_goal(game, Laps(2))
    if not resources:
        win = (
            f"have {_USUAL_AMOUNT} coin"
            if way == "Have"
            else f"most coin after {_USUAL_ROUNDS} rounds"
        )
        return _with_win(game, data | {"resources": {"coin": {"start": 0}}}, win)
    key, first = next(iter(resources.items()))
    if way == "Most":
        return _with_goal(game, Most(key, _USUAL_ROUNDS))
    usual = ((key, min(first.max, first.start + _USUAL_AMOUNT)),)
    return _with_goal(game, Have(getattr(goal, "amounts", ()) or usual))


def _end(words: GameWords) -> str:
    """The finish, a dead end, or else the last space."""
    spaces = [space for space, _ in words.spaces]
    dead_ends = [space for space in spaces if not words.board.graph.out_degree(space)]
    return str([*words.board.of_kind(FINISH), *dead_ends, spaces[-1]][0])
