"""A loop as cells round the edge of the board, with large corners.

A cell's spot is the square at its centre, and a corner's is the whole corner. Side paths are
smaller squares along the inside of the loop.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from printplay.board.model import Graph
from printplay.board.surface import ROOM_FOR_A_PAWN
from printplay.core.messages import quoted
from printplay.draw.geometry import Box, Size, between
from printplay.draw.spots import SQUARE, Spot
from printplay.games.custom.loops.model import (
    Placement,
    ShapeError,
    Step,
    chain_from,
    neighbours_of,
    steps_of,
)
from printplay.games.custom.loops.panels import GAP, free_boxes, in_the_middle
from printplay.games.custom.loops.side_paths import LANE_GAP, SidePath, side_spots, sides_of

FEWEST = 8  # four corners, and a cell on each side
# The largest squares that take 1, 2, 4, 6 and 9 sheets of either A4 or Letter, and some beyond.
SIZES = [Size(279, 210), *(Size(side, side) for side in (286, 388, 533, 566, 700, 841, 1189))]

_DEPTH, _LEAST_DEPTH, _MOST_DEPTH = 1.5, 27.0, 62.0  # the first is in cell widths
_WIDEST_CELL, _MOST_UNEVEN = 1.9, 1.4  # in depths; the widest cell against the narrowest
_LARGEST_IN_LANE = 32.0


class Loop(NamedTuple):
    """`decks` and `has_picture` say what its middle should hold, besides the panels."""

    spaces: Sequence[str]
    side_paths: Sequence[SidePath]
    steps: Sequence[Step]
    decks: int
    has_picture: bool


def find_loop(graph: Graph) -> Loop:
    """The loop is where the first arrow out of each space leads, from Start."""
    near, steps = neighbours_of(graph), steps_of(graph)
    spaces = _first_loop(near, steps)
    if len(spaces) < FEWEST:
        raise ShapeError(
            f"A square needs a loop of at least {FEWEST} spaces, such as: start 1..23 start"
        )
    on_loop, placed, side_paths = set(spaces), set(spaces), []
    around = {frozenset(step) for step in pairwise([*spaces, spaces[0]])}
    for host in spaces:
        for first in near[host]:
            if first in on_loop and frozenset((host, first)) not in around:
                raise ShapeError(
                    f"The step between {quoted(host)} and {quoted(first)} would cross the middle. "
                    'Make it a space that says "go to".'
                )
            if first in placed:
                continue
            *chain, last = chain_from(near, host, first)
            if last not in on_loop and len(near[last]) > 1:
                raise ShapeError(f"A side path cannot fork, as one does at {quoted(last)}.")
            end = last if last in on_loop else None
            side_paths.append(SidePath(host, chain if end else [*chain, last], end))
            placed.update(side_paths[-1].spaces)
    if apart := [space for space in near if space not in placed]:
        raise ShapeError(f"No path joins {quoted(apart[0])} to the loop. Add one.")
    keys = graph.graph
    return Loop(spaces, side_paths, steps, len(keys.get("decks", ())), "picture" in keys)


def _first_loop(near: Mapping[str, list[str]], steps: Sequence[Step]) -> list[str]:
    """A depth-first search, which goes against an arrow only where it has no other way."""
    arrows, start = set(steps), next(iter(near))
    for is_strict in (True, False):
        trail, seen, ways = [start], {start}, [iter(near[start])]
        while ways:
            space = next(ways[-1], None)
            if space is None:
                del trail[-1], ways[-1]
            elif is_strict and (trail[-1], space) not in arrows:
                continue
            elif space in trail[: 1 - FEWEST]:
                return trail[trail.index(space) :]
            elif space not in seen:
                seen.add(space)
                trail.append(space)
                ways.append(iter(near[space]))
    return []


def lay_square(
    loop: Loop, frame: Box, least: Mapping[str, Size], is_even: bool
) -> Placement | None:
    """The sides have equal shares of the loop, unless the board is too oblong and not `is_even`."""
    for counts in islice(_shares(len(loop.spaces) - 4, frame), 1 if is_even else None):
        ideal = min(
            length / (count + 2 * _DEPTH) * _DEPTH
            for length, count in zip([frame.height, frame.width] * 2, counts, strict=True)
        )
        deepest = max(_LEAST_DEPTH, min(ideal, _MOST_DEPTH, min(frame.size) / 6))
        shallower = range(int(deepest), int(_LEAST_DEPTH) - 1, -2)
        # The cells of a very short loop are so wide that they must be deep too.
        for depth in (*shallower, *range(int(deepest) + 2, int(min(frame.size) / 3), 2)):
            if placement := _lay(loop, frame, counts, depth, least):
                return placement
    return None


def _shares(cells: int, frame: Box) -> Iterator[list[int]]:
    """How many cells the left, top, right and bottom sides have."""
    even = cells // 2 // 2
    upright, level = (max(1, side - 3 * ROOM_FOR_A_PAWN) for side in (frame.height, frame.width))
    by_length = round(cells / 2 * upright / (upright + level))
    for left in dict.fromkeys((even, max(1, min(by_length, cells // 2 - 1)))):
        top = cells // 2 - left
        yield (
            [left, top, left + cells % 2, top] if top > left else [left, top, left, top + cells % 2]
        )


def _lay(
    loop: Loop, frame: Box, counts: list[int], depth: float, least: Mapping[str, Size]
) -> Placement | None:
    lengths = [side - 2 * depth for side in (frame.height, frame.width)] * 2
    widths = [length / count for length, count in zip(lengths, counts, strict=True)]
    if not ROOM_FOR_A_PAWN <= min(widths) <= max(widths) <= depth * _WIDEST_CELL:
        return None
    if max(widths) > min(widths) * _MOST_UNEVEN and min(counts) > 3:
        return None
    around: list[Spot] = []
    for (a, b), count, width in zip(sides_of(frame.inset(depth / 2)), counts, widths, strict=True):
        around.append(Spot(a, depth, SQUARE))
        shares = ((depth / 2 + width * (n + 0.5)) / math.dist(a, b) for n in range(count))
        around += (Spot(between(a, b, share), min(width, depth), SQUARE) for share in shares)
    spots, middle = dict(zip(loop.spaces, around, strict=True)), frame.inset(depth)
    size = min(max(*widths, depth * 0.7), depth, _LARGEST_IN_LANE)
    lane = side_spots(loop.side_paths, spots, middle, size) or side_spots(
        loop.side_paths, spots, middle, ROOM_FOR_A_PAWN
    )
    if lane is None:
        return None
    # These steps pass close by the next cells, and are drawn as arrows.
    links = [(a, b) for a, b in loop.steps if a in lane or b in lane]
    for room in _rooms(middle.inset(GAP + 1), size + LANE_GAP if lane else 0):
        panels = in_the_middle(room, least, loop.decks, loop.has_picture)
        if panels and lane:  # the title can spare a corner
            taken = [spot.bounds.inset(-GAP) for spot in lane.values()]
            needed, title = least["title"], panels["title"]
            mirrored = [box._replace(x=2 * title.centre[0] - box.right) for box in taken]
            centred = free_boxes(title, taken + mirrored)[:1]
            left = [
                *(box for box in centred if box.width > title.width / 2),
                *free_boxes(title, taken),
            ]
            fitting = (b for b in left if b.width >= needed.width and b.height >= needed.height)
            panels["title"] = next(fitting, panels["title"])
        if panels and all(s.gap_to_box(b) >= 3 for s in lane.values() for b in panels.values()):
            return Placement(min(*widths, depth), spots | lane, panels, crossings=links)
    return None


def _rooms(whole: Box, lane: float) -> list[Box]:
    """The middle, less the lane along any of its sides. The largest come first."""
    cuts = [(a, b) for a in (0, lane) for b in (0, lane)]
    rooms = (
        Box(whole.x + left, whole.y + top, whole.width - left - right, whole.height - top - bottom)
        for top, bottom in cuts
        for left, right in cuts
    )
    return sorted(dict.fromkeys(rooms), key=lambda room: -room.width * room.height)
