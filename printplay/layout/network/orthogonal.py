"""Draws a planar graph with right angles and the fewest bends, by Tamassia's minimum-cost flow.

It never fails if no bead has more than four ways. Directions count quarter turns from east, and
each face lies on the side to which they increase.
"""

from collections.abc import Container, Hashable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import networkx as nx
import numpy as np

from printplay.layout.network.embedding import Faces, corners_of
from printplay.layout.network.model import Link
from printplay.layout.network.segments import Points

MOST_WAYS = 4
_BEND, _TURN_AT_A_BEAD, _PER_RADIAN, _JITTER = 80, 10, 25, 3  # costs

_Ways = list[dict[int, int]]  # each point's neighbour in each direction


class Drawing(NamedTuple):
    """Points on a grid: first the beads, then the bends. `routes` has the points of each edge."""

    cells: list[tuple[int, int]]
    routes: dict[Link, list[int]]


def orthogonal_drawing(
    faces: Faces, sketch: Points, rng: Random, folds: Sequence[int] = ()
) -> Drawing:
    """Where the number of bends allows, the widest angles of `sketch` are the flat ones.

    `folds` turns each bead by so many quarters more, which bends the edges between unlike beads.
    It also gathers the bends on a few edges, so that nested loops have their beads on one side.
    """
    walks = [faces.outer, *faces.inner]
    costs = _narrowness(faces, sketch)
    turns, bends = _shape(walks, costs, rng)
    if folds:
        turns, bends = _shape(walks, costs, rng, {edge for edge in bends if bends[edge] > 1})
    ways: _Ways = [{} for _ in range(max(map(max, walks)) + 1)]
    onward = {(a, b): c for walk in walks for a, b, c in corners_of(walk)}
    routes: dict[Link, list[int]] = {}
    fringe = [(faces.outer[0], faces.outer[1], 0)]
    while fringe:
        a, b, heading = fringe.pop()
        if (a, b) in routes:
            continue
        bend = bends[a, b] - bends[b, a] + (folds[b] - folds[a] if folds else 0)
        route = [a, *range(len(ways), len(ways) + abs(bend)), b]
        ways += [{} for _ in route[2:]]
        routes[a, b], routes[b, a] = route, route[::-1]
        fringe.append((a, onward[b, a], heading + 2 + turns[b, a]))
        for here, there in pairwise(route):
            _join(ways, here, there, heading)
            heading += turns[a, b] if there == b else 1 if bend > 0 else -1
        fringe.append((b, onward[a, b], heading))
    count = len(ways)
    _cut_into_rectangles(ways)
    cells = list(zip(_positions(ways, 0), _positions(ways, 1), strict=True))
    return Drawing(cells[:count], routes)


def _narrowness(faces: Faces, sketch: Points) -> dict[Link, int]:
    """The cost of opening out the angle at the end of each edge of each inner face."""
    corners = [corner for walk in faces.inner for corner in corners_of(walk)]
    before, here, after = sketch[np.array(corners, dtype=np.intp).reshape(-1, 3).T]
    turns = np.angle((after - here) * (here - before).conj())
    turns = np.clip(turns * np.sign(turns.sum()), 0, np.pi / 2)
    costs = np.rint(turns * _PER_RADIAN).astype(int).tolist()
    return {(a, b): cost for (a, b, _), cost in zip(corners, costs, strict=True)}


def _shape(
    walks: list[list[int]], costs: dict[Link, int], rng: Random, cheap: Container[Link] = ()
) -> tuple[dict[Link, int], dict[Link, int]]:
    """For each edge of each walk: the quarter turns at its end, and its bends towards the face.

    A unit of flow is a right angle. A bead has four to share among its faces, and a bend passes
    one from a face to the next.
    """
    face_of = {(a, b): n for n, walk in enumerate(walks) for a, b, _ in corners_of(walk)}
    flows: nx.MultiDiGraph[Hashable] = nx.MultiDiGraph()
    for n, walk in enumerate(walks):
        flows.add_node(~n, demand=len(walk) + (-4 if n else 4))
    for (a, b), face in face_of.items():
        cost = costs.get((a, b), 0)
        flows.add_node(b, demand=flows.nodes.get(b, {}).get("demand", -4) + 1)
        flows.add_edge(b, ~face, (a, "straight"), weight=cost, capacity=1)
        flows.add_edge(
            b, ~face, (a, "wide"), weight=cost + _TURN_AT_A_BEAD + rng.randrange(_JITTER)
        )
        if face != face_of[b, a]:
            bend = (_BEND // 4 if (a, b) in cheap else _BEND) + rng.randrange(_JITTER)
            flows.add_edge(~face, ~face_of[b, a], (a, b), weight=bend)
    _, flow = nx.network_simplex(flows)
    turns, bends = {}, {}
    for (a, b), face in face_of.items():
        turns[a, b] = 1 - flow[b][~face][a, "straight"] - flow[b][~face][a, "wide"]
        bends[a, b] = flow[~face].get(~face_of[b, a], {}).get((a, b), 0)
    return turns, bends


def _join(ways: _Ways, a: int, b: int, heading: int) -> None:
    ways[a][heading % 4], ways[b][(heading + 2) % 4] = b, a


def _cut_into_rectangles(ways: _Ways) -> None:
    """Carry each edge on from a reflex corner to the side that faces it."""
    arrivals = [(point, (back + 2) % 4) for point, out in enumerate(ways) for back in out]
    for corner, heading in arrivals:
        if heading in ways[corner] or (heading + 1) % 4 in ways[corner]:
            continue
        a, b = _side_ahead(ways, corner, heading) or _add_frame(ways, heading)
        ways.append({})
        _join(ways, a, len(ways) - 1, heading + 1)
        _join(ways, len(ways) - 1, b, heading + 1)
        _join(ways, corner, len(ways) - 1, heading)


def _side_ahead(ways: _Ways, corner: int, heading: int) -> Link | None:
    """Walk round the face until it has made one quarter turn. The outer face may never do so."""
    here, way = corner, heading
    while True:
        way += next(turn for turn in (1, 0, -1, -2) if (way + turn) % 4 in ways[here])
        if way == heading + 1:
            return here, ways[here][way % 4]
        here = ways[here][way % 4]
        if here == corner and way == heading - 4:
            return None


def _add_frame(ways: _Ways, heading: int) -> Link:
    """Add a rectangle round everything, and return its side that lies in that direction."""
    first = len(ways)
    ways += [{} for _ in range(4)]
    for side in range(4):
        _join(ways, first + side, first + (side + 1) % 4, heading + 1 + side)
    return first, first + 1


def _positions(ways: _Ways, heading: int) -> list[int]:
    """Each point's least distance in that direction, if every edge is at least 1 long."""
    lines = list(range(len(ways)))
    for first, out in enumerate(ways):
        point = first
        while (heading + 3) % 4 not in out and heading + 1 in ways[point]:
            point = ways[point][heading + 1]
            lines[point] = first
    order = nx.DiGraph(
        [(lines[n], lines[out[heading]]) for n, out in enumerate(ways) if heading in out]
    )
    ranks = {n: rank for rank, layer in enumerate(nx.topological_generations(order)) for n in layer}
    return [ranks[line] for line in lines]
