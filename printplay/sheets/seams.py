"""Where to cut a board so that a join, which is never perfect, spoils the least."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from printplay.core.floats import float_sum
from printplay.draw.geometry import EPSILON, Box

# At a seam, the later sheet has a strip to cut off and the earlier one a strip to glue.
TRIM, GLUE = 5.0, 7.0
OVERLAP = TRIM + GLUE
SLIP = 1.0  # how far scissors stray, in mm

_STEP = 0.5  # between the positions that are tried, in mm
_NARROWEST = 50.0  # a narrower piece is hard to glue straight
_UNEVEN = 0.004  # the harm of each mm from an even division, which only breaks ties


class Obstacle(NamedTuple):
    """A seam through the box does harm of `weight`, and of `per_mm` for its length inside."""

    box: Box
    weight: float
    per_mm: float = 0


class _Stage(NamedTuple):
    """The places that one seam can take, each with the least harm of it and the seams before.

    `window` indexes the places of the seam before that suit the first of these; it slides along.
    """

    places: Sequence[float]
    harms: Sequence[float]
    window: range


def panel_obstacles(panels: Sequence[Box]) -> list[Obstacle]:
    within = [Obstacle(box, 40, 0.1) for box in panels]
    return within + [Obstacle(box.inset(-SLIP), 2) for box in panels]


def best_seams(
    length: float,
    rooms: Sequence[float],
    obstacles: Sequence[Obstacle],
    axis: int,
    span: tuple[float, float],
) -> tuple[float, list[float]]:
    """Divide a length along `axis` among sheets that hold `rooms`, by seams that run over `span`.

    Return the least harm, and the edges that give it: 0, each seam, and `length`.
    """
    # The first sheet has no strip to trim and the last none to glue, so they reach further.
    reaches = [room - OVERLAP for room in rooms]
    fullness = (length - OVERLAP) / float_sum(reaches)
    evens = [TRIM + reach * fullness for reach in accumulate(reaches[:-1])]
    narrowest = min(_NARROWEST, min(reaches) * fullness)
    reaches[0] += TRIM
    reaches[-1] += GLUE
    crossed = _crossed(obstacles, axis, span) if evens else []

    stages = [_Stage([0], [0], range(0))]
    for index, even in enumerate([*evens, length]):
        before = stages[-1]
        first, last = before.places[0], before.places[-1]
        low = max(first + narrowest, length - float_sum(reaches[index + 1 :]))
        high = min(last + reaches[index], length - narrowest * (len(evens) - index))
        places = [even + step * _STEP for step in _steps(low - even, high - even)]
        window = _steps(places[0] - reaches[index] - first, places[0] - narrowest - first)
        start, stop = window.start, window.stop
        harms = [
            min(before.harms[max(0, start + n) : stop + n]) + harm + _UNEVEN * abs(places[n] - even)
            for n, harm in enumerate(_harms(places, crossed))
        ]
        stages.append(_Stage(places, harms, window))

    edges, chosen = [length], 0
    for stage, before in pairwise(reversed(stages)):
        start, stop = max(0, stage.window.start + chosen), stage.window.stop + chosen
        chosen = before.harms.index(min(before.harms[start:stop]), start)
        edges.append(before.places[chosen])
    return stages[-1].harms[0], edges[::-1]


def _steps(low: float, high: float) -> range:
    """The whole numbers of steps that lie between two distances."""
    return range(math.ceil((low - EPSILON) / _STEP), math.floor((high + EPSILON) / _STEP) + 1)


_Crossing = tuple[float, float, float]  # from, to, and the harm of a seam between them


def _crossed(
    obstacles: Sequence[Obstacle], axis: int, span: tuple[float, float]
) -> list[_Crossing]:
    found, (top, bottom) = [], span
    for box, weight, per_mm in obstacles:
        if (start := box[1 - axis]) < bottom and (end := start + box[3 - axis]) > top:
            inside = min(end, bottom) - max(start, top)
            found.append((box[axis], box[axis] + box[axis + 2], weight + per_mm * inside))
    return found


def _harms(places: Sequence[float], crossed: Sequence[_Crossing]) -> list[float]:
    """The harm of a seam at each of those places, which are a step apart."""
    changes, first, last = [0.0] * (len(places) + 1), places[0], places[-1]
    for start, end, harm in crossed:
        if start < last and end > first:
            steps = _steps(max(start, first) - first, min(end, last) - first)
            changes[steps.start] += harm
            changes[steps.stop] -= harm
    return list(accumulate(changes[:-1]))
