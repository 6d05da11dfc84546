"""Where everything goes: a ring between two wings, with the prison and its shortcuts inside.

A layout is planned at one standard height, then scaled and mirrored onto its board.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from random import Random

from printplay.board.model import Graph
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area, space_node
from printplay.core.floats import float_sum
from printplay.draw.geometry import Box, Point, Size, bearing, between, polar
from printplay.draw.spots import Spot
from printplay.games.capital_punishment.board import DEATH_ROW, LIFE, NEEDS, ROOMS, STREET, TOWER
from printplay.games.capital_punishment.schema import SCHEMA, board_graph
from printplay.layout.curves import rounded, sharpest_turn
from printplay.layout.ring import Ring, path_across, random_ring
from printplay.layout.room import roomiest_box

_HEIGHT, _ASPECTS = 360.0, (1.33, 1.7)
_EDGE, _WING, _GAP = 8.0, 60.0, 7.0
_SIZES = {STREET: 60.0, TOWER: 58.0, LIFE: 56.0, DEATH_ROW: 92.0}
_PANELS = {"legend": Size(104, 72), "title": Size(104, 45.4)}
_WIDEST = 31.0
_RINGS, _TRIES_PER_RING = 40, 12

# Where the shortcuts leave, as shares of the way round.
_HEADS = ((0.27, 0.42), (0.44, 0.62), (0.64, 0.79))


@dataclass(frozen=True)
class _Transform:
    """Scales and mirrors the plan onto a board of that size."""

    size: Size
    plan: Size
    scale: float
    mirrors: tuple[int, int]

    def point(self, point: Point) -> Point:
        x, y = (
            middle + way * (value - side / 2) * self.scale
            for middle, way, value, side in zip(
                printed_area(self.size).centre, self.mirrors, point, self.plan, strict=True
            )
        )
        return rounded((x, y))

    def spot(self, spot: Spot) -> Spot:
        return Spot(self.point(spot.centre), math.floor(spot.size * self.scale * 2) / 2, spot.shape)

    def box(self, box: Box) -> Box:
        size = rounded((box.width * self.scale, box.height * self.scale))
        return Box(*rounded(Box.around(self.point(box.centre), *size)[:2]), *size)


def drafts(size: Size, length: int, corner: int, rng: Random) -> Iterator[Graph]:
    """Candidate boards, which the caller must still check. There are none if the size is too small.

    The Tower stands at that corner, counted round the ring from The Street's.
    """
    area = printed_area(size)
    aspect = min(_ASPECTS[1], max(_ASPECTS[0], area.width / max(1, area.height)))
    plan = Size(_HEIGHT * aspect, _HEIGHT)
    scale = min(area.width / plan.width, area.height / plan.height)
    guess = min(_WIDEST, 1.8 * float_sum(_middle(plan).size) / length)
    too_cramped = any(_SIZES[room] * scale < NEEDS.of_space(room) for room in ROOMS)
    if too_cramped or guess * scale < ROOM_FOR_A_PAWN:
        return
    for _ in range(_RINGS):
        loop = random_ring(_middle(plan).inset(guess / 2 + 1), length, rng)
        width = min(_WIDEST, loop.pitch * 0.95)
        transform = _Transform(size, plan, scale, (rng.choice((1, -1)), rng.choice((1, -1))))
        for _ in range(_TRIES_PER_RING if width * scale >= ROOM_FOR_A_PAWN else 0):
            if graph := _board_around(loop, corner, width, transform, rng):
                yield graph


def _middle(plan: Size) -> Box:
    """The room for the ring, between the wings."""
    return Box(0, 0, *plan).inset(_EDGE + _WING + _GAP, _EDGE)


def _board_around(
    loop: Ring, tower_corner: int, width: float, transform: _Transform, rng: Random
) -> Graph | None:
    frame, length = Box(0, 0, *transform.plan).inset(_EDGE), len(loop.centres)
    joins = loop.corners[tower_corner] + (2 if tower_corner % 2 else 0)  # the block beside a wing
    free = set(range(length)) - {joins, *(corner + 1 for corner in loop.corners)}
    heads = [
        rng.choice([number for number in sorted(free) if low <= number / length <= high])
        for low, high in _HEADS
    ]
    if min(later - head for head, later in pairwise(heads)) < length / 11:
        return None
    rooms = _rooms(loop, joins, frame, width, rng)
    paths = [_shortcut(loop, head, rooms[DEATH_ROW], width, rng) for head in heads]
    spots = [Spot(centre, width) for centre in loop.centres]
    if not _keep_apart(spots, paths, rooms, width):
        return None
    way = [Spot(between(rooms[LIFE].centre, rooms[DEATH_ROW].centre, n / 8), 18) for n in range(8)]
    taken = [*spots, *(spot for path in paths for spot in path), *rooms.values(), *way]
    panels = _inner_panels(_middle(transform.plan).inset(width), taken, transform.scale)
    if panels is None:
        return None

    kinds = ["block"] * length
    for index in loop.corners[1:]:
        kinds[index] = "extra-die"
    for number in (*heads, length):
        kinds[number - 1] = "safe"
    panels |= _pens(frame, rooms)
    blocks = [
        space_node(kind, transform.spot(spot)) for kind, spot in zip(kinds, spots, strict=True)
    ]
    shortcuts = [
        (head, [space_node("white" if s is path[-1] else "block", transform.spot(s)) for s in path])
        for head, path in zip(heads, paths, strict=True)
    ]
    boxes = {name: transform.box(panels[name]) for name in NEEDS.panels}
    surface = Surface(transform.size, transform.spot(spots[0]).size, boxes)
    rooms = {room: transform.spot(rooms[room]) for room in ROOMS}
    return SCHEMA.complete(board_graph(surface, blocks, shortcuts, rooms, joins))


def _rooms(loop: Ring, joins: int, frame: Box, width: float, rng: Random) -> dict[str, Spot]:
    def room(name: str, centre: Point) -> Spot:
        return Spot(centre, _SIZES[name], ROOMS[name])

    def beside(name: str, index: int, heading: float) -> Spot:
        """The room, moved away from that block until it clears the whole ring."""
        for reach in range(46, 120, 2):
            spot = room(name, polar(reach, heading, loop.centres[index]))
            if all(Spot(centre, width).gap_to(spot) > _GAP for centre in loop.centres):
                break
        return spot

    def in_wing(name: str, index: int, x: float) -> Spot:
        inner = frame.inset(_SIZES[name] / 2)
        return room(name, (x, max(inner.y, min(loop.centres[index][1], inner.bottom))))

    is_on_the_left = loop.centres[joins - 1][0] < frame.centre[0]
    life = beside(LIFE, -1, rng.uniform(-28, -8))
    x, y = between(frame.centre, life.centre, rng.uniform(0, 0.22))
    centre = (x + rng.uniform(-22, 22), y + rng.uniform(-18, 18))
    return {
        STREET: in_wing(STREET, 0, frame.x + _WING / 2),
        TOWER: in_wing(
            TOWER, joins - 1, frame.x + _WING / 2 if is_on_the_left else frame.right - _WING / 2
        ),
        LIFE: life,
        DEATH_ROW: room(DEATH_ROW, centre),
    }


def _shortcut(loop: Ring, head: int, death_row: Spot, width: float, rng: Random) -> list[Spot]:
    start = loop.centres[head - 1]
    side = bearing(death_row.centre, start) + rng.uniform(-28, 28)
    white = polar((death_row.size + width) / 2 + _GAP, side, death_row.centre)
    centres = path_across(start, loop.inward(head - 1), white, side + 180, width)
    return [Spot(centre, width) for centre in centres]


def _keep_apart(
    loop: Sequence[Spot], paths: Sequence[Sequence[Spot]], rooms: Mapping[str, Spot], width: float
) -> bool:
    """Whether the shortcuts are even and gentle, and keep clear of all but their own two ends."""
    for path in paths:
        centres = [spot.centre for spot in path]
        if len(path) < 3 or math.dist(*centres[:2]) > width * 1.2 or sharpest_turn(centres) > 50:
            return False
    pairs = [
        *((one, other) for a, b in combinations(paths, 2) for one, other in product(a, b)),
        *((one, other) for path in paths for one, other in product(path[1:], [*loop, rooms[LIFE]])),
    ]
    is_roomy = rooms[LIFE].gap_to(rooms[DEATH_ROW]) > 30
    return is_roomy and all(one.gap_to(other) > _GAP for one, other in pairs)


def _inner_panels(frame: Box, taken: Sequence[Spot], scale: float) -> dict[str, Box] | None:
    panels: dict[str, Box] = {}
    for name, full in _PANELS.items():
        least = (NEEDS.panels[name].width + 0.2) / scale / full.width
        for share in sorted({max(least, share) for share in (1, 0.92, 0.85)}, reverse=True):
            size = Size(full.width * share, full.height * share)
            box, clear = roomiest_box(size, frame, taken, list(panels.values()))
            if clear > _GAP:
                panels[name] = box
                break
        else:
            return None
    return panels


def _pens(frame: Box, rooms: Mapping[str, Spot]) -> dict[str, Box]:
    """The panels for each player's Citizens and Victims, which fill what is left of a wing."""
    free = []
    for x in (frame.x, frame.right - _WING):
        boxes = [
            rooms[room].bounds for room in (STREET, TOWER) if x < rooms[room].centre[0] < x + _WING
        ]
        top = max([frame.y, *(b.bottom + _GAP for b in boxes if b.centre[1] < frame.centre[1])])
        foot = min([frame.bottom, *(b.y - _GAP for b in boxes if b.centre[1] > frame.centre[1])])
        free.append(Box(x, top, _WING, foot - top))
    height = (min(wing.height for wing in free) - _GAP) / 2
    return {
        f"{pen}-{seat}": Box.around(
            (wing.centre[0], wing.centre[1] + way * (height + _GAP) / 2), _WING, height
        )
        for seat, wing in enumerate(free, 1)
        for way, pen in ((-1, "citizens"), (1, "victims"))
    }
