"""What the studio may change in a user's own game: the kind of a space."""

import copy
from collections.abc import Iterator, Mapping

from printplay.board.model import Graph
from printplay.games.custom.board import FINISH, PLAIN, START, CustomBoard
from printplay.games.custom.tuning import counts_of
from printplay.games.editing import Edit


def edits(board: CustomBoard, space: str, names: Mapping[str, str]) -> Iterator[Edit]:
    """`names` has a name for each kind."""

    def changed(kind: str) -> Graph:
        graph = board.graph.copy()
        graph.graph["spaces"] = tables = copy.deepcopy(graph.graph["spaces"])
        graph.nodes[space]["kind"] = kind
        for counted in counts_of(board.keys):
            tables[counted]["count"] = len(CustomBoard(graph).of_kind(counted))
        return graph

    own = board.nodes[space]["kind"]
    kinds = [kind for kind in board.keys.spaces if kind not in (PLAIN, START, FINISH)]
    if kinds and own not in (START, FINISH):
        choices = {kind: names[kind] for kind in (PLAIN, *kinds)}
        yield Edit("kind", "Kind", "choice", changed, own, choices)
