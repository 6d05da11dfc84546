"""What a game declares so that its boards can be timed, and made to order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Settings = Sequence[Mapping[str, object]]


def _no_trims(options: Mapping[str, Any]) -> tuple[Settings, Settings]:
    return (), ()


@dataclass(frozen=True)
class Pacing:
    """`seconds_per_turn` is a guess at how long people take.

    `ladder` lists settings of options, from those that give the shortest games to the longest. It
    leaves alone what the rulebook fixes. Given every option's value at one of its ends, `trims`
    lists changes that make games shorter still, and longer still, in the same order.

    A search may make `boards` boards and play `turns` turns. It counts these, not seconds, so that
    every machine finds the same board. `advice` ends the error for a length that is out of reach.
    """

    seconds_per_turn: float
    ladder: Settings
    boards: int
    turns: int
    trims: Callable[[Mapping[str, Any]], tuple[Settings, Settings]] = _no_trims
    advice: str = ""
