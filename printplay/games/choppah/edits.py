"""The studio's edits for Choppah: changing and swapping tiles, and bending the path."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from printplay.board.model import Graph
from printplay.games.choppah.board import (
    HOUSE_LIMITS,
    SPECIALS,
    ChoppahBoard,
    stored_house,
    tile_counts,
)
from printplay.games.choppah.schema import tile_node
from printplay.games.editing import Edit
from printplay.layout.grid import cells_of, path_of
from printplay.themes.theme import Theme

_COMPASS = "NESW"
_TURNS = {3: "Turns left", 0: "Goes straight on", 1: "Turns right"}


def edits(board: ChoppahBoard, tile: int, theme: Theme) -> Iterator[Edit]:
    if not 0 < tile < board.goal:
        return
    names = {kind: theme.spaces[kind].name for kind in ("blank", *SPECIALS)}
    yield Edit("kind", "Kind", "choice", partial(_with_kind, board, tile), board.kinds[tile], names)
    yield Edit("swap", "Swap with another tile", "space", partial(_swapped, board, tile))
    steps = [_COMPASS.index(letter) for letter in path_of(board.cells)]
    turn = (steps[tile] - steps[tile - 1]) % 4

    def bent(chosen: str) -> Graph:
        return _with_path(
            board, [*steps[:tile], *(step + int(chosen) - turn for step in steps[tile:])]
        )

    turns = {str(quarters): words for quarters, words in _TURNS.items()}
    yield Edit("turn", "Here the trail", "choice", bent, str(turn), turns)
    if turn:
        flipped = [*steps[: tile - 1], steps[tile], steps[tile - 1], *steps[tile + 1 :]]
        yield Edit("flip", "Flip just this corner", "button", lambda _: _with_path(board, flipped))


def _with_path(board: ChoppahBoard, steps: Sequence[int]) -> Graph:
    """Each step is a heading, in quarter turns clockwise from north."""
    graph = board.graph.copy()
    for tile, cell in enumerate(cells_of("".join(_COMPASS[step % 4] for step in steps))):
        graph.nodes[tile].update(tile_node(board.kinds[tile], cell))
    return graph


def _with_kind(board: ChoppahBoard, tile: int, kind: str) -> Graph:
    """Change a tile's kind, and the house rules to match, as far as their limits allow."""
    graph = board.graph.copy()
    graph.nodes[tile]["kind"] = kind
    counts = Counter(ChoppahBoard(graph).kinds)
    house = {**board.house, **{k: counts[k] for k in SPECIALS if HOUSE_LIMITS[k].allows(counts[k])}}
    if tile_counts(house)["blank"] >= 0:
        graph.graph["house"] = stored_house(house)
    return graph


def _swapped(board: ChoppahBoard, tile: int, other: int) -> Graph:
    graph = board.graph.copy()
    graph.nodes[tile]["kind"], graph.nodes[other]["kind"] = board.kinds[other], board.kinds[tile]
    return graph
