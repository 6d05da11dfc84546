"""A board made ready for play: all that bots and measurements need of a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

from printplay.engine.state import GameState

State = TypeVar("State", bound=GameState)


class Engine(ABC, Generic[State]):
    """It is compiled from the graph once, and then serves any number of games.

    `features` are the cards, shortcuts and so on that a game may tell of using. `endings` are
    its ways to win, if it has several. No piece is meant to land on the spaces `passed_over`.
    """

    features: Sequence[str] = ()
    endings: Sequence[str] = ()
    passed_over: Collection[int | str] = ()

    @abstractmethod
    def start(self, players: int) -> State:
        """A new game."""

    @abstractmethod
    def advice(self, state: State) -> Sequence[float]:
        """What each of the actor's actions is worth, judged only by what that player can see."""

    @abstractmethod
    def turns_left(self, state: State) -> Sequence[float]:
        """About how far each seat is from winning. It says who leads, so it may see everything."""

    def exact(self) -> Mapping[str, float | None] | None:
        """The figures that need no simulation, if there are any."""
        return None
