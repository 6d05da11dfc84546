"""The track, in three layers: the spaces, the jumps over them, and the spaces' text on top."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise

from printplay.art.boards import jumps
from printplay.art.boards.depth import bevel, lit, raised, sunburst
from printplay.art.boards.making_way import making_way, plates_behind, text_box
from printplay.art.boards.ribbon import Ribbon
from printplay.art.scenery.sceneries import SCENERIES
from printplay.art.typeset import readable
from printplay.draw.colour import WHITE, mix
from printplay.draw.geometry import Box, Point, bearing, between, distance_to_segment
from printplay.draw.hit_testing import HitTester
from printplay.draw.outline import Outline, circle, joined, line, polygon, rectangle
from printplay.draw.remembering import Remembered
from printplay.draw.shapes import Node, Shape, Stroke, decoration, placed, sparse_scenery
from printplay.draw.spatial_index import SpatialIndex
from printplay.draw.spots import CIRCLE, RIBBON, SQUARE, Spot
from printplay.games.race.art.pictures import Pictures
from printplay.games.race.art.spaces import BORDER_PATTERNS, Mark, marks, space_colour
from printplay.games.race.board import GRID, RaceBoard
from printplay.layout.jumps import Jump, route_jumps
from printplay.themes.theme import Theme

# Where on a space a jump may end, as fractions of its size, best first.
_ANCHORS = [
    (0, 0.02),
    (0, 0.2),
    (0.2, 0.02),
    (-0.2, 0.08),
    (0.27, -0.28),
    (0, 0.34),
    (-0.27, -0.27),
]
_ANCHORS += [(0.3, -0.06), (-0.3, -0.06), (0.24, 0.3), (-0.24, 0.3), (0.3, -0.2), (-0.3, -0.2)]
_PANEL_WEIGHT, _MARK_WEIGHT = 60, 8
# Where a few words cannot make way, their spaces are made dearer and the jumps are routed again.
_MOST_TRIES, _MOST_STUCK = 4, 8

_marks = Remembered[list[Mark]](250)


def _has_arrows(board: RaceBoard) -> bool:
    """Whether arrows show the direction. Pointed spaces would leave less room for words."""
    return board.track == GRID or bool(board.labels) or board.is_blank


def outlines(board: RaceBoard) -> list[Outline]:
    if board.track != GRID:
        ribbon = Ribbon(board.spots, pointed=not _has_arrows(board))
        return list(map(ribbon.outline, range(len(board.spots))))
    return [
        rectangle(spot.bounds) if spot.shape == SQUARE else circle(spot.centre, spot.size / 2)
        for spot in board.spots
    ]


def draw_spaces(board: RaceBoard, theme: Theme) -> list[Node]:
    spots, width, palette = board.spots, board.surface.space, theme.palette
    edges, pen = outlines(board), Stroke(palette.ink, min(0.5, width * 0.016))
    rims: list[Node] = []
    for colour, reach in ((palette.ink, width * 0.07), (WHITE, width * 0.05)):
        if board.track != GRID:
            rims.append(Ribbon(spots).border(colour, reach))
        solid = joined(
            edge for edge, spot in zip(edges, spots, strict=True) if spot.shape != RIBBON
        )
        rims.append(Shape(solid, stroke=Stroke(colour, 2 * reach)))
    side = mix(palette.ink, palette.dark, 0.6)
    whole = joined(edges)
    # Low ink leaves out the rims, and shows this line that they hide.
    heavy_edge = sparse_scenery([Shape(whole, stroke=Stroke(palette.ink, 1.2))], 1)
    nodes = [raised(whole, width * 0.07, width * 0.05, side), *heavy_edge, decoration(*rims)]
    # Discs go last, over the ribbon that runs under them.
    for is_disc in (False, True):
        numbers = [n for n, spot in enumerate(spots) if (spot.shape == CIRCLE) == is_disc]
        for number in numbers:
            colour = space_colour(number, board, theme)
            space = Shape(edges[number], colour, pen, BORDER_PATTERNS.get(board.kind(number), ""))
            nodes.append(lit(space, readable(palette.ink, colour)))
        nodes.append(bevel((edges[number] for number in numbers), width * 0.04, pen))
    for number in (0, len(spots) - 1):
        if spots[number].shape == CIRCLE:
            colour = space_colour(number, board, theme)
            nodes.append(sunburst(*spots[number][:2], colour, readable(palette.ink, colour)))
    nodes += [_walls(board, theme)] if board.track == GRID else []
    return nodes + (list(_arrows(board, theme)) if _has_arrows(board) else [])


def _walls(board: RaceBoard, theme: Theme) -> Shape:
    """Thick lines between the rows of a grid, with a gap where the track turns."""
    spots, width, ink = board.spots, board.surface.space, theme.palette.ink
    walls = (
        line((box.x, box.y), (box.right, box.y))
        for spot, after in pairwise([*spots, spots[-1]])
        if spot.shape == SQUARE and math.dist(spot.at(0, -1), after.centre) > width / 10
        for box in [spot.bounds]
    )
    return Shape(joined(walls), stroke=Stroke(ink, min(1.1, width * 0.04)))


def _arrows(board: RaceBoard, theme: Theme) -> Iterator[Node]:
    spots, width = board.spots, board.surface.space
    arrow = Shape(
        polygon((-0.035, -0.07), (0.05, 0), (-0.035, 0.07)), theme.palette.ink, role="mark"
    )
    for here, there in pairwise(spots):
        gap = between(here.centre, there.centre, here.size / (here.size + there.size))
        yield placed(arrow, *gap, width, bearing(here.centre, there.centre))


def draw_jumps_and_text(
    board: RaceBoard, theme: Theme, pictures: Pictures
) -> tuple[list[Node], list[Point]]:
    """Draw the jumps and the spaces' text. Also return the points that the jumps pass through."""
    width, probe, edges = board.surface.space, HitTester(), outlines(board)
    written = _all_marks(board, edges, theme, pictures)
    boxes = [[text_box(mark.art, probe) for mark in each] for each in written]
    rooms = {n: probe.contours(edges[n])[0] for jump in board.jumps.items() for n in jump}
    reach, tries = _gauge(board) * jumps.REACH, []
    for _ in range(_MOST_TRIES):
        routes = jump_routes(board, written, boxes, rooms)
        points = [point for route in routes for point in route]
        plates: list[Node] = []
        words: list[Node] = []
        passed = SpatialIndex(width, points)
        for number, spot in enumerate(board.spots):
            arts = [mark.art for mark in written[number]]
            if near := [points[n] for n in passed.within(spot.bounds.inset(-width * 0.2))]:
                arts = making_way(arts, probe.contours(edges[number])[0], near, reach)
                if stuck := plates_behind(arts, near, reach, space_colour(number, board, theme)):
                    written[number] = [m._replace(weight=m.weight * 4) for m in written[number]]
                plates += stuck
            words += arts
        tries.append((plates, words, routes))
        if not 0 < len(plates) <= _MOST_STUCK:
            break
    plates, words, routes = min(tries, key=lambda each: len(each[0]))
    bodies, ends = jump_art(board, routes, theme)
    return [*bodies, *plates, *ends, *words], [point for route in routes for point in route]


