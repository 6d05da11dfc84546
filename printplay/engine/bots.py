"""The players of simulated games."""

from collections.abc import Callable
from random import Random
from typing import Any

from printplay.engine.engine import Engine
from printplay.engine.state import GameState

Bot = Callable[[Engine[Any], GameState, Random], int]

TIE = 1e-6  # scores this close are equal


def at_random(engine: Engine[Any], state: GameState, rng: Random) -> int:
    return rng.choice(state.actions())


def sensibly(engine: Engine[Any], state: GameState, rng: Random) -> int:
    """One of the actions that the engine scores highest, chosen at random."""
    values = engine.action_values(state)
    ranked = sorted(values)
    enough = ranked[-1] - TIE
    if len(ranked) == 1 or ranked[-2] < enough:
        return state.actions()[values.index(ranked[-1])]
    return rng.choice([a for a, v in zip(state.actions(), values, strict=True) if v >= enough])


DEFAULT_BOT = "sensible"
BOTS: dict[str, Bot] = {DEFAULT_BOT: sensibly, "random": at_random}
