"""Spaces that a change scatters keep apart from those that the board already has."""

import tomllib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from printplay.board.model import Graph
from printplay.games.custom.design.changes import with_data
from printplay.games.custom.keys import PLAIN
from printplay.games.custom.paths import written
from printplay.games.custom.variants import free_spaces
from printplay.games.designer import GameText

_APART = 2  # steps, which leave a plain space between


def with_spread(game: GameText, text: str) -> str:
    """`text` is the game's after a change. The seed would choose with no regard to other kinds."""
    data, graph = tomllib.loads(text), game.board.graph
    if "panels" not in data.get("placed", ()) or "grid" in graph.graph:
        return text  # a grid spreads its own
    counts = {k: table["count"] for k, table in data.get("spaces", {}).items() if "count" in table}
    kinds: dict[str, str] = {space: node["kind"] for space, node in graph.nodes.items()}
    if not (missing := Counter(counts) - Counter(kinds.values())):
        return text
    labels = graph.graph.get("labels", {})
    free = [
        space
        for space in free_spaces(graph)
        if kinds[space] == PLAIN and space[-1:].isdigit() and not labels.get(space, {}).get("name")
    ]
    if missing.total() > len(free):
        return text
    for kind in missing.elements():
        free.remove(space := _loneliest(graph, kinds, free, kind, counts[kind]))
        kinds[space] = kind
    for kind in missing:
        spaces = [space for space in kinds if kinds[space] == kind]
        data["placed"].setdefault("kinds", {})[kind] = written(spaces)
    return with_data(replace(game, text=text), data)


def _loneliest(graph: Graph, kinds: dict[str, str], free: list[str], kind: str, count: int) -> str:
    """Beside no other kind if it can be, and then far enough from its own."""
    to_any = _steps_from(graph, (space for space in kinds if kinds[space] != PLAIN))
    to_own = _steps_from(graph, (space for space in kinds if kinds[space] == kind))
    even = len(graph) // (count + 1)
    return max(free, key=lambda s: (min(to_any[s], _APART), min(to_own[s], even), to_any[s]))


def _steps_from(graph: Graph, spaces: Iterable[str]) -> dict[str, int]:
    import networkx as nx

    layers = enumerate(nx.bfs_layers(graph.to_undirected(as_view=True), [*spaces]))
    return dict.fromkeys(graph, len(graph)) | {s: n for n, layer in layers for s in layer}
