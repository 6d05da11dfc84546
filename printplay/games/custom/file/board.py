"""Reads a game's [board] and [spaces] as a graph: its spaces, their kinds, and the arrows."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, Literal

import msgspec

from printplay.board.model import Graph, SpaceId, new_graph
from printplay.core.messages import first_few, nearest, quoted
from printplay.core.toml_lines import KeyPath
from printplay.engine.ruleset.model import Reach
from printplay.engine.ruleset.sentence import EffectError
from printplay.engine.ruleset.settings_parser import parse_goal
from printplay.games.custom.compiling import vocabulary
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.keys import (
    FINISH,
    MOST_ARROWS,
    MOST_SPACES,
    PLAIN,
    START,
    Count,
    GameKeys,
    SpaceKeys,
)
from printplay.games.custom.paths import Names, names_in, too_many_spaces, unknown_space

Paths = str | list[Names]


class BoardTable(msgspec.Struct, rename="kebab"):
    paths: Paths | None = None
    graph: str = ""  # with `start` and `pins`, it has become paths before this table is read
    grid: int | str | list[str] | None = None
    hexes: int | str | list[str] | None = None
    diagonals: bool = False
    starts: Paths | None = None
    homes: Paths | None = None
    two_way: bool = False
    shape: Literal["", "winding", "spiral", "ring", "square", "wheel", "map", "cross"] = ""
    length: Count | None = None
    forks: Count = 0
    loop: bool = False
    wordless: bool = False
    background: str = ""
    picture: str = ""
    labels: str | dict[str, Any] = ""


class SpaceTable(SpaceKeys):
    at: Names | None = None


def read_paths(key: KeyPath, typed: Paths, faults: Faults, *, is_placed: bool) -> list[list[str]]:
    """Only a saved board may have a space with no arrow, since a program can leave one."""
    paths: list[list[str]] = []
    spelling: dict[str, str] = {}
    steps = 0
    for number, entry in enumerate([typed] if isinstance(typed, str) else typed):
        where = key if isinstance(typed, str) else (*key, number)
        with faults.at(*where):
            names = names_in(entry)
            if len(names) < (1 if is_placed else 2):
                message = 'needs two names or more. Write a path as one text: "start 1..20 finish"'
                faults.add(where, message)
            for name in [a for a, b in pairwise(names) if a == b]:
                faults.add(where, f"has {quoted(name)} twice in a row. Remove one.")
            for name in names:
                if (first := spelling.setdefault(name.casefold(), name)) != name:
                    message = f"has {quoted(name)} as well as {quoted(first)}. Spell them alike."
                    faults.add(where, f"{message} If they are two spaces, rename one.")
            paths.append(names)
            steps += len(names) - 1
        if len(spelling) > MOST_SPACES:
            faults.add(key, too_many_spaces().message)
            faults.raise_any()
        if steps > MOST_ARROWS:
            faults.add(
                key, f"has steps between spaces over the limit of {MOST_ARROWS}. Have fewer."
            )
            faults.raise_any()
    if not typed:
        faults.add(key, 'is empty. Write one such as: paths = ["start 1..20 finish"]')
    return paths


def graph_of(paths: Sequence[Sequence[str]], order: Sequence[str] = ()) -> Graph:
    """Plain spaces and their arrows. After Start, any spaces in `order` come first."""
    names = dict.fromkeys(name for path in paths for name in path)
    ordered = dict.fromkeys([*list(names)[:1], *(name for name in order if name in names), *names])
    graph = new_graph((name, {"kind": PLAIN}) for name in ordered)
    graph.add_edges_from(dict.fromkeys(e for path in paths for e in pairwise(path)), kind="path")
    return graph


def add_kinds(graph: Graph, tables: Mapping[str, SpaceTable], faults: Faults) -> None:
    """Give the spaces in each table's `at` that kind, or the one that has the table's name."""
    by_name = {space.casefold(): space for space in graph}
    for kind, table in tables.items():
        path: KeyPath = ("spaces", kind, "at")
        if kind == PLAIN and table.at is not None:
            faults.add(path, "'plain' is every space with no other kind. Give this another name.")
            continue
        if table.count is not None:
            if table.at is not None:
                faults.add(path, "cannot go with 'count'. Name the spaces, or let the seed choose.")
            elif kind in (PLAIN, START, FINISH):
                faults.add(("spaces", kind), "cannot have a 'count'. Give this kind another name.")
            continue
        if table.at is None and kind.casefold() not in by_name:
            if kind not in (PLAIN, START, FINISH):
                guess = nearest(kind, graph, 0.75)
                hint = f" Did you mean the space '{guess}'?" if guess else ""
                message = f'is on no space.{hint} Add at = "3 6" to name some, or count = 2.'
                faults.add(path[:2], message)
            continue
        with faults.at(*path):
            names = _named([kind] if table.at is None else table.at, by_name)
            for name in dict.fromkeys(names):
                if name.casefold() in by_name:
                    _set_kind(graph, by_name[name.casefold()], kind, faults)
            for fault in _unknown_spaces([n for n in names if n.casefold() not in by_name], graph):
                faults.add(path, fault)


def _named(typed: Names, known: Mapping[str, str]) -> list[str]:
    """A text is one name if a space has it, though it may hold a gap or a comma."""
    names: list[str] = []
    for text in map(str, typed if isinstance(typed, list) else [typed]):
        names += [text] if text.casefold() in known else names_in(text)
        if len(names) > 2 * MOST_SPACES:
            raise too_many_spaces()
    return names


def _set_kind(graph: Graph, space: str, kind: str, faults: Faults) -> None:
    node = graph.nodes[space]
    if node["kind"] not in (PLAIN, kind):
        faults.add(
            ("spaces", kind, "at"),
            f"the space {quoted(space)} is of the kind '{node['kind']}' already, and can have only "
            "one. Choose another space, or give it a kind of its own that does both.",
        )
    else:
        node["kind"] = kind


def _unknown_spaces(names: Sequence[str], graph: Graph) -> Iterator[str]:
    """A range that runs off the board is one fault."""
    if len(names) > 3:
        yield f"unknown spaces {first_few([*map(quoted, names)], ', ')}. Name spaces of the board."
    else:
        yield from (unknown_space(name, graph) for name in names)


def mark_ends(graph: Graph, keys: GameKeys, stated: Collection[str] = ()) -> None:
    """Start and the space to reach get their own kinds, unless they have others.

    `stated` are the kinds whose spaces the file lists, which get no more.
    """
    start, *_ = graph
    if START not in stated and has_a_start(keys):
        _mark(graph, start, START)
        for name, *_ in keys.starts or ():
            if name in graph and graph.nodes[name]["kind"] == PLAIN:
                graph.nodes[name]["kind"] = START
    goal = None
    with suppress(EffectError):  # it is reported with the other sentences
        goal = parse_goal(keys.win, vocabulary(keys, graph))
    if FINISH not in stated:
        _mark(graph, goal.space if isinstance(goal, Reach) else FINISH, FINISH)


def has_a_start(keys: GameKeys) -> bool:
    """A grid that is only for printing, such as a chessboard, has none unless it says so."""
    has_effects = any(table.do or table.on_pass for table in keys.spaces.values())
    return bool(not keys.grid or keys.win or has_effects or START in keys.spaces)


def _mark(graph: Graph, space: SpaceId, kind: str) -> None:
    is_unused = all(node["kind"] != kind for node in graph.nodes.values())
    if is_unused and space in graph and graph.nodes[space]["kind"] == PLAIN:
        graph.nodes[space]["kind"] = kind
