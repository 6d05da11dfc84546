"""The same board with one thing changed: what can be, and what is common to changing it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from printplay.board.model import Board, CheckError, Graph
from printplay.core.errors import InputError
from printplay.core.messages import listing, quoted, unknown
from printplay.core.options import Option, ValueKind

if TYPE_CHECKING:
    from printplay.games.game import Game

TWO_BOARDS = "Generate a board for each value, and compare those."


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
    change = knob.turn(wanted)
    if change.graph is board.graph:  # the present value, in other words
        return board
    note = f"With {knob.name}={typed}, {change.what}."
    changed = replace(board, graph=change.graph, notes=(*board.notes, note), edited=True)
    if problems := game.problems(changed):
        raise CheckError(f"the board with {knob.name}={typed}", tuple(problems))
    return changed


def _parsed(knob: Knob, typed: str) -> object | None:
    as_typed = knob.kind.parse(typed)
    return knob.kind.parse(typed.lower()) if as_typed is None else as_typed


def _named(game: Game, knobs: Sequence[Knob], name: str) -> Knob:
    def plain(text: str) -> str:
        return text.casefold().replace("_", "-")

    found = (
        [knob for knob in knobs if knob.name == name]
        or [knob for knob in knobs if plain(knob.name) == plain(name)]
        or [knob for knob in knobs if plain(name) in map(plain, knob.aliases)]
    )
    if len(found) == 1:
        return found[0]
    if found:
        meanings = listing((f"{knob.name} (now {knob.value})" for knob in found), "or")
        raise InputError(f"{quoted(name)} could mean {meanings}. Give the whole name.")
    names = [knob.name for knob in knobs]
    if any(option.name == plain(name) for option in game.options):
        others = f" These can change alone: {', '.join(names)}." if names else ""
        raise InputError(
            f"{plain(name)} cannot change alone, since it needs a new board. {TWO_BOARDS}{others}"
        )
    if not names:
        raise InputError(
            f"nothing on this board of {game.title} can change alone, so {quoted(name)} cannot. "
            "Generate two boards, and compare those."
        )
    raise InputError(unknown("name", name, names))


def option_named(game: Game, name: str) -> Option:
    return next(option for option in game.options if option.name == name)


def adjustable_knobs(game: Game, board: Board) -> Iterator[Knob]:
    """A knob for each of the game's `adjustable` options."""

    def adjusted(name: str, value: object) -> Change:
        return Change(game.adjusted(board, name, value).graph, "every space stayed as it was")

    present = game.measured_options(board) if game.adjustable else {}
    for name in game.adjustable:
        if name in present:
            kind = option_named(game, name).kind
            yield Knob(name, str(present[name]), kind, partial(adjusted, name))
