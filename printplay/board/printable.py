"""Whether a board of any game can be printed and played on."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, pairwise
from typing import Any, NamedTuple, TypeVar

from printplay.board.model import Graph, Problem, SpaceId, moves_of
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, SurfaceNeeds, spots_of
from printplay.core.messages import first_few, listing
from printplay.draw.geometry import EPSILON, Box, Point, bearing, lines_cross, turn_between
from printplay.draw.spots import RIBBON, Spot

# Layout files round to a tenth of a millimetre. The slack for that is a share of the smallest
# space, so that a board is judged alike at every size.
_SLACK = 0.015
_WIDEST_GAP = 1.0  # between spaces that follow each other, in track widths
_SHARPEST_TURN = 100
_KEEP_CLEAR = 0.35  # either side of the track's middle, in its widths
_ROAD_CLEAR = 0.2  # the same for a road, which is narrower
# Piled-up spaces make millions of faulty pairs, so the search stops after this many.
_MAX_FAULTS = 2_000

_Link = tuple[SpaceId, SpaceId]
_Spots = Mapping[SpaceId, Spot]
_Routes = Mapping[_Link, Sequence[Point]]  # from the centre of one space to that of the other
_Key = TypeVar("_Key")


class _Stretch(NamedTuple):
    """A straight piece of a link, which needs `clear` mm on either side."""

    link: _Link
    start: Point
    end: Point
    clear: float
    is_bridge: bool


def printable_problems(graph: Graph, needs: SurfaceNeeds) -> list[Problem]:
    """What is wrong with the positions and sizes of a board's spaces and panels.

    A node with `within` may lie inside that space. An edge with `crossing` may cross others.
    An edge with `via` is a road through those waypoints, and may be of any length.
    """
    spots = spots_of(graph)
    smallest = min((spot.size for spot in spots.values()), default=0)
    slack = _SLACK * max(ROOM_FOR_A_PAWN, smallest) + EPSILON
    moves: dict[_Link, dict[str, Any]] = {}
    for a, b, move in moves_of(graph):
        is_drawn = (b, a) in moves and moves[b, a].get("via", [])[::-1] == move.get("via", [])
        if move["kind"] in needs.track and not is_drawn:
            moves[a, b] = move
    gaps = {(a, b): spots[a].gap_to(spots[b]) for a, b in moves if not moves[a, b].get("via")}
    routes = {
        (a, b): [spots[a].centre, *((x, y) for x, y in move.get("via", ())), spots[b].centre]
        for (a, b), move in moves.items()
    }
    # Spaces on top of each other have track through them too, so only the overlap is reported.
    problems = [*_overlaps(graph, spots, slack)]
    # Where all spaces meet their neighbours, no track lies outside them to be obstructed.
    if not problems and (len(gaps) < len(moves) or any(gap > slack for gap in gaps.values())):
        problems += _obstructions(graph, spots, list(_stretches(spots, moves, routes)), slack)
    if needs.leaps:
        gaps = {link: gap for link, gap in gaps.items() if moves[link]["kind"] not in needs.leaps}
    problems += [*_too_small(graph, needs), *_gaps(spots, gaps), *_hairpins(spots, routes)]
    if "board" in graph.graph:  # loose tiles have no board to lie on
        surface = Surface.of(graph)
        problems += _off_the_board(surface, spots, routes, slack)
        problems += _panels(surface, spots, routes, needs, slack)
    return problems


def _problem(code: str, words: str, faults: Sequence[tuple[SpaceId, ...]]) -> Iterator[Problem]:
    """One problem for all the faults of a kind, which take the place of {} in the words."""
    if faults:
        joiner, names = "; " if len(faults[0]) > 1 else ", ", list(map(listing, faults))
        is_all = len(faults) < _MAX_FAULTS
        named = first_few(names, joiner) if is_all else joiner.join([*names[:5], "and many more"])
        spaces = dict.fromkeys(space for fault in faults for space in fault)
        yield Problem(code, words.format(named), tuple(spaces))


def _near_pairs(boxes: Sequence[tuple[Box, _Key]], slack: float) -> Iterator[tuple[_Key, _Key]]:
    """The pairs whose boxes overlap, found by sweeping from left to right."""
    edges = sorted(
        (x, x + width - slack, y, y + height - slack, index)
        for index, ((x, y, width, height), _) in enumerate(boxes)
    )
    for rank, (_, right, top, bottom, index) in enumerate(edges, 1):
        for other_left, _, other_top, other_bottom, other in edges[rank:]:
            if other_left >= right:
                break
            if other_top < bottom and top < other_bottom:
                yield boxes[min(index, other)][1], boxes[max(index, other)][1]


def _overlaps(graph: Graph, spots: _Spots, slack: float) -> Iterator[Problem]:
    hosts = {space: node["within"] for space, node in graph.nodes(data=True) if "within" in node}
    pairs = (
        (a, b)
        for a, b in _near_pairs([(spot.bounds, space) for space, spot in spots.items()], slack)
        if spots[a].gap_to(spots[b]) < -slack and hosts.get(a) != b and hosts.get(b) != a
    )
    words = "These spaces overlap: {}. Move them apart."
    yield from _problem("overlap", words, list(islice(pairs, _MAX_FAULTS)))


def _stretches(
    spots: _Spots, moves: Mapping[_Link, dict[str, Any]], routes: _Routes
) -> Iterator[_Stretch]:
    for (a, b), route in routes.items():
        is_road, is_bridge = len(route) > 2, bool(moves[a, b].get("crossing"))
        if is_road or not is_bridge:  # without waypoints, a crossing's course is up to the artwork
            clear = min(spots[a].size, spots[b].size) * (_ROAD_CLEAR if is_road else _KEEP_CLEAR)
            yield from (_Stretch((a, b), *line, clear, is_bridge) for line in pairwise(route))


def _obstructions(
    graph: Graph, spots: _Spots, stretches: Sequence[_Stretch], slack: float
) -> Iterator[Problem]:
    """Track that crosses other track, or runs through a space."""
    # Spaces and stretches are listed together, spaces first, so that one sweep finds both faults.
    boxes: list[tuple[Box, SpaceId | _Stretch]]
    boxes = [(s.bounds, n) for n, s in spots.items() if "within" not in graph.nodes[n]]
    boxes += [(Box.of_points((s.start, s.end)).inset(-s.clear), s) for s in stretches]
    crossings: list[tuple[SpaceId, ...]] = []
    blocked: list[tuple[SpaceId]] = []
    for one, other in _near_pairs(boxes, slack):
        if max(len(crossings), len(blocked)) >= _MAX_FAULTS:
            break
        if not isinstance(other, _Stretch):
            continue
        line = other.start, other.end
        if not isinstance(one, _Stretch):
            if one not in other.link and spots[one].gap_to_line(*line) < other.clear:
                blocked.append((one,))
        elif not (one.is_bridge or other.is_bridge or _is_joined(one, other)) and lines_cross(
            one.start, one.end, *line
        ):
            crossings.append((*one.link, *other.link))
    words = "The track crosses itself among spaces {}. Lead it round instead."
    yield from _problem("crossing", words, list(dict.fromkeys(crossings)))
    words = "Another stretch of track runs through or against space {}. Move one of them aside."
    yield from _problem("track-through-space", words, list(dict.fromkeys(blocked)))


def _is_joined(one: _Stretch, other: _Stretch) -> bool:
    """Whether they meet at a space or at a bend. Two roads may not share a waypoint."""
    is_related = not set(one.link).isdisjoint(other.link)
    return is_related and not {one.start, one.end}.isdisjoint((other.start, other.end))


def _too_small(graph: Graph, needs: SurfaceNeeds) -> Iterator[Problem]:
    by_need: dict[float, list[tuple[SpaceId]]] = {}
    for space, node in graph.nodes(data=True):
        if node["size"] < (least := needs.of_space(node["kind"])):
            by_need.setdefault(least, []).append((space,))
    for least, spaces in by_need.items():
        words = f"There is too little room on space {{}}. Give at least {least:g} mm across."
        yield from _problem("too-small", words, spaces)


def _gaps(spots: _Spots, gaps: Mapping[_Link, float]) -> Iterator[Problem]:
    pairs = [
        (a, b)
        for (a, b), gap in gaps.items()
        if gap > min(spots[a].size, spots[b].size) * _WIDEST_GAP + EPSILON
    ]
    words = "These spaces follow each other, with room for another between: {}. Move them closer."
    yield from _problem("gap", words, pairs)


def _hairpins(spots: _Spots, routes: _Routes) -> Iterator[Problem]:
    """Bends too sharp to draw a ribbon round. At a fork, the straightest way through counts."""
    headings: dict[SpaceId, list[float]] = {}
    for (a, b), route in routes.items():
        for here, onward in ((a, route[1]), (b, route[-2])):
            if spots[here].shape == RIBBON:
                headings.setdefault(here, []).append(bearing(spots[here].centre, onward))
    spaces = [
        (space,)
        for space, ways in headings.items()
        if len(ways) > 1
        and 180 - max(abs(turn_between(*pair)) for pair in combinations(ways, 2)) > _SHARPEST_TURN
    ]
    yield from _problem("hairpin", "The track doubles back at space {}. Widen the bend.", spaces)


def _limits(area: Box) -> str:
    return f"{area.x:g} to {area.right:g} mm across and {area.y:g} to {area.bottom:g} mm down"


def _off_the_board(
    surface: Surface, spots: _Spots, routes: _Routes, slack: float
) -> Iterator[Problem]:
    area = surface.area.inset(-slack)
    spaces = [(space,) for space, spot in spots.items() if not area.contains(spot.bounds)]
    words = f"The edge cuts off space {{}}. Keep every space within {_limits(surface.area)}."
    yield from _problem("off-board", words, spaces)
    roads = [link for link, route in routes.items() if any(map(area.distance_to, route[1:-1]))]
    words = f"The edge cuts off the road between {{}}. Keep it within {_limits(surface.area)}."
    yield from _problem("off-board", words, roads)


def _panels(
    surface: Surface, spots: _Spots, routes: _Routes, needs: SurfaceNeeds, slack: float
) -> Iterator[Problem]:
    for name, box in surface.panels.items():
        panel, least = f"The panel '{name}'", needs.panels[name]
        if box.width < least.width or box.height < least.height:
            fix = f"Make it at least {least.width:g} × {least.height:g} mm"
            yield Problem("panel", f"{panel} is too small for what it holds. {fix}.")
        if not surface.area.inset(-slack).contains(box):
            fix = f"Keep it within {_limits(surface.area)}"
            yield Problem("panel", f"{panel} runs off the board. {fix}.")
        hidden = [space for space, spot in spots.items() if spot.gap_to_box(box) < -slack]
        hidden = hidden or [
            a
            for (a, _), route in routes.items()
            if any(box.is_near_line(*line, 0) for line in pairwise(route))
        ]
        words = f"{panel} covers the track at space {{}}. Move one of them."
        yield from _problem("panel", words, [(space,) for space in hidden])
    for (name, box), (other, other_box) in combinations(surface.panels.items(), 2):
        if box.gap_to(other_box) < -slack:
            yield Problem("panel", f"The panels '{name}' and '{other}' overlap. Move them apart.")
