"""A view of a Capital Punishment board's graph.

Ring blocks are numbered from 1. The blocks of the shortcuts are A1, A2 ..., B1 ... and so on.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, count, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from printplay.board.model import Graph, SpaceId
from printplay.board.surface import SurfaceNeeds, spot_of
from printplay.board.view import BoardView
from printplay.draw.geometry import Size
from printplay.draw.spots import CIRCLE, SQUARE, Spot

# Each of these is one space, named after its kind.
STREET, TOWER, LIFE, DEATH_ROW, CHAIR = "street", "tower", "life", "death-row", "chair"
ROOMS = {STREET: SQUARE, TOWER: CIRCLE, LIFE: SQUARE, DEATH_ROW: CIRCLE}
BLOCKS = ("block", "safe", "extra-die", "white")
FEWEST_BLOCKS, MAX_SHORTCUTS = 3, 9

_PEN = Size(42, 52)
NEEDS = SurfaceNeeds(
    panels={
        "title": Size(78, 34),
        "legend": Size(78, 54),
        **{f"{pen}-{seat}": _PEN for seat in (1, 2) for pen in ("citizens", "victims")},
    },
    spaces={STREET: 40, TOWER: 38, LIFE: 38, DEATH_ROW: 60},
)


class Block(NamedTuple):
    kind: str
    spot: Spot


@dataclass(frozen=True)
class Shortcut:
    """`head` is the number of the ring block that it leaves from."""

    head: int
    blocks: Sequence[Block]


def shortcut_block(shortcut: int, number: int) -> str:
    return f"{ascii_uppercase[shortcut]}{number}"


class CapitalPunishmentBoard(BoardView):
    """The Street joins the ring's first block, and Life Imprisonment its last."""

    is_numbered = False

    @cached_property
    def blocks(self) -> dict[SpaceId, Block]:
        """The blocks of the ring, and then those of each shortcut."""
        spaces: list[SpaceId] = [*ring_spaces(self.graph), *chain(*shortcut_spaces(self.graph))]
        return {s: Block(self.nodes[s]["kind"], spot_of(self.nodes[s])) for s in spaces}

    @cached_property
    def ring(self) -> list[Block]:
        return [self.blocks[number] for number in ring_spaces(self.graph)]

    @cached_property
    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(shortcut_head(self.graph, spaces[0]), [self.blocks[space] for space in spaces])
            for spaces in shortcut_spaces(self.graph)
        ]

    @cached_property
    def rooms(self) -> dict[str, Spot]:
        return {room: spot_of(self.nodes[room]) for room in ROOMS}

    @property
    def tower_joins(self) -> SpaceId:
        space: SpaceId = next(self.graph.successors(TOWER))
        return space

    @property
    def chair(self) -> Spot:
        return spot_of(self.nodes[CHAIR])

    @cached_property
    def spots(self) -> list[Spot]:
        return [*(block.spot for block in self.blocks.values()), *self.rooms.values()]


def ring_spaces(graph: Graph) -> list[int]:
    return list(takewhile(graph.has_node, count(1)))


def shortcut_spaces(graph: Graph) -> list[list[str]]:
    runs = (
        list(takewhile(graph.has_node, map(partial(shortcut_block, index), count(1))))
        for index in range(MAX_SHORTCUTS)
    )
    return list(takewhile(bool, runs))


def shortcut_head(graph: Graph, first_block: str) -> int:
    (head,) = (space for space in graph.predecessors(first_block) if space != TOWER)
    return int(head)
