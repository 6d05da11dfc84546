"""A user's own game on a networkx graph."""

from collections.abc import Hashable
from pathlib import Path
from typing import Any

from printplay.board.model import Board
from printplay.core.errors import InputError
from printplay.games.custom.file import read_game
from printplay.games.custom.file.faults import Faults
from printplay.games.custom.file.graph_keys import keys_with_paths


def from_graph(graph: Any, /, *, start: Hashable | None = None, **keys: Any) -> Board:
    """The work of `printplay.from_graph`, which the registry offers and describes."""
    import networkx as nx

    if not isinstance(graph, nx.Graph):
        raise InputError(f"from_graph takes a networkx graph, not {type(graph).__name__}.")
    data = keys_with_paths(graph, start, keys, faults := Faults(None))
    laid_out = read_game(data, Path(), "My Game", faults)
    return Board("custom", laid_out, data.get("name", "").strip() or None, data.get("seed"))
