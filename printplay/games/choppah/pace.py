"""Whether a board's game is of a usual length for its tiles."""

from collections.abc import Iterator, Mapping

from printplay.board.model import Problem
from printplay.games.choppah.board import LOSE_A_TURN, PUBLISHED, ChoppahBoard
from printplay.games.choppah.rules import DIE, HIDE, track_for

_USUAL = 8, 20  # a lone pawn's mean turns, with the published tiles
_MEAN_STEPS = sum(face % HIDE for face in DIE) / len(DIE)
_LANDING = 1 / 3  # the chance of stopping on any one tile: a move is 3 on average
_OVERSHOOT = 4 / 3  # tiles past the helicopter


def lone_turns(board: ChoppahBoard) -> float:
    """The mean turns that a lone pawn without cards needs."""
    return track_for(tuple(board.kinds)).solo_turns[0]


def usual_turns(house: Mapping[str, int]) -> tuple[float, float]:
    """The fewest and the most mean turns that make a good game, scaled for a house variant."""
    scale = _without_tunnels(house) / _without_tunnels(PUBLISHED)
    return _USUAL[0] * scale, _USUAL[1] * scale


def _without_tunnels(house: Mapping[str, int]) -> float:
    """An estimate of the mean turns, from the tile counts alone."""
    steps = house["length"] - 1 + _OVERSHOOT + (house["retreat"] - house["advance"]) * _LANDING
    return steps / _MEAN_STEPS + sum(house[kind] for kind in LOSE_A_TURN) * _LANDING


def warnings(board: ChoppahBoard) -> Iterator[Problem]:
    turns, (fewest, most) = lone_turns(board), usual_turns(board.house)
    if fewest <= turns <= most:
        return
    fix = "Spread out the special tiles"
    if board.tunnels:
        fix = "Put the tunnel's mouths nearer each other, or move the tiles beside them"
    message = (
        f"A lone pawn needs {turns:,.1f} turns on average, and with these tiles {fewest:.0f} to "
        f"{most:.0f} make a good game. {fix}."
    )
    yield Problem("too-short" if turns < fewest else "too-long", message, (*sorted(board.tunnels),))
