"""The parts of a Capital Punishment board, and the graph that joins them.

Ring blocks are numbered from 1. The blocks of the shortcuts are A1, A2 ..., B1 ... and so on.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count, pairwise, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from printplay.board.model import Graph, SpaceId
from printplay.board.surface import Surface, SurfaceNeeds, add_space, spots_of
from printplay.draw.geometry import Size
from printplay.draw.spots import CIRCLE, SQUARE, Spot
from printplay.games.editing import Paints

# Each of these is one space, named after its kind.
STREET, TOWER, LIFE, DEATH_ROW, CHAIR = "street", "tower", "life", "death-row", "chair"
ROOMS = {STREET: SQUARE, TOWER: CIRCLE, LIFE: SQUARE, DEATH_ROW: CIRCLE}
BLOCKS = ("block", "safe", "extra-die", "white")
LETTERS = {
    STREET: "S",
    TOWER: "T",
    "block": "o",
    "safe": "#",
    "extra-die": "X",
    "white": "W",
    LIFE: "L",
    DEATH_ROW: "D",
}

_PEN = Size(42, 52)
PAINTS: Paints = {"block": {}, "extra-die": {}}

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


@dataclass(frozen=True)
class CapitalPunishmentBoard:
    """The Street joins the ring's first block, and Life Imprisonment its last."""

    ring: Sequence[Block]
    shortcuts: Sequence[Shortcut]
    rooms: Mapping[str, Spot]
    tower_joins: SpaceId
    surface: Surface

    @classmethod
    def of(cls, graph: Graph) -> "CapitalPunishmentBoard":
        spots = spots_of(graph)

        def block(space: SpaceId) -> Block:
            return Block(graph.nodes[space]["kind"], spots[space])

        shortcuts = []
        for index in takewhile(lambda index: shortcut_block(index, 1) in graph, count()):
            names = list(takewhile(graph.has_node, (shortcut_block(index, n) for n in count(1))))
            (head,) = (space for space in graph.predecessors(names[0]) if space != TOWER)
            shortcuts.append(Shortcut(head, list(map(block, names))))
        (tower_joins,) = graph.successors(TOWER)
        ring = list(map(block, takewhile(graph.has_node, count(1))))
        return cls(ring, shortcuts, {r: spots[r] for r in ROOMS}, tower_joins, Surface.of(graph))

    @property
    def blocks(self) -> dict[SpaceId, Block]:
        blocks: dict[SpaceId, Block] = dict(enumerate(self.ring, 1))
        for index, shortcut in enumerate(self.shortcuts):
            blocks |= {shortcut_block(index, n): b for n, b in enumerate(shortcut.blocks, 1)}
        return blocks

    @property
    def chair(self) -> Spot:
        centre, size, shape = self.rooms[DEATH_ROW]
        return Spot(centre, round(size / 3, 1), shape)

    @property
    def spots(self) -> list[Spot]:
        return [*(block.spot for block in self.blocks.values()), *self.rooms.values()]

    def graph(self) -> Graph:
        """An edge with `only` is closed to the other kind of piece. Liberals go both ways."""
        graph, blocks, last = self.surface.empty_graph(), self.blocks, len(self.ring)
        for space, (kind, spot) in blocks.items():
            add_space(graph, space, kind, spot)
        for room, spot in self.rooms.items():
            add_space(graph, room, room, spot)
        add_space(graph, CHAIR, CHAIR, self.chair, within=DEATH_ROW)
        graph.add_edge(STREET, 1, kind="path", only="criminal")
        for start, end in pairwise([*range(1, last + 1), LIFE]):
            graph.add_edge(start, end, kind="path")
        graph.add_edge(last, 1, kind="path", only="liberal")
        graph.add_edge(TOWER, self.tower_joins, kind="path", only="liberal")
        for index, shortcut in enumerate(self.shortcuts):
            names = (shortcut_block(index, n + 1) for n in range(len(shortcut.blocks)))
            for start, end in pairwise([shortcut.head, *names]):
                graph.add_edge(start, end, kind="shortcut")
        whites = [space for space, block in blocks.items() if block.kind == "white"]
        for start, end in [
            *((w, cell) for w in whites for cell in (LIFE, DEATH_ROW)),
            (LIFE, DEATH_ROW),
        ]:
            graph.add_edge(start, end, kind="sentence", only="criminal")
        return graph
