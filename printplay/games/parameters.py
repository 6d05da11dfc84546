"""The same board with one thing changed: what can be, and what is common to changing it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import reduce
from operator import getitem
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from printplay.board.limits import SchemaError
from printplay.board.model import Board, CheckError, Graph
from printplay.core.errors import InputError, UnmetError
from printplay.core.messages import first_few, listing, nearest, quoted
from printplay.core.options import IntRange, ValueKind
from printplay.core.toml_lines import KeyPath

if TYPE_CHECKING:
    from printplay.games.game import Game

_MOST_NAMES = 80  # in an error; a deck can have hundreds


@dataclass(frozen=True)
class Faces:
    """The numbers on a die or a spinner."""

    most: int

    @property
    def hint(self) -> str:
        return f"a number of sides from 2 to {self.most}, or its numbers, such as '1 1 2 3'"

    def parse(self, text: str) -> list[int] | None:
        words = re.split(r"[\s,/]+", text.removeprefix("d").strip("[] "))
        faces = [face for word in words if (face := IntRange(1, self.most).parse(word))]
        if len(faces) < len(words) or len(faces) > self.most or faces == [1]:
            return None
        return faces if faces[1:] else list(range(1, faces[0] + 1))


class Change(NamedTuple):
    graph: Graph
    what: str  # such as "tiles 7 and 15 became mud"


@dataclass(frozen=True)
class Parameter:
    """One thing that can be changed. `set_to` takes a new value, as `kind` has parsed it."""

    name: str
    value: str
    kind: ValueKind
    set_to: Callable[[Any], Change]
    aliases: Sequence[str] = ()  # shorter names, which other parameters may have too


def changed_board(game: Game, board: Board, name: str, value: str) -> Board:
    parameter = _named(game, list(game.parameters(board)), name.strip())
    typed = str(value).strip()
    wanted = _parsed(parameter, typed)
    if (
        wanted is not None and wanted == _parsed(parameter, parameter.value)
    ) or typed == parameter.value:
        return board
    if wanted is None:
        raise InputError(f"{parameter.name} cannot be {quoted(typed)}. Give {parameter.kind.hint}.")
    try:
        change = parameter.set_to(wanted)
        if change.graph is board.graph:  # the present value, in other words
            return board
        game.schema.require_valid(change.graph)
    except SchemaError as error:
        raise InputError(f"{parameter.name} cannot be {quoted(typed)}: " + error.message) from None
    except UnmetError as error:
        raise UnmetError(
            f"{parameter.name} cannot be {typed} on this {game.board_noun}: " + error.message
        ) from None
    kept = (note for note in board.notes if not note.startswith("Made "))  # no longer true
    notes = (*kept, f"With {parameter.name}={typed}, {change.what}.")
    changed = replace(board, graph=change.graph, notes=notes, edited=True)
    if problems := game.problems(changed):
        raise CheckError(f"the {game.board_noun} with {parameter.name}={typed}", tuple(problems))
    return changed


def _parsed(parameter: Parameter, typed: str) -> object | None:
    value = parameter.kind.parse(typed)
    return parameter.kind.parse(typed.lower()) if value is None else value


def _plain(name: str) -> str:
    """Capitals, quotes, plurals and the way that words are joined make no difference."""
    words = re.sub(r"[\s_]+", "-", re.sub("[\"']", "", name.casefold()))
    return re.sub(r"(?<=\w\w)s(?=\.|$)", "", words)


def _named(game: Game, parameters: Sequence[Parameter], name: str) -> Parameter:
    plain = _plain(name)
    found = [parameter for parameter in parameters if parameter.name == name] or [
        parameter
        for parameter in parameters
        if plain in map(_plain, (parameter.name, *parameter.aliases))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        meanings = listing(
            (f"{parameter.name} (now {parameter.value})" for parameter in found), "or"
        )
        raise InputError(f"{quoted(name)} could mean {meanings}. Give the whole name.")
    names, noun = [parameter.name for parameter in parameters], game.board_noun
    choices = f"These can change alone: {first_few(names, ', ', _MOST_NAMES)}."
    if any(_plain(option.name) == plain.removeprefix("board.") for option in game.options):
        fix = f"Generate a {noun} for each value, and compare those."
        raise InputError(f"{name} needs a new {noun}. {fix}" + f" {choices}" * bool(names))
    if not names:
        raise InputError(
            f"nothing on a {noun} of {game.title} can change alone, so {quoted(name)} cannot. "
            f"Generate two {noun}s, and compare those."
        )
    guess = nearest(
        name,
        [each for parameter in parameters for each in (parameter.name, *parameter.aliases)],
        0.7,
    )
    hint = f" Did you mean '{guess}'?" if guess else ""
    raise InputError(f"this {noun} has nothing called {quoted(name)}.{hint} {choices}")


def rule_parameter(
    graph: Graph, path: KeyPath, kind: ValueKind, name: str = "", aliases: Sequence[str] = ()
) -> Parameter:
    """A parameter for the value at that path in `graph.graph`."""
    old = as_typed(reduce(getitem, path, cast("Any", graph.graph)))

    def set_to(value: object) -> Change:
        return Change(with_rule(graph, path, value), f"only that rule changed, from {old}")

    return Parameter(name or str(path[-1]), old, kind, set_to, aliases)


def with_rule(graph: Graph, path: KeyPath, value: object) -> Graph:
    """A copy with that value at a path in `graph.graph`. None removes the key or the item."""
    copy = graph.copy()
    copy.graph.update(deepcopy(graph.graph))  # so that no two boards share a table
    table = reduce(getitem, path[:-1], cast("Any", copy.graph))
    if value is None:
        del table[path[-1]]
    else:
        table[path[-1]] = value
    return copy


def as_typed(value: object) -> str:
    """Lists have no commas, which part the values to try."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return (" / " if any(isinstance(v, str) for v in value) else " ").join(map(str, value))
    return str(value)
