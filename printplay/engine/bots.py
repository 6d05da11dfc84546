"""The players of simulated games."""

from collections.abc import Callable
from random import Random
from typing import Any

from printplay.engine.engine import Engine
from printplay.engine.state import GameState

Bot = Callable[[Engine[Any], GameState, Random], int]

_TIE = 1e-6  # scores this close are equal


def at_random(engine: Engine[Any], state: GameState, rng: Random) -> int:
    return rng.choice(state.actions())


def sensibly(engine: Engine[Any], state: GameState, rng: Random) -> int:
    """One of the actions that the engine scores highest, chosen at random."""
    values = engine.action_values(state)
    enough = max(values) - _TIE
    best = [a for a, value in zip(state.actions(), values, strict=True) if value >= enough]
    return best[0] if len(best) == 1 else rng.choice(best)


DEFAULT_BOT = "sensible"
BOTS: dict[str, Bot] = {DEFAULT_BOT: sensibly, "random": at_random}
