"""What single spaces are and show: their kinds, names, words and pictures."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from printplay.board.model import Graph
from printplay.core.errors import InputError
from printplay.core.messages import quoted
from printplay.draw.geometry import Size
from printplay.engine.ruleset.sentence import words_of
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.design import board_grid
from printplay.games.custom.design.board_draft import (
    OnSpace,
    called,
    draft_of,
    first_of,
    known,
    text_of,
)
from printplay.games.custom.design.board_layout import Choice, rigid_shape
from printplay.games.custom.design.board_names import named_by_rules, renamed, shifted
from printplay.games.custom.design.board_track import fix_paths, number_between
from printplay.games.custom.design.changes import with_key
from printplay.games.custom.design.fields import given_as
from printplay.games.custom.keys import FINISH, LONGEST_NAME, PLAIN, START
from printplay.games.custom.paths import name_fault
from printplay.games.designer import Arguments, GameText
from printplay.games.picture_names import picture_path

_Typed = Annotated[str, msgspec.Meta(max_length=1_000)]


class Stroke(msgspec.Struct):
    spaces: Annotated[list[str], msgspec.Meta(min_length=1, max_length=2_500)]
    kind: str


class Label(OnSpace):
    key: Literal["name", "word", "answer", "picture"]
    value: _Typed


def paint(graph: Graph, asked: Stroke) -> Graph:
    """A stroke passes over Start and the finish."""
    is_grid, kind = "grid" in graph.graph, asked.kind
    if is_grid and kind == board_grid.HOLE_KIND:
        return board_grid.with_holes(graph, asked.spaces)
    if kind not in (*graph.graph["spaces"], PLAIN, START, FINISH):
        raise InputError("that kind of space is no longer in the game.")
    if kind in (START, FINISH) and not is_grid:
        raise InputError("Start and the finish stay at the ends of a track.")
    if is_grid:
        graph = board_grid.with_filled(graph, asked.spaces)
    spaces = [known(graph, space) for space in asked.spaces]
    if kind in (START, FINISH):
        return board_grid.with_end(graph, kind, spaces[-1])
    if not (free := [s for s in spaces if graph.nodes[s]["kind"] not in (START, FINISH)]):
        end = "where the pawns start" if graph.nodes[spaces[0]]["kind"] == START else "the finish"
        raise InputError(f"that space is {end}, and keeps its look. Paint another.")
    # A rule may call a space by a kind that only it has.
    counts = Counter(node["kind"] for node in graph.nodes.values())
    is_lone = any(counts[each] == 1 for each in (kind, *(graph.nodes[s]["kind"] for s in free)))
    before = named_by_rules(graph) if is_lone else []
    for space in free:
        graph.nodes[space]["kind"] = kind
    after = {what for _, what in named_by_rules(graph)} if before else set()
    for space, what in (each for each in before if each[1] not in after):
        raise InputError(
            f"{what} needs {called(graph, space)} to be alone of its kind. Change that first."
        )
    return graph


def has_label_for_name(graph: Graph, space: str, is_rigid: bool) -> bool:
    """Cells keep their coordinates and numbers, and are named by a label."""
    has_one = graph.graph.get("labels", {}).get(space, {}).get("name")
    return bool(has_one or is_rigid or "grid" in graph.graph)


def label(game: GameText, arguments: Arguments) -> str:
    asked, graph = given_as(arguments, Label), draft_of(game)
    space, key, value = asked.found_in(graph), asked.key, " ".join(asked.value.split())
    if key == "name" and len(value) > LONGEST_NAME:
        raise InputError(f"that name is over the limit of {LONGEST_NAME} letters. Shorten it.")
    is_rigid = bool(rigid_shape(graph))
    if key == "name" and not has_label_for_name(graph, space, is_rigid):
        return text_of(game, _with_name(graph, space, value))
    own = graph.graph.setdefault("labels", {}).setdefault(space, {})
    own[key] = _picture(value, game.folder) if key == "picture" and value else value
    if key == "picture" and value and not is_rigid:
        own.setdefault("word", "")  # on a track, only a word's picture is printed
    if not (own.get("word") or own.get("picture")):
        own.pop("word", None)
        own.pop("answer", None)
    if not any(own.values()):
        del graph.graph["labels"][space]
    return text_of(game, graph)


def _with_name(graph: Graph, space: str, name: str) -> Graph:
    """With no name, it takes the number of its place."""
    if name == CustomBoard(graph).name_of(space):
        return graph
    names = {space: name}
    if not name:
        if space[-1].isdigit():
            return graph
        if not graph.pred[space] or space == first_of(graph):
            return _with_name(graph, space, START) if space != START else graph
        first = number_between(graph, first_of(graph.pred[space]), space)
        names = (shifted(graph, first, 1) if first.plus(0) in graph else {}) | {
            space: first.plus(0)
        }
    elif name_fault(name) or not any(map(str.isalnum, name)):
        raise InputError(f"{quoted(name)} cannot be a name. Use letters or digits, and no '..'.")
    elif any(words_of(other) == words_of(name) for other in graph if other != space):
        raise InputError(f"another space is called {quoted(name)}. Choose another name.")
    fix_paths(graph)
    meant = [(names.get(each, each), what) for each, what in named_by_rules(graph)]
    graph = renamed(graph, names)
    for _, what in {*meant} ^ {*named_by_rules(graph)}:
        raise InputError(f"{what} would lose its meaning with that name. Choose another.")
    return graph


def background(game: GameText, arguments: Arguments) -> str:
    name = str(given_as(arguments, Choice).value or "")
    draft_of(game)
    if name:
        _picture(name, game.folder)
    return with_key(game, ("board", "background"), name or None)


def _picture(typed: str, folder: Path) -> str:
    """A file of the project's, or an emoji. It is read now, or the board could not be drawn."""
    from printplay.draw.pictures import PictureReader

    PictureReader(Size(40, 40)).read(Path(path := picture_path(typed, folder)))
    return path
