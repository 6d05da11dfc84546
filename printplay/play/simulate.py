"""Playing games out."""

from random import Random

from printplay.play.state import GameState


def play_at_random(state: GameState, rng: Random, turn_limit: int = 100_000) -> int | None:
    """Play on with random choices. Returns the winner, or None at the turn limit."""
    while state.winner is None and state.turns < turn_limit:
        state.apply(rng.choice(state.actions()))
    return state.winner
