"""Random tile paths, every shape as likely as any other.

Growing a path tile by tile favours cramped shapes. Instead we number every sequence of turns
that has the asked bends and no tight curl, draw one number, and start afresh if that path meets
itself or leaves the box. Each legal shape is exactly one such sequence, so all are equally likely.
"""

from functools import lru_cache
from random import Random

from printplay.core.errors import UnmetError
from printplay.core.messages import counted
from printplay.layout.grid import STEPS, PathRequest
from printplay.layout.tight_path import search_path

_DRAWS = 3_000
_HEADINGS = tuple(STEPS.items())  # clockwise


def random_path(request: PathRequest, rng: Random) -> str:
    """A path as compass steps. Raises UnmetError if there is none, or none can be found."""
    most_bends = request.tiles - 2
    if request.bend_range[0] > most_bends:
        raise UnmetError(
            f"a path of {request.tiles} tiles has at most {counted(most_bends, 'bend')}, "
            f"not {request.bend_range[0]}. Ask for fewer bends or more tiles."
        )
    turns = _turn_tree(request)
    for _ in range(_DRAWS):
        if path := _walk(request, turns, rng):
            return path
    return search_path(request, rng)


class _Turns:
    """The ways to finish a path: how many, and the ways that follow each next turn."""

    __slots__ = ("branches", "count")

    def __init__(self, count: int, branches: "list[tuple[int, _Turns]]") -> None:
        self.count = count
        self.branches = branches


@lru_cache(maxsize=16)
def _turn_tree(request: PathRequest) -> _Turns:
    fewest, most = request.bend_range
    # Two like turns in a row make a path touch itself, and three make it overlap.
    longest_curl = 2 if request.may_touch else 1
    known: dict[tuple[int, int, int], _Turns] = {}

    def ways(left: int, curl: int, bends: int) -> _Turns:
        if bends > most or abs(curl) > longest_curl:
            return _Turns(0, [])
        if left == 0:
            return _Turns(int(bends >= fewest), [])
        if (left, curl, bends) not in known:
            branches = [
                (0, ways(left - 1, 0, bends)),
                (1, ways(left - 1, max(curl, 0) + 1, bends + 1)),
                (-1, ways(left - 1, min(curl, 0) - 1, bends + 1)),
            ]
            known[left, curl, bends] = _Turns(sum(rest.count for _, rest in branches), branches)
        return known[left, curl, bends]

    return ways(request.tiles - 2, 0, 0)


def _walk(request: PathRequest, turns: _Turns, rng: Random) -> str | None:
    """Lay one drawn sequence of turns, or give None as soon as it breaks a rule."""
    number, heading = divmod(rng.randrange(turns.count * 4), 4)
    columns, rows = request.room
    x = y = left = right = top = bottom = 0
    barred = {(0, 0)}
    path = ""
    while True:
        letter, (dx, dy) = _HEADINGS[heading]
        if (x + dx, y + dy) in barred:
            return None
        if not request.may_touch:
            barred.update(((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
        x, y = x + dx, y + dy
        barred.add((x, y))
        path += letter
        if request.box:
            left, right, top, bottom = min(left, x), max(right, x), min(top, y), max(bottom, y)
            if right - left >= columns or bottom - top >= rows:
                return None
        if not turns.branches:
            return path
        for turn, rest in turns.branches:
            if number < rest.count:
                heading, turns = (heading + turn) % 4, rest
                break
            number -= rest.count
