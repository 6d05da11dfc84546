"""Writes a user's own game as a file that is pleasant to edit and opens as the same board."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from printplay.board.model import Graph, graph_key, moves_of, new_graph
from printplay.board.toml_text import toml_value
from printplay.core.paper import find_board_size
from printplay.core.recent_results import RecentResults
from printplay.draw.spots import RIBBON
from printplay.games.custom.board import CustomBoard
from printplay.games.custom.file.board import mark_ends
from printplay.games.custom.file.labels import given_keys
from printplay.games.custom.file.placed import made_for
from printplay.games.custom.grid.writing import grid_lines
from printplay.games.custom.keys import FINISH, PLAIN, START, GameKeys, SpaceKeys
from printplay.games.custom.parts import NOTES
from printplay.games.custom.paths import paths_of, written
from printplay.games.custom.seats import shared_track
from printplay.games.picture_names import relative_picture

_WIDTH = 100

_texts = RecentResults[str](4)  # an edit writes the board before, after, and as it reads back


def write(graph: Graph, folder: Path | None = None) -> str:
    """Pictures and templates are named from `folder`, so that all can be moved together."""
    where = folder and folder.absolute()
    return _texts.of((graph_key(graph), where), lambda: _text(graph, folder))


def _text(graph: Graph, folder: Path | None) -> str:
    board = CustomBoard(graph)
    keys = board.keys
    lines = _entries(_with_relative(_top(board), "theme", folder))
    if graph:
        drawn = {"length": keys.length, "forks": keys.forks, "loop": keys.loop}
        source: dict[str, Any] = drawn if keys.length else {"paths": _paths(graph)}
        own = {"starts": keys.starts, "homes": keys.homes}
        source |= {key: [*map(written, paths)] for key, paths in own.items() if paths}
        look = {"two-way": keys.two_way, "shape": keys.shape, "background": keys.background}
        look["wordless"] = keys.wordless
        look |= _with_relative(_given({"picture": keys.picture}), "picture", folder)
        if keys.grid:
            source, look["two-way"] = {}, False
        lines += _table("board", _with_relative(_given(source | look), "background", folder))
        lines += grid_lines(board, keys.grid) if keys.grid else ()
    if labels := {s: given_keys(t) for s, t in (keys.labels or {}).items() if s in graph}:
        lines += _table("board.labels", _with_relative_files(labels, folder))
    if keys.rolls:
        lines += _table("rolls", keys.rolls)
    for key, resource in keys.resources.items():
        lines += _table(f"resources.{_key(key)}", _given(msgspec.to_builtins(resource)))
    for kind, table in _kinds(board):
        lines += _table(f"spaces.{_key(kind)}", _with_relative(table, "picture", folder))
    for key, deck in keys.decks.items():
        table = _with_relative(_given(msgspec.to_builtins(deck)), "template", folder)
        table.pop("notes", None)
        table["cards"] = [
            _with_relative(_with_relative(card, "picture", folder), "template", folder)
            for card in table.pop("cards")
        ]
        lines += _table(f"decks.{_key(key)}", table)
    for key, part in (keys.parts or {}).items():
        table = {name: value for name, value in part.items() if name != NOTES}
        lines += _table(f"parts.{_key(key)}", _with_relative_files(table, folder))
    return "\n".join([*lines, *(_placed(board) if graph else ())]) + "\n"


def _given(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if value}


def _top(board: CustomBoard) -> dict[str, Any]:
    keys = board.keys
    is_as_asked = keys.board_size and find_board_size(keys.board_size) == board.surface.size
    top = _given(
        {
            "title": keys.title,
            "tagline": keys.tagline,
            "story": keys.story,
            "players": keys.players,
            "minutes": keys.minutes,
            "roll": board.states("roll") and keys.roll,
            "finish": keys.finish != "reach" and keys.finish,
            "meeting": keys.meeting != "share" and keys.meeting,
            "pawns": (keys.pawns > 1 or (not keys.win and board.states("pawns"))) and keys.pawns,
            "leave-start": keys.leave_start,
            "win": keys.win,
            "theme": keys.theme,
            "board-size": is_as_asked and keys.board_size,
        }
    )
    return top | ({} if board.may_have_pawns else {"pawns": 0})


def _paths(graph: Graph) -> list[object]:
    return [written(path) for path in paths_of(shared_track(graph))]


def _kinds(board: CustomBoard) -> Iterator[tuple[str, dict[str, Any]]]:
    """A table has no `at` if its name, count or letter, or the goal, says where it is."""
    ends, names = _implied_ends(board.keys, board.graph), {*map(str.casefold, board.graph)}
    for kind in dict.fromkeys([*board.keys.spaces, START, FINISH]):
        keys, spaces = board.keys.spaces.get(kind), board.of_kind(kind)
        table = _given(msgspec.to_builtins(keys or SpaceKeys()))
        is_an_end = spaces == ends.get(kind) and (not keys or kind not in names)
        is_implied = is_an_end or "letter" in table
        if keys and keys.count is not None:
            table.pop("count", None)
            yield kind, {"count": len(spaces), **table}
        elif not keys and is_an_end:
            continue
        elif kind == PLAIN or (keys and spaces == [kind]) or (is_implied and spaces):
            yield kind, table
        else:
            yield kind, {"at": written(spaces), **table}


def _implied_ends(keys: GameKeys, graph: Graph) -> dict[str, list[str]]:
    """The spaces to which reading gives the kinds of Start and the finish."""
    kinds = {name: node["kind"] for name, node in graph.nodes.items()}
    later = {START, FINISH, *(kind for kind, t in keys.spaces.items() if t.count is not None)}
    bare = new_graph((n, {"kind": PLAIN if k in later else k}) for n, k in kinds.items())
    if bare:
        mark_ends(bare, keys)
    return {
        end: [n for n, node in bare.nodes.items() if node["kind"] == end] for end in (START, FINISH)
    }


def _with_relative(table: Mapping[str, Any], key: str, folder: Path | None) -> dict[str, Any]:
    table = dict(table)
    if folder is not None and key in table:
        table[key] = relative_picture(table[key], folder)
    return table


def _with_relative_files(value: Any, folder: Path | None) -> Any:
    """Every `picture` and `file` of a part, at any depth."""
    if isinstance(value, list | tuple):
        return [_with_relative_files(item, folder) for item in value]
    if not isinstance(value, Mapping):
        return value
    table = {key: _with_relative_files(item, folder) for key, item in value.items()}
    return _with_relative(_with_relative(table, "picture", folder), "file", folder)


def _placed(board: CustomBoard) -> list[str]:
    graph, keys, surface = board.graph, board.keys, board.surface
    edges = [
        {"from": a, "to": b, **attributes}
        for a, b, move in moves_of(graph)
        if (attributes := _given({key: move.get(key) for key in ("crossing", "via")}))
    ]
    table = {
        "board": surface.size,
        "space": surface.space,
        "panels": surface.panels,
        "made-for": made_for(keys),
        "paths": keys.length and _paths(graph),
        "kinds": {
            k: written(board.of_kind(k)) for k, t in keys.spaces.items() if t.count is not None
        },
        "pinned": written([name for name in keys.pinned or () if name in graph]),
        "pinned-panels": keys.pinned_panels or None,
        "edges": edges,
    }
    at: dict[str, object] = {}
    for name, (centre, size, shape) in zip(graph, board.spots, strict=True):
        is_usual = shape == RIBBON or (keys.grid and size == surface.space)
        at[name] = centre if is_usual else {"at": centre, "size": size, "shape": shape}
    comment = "# Remove all that follows, and the board is laid out afresh. Lengths are in mm."
    if keys.pinned:
        comment = "# The spaces in `pinned` stay put in every variant. Lengths are in mm."
    return ["", comment, *_table("placed", _given(table))[1:], *_table("placed.at", at)]


def _table(name: str, entries: Mapping[str, Any]) -> list[str]:
    return ["", f"[{name}]", *_entries(entries)]


def _entries(entries: Mapping[str, Any]) -> list[str]:
    """Cards and paths get a line each, as do the items of any list too long for one."""
    lines = []
    for key, value in entries.items():
        line = f"{_key(key)} = {_value(value)}"
        is_list = isinstance(value, list) and len(value) > 1
        if is_list and (len(line) > _WIDTH or key in ("cards", "paths", "edges", "pieces")):
            lines += [f"{_key(key)} = [", *(f"  {_value(item)}," for item in value), "]"]
        elif isinstance(value, Mapping) and key in ("panels", "kinds"):
            lines += [f"{key}.{_key(name)} = {_value(item)}" for name, item in value.items()]
        else:
            lines.append(line)
    return lines


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else toml_value(key)


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        return toml_value({_key(key): item for key, item in value.items()})
    return toml_value(value)
