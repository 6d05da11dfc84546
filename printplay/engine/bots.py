"""The players of simulated games."""

from collections.abc import Callable
from random import Random
from typing import Any

from printplay.engine.engine import Engine
from printplay.engine.state import GameState

Bot = Callable[[Engine[Any], GameState, Random], int]

_AS_GOOD = 1e-6


def at_random(table: Engine[Any], state: GameState, rng: Random) -> int:
    return rng.choice(state.actions())


def sensibly(table: Engine[Any], state: GameState, rng: Random) -> int:
    """Any of the actions that the table thinks best."""
    worths = table.advice(state)
    enough = max(worths) - _AS_GOOD
    best = [a for a, worth in zip(state.actions(), worths, strict=True) if worth >= enough]
    return best[0] if len(best) == 1 else rng.choice(best)


DEFAULT_BOT = "sensible"
BOTS: dict[str, Bot] = {DEFAULT_BOT: sensibly, "random": at_random}
