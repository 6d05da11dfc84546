"""Where the spaces of a cross lie, in steps: the least distance between two spaces' centres.

The goal is at the origin. An arm is worked out along the x axis, with its clockwise side below it.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.draw.geometry import Point, bearing, polar
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.custom.seats import SeatPaths, seat_paths, shared_track

_FEWEST_ARMS, _FEWEST_IN_AN_ARM = 3, 5

# In steps.
DISC = 0.95
_LONGEST_STEP, _LONGEST_LANE_STEP = 1.6, 1.8
_GOAL_RADII = (2.0, 1.75, 1.5, 1.4, 1.3, 1.2, 1.1, 1.0)
_ROAD_CLEAR = 0.35
_HALF_ARM = 1.7  # with the gap between it and a yard
_LEAST_YARD, _LARGEST_YARD = 1.35, 2.3


class NoCrossError(Exception):
    """Says why a graph cannot be drawn as a cross, and what would do."""


class Cross(NamedTuple):
    """The spaces, and the bend in any road from a yard."""

    spots: Mapping[str, Spot]
    bends: Mapping[str, Point]


def cross_of(graph: Graph) -> Cross:
    seats = seat_paths(graph.graph)
    if len(seats) < _FEWEST_ARMS or not all(len(s.start) == 2 and s.home for s in seats):
        raise NoCrossError(
            f"Give 'starts' and 'homes' for {_FEWEST_ARMS} players or more, with each start one "
            'step from the loop, as in "yard1 1".'
        )
    loop, arms = _loop(graph, seats[0].home[0]), len(seats)
    each = len(loop) // arms
    if len(loop) % arms or each < _FEWEST_IN_AN_ARM:
        lengths = sorted({max(_FEWEST_IN_AN_ARM, each + more) * arms for more in (0, 1)})
        raise NoCrossError(
            f"A loop of {len(loop)} spaces does not make {arms} equal arms. "
            f"Give it {' or '.join(map(str, lengths))}."
        )
    tips = [loop.index(seat.home[0]) for seat in seats]
    entries = [loop.index(seat.start[-1]) for seat in seats]
    offsets = {(entry - tip) % len(loop) for entry, tip in zip(entries, tips, strict=True)}
    if sorted(tips) != [*range(0, len(loop), each)] or len(offsets) > 1 or not min(offsets) % each:
        raise NoCrossError(
            f"Begin a lane every {each} spaces, and end every start equally far past its lane."
        )
    if len({len(seat.lane) for seat in seats}) > 1:
        raise NoCrossError("Make all the lanes equally long.")
    return _drawn(seats, loop, _arm(arms, each, len(seats[0].lane)))


def _loop(graph: Graph, first: str) -> list[str]:
    shared, loop = shared_track(graph), [first]
    while first in shared and len(loop) <= len(shared) and len(shared.succ[loop[-1]]) == 1:
        loop += shared.succ[loop[-1]]
        if loop[-1] == first:
            break
    if len(loop) != len(shared) + 1 or loop[-1] != first:
        raise NoCrossError("Make 'paths' one loop with no fork, such as \"1..36 1\".")
    return loop[:-1]


class _Arm(NamedTuple):
    """`track` leads from this arm's tip to just before the next one's. `lane` leads inwards."""

    track: Sequence[Point]
    lane: Sequence[Point]
    goal_radius: float


def _arm(arms: int, each: int, lane: int) -> _Arm:
    if arm := _even_arm(arms, each, lane):
        return arm
    fitting = [count for count in range(1, each + 1) if _even_arm(arms, each, count)]
    fix = f"Give each from {fitting[0]} to {fitting[-1]}." if fitting else "Make the loop longer."
    raise NoCrossError(f"A lane of that many spaces does not fit an arm of {each}. {fix}")


def _even_arm(arms: int, each: int, lane: int) -> _Arm | None:
    """The arm with the evenest steps. Between two of an even length, one space is a corner."""
    half, side, has_corner = math.pi / arms, (each - 1) // 2, each % 2 == 0
    found: list[tuple[float, _Arm]] = []
    for radius in _GOAL_RADII:
        corner = polar(max(radius + 0.5, 1 / math.sin(half)), math.degrees(half))
        clear_of_goal = math.sqrt((radius + 0.5) ** 2 - 1)
        clear_of_next_arm = 1 / math.tan(half) + 0.5 / math.sin(half)
        inner = max(clear_of_goal, clear_of_next_arm)
        if has_corner:
            inner = max(inner, corner[0] + math.sqrt(max(0, 1 - (corner[1] - 1) ** 2)))
        elif arms > _FEWEST_ARMS:  # level with the lane's last space
            inner = max(inner, radius + 0.5)
        tip = max(inner + side - 1, radius + 0.5 + lane)
        down = [(tip - (tip - inner) * n / (side - 1), 1.0) for n in range(side)]
        up = [_turned((x, -y), 360 / arms) for x, y in reversed(down)]
        track = [(tip, 0.0), *down, *[corner] * has_corner, *up]
        lane_step = (tip - radius - 0.5) / lane
        step = max(math.dist(a, b) for a, b in pairwise(track))
        if step <= _LONGEST_STEP and lane_step <= _LONGEST_LANE_STEP:
            inwards = [(tip - lane_step * n, 0.0) for n in range(1, lane + 1)]
            blemish = tip + 2 * lane_step + (tip - inner) / (side - 1) - radius
            found.append((round(blemish, 6), _Arm(track, inwards, radius)))
    return min(found, key=lambda each: each[0])[1] if found else None


def _turned(point: Point, degrees: float) -> Point:
    return polar(math.hypot(*point), bearing((0, 0), point) + degrees)


def _drawn(seats: Sequence[SeatPaths], loop: Sequence[str], arm: _Arm) -> Cross:
    """The first player's arm points down, and the loop runs clockwise."""
    each, turn, tip = len(arm.track), 360 / len(seats), arm.track[0][0]

    def on_arm(point: Point, index: int) -> Point:
        return _turned(point, 90 + index // each * turn)

    sine = math.sin(math.radians(turn / 2))
    radius = min(_LARGEST_YARD, (tip + 0.5 - _HALF_ARM) / 2, (tip + 0.3) * sine - _HALF_ARM)
    radius = max(_LEAST_YARD, radius)
    corner = math.hypot(*arm.track[each // 2]) + _HALF_ARM - 1
    distance = max((radius + _HALF_ARM) / sine, radius + corner, tip * 0.9)
    yard = Spot(polar(distance, turn / 2), 2 * radius, CIRCLE)

    spots = {
        space: Spot(on_arm(arm.track[index % each], index), DISC, CIRCLE)
        for index, space in enumerate(loop)
    }
    spots[seats[0].home[-1]] = Spot((0, 0), 2 * arm.goal_radius - 1 + DISC, CIRCLE)
    bends = {}
    for seat in seats:
        for space, point in zip(seat.lane, arm.lane, strict=True):
            spots[space] = Spot(on_arm(point, loop.index(seat.home[0])), DISC, CIRCLE)
        index = loop.index(seat.start[-1])
        spots[seat.start[0]] = yard._replace(centre=on_arm(yard.centre, index))
        if bend := _bend(yard, arm.track, index % each, turn):
            bends[seat.start[0]] = on_arm(bend, index)
    return Cross(spots, bends)


def _bend(yard: Spot, track: Sequence[Point], entry: int, turn: float) -> Point | None:
    """A road that would be long, or brush another space, comes in square to the arm."""
    discs = [Spot(point, DISC, CIRCLE) for point in track]
    end = discs.pop(entry)

    def is_clear(*route: Point) -> bool:
        return all(d.gap_to_line(*line) > _ROAD_CLEAR for d in discs for line in pairwise(route))

    if is_clear(yard.centre, end.centre) and yard.gap_to(end) < 0.85:
        return None
    way = turn / 2 if 2 * entry == len(track) else 90 if 2 * entry < len(track) else turn - 90
    if not is_clear(yard.centre, bend := polar(1, way, end.centre), end.centre):
        raise NoCrossError("End each start nearer the beginning of a lane, where a road has room.")
    return bend
