"""The rules, as the state that bots play."""

import copy
from collections.abc import Sequence
from typing import Self

from printplay.board.model import Graph
from printplay.engine.engine import Engine
from printplay.engine.events import LANDS, Listener, ignore
from printplay.engine.exact import expected_turns
from printplay.engine.state import CHANCE

PLAYERS = range(2, 5)
DIE = range(1, 7)


def kinds_of(graph: Graph) -> list[str]:
    return [graph.nodes[number]["kind"] for number in range(len(graph))]


def moves_of(graph: Graph) -> list[list[int]]:
    """For each space, where each roll ends."""
    kinds, home = kinds_of(graph), len(graph) - 1
    ends = [[min(start + roll, home) for roll in DIE] for start in range(home)]
    return [*([0 if kinds[end] == "puddle" else end for end in row] for row in ends), []]


class Walk:
    actor = CHANCE  # nobody ever has a choice

    def __init__(self, moves: Sequence[Sequence[int]], players: int) -> None:
        self.moves, self.places, self.turns = moves, [0] * players, 0
        self.winner: int | None = None
        self.tell: Listener = ignore

    def actions(self) -> Sequence[int]:
        return DIE if self.winner is None else ()

    def apply(self, action: int) -> None:
        seat = self.turns % len(self.places)
        self.turns += 1
        self.places[seat] = place = self.moves[self.places[seat]][DIE.index(action)]
        self.tell(seat, "rolls {}", action)
        self.tell(seat, LANDS, place)
        if not self.moves[place]:
            self.winner = seat

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.places, twin.tell = [*self.places], ignore
        return twin


class PathTable(Engine[Walk]):
    def __init__(self, graph: Graph) -> None:
        self.moves = moves_of(graph)
        self.passed_over = [n for n, kind in enumerate(kinds_of(graph)) if kind == "puddle"]
        self.solo = expected_turns([[(end, 1) for end in ends] for ends in self.moves])

    def start(self, players: int) -> Walk:
        return Walk(self.moves, players)

    def advice(self, state: Walk) -> Sequence[float]:
        return [0] * len(state.actions())

    def turns_left(self, state: Walk) -> list[float]:
        return [self.solo[place] for place in state.places]

    def exact(self) -> dict[str, float]:
        return {"solo_turns": self.solo[0]}
