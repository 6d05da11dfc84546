"""A view of a Choppah board's graph. Tiles are numbered from 0."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from printplay.board.model import edges_of_kind
from printplay.board.view import BoardView
from printplay.core.options import IntRange
from printplay.layout.grid import Cell

TILE_MM = 38.0

LENGTH = 26
SPECIALS = {"tunnel": 2, "advance": 2, "retreat": 2, "vines": 1, "mud": 1, "bridge": 1, "lost": 1}
KINDS = ("start", "blank", *SPECIALS, "helicopter")
LOSE_A_TURN = ("vines", "mud", "bridge", "lost")
SHOVES = {"advance": 1, "retreat": -1}
MOVERS = ("tunnel", *SHOVES)
TOUCHING = ("strict", "forgiving")

# What a house variant may change, as it is published, and within what limits.
TILES = {"length": LENGTH, **SPECIALS}
DECK = {"cover-fire": 3, "decoy": 3, "rest-up": 3, "frag": 3}
PLAY = {"hand": 1, **DECK, "die": 6}
PUBLISHED = TILES | PLAY
MAX_LENGTH = 100
MAX_HAND = 3
HOUSE_LIMITS = {
    "length": IntRange(3, MAX_LENGTH),
    **{kind: IntRange(0, 12, step=2 if kind == "tunnel" else 1) for kind in SPECIALS},
    "hand": IntRange(0, MAX_HAND),
    **dict.fromkeys(DECK, IntRange(0, 12)),
    "die": IntRange(4, 12, step=2),
}


class ChoppahBoard(BoardView):
    @cached_property
    def kinds(self) -> list[str]:
        return [tile["kind"] for tile in self.nodes.values()]

    @cached_property
    def cells(self) -> list[Cell]:
        return [(int(t["x"] // TILE_MM), int(t["y"] // TILE_MM)) for t in self.nodes.values()]

    @cached_property
    def tunnels(self) -> dict[int, int]:
        """From each tunnel mouth to the other."""
        return dict(edges_of_kind(self.graph, "tunnel"))

    @property
    def house(self) -> Mapping[str, int]:
        """Every house rule. The graph may leave out those that are as published."""
        return {**PUBLISHED, **self.graph.graph["house"]}

    @property
    def touching(self) -> str:
        return str(self.graph.graph["touching"])

    @property
    def goal(self) -> int:
        return len(self.kinds) - 1

    @property
    def may_touch(self) -> bool:
        return self.touching == "forgiving"

    @property
    def is_published_game(self) -> bool:
        return self.house == PUBLISHED


def stored_house(house: Mapping[str, int]) -> dict[str, int]:
    """As a graph holds them: the tiles, and those rules of play that are not as published."""
    return {key: house[key] for key in PUBLISHED if key in TILES or house[key] != PLAY[key]}


def tile_counts(house: Mapping[str, Any]) -> dict[str, int]:
    """How many tiles of each kind there should be. Blanks make up the length."""
    specials = {kind: house[kind] for kind in SPECIALS}
    blanks = house["length"] - 2 - sum(specials.values())
    return {"start": 1, "blank": blanks, **specials, "helicopter": 1}


def pair_tunnels(kinds: Sequence[str]) -> dict[int, int]:
    """From each tunnel mouth to its partner: the first joins the second, and so on in pairs."""
    mouths = [tile for tile, kind in enumerate(kinds) if kind == "tunnel"]
    pairs = dict(zip(mouths[::2], mouths[1::2], strict=False))
    return pairs | {end: start for start, end in pairs.items()}


def moves(kinds: Sequence[str], tunnels: Mapping[int, int]) -> list[tuple[int, int, str]]:
    """The edges of a graph with those tiles, for trying an order without building one."""
    path = [(tile, tile + 1, "path") for tile in range(len(kinds) - 1)]
    return path + [(start, end, "tunnel") for start, end in tunnels.items()]


def clashes(kinds: Sequence[str]) -> list[int]:
    """Each advance tile that has a retreat directly after it, which would loop for ever."""
    return [
        tile
        for tile in range(len(kinds) - 1)
        if kinds[tile] == "advance" and kinds[tile + 1] == "retreat"
    ]
