"""Traps: tiles that a pawn can come to rest on, and never reach the helicopter from."""

from collections.abc import Sequence

from printplay.board.winnable import stranded
from printplay.games.choppah.board import MOVERS, clashes
from printplay.games.choppah.rules import PUBLISHED_RULES, Rules, track_for


def trapped(
    kinds: Sequence[str], rules: Rules = PUBLISHED_RULES, ahead: Sequence[int] = ()
) -> set[int]:
    """A card can carry a pawn into a trap, but cards run out, so only the die gets it out.

    Pawns begin on Start, or on the tiles of a head start that are `ahead`.
    """
    # Every move from a trap's last tile is sent back, which takes a full row of tiles that move a
    # pawn. Few orders have one, and looking for it is far quicker than building a graph.
    if "x" * rules.longest_roll not in "".join("x" if kind in MOVERS else "." for kind in kinds):
        return set()
    track = track_for(tuple(kinds), rules.sides)
    rolls = {tile: ends[: rules.sides] for tile, ends in enumerate(track.ends[: track.goal])}
    if all(max(ends) > tile for tile, ends in rolls.items()):  # the row lets some move through
        return set()
    cards = {tile: [track.ends[tile][card.steps] for card in rules.cards] for tile in rolls}
    return set[int]().union(*(stranded(n, track.goal, rolls, cards) for n in (0, *ahead)))


def is_playable(kinds: Sequence[str], rules: Rules = PUBLISHED_RULES) -> bool:
    """Whether tiles in this order have no trap, and no pair that pushes a pawn to and fro."""
    return not clashes(kinds) and not trapped(kinds, rules)
