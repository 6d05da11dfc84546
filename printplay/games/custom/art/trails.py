"""Trails from a space that only says `go to`, to where it leads."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from printplay.art.boards import jumps
from printplay.art.boards.making_way import is_touched, making_way, plates_behind, text_box
from printplay.draw.colour import WHITE, Colour, legible_on, tint
from printplay.draw.geometry import Box, Point, bearing, distance_to_segment, polar
from printplay.draw.hit_testing import HitTester
from printplay.draw.outline import circle, polygon, smooth
from printplay.draw.shapes import (
    Group,
    Node,
    Shape,
    Stroke,
    decoration,
    group,
    placed,
    sparse_scenery,
)
from printplay.draw.spatial_index import SpatialIndex
from printplay.engine.ruleset.effects import GoTo
from printplay.games.custom.art.track import Track

_Drawing = Callable[[Sequence[Point], float, Colour, Colour], Node]

# A kind with one of these words in its key is drawn as what it says.
_DRAWINGS: dict[str, _Drawing] = {
    "ladder": jumps.ladder,
    "slide": jumps.slide,
    "chute": jumps.slide,
    "snake": jumps.snake,
}
_MOST_TRAILS, _LONGEST_TRAIL = 10, 9.0  # more or longer ones would be clutter; in track widths
_DOTTED_REACH = 0.11
_MARKER = 0.125  # the radius of the mark at each end
_PANEL_COST, _WORD_COST = 60.0, 30.0
_SPACE_COST, _LANDMARK_COST = 0.8, 6.0  # trails keep to the open ground where they can
_ARROWHEAD = polygon((-0.13, -0.095), (0.04, 0), (-0.13, 0.095))


class Trails(NamedTuple):
    """The trails with the spaces' words over them, and the points that they pass through."""

    nodes: list[Node]
    points: list[Point]


def draw_trails(track: Track, marks: Mapping[str, Sequence[Group]]) -> Trails:
    """A dotted trail is left out if it would cross words. Ladders and the like never are."""
    wanted = list(_jumps(track))
    if not wanted:
        return Trails([mark for each in marks.values() for mark in each], [])
    from printplay.layout.jumps import Jump, route_jumps  # it imports numpy

    probe, surface, width = HitTester(), track.board.surface, track.width
    boxes = {space: [text_box(mark, probe) for mark in each] for space, each in marks.items()}
    panels = list(surface.panels.values())
    obstacles = [(box, _PANEL_COST) for box in panels]
    obstacles += [(box, _WORD_COST) for each in boxes.values() for box in each]
    if not all(body for _, _, body in wanted):
        obstacles += [(c.spot.bounds.inset(width * 0.2), _SPACE_COST) for c in track.cells.values()]
    obstacles += [(track.cells[n].spot.part(0, 0, 0.7, 0.7), _LANDMARK_COST) for n in track.roles]
    gauge = min(width * 0.85, 30)
    reach = gauge * (jumps.REACH if any(body for _, _, body in wanted) else _DOTTED_REACH)
    ends = [
        Jump(_anchors(track, a, b, boxes[a]), _anchors(track, b, a, boxes[b]), body is jumps.ladder)
        for a, b, body in wanted
    ]
    routes = route_jumps(ends, width, reach, surface.area.inset(1), obstacles)
    bodies: list[Node] = []
    markers: list[Node] = []
    points: list[Point] = []
    for (start, _, body), route in zip(wanted, routes, strict=True):
        moved = {
            space: making_way(marks[space], track.cells[space].room, near, reach)
            for space, near in _passed(track, route, [*points, *route]).items()
            if space not in track.roles
        }
        after = {**marks, **moved}
        taken = [text_box(mark, probe) for n in _passed(track, route, route) for mark in after[n]]
        if body or not any(is_touched(box, route, reach * 0.8) for box in (*taken, *panels)):
            colour = track.looks.spaces[track.board.nodes[start]["kind"]].colour
            if legible_on(colour) == WHITE:  # so that its start shows on its own dark space
                colour = tint(colour, 0.3)
            look = route, gauge, colour, track.theme.palette.ink
            bodies.append((body or _dotted)(*look))
            if body:
                start_marker = jumps.snake_head if body is jumps.snake else jumps.start_marker
                markers += [jumps.end_marker(*look), start_marker(*look)]
            marks, points = after, [*points, *route]
    plates = (
        plate
        for space, near in _passed(track, points, points).items()
        if space not in track.roles
        for plate in plates_behind(marks[space], near, reach, track.colours[space])
    )
    words = (mark for each in marks.values() for mark in each)
    return Trails([*sparse_scenery(bodies, 1), *plates, *markers, *words], points)


def _passed(
    track: Track, route: Sequence[Point], points: Sequence[Point]
) -> dict[str, list[Point]]:
    """The spaces that the route comes close to, each with those of the `points` that are near."""
    index = SpatialIndex(track.width, route)
    return {
        space: [point for point in points if math.dist(point, centre) < size]
        for space, ((centre, size, _), _, _) in track.cells.items()
        if index.around(centre, size * 0.8)
    }


def _jumps(track: Track) -> Iterator[tuple[str, str, _Drawing | None]]:
    trails = []
    for space, rules in track.board.ruleset.spaces.items():
        if isinstance(rules.do, GoTo) and rules.do.space != space and space not in track.roles:
            start, end = str(space), str(rules.do.space)
            words = re.findall("[a-z]+", rules.kind.lower())
            body = next((_DRAWINGS[word] for word in words if word in _DRAWINGS), None)
            length = math.dist(track.cells[start].spot.centre, track.cells[end].spot.centre)
            if body:
                yield start, end, body
            elif 1.3 < length / track.width <= _LONGEST_TRAIL:
                trails.append((start, end, None))
    yield from trails if len(trails) <= _MOST_TRAILS else ()


def _anchors(track: Track, space: str, other: str, taken: Sequence[Box]) -> list[Point]:
    """The points of a space that are clearest of its edge and words, and near the other space."""
    ((centre, size, _), _, room), width = track.cells[space], track.width
    far, sides = track.cells[other].spot.centre, list(pairwise([room[-1], *room]))

    def crowding(point: Point) -> float:
        gaps = [distance_to_segment(point, *side) for side in sides]
        return max(0, width * _MARKER - min([*gaps, *(box.depth_to(point) for box in taken)]))

    points = [polar(size * reach, 30 * n, centre) for n in range(12) for reach in (0.3, 0.37)]
    costs = {point: crowding(point) for point in points}
    clear = [point for point in points if costs[point] <= min(costs.values()) + 0.4]
    return sorted(clear, key=lambda point: math.dist(point, far))[:6]


def _dotted(route: Sequence[Point], width: float, colour: Colour, ink: Colour) -> Group:
    dots = route[:-1] if len(route) > 8 else route
    rim = Stroke(WHITE, width * 0.03)
    path, dash = smooth(dots), (0.01, width * 0.17)
    head = group(
        Shape(_ARROWHEAD, WHITE, Stroke(WHITE, 0.05), role="rim"),
        Shape(_ARROWHEAD, ink, role="mark"),
    )
    return group(
        decoration(Shape(path, stroke=Stroke(WHITE, width * 0.135, dash))),
        Shape(path, stroke=Stroke(ink, min(1.5, width * 0.07), dash)),
        decoration(
            Shape(path, stroke=Stroke(ink, width * 0.1, dash)),
            Shape(path, stroke=Stroke(colour, width * 0.07, dash)),
        ),
        Shape(circle(route[0], width * 0.07), ink, rim, role="mark"),
        placed(head, *route[-1], width, bearing(route[-3], route[-1])),
    )
