"""Samples tile paths uniformly, so that every legal shape is equally likely.

Growing a path tile by tile favours cramped shapes. Instead we number every sequence of turns that
has the requested bends and no tight curl, pick one at random, and reject it if the path meets
itself or leaves the box. Each legal shape is exactly one such sequence.
"""

from functools import lru_cache
from random import Random

from printplay.core.errors import UnmetError
from printplay.core.messages import counted
from printplay.layout.beam_search import search_path
from printplay.layout.grid import STEPS, PathRequest

_MAX_SAMPLES = 3_000
_HEADINGS = tuple(STEPS.items())  # clockwise


def random_path(request: PathRequest, rng: Random) -> str:
    """Return a path as compass steps. Raise UnmetError if none exists or none can be found."""
    most_bends = request.tiles - 2
    if request.bend_range[0] > most_bends:
        raise UnmetError(
            f"a path of {request.tiles} tiles has at most {counted(most_bends, 'bend')}, "
            f"not {request.bend_range[0]}. Ask for fewer bends or more tiles."
        )
    turns = _turn_tree(request)
    room = request.room if request.box else None
    for _ in range(_MAX_SAMPLES):
        if path := _sample_path(turns, request.may_touch, room, rng):
            return path
    return search_path(request, rng)


class _TurnTree:
    """The number of ways to finish a path, and a subtree for each possible next turn."""

    __slots__ = ("branches", "count")

    def __init__(self, count: int, branches: "list[tuple[int, _TurnTree]]") -> None:
        self.count = count
        self.branches = branches


@lru_cache(maxsize=16)
def _turn_tree(request: PathRequest) -> _TurnTree:
    fewest, most = request.bend_range
    # Two turns the same way in a row make a path touch itself, and three make it overlap.
    longest_curl = 2 if request.may_touch else 1
    known: dict[tuple[int, int, int], _TurnTree] = {}

    def subtree(left: int, curl: int, bends: int) -> _TurnTree:
        if bends > most or abs(curl) > longest_curl:
            return _TurnTree(0, [])
        if left == 0:
            return _TurnTree(int(bends >= fewest), [])
        if (left, curl, bends) not in known:
            branches = [
                (0, subtree(left - 1, 0, bends)),
                (1, subtree(left - 1, max(curl, 0) + 1, bends + 1)),
                (-1, subtree(left - 1, min(curl, 0) - 1, bends + 1)),
            ]
            known[left, curl, bends] = _TurnTree(sum(rest.count for _, rest in branches), branches)
        return known[left, curl, bends]

    return subtree(request.tiles - 2, 0, 0)


def _sample_path(
    turns: _TurnTree, may_touch: bool, room: tuple[int, int] | None, rng: Random
) -> str | None:
    """Follow one random sequence of turns. Return None as soon as it breaks a constraint."""
    number, heading = divmod(rng.randrange(turns.count * 4), 4)
    x = y = left = right = top = bottom = 0
    blocked = {(0, 0)}
    path = ""
    while True:
        letter, (dx, dy) = _HEADINGS[heading]
        if (x + dx, y + dy) in blocked:
            return None
        if not may_touch:
            blocked.update(((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
        x, y = x + dx, y + dy
        blocked.add((x, y))
        path += letter
        if room:
            # Several times quicker than min and max, and a tight box takes thousands of samples.
            left, right = x if x < left else left, x if x > right else right
            top, bottom = y if y < top else top, y if y > bottom else bottom
            if right - left >= room[0] or bottom - top >= room[1]:
                return None
        if not turns.branches:
            return path
        for turn, rest in turns.branches:
            if number < rest.count:
                heading, turns = (heading + turn) % 4, rest
                break
            number -= rest.count
