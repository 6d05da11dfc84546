"""Traps: tiles that a pawn can come to rest on, and never reach the helicopter from."""

from collections.abc import Sequence

from printplay.board.winnable import stranded
from printplay.games.choppah.board import clashes
from printplay.games.choppah.rules import track_for


def trapped(kinds: Sequence[str]) -> set[int]:
    """Only the die's moves are followed, since each card moves as far as one of its faces."""
    track = track_for(tuple(kinds))
    return stranded(0, track.goal, track.ends.__getitem__)


def is_sound(kinds: Sequence[str]) -> bool:
    """Whether tiles in this order have no trap, and no pair that pushes a pawn to and fro."""
    return not clashes(kinds) and not trapped(kinds)
