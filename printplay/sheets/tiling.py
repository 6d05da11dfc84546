"""Dividing a picture among the fewest sheets.

Sheets lie in bands, which are all rows or all columns. Each band may turn its sheets, or move
their footer, in its own way: mixing them often saves a sheet.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from string import ascii_uppercase
from typing import NamedTuple

from printplay.core.paper import Paper
from printplay.draw.geometry import EPSILON, Box, Size
from printplay.sheets.sheet import content_area

# At a seam, the later sheet has a strip to cut off and the earlier one a strip to glue.
TRIM, GLUE = 5.0, 7.0
OVERLAP = TRIM + GLUE


class Orientation(NamedTuple):
    """One way to use a sheet, and how much of the picture it then holds."""

    turned: bool
    side_footer: bool
    room: Size


@dataclass(frozen=True)
class Tile:
    """`window` is the part of the picture that is printed, and `kept` the part seen once joined."""

    label: str
    way: Orientation
    window: Box
    kept: Box


class _Tiling(NamedTuple):
    across: int  # the axis along which a band runs
    bands: Sequence[Orientation]


def tile(picture: Size, paper: Paper) -> list[Tile]:
    """Return the tiles in the order in which they are glued, each on top of those before it."""
    ways = []
    for turned, side_footer in ((False, False), (True, True), (True, False), (False, True)):
        width, height = content_area(paper, side_footer).size
        ways.append(
            Orientation(turned, side_footer, Size(height, width) if turned else Size(width, height))
        )

    def cost(plan: _Tiling) -> tuple[int, int]:
        counts = (_count(picture[plan.across], way.room[plan.across]) for way in plan.bands)
        return sum(counts), len(set(plan.bands))

    across, bands = min(_plans(picture, ways), key=cost)
    down = 1 - across
    tiles: list[Tile] = []
    for row, band in enumerate(_share(picture[down], [way.room[down] for way in bands])):
        room = bands[row].room[across]
        pieces = _share(picture[across], [room] * _count(picture[across], room))
        for piece in pieces:
            xs, ys = (band, piece) if across else (piece, band)
            window, kept = (
                Box(left, top, right - left, bottom - top)
                for (left, right), (top, bottom) in zip(xs, ys, strict=True)
            )
            tiles.append(Tile(_label(len(tiles)), bands[row], window, kept))
    return tiles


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
                reach = OVERLAP + sum(way.room[down] - OVERLAP for way in bands)
                if reach > picture[down] - EPSILON:
                    yield _Tiling(across, bands)


_Span = tuple[float, float]


def _share(length: float, rooms: Sequence[float]) -> list[tuple[_Span, _Span]]:
    """Split a length into each sheet's (printed, kept) spans, evenly, so that none is a sliver."""
    fullness = (length - OVERLAP) / sum(room - OVERLAP for room in rooms)
    spans, start = [], 0.0
    for index, room in enumerate(rooms):
        end = start + OVERLAP + (room - OVERLAP) * fullness
        kept = (start + TRIM * (index > 0), end - GLUE * (index < len(rooms) - 1))
        spans.append(((start, end), kept))
        start = end - OVERLAP
    return spans
