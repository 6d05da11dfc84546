"""A copy of a game's graph to change, and the way from that back to the file's text."""

import copy
import math
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec

from printplay.board.head_start import ATTRIBUTE as HEAD_START
from printplay.board.limits import SchemaError
from printplay.board.model import Graph, new_graph
from printplay.core.errors import InputError
from printplay.core.paper import MARGIN
from printplay.draw.geometry import Point
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design.changes import with_graph
from printplay.games.custom.design.fields import given_as
from printplay.games.designer import Arguments, GameText

Move = tuple[str, str, dict[str, Any]]
_Given = TypeVar("_Given")

_SAME_PLACE = 0.5  # in mm


class OnSpace(msgspec.Struct, kw_only=True):
    """`was_at` finds a space that an earlier command, still on its way, has renamed."""

    space: str
    was_at: tuple[float, float] | None = msgspec.field(default=None, name="wasAt")

    def found_in(self, graph: Graph) -> str:
        if self.space not in graph and self.was_at:
            for space, node in graph.nodes.items():
                if math.dist((node["x"], node["y"]), on_sheet(*self.was_at)) < _SAME_PLACE:
                    return str(space)
        return known(graph, self.space)


def known(graph: Graph, space: str) -> str:
    if space not in graph:
        raise InputError("that space is no longer on the board.")
    return space


def first_of(spaces: Iterable[Any]) -> str:
    """Or "" if there is none. The first of a graph is Start."""
    return str(next(iter(spaces), ""))


def called(graph: Graph, space: str) -> str:
    name = CustomBoard(graph).name_of(space)
    return f"space {name}" if name[-1:].isdigit() else name


def on_the_graph(
    change: Callable[[Graph, _Given], Graph], form: type[_Given]
) -> Callable[[GameText, Arguments], str]:
    """A command that changes a copy of the board's graph."""

    def command(game: GameText, arguments: Arguments) -> str:
        try:
            return text_of(game, change(draft_of(game), given_as(arguments, form)))
        except SchemaError as error:  # from the rules, which the layout reads
            what = "the way to win" if error.key == "win" else "a rule"
            why = error.message.partition(". ")[0].rstrip(".")
            raise InputError(f"that would break {what}: {why}. Change that first.") from None

    return command


def draft_of(game: GameText) -> Graph:
    if not (graph := game.board.graph.copy()):
        raise InputError("this game has no board. Give it one first.")
    graph.graph.update(copy.deepcopy(graph.graph))
    return graph


def rebuilt(graph: Graph, spaces: Iterable[str], moves: Iterable[Move]) -> Graph:
    """With those spaces and arrows, in that order. A new space is plain, and has no place yet."""
    new = new_graph((space, graph.nodes.get(space, {"kind": "plain"})) for space in spaces)
    new.graph.update(graph.graph)
    for a, b, move in moves:
        if a != b and a in new and b in new and not new.has_edge(a, b):
            new.add_edge(a, b, **{**move, "kind": "path"})
    keys = new.graph
    if "labels" in keys:
        keys["labels"] = {space: label for space, label in keys["labels"].items() if space in new}
    if "pinned" in keys:
        keys["pinned"] = [space for space in keys["pinned"] if space in new]
    return new


def text_of(game: GameText, graph: Graph) -> str:
    """Kinds with a `count` follow the board. What else has had to change is told."""
    old, counts = game.board.graph, Counter(node["kind"] for node in graph.nodes.values())
    for kind, table in graph.graph["spaces"].items():
        if table.get("count") is not None:
            table["count"] = counts[kind]
    if {*old.edges()} != {*graph.edges()} and graph.graph.pop(HEAD_START, None):
        game.told.append("The head start was found for the old track, so it is gone.")
    width, height = graph.graph["board"]
    if width > old.graph["board"][0] and graph.graph["board_size"] == old.graph["board_size"]:
        game.told.append(f"The board has grown to {in_cm(width, height)}, to make room.")
    text = with_graph(game, graph)
    for name in _lists_in(game.data()) - _lists_in(tomllib.loads(text)):
        game.told.append(f"What {name} held is now part of the game. It is no longer read.")
    return text


def in_cm(width: float, height: float) -> str:
    return f"{width / 10:.0f} × {height / 10:.0f} cm"


def _lists_in(data: dict[str, Any]) -> set[str]:
    tables = [*data.get("decks", {}).values(), data.get("board", {}).get("labels")]
    names = (table.get("list") if isinstance(table, dict) else table for table in tables)
    return {name for name in names if isinstance(name, str)}


def on_picture(x: float, y: float) -> Point:
    """The page's picture of a board leaves out the sheet's margin."""
    return round(x - MARGIN, 2), round(y - MARGIN, 2)


def on_sheet(x: float, y: float) -> Point:
    return x + MARGIN, y + MARGIN
