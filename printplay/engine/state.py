"""A game in progress: the one interface through which bots, playtests and screens play any game."""

import copy
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from printplay.engine.events import Listener, ignore
from printplay.engine.names import Names

CHANCE = -1


@dataclass(frozen=True)
class SeatView:
    """One seat's pawns (each with its space's id), its counts and its cards, all by name.

    `hand` is secret, so a rival sees None for each of those cards. `face_up` cards are public.
    """

    pawns: Mapping[str, int | str]
    counts: Mapping[str, int] = field(default_factory=dict)
    hand: tuple[str | None, ...] = ()
    face_up: tuple[str, ...] = ()


class Question(NamedTuple):
    """A chance that stands for the answer to a question from `deck`, with its two actions."""

    right: int
    wrong: int
    deck: str = ""


class GameState(ABC):
    """Seats are numbered from 0 in order of play. Actions are integers that each game defines.

    `actor` is the seat that chooses the next action, or CHANCE. `turns` counts the turns that have
    begun, lost ones included. Each event is passed to `emit`, which a caller may replace.

    In a game that people play, `is_watched` is set, and `names` has the words of their kit. Bots
    never call the methods from `roller` to `question`, so those need not be quick.
    """

    is_watched = False
    is_scripted = False  # if it is watched, but replays given actions, and so asks people nothing
    names = Names()

    def __init__(self, players: int, actions: Sequence[int], turns: int = 0) -> None:
        self.players, self.turns, self.actor = players, turns, CHANCE
        self.winner: int | None = None
        self.emit: Listener = ignore
        self._actions = actions

    @abstractmethod
    def apply(self, action: int) -> None:
        """Carry out one of `actions()`, and all that follows from it without a choice."""

    @abstractmethod
    def _action_name(self, action: int) -> str:
        """A few words for one of `actions()`, as on a button."""

    @abstractmethod
    def _seat_view(self, seat: int) -> SeatView:
        """All that the seat has, as its own player sees it."""

    def actions(self) -> Sequence[int]:
        """What may happen next; nothing once the game is over.

        For CHANCE the entries are equally likely, so a likelier outcome is listed more often.
        """
        return self._actions

    def roller(self) -> int:
        """The seat that sets off the coming chance. It is usually the one whose turn it is."""
        seat: int = getattr(self, "seat", 0)
        return seat

    def chance_name(self) -> str:
        """What that player does, as on a button. Nothing if it needs nobody, as in a deal."""
        return "Roll" if self.turns else ""

    def action_spaces(self, action: int) -> tuple[int | str | None, int | str | None]:
        """The space of the pawn that one of a player's actions moves, and where it leads."""
        return None, None

    def is_secret(self, action: int) -> bool:
        """Whether its name, or that it is offered at all, would give the actor's hand away."""
        return False

    def has_secret_actions(self) -> bool:
        """Whether a rival must suppose that some are secret. It may not depend on secrets."""
        return any(map(self.is_secret, self.actions()))

    def is_roll(self, action: int) -> bool:
        """Whether a player's action is the choice to roll or spin, which follows at once."""
        return False

    def question(self) -> Question | None:
        """What people mark right or wrong, in place of the coming chance."""
        return None

    def action_names(self) -> dict[int, str]:
        """A different name for each of `actions()`. Copies of the same card are numbered."""
        names, seen = {}, Counter[str]()
        for action in dict.fromkeys(self.actions()):
            name = self._action_name(action)
            seen[name] += 1
            names[action] = name if seen[name] == 1 else f"{name} (copy {seen[name]})"
        return names

    def view(self, viewer: int | None) -> list[SeatView]:
        """Every seat as that seat's player may see it, or as an onlooker may for None."""
        views = map(self._seat_view, range(self.players))
        return [
            view if seat == viewer else replace(view, hand=(None,) * len(view.hand))
            for seat, view in enumerate(views)
        ]

    def copy(self) -> Self:
        """An independent state with no listener. Play may change only lists in place."""
        twin = copy.copy(self)
        for name, value in vars(self).items():
            setattr(twin, name, _copy_lists(value))
        twin.emit = ignore
        return twin

    def _illegal(self, action: int) -> ValueError:
        return ValueError(f"action {action} is not one of {self._actions}")


def _copy_lists(value: object) -> object:
    return [*map(_copy_lists, value)] if isinstance(value, list) else value
