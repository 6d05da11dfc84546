"""Counts over many games. All are whole numbers, so batches may be added in any order."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, fields

from printplay.engine.events import Event, Landed, LostTurn, Used, Won

# The events that are counted, each with the field that they are counted by.
_COUNTED = {Landed: "space", Used: "feature", Won: "ending", LostTurn: ""}

EventKey = tuple[type[Event], Hashable]


@dataclass
class Tally:
    """`turns` and `lead_changes` are histograms of games, and `wins` counts each seat's wins.

    `seen` is each event's total count, and `squares` sums the square of its count in each game.
    """

    turns: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    halfway_leader_won: Counter[bool] = field(default_factory=Counter)
    seen: Counter[EventKey] = field(default_factory=Counter)
    squares: Counter[EventKey] = field(default_factory=Counter)
    is_simultaneous: bool = False  # as the games' engine is

    @property
    def games(self) -> int:
        return self.turns.total()

    def add(self, other: "Tally") -> None:
        self.is_simultaneous |= other.is_simultaneous
        for part in fields(self):
            if isinstance(counts := getattr(self, part.name), Counter):
                counts.update(getattr(other, part.name))


class EventCounter:
    """A listener that counts the events of one game."""

    def __init__(self) -> None:
        self._seen: dict[EventKey, int] = {}

    def listen(self, event: Event) -> None:
        if (kind := type(event)) in _COUNTED:
            key = kind, getattr(event, _COUNTED[kind], None)
            self._seen[key] = self._seen.get(key, 0) + 1

    def add_to(self, tally: Tally) -> None:
        for key, count in self._seen.items():
            tally.seen[key] += count
            tally.squares[key] += count * count
