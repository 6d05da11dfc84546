"""Whether a board of any game can be printed and played on."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice
from typing import Any, TypeVar

from printplay.board.model import Graph, Problem, SpaceId, moves_of
from printplay.board.surface import ROOM_FOR_A_PAWN, Surface, SurfaceNeeds, spots_of
from printplay.core.messages import first_few, listing
from printplay.draw.geometry import EPSILON, Box, bearing, lines_cross, turn_between
from printplay.draw.spots import RIBBON, Spot

# Layout files round to a tenth of a millimetre. The slack for that is a share of the smallest
# space, so that a board is judged alike at every size.
_SLACK = 0.015
_WIDEST_GAP = 1.0  # between spaces that follow each other, in track widths
_SHARPEST_TURN = 100
_KEEP_CLEAR = 0.35  # either side of the track's middle, in its widths
# Piled-up spaces make millions of faulty pairs, so the search stops after this many.
_MAX_FAULTS = 2_000

_Link = tuple[SpaceId, SpaceId]
_Spots = Mapping[SpaceId, Spot]
_Key = TypeVar("_Key")


def printable_problems(graph: Graph, needs: SurfaceNeeds) -> list[Problem]:
    """What is wrong with the positions and sizes of a board's spaces and panels.

    A node with `within` may lie inside that space. An edge with `crossing` may cross others.
    """
    spots = spots_of(graph)
    smallest = min((spot.size for spot in spots.values()), default=0)
    slack = _SLACK * max(ROOM_FOR_A_PAWN, smallest) + EPSILON
    moves: dict[_Link, dict[str, Any]] = {}
    for a, b, move in moves_of(graph):
        if move["kind"] in needs.track and (b, a) not in moves:
            moves[a, b] = move
    gaps = {(a, b): spots[a].gap_to(spots[b]) for a, b in moves}
    links = list(gaps)
    # Spaces on top of each other have track through them too, so only the overlap is reported.
    problems = [*_overlaps(graph, spots, slack)]
    # Where all spaces meet their neighbours, no track lies outside them to be obstructed.
    if not problems and any(gap > slack for gap in gaps.values()):
        drawn = [link for link, move in moves.items() if not move.get("crossing")]
        problems += _obstructions(graph, spots, drawn, slack)
    if needs.leaps:
        gaps = {link: gap for link, gap in gaps.items() if moves[link]["kind"] not in needs.leaps}
    problems += [*_too_small(graph, needs), *_gaps(spots, gaps), *_hairpins(spots, links)]
    if "board" in graph.graph:  # loose tiles have no board to lie on
        surface = Surface.of(graph)
        problems += _off_the_board(surface, spots, slack)
        problems += _panels(surface, spots, links, needs, slack)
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


def _obstructions(
    graph: Graph, spots: _Spots, links: Sequence[_Link], slack: float
) -> Iterator[Problem]:
    """Track that crosses other track, or runs through a space."""
    # A space is listed as a link from itself to itself, so that one sweep finds both faults.
    boxes = [(s.bounds, (n, n)) for n, s in spots.items() if "within" not in graph.nodes[n]]
    for a, b in links:
        ((x, y), size, _), ((x2, y2), size2, _) = spots[a], spots[b]
        clear = min(size, size2) * _KEEP_CLEAR
        left, top = min(x, x2) - clear, min(y, y2) - clear
        boxes.append((Box(left, top, abs(x - x2) + 2 * clear, abs(y - y2) + 2 * clear), (a, b)))
    crossings: list[tuple[SpaceId, ...]] = []
    blocked: list[tuple[SpaceId]] = []
    for (a, b), (c, d) in _near_pairs(boxes, slack):
        if max(len(crossings), len(blocked)) >= _MAX_FAULTS:
            break
        if c == d or a in (c, d) or b in (c, d):
            continue
        start, end = spots[c].centre, spots[d].centre
        if a != b:
            if lines_cross(spots[a].centre, spots[b].centre, start, end):
                crossings.append((a, b, c, d))
        elif spots[a].gap_to_line(start, end) < min(spots[c].size, spots[d].size) * _KEEP_CLEAR:
            blocked.append((a,))
    words = "The track crosses itself among spaces {}. Lead it round instead."
    yield from _problem("crossing", words, crossings)
    words = "Another stretch of track runs through or against space {}. Move one of them aside."
    yield from _problem("track-through-space", words, list(dict.fromkeys(blocked)))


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


def _hairpins(spots: _Spots, links: Sequence[_Link]) -> Iterator[Problem]:
    """Bends too sharp to draw a ribbon round. At a fork, the straightest way through counts."""
    headings: dict[SpaceId, list[float]] = {}
    for link in links:
        for here, there in (link, link[::-1]):
            if spots[here].shape == RIBBON:
                heading = bearing(spots[here].centre, spots[there].centre)
                headings.setdefault(here, []).append(heading)
    spaces = [
        (space,)
        for space, ways in headings.items()
        if len(ways) > 1
        and 180 - max(abs(turn_between(*pair)) for pair in combinations(ways, 2)) > _SHARPEST_TURN
    ]
    yield from _problem("hairpin", "The track doubles back at space {}. Widen the bend.", spaces)


def _limits(area: Box) -> str:
    return f"{area.x:g} to {area.right:g} mm across and {area.y:g} to {area.bottom:g} mm down"


def _off_the_board(surface: Surface, spots: _Spots, slack: float) -> Iterator[Problem]:
    area = surface.area.inset(-slack)
    spaces = [(space,) for space, spot in spots.items() if not area.contains(spot.bounds)]
    words = f"The edge cuts off space {{}}. Keep every space within {_limits(surface.area)}."
    yield from _problem("off-board", words, spaces)


def _panels(
    surface: Surface, spots: _Spots, links: Sequence[_Link], needs: SurfaceNeeds, slack: float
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
            a for a, b in links if box.gap_to_line(spots[a].centre, spots[b].centre) == 0
        ]
        words = f"{panel} covers the track at space {{}}. Move one of them."
        yield from _problem("panel", words, [(space,) for space in hidden])
    for (name, box), (other, other_box) in combinations(surface.panels.items(), 2):
        if box.gap_to(other_box) < -slack:
            yield Problem("panel", f"The panels '{name}' and '{other}' overlap. Move them apart.")
