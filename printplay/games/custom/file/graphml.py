"""The key `graph`: a board from a GraphML file, as networkx, yEd and printplay write them."""

import io
import json
import math
import warnings
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from printplay.board.limits import Side
from printplay.core.confinement import allowed_path
from printplay.core.errors import InputError
from printplay.core.messages import quoted, unknown
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.graph_keys import keys_with_paths
from printplay.games.custom.keys import FINISH, PLAIN, START

_MOST_MEGABYTES = 5  # yEd keeps pictures in its files
_MARGIN = 9  # round a drawing that is fitted to the board, as a percentage of that
_SAVE_AGAIN = "Save it again as GraphML."
_OTHER_BOARDS = ("paths", "length", "forks", "loop", "grid", "hexes")


def with_graph_read(data: Mapping[str, Any], folder: Path, faults: Faults) -> Mapping[str, Any]:
    """The file's data, with paths, kinds and pins in place of any `graph`."""
    name = next((key for key in data if key.casefold() == "board"), "board")
    board = data.get(name)
    if not isinstance(board, dict) or "graph" not in map(str.casefold, board):
        return data
    board = {key.casefold(): value for key, value in board.items()}
    file, start, has_pins = board.pop("graph"), board.pop(START, None), board.pop("pins", False)
    if not isinstance(file, str) or not file.strip():
        faults.add(("board", "graph"), 'must be a file\'s name in quotes, such as "map.graphml".')
    if not isinstance(has_pins, bool):
        faults.add(("board", "pins"), "must be true or false.")
    for key in (key for key in _OTHER_BOARDS if key in board):
        faults.add(("board", key), "cannot go with 'graph'. Remove one.")
    faults.raise_any()
    for kept, typed in (("graph",), "graph"), (("board", "paths"), "graph"), ((START,), START):
        faults.note_spelling(kept, ("board", typed))
    keys = {key: value for key, value in data.items() if key != name} | {"board": board}
    with faults.at("board", "graph"):
        path = allowed_path(folder / file.strip().replace("\\", "/"))
        graph = _named(_parsed(path), path)
        _check_kinds(graph, keys.get("spaces"), faults)
        if graph.graph.get("two_way") is True:
            board.setdefault("two-way", True)
        keys = keys_with_paths(graph, start, keys, faults)
        if has_pins:
            _add_pins(graph, keys, faults)
    faults.raise_any()
    return keys


def _parsed(path: Path) -> Any:
    from xml.etree.ElementTree import ParseError

    import networkx as nx

    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_MEGABYTES * 2**20 + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file. Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        raise InputError(f"{path}: cannot be read ({reason}). Name a .graphml file.") from None
    if len(raw) > _MOST_MEGABYTES * 2**20:
        raise InputError(
            f"{path}: is over the limit of {_MOST_MEGABYTES} MB. Is it the right file?"
        )
    letters = raw.replace(b"\0", b"")  # so that UTF-16 can be searched too
    if b"<graphml" not in letters and b":graphml" not in letters:
        raise InputError(f"{path}: is not GraphML. Save the graph as a .graphml file.")
    if b"<!ENTITY" in letters:
        raise InputError(f"{path}: defines XML entities, which are not read. {_SAVE_AGAIN}")
    try:
        with warnings.catch_warnings(action="ignore"):  # of ports, and of keys with no type
            return nx.read_graphml(io.BytesIO(raw.lstrip()))
    except ParseError as error:
        fault = f"line {error.position[0]}: is not well-formed XML ({error.msg.split(':')[0]})"
        raise InputError(f"{path}, {fault}. Save it again as GraphML, in UTF-8.") from None
    except (
        nx.NetworkXError,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ) as error:
        if "directed=" in str(error):
            fault = "has edges both with and without a direction. Give all of them one, or none."
            raise InputError(f"{path}: {fault}") from None
        raise InputError(f"{path}: cannot be read as a graph ({error}). {_SAVE_AGAIN}") from None


def _named(graph: Any, path: Path) -> Any:
    """A node's name is its label or, failing that, its id."""
    import networkx as nx

    names: dict[str, str] = {}
    for node, keys in graph.nodes.items():
        keys.update(graph.graph.get("node_default", {}) | keys)
        labels = (" ".join(str(keys.get(key) or "").split()) for key in ("label", "Label"))
        name = next(filter(None, labels), node)
        if (other := names.setdefault(name, node)) != node:
            fault = f"the nodes {quoted(other)} and {quoted(node)} are both called {quoted(name)}"
            raise InputError(f"{path}: {fault}. Give each its own label.")
    return nx.relabel_nodes(graph, {node: name for name, node in names.items()})


def _check_kinds(graph: Any, tables: object, faults: Faults) -> None:
    """A kind's table may be spelt in other capitals. One with a `count` is left to the seed."""
    tables = tables if isinstance(tables, dict) else {}
    known = {kind.casefold(): kind for kind in (PLAIN, START, FINISH, *tables)}
    missing: dict[str, str] = {}
    for node, keys in graph.nodes.items():
        typed = str(keys.pop("kind", "")).strip() or PLAIN
        if (kind := known.get(typed.casefold())) is None:
            missing.setdefault(typed, node)
        elif not (isinstance(table := tables.get(kind), dict) and "count" in table):
            keys["kind"] = kind
    for kind, node in missing.items():
        fault = f"the node {quoted(node)} has an {unknown('kind', kind, known.values())}"
        faults.add(("board", "graph"), f"{fault} To make it a kind, add a table under [spaces].")


def _add_pins(graph: Any, keys: dict[str, Any], faults: Faults) -> None:
    """Our own files are in mm, and any other drawing is stretched over the board."""
    points = {}
    for node, attributes in graph.nodes.items():
        if "x" in attributes or "y" in attributes:
            try:
                points[node] = x, y = float(attributes["x"]), float(attributes["y"])
            except (KeyError, ValueError, TypeError):
                x = y = math.nan
            if not math.isfinite(x + y):
                raise InputError(f"the node {quoted(node)} needs numbers for both x and y.")
    placed = keys.setdefault("placed", {})
    if not points:
        faults.add(("board", "pins"), "has no use, as no node has an x and a y. Remove it.")
    if not points or not isinstance(placed, dict) or not isinstance(placed.get("at", {}), dict):
        return
    at: dict[str, Any] = {}
    with suppress(KeyError, TypeError, ValueError, RecursionError):
        size = msgspec.convert(json.loads(graph.graph["board"]), tuple[Side, Side])
        if "board-size" not in keys:
            placed.setdefault("board", list(size))
        at = {node: list(point) for node, point in points.items()}
    if not at:
        columns = map(_percentages, zip(*points.values(), strict=True))
        at = {node: list(point) for node, *point in zip(points, *columns, strict=True)}
    if "at" not in placed:
        faults.note_spelling(("placed", "at"), ("board", "pins"))
    placed["at"] = at | placed.get("at", {})


def _percentages(values: tuple[float, ...]) -> list[str]:
    least, span = min(values), max(values) - min(values)
    shares = ((value - least) / span if span else 0.5 for value in values)
    return [f"{_MARGIN + share * (100 - 2 * _MARGIN):.2f}%" for share in shares]
