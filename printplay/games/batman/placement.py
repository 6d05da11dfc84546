"""Turning a street map into a board: its jetties, places, shortcuts and special spaces."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from printplay.board.file_format import as_json
from printplay.board.limits import SPINNER
from printplay.board.model import Graph, SpaceId, edges_of_kind, remove_edges
from printplay.board.schema import Attributes
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, printed_area, space_node, spots_of
from printplay.draw.geometry import Box, Point, Size
from printplay.draw.spots import CIRCLE, Spot
from printplay.games.batman.board import NEEDS, PLACES, WATERFRONT, BatmanBoard, Pair, river_space
from printplay.games.batman.schema import SCHEMA, board_graph
from printplay.games.batman.shortcuts import add_shortcuts, add_special_spaces
from printplay.games.batman.sites import Sites, nearest_jetty
from printplay.layout.curves import rounded
from printplay.layout.street_plan import CityBlocks
from printplay.layout.streets import RIVER_WIDTH, StreetMap, street_map

_DRAFTS = 150
# A block and the street beside it, and the river with its two quays, in street widths.
_BLOCK, _RIVER = Size(4.3, 4.1), 4.0


class CityRequest(NamedTuple):
    blocks: tuple[int, int, int]  # rows, and columns west and east of the river
    shortcuts: int
    special: float  # the share of street spaces that do something


def drafts(size: Size, request: CityRequest, rng: Random) -> Iterator[Graph]:
    """Candidate boards, which the caller must still check."""
    area, blocks = printed_area(size), CityBlocks(*request.blocks)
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
        graph = streets and _with_places(streets, Surface(size, width, streets.panels), area, rng)
        if graph and add_shortcuts(graph, request.shortcuts, rng):
            add_special_spaces(graph, request.special, rng)
            _mirror_at_random(graph, rng)
            yield SCHEMA.complete(graph)


def _with_places(streets: StreetMap, surface: Surface, area: Box, rng: Random) -> Graph | None:
    """The streets, the river and the named places; None if the places cannot all be fitted."""
    width = surface.space
    river = [Spot(centre, round(RIVER_WIDTH * width, 1), CIRCLE) for centre in streets.river]
    bridge, tunnel = ((west + 1, east + 1) for west, east in streets.spans)
    steps: list[Pair] = [(a + 1, b + 1) for street in streets.streets for a, b in pairwise(street)]
    edges: dict[str, list[Pair]] = {
        "street": steps,
        "bridge": [bridge],
        "tunnel": [tunnel],
        "boat": [],
    }
    land: dict[SpaceId, Attributes] = {}

    def add(space: SpaceId, kind: str, spot: Spot, reach: float) -> None:
        land[space] = space_node(kind, spot)
        if jetty := nearest_jetty(spot, river, reach):
            edges["boat"].append((space, river_space(jetty)))

    def graph_with(crossings: Iterable[Pair]) -> Graph:
        ring, marked = list(range(1, streets.ring + 1)), as_json(crossings)
        return board_graph(
            surface, land, river, edges, spinner=list(SPINNER), ring=ring, crossings=marked
        )

    for number, centre in enumerate(streets.centres, 1):
        reach = -math.inf if number in (*bridge, *tunnel) else width * 0.45
        add(number, "street", Spot(centre, width, CIRCLE), reach)
    sites = Sites(BatmanBoard(graph_with([])), area, rng)
    if not (crossings := sites.choose()):
        return None
    for place, kind in PLACES.items():
        spot, door = sites.site_of(place)
        add(place, kind, spot, math.inf if place in WATERFRONT else -math.inf)
        steps.append((door, place))
    return graph_with(crossings)


def _mirror_at_random(graph: Graph, rng: Random) -> None:
    """Flip the board, which is always laid out with the Batcave west and the bridge north."""
    board = BatmanBoard(graph)
    middle, flips = board.surface.area.centre, (rng.random() < 0.5, rng.random() < 0.5)

    def moved(point: Point) -> Point:
        x, y = (2 * m - p if flip else p for p, m, flip in zip(point, middle, flips, strict=True))
        return rounded((x, y))

    boxes = [
        Box(*rounded(Box.around(moved(box.centre), *box.size)[:2]), *box.size)
        for box in board.surface.panels.values()
    ]
    # The title goes above the legend, if the legend still has room.
    upper_first = sorted(boxes, key=lambda box: box.y)
    if upper_first[1].height >= NEEDS.panels["legend"].height:
        boxes = upper_first
    panels = dict(zip(board.surface.panels, boxes, strict=True))
    graph.graph.update(board.surface._replace(panels=panels).attributes())
    # The river's spaces are numbered from the top, so they swap places when it is upside down.
    river = board.of_kind("river")
    swaps = dict(zip(river, river[::-1] if flips[1] else river, strict=True))
    for space, spot in spots_of(graph).items():
        node = graph.nodes[swaps.get(space, space)]
        node["x"], node["y"] = moved(spot.centre)
    for space, water in edges_of_kind(graph, "boat"):
        remove_edges(graph, space, water, "boat")
        graph.add_edge(space, swaps[water], kind="boat")
