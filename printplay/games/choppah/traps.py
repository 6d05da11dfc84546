"""Traps: tiles that a pawn can come to rest on, and never get home from."""

from collections.abc import Sequence

from printplay.board.winnable import stranded
from printplay.games.choppah.board import LONGEST_MOVE, clashes, landings, pair_tunnels


def trapped(kinds: Sequence[str]) -> set[int]:
    """Cards move a pawn 2, 3 or 5, as the die can, so the die's moves are all the moves."""
    rests = landings(kinds, pair_tunnels(kinds))
    return stranded(0, len(kinds) - 1, lambda tile: rests[tile + 1 : tile + 1 + LONGEST_MOVE])


def is_sound(kinds: Sequence[str]) -> bool:
    return not clashes(kinds) and not trapped(kinds)
