"""Reachability on the graph of a piece's whole moves, which shows whether it can get stuck.

A state is where the piece is, and anything else that affects its moves.
"""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from printplay.board.model import SpaceId
from printplay.core.messages import first_few

if TYPE_CHECKING:
    import networkx as nx

State = TypeVar("State", bound=Hashable)


def move_graph(*tables: Mapping[State, Iterable[State]]) -> "nx.DiGraph[Any]":
    """A graph of the moves in those tables, which list the states that each state leads to."""
    import networkx as nx  # slow to import, and `printplay games` does without it

    graph: nx.DiGraph[Any] = nx.DiGraph()
    for moves in tables:
        graph.add_nodes_from(moves)
        graph.add_edges_from((state, end) for state, ends in moves.items() for end in set(ends))
    return graph


def reachable_from(start: State, moves: "nx.DiGraph[Any]") -> set[State]:
    import networkx as nx

    return {start, *nx.descendants(moves, start)}


def leading_to(goal: State, moves: "nx.DiGraph[Any]") -> set[State]:
    import networkx as nx

    return {goal, *(nx.ancestors(moves, goal) if goal in moves else ())}


def stranded(
    start: State,
    goal: State,
    moves: Mapping[State, Iterable[State]],
    pushes: Mapping[State, Iterable[State]] | None = None,
) -> set[State]:
    """The states that a piece can reach from `start`, and from which it cannot reach `goal`.

    `pushes` are moves that rivals or cards may force on it, but that it cannot count on.
    Neither table should have moves from the goal.
    """
    own = move_graph(moves)
    return reachable_from(start, move_graph(moves, pushes) if pushes else own) - leading_to(
        goal, own
    )


def named_spaces(
    spaces: Sequence[SpaceId], indices: Iterable[int]
) -> tuple[str, tuple[SpaceId, ...]]:
    """The spaces at those indices, for a Problem: as words for its message, and as ids."""
    ids = tuple(spaces[index] for index in sorted(indices))
    return first_few(list(map(str, ids)), ", "), ids
