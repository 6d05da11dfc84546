"""Dividing a picture among the fewest sheets.

Sheets lie in bands, which are all rows or all columns. Each band may turn its sheets, or move
their footer, in its own way: mixing them often saves a sheet. The seams between bands, and then
those within each band, slide as far as the paper allows to where they do the least harm.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, islice, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from printplay.core.floats import float_sum
from printplay.core.paper import Paper
from printplay.draw.geometry import EPSILON, Box, Point, Size
from printplay.sheets.seams import GLUE, OVERLAP, TRIM, Obstacle, best_seams
from printplay.sheets.sheet import content_area

_MOST_PLANS = 16  # that are compared; only a very large board has more
_MIXING = 2.0  # the harm of using the sheets in one more way, on the scale of `Obstacle.weight`

_Span = tuple[float, float]
_Divider = Callable[[tuple[float, ...], int, _Span], tuple[float, list[float]]]


class Orientation(NamedTuple):
    """One way to use a sheet, and how much of the picture it then holds."""

    turned: bool
    side_footer: bool
    room: Size


class Tile(NamedTuple):
    """`window` is the part of the picture that is printed, and `kept` the part seen once joined."""

    label: str
    way: Orientation
    window: Box
    kept: Box


class Seam(NamedTuple):
    under: Tile
    over: Tile
    start: Point
    end: Point


class _Tiling(NamedTuple):
    across: int  # the axis along which a band runs
    bands: Sequence[Orientation]


def sheet_count(picture: Size, paper: Paper) -> int:
    return _sheets(picture, _shortest_plans(picture, paper)[0])


def tile(
    picture: Size, paper: Paper, obstacles: Sequence[Obstacle] = (), is_standard: bool = False
) -> list[Tile]:
    """Return the tiles in the order in which they are glued, each on top of those before it.

    If `is_standard`, the seams still slide, but all pictures of a size have one arrangement.
    """
    plans = _shortest_plans(picture, paper)
    choices = plans[:1] if is_standard else islice(_reordered(plans), _MOST_PLANS)

    @cache  # plans have many bands in common
    def divided(rooms: tuple[float, ...], axis: int, span: _Span) -> tuple[float, list[float]]:
        return best_seams(picture[axis], rooms, obstacles, axis, span)

    best: tuple[float, list[Tile]] = math.inf, []
    for plan in choices:
        best = _laid(picture, plan, divided, best[0]) or best
    return best[1]


def seams_between(tiles: Sequence[Tile]) -> Iterator[Seam]:
    for under, over in combinations(tiles, 2):
        a, b = under.kept, over.kept
        start = max(a.x, b.x), max(a.y, b.y)
        end = min(a.right, b.right), min(a.bottom, b.bottom)
        across, along = sorted((end[0] - start[0], end[1] - start[1]))
        if abs(across) < 0.001 < along:
            yield Seam(under, over, start, end)


def _laid(
    picture: Size, plan: _Tiling, divided: _Divider, to_beat: float
) -> tuple[float, list[Tile]] | None:
    """Return the harm that the plan's best seams do, and its tiles, if that is less."""
    (across, bands), down = plan, 1 - plan.across
    harm, edges = divided(tuple(way.room[down] for way in bands), down, (0, picture[across]))
    harm += _MIXING * len(set(bands))
    tiles: list[Tile] = []
    for way, band in zip(bands, _spans(edges), strict=True):
        if harm >= to_beat:
            return None
        rooms = (way.room[across],) * _count(picture[across], way.room[across])
        more, cuts = divided(rooms, across, band[1])
        harm += more
        for piece in _spans(cuts):
            xs, ys = (band, piece) if across else (piece, band)
            window, kept = (
                Box(left, top, right - left, bottom - top)
                for (left, right), (top, bottom) in zip(xs, ys, strict=True)
            )
            tiles.append(Tile(_label(len(tiles)), way, window, kept))
    return (harm, tiles) if harm < to_beat else None


def _shortest_plans(picture: Size, paper: Paper) -> list[_Tiling]:
    """The plans that take the fewest sheets, the simplest first."""
    ways = []
    for turned, side_footer in ((False, False), (True, True), (True, False), (False, True)):
        width, height = content_area(paper, side_footer).size
        ways.append(
            Orientation(turned, side_footer, Size(height, width) if turned else Size(width, height))
        )
    counted = [(_sheets(picture, plan), plan) for plan in _plans(picture, ways)]
    fewest = min(count for count, _ in counted)
    plans = (plan for count, plan in counted if count == fewest)
    return sorted(plans, key=lambda plan: len(set(plan.bands)))


def _reordered(plans: Sequence[_Tiling]) -> Iterator[_Tiling]:
    """Each plan, with each of its bands coming first in turn."""
    for across, bands in plans:
        orders = dict.fromkeys((*bands[n:], *bands[:n]) for n in range(len(bands)))
        yield from (_Tiling(across, order) for order in orders)


def _sheets(picture: Size, plan: _Tiling) -> int:
    return sum(_count(picture[plan.across], way.room[plan.across]) for way in plan.bands)


def _label(index: int) -> str:
    """A to Z, then AA. With a digit, a label would read as a paper size or a page number."""
    rounds, letter = divmod(index, len(ascii_uppercase))
    return (_label(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def _count(length: float, room: float) -> int:
    return max(1, math.ceil((length - OVERLAP - EPSILON) / (room - OVERLAP)))


def _plans(picture: Size, ways: Sequence[Orientation]) -> Iterator[_Tiling]:
    for across, down in ((0, 1), (1, 0)):
        most = _count(picture[down], min(way.room[down] for way in ways))
        for count in range(1, most + 1):
            for bands in combinations_with_replacement(ways, count):
                reach = OVERLAP + float_sum(way.room[down] - OVERLAP for way in bands)
                if reach > picture[down] - EPSILON:
                    yield _Tiling(across, bands)


def _spans(edges: Sequence[float]) -> Iterator[tuple[_Span, _Span]]:
    """Each sheet's (printed, kept) spans, given both ends of the picture and the seams between."""
    for start, end in pairwise(edges):
        yield (start - TRIM * (start > 0), end + GLUE * (end < edges[-1])), (start, end)
