"""From a street map to a city: its jetties, places, shortcuts and special spaces."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from printplay.board.model import SpaceId
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.batman.board import NEEDS, BatmanBoard, Space
from printplay.games.batman.shortcuts import with_shortcuts, with_special_spaces
from printplay.games.batman.sites import Sites, nearest_jetty
from printplay.layout.curves import rounded
from printplay.layout.street_plan import Blocks
from printplay.layout.streets import WATER, StreetMap, street_map

_DRAFTS = 150
# A block and the street beside it, and the river with its two quays, in street widths.
_BLOCK, _RIVER = Size(4.3, 4.1), 4.0


class Brief(NamedTuple):
    blocks: tuple[int, int, int]
    shortcuts: int
    special: float


def drafts(size: Size, brief: Brief, rng: Random) -> Iterator[BatmanBoard]:
    """Cities that are still to be checked."""
    area, blocks = printed_area(size), Blocks(*brief.blocks)
    across = (blocks.west + blocks.east) * _BLOCK.width + _RIVER
    width = round(min(area.width / across, area.height / (blocks.rows * _BLOCK.height + 1.3)), 1)
    if width < ROOM_FOR_A_PAWN:
        return
    # On a board of another shape, the blocks may stretch only so far.
    tall = (blocks.rows * _BLOCK.height + 1.3) * width
    area = Box.around(
        area.centre, min(area.width, across * width * 1.15), min(area.height, tall * 1.2)
    )
    scale = width / ROOM_FOR_A_PAWN
    panels = {name: Size(w * scale, h * scale) for name, (w, h) in NEEDS.panels.items()}
    for _ in range(_DRAFTS):
        streets = street_map(area, blocks, width, panels, rng)
        city = streets and Sites(_bare_city(streets, size, width), area, rng).settled()
        city = city and with_shortcuts(city, brief.shortcuts, rng)
        if city:
            yield _flipped(with_special_spaces(city, brief.special, rng), rng)


def _bare_city(streets: StreetMap, size: Size, width: float) -> BatmanBoard:
    river = [Spot(centre, round(WATER * width, 1), CIRCLE) for centre in streets.river]
    bridge, tunnel = ((west + 1, east + 1) for west, east in streets.spans)
    spaces: dict[SpaceId, Space] = {}
    for number, centre in enumerate(streets.centres, 1):
        spot = Spot(centre, width, CIRCLE)
        jetty = None if number in (*bridge, *tunnel) else nearest_jetty(spot, river, width * 0.45)
        spaces[number] = Space("street", spot, jetty=jetty)
    return BatmanBoard(
        spaces,
        [[index + 1 for index in street] for street in streets.streets],
        range(1, streets.ring + 1),
        river,
        bridge,
        tunnel,
        Surface(size, width, streets.panels),
    )


def _flipped(city: BatmanBoard, rng: Random) -> BatmanBoard:
    """Cities are planned with the Batcave in the west and the bridge in the north."""
    middle, flips = city.surface.area.centre, (rng.random() < 0.5, rng.random() < 0.5)

    def moved(point: Point) -> Point:
        x, y = (2 * m - p if flip else p for p, m, flip in zip(point, middle, flips, strict=True))
        return rounded((x, y))

    def turned(space: Space) -> Space:
        jetty = len(city.river) + 1 - space.jetty if space.jetty and flips[1] else space.jetty
        return space._replace(
            spot=space.spot._replace(centre=moved(space.spot.centre)), jetty=jetty
        )

    boxes = [
        Box(*rounded(Box.around(moved(box.centre), *box.size)[:2]), *box.size)
        for box in city.surface.panels.values()
    ]
    # The title goes above the legend, if the legend still has room.
    upper_first = sorted(boxes, key=lambda box: box.y)
    if upper_first[1].height >= NEEDS.panels["legend"].height:
        boxes = upper_first
    panels: Mapping[str, Box] = dict(zip(city.surface.panels, boxes, strict=True))
    river = [spot._replace(centre=moved(spot.centre)) for spot in city.river]
    return replace(
        city,
        spaces={name: turned(space) for name, space in city.spaces.items()},
        river=sorted(river, key=lambda spot: spot.centre[1]),
        surface=replace(city.surface, panels=panels),
    )
