"""A board's rules, compiled from its graph: all that bots and playtests need of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from printplay.engine.state import GameState

if TYPE_CHECKING:
    from printplay.engine.simulate import SimulationConfig
    from printplay.engine.tally import Tally

State = TypeVar("State", bound=GameState)


class Engine(ABC, Generic[State]):
    """An engine is compiled once, and then starts any number of games.

    `features` names the cards, shortcuts and so on whose use a playtest counts. `endings` are the
    ways to win, if there are several. A playtest's landings leave out `never_landed_on`.
    Make those names with `i18n.translate_later`, so that the printed report translates them.
    """

    features: Sequence[str] = ()
    endings: Sequence[str] = ()
    never_landed_on: Collection[int | str] = ()
    is_simultaneous = False  # if everyone plays in every turn, so that a turn is a whole round
    shares_spaces = True  # if rivals can be given the same head start
    has_early_progress = False  # if `early_progress` foretells the seats' chances
    batch_speedup = 1  # about how many times faster `play_batch` is than one game at a time

    def out_of_play(self, players: int) -> Collection[int | str]:
        """The spaces on which no pawn lands in a game of so many."""
        return self.never_landed_on

    @abstractmethod
    def start(self, players: int) -> State:
        """A new game."""

    def start_watched(self, players: int) -> State:
        """A new game for people, who may need more of it than bots do, such as cards in rows."""
        return self.start(players)

    @abstractmethod
    def turns_left(self, state: State) -> Sequence[float]:
        """About how far each seat is from winning. It decides who leads, so it may use secrets."""

    def action_values(self, state: State) -> Sequence[float]:
        """A score for each of the actor's actions, from only what that player can see."""
        return [0] * len(state.actions())

    def exact(self) -> Mapping[str, float | None] | None:
        """The figures that need no simulation, if there are any."""
        return None

    def finishing_turns(self, players: int) -> Sequence[Sequence[float]] | None:
        """For each seat, the chance that it reaches its goal on its first turn, its second, ...

        None unless those settle the game: no player has a choice or any effect on another, and
        the first to finish wins. Lost turns count. Each seat's chances add up to within 1e-9 of 1.
        """
        return None

    def head_start_savings(self) -> Mapping[tuple[int, ...], float]:
        """Each small head start that a seat could be given, and about how many turns it saves."""
        return {}

    def play_batch(self, config: SimulationConfig, numbers: range, leads: bool) -> Tally | None:
        """Many games at once, if the engine has a way. It tallies lengths, wins and any `leads`.

        A game depends only on its seed and number, but is not the one that `play_games` plays.
        """
        return None

    def early_progress(self, config: SimulationConfig, numbers: range) -> Sequence[float]:
        """How far each seat has come on average after the first few rounds, in rounds' worth."""
        raise NotImplementedError
