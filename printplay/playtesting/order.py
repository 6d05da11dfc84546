"""What a user may ask a new board to play like."""

from __future__ import annotations

from dataclasses import dataclass

from printplay.core.errors import InputError
from printplay.core.options import require_number


@dataclass(frozen=True, kw_only=True)
class Order:
    """What a board should play like, for the default bots. Give `rounds` or `minutes`, not both.

    Unless given, `players` is 2, or the nearest number that the game allows. `seconds_per_turn`
    turns minutes into turns; each game has its own.
    """

    rounds: float | None = None
    minutes: float | None = None
    players: int | None = None
    fair: bool = False
    seconds_per_turn: float | None = None

    def __post_init__(self) -> None:
        if self.rounds is not None and self.minutes is not None:
            raise InputError("a length is given in both rounds and minutes. Keep one.")
        for unit, length in (("rounds", self.rounds), ("minutes", self.minutes)):
            if length is not None:
                require_number(f"the {unit}", length, 0.1, 100_000)

    @property
    def needs_search(self) -> bool:
        return self.fair or self.rounds is not None or self.minutes is not None
