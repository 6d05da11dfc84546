"""What a valid graph of a user's own game holds. Its kinds of space vary from board to board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from string import ascii_lowercase

import msgspec

from printplay.board.limits import converted
from printplay.board.model import Graph, moves_of
from printplay.board.schema import BoardSchema, Edge, Kind
from printplay.core.paper import find_board_size
from printplay.draw.spots import CIRCLE, HEXAGON, RIBBON, SQUARE
from printplay.games.custom import keys as limits
from printplay.games.custom import parts
from printplay.games.custom.compiling import compiled
from printplay.games.custom.file.board import BoardTable
from printplay.games.custom.file.placed import Waypoints
from printplay.games.custom.grid.cells import is_valid_grid
from printplay.games.custom.keys import FINISH, PLAIN, START, GameKeys
from printplay.games.custom.paths import name_fault
from printplay.games.custom.placement import NEEDS

_SHAPES = (RIBBON, CIRCLE, SQUARE, HEXAGON)
_OWN_KINDS = {
    PLAIN: Kind(".", _SHAPES, sized=True, editable=True),
    START: Kind("S", _SHAPES, sized=True),
    FINISH: Kind("F", _SHAPES, sized=True),
}


def _arrows(graph: Graph) -> Iterable[Edge]:
    """The edges are the model here, so they follow from nothing else."""
    return [(a, b) for a, b, _ in moves_of(graph)]


@dataclass(frozen=True)
class _CustomSchema(BoardSchema):
    def complete(self, graph: Graph) -> Graph:
        return graph

    def _is_consistent(self, graph: Graph) -> bool:
        keys = msgspec.convert(graph.graph, GameKeys)
        if not _has_valid_keys(keys, graph):
            return False
        has_valid_edges = is_valid_grid(keys.grid, graph) if keys.grid else _has_valid_paths(graph)
        if not has_valid_edges or (graph and not schema_for(graph)._is_placed(graph)):
            return False
        return not compiled(keys, graph)[1]

    def _is_placed(self, graph: Graph) -> bool:
        return self._is_on_a_surface(graph) and all(map(self._is_valid_space, graph.nodes.values()))


SCHEMA = _CustomSchema(_OWN_KINDS, {"path": _arrows}, needs=NEEDS, fewest_spaces=0)


def schema_for(graph: Graph) -> _CustomSchema:
    """The schema with that board's own kinds. Any of them can judge any graph, as can SCHEMA."""
    tables, kinds = graph.graph.get("spaces"), dict(_OWN_KINDS)
    for name in tables if isinstance(tables, dict) else ():
        taken = {kind.letter for kind in kinds.values()}
        letters = (c for c in str(name).lower() + ascii_lowercase if c in ascii_lowercase)
        letter = next((c for c in letters if c not in taken), "?")
        kinds.setdefault(name, Kind(letter, _SHAPES, sized=True, editable=True))
    return replace(SCHEMA, kinds=kinds, has_surface=bool(graph))


def _has_valid_keys(keys: GameKeys, graph: Graph) -> bool:
    converted("board", {"shape": keys.shape}, BoardTable)
    if keys.board_size:
        find_board_size(keys.board_size)
    groups = (
        (keys.spaces, limits.MOST_KINDS if graph else 0),
        (keys.resources, limits.MOST_RESOURCES),
        (keys.decks, limits.MOST_DECKS),
        (keys.parts or {}, limits.MOST_PARTS),
    )
    return (
        all(len(group) <= most and not any(map(name_fault, group)) for group, most in groups)
        and (not keys.grid or (keys.two_way and not keys.shape and keys.length is None))
        and len(keys.rolls) <= limits.MOST_ROLL_RULES
        and bool(graph or not (keys.board_size or keys.length))
        and bool(keys.length or (keys.length is None and not keys.forks and not keys.loop))
        and all(_has_valid_cards(deck.cards) for deck in keys.decks.values())
        and parts.are_valid(keys.parts or {})
    )


def _has_valid_cards(cards: list[dict[str, object]]) -> bool:
    for card in cards:
        for field, value in card.items():
            converted(field, value, {"copies": int, "choices": list[str]}.get(field, str))
    copies = converted("copies", [card.get("copies", 1) for card in cards], list[int])
    return 0 < min(copies) <= max(copies) <= limits.MOST_COPIES and sum(copies) <= limits.MOST_CARDS


def _has_valid_paths(graph: Graph) -> bool:
    moves = moves_of(graph)
    for _, _, move in moves:
        converted("via", move.get("via", []), Waypoints)
        converted("crossing", move.get("crossing", False), bool)
    return (
        len({name.casefold() for name in graph}) == len(graph) <= limits.MOST_SPACES
        and len(moves) <= limits.MOST_ARROWS
        and not any(map(name_fault, graph))
        and all(node["shape"] != HEXAGON for node in graph.nodes.values())
        and len({(a, b) for a, b, move in moves if a != b and move["kind"] == "path"}) == len(moves)
    )
