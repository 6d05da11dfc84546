"""Choosing lots for the named places, so that no start or hideout is much nearer than the rest."""

import math
from collections.abc import Callable, Sequence
from itertools import combinations, product
from random import Random

import networkx as nx
import numpy as np

from printplay.board.model import SpaceId
from printplay.core.floats import float_sum
from printplay.draw.geometry import Box
from printplay.draw.spots import SQUARE, Spot
from printplay.games.batman.board import (
    BATCAVE,
    FOREST,
    HIDEOUTS,
    INSTITUTE,
    WATERFRONT,
    BatmanBoard,
    Pair,
)
from printplay.games.batman.checks import TRIP_SPREAD
from printplay.games.batman.river import FOREST_REACH, JETTY_REACH
from printplay.layout.curves import resampled
from printplay.layout.lots import Lot, find_lots, sample_streets

_TRIES = 8
# Multiples of a space's width.
_LOT_SIZE, _LOT_GAP, _SHORE_GAP = 1.66, 0.2, 0.3


def nearest_jetty(spot: Spot, river: Sequence[Spot], reach: float) -> int | None:
    gap, number = min((spot.gap_to(water), number) for number, water in enumerate(river, 1))
    return number if gap <= reach else None


class StepsOnFoot(dict[SpaceId, dict[SpaceId, int]]):
    """The steps from each space to every other. A space's are counted when first asked for."""

    def __init__(self, board: BatmanBoard) -> None:
        self.streets: nx.Graph[SpaceId] = nx.Graph([*board.links, board.bridge])

    def __missing__(self, start: SpaceId) -> dict[SpaceId, int]:
        self[start] = dict(nx.single_source_shortest_path_length(self.streets, start))
        return self[start]


class _NoRoomError(Exception):
    pass


