"""A game that people play, one action at a time. Its seed decides every roll, spin and draw."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import Any

from printplay.core.errors import InputError
from printplay.core.messages import unknown
from printplay.engine.bots import BOTS, DEFAULT_BOT
from printplay.engine.engine import Engine
from printplay.engine.events import Event
from printplay.engine.state import CHANCE, GameState, SeatView

LUCK = -1  # the action that rolls, spins or draws


class Play:
    """A game in progress. Seats are numbered from 0, in order of play.

    Until there is a `winner`, the `actor` takes one of `actions()`. The same seed and `history`
    always give the same game, so a roll that is taken back comes up the same again.
    """

    def __init__(
        self, engine: Engine[Any], players: int, seed: int, history: Iterable[int] = ()
    ) -> None:
        self._engine, self.players, self.seed = engine, players, seed
        self._replay(history)

    def _replay(self, history: Iterable[int]) -> None:
        self._state: GameState = self._engine.start(self.players)
        self._rng = Random(self.seed)
        self.history: list[int] = []
        # Each with the number of actions that had been taken, and the turn.
        self._events: list[tuple[int, int, Event]] = []
        self._state.emit = lambda e: self._events.append((len(self.history), self.turns, e))
        self._deal()
        for action in history:
            self.apply(action)

    @property
    def winner(self) -> int | None:
        return self._state.winner

    @property
    def turns(self) -> int:
        return self._state.turns

    @property
    def actor(self) -> int:
        state = self._state
        return state.actor if state.actor != CHANCE else state.roller()

    def actions(self) -> list[int]:
        return list(self.action_names())

    def action_names(self) -> dict[int, str]:
        state = self._state
        if state.winner is not None:
            return {}
        return {LUCK: state.chance_name()} if state.actor == CHANCE else state.action_names()

    def apply(self, action: int) -> None:
        if action not in (actions := self.actions()):
            raise InputError(f"{action!r} cannot be played now. The actions are {actions}.")
        self.history.append(action)
        self._state.apply(self._rng.choice(self._state.actions()) if action == LUCK else action)
        self._deal()

    def _deal(self) -> None:
        """Chance that has no name, such as a deal, waits for nobody."""
        state = self._state
        while state.winner is None and state.actor == CHANCE and not state.chance_name():
            state.apply(self._rng.choice(state.actions()))

    def undo(self) -> None:
        self._replay(self.history[:-1])

    def view(self, viewer: int | None = None) -> list[SeatView]:
        return self._state.view(viewer)

    def bot_action(self, bot: str = DEFAULT_BOT) -> int:
        """What such a bot would do in the actor's place."""
        if bot not in BOTS:
            raise InputError(unknown("bot", bot, BOTS))
        if self._state.actor == CHANCE:
            return LUCK
        return BOTS[bot](self._engine, self._state, Random(f"{self.seed} {len(self.history)}"))
