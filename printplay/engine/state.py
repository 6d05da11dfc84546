"""A game in progress, as bots and measurements see it."""

from collections.abc import Sequence
from typing import Protocol, Self

from printplay.engine.events import Listener

CHANCE = -1


class GameState(Protocol):
    """Seats are numbered from 0 in order of play, so the roll for first turn is already done.

    Actions are small integers whose meaning is the game's own.
    """

    tell: Listener

    @property
    def actor(self) -> int:
        """The seat that chooses the next action, or CHANCE."""

    @property
    def turns(self) -> int:
        """How many turns have begun, lost ones included."""

    @property
    def winner(self) -> int | None:
        """The winning seat, once the game is over."""

    def actions(self) -> Sequence[int]:
        """What may happen next; nothing once the game is over.

        For CHANCE the entries are equally likely, so a likelier outcome is listed more often.
        """

    def apply(self, action: int) -> None:
        """Carry out one of `actions()`, and all that follows from it without a choice."""

    def copy(self) -> Self:
        """An independent state, which tells nobody."""
