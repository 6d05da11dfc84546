"""Tile paths in a box so tight that drawing at random hardly ever fits.

A crowd of part-built paths grows one tile at a time, and is thinned whenever it gets too large.
If it dies out without ever being thinned, every path was tried, which proves that there is none.
"""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from printplay.core.errors import UnmetError
from printplay.core.messages import counted
from printplay.layout.grid import PathRequest

# The most part-built paths in one search. A count, not a clock, so that seeds are repeatable.
_EFFORT = 2_000_000

# The last cell's bit, the bits of the cells still free, the bends so far, and the steps.
_Stub = tuple[int, int, int, str]


class _Outcome(NamedTuple):
    path: str | None
    longest: int
    tried_all: bool


def search_path(request: PathRequest, rng: Random) -> str:
    """A path as compass steps. Raises UnmetError, with the reason, if none is found."""
    columns, rows = request.room
    if columns * rows < request.tiles:
        raise _no_path(request, rng, proved=True)
    # Thinning at random keeps the shapes varied; keeping the roomiest finds the rare ones.
    rounds = ((400, False), (4_000, False), (4_000, True), (_EFFORT // request.tiles, True))
    for crowd_size, keep_roomiest in rounds:
        outcome = _grow(request, rng, crowd_size, keep_roomiest)
        if outcome.path:
            return _mirrored(outcome.path, rng)
        if outcome.tried_all:
            break
    raise _no_path(request, rng, outcome.tried_all)


def _grow(request: PathRequest, rng: Random, crowd_size: int, keep_roomiest: bool) -> _Outcome:
    columns, rows = request.room
    fewest, most = request.bend_range
    stride = columns + 1  # an unused column keeps steps from wrapping round
    box = sum(((1 << columns) - 1) << (row * stride) for row in range(rows))
    # Every path is a mirror image of one that starts in the top left quarter.
    starts = [
        1 << (row * stride + column)
        for row in range((rows + 1) // 2)
        for column in range((columns + 1) // 2)
    ]
    crowd: list[_Stub] = [(start, box ^ start, 0, "") for start in starts]
    tried_all = True
    for laid in range(1, request.tiles):
        if len(crowd) > crowd_size:
            tried_all = False
            if keep_roomiest:
                crowd.sort(key=lambda stub: -_roominess(stub[1], stride) - 4 * rng.random())
                del crowd[crowd_size:]
            else:
                crowd = rng.sample(crowd, crowd_size)
        bends_due = fewest - (request.tiles - 1 - laid)
        grown: list[_Stub] = []
        for head, free, bends, path in crowd:
            north, east, south, west = head >> stride, head << 1, head << stride, head >> 1
            left_free = free if request.may_touch else free & ~(north | east | south | west)
            for letter, cell in (("N", north), ("E", east), ("S", south), ("W", west)):
                if cell & free:
                    total = bends + (path[-1] != letter) if path else 0
                    if bends_due <= total <= most:
                        grown.append((cell, left_free & ~cell, total, path + letter))
        if not grown:
            return _Outcome(None, laid, tried_all)
        crowd = grown
    return _Outcome(rng.choice(crowd)[3], request.tiles, tried_all)


def _roominess(free: int, stride: int) -> int:
    """Pairs of free cells side by side: high when much is free, and in one piece."""
    return (free & free >> 1).bit_count() + (free & free >> stride).bit_count()


def _mirrored(path: str, rng: Random) -> str:
    for pair in ("EW", "NS"):
        if rng.random() < 0.5:
            path = path.translate(str.maketrans(pair, pair[::-1]))
    return path


def _no_path(request: PathRequest, rng: Random, proved: bool) -> UnmetError:
    columns, rows = request.box or request.room
    box = f"a {columns}x{rows} box"
    if request.may_touch:
        holds, exact = columns * rows, True
    else:
        outcome = _grow(replace(request, bends=None), rng, _EFFORT // request.tiles // 2, True)
        holds, exact = outcome.longest, outcome.tried_all
    if holds < request.tiles:
        if exact:
            reason = f"{box} holds at most {counted(holds, 'tile')}"
        elif columns * rows < request.tiles:
            reason = f"{box} has only {columns * rows} squares"
        else:
            reason = f"the longest path that the search found in {box} has {holds} tiles"
        return UnmetError(
            f"{reason}, and this path has {request.tiles}. Ask for a larger box or fewer tiles."
        )
    fewest, most = request.bend_range
    bends = counted(most, "bend") if fewest == most else f"{fewest} to {most} bends"
    wanted = f"path of {request.tiles} tiles{f' with {bends}' if request.bends else ''}"
    verdict = f"no {wanted} fits {box}" if proved else f"the search found no {wanted} in {box}"
    fix = "a wider range of bends or a larger box" if request.bends else "a larger box"
    return UnmetError(f"{verdict}. Ask for {fix}.")
