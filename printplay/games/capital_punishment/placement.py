"""Where everything goes: a ring among the players' pens, with the prison and its shortcuts inside.

A layout is planned at one standard height, then scaled and mirrored onto its board.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice, product
from random import Random

import numpy as np

from printplay.board.model import Graph
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area, space_node
from printplay.draw.geometry import Box, Point, Size, bearing, between, polar
from printplay.draw.spots import Spot
from printplay.games.capital_punishment.board import DEATH_ROW, LIFE, NEEDS, ROOMS, TOWER
from printplay.games.capital_punishment.moves import DIE
from printplay.games.capital_punishment.schema import SCHEMA, board_graph
from printplay.games.capital_punishment.sites import (
    DEATH_ROW_SIZES,
    GAP,
    SIZES,
    Site,
    random_site,
)
from printplay.games.sheet_seams import likely_seams
from printplay.layout.curves import distance_matrix, distances_from, rounded, sharpest_turn
from printplay.layout.ring import Ring, path_across
from printplay.layout.ring_outlines import FAMILIES
from printplay.layout.room import open_points, roomiest_box

_HEIGHT, _ASPECTS, _EDGE = 360.0, (1.33, 1.7), 8.0
_PANELS = {"legend": Size(104, 72), "title": Size(104, 45.4)}
_RINGS, _RINGS_PER_FAMILY, _TRIES_PER_RING = 72, 6, 8
# Panels keep off the seams for this many families, and up to this scale: larger ones fill a sheet.
_FAMILIES_BETWEEN_SEAMS, _LARGEST_BETWEEN_SEAMS = 6, 1.4

# Where the shortcuts leave, and where the extra-die corners lie, as shares of the way round.
_HEADS = ((0.22, 0.42), (0.42, 0.62), (0.62, 0.8))
_CORNERS = ((0.17, 0.35), (0.42, 0.6), (0.67, 0.87))
_SHORTCUT_BLOCKS = range(3, 7)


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

    def planned(self, box: Box) -> Box:
        """Where a box on the board lies in the plan."""
        middles = printed_area(self.size).centre
        x, y = (
            side / 2 + way * (value - middle) / self.scale
            for middle, way, value, side in zip(
                middles, self.mirrors, box.centre, self.plan, strict=True
            )
        )
        return Box.around((x, y), box.width / self.scale, box.height / self.scale)

    def spot(self, spot: Spot) -> Spot:
        return Spot(self.point(spot.centre), math.floor(spot.size * self.scale * 2) / 2, spot.shape)

    def box(self, box: Box) -> Box:
        size = rounded((box.width * self.scale, box.height * self.scale))
        return Box(*rounded(Box.around(self.point(box.centre), *size)[:2]), *size)


def drafts(size: Size, length: int, tower: float, rng: Random) -> Iterator[Graph]:
    """Candidate boards, which the caller must still check. There are none if the size is too small.

    The Tower stands about that share of the way round the ring.
    """
    area = printed_area(size)
    aspect = min(_ASPECTS[1], max(_ASPECTS[0], area.width / max(1, area.height)))
    plan = Size(_HEIGHT * aspect, _HEIGHT)
    scale = min(area.width / plan.width, area.height / plan.height)
    if any(SIZES[room] * scale < NEEDS.of_space(room) for room in ROOMS):
        return
    frame, narrowest = Box(0, 0, *plan).inset(_EDGE), ROOM_FOR_A_PAWN / scale
    # A family gets several rings, or those that are easiest to fill would crowd out the rest.
    families = islice(cycle(rng.sample(FAMILIES, len(FAMILIES))), _RINGS // _RINGS_PER_FAMILY)
    seams = likely_seams(size) if scale < _LARGEST_BETWEEN_SEAMS else []
    for number, family in enumerate(families):
        spared = seams if number < _FAMILIES_BETWEEN_SEAMS else []
        for _ in range(_RINGS_PER_FAMILY):
            site = random_site(family, frame, length, round(tower * length), narrowest, rng)
            if site is None:
                continue
            transform = _Transform(size, plan, scale, (rng.choice((1, -1)), rng.choice((1, -1))))
            corners = _corners(site.ring, site.tower_joins)
            for _ in range(_TRIES_PER_RING):
                if graph := _board_on(site, corners, frame, transform, spared, rng):
                    yield graph


def _board_on(
    site: Site,
    corners: Sequence[int],
    frame: Box,
    transform: _Transform,
    seams: Sequence[Box],
    rng: Random,
) -> Graph | None:
    loop, width, joins, length = site.ring, site.width, site.tower_joins, len(site.ring.centres)
    seams = [transform.planned(seam) for seam in seams]
    rooms = {**site.rooms, DEATH_ROW: _death_row(site, seams, rng)}
    spots = [Spot(centre, width) for centre in loop.centres]
    heads: list[int] = []
    paths: list[list[Spot]] = []
    for low, high in _HEADS:
        first = max([low * length, *(head + length / 11 for head in heads)])
        numbers = range(math.ceil(first), int(high * length) + 1)
        free = [number for number in numbers if number != joins and number - 1 not in corners]
        for head in rng.sample(free, min(len(free), 4)):
            others = [*site.rooms.values(), *chain(*paths)]
            if path := _shortcut(loop, head, rooms[DEATH_ROW], spots, others, rng):
                heads.append(head)
                paths.append(path)
                break
        else:
            return None
    way = [Spot(between(rooms[LIFE].centre, rooms[DEATH_ROW].centre, n / 8), 18) for n in range(8)]
    taken = [*spots, *(spot for path in paths for spot in path), *rooms.values(), *way]
    panels = _with_panels(site.pens, frame, taken, seams, transform.scale)
    if panels is None:
        return None

    kinds = ["block"] * length
    for index in corners:
        kinds[index] = "extra-die"
    for number in (*heads, length):
        kinds[number - 1] = "safe"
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


def _corners(loop: Ring, joins: int) -> tuple[int, ...]:
    """The indices of the three sharpest bends that are too far apart for one die to join them."""
    length = len(loop.centres)
    stretches = [
        {n: round(loop.bend(n)) for n in range(int(low * length), int(high * length))}
        for low, high in _CORNERS
    ]
    return max(
        (
            (a, b, c)
            for a, b, c in product(*stretches)
            if min(b - a, c - b) > DIE[-1] and joins - 1 not in (a, b, c)
        ),
        key=lambda three: sum(bends[n] for bends, n in zip(stretches, three, strict=True)),
    )


def _death_row(site: Site, seams: Sequence[Box], rng: Random) -> Spot:
    """Somewhere well inside the ring, with room for white blocks and the arrow from Life."""
    size = rng.choice(DEATH_ROW_SIZES)
    points = open_points(Box.of_points(site.ring.centres).inset(size), [], 8)
    room = distance_matrix(points, np.array(site.ring.centres)).min(axis=1) - site.width
    for name, gap in ((LIFE, 32), (TOWER, 24)):
        room[distances_from(site.rooms[name].bounds, points) < size / 2 + gap] = 0
    is_roomy = room >= room.max() * 0.7
    is_whole = is_roomy.copy()  # its name, which an upright seam would cut
    for seam in (seam for seam in seams if seam.height > seam.width):
        is_whole &= abs(points[:, 0] - seam.x) > size * 0.34
    choices = np.flatnonzero(is_whole if is_whole.any() else is_roomy)
    x, y = points[rng.choice(choices.tolist())].tolist()
    return Spot((x, y), size, ROOMS[DEATH_ROW])


def _shortcut(
    loop: Ring,
    head: int,
    death_row: Spot,
    blocks: Sequence[Spot],
    others: Sequence[Spot],
    rng: Random,
) -> list[Spot]:
    """The blocks from that one to Death Row, or none if there is no clear way."""
    start, width, _ = blocks[head - 1]
    side = bearing(death_row.centre, start) + rng.uniform(-28, 28)
    white = polar((death_row.size + width) / 2 + GAP, side, death_row.centre)
    if not _SHORTCUT_BLOCKS[0] - 0.5 < math.dist(start, white) / width < _SHORTCUT_BLOCKS.stop:
        return []
    # Laying the path is slow, and its end is often enough to rule it out.
    if any(gap <= GAP for gap in map(Spot(white, width).gap_to, chain(others, blocks))):
        return []
    centres = path_across(start, loop.inward(head - 1), white, side + 180, width)
    path = [Spot(centre, width) for centre in centres]
    return path if _is_clear(path, blocks, others) else []


def _is_clear(path: Sequence[Spot], loop: Sequence[Spot], others: Sequence[Spot]) -> bool:
    """Whether a shortcut is even and gentle, and keeps clear of all but its own two ends."""
    centres = [spot.centre for spot in path]
    if len(path) not in _SHORTCUT_BLOCKS or math.dist(*centres[:2]) > path[0].size * 1.2:
        return False
    pairs = chain(product(path, others), product(path[1:], loop))
    return sharpest_turn(centres) <= 50 and all(one.gap_to(other) > GAP for one, other in pairs)


def _with_panels(
    pens: Mapping[str, Box], frame: Box, taken: Sequence[Spot], seams: Sequence[Box], scale: float
) -> dict[str, Box] | None:
    """Add the legend and the title, inside the ring or outside it, and off the seams."""
    panels = dict(pens)
    for name, full in _PANELS.items():
        least = (NEEDS.panels[name].width + 0.2) / scale / full.width
        for share in sorted({max(least, share) for share in (1, 0.92, 0.85)}, reverse=True):
            size = Size(full.width * share, full.height * share)
            box, clear = roomiest_box(size, frame, taken, list(panels.values()), seams)
            if clear > GAP:
                panels[name] = box
                break
        else:
            return None
    return panels
