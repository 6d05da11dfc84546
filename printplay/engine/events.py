"""What a game in progress tells whoever is watching.

An event is the words of a log, with {} for each detail. Those named here mean the same in every
game, so they can be counted too.
"""

from typing import Protocol

LANDS = "goes to {}"  # a space's id
LEAVES = "leaves {}"  # the same
USES = "uses {}"  # the name of a card, a shortcut or the like
LOSES_TURN = "loses the turn"
WINS_BY = "wins by {}"  # only in a game that has several ways to win


class Listener(Protocol):
    def __call__(self, seat: int, event: str, /, *details: object) -> None:
        """The event concerns that seat, whether or not it is that seat's turn."""


def ignore(seat: int, event: str, /, *details: object) -> None:
    """The listener that every state, and every copy of one, starts with."""
