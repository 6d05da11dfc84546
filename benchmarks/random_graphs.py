"""Seeded planar graphs of five families, with at most four ways at a junction.

Each is directed, has exactly the number of spaces asked for, and starts at node 0.
"""

import math
from random import Random

import networkx as nx

MOST_WAYS = 4


def _add_way(graph, first, count, last=None):
    """Lead `count` new spaces from one space, and on to another if it is given."""
    way = [first, *range(len(graph), len(graph) + count), *([] if last is None else [last])]
    nx.add_path(graph, way)
    return way


def _add_branch(graph, ways, first, last, count):
    """Add a way between two spaces, unless it would crowd a junction or need a bridge."""
    if graph.has_edge(first, last) or max(graph.degree[first], graph.degree[last]) >= MOST_WAYS:
        return
    trial = nx.Graph(graph)
    trial.add_edge(first, last)
    if nx.is_planar(trial):
        ways.append(_add_way(graph, first, count, last))


def forks(count, rng):
    """A track that parts into two or three ways, again and again."""
    graph, here = nx.DiGraph(), 0
    graph.add_node(here)
    while True:
        lead = rng.randint(2, 8)
        branches = [rng.randint(2, 9) for _ in range(rng.choice((2, 2, 2, 3)))]
        if len(graph) + lead + sum(branches) + 2 <= count:
            fork = _add_way(graph, here, lead)[-1]
            here = _add_way(graph, fork, branches[0] + 1)[-1]
            for length in branches[1:]:
                _add_way(graph, fork, length, here)
        elif here:
            _add_way(graph, here, count - len(graph))
            return graph


def nested_forks(count, rng):
    """A track with detours, which have detours of their own."""
    graph = nx.path_graph(1, nx.DiGraph)
    ways = [_add_way(graph, 0, max(6, round(count * rng.uniform(0.35, 0.55))))]
    while spare := count - len(graph):
        way = rng.choice([way for way in ways if len(way) > 4][-3:] + ways[:1])
        first = rng.randrange(1, len(way) - 3)
        last = min(first + rng.randint(2, 14), len(way) - 2)
        _add_branch(graph, ways, way[first], way[last], min(spare, rng.randint(3, 14)))
    return graph


def loops(count, rng):
    """A circuit with ways across it, side loops and dead ends."""
    graph = nx.path_graph(1, nx.DiGraph)
    ways = [_add_way(graph, 0, max(7, round(count * rng.uniform(0.4, 0.85))), 0)]
    while spare := count - len(graph):
        way, length = rng.choice(ways), min(spare, rng.randint(3, 14))
        first, last = rng.sample(way, 2)
        if rng.random() < 0.2 and graph.degree[first] < MOST_WAYS:
            _add_way(graph, first, min(length, 4))
        elif first != last or (length > 5 and graph.degree[first] < MOST_WAYS - 1):
            _add_branch(graph, ways, first, last, length)
    return graph


def ladders(count, rng):
    """Two rails, with rungs that have up to three spaces of their own."""
    apart, rung = rng.randint(1, 5), rng.randint(0, 3)
    graph = nx.path_graph(1, nx.DiGraph)
    left = right = 0
    while len(graph) + 2 * apart + rung < count or not left:
        steps = min(apart, (count - 2 - rung) // 2)
        left, right = (_add_way(graph, rail, steps)[-1] for rail in (left, right))
        _add_way(graph, left, rung, right)
    _add_way(graph, left, 1)
    graph.add_edge(right, goal := len(graph) - 1)
    _add_way(graph, goal, count - len(graph))
    return graph


def meshes(count, rng):
    """A grid of streets, some of them missing, with up to three spaces between junctions."""
    between = rng.randint(0, min(3, count // 12))
    junctions = max(4, int(count / (1 + 1.7 * between)))
    rows = max(2, round(math.sqrt(junctions / rng.uniform(1, 2))))
    grid = nx.convert_node_labels_to_integers(nx.grid_2d_graph(rows, junctions // rows))
    for street in rng.sample(sorted(grid.edges), len(grid.edges) // rng.randint(5, 12)):
        grid.remove_edge(*street)
        if not nx.is_connected(grid):
            grid.add_edge(*street)
    streets, graph = sorted(map(sorted, grid.edges)), nx.empty_graph(len(grid), nx.DiGraph)
    each, longer = divmod(count - len(grid), len(streets))
    lengths = [each + (rank < longer) for rank in range(len(streets))]
    for (a, b), length in zip(streets, rng.sample(lengths, len(lengths)), strict=True):
        _add_way(graph, a, length, b)
    return graph


FAMILIES = {
    "forks": forks,
    "nested forks": nested_forks,
    "loops": loops,
    "ladders": ladders,
    "meshes": meshes,
}


def random_graph(number):
    """The family and the graph for that number. The families take turns."""
    rng, family = Random(number), list(FAMILIES)[number % len(FAMILIES)]
    return family, FAMILIES[family](rng.randint(10, 150), rng)
