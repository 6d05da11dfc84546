"""What can change alone in a user's own game. Each thing is named by its key in the file."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any, get_args

from printplay.board.limits import SchemaError
from printplay.board.model import Graph
from printplay.core.messages import quoted
from printplay.core.options import Choice, IntRange
from printplay.core.toml_lines import KeyPath, dotted
from printplay.engine.ruleset.model import Reach
from printplay.engine.ruleset.verbs import MOST_OF_A_RESOURCE
from printplay.games.custom import keys as limits
from printplay.games.custom.board import FINISH, PLAIN, START, CustomBoard
from printplay.games.custom.compiling import compiled
from printplay.games.custom.file.board import mark_ends
from printplay.games.custom.parameter_values import (
    ANY_ROLL,
    NOTHING,
    LeavingRoll,
    Roll,
    Words,
    YesOrNo,
    reworded,
)
from printplay.games.custom.variants import free_spaces
from printplay.games.game import Game
from printplay.games.parameters import Change, Parameter, rule_parameter, with_rule
from printplay.games.recounting import Recount, spaces_of

_EFFECT = Words(f"an effect such as 'forward 2', the number in it, or {NOTHING}")
_GOAL = Words("a goal such as 'have 10 coin', or the number in it")


def parameters(game: Game, board: CustomBoard) -> Iterator[Parameter]:
    rules = _rules(board) if board.keys.win else ()
    for parameter in (*rules, *_resources(board), *_spaces(game, board), *_decks(board)):
        yield replace(parameter, set_to=_compiling(parameter))


def _compiling(parameter: Parameter) -> Callable[[Any], Change]:
    """A value is refused in the same words as it would be in the file."""

    def set_to(value: object) -> Change:
        change = parameter.set_to(value)
        for path, message in compiled(CustomBoard(change.graph).keys, change.graph)[1]:
            key = dotted(path)
            raise SchemaError(key, message if key == parameter.name else f"in '{key}', " + message)
        return change

    return set_to


def _rules(board: CustomBoard) -> Iterator[Parameter]:
    graph, keys = board.graph, board.keys
    yield Parameter("win", keys.win, _GOAL, lambda typed: _with_goal(board, typed), ("goal",))
    yield rule_parameter(graph, ("roll",), Roll(), aliases=("move", "die", "dice", "spinner"))
    for roll, effect in keys.rolls.items():
        yield _effect(graph, ("rolls", roll), effect, f"rolls.{roll}", is_optional=True)
    if not graph:
        return
    yield rule_parameter(graph, ("pawns",), IntRange(1, limits.MOST_PAWNS))
    yield rule_parameter(
        graph, ("finish",), Choice(get_args(limits.Finish)), aliases=("overshoot",)
    )
    yield rule_parameter(graph, ("meeting",), Choice(get_args(limits.Meeting)))
    old = str(keys.leave_start or ANY_ROLL)

    def leaving(roll: int | str) -> Change:
        new = with_rule(graph, ("leave_start",), None if roll == ANY_ROLL else roll)
        return Change(new, f"only that rule changed, from {old}")

    yield Parameter("leave-start", old, LeavingRoll(), leaving)
    if not keys.grid:
        yield rule_parameter(graph, ("two_way",), YesOrNo(), "board.two-way", ("two-way",))


def _with_goal(board: CustomBoard, typed: str) -> Change:
    old = board.keys.win
    if (new := reworded(old, typed)) == old:
        return Change(board.graph, "")
    graph = with_rule(board.graph, ("win",), new)
    what = f"the goal went from {quoted(old)} to {quoted(new)}"
    keys, was = CustomBoard(graph).keys, board.ruleset.goal
    goal = compiled(keys, graph)[0].goal
    if isinstance(goal, Reach) and not (isinstance(was, Reach) and was.space == goal.space):
        for space in board.of_kind(FINISH):  # or the wrong space would be printed as the goal
            graph.nodes[space]["kind"] = PLAIN
        mark_ends(graph, keys, [START])
    return Change(graph, what)


def _effect(
    graph: Graph,
    path: KeyPath,
    old: str,
    name: str,
    aliases: Sequence[str] = (),
    text: str = "",
    is_optional: bool = False,
) -> Parameter:
    """`text` is printed in place of the effect. One that `is_optional` has no key if empty."""
    old = old or NOTHING

    def set_to(typed: str) -> Change:
        new = NOTHING if typed.lower() in (NOTHING, "none") else reworded(old, typed)
        if new.casefold() == old.casefold():
            return Change(graph, "")
        value = new if new != NOTHING else None if is_optional else ""
        stale = f", though its text is still {quoted(text)}" if text else ""
        what = f"the effect went from {quoted(old)} to {quoted(new)}{stale}"
        return Change(with_rule(graph, path, value), what)

    return Parameter(name, old, _EFFECT, set_to, aliases)


def _resources(board: CustomBoard) -> Iterator[Parameter]:
    for key in board.keys.resources:
        for field, least in (("start", 0), ("max", 1)):
            path, limit = ("resources", key, field), IntRange(least, MOST_OF_A_RESOURCE)
            short = (key, f"resources.{key}") if field == "start" else ()
            yield rule_parameter(board.graph, path, limit, dotted(path), (f"{key}.{field}", *short))


def _spaces(game: Game, board: CustomBoard) -> Iterator[Parameter]:
    graph, labels = board.graph, board.keys.labels or {}
    spared = {space for space in graph if not space[-1:].isdigit()}
    spared |= {space for space, label in labels.items() if label.name} | board.words.keys()
    free, goal = set(free_spaces(graph)), board.ruleset.goal
    ends = {*list(graph)[:1], *([goal.space] if isinstance(goal, Reach) else [])}
    recount = Recount(game, graph, PLAIN, _recount, free=free, spared=spared, has_slow_check=True)
    for kind, table in board.keys.spaces.items():
        name = f"spaces.{kind}"
        if kind not in (PLAIN, START, FINISH) and ends.isdisjoint(board.of_kind(kind)):
            limit, short = IntRange(0, limits.MOST_SPACES), (kind, name, f"{kind}.count")
            yield recount.parameter(kind, limit, f"{name}.count", short)
        for key, old in (("do", table.do), ("pass", table.on_pass)):
            path = ("spaces", kind, key)
            yield _effect(graph, path, old, dotted(path), [f"{kind}.{key}"], table.text)
        for key in ("stop", "safe"):
            path = ("spaces", kind, key)
            yield rule_parameter(graph, path, YesOrNo(), dotted(path), [f"{kind}.{key}"])


def _recount(graph: Graph, space: str) -> None:
    graph.graph["spaces"] = tables = deepcopy(graph.graph["spaces"])
    for kind, table in tables.items():
        if table.get("count") is not None:
            table["count"] = len(spaces_of(graph, kind))


def _decks(board: CustomBoard) -> Iterator[Parameter]:
    for key, deck in board.keys.decks.items():
        path = ("decks", key, "discard")
        yield rule_parameter(board.graph, path, YesOrNo(), dotted(path), [f"{key}.discard"])
        if not any(card.get("do") for card in deck.cards):  # all its cards play alike
            continue
        words = [card.get("title") or card.get("do", "") for card in deck.cards]
        titles = ["-".join(re.findall(r"\w+", re.sub("['’]", "", w.lower()))) for w in words]
        uses = Counter(titles)
        for number, title in enumerate(titles):
            names = [f"decks.{key}.cards[{number}]"]
            if title:
                named = [f"decks.{key}.{title}", f"decks.{key}.cards.{title}", f"{key}.{title}"]
                names = [*named, title, *names] if uses[title] == 1 else [*names, *named, title]
            yield from _card(board, key, number, names)


def _card(board: CustomBoard, deck: str, number: int, names: Sequence[str]) -> Iterator[Parameter]:
    """The first of `names` is the card's whole one."""
    cards, path = board.keys.decks[deck].cards, ("decks", deck, "cards", number)
    card = cards[number]
    old = card.get("copies", 1)

    def with_copies(copies: int) -> Change:
        total = sum(each.get("copies", 1) for each in cards) - old + copies
        if not 0 < total <= limits.MOST_CARDS:
            fault = f"the deck would have {total:,} cards, not from 1 to {limits.MOST_CARDS:,}."
            raise SchemaError("", fault)
        graph = with_rule(board.graph, path, card | {"copies": copies} if copies else None)
        return Change(
            graph, f"that card's copies went from {old} to {copies}, in a deck of {total}"
        )

    short = [f"{name}{key}" for name in names for key in ("", ".copies", ".count")]
    yield Parameter(
        f"{names[0]}.copies", str(old), IntRange(0, limits.MOST_COPIES), with_copies, short
    )
    whole, *others = (f"{name}.do" for name in names)
    do, text = card.get("do", ""), card.get("text", "")
    yield _effect(board.graph, (*path, "do"), do, whole, others, text, is_optional=True)
