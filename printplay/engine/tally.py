"""What is counted over many games. All are whole numbers, so the order of adding cannot matter."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, fields

from printplay.engine.events import LANDS, LOSES_TURN, USES, WINS_BY


@dataclass
class Tally:
    """`turns` and `lead_changes` count the games that had so many, and `wins` those of each seat.

    `seen` sums each (event, detail), and `squares` the squares of its count in each game.
    """

    turns: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    halfway_leader_won: Counter[bool] = field(default_factory=Counter)
    seen: Counter[tuple[str, Hashable]] = field(default_factory=Counter)
    squares: Counter[tuple[str, Hashable]] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.turns.total()

    def add(self, other: "Tally") -> None:
        for part in fields(self):
            getattr(self, part.name).update(getattr(other, part.name))


class Watcher:
    """A listener that counts the events of one game."""

    COUNTED = frozenset((LANDS, USES, LOSES_TURN, WINS_BY))

    def __init__(self) -> None:
        self._seen: dict[tuple[str, Hashable], int] = {}

    def listen(self, seat: int, event: str, /, *details: object) -> None:
        if event in self.COUNTED:
            key = event, details[0] if details else None
            self._seen[key] = self._seen.get(key, 0) + 1

    def add_to(self, tally: Tally) -> None:
        for key, count in self._seen.items():
            tally.seen[key] += count
            tally.squares[key] += count * count
