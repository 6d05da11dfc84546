"""What a Capital Punishment graph holds."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, pairwise

from printplay.board.limits import SchemaError, require_length
from printplay.board.model import Graph, SpaceId
from printplay.board.schema import Attributes, BoardSchema, Edge, Kind
from printplay.board.surface import Surface, space_node, spot_of
from printplay.core.messages import quoted
from printplay.draw.spots import Spot
from printplay.games.capital_punishment.board import (
    BLOCKS,
    CHAIR,
    DEATH_ROW,
    FEWEST_BLOCKS,
    LIFE,
    NEEDS,
    ROOMS,
    STREET,
    TOWER,
    ring_spaces,
    shortcut_block,
    shortcut_head,
    shortcut_spaces,
)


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
        yield from pairwise([shortcut_head(graph, spaces[0]), *spaces])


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
