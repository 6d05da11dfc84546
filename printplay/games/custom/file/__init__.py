"""The file of a user's own game. Reading it reports all its faults, and its lists', at once."""

import re
from collections.abc import Mapping
from pathlib import Path
from random import Random
from typing import Any

from printplay.board.file_format import as_json
from printplay.board.layout_file import MAX_SEED
from printplay.board.model import Graph
from printplay.core.confinement import known_name
from printplay.core.paper import find_board_size
from printplay.core.tomlfile import TomlFile
from printplay.draw.geometry import Size
from printplay.games.custom.compiling import compiled
from printplay.games.custom.file.board import add_kinds, graph_of, mark_ends, read_paths
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.graphml import with_graph_read
from printplay.games.custom.file.grid import check_joined, read_grid
from printplay.games.custom.file.keys import GameFile, Keys, read_keys
from printplay.games.custom.file.labels import read_labels
from printplay.games.custom.file.pins import read_pins, saved_layout
from printplay.games.custom.file.placed import check_is_current, restore_kinds, restore_places
from printplay.games.custom.file.seats import with_seats
from printplay.games.custom.file.writing import write
from printplay.games.custom.keys import FINISH
from printplay.games.custom.placement import place
from printplay.games.custom.variants import random_paths, scatter

__all__ = ["Keys", "has_chosen_spaces", "read", "read_game", "write"]

USUAL_SEED = 1  # for a file that gives none


def read(source: TomlFile) -> Graph:
    words = re.sub(r"[-_\s]+", " ", Path(known_name(source.path)).stem).split()
    title = " ".join(word[:1].upper() + word[1:] for word in words)
    faults = Faults(source)
    data = with_graph_read(source.data, source.path.parent, faults)
    return read_game(data, source.path.parent, title, faults)


def has_chosen_spaces(source: TomlFile) -> bool:
    """Whether [placed] says which spaces the kinds with a `count` have, or only pins some."""
    placed = source.data.get("placed", {})
    return "kinds" in placed or "paths" in placed or {"board", "space", "panels"} <= {*placed}


def read_game(
    data: Mapping[str, Any], folder: Path, title: str, faults: Faults, lay_out: bool = True
) -> Graph:
    """The laid-out graph for a file's data. `title` is for a game that gives none."""
    file = read_keys(data, folder, title, faults)
    seed = USUAL_SEED if file.seed is None else file.seed
    if not 0 <= seed <= MAX_SEED:
        faults.add(("seed",), f"must be from 0 to {MAX_SEED:,}. You can also remove the line.")
    rng, size = Random(seed), None
    with faults.at("board-size"):
        size = Size(*find_board_size(file.keys.board_size)) if file.keys.board_size else None
    before, pins, saved = len(faults), None, saved_layout(file)
    if file.grid:
        graph = read_grid(file.grid, file.keys, file.spaces, faults)
    else:
        graph = graph_of(_paths(file, rng, faults), list(saved.at) if saved else ())
    if saved and (graph or not file.grid):
        check_is_current(saved, file.keys, faults)
    graph.graph.update(as_json(file.keys))
    # Without all of the board, every name of a space would be reported as unknown.
    is_whole = len(faults) == before and bool(graph) == file.has_board
    if graph and is_whole:
        notes: list[str] = []
        if labels := read_labels(file.labels, graph, folder, faults, notes):
            graph.graph |= {"labels": as_json(labels)} | ({"notes": notes} if notes else {})
        _add_kinds(graph, file, rng, faults)  # after the labels, which a count keeps off
        if saved:
            restore_places(graph, saved, seed, faults)
        elif file.placed:
            pins = read_pins(graph, file.placed, size, faults)
    ruleset, key_faults = compiled(file.keys, graph, is_whole=is_whole)
    for path, message in key_faults:
        faults.add(path, message)
    if file.grid and is_whole and not key_faults:
        check_joined(file.grid, graph, ruleset, faults)
    faults.raise_any()
    if pins and lay_out:
        from printplay.games.custom.pinning.placing import place_round  # imports numpy

        with faults.at("placed", "at"):
            place_round(graph, pins, size or pins.board, seed)
        faults.raise_any()
    elif graph and lay_out and not file.placed:
        with faults.at("board-size" if size else "board"):
            place(graph, size, seed)
        faults.raise_any()
    return graph


def _paths(file: GameFile, rng: Random, faults: Faults) -> list[list[str]]:
    keys, placed = file.keys, file.placed
    if file.paths is not None:
        paths = read_paths(("board", "paths"), file.paths, faults, is_placed=bool(placed))
        return with_seats(paths, keys, faults)
    if keys.length is not None and placed and placed.paths:
        return read_paths(("placed", "paths"), placed.paths, faults, is_placed=True)
    with faults.at("board"):
        return [] if keys.length is None else random_paths(keys.length, keys.forks, keys.loop, rng)
    return []


def _add_kinds(graph: Graph, file: GameFile, rng: Random, faults: Faults) -> None:
    if not file.grid:  # whose kinds say where Start is, and so are read with it
        add_kinds(graph, file.spaces, faults)
    mark_ends(graph, file.keys, [k for k, table in file.spaces.items() if table.at is not None])
    table = file.spaces.get(FINISH)
    if table and table.at is None and FINISH not in dict(graph.nodes(data="kind")).values():
        faults.add(("spaces", FINISH), 'is on no space. Name one, as in: at = "30"')
    if file.placed:
        restore_kinds(graph, file.placed, rng, faults)
    else:
        with faults.at("spaces"):
            scatter(graph, rng)
