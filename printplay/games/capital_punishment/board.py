"""What a Capital Punishment graph holds, and a view of it.

Ring blocks are numbered from 1. The blocks of the shortcuts are A1, A2 ..., B1 ... and so on.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, count, pairwise, takewhile
from string import ascii_uppercase
from typing import NamedTuple

from printplay.board.limits import SchemaError, require_length
from printplay.board.model import Graph, SpaceId
from printplay.board.schema import Attributes, BoardSchema, Edge, Kind
from printplay.board.surface import Surface, SurfaceNeeds, space_node, spot_of
from printplay.board.view import BoardView
from printplay.core.messages import quoted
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
        """Those of the ring, and then those of each shortcut."""
        spaces: list[SpaceId] = [*ring_spaces(self.graph), *chain(*shortcut_spaces(self.graph))]
        return {s: Block(self.nodes[s]["kind"], spot_of(self.nodes[s])) for s in spaces}

    @cached_property
    def ring(self) -> list[Block]:
        return [self.blocks[number] for number in ring_spaces(self.graph)]

    @cached_property
    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(_head(self.graph, spaces[0]), [self.blocks[space] for space in spaces])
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


def _head(graph: Graph, first_block: str) -> int:
    (head,) = (space for space in graph.predecessors(first_block) if space != TOWER)
    return int(head)


def board_graph(
    surface: Surface,
    ring: Sequence[Attributes],
    shortcuts: Sequence[tuple[int, Sequence[Attributes]]],
    rooms: Mapping[str, Spot],
    tower_joins: SpaceId,
) -> Graph:
    """A graph for the schema to complete. Each shortcut is given with the block that it leaves."""
    nodes: list[tuple[SpaceId, Attributes]] = list(enumerate(ring, 1))
    for index, (_, blocks) in enumerate(shortcuts):
        nodes += [(shortcut_block(index, n), block) for n, block in enumerate(blocks, 1)]
    nodes += [(room, space_node(room, spot)) for room, spot in rooms.items()]
    graph = surface.new_graph([*nodes, (CHAIR, {})])
    graph.add_edges_from((head, shortcut_block(n, 1)) for n, (head, _) in enumerate(shortcuts))
    _require_tower_can_join(graph, tower_joins)
    graph.add_edge(TOWER, tower_joins)
    return graph


# An edge with `only` is closed to the other kind of piece. Liberals follow edges both ways.
_CRIMINAL, _LIBERAL = {"only": "criminal"}, {"only": "liberal"}


def _paths(graph: Graph) -> Iterator[Edge]:
    ring = ring_spaces(graph)
    yield STREET, 1, _CRIMINAL
    yield from pairwise([*ring, LIFE])
    yield ring[-1], 1, _LIBERAL
    yield TOWER, next(graph.successors(TOWER)), _LIBERAL


def _shortcuts(graph: Graph) -> Iterator[Edge]:
    for spaces in shortcut_spaces(graph):
        yield from pairwise([_head(graph, spaces[0]), *spaces])


def _sentences(graph: Graph) -> Iterator[Edge]:
    for space, node in graph.nodes.items():
        if node["kind"] == "white":
            yield from [(space, LIFE, _CRIMINAL), (space, DEATH_ROW, _CRIMINAL)]
    yield LIFE, DEATH_ROW, _CRIMINAL


def _chair(graph: Graph) -> Iterator[tuple[SpaceId, Attributes]]:
    centre, size, shape = spot_of(graph.nodes[DEATH_ROW])
    yield CHAIR, space_node(CHAIR, Spot(centre, round(size / 3, 1), shape), within=DEATH_ROW)


def _validate(graph: Graph) -> None:
    ring, shortcuts = ring_spaces(graph), shortcut_spaces(graph)
    require_length("ring", ring, FEWEST_BLOCKS)
    blocks = set(chain(ring, *shortcuts))
    for space, node in graph.nodes.items():
        if (kind := node["kind"]) not in (BLOCKS if space in blocks else {space} - {*BLOCKS}):
            raise SchemaError("ring", f"space {space} cannot be {kind}.")
    (joins,) = graph.successors(TOWER)
    _require_tower_can_join(graph, joins)


def _require_tower_can_join(graph: Graph, space: SpaceId) -> None:
    if space in (TOWER, CHAIR) or space not in graph:
        fix = f"Give a ring block's number, from 1 to {len(ring_spaces(graph))}, without quotes."
        raise SchemaError("tower.joins", f"cannot be {quoted(space)}. {fix}")


SCHEMA = BoardSchema(
    kinds={
        STREET: Kind("S", [ROOMS[STREET]], sized=True),
        TOWER: Kind("T", [ROOMS[TOWER]], sized=True),
        "block": Kind("o", editable=True),
        "safe": Kind("#"),
        "extra-die": Kind("X", editable=True),
        "white": Kind("W"),
        LIFE: Kind("L", [ROOMS[LIFE]], sized=True),
        DEATH_ROW: Kind("D", [ROOMS[DEATH_ROW]], sized=True),
        CHAIR: Kind("", [ROOMS[DEATH_ROW]], sized=True),
    },
    edges={"path": _paths, "shortcut": _shortcuts, "sentence": _sentences},
    implied=_chair,
    validate=_validate,
    needs=NEEDS,
    uncounted_spaces=1,  # the chair
)
