"""Makes room on a ribbon, or closes a gap in it, by sliding spaces along the course that it has."""

import math
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

from printplay.board.model import Graph, moves_of
from printplay.board.printable import printable_problems
from printplay.draw.geometry import Point, between
from printplay.draw.spots import RIBBON
from printplay.games.custom.placement import NEEDS

SNUG = 22.0  # in mm; no track is narrowed past this to save laying it out afresh
_LOOSEST = 0.5  # the longest gap between two spaces of a ribbon, in track widths
_UNEVEN = 0.12  # by how much a space's length may change before more of its neighbours share that


def narrowed(graph: Graph, share: float, changed: Collection[str] = ()) -> Graph | None:
    """A copy with smaller spaces at the same places. None if its ribbon would come apart."""
    old, copy = graph.graph["space"], graph.copy()
    copy.graph["space"] = width = max(min(old, SNUG), math.floor(old * share * 10) / 10)
    for node in (node for node in copy.nodes.values() if "x" in node):
        size = max(width, round(node["size"] * width / old, 1))
        node["size"] = width if node["shape"] == RIBBON else size
    for a, b, move in moves_of(copy) if width < old else ():
        if a in changed or b in changed:
            continue
        ends = copy.nodes[a], copy.nodes[b]
        if not move.get("via") and all("x" in node for node in ends):
            gap = math.dist(*map(_centre, ends)) - (ends[0]["size"] + ends[1]["size"]) / 2
            if gap > _LOOSEST * width and RIBBON in (ends[0]["shape"], ends[1]["shape"]):
                return None
    return copy


def respaced(graph: Graph, near: Collection[str]) -> Graph | None:
    """A copy, for new spaces within one stretch, or for a gap between the two `near` ones."""
    new = [space for space, node in graph.nodes.items() if "x" not in node]
    free = [space for space in new or near if _slides(graph, space)]
    if not free or (new and (near or len(free) < len(new))) or len(near) > 2:
        return None
    run = _run_through(graph, free[0])
    if not {*new, *near} <= {*run} or run[0] == run[-1]:
        return None
    places = [run.index(space) for space in new or near]
    reach = math.ceil(max(1, len(new)) / _UNEVEN / 2)
    for part in (run[max(0, min(places) - reach - 1) : max(places) + reach + 2], run):
        if (trial := _evened(graph, part)) and not printable_problems(trial, NEEDS):
            return trial
    return None


def _slides(graph: Graph, space: str) -> bool:
    node = graph.nodes[space]
    moves = [*graph.in_edges(space, data=True), *graph.out_edges(space, data=True)]
    return (
        len(graph.pred[space]) == len(graph.succ[space]) == 1
        and node.get("shape", RIBBON) == RIBBON
        and space not in graph.graph.get("pinned", ())
        and not any(move.get("via") for *_, move in moves)
    )


def _run_through(graph: Graph, space: str) -> list[str]:
    """The spaces that can slide with it, and the fixed one at each end."""
    run = [space]
    for ways in (graph.pred, graph.succ):
        while _slides(graph, run[-1]) and run[-1] not in run[:-1]:
            run.extend(ways[run[-1]])
        run.reverse()
    return run[::-1]


def _evened(graph: Graph, run: Sequence[str]) -> Graph | None:
    nodes, width = [graph.nodes[space] for space in run], graph.graph["space"]
    course = _smoothed([_centre(node) for node in nodes if "x" in node])
    marks = [0.0, *accumulate(math.dist(a, b) for a, b in pairwise(course))]
    first, last = (max(0, node["size"] - width) / 2 for node in (nodes[0], nodes[-1]))
    step = (marks[-1] - first - last) / (len(run) - 1)
    centres = [_along(course, marks, first + step * n) for n in range(1, len(run) - 1)]
    room = min([step, *(math.dist(a, b) for a, b in pairwise(centres))]) - 0.3
    if room < min(width, SNUG) - 0.2 or step > (1 + _LOOSEST) * width:
        return None
    moved = graph.copy()
    for space, (x, y) in zip(run[1:-1], centres, strict=True):
        moved.nodes[space].update(x=round(x, 1), y=round(y, 1), size=width, shape=RIBBON)
    return narrowed(moved, room / width) if room < width else moved


def _smoothed(points: list[Point]) -> list[Point]:
    """A curve through them, by the four-point scheme, so that sliding cuts no corner."""
    for _ in range(2):
        known = [complex(*point) for point in (points[0], *points, points[-1])]
        fours = zip(known, known[1:], known[2:], known[3:], strict=False)
        finer = [z for a, b, c, d in fours for z in (b, (9 * (b + c) - a - d) / 16)]
        points = [*((z.real, z.imag) for z in finer), points[-1]]
    return points


def _along(course: Sequence[Point], marks: Sequence[float], distance: float) -> Point:
    end = next((n for n, mark in enumerate(marks) if n and mark > distance), len(marks) - 1)
    share = (distance - marks[end - 1]) / (marks[end] - marks[end - 1] or 1)
    return between(course[end - 1], course[end], share)


def _centre(node: dict[str, float]) -> Point:
    return node["x"], node["y"]
