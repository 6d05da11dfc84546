"""A game that is played one action at a time, and can be replayed from its seed and actions."""

from collections.abc import Iterable
from random import Random
from typing import Generic

from printplay.engine.engine import Engine, State
from printplay.engine.events import Event
from printplay.engine.state import CHANCE


class RecordedGame(Generic[State]):
    """A new game, with `actions` already played. To undo, replay all but the last action."""

    def __init__(
        self, engine: Engine[State], players: int, seed: int, actions: Iterable[int | None] = ()
    ) -> None:
        self.state, self._rng = engine.start(players), Random(seed)
        self.actions: list[int | None] = []
        self.events: list[Event] = []
        self.state.emit = self.events.append
        for action in actions:
            self.play(action)

    def play(self, action: int | None = None) -> None:
        """Apply one of the state's actions. None lets the seed decide a roll, spin or draw."""
        if action is not None:
            self.state.apply(action)
        elif self.state.actor == CHANCE and self.state.winner is None:
            self.state.apply(self._rng.choice(self.state.actions()))
        else:
            raise ValueError("the next action is not left to chance")
        self.actions.append(action)
