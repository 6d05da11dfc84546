"""A copy of a game's graph to change, and the way from that back to the file's text."""

import copy
import math
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import msgspec

from printplay.board.limits import SchemaError
from printplay.board.model import Graph, new_graph
from printplay.core.errors import InputError
from printplay.games.custom import file
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design.changes import with_data, with_graph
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
                if math.dist((node["x"], node["y"]), self.was_at) < _SAME_PLACE:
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


def given(arguments: Arguments, form: type[_Given]) -> _Given:
    try:
        return msgspec.convert(arguments, form)
    except msgspec.ValidationError:
        raise InputError("the studio cannot do that. Load the page again.") from None


def on_the_graph(
    change: Callable[[Graph, _Given], Graph], form: type[_Given]
) -> Callable[[GameText, Arguments], str]:
    """A command that changes a copy of the board's graph."""

    def command(game: GameText, arguments: Arguments) -> str:
        try:
            return text_of(game, change(draft_of(game), given(arguments, form)))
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
    """Kinds with a `count` follow the board."""
    old, counts = game.board.graph, Counter(node["kind"] for node in graph.nodes.values())
    for kind, table in graph.graph["spaces"].items():
        if table.get("count") is not None:
            table["count"] = counts[kind]
    before, after = (tomllib.loads(file.write(each, game.folder)) for each in (old, graph))
    if before == after:
        return game.text
    changed = GameText(with_graph(game, graph), game.folder, game.read)
    data = changed.data()
    _spell_out(data, before, after)
    if {*old.edges()} != {*graph.edges()}:
        data.pop("head-start", None)  # it suits only the track that it was found for
    return with_data(changed, data)


def _spell_out(data: dict[str, Any], before: dict[str, Any], after: dict[str, Any]) -> None:
    """A file may say in other ways, or in other files, what has now changed."""
    board, old, new = data["board"], before["board"], after["board"]
    if board.pop("graph", None):
        for key in ("start", "pins"):
            board.pop(key, None)
        board |= {key: new[key] for key in ("paths", "two-way") if key in new}
    if old.get("labels") != new.get("labels"):
        board["labels"] = new.get("labels")
        if not board["labels"]:
            del board["labels"]
    is_redrawn = any(old.get(key) != new.get(key) for key in ("grid", "hexes", "paths"))
    for kind, table in after.get("spaces", {}).items() if is_redrawn else ():
        own = data.setdefault("spaces", {}).setdefault(kind, {})
        if "at" not in table:
            own.pop("at", None)
        if "letter" in table or ("at" in table and "paths" not in new):
            own |= {key: table[key] for key in ("at", "letter") if key in table}
    for key, deck in after.get("decks", {}).items():
        if deck != before["decks"][key] and "list" in data["decks"].get(key, {}):
            data["decks"][key] = deck
