"""The events that a game in progress reports. A playtest counts them, and log.py words them.

Events are the full record of a game, so they name cards that are secret. What one player may see
is in `GameState.view`.
"""

from collections.abc import Callable
from typing import Literal

import msgspec


# A Struct is several times quicker to make than a dataclass, and bots make millions of these.
class Event(msgspec.Struct, frozen=True, gc=False):
    """Something that happened to `seat`, whether or not it was that seat's turn."""

    seat: int


class Rolled(Event, frozen=True):
    number: int
    note: Literal["", "hide", "extra die", "dice table", "success", "failure", "knockout"] = ""


class RolledTwo(Event, frozen=True):
    first: int
    second: int


class RolledEffect(Event, frozen=True):
    """A face that has an effect in place of a number."""

    effect: str


class Spun(Event, frozen=True):
    number: int
    in_battle: bool = False


class SpunScore(Event, frozen=True):
    """A spin that adds `score` to a running total, on behalf of one side of a fight."""

    score: int
    side: str
    total: int
    segment: int = 0


class Moved(Event, frozen=True):
    """It says which of a player's named pieces the next landing concerns."""

    piece: str


class Picked(Event, frozen=True):
    """Like Moved, for one of several pieces of the same kind."""

    piece: str


class Left(Event, frozen=True):
    space: int | str


class Landed(Event, frozen=True):
    space: int | str


class Passed(Event, frozen=True):
    """A step onto a space where passing does something."""

    space: int | str


class SentTo(Event, frozen=True):
    """A pawn is put on a space without landing there: bumped, swapped or blocked."""

    space: int | str


class Walked(Event, frozen=True):
    """One of the seat's pawns, by its place in `SeatView.pawns`, goes over these spaces in order.

    Only a state that `is_watched` reports it. A pawn that moves without one is seen to jump.
    """

    pawn: int
    spaces: tuple[int | str, ...]


class Used(Event, frozen=True):
    """`feature` is one of `Engine.features`: a card, a shortcut or the like."""

    feature: str


class GotCard(Event, frozen=True):
    card: str
    how: Literal["drawn", "dealt", "stolen", "copied", "destination"] = "drawn"
    is_secret: bool = False  # if only that seat may know which card it is


class TurnedUp(Event, frozen=True):
    """A card on the table is shown to all."""

    card: str


class Called(Event, frozen=True):
    """Something is called out to all. The caller has no seat, so `seat` is CHANCE."""

    call: str


class CountsChanged(Event, frozen=True):
    """The new counts, each with its name."""

    counts: tuple[tuple[str, int], ...]


class LostToken(Event, frozen=True):
    token: str


class Attacked(Event, frozen=True):
    rival: int


class WonBattle(Event, frozen=True):
    score: int


class Happened(Event, frozen=True):
    """An event that has no details."""

    what: Literal[
        "blocked",
        "right",
        "wrong",
        "rested",
        "targeted",
        "freed",
        "fetched",
        "revealed",
        "rescued",
        "held",
        "released",
    ]


class LostTurn(Event, frozen=True):
    pass


class Won(Event, frozen=True):
    """Only a game with several `Engine.endings` reports this."""

    ending: str


Listener = Callable[[Event], object]


def ignore(event: Event) -> None:
    """The listener that every state, and every copy of one, starts with."""
