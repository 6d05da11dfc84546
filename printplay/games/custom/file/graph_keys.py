"""Turns a networkx graph into the keys of a game's file: its paths, and where its kinds are."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from os import PathLike, fspath
from typing import Any

from printplay.board.model import new_graph
from printplay.core.errors import InputError
from printplay.core.messages import nearest, quoted, unknown
from printplay.core.toml_limits import MAX_DEPTH, unusable_values
from printplay.engine.ruleset.model import Reach
from printplay.engine.ruleset.sentence import EffectError
from printplay.engine.ruleset.settings_parser import parse_goal
from printplay.engine.ruleset.vocabulary import Vocabulary
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.keys import FINISH, MOST_ARROWS, MOST_SPACES, PLAIN, START
from printplay.games.custom.orienting import arrows
from printplay.games.custom.paths import name_fault, names_in, paths_of, written

_Names = Mapping[Hashable, str]


def keys_with_paths(
    graph: Any, start: Hashable | None, keys: Mapping[str, Any], faults: Faults
) -> dict[str, Any]:
    if not 2 <= len(graph) <= MOST_SPACES:
        raise InputError(
            f"the graph has {len(graph):,} nodes. Give from 2 to the limit of {MOST_SPACES}."
        )
    if (edges := sum(map(len, graph.adj.values())) // (2 - graph.is_directed())) > MOST_ARROWS:
        raise InputError(
            f"the graph has {edges:,} edges, over the limit of {MOST_ARROWS}. Have fewer."
        )
    names = {node: _name(node) for node in graph}
    data = _as_in_a_file(keys, 0)
    for key, fault in unusable_values(data):
        faults.add(tuple(key.split(".")), fault)
    _check_nodes(graph, names, faults)
    first = _start(graph, start, names, faults)
    board = _board_table(data, graph.is_directed(), faults)
    faults.raise_any()
    spaces_of = _add_kinds(graph, names, keys.get("spaces"), data, faults)
    ways = {names[a]: [names[b] for b in graph.adj[a]] for a in graph}
    directed = new_graph((name, {}) for name in dict.fromkeys([first, *ways]))
    if graph.is_directed():
        directed.add_edges_from((a, b) for a in ways for b in ways[a])
    else:
        directed.add_edges_from(arrows(ways, first, _goal(data, list(directed), spaces_of)))
    data["board"] = board | {"paths": [written(path) for path in paths_of(directed)]}
    return dict(data)


def _name(node: object) -> str:
    """A tuple is spelt the same whether it holds Python's numbers or numpy's."""
    return f"({', '.join(map(_name, node))})" if isinstance(node, tuple) else str(node)


def _as_in_a_file(value: Any, depth: int) -> Any:
    if depth > MAX_DEPTH:
        raise InputError(f"a key's value is nested over the limit of {MAX_DEPTH} levels.")
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, Mapping):
        return {_name(k): _as_in_a_file(v, depth + 1) for k, v in value.items() if v is not None}
    if isinstance(value, range):
        value = value[: 2 * MOST_SPACES + 1]  # enough to be over any limit
    if isinstance(value, list | tuple | range):
        return [_as_in_a_file(item, depth + 1) for item in value]
    return fspath(value) if isinstance(value, PathLike) else value


def _check_nodes(graph: Any, names: _Names, faults: Faults) -> None:
    seen: dict[str, Hashable] = {}
    for node, name in names.items():
        if fault := name_fault(name):
            faults.add(("graph",), fault)
        elif (other := seen.setdefault(name.casefold(), node)) != node:
            faults.add(("graph",), f"the nodes {other!r} and {node!r} have one name. Rename one.")
        elif graph.has_edge(node, node):
            faults.add(("graph",), f"the node {quoted(name)} has an edge to itself. Remove it.")
        elif not graph.degree(node):
            faults.add(("graph",), f"the node {quoted(name)} has no edge. Join it, or remove it.")


def _start(graph: Any, start: Hashable | None, names: _Names, faults: Faults) -> str:
    if start is not None:
        if _name(start) not in names.values():
            guess = nearest(_name(start), names.values())
            hint = f"Did you mean '{guess}'?" if guess else "Name a node of the graph."
            faults.add(("start",), f"unknown node {quoted(_name(start))}. {hint}")
        return _name(start)
    named = [name for name in names.values() if name.casefold() == START]
    of_kind = [names[node] for node, kind in graph.nodes(data="kind") if str(kind) == START]
    sources = [names[node] for node in graph if graph.is_directed() and not graph.pred[node]]
    return next(
        (f[0] for f in (named, of_kind, sources) if len(f) == 1), next(iter(names.values()))
    )


def _board_table(data: dict[str, Any], is_directed: bool, faults: Faults) -> dict[str, Any]:
    """Takes the keys of [board] out of `data`. They may be given on their own, or as `board`."""
    given = data.pop("board", {})
    if not isinstance(given, dict):
        faults.add(("board",), 'must be a table, such as {"shape": "ring"}.')
    board = {k.replace("_", "-"): v for k, v in given.items()} if isinstance(given, dict) else {}
    for key in ("two_way", "two-way", "shape", "paths", "length", "forks", "loop"):
        if key in data:
            board[key.replace("_", "-")] = data.pop(key)
            faults.note_spelling(("board", key.replace("_", "-")), (key,))
    for key in ("paths", "length", "forks", "loop"):
        if key in board:
            faults.add(("board", key), "has no use, as the graph is the board. Leave it out.")
    return {"two-way": not is_directed} | board


def _add_kinds(
    graph: Any, names: _Names, given: Any, data: dict[str, Any], faults: Faults
) -> dict[str, list[str]]:
    """Adds the nodes of each kind to the `at` of its table, which may list nodes too."""
    tables = data.setdefault("spaces", {})
    if not isinstance(tables, dict) or not all(isinstance(t, dict) for t in tables.values()):
        return {}  # the reader reports it
    spaces_of: dict[str, list[str]] = {}
    for kind, table in (given or {}).items():
        if table and (at := table.get("at")) is not None:
            listed = spaces_of.setdefault(_name(kind), [])
            with faults.at("spaces", _name(kind), "at"):
                listed += _listed(at, names)
    for node, kind in graph.nodes(data="kind"):
        if kind is not None and _name(kind) not in ("", PLAIN):
            spaces_of.setdefault(_name(kind), []).append(names[node])
    for kind, spaces in spaces_of.items():
        if kind in tables or kind == FINISH:
            tables.setdefault(kind, {})["at"] = spaces
        elif kind != START:
            advice = f"Add it to the spaces, as in: spaces={{{kind!r}: {{'do': 'forward 2'}}}}"
            fault = unknown("kind", kind, [*tables, PLAIN])
            faults.add(("graph",), f"the node {quoted(spaces[0])} has an {fault} {advice}")
    return spaces_of


def _listed(at: Any, names: _Names) -> list[str]:
    known = set(names.values())
    is_many = isinstance(at, list | tuple | range | set | frozenset) and _name(at) not in known
    if is_many and len(at) > MOST_SPACES:
        raise InputError(f"lists more than the limit of {MOST_SPACES} spaces. List fewer.")
    texts = sorted(map(_name, at)) if is_many else [_name(at)]
    return [n for t in texts for n in ([t] if t in known or t[:1] == "(" else names_in(t))]


def _goal(data: Mapping[str, Any], spaces: list[str], kinds: Mapping[str, list[str]]) -> str | None:
    """The space to reach, or else the finish. Faults in `win` are left for the reader."""
    names = Vocabulary(spaces=spaces, kinds=dict.fromkeys(kinds, ""), spaces_of=kinds)
    win = str(data.get("win", f"reach {FINISH}"))
    with suppress(EffectError):
        goal = parse_goal(win.lower().partition(" with ")[0], names)
        if isinstance(goal, Reach) and goal.space in spaces:
            return str(goal.space)
    return None