def _all_marks(
    board: RaceBoard, edges: Sequence[Outline], theme: Theme, pictures: Pictures
) -> list[list[Mark]]:
    draws = [partial(marks, *space, board, theme, pictures) for space in enumerate(edges)]
    if any(label.picture for label in board.labels.values()):  # whose file may have changed
        return [draw() for draw in draws]
    whole = repr((board.graph.graph, board.spots, board.jumps, board.labels, board.deck)), theme
    return [_marks.of((whole, n, board.kind(n)), draw) for n, draw in enumerate(draws)]


def _gauge(board: RaceBoard) -> float:
    """The track width that jumps are drawn for. They are slimmer between the user's words."""
    return min(board.surface.space * (0.8 if board.labels else 0.92), 30)


def jump_routes(
    board: RaceBoard,
    written: Sequence[Sequence[Mark]],
    boxes: Sequence[Sequence[Box]],
    rooms: Mapping[int, Sequence[Point]],
) -> list[list[Point]]:
    spots, surface = board.spots, board.surface
    obstacles = [(box, float(_PANEL_WEIGHT)) for box in surface.panels.values()]
    for each, bounds in zip(written, boxes, strict=True):
        obstacles += [
            (box, mark.weight * _MARK_WEIGHT) for mark, box in zip(each, bounds, strict=True)
        ]
    reach = _gauge(board) * jumps.REACH
    anchors = {
        n: _anchors(spots[n], tuple(room), tuple(boxes[n]), reach) for n, room in rooms.items()
    }
    wanted = [Jump(anchors[a], anchors[b], b > a) for a, b in board.jumps.items()]
    return route_jumps(wanted, surface.space, reach, surface.area.inset(1), obstacles)


@lru_cache(maxsize=200)
def _anchors(spot: Spot, room: Sequence[Point], taken: Sequence[Box], reach: float) -> list[Point]:
    """The points of a space where a jump may end: those that are clearest of its text and edge."""

    sides = list(pairwise([*room, room[0]]))

    @cache
    def crowding(point: Point) -> float:
        edge = min(distance_to_segment(point, *side) for side in sides)
        return max([0, (reach - edge) / 2, *(reach - box.depth_to(point) for box in taken)])

    points = sorted((spot.at(*share) for share in _ANCHORS), key=crowding)
    return [point for point in points if crowding(point) <= crowding(points[0]) + 0.3][:6]


def jump_art(
    board: RaceBoard, routes: Sequence[Sequence[Point]], theme: Theme
) -> tuple[list[Node], list[Node]]:
    """Draw the jumps. Return their bodies and their end markers, which go on different layers."""
    bodies: list[Node] = []
    ends: list[Node] = []
    has_snakes = SCENERIES[theme.scenery].has_snakes
    for (start, end), route in zip(board.jumps.items(), routes, strict=True):
        colour = theme.spaces[board.kind(start)].colour
        look = route, _gauge(board), colour, theme.palette.ink
        if end > start:
            body, start_marker = jumps.ladder, jumps.start_marker
        else:
            body, start_marker = (
                (jumps.snake, jumps.snake_head) if has_snakes else (jumps.slide, jumps.start_marker)
            )
        bodies.insert(0 if end > start else len(bodies), body(*look))
        ends += [jumps.end_marker(*look), start_marker(*look)]
    return sparse_scenery(bodies, 1), ends  # so that they keep their outlines in low ink
