"""What a game declares so that its boards can be timed, and made to a requested length."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Settings = Sequence[Mapping[str, object]]


@dataclass(frozen=True)
class Pacing:
    """`seconds_per_turn` is a guess at how long people take.

    `presets` are sets of options, from the one that gives the shortest games to the longest. They
    leave alone what the rulebook fixes. `extra_presets` is given the options of the first or last,
    and lists changes that make games shorter still, and changes that make them longer still.

    A search is limited by `max_boards` and `max_turns`, not by time, so that every machine finds
    the same board. `advice` ends the error for a length that is out of reach.
    """

    seconds_per_turn: float
    presets: Settings
    max_boards: int
    max_turns: int
    extra_presets: Callable[[Mapping[str, Any]], tuple[Settings, Settings]] = lambda _: ((), ())
    advice: str = ""
