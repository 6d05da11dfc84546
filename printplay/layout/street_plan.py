"""The topology of a city's streets, before they are given coordinates.

Corners are (column, row) on a lattice. The river runs down between two columns, and only the top
and bottom rows cross it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeAlias

import networkx as nx

Corner = tuple[int, int]
Lattice: TypeAlias = "nx.Graph[Corner]"

_MERGE_FRACTION = 0.36  # of the blocks, which are merged with a neighbour by removing a street
_MAX_MERGED_CELLS = 3
_OPEN_WATERFRONTS = 2


class CityBlocks(NamedTuple):
    """A city's size in blocks: `rows` along the river, and the depth of each bank."""

    rows: int
    west: int
    east: int

    @property
    def quays(self) -> tuple[int, int]:
        """The columns of corners beside the river."""
        return self.west, self.west + 1

    @property
    def last(self) -> int:
        """The last column of corners."""
        return self.west + 1 + self.east


def street_plan(blocks: CityBlocks, notches: Collection[Corner], rng: Random) -> Lattice | None:
    """Return the streets of both banks, or None if a bank is not connected.

    Edges of the outer ring have the attribute `ring`. `notches` are blocks, named by their top left
    corners, that are left outside the city.
    """
    cells = [
        (column, row)
        for column in range(blocks.last)
        for row in range(blocks.rows)
        if (column, row) not in notches
    ]
    plan: Lattice = nx.Graph()
    for column, row in cells:
        around = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]
        for a, b in pairwise([*around, around[0]]):
            plan.add_edge(a, b)
            plan.edges[a, b].setdefault("sides", []).append((column, row))
    plan.remove_edges_from(
        ((blocks.west, row), (blocks.west + 1, row)) for row in range(blocks.rows + 1)
    )
    for _, _, street in plan.edges(data=True):
        street["ring"] = len(street["sides"]) == 1
    # Remove stretches of quay, so that blocks reach the water: two on the east bank, and on the
    # west bank one that faces the first of those.
    open_rows = rng.sample(range(blocks.rows), _OPEN_WATERFRONTS)
    for quay, rows in zip(blocks.quays, (open_rows[:1], open_rows), strict=True):
        for row in rows:
            plan.remove_edge((quay, row), (quay, row + 1))
    _merge_blocks(plan, blocks, round(_MERGE_FRACTION * (len(cells) - blocks.rows)), rng)
    return plan if nx.number_connected_components(plan) == 2 else None


def _merge_blocks(plan: Lattice, blocks: CityBlocks, count: int, rng: Random) -> None:
    """Remove up to `count` streets, without making a dead end or an oversized block."""
    merged: dict[Corner, set[Corner]] = {}
    inner = [
        (a, b, street["sides"])
        for a, b, street in plan.edges(data=True)
        if not street["ring"] and all(column != blocks.west for column, _ in street["sides"])
    ]
    for a, b, sides in rng.sample(inner, len(inner)):
        block = {cell for side in sides for cell in merged.get(side, {side})}
        if count and len(block) <= _MAX_MERGED_CELLS and min(len(plan[a]), len(plan[b])) > 2:
            plan.remove_edge(a, b)
            merged |= dict.fromkeys(block, block)
            count -= 1


def street_segments(plan: Lattice, stops: Collection[Corner]) -> Iterator[Sequence[Corner]]:
    """Yield each street as its corners, from one junction, dead end or stop to the next."""
    ends = {corner for corner in plan if len(plan[corner]) != 2 or corner in stops}
    walked = set()
    for start in sorted(ends):
        for ahead in sorted(plan[start]):
            if (start, ahead) not in walked:
                run = [start, ahead]
                while run[-1] not in ends:
                    run.append(next(corner for corner in plan[run[-1]] if corner != run[-2]))
                walked.add((run[-1], run[-2]))
                yield run
