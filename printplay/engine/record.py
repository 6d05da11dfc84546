"""A game's state, with all that has happened in it. Its seed decides every roll, spin and draw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from printplay.core.errors import InputError
from printplay.engine.engine import Engine
from printplay.engine.events import Event, Walked
from printplay.engine.names import Names
from printplay.engine.state import CHANCE, GameState, Question

LUCK = -1  # the action that rolls, spins or draws
_CHECKPOINT_GAP = 100  # actions; going back replays no more than these


class Entry(NamedTuple):
    """`step` is the number of actions that had been taken, with the one that caused the event."""

    step: int
    turn: int
    event: Event


class PawnMove(NamedTuple):
    """`pawn` is its place in `SeatView.pawns`. `path` starts with the space that it stood on."""

    seat: int
    pawn: int
    path: tuple[int | str, ...]


class _Checkpoint(NamedTuple):
    state: GameState
    luck: tuple[Any, ...]
    entries: int
    asked: Counter[str]


class Record:
    """It holds every secret. `Play` shows each player only what they may know.

    `asked` counts the questions that have been answered from each deck.
    """

    def __init__(self, engine: Engine[Any], names: Names, players: int, seed: int) -> None:
        self.engine, self.names, self.players, self.seed = engine, names, players, seed
        self._begin()

    def _begin(self) -> None:
        self.state: GameState = self.engine.start_watched(self.players)
        self.history: list[int] = []
        self.entries: list[Entry] = []
        self.asked = Counter[str]()
        self._rng, self._walks = Random(self.seed), list[Walked]()
        self._stood: list[list[int | str]] | None = None
        self.state.is_watched, self.state.names, self.state.emit = True, self.names, self._note
        self._deal()
        self._checkpoints = [self._checkpoint()]

    def _checkpoint(self) -> _Checkpoint:
        luck = self._rng.getstate()
        return _Checkpoint(self.state.copy(), luck, len(self.entries), self.asked.copy())

    def _go_back(self, step: int) -> None:
        """To the last checkpoint at or before that step."""
        number = step // _CHECKPOINT_GAP
        state, luck, entries, asked = self._checkpoints[number]
        del self._checkpoints[number + 1 :], self.history[number * _CHECKPOINT_GAP :]
        del self.entries[entries:]
        self.state, self.asked, self._stood = state.copy(), asked.copy(), None
        self.state.emit = self._note
        self._rng.setstate(luck)

    def _note(self, event: Event) -> None:
        if isinstance(event, Walked):
            self._walks.append(event)
        else:
            self.entries.append(Entry(len(self.history), self.state.turns, event))

    @property
    def question(self) -> Question | None:
        state = self.state
        return state.question() if state.winner is None and state.actor == CHANCE else None

    def actions(self) -> list[int]:
        if self.state.winner is not None:
            return []
        if question := self.question:
            return [question.right, question.wrong]
        return [LUCK] if self.state.actor == CHANCE else [*dict.fromkeys(self.state.actions())]

    def is_luck(self, action: int) -> bool:
        """Whether one of `actions()` rolls, spins or draws."""
        return action == LUCK if self.state.actor == CHANCE else self.state.is_roll(action)

    def apply(self, action: int) -> None:
        stood = self._places()
        self._apply(action)
        self._stood = stood

    def _apply(self, action: int) -> None:
        state = self.state
        if state.winner is not None:
            raise InputError(f"The game is over: player {state.winner + 1} has won.")
        if type(action) is not int or action not in self.actions():
            raise InputError(f"{action!r} cannot be played now. The actions are {self.actions()}.")
        if question := self.question:
            self.asked[question.deck] += 1
        self.history.append(action)
        self._walks.clear()
        self._take(action)
        self._deal()
        if len(self.history) % _CHECKPOINT_GAP == 0:
            self._checkpoints.append(self._checkpoint())

    def _take(self, action: int) -> None:
        state, is_luck = self.state, self.is_luck(action)
        if state.actor != CHANCE or not is_luck:
            state.apply(action)
        if is_luck:
            state.apply(self._rng.choice(state.actions()))

    def _deal(self) -> None:
        """Chance that has no name, such as a deal, waits for nobody."""
        state = self.state
        while state.winner is None and state.actor == CHANCE:
            if state.chance_name() or state.question():
                return
            state.apply(self._rng.choice(state.actions()))

    def go_to(self, history: Iterable[int]) -> None:
        """Make it the game of those actions. Any that it has begun with are not played again."""
        actions = list(history)
        if actions[: len(self.history)] != self.history:
            pairs = enumerate(zip(actions, self.history, strict=False))
            # The last action is always played again, for its moves.
            self._go_back(next((n for n, (a, b) in pairs if a != b), max(0, len(actions) - 1)))
        rest = actions[len(self.history) :]
        for action in rest[:-1]:
            self._apply(action)
        if rest:
            self.apply(rest[-1])

    def _places(self) -> list[list[int | str]]:
        return [[*view.pawns.values()] for view in self.state.view(None)]

    def moves(self) -> list[PawnMove]:
        """Those of the last action, in order."""
        if self._stood is None:
            return []
        places, moves = [[*own] for own in self._stood], []
        jumps = [
            Walked(seat, pawn, (space,))
            for seat, own in enumerate(self._places())
            for pawn, space in enumerate(own)
        ]
        for walk in (*self._walks, *jumps):
            path = [places[walk.seat][walk.pawn]]
            for space in walk.spaces:
                if space != path[-1]:
                    path.append(space)
            if path[1:]:
                moves.append(PawnMove(walk.seat, walk.pawn, tuple(path)))
                places[walk.seat][walk.pawn] = path[-1]
        return moves
