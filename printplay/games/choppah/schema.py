"""What a Choppah graph holds."""

from collections.abc import Mapping, Sequence

from printplay.board.limits import SchemaError, require_known
from printplay.board.model import Graph, new_graph
from printplay.board.schema import Attributes, BoardSchema, Kind, along_track
from printplay.core.errors import InputError
from printplay.core.messages import counted, listing
from printplay.draw.spots import SQUARE
from printplay.games.choppah.board import (
    DECK,
    HOUSE_LIMITS,
    KINDS,
    TILE_MM,
    TOUCHING,
    ChoppahBoard,
    pair_tunnels,
    stored_house,
    tile_counts,
)
from printplay.games.choppah.rules import PLAYERS, Rules
from printplay.layout.grid import Cell, cells_of, path_of


def tile_node(kind: str, cell: Cell) -> Attributes:
    column, row = cell
    x, y = (column + 0.5) * TILE_MM, (row + 0.5) * TILE_MM
    return {"kind": kind, "x": x, "y": y, "shape": SQUARE, "size": TILE_MM}


def board_graph(kinds: Sequence[str], path: str, house: Mapping[str, int], touching: str) -> Graph:
    """A graph for the schema to complete. `path` has N, E, S or W for each step."""
    nodes = enumerate(map(tile_node, kinds, cells_of(path)))
    return new_graph(nodes, touching=touching, house=stored_house(house))


def require_rules(house: Mapping[str, int], touching: str) -> None:
    require_known("touching", "rule", touching, TOUCHING)
    for key, limit in HOUSE_LIMITS.items():
        if not limit.allows(house[key]):
            raise SchemaError(f"house.{key}", f"cannot be {house[key]}. Give {limit.hint}.")
    if (blanks := tile_counts(house)["blank"]) < 0:
        raise SchemaError(
            "house",
            f"these tiles need a length of {house['length'] - blanks}, not {house['length']}. "
            "Raise the length or lower a count.",
        )
    if shortage := deck_shortage(house, PLAYERS[0]):
        raise SchemaError("house", shortage)


def require_deck(house: Mapping[str, int]) -> None:
    if shortage := deck_shortage(house, PLAYERS[0]):
        raise InputError(shortage)


def deck_shortage(house: Mapping[str, int], players: int) -> str:
    """Why so many cannot each be dealt a hand, and the fix. Nothing if they can."""
    hand, deck = house["hand"], len(Rules.of(house).deck)
    if hand * players <= deck:
        return ""
    return (
        f"{players} players with {counted(hand, 'card')} each need {hand * players} cards, and "
        f"the deck has {deck}. Lower hand{' to 0' if hand == 1 else ''}, or raise "
        f"{listing(DECK, 'or')}."
    )


def _validate(graph: Graph) -> None:
    board = ChoppahBoard(graph)
    require_rules(board.house, board.touching)
    if graph.graph["house"] != stored_house(board.house):
        raise SchemaError("house", "must hold every tile count, and only those rules that differ.")
    squares = zip(map(tile_node, board.kinds, board.cells), board.nodes.values(), strict=True)
    is_on_grid = all(square.items() <= tile.items() for square, tile in squares)
    if "?" in path_of(board.cells) or not is_on_grid:
        raise SchemaError("path", "must join tiles of one size, edge to edge.")


SCHEMA = BoardSchema(
    kinds={kind: Kind("o" if kind == "blank" else kind[0].upper(), [SQUARE]) for kind in KINDS},
    edges={
        "path": along_track,
        "tunnel": lambda graph: pair_tunnels(ChoppahBoard(graph).kinds).items(),
    },
    validate=_validate,
    fewest_spaces=2,
    has_surface=False,
)
