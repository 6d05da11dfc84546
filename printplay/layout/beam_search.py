"""Beam search for a tile path in a box so tight that random sampling almost never fits.

A beam of partial paths grows one tile at a time, and is pruned whenever it gets too large. If it
dies out without ever being pruned, every path was tried, which proves that there is none.
"""

from random import Random
from typing import NamedTuple

from printplay.core.errors import UnmetError
from printplay.core.messages import counted
from printplay.layout.grid import PathRequest

# The most partial paths in one search. It is a count, not a time, so that seeds are repeatable.
_BUDGET = 2_000_000
_NARROW = 400  # partial paths at a time, in a first try

# The last cell as a bit, the free cells as a bit mask, the bends so far, and the steps.
_PartialPath = tuple[int, int, int, str]


class _Outcome(NamedTuple):
    path: str | None
    longest: int
    exhaustive: bool


def search_path(request: PathRequest, rng: Random) -> str:
    """Return a path as compass steps. Raise UnmetError, with the reason, if none is found."""
    columns, rows = request.room
    if columns * rows < request.tiles:
        raise _no_path_error(request, rng, proved=True)
    # Pruning at random keeps the shapes varied. Keeping the roomiest paths finds the rare ones.
    rounds = ((_NARROW, False), (4_000, False), (4_000, True), (_BUDGET // request.tiles, True))
    for beam_width, keep_roomiest in rounds:
        outcome = _search(request, rng, beam_width, keep_roomiest)
        if outcome.path:
            return _mirrored(outcome.path, rng)
        if outcome.exhaustive:
            break
    raise _no_path_error(request, rng, outcome.exhaustive)


def _search(request: PathRequest, rng: Random, beam_width: int, keep_roomiest: bool) -> _Outcome:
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
    beam: list[_PartialPath] = [(start, box ^ start, 0, "") for start in starts]
    exhaustive = True
    for laid in range(1, request.tiles):
        if len(beam) > beam_width:
            exhaustive = False
            if keep_roomiest:
                beam.sort(key=lambda partial: -_roominess(partial[1], stride) - 4 * rng.random())
                del beam[beam_width:]
            else:
                beam = rng.sample(beam, beam_width)
        min_bends_so_far = fewest - (request.tiles - 1 - laid)
        grown: list[_PartialPath] = []
        for head, free, bends, path in beam:
            north, east, south, west = head >> stride, head << 1, head << stride, head >> 1
            still_free = free if request.may_touch else free & ~(north | east | south | west)
            for letter, cell in (("N", north), ("E", east), ("S", south), ("W", west)):
                if cell & free:
                    total = bends + (path[-1] != letter) if path else 0
                    if min_bends_so_far <= total <= most:
                        grown.append((cell, still_free & ~cell, total, path + letter))
        if not grown:
            return _Outcome(None, laid, exhaustive)
        beam = grown
    return _Outcome(rng.choice(beam)[3], request.tiles, exhaustive)


def _roominess(free: int, stride: int) -> int:
    """Count pairs of adjacent free cells. It is high when the free area is large and connected."""
    return (free & free >> 1).bit_count() + (free & free >> stride).bit_count()


def _mirrored(path: str, rng: Random) -> str:
    for pair in ("EW", "NS"):
        if rng.random() < 0.5:
            path = path.translate(str.maketrans(pair, pair[::-1]))
    return path


def _no_path_error(request: PathRequest, rng: Random, proved: bool) -> UnmetError:
    columns, rows = request.box or request.room
    box = f"a {columns}x{rows} box"
    if request.may_touch:
        capacity, exact = columns * rows, True
    else:
        # If only the bends are at fault, a narrow beam soon shows that the box has room.
        any_bends = request._replace(bends=None)
        outcome = _search(any_bends, Random(0), _NARROW, True)
        if not outcome.path:
            outcome = _search(any_bends, rng, _BUDGET // request.tiles // 2, True)
        capacity, exact = outcome.longest, outcome.exhaustive
    if capacity < request.tiles:
        if exact:
            reason = f"{box} holds at most {counted(capacity, 'tile')}"
        elif columns * rows < request.tiles:
            reason = f"{box} has only {columns * rows} squares"
        else:
            reason = f"the longest path that the search found in {box} has {capacity} tiles"
        return UnmetError(
            f"{reason}, and this path has {request.tiles}. Ask for a larger box or fewer tiles."
        )
    fewest, most = request.bend_range
    bends = counted(most, "bend") if fewest == most else f"{fewest} to {most} bends"
    wanted = f"path of {request.tiles} tiles{f' with {bends}' if request.bends else ''}"
    verdict = f"no {wanted} fits {box}" if proved else f"the search found no {wanted} in {box}"
    fix = "a wider range of bends or a larger box" if request.bends else "a larger box"
    return UnmetError(f"{verdict}. Ask for {fix}.")
