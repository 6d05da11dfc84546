"""What is common to playing thousands of games at once in numpy: luck, leads and the tally."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from printplay.engine.simulate import SimulationConfig
from printplay.engine.tally import Tally

Array: TypeAlias = NDArray[Any]

NOBODY = -1
_GOLDEN = 0x9E3779B97F4A7C15


class BaseBatch:
    """The last axis of each array is the game. Finished games are dropped from all of them."""

    def __init__(self, config: SimulationConfig, numbers: range, leads: bool) -> None:
        self._config, self._follows_lead, self._tally = config, leads, Tally()
        self.numbers: Array = np.arange(numbers.start, numbers.stop, numbers.step, dtype=np.uint64)
        self._keys = _scrambled(self.numbers * _GOLDEN + Random(config.seed).getrandbits(64))
        self._leader: Array = np.full(len(numbers), NOBODY)
        self._lead_changes: Array = np.zeros(len(numbers), int)

    def _below(self, bounds: Array | int, draw: int, games: Array | slice = slice(None)) -> Array:
        """A random number for each game. Each `draw` has a number that no other in a game has."""
        bits = _scrambled(self._keys[games] + draw * _GOLDEN % 2**64)
        return (bits >> 33).astype(np.int64) * bounds >> 31

    def _see_leaders(self, games: Array, turns_left: Array) -> None:
        """A tie leaves the lead where it was."""
        is_alone = (turns_left == turns_left.min(0)).sum(0) == 1
        self._set_leaders(games[is_alone], turns_left.argmin(0)[is_alone])

    def _set_leaders(self, games: Array, seats: Array) -> None:
        before = self._leader[games]
        self._lead_changes[games] += (before != NOBODY) & (before != seats)
        self._leader[games] = seats

    def _finish(self, is_over: Array, winners: Array | None, turns: int) -> None:
        self._tally.turns[turns] += int(is_over.sum())
        if winners is not None:
            self._tally.wins.update(_histogram(winners))
            self._set_leaders(np.flatnonzero(is_over), winners)
        if self._follows_lead:
            self._tally.lead_changes.update(_histogram(self._lead_changes[is_over]))
        going = np.flatnonzero(~is_over)
        for name, value in list(vars(self).items()):
            if isinstance(value, np.ndarray):
                setattr(self, name, value.take(going, -1))


def _scrambled(values: Array) -> Array:
    """SplitMix64, so that a game's luck depends on its number and not on its batch."""
    values = (values ^ values >> 30) * 0xBF58476D1CE4E5B9
    values = (values ^ values >> 27) * 0x94D049BB133111EB
    mixed: Array = values ^ values >> 31
    return mixed


def _histogram(values: Array) -> Counter[int]:
    return +Counter(dict(enumerate(np.bincount(values).tolist())))
