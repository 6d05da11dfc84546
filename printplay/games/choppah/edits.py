"""Changing, swapping and re-laying Choppah's tiles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from printplay.board.model import Graph
from printplay.games.choppah.board import HOUSE_LIMITS, SPECIALS, ChoppahBoard, pair_tunnels
from printplay.games.editing import Edit
from printplay.layout.grid import cells_of, path_of
from printplay.themes.theme import Theme

_COMPASS = "NESW"
_TURNS = {3: "Turns left", 0: "Goes straight on", 1: "Turns right"}


def edits(trail: ChoppahBoard, tile: int, theme: Theme) -> Iterator[Edit]:
    if not 0 < tile < trail.goal:
        return
    names = {kind: theme.spaces[kind].name for kind in ("blank", *SPECIALS)}
    yield Edit("kind", "Kind", "choice", partial(_repainted, trail, tile), trail.kinds[tile], names)
    yield Edit("swap", "Swap with another tile", "space", partial(_swapped, trail, tile))
    steps = [_COMPASS.index(letter) for letter in path_of(trail.cells)]
    turn = (steps[tile] - steps[tile - 1]) % 4

    def bent(chosen: str) -> Graph:
        return _laid(trail, [*steps[:tile], *(step + int(chosen) - turn for step in steps[tile:])])

    turns = {str(quarters): words for quarters, words in _TURNS.items()}
    yield Edit("turn", "Here the trail", "choice", bent, str(turn), turns)
    if turn:
        flipped = [*steps[: tile - 1], steps[tile], steps[tile - 1], *steps[tile + 1 :]]
        yield Edit("flip", "Flip just this corner", "button", lambda _: _laid(trail, flipped))


def _laid(trail: ChoppahBoard, steps: Sequence[int]) -> Graph:
    return replace(trail, cells=cells_of("".join(_COMPASS[step % 4] for step in steps))).graph()


def _with_kinds(trail: ChoppahBoard, kinds: list[str]) -> ChoppahBoard:
    return replace(trail, kinds=kinds, tunnels=pair_tunnels(kinds))


def _repainted(trail: ChoppahBoard, tile: int, kind: str) -> Graph:
    """Other counts than the rulebook's make it a house variant."""
    kinds = [*trail.kinds[:tile], kind, *trail.kinds[tile + 1 :]]
    counts = {k: kinds.count(k) for k in SPECIALS if HOUSE_LIMITS[k].allows(kinds.count(k))}
    house = {**trail.house, **counts}
    if sum(house[special] for special in SPECIALS) > house["length"] - 2:
        house = dict(trail.house)
    return replace(_with_kinds(trail, kinds), house=house).graph()


def _swapped(trail: ChoppahBoard, tile: int, other: int) -> Graph:
    kinds = list(trail.kinds)
    kinds[tile], kinds[other] = kinds[other], kinds[tile]
    return _with_kinds(trail, kinds).graph()
