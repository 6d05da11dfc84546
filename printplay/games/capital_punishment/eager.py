"""A player who takes whatever gains most right now: enough to show that games on a board end."""

from random import Random

from printplay.games.capital_punishment.court import DEATH_ROW, LIFE
from printplay.games.capital_punishment.rules import CRIMINALS, Move, Trial
from printplay.play.state import CHANCE


def play_eagerly(state: Trial, rng: Random, turn_limit: int) -> int | None:
    """Play on. Returns the winner, or None at the turn limit."""
    while state.winner is None and state.turns <= turn_limit:
        if state.actor == CHANCE:
            state.apply(rng.choice(state.actions()))
        else:
            gains = [_gain(state, move) + rng.random() for move in state.choices]
            state.apply(gains.index(max(gains)))
    return state.winner


def _gain(state: Trial, move: Move) -> float:
    kind, space = state.board.kinds[move.target], state.board.spaces[move.target]
    if move.piece >= CRIMINALS:
        is_capture = kind not in ("safe", LIFE) and move.target in state.places[1 - state.seat]
        return 20 * is_capture
    if kind in (LIFE, DEATH_ROW):
        return 30 if state.board.kinds[state.places[state.seat][move.piece]] != LIFE else 5
    is_on_shortcut = isinstance(space, str)
    return move.pips + 12 * is_on_shortcut + 8 * (kind == "safe")
