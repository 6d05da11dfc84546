"""The tiles of a Choppah board and what they do: the reading of the graph that all else shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from printplay.board.model import Graph, moves_of
from printplay.core.options import Whole
from printplay.layout.grid import Cell

TILE_MM = 38.0
LONGEST_MOVE = 5

LENGTH = 26
SPECIALS = {"tunnel": 2, "advance": 2, "retreat": 2, "vines": 1, "mud": 1, "bridge": 1, "lost": 1}
KINDS = ("start", "blank", *SPECIALS, "helicopter")
LOSE_A_TURN = ("vines", "mud", "bridge", "lost")
SHOVES = {"advance": 1, "retreat": -1}
MOVERS = ("tunnel", *SHOVES)
TOUCHING = ("strict", "forgiving")

# What a house variant may change, as published, and how far.
PUBLISHED = {"length": LENGTH, **SPECIALS}
MAX_LENGTH = 100
HOUSE_LIMITS = {
    "length": Whole(3, MAX_LENGTH),
    **{kind: Whole(0, 12, step=2 if kind == "tunnel" else 1) for kind in SPECIALS},
}


@dataclass(frozen=True)
class ChoppahBoard:
    """Tile i has `kinds[i]` and lies on `cells[i]`; `tunnels` leads from each mouth to the other.

    `house` is the length and tile counts that this board is meant to have.
    """

    kinds: Sequence[str]
    cells: Sequence[Cell]
    tunnels: Mapping[int, int]
    house: Mapping[str, int]
    touching: str

    @classmethod
    def of(cls, graph: Graph) -> "ChoppahBoard":
        nodes = dict(graph.nodes(data=True))
        tiles = [nodes[tile] for tile in range(len(nodes))]
        return cls(
            [tile["kind"] for tile in tiles],
            [(int(tile["x"] // TILE_MM), int(tile["y"] // TILE_MM)) for tile in tiles],
            {a: b for a, b, move in moves_of(graph) if move["kind"] == "tunnel"},
            graph.graph["house"],
            graph.graph["touching"],
        )

    def graph(self) -> Graph:
        import networkx as nx  # slow to import, and `printplay games` does without it

        graph: Graph = nx.MultiDiGraph(touching=self.touching, house=dict(self.house))
        for tile, (kind, (column, row)) in enumerate(zip(self.kinds, self.cells, strict=True)):
            x, y = (column + 0.5) * TILE_MM, (row + 0.5) * TILE_MM
            graph.add_node(tile, kind=kind, x=x, y=y, shape="square", size=TILE_MM)
        for start, end, kind in moves(self.kinds, self.tunnels):
            graph.add_edge(start, end, kind=kind)
        return graph

    @property
    def goal(self) -> int:
        return len(self.kinds) - 1

    @property
    def may_touch(self) -> bool:
        return self.touching == "forgiving"

    @property
    def is_published_game(self) -> bool:
        return self.house == PUBLISHED


def tile_counts(house: Mapping[str, Any]) -> dict[str, int]:
    """How many of each kind there should be. Blanks make up the length."""
    specials = {kind: house[kind] for kind in SPECIALS}
    blanks = house["length"] - 2 - sum(specials.values())
    return {"start": 1, "blank": blanks, **specials, "helicopter": 1}


def pair_tunnels(kinds: Sequence[str]) -> dict[int, int]:
    """The first mouth along the path joins the second, the third the fourth, and so on."""
    mouths = [tile for tile, kind in enumerate(kinds) if kind == "tunnel"]
    pairs = dict(zip(mouths[::2], mouths[1::2], strict=False))
    return pairs | {end: start for start, end in pairs.items()}


def moves(kinds: Sequence[str], tunnels: Mapping[int, int]) -> list[tuple[int, int, str]]:
    """The graph's edges."""
    path = [(tile, tile + 1, "path") for tile in range(len(kinds) - 1)]
    return path + [(start, end, "tunnel") for start, end in tunnels.items()]


def clashes(kinds: Sequence[str]) -> list[int]:
    """Each advance tile that has a retreat directly after it: the only endless chain."""
    return [
        tile
        for tile in range(len(kinds) - 1)
        if kinds[tile] == "advance" and kinds[tile + 1] == "retreat"
    ]
