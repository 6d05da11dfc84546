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
class Knob:
    """One thing that can be changed. `turn` takes a new value, as `kind` has parsed it."""

    name: str
    value: str
    kind: ValueKind
    turn: Callable[[Any], Change]
    aliases: Sequence[str] = ()  # shorter names, which other knobs may have too


def changed_board(game: Game, board: Board, name: str, value: str) -> Board:
    knob = _named(game, list(game.knobs(board)), name.strip())
    typed = str(value).strip()
    wanted = _parsed(knob, typed)
    if (wanted is not None and wanted == _parsed(knob, knob.value)) or typed == knob.value:
        return board
    if wanted is None:
        raise InputError(f"{knob.name} cannot be {quoted(typed)}. Give {knob.kind.hint}.")
    try:
        change = knob.turn(wanted)
        if change.graph is board.graph:  # the present value, in other words
            return board
        game.schema.require_valid(change.graph)
    except SchemaError as error:
        raise InputError(f"{knob.name} cannot be {quoted(typed)}: " + error.message) from None
    except UnmetError as error:
        raise UnmetError(f"{knob.name} cannot be {typed} on this board: " + error.message) from None
    kept = (note for note in board.notes if not note.startswith("Made "))  # no longer true
    notes = (*kept, f"With {knob.name}={typed}, {change.what}.")
    changed = replace(board, graph=change.graph, notes=notes, edited=True)
    if problems := game.problems(changed):
        raise CheckError(f"the board with {knob.name}={typed}", tuple(problems))
    return changed


def _parsed(knob: Knob, typed: str) -> object | None:
    value = knob.kind.parse(typed)
    return knob.kind.parse(typed.lower()) if value is None else value


def _plain(name: str) -> str:
    """Capitals, quotes, plurals and the way that words are joined make no difference."""
    words = re.sub(r"[\s_]+", "-", re.sub("[\"']", "", name.casefold()))
    return re.sub(r"(?<=\w\w)s(?=\.|$)", "", words)


def _named(game: Game, knobs: Sequence[Knob], name: str) -> Knob:
    plain = _plain(name)
    found = [knob for knob in knobs if knob.name == name] or [
        knob for knob in knobs if plain in map(_plain, (knob.name, *knob.aliases))
    ]
    if len(found) == 1:
        return found[0]
    if found:
        meanings = listing((f"{knob.name} (now {knob.value})" for knob in found), "or")
        raise InputError(f"{quoted(name)} could mean {meanings}. Give the whole name.")
    names = [knob.name for knob in knobs]
    choices = f"These can change alone: {first_few(names, ', ', _MOST_NAMES)}."
    if any(_plain(option.name) == plain.removeprefix("board.") for option in game.options):
        fix = "Generate a board for each value, and compare those."
        raise InputError(f"{name} needs a new board. {fix}" + f" {choices}" * bool(names))
    if not names:
        raise InputError(
            f"nothing on a board of {game.title} can change alone, so {quoted(name)} cannot. "
            "Generate two boards, and compare those."
        )
    guess = nearest(name, [each for knob in knobs for each in (knob.name, *knob.aliases)], 0.7)
    hint = f" Did you mean '{guess}'?" if guess else ""
    raise InputError(f"this board has nothing called {quoted(name)}.{hint} {choices}")


def rule_knob(
    graph: Graph, path: KeyPath, kind: ValueKind, name: str = "", aliases: Sequence[str] = ()
) -> Knob:
    """A knob for the value at that path in `graph.graph`."""
    old = as_typed(reduce(getitem, path, cast("Any", graph.graph)))

    def turn(value: object) -> Change:
        return Change(with_rule(graph, path, value), f"only that rule changed, from {old}")

    return Knob(name or str(path[-1]), old, kind, turn, aliases)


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
