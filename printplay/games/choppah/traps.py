"""Traps: tiles that a pawn can come to rest on, and never reach the helicopter from."""

from collections.abc import Sequence

from printplay.board.winnable import stranded
from printplay.games.choppah.board import LONGEST_MOVE, MOVERS, clashes
from printplay.games.choppah.rules import track_for


def trapped(kinds: Sequence[str]) -> set[int]:
    """Only the die's moves are followed, since each card moves as far as one of its faces."""
    # Every move from a trap's last tile is sent back, which takes a full row of tiles that move a
    # pawn. Few orders have one, and looking for it is far quicker than building a graph.
    if "x" * LONGEST_MOVE not in "".join("x" if kind in MOVERS else "." for kind in kinds):
        return set()
    track = track_for(tuple(kinds))
    moves = dict(enumerate(track.ends[: track.goal]))
    if all(max(ends) > tile for tile, ends in moves.items()):  # the row lets some move through
        return set()
    return stranded(0, track.goal, moves)


def is_playable(kinds: Sequence[str]) -> bool:
    """Whether tiles in this order have no trap, and no pair that pushes a pawn to and fro."""
    return not clashes(kinds) and not trapped(kinds)
