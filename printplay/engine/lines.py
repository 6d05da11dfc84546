"""The opening of a game, with its luck: how to find a short one, and how to watch it."""

from __future__ import annotations

import heapq
from collections import deque
from collections.abc import Collection
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from printplay.engine.engine import Engine
from printplay.engine.events import Event, Landed
from printplay.engine.names import Names
from printplay.engine.record import Record
from printplay.engine.state import CHANCE, GameState

_MOST_SEARCHED = 1_000  # states
_ACTIONS_FOR_A_STEP = 3  # more than it takes, so that the search presses on
_MOST_WATCHED = 80  # actions; a longer game is joined near its end
_MOST_EVENTS = 40  # of one action, which may set off a chain that has no end


class Line(NamedTuple):
    """The opening of a game. Its actions include each outcome of chance."""

    players: int
    actions: tuple[int, ...]


def line_to_landing(engine: Engine[Any], players: int, spaces: Collection[object]) -> Line | None:
    """A short game that ends as a pawn lands on one of those spaces of a numbered track."""
    numbers = [space for space in spaces if isinstance(space, int)]
    first, order = engine.start(players), count()
    heap, seen = [(0, next(order), first, tuple[int, ...]())], {_standing(first)}
    for _ in range(_MOST_SEARCHED):
        if not heap:
            break
        *_, state, actions = heapq.heappop(heap)
        for action in dict.fromkeys(state.actions()):
            after, events, line = state.copy(), list[Event](), (*actions, action)
            after.emit = events.append
            after.apply(action)
            if any(isinstance(event, Landed) and event.space in numbers for event in events):
                return Line(players, line)
            if after.winner is None and (standing := _standing(after)) not in seen:
                seen.add(standing)
                pawns = [pawn for view in after.view(None) for pawn in view.pawns.values()]
                gaps = [n - pawn for n in numbers for pawn in pawns if n >= pawn]
                rank = len(line) + _ACTIONS_FOR_A_STEP * min(gaps, default=_MOST_SEARCHED)
                heapq.heappush(heap, (rank, next(order), after, line))
    return None


def _standing(state: GameState) -> str:
    """What an onlooker sees, and what is to be done next."""
    is_chance = state.actor == CHANCE
    doing = state.chance_name() if is_chance else [*map(state.action_spaces, state.actions())]
    return repr((state.view(None), state.roller(), doing))


class Replay(Record):
    """A record whose luck and choices are those of a line. It has one action at each step."""

    def __init__(self, engine: Engine[Any], names: Names, line: Line) -> None:
        self.line = line
        super().__init__(engine, names, line.players, 0)

    def _begin(self) -> None:
        self._left, self._noted = deque(self.line.actions), 0
        super()._begin()

    def _go_back(self, step: int) -> None:
        self._begin()  # a checkpoint does not hold the place in the line

    def _deal(self) -> None:
        state, left = self.state, self._left
        state.is_scripted = True
        while left and (len(left) > _MOST_WATCHED or self._is_dealing):
            self._play_next()

    @property
    def _is_dealing(self) -> bool:
        state = self.state
        return state.actor == CHANCE and not state.chance_name() and not state.question()

    def _note(self, event: Event) -> None:
        self._noted += 1
        if self._noted <= _MOST_EVENTS:
            super()._note(event)

    def _play_next(self) -> None:
        self._noted = 0
        self.state.apply(self._left.popleft())

    def _take(self, action: int) -> None:
        is_roll = self.state.actor != CHANCE and self.state.is_roll(action)
        self._play_next()
        if is_roll and self._left:
            self._play_next()

    def actions(self) -> list[int]:
        return [self._left[0]] if self._left else []

    @cached_property
    def steps(self) -> int:
        """How many there are in all."""
        whole = Replay(self.engine, self.names, self.line)
        while actions := whole.actions():
            whole.apply(*actions)
        return len(whole.history)
