"""Whether a board's game is of a usual length for its tiles."""

from collections.abc import Iterator, Mapping, Sequence

from printplay.board.model import Problem
from printplay.games.choppah.board import LOSE_A_TURN, PUBLISHED, ChoppahBoard
from printplay.games.choppah.rules import track_for

_USUAL = 8, 20  # a lone pawn's mean turns, with the published tiles


def lone_turns(kinds: Sequence[str], sides: int) -> float:
    """The mean turns that a lone pawn without cards needs."""
    return track_for(tuple(kinds), sides).solo_turns[0]


def usual_turns(house: Mapping[str, int]) -> tuple[float, float]:
    """The fewest and the most mean turns that make a good game, scaled for a house variant."""
    scale = _without_tunnels(house) / _without_tunnels(PUBLISHED)
    return _USUAL[0] * scale, _USUAL[1] * scale


def _without_tunnels(house: Mapping[str, int]) -> float:
    """An estimate of the mean turns, from the tile counts and the die alone."""
    longest = house["die"] - 1
    landing = 2 / house["die"]  # the chance of stopping on any one tile: 1 in the mean move
    overshoot = (longest - 1) / 3  # tiles past the helicopter
    steps = house["length"] - 1 + overshoot + (house["retreat"] - house["advance"]) * landing
    return steps / (longest / 2) + sum(house[kind] for kind in LOSE_A_TURN) * landing


def warnings(board: ChoppahBoard) -> Iterator[Problem]:
    turns = lone_turns(board.kinds, board.house["die"])
    fewest, most = usual_turns(board.house)
    if fewest <= turns <= most:
        return
    fix = "Spread out the special tiles"
    if board.tunnels:
        fix = "Put the tunnel's mouths nearer each other, or move the tiles beside them"
    given = "these tiles" if board.house["die"] == PUBLISHED["die"] else "these tiles and this die"
    message = (
        f"A lone pawn needs {turns:,.1f} turns on average, and with {given} {fewest:.0f} to "
        f"{most:.0f} make a good game. {fix}."
    )
    yield Problem("too-short" if turns < fewest else "too-long", message, (*sorted(board.tunnels),))
