"""Where a random race's ladders and slides go."""

import math
from bisect import bisect
from collections.abc import Container, Iterable, Sequence
from random import Random

from printplay.draw.geometry import Box, distance_to_segment, lines_cross
from printplay.draw.spatial_index import SpatialIndex
from printplay.games.race.board import GRID, LADDER, RaceBoard
from printplay.games.race.spacing import jumps_lacking, longest_gap, would_bunch

_Pair = tuple[int, int]

_LONGEST = 5  # in track widths
# As shares of the track. The classic board's great ladder climbs 56 of its 100 spaces.
_USUAL_LEAP, _GREATEST_LEAP, _NEAR = 0.42, 0.56, 0.15
# On a longer track, each jump is chosen from a sample of the pairs in a stretch of this length.
_STRETCH, _SAMPLE = 200, 300


def random_jumps(
    board: RaceBoard, wanted: Sequence[tuple[float, str]], rng: Random, taken: Container[int] = ()
) -> dict[int, int]:
    """Jumps between spaces that are near on the board but not on the track. They seldom cross.

    Each of `wanted` is a share of the way along the track, and a kind. The board's own jumps are
    kept, and no new one begins on a space that is `taken`.
    """
    last, width = board.spaces, board.surface.space
    at = [spot.centre for spot in board.spots]
    spaces, feet = SpatialIndex(3 * width, at), SpatialIndex(_LONGEST * width)
    every, most = _pairs(board, spaces), max(6, last * _USUAL_LEAP)
    usual = [(a, b) for a, b in every if b - a <= most]
    across = [(a, b) for a, b in usual if math.dist(at[a], at[b]) < 0.62 * (b - a) * width]
    pairs = across if len(across) > 6 * len(wanted) else usual
    by_middle = sorted(pairs, key=sum)
    jumps = dict(board.jumps)
    laid, heads = list(jumps.items()), set(jumps.values())
    for foot in jumps:
        feet.add(at[foot])
    gap_limit = longest_gap(last, len(jumps) + len(wanted))
    passing = 0.15 if board.track == GRID else 1  # the cost of each space that it runs over

    def candidates(share: float) -> Iterable[_Pair]:
        if last <= _STRETCH:
            return pairs
        low, high = (
            bisect(by_middle, 2 * share * last + way * _STRETCH, key=sum) for way in (-1, 1)
        )
        return [by_middle[n] for n in rng.sample(range(low, high), min(_SAMPLE, high - low))]

    def penalty(start: int, end: int) -> float:
        a, b, length = at[start], at[end], math.dist(at[start], at[end]) / width
        low, high = sorted((start, end))
        span = Box.of_points((a, b)).inset(-width * 0.6)
        cost = abs(length - rng.uniform(1.6, 3.2)) * 0.4 + 7 * (length > (high - low) * 0.62)
        cost += 1.5 * (start - 1 in jumps or start + 1 in jumps)
        cost += 3 * (high - low > most)
        cost += passing * sum(
            distance_to_segment(at[n], a, b) < width * 0.45 for n in spaces.within(span)
        )
        cost += 9 * any(box.is_near_line(a, b, 3) for box in board.surface.panels.values())
        cost += 9 * any(distance_to_segment(at[n], a, b) < width for n in (0, last))
        for other in feet.within(span.inset(-_LONGEST * width)):
            c, d = at[laid[other][0]], at[laid[other][1]]
            if span.overlaps(Box.of_points((c, d)).inset(-1)):
                ends = ((a, c, d), (b, c, d), (c, a, b), (d, a, b))
                gap = min(distance_to_segment(*each) for each in ends)
                cost += 3 * lines_cross(a, b, c, d) + 4 * (gap < width * 0.6)
        return cost

    def open_among(among: Iterable[_Pair], kind: str) -> list[_Pair]:
        return [
            (start, end)
            for start, end in (pair[:: 1 if kind == LADDER else -1] for pair in among)
            if start not in jumps and start not in heads and end not in jumps
            if start not in taken and end not in board.effects
        ]

    def well_spaced(free: Sequence[_Pair], to_come: int) -> list[_Pair]:
        """The pairs after which the remaining jumps can still break up every long gap."""
        starts = {start for start, _ in free if not would_bunch(start, jumps)}
        if jumps_lacking(jumps, last, gap_limit) > to_come:
            starts = {n for n in starts if jumps_lacking([*jumps, n], last, gap_limit) <= to_come}
        return [pair for pair in free if pair[0] in starts]

    for number, (share, kind) in enumerate(wanted, 1):
        free, to_come = open_among(candidates(share), kind), len(wanted) - number
        spaced = well_spaced(free, to_come)
        # The outer turn of a spiral has no usual jump, and would be left with none at all.
        if not any(abs(sum(pair) / 2 / last - share) < _NEAR for pair in spaced):
            rest = well_spaced(open_among(every, kind), to_come)
            spaced = (
                [pair for pair in rest if abs(pair[0] / last - share) < _NEAR] or spaced or rest
            )
        free = spaced or free
        free.sort(key=lambda pair: abs(sum(pair) / 2 / last - share) + rng.uniform(0, 0.2))
        if free:
            start, end = min(free[:50], key=lambda pair: penalty(*pair))
            jumps[start] = end
            heads.add(end)
            laid.append((start, end))
            feet.add(at[start])
    return jumps


def _pairs(board: RaceBoard, spaces: SpatialIndex) -> list[_Pair]:
    """The spaces that a jump could join, the lower first."""
    last, width = board.spaces, board.surface.space
    at, most = [spot.centre for spot in board.spots], max(6, last * _GREATEST_LEAP)
    return [
        (low, high)
        for low in range(1, last)
        for high in spaces.around(at[low], (_LONGEST + 0.1) * width)
        if 2 < high - low <= most
        and high < last
        and math.dist(at[low], at[high]) < _LONGEST * width
    ]
