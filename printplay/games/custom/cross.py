"""The shape `cross`: a loop round equal arms, with a lane down each and a yard between each two.

The arms are worked out in steps, the least distance between two spaces' centres. The goal is at
the origin, and an arm points along the x axis, with its clockwise side below it.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from printplay.board.model import Graph, moves_of
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area
from printplay.core.paper import LONGEST_SIDE
from printplay.draw.geometry import Box, Point, Size, bearing, polar
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.custom.panels import panel_sizes
from printplay.games.custom.seats import SeatPaths, seat_paths, shared_track
from printplay.games.sizing import USUAL_SIZES, fit_board

CROSS = "cross"

_SIZES = [*USUAL_SIZES, Size(LONGEST_SIDE, LONGEST_SIDE)]
_FEWEST_ARMS, _FEWEST_IN_AN_ARM = 3, 5
_EDGE, _GUTTER = 3.5, 4.0  # in mm
_LARGEST_PANELS = 1.6

# In steps.
_DISC, _RIM = 0.93, 0.14
_LONGEST_STEP, _LONGEST_LANE_STEP = 1.6, 1.8
_GOAL_RADII = (2.0, 1.75, 1.5, 1.4, 1.3, 1.2, 1.1, 1.0)
_HALF_ARM = 1.7  # with the gap between it and a yard
_LEAST_YARD, _LARGEST_YARD = 1.35, 2.3


class NoCrossError(Exception):
    """Says why a graph cannot be drawn as a cross, and what would do."""


class _Cross(NamedTuple):
    """The spaces, and the bend in any road from a yard."""

    spots: Mapping[str, Spot]
    bends: Mapping[str, Point]


def place_cross(graph: Graph, size: Size | None) -> bool:
    """Lay the graph out as a cross, if it suits one and asks for no other shape."""
    if graph.graph.get("shape", "") not in ("", CROSS) or why_no_cross(graph):
        return False
    cross, panels = _cross_of(graph), panel_sizes(graph)

    def lay(size: Size) -> tuple[_Cross, Surface] | None:
        return _fitted(cross, panels, size)

    usual = next(size for size in _SIZES if lay(size))
    cross, surface = fit_board(f"a cross of {len(graph):,} spaces", lay, size or usual, usual)
    graph.graph.update(surface.attributes())
    for space, node in graph.nodes.items():
        (x, y), across, shape = cross.spots[str(space)]
        node.update(x=x, y=y, size=across, shape=shape)
    for source, _, move in moves_of(graph):
        move.pop("via", None)
        move.pop("crossing", None)
        if source in cross.bends:
            move["via"] = [list(cross.bends[str(source)])]
    return True


def why_no_cross(graph: Graph) -> str:
    """Empty if the graph can be laid out as a cross."""
    try:
        cross = _cross_of(graph)
    except NoCrossError as error:
        return str(error)
    fits = _fitted(cross, panel_sizes(graph), _SIZES[-1])
    return "" if fits else "It would fit no board. Have fewer spaces."


def is_cross(graph: Graph) -> bool:
    """Whether a laid-out graph lies as a cross: all discs, with no bridge."""
    return (
        graph.graph.get("shape", "") in ("", CROSS)
        and all(shape == CIRCLE for _, shape in graph.nodes(data="shape"))
        and not any(move.get("crossing") for *_, move in moves_of(graph))
        and not why_no_cross(graph)
    )


def _cross_of(graph: Graph) -> _Cross:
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
        if has_corner:
            inner = corner[0] + math.sqrt(max(0, 1 - (corner[1] - 1) ** 2))
        else:
            clear_of_next_arm = 1 / math.tan(half) + 0.5 / math.sin(half)
            inner = max(clear_of_next_arm, math.sqrt((radius + 0.5) ** 2 - 1))
            inner = max(inner, radius + 0.5) if arms > _FEWEST_ARMS else inner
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


def _drawn(seats: Sequence[SeatPaths], loop: Sequence[str], arm: _Arm) -> _Cross:
    """The first player's arm points down, and the loop runs clockwise."""
    each, turn, tip = len(arm.track), 360 / len(seats), arm.track[0][0]
    first = 120 if len(seats) == 6 else 90  # so that six arms are wider than they are tall

    def on_arm(point: Point, index: int) -> Point:
        return _turned(point, first + index // each * turn)

    sine = math.sin(math.radians(turn / 2))
    radius = min(_LARGEST_YARD, (tip + 0.5 - _HALF_ARM) / 2, (tip + 0.3) * sine - _HALF_ARM)
    radius = max(_LEAST_YARD, radius)
    corner = math.hypot(*arm.track[each // 2]) + _HALF_ARM - 1
    distance = max((radius + _HALF_ARM) / sine, radius + corner, tip * 0.9)
    yard = Spot(polar(distance, turn / 2), 2 * radius, CIRCLE)

    spots = {
        space: Spot(on_arm(arm.track[index % each], index), _DISC, CIRCLE)
        for index, space in enumerate(loop)
    }
    spots[seats[0].home[-1]] = Spot((0, 0), 2 * arm.goal_radius - 1 + _DISC, CIRCLE)
    bends = {}
    for seat in seats:
        for space, point in zip(seat.lane, arm.lane, strict=True):
            spots[space] = Spot(on_arm(point, loop.index(seat.home[0])), _DISC, CIRCLE)
        index = loop.index(seat.start[-1])
        spots[seat.start[0]] = yard._replace(centre=on_arm(yard.centre, index))
        if bend := _bend(yard, arm.track, index % each, turn):
            bends[seat.start[0]] = on_arm(bend, index)
    return _Cross(spots, bends)


def _bend(yard: Spot, track: Sequence[Point], entry: int, turn: float) -> Point | None:
    """A road that would be long, or brush another space, comes in square to the arm."""
    discs = [Spot(point, _DISC, CIRCLE) for point in track]
    end = discs.pop(entry)
    is_clear = all(disc.gap_to_line(yard.centre, end.centre) > 0.38 for disc in discs)
    if is_clear and yard.gap_to(end) < 0.85:
        return None
    way = turn / 2 if 2 * entry == len(track) else 90 if 2 * entry < len(track) else turn - 90
    return polar(1, way, end.centre)


def _fitted(cross: _Cross, least: Mapping[str, Size], size: Size) -> tuple[_Cross, Surface] | None:
    """The cross as large as it can be, with the panels beside it or below it."""
    frame = printed_area(size).inset(_EDGE)
    boxes = [spot.bounds.inset(-_RIM) for spot in cross.spots.values()]
    whole = Box.of_points([p for b in boxes for p in ((b.x, b.y), (b.right, b.bottom))])
    widths, heights = zip(*least.values(), strict=True)
    gutters, options = _GUTTER * (len(least) - 1), []
    if sum(heights) + gutters <= frame.height:
        step = min((frame.width - max(widths) - _GUTTER) / whole.width, frame.height / whole.height)
        options.append((step, True))
    if sum(widths) + gutters <= frame.width:
        room = frame.height - max(heights) - _GUTTER
        options.append((min(frame.width / whole.width, room / whole.height), False))
    step, is_beside = max(options, default=(0, True))
    if step * _DISC < ROOM_FOR_A_PAWN:
        return None
    width, height = whole.width * step, whole.height * step
    if is_beside:
        panels = _beside(frame, frame.width - width - _GUTTER, least)
        ground = frame._replace(width=panels["title"].x - _GUTTER - frame.x)
    else:
        panels = _below(frame, frame.height - height - _GUTTER, least)
        ground = frame._replace(height=panels["title"].y - _GUTTER - frame.y)

    def moved(point: Point) -> Point:
        x, y = (
            to + (at - of) * step
            for to, at, of in zip(ground.centre, point, whole.centre, strict=True)
        )
        return round(x, 1), round(y, 1)

    spots = {
        n: Spot(moved(s.centre), _floored(s.size * step), CIRCLE) for n, s in cross.spots.items()
    }
    bends = {yard: moved(point) for yard, point in cross.bends.items()}
    panels = {name: Box(*(round(n, 1) for n in box)) for name, box in panels.items()}
    return _Cross(spots, bends), Surface(size, _floored(_DISC * step), panels)


def _beside(frame: Box, room: float, least: Mapping[str, Size]) -> dict[str, Box]:
    """The title in the top right corner, and the legend in the bottom right."""
    widest, tall = max(s.width for s in least.values()), sum(s.height for s in least.values())
    most = (frame.height - _GUTTER) / tall
    width = widest * max(1, min(room / widest, most, _LARGEST_PANELS * frame.height / 260))
    spare = frame.height - _GUTTER - tall * width / widest
    panels = {}
    for name, size in least.items():
        height = size.height * width / widest
        height += max(0, min(spare / 2, height * (0.6 if name == "title" else 0.25)))
        y = frame.y if name == "title" else frame.bottom - height
        panels[name] = Box(frame.right - width, y, width, height)
    return panels


def _below(frame: Box, room: float, least: Mapping[str, Size]) -> dict[str, Box]:
    """The title in the bottom left corner, and the legend in the bottom right."""
    tallest, wide = max(s.height for s in least.values()), sum(s.width for s in least.values())
    scale = max(1, min(room / tallest, (frame.width - _GUTTER) / wide, _LARGEST_PANELS))
    panels = {}
    for name, size in least.items():
        x = frame.x if name == "title" else frame.right - size.width * scale
        panels[name] = Box(x, frame.bottom - tallest * scale, size.width * scale, tallest * scale)
    return panels


def _floored(length: float) -> float:
    return math.floor(length * 10 + 1e-6) / 10