class Sites:
    """Chooses the lots. A lot's `door` is an index from 0, so its street space is `door + 1`."""

    def __init__(self, board: BatmanBoard, area: Box, rng: Random) -> None:
        self._board, self._area, self._rng = board, area, rng
        self._width = board.surface.space
        self._size = round(_LOT_SIZE * self._width, 1)
        self._taken: dict[str, Lot] = {}
        self._free: list[Lot] = []
        self._waterfront: set[Lot] = set()

    def choose(self) -> Sequence[Pair] | None:
        """Choose a lot for every place. Returns the boat crossings, or None if there is no room."""
        board = self._board
        crossings = self._crossings()
        if not crossings:
            return None
        every, steps = self._lots(), StepsOnFoot(board)
        reach = JETTY_REACH * self._width * 0.6
        self._waterfront = {
            lot
            for lot in every
            if lot.inland < _SHORE_GAP * self._width
            and nearest_jetty(self._spot(lot), board.river, reach)
        }
        choices = []
        for _ in range(_TRIES):
            self._taken, self._free = {}, every
            crossing = self._rng.choice(crossings)
            try:
                self._take_lots(steps, crossing)
            except _NoRoomError:
                continue
            choices.append((self._spread(), crossing, self._taken))
        if not choices:
            return None
        _, crossing, self._taken = max(choices, key=lambda choice: choice[0])
        return crossing

    def site_of(self, place: str) -> tuple[Spot, int]:
        """Where a place stands, and the street space that its door opens on."""
        return self._spot(self._taken[place]), self._taken[place].door + 1

    def _spread(self) -> float:
        centres = [lot.centre for lot in self._taken.values()]
        return float_sum(min(math.dist(a, b) for b in centres if b != a) ** 0.5 for a in centres)

    def _crossings(self) -> list[tuple[Pair, Pair]]:
        """Each choice of two boat crossings that are well apart, between facing spaces."""
        board, facing = self._board, {}
        # Nobody would take a boat from beside the bridge.
        quays = [name for name, space in board.spaces.items() if (space.jetty or 0) > 2]
        pairs = [
            (a, b)
            for a, b in product(quays, quays)
            if board.spaces[a].jetty == board.spaces[b].jetty and board.bank(a) > board.bank(b)
        ]
        for a, b in sorted(pairs, key=lambda pair: -math.dist(*map(board.at, pair))):
            facing[board.spaces[a].jetty or 0] = a, b
        apart = len(board.river) // 3
        return [
            (facing[m], facing[n]) for m, n in combinations(sorted(facing), 2) if n - m >= apart
        ]

    def _lots(self) -> list[Lot]:
        board = self._board
        centres = [space.spot.centre for space in board.spaces.values()]
        paths = [[int(space) - 1 for space in run] for run in (*board.streets, board.bridge)]
        water = resampled(np.array(board.river_line), 100), board.river[0].size + 1
        panels = board.surface.panels.values()
        found = find_lots(
            centres,
            sample_streets(centres, paths),
            self._width,
            self._size,
            water,
            self._area,
            panels,
        )
        return [lot for lot in found if lot.door + 1 not in (*board.bridge, *board.tunnel)]

    def _take_lots(self, steps: StepsOnFoot, crossing: Sequence[Pair]) -> None:
        board, ring = self._board, len(self._board.ring)
        west = {int(space) - 1 for space in board.spaces if board.bank(space) == "west"}
        ends = [board.spaces[space].spot for pair in crossing for space in pair]

        west_end = next(space for space in board.bridge if board.bank(space) == "west")

        def from_bridge(lot: Lot) -> int:
            return steps[west_end][lot.door + 1]

        homes = [from_bridge(lot) for lot in self._free if lot.door < ring and lot.door in west]
        remote = max(homes, default=0) - 4
        cave = self._take(
            BATCAVE, lambda lot: lot.door < ring and lot.door in west and from_bridge(lot) >= remote
        )

        def trip(lot: Lot) -> int:
            return steps[cave.door + 1][lot.door + 1] + 2

        first = trip(
            self._take(WATERFRONT[0], lambda lot: lot in self._waterfront and trip(lot) > remote)
        )
        second = trip(
            self._take(
                WATERFRONT[1],
                lambda lot: (
                    lot in self._waterfront
                    and max(first, trip(lot)) <= min(first, trip(lot)) * TRIP_SPREAD
                ),
            )
        )
        shortest = self._rng.randint(
            math.ceil(max(first, second) / TRIP_SPREAD), min(first, second)
        )

        def is_fair(lot: Lot) -> bool:
            return shortest <= trip(lot) <= shortest * TRIP_SPREAD

        # The glow variant races along the ring to the Batcave, so keep a third of it between.
        institute = self._take(
            INSTITUTE,
            lambda lot: (
                lot.door < ring
                and lot.door not in west
                and ring / 3 <= abs(lot.door - cave.door) <= ring * 2 / 3
            ),
        )
        # No player would choose a start that is further from the Batcave, so all are as far.
        field, _ = (
            self._take(name, lambda lot: trip(lot) == trip(institute))
            for name in ("wayne-field", "cemetery")
        )
        reach = FOREST_REACH * self._width / 2
        self._take(
            FOREST,
            lambda lot: (
                lot.door in west and any(self._spot(lot).gap_to(end) < reach for end in ends)
            ),
        )
        self._take(
            "luxor-oil", lambda lot: (lot.door in west) != (field.door in west) and trip(lot) > 5
        )
        inland = [name for name in HIDEOUTS if name not in WATERFRONT]
        for name in self._rng.sample(inland, len(inland)):
            self._take(name, is_fair)

    def _take(self, name: str, suits: Callable[[Lot], bool]) -> Lot:
        """Of a few suitable lots, the one that is furthest from those already taken."""
        suitable = [lot for lot in self._free if suits(lot)]
        if not suitable:
            raise _NoRoomError

        def clearance(lot: Lot) -> float:
            return min((math.dist(lot.centre, o.centre) for o in self._taken.values()), default=0)

        lot = self._taken[name] = max(self._rng.choices(suitable, k=4), key=clearance)
        (x, y), apart = lot.centre, self._size + _LOT_GAP * self._width
        self._free = [
            other
            for other in self._free
            if (abs(other.centre[0] - x) >= apart or abs(other.centre[1] - y) >= apart)
            and other.door != lot.door
        ]
        return lot

    def _spot(self, lot: Lot) -> Spot:
        return Spot(lot.centre, self._size, SQUARE)
