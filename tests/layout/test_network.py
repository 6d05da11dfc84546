"""The steps of laying out any graph. Whole boards are in games/custom/test_placement.py."""

import cmath
import math
from itertools import combinations, pairwise
from random import Random

import networkx as nx
import pytest

from printplay.draw.geometry import Box, Size, lines_cross
from printplay.layout.network.bridges import planar_beads
from printplay.layout.network.crowding import roomiest, tight_loops
from printplay.layout.network.embedding import embed
from printplay.layout.network.engine import Layouts
from printplay.layout.network.model import Network
from printplay.layout.network.street_grid import StreetGrid

FRAME, PANELS = Box(0, 0, 520, 380), {"title": Size(76, 25)}


def network_of(graph, between=0):
    """With so many more spaces on each edge."""
    graph = nx.convert_node_labels_to_integers(graph)
    links, count = [], len(graph)
    for a, b in graph.edges:
        links += pairwise([a, *range(count, count + between), b])
        count += between
    return Network(count, links)


def ways(*paths):
    links = [link for path in paths for link in pairwise(path)]
    return Network(max(map(max, links)) + 1, links)


def embedded(network):
    beads = planar_beads(network)
    return beads, roomiest(beads, [embed(beads, [], Random(1))], [])


def turns_along(spots):
    steps = [complex(*b.centre) - complex(*a.centre) for a, b in pairwise(spots)]
    return [cmath.phase(b / a) for a, b in pairwise(steps)]


def crossings(network, plan):
    at = [spot.centre for spot in plan.spots]
    lines = [
        line
        for a, b in network.links
        for line in pairwise([at[a], *plan.roads.get((a, b), ()), at[b]])
    ]
    return sum(lines_cross(*p, *q) for p, q in combinations(lines, 2) if not {*p} & {*q})


@pytest.mark.parametrize(
    ("graph", "crossing_number"),
    [
        (nx.complete_graph(5), 1),
        (nx.complete_bipartite_graph(3, 3), 1),
        (nx.petersen_graph(), 2),
    ],
)
def test_the_fewest_crossings_are_found(graph, crossing_number):
    beads = planar_beads(network_of(graph, 3))
    assert len(beads.crossings) == crossing_number
    assert len(beads.bridges) == crossing_number


def test_a_ladder_is_not_twisted():
    _, faces = embedded(network_of(nx.ladder_graph(12)))
    assert set(faces.outer) == set(range(24))


def test_only_a_loop_that_cannot_hold_its_track_is_lengthened():
    assert not list(tight_loops(*embedded(network_of(nx.grid_2d_graph(4, 4), 3)), 1))
    # Any face of a dodecahedron has a sixth of its edges, and must go round all the rest.
    beads, faces = embedded(network_of(nx.dodecahedral_graph(), 3))
    *_, (chains, lack) = tight_loops(beads, faces, 1)
    assert {bead for chain in chains for bead in chain} == set(faces.outer)
    assert lack > 10


@pytest.mark.parametrize(
    "graph",
    [
        nx.octahedral_graph(),
        nx.dodecahedral_graph(),
        nx.balanced_tree(3, 2),
        nx.lollipop_graph(4, 3),
        nx.cartesian_product(nx.cycle_graph(4), nx.path_graph(5)),
    ],
)
def test_streets_are_square_and_never_cross(graph):
    network = network_of(graph)
    plan = StreetGrid(network, *embedded(network), Random(1)).plan(FRAME, PANELS)
    assert not crossings(network, plan)
    assert all(a.gap_to(b) > 0 for a, b in combinations(plan.spots, 2))
    for a, b in network.links:
        route = [plan.spots[a].centre, *plan.roads.get((a, b), ()), plan.spots[b].centre]
        assert all(min(abs(x - u), abs(y - v)) < 0.1 for (x, y), (u, v) in pairwise(route))


@pytest.mark.parametrize("quarters", [0, 1, -1, 2])
def test_folded_streets_never_cross(quarters):
    network = network_of(nx.cartesian_product(nx.path_graph(6), nx.cycle_graph(4)))
    folds = [0] * 12 + [quarters] * 12
    plan = StreetGrid(network, *embedded(network), Random(1), folds).plan(FRAME, PANELS)
    assert not crossings(network, plan)
    assert all(a.gap_to(b) > 0 for a, b in combinations(plan.spots, 2))


def test_thirty_nested_loops_fit_the_largest_board():
    network = network_of(nx.cartesian_product(nx.path_graph(30), nx.cycle_graph(4)))
    layouts = Layouts(network, "", 1)
    plan = layouts.most_compact(Box(0, 0, 1179, 1172), PANELS)
    assert layouts.is_deeply_nested
    assert plan.width >= 20
    assert not plan.bridges
    assert not crossings(network, plan)


def test_a_long_track_with_a_deep_pocket_has_room():
    # Detours of detours, in a loop so long that they are specks in Tutte's drawing.
    paths, way, count = [[*range(130), 0]], range(10, 20), 130
    for _ in range(8):
        way, count = [way[1], *range(count, count + 7), way[-2]], count + 7
        paths.append(way)
    network = ways(*paths)
    plan = Layouts(network, "", 1).best(Box(0, 0, 766, 538), PANELS, 22)
    assert plan.width >= 22
    assert not crossings(network, plan)


def test_a_grid_is_drawn_as_one():
    plan = Layouts(network_of(nx.grid_2d_graph(3, 4)), "", 1).best(FRAME, PANELS, 20)
    columns, rows = ({round(spot.centre[axis]) for spot in plan.spots} for axis in (0, 1))
    assert (len(columns), len(rows)) == (4, 3)


def test_a_short_chord_does_not_pinch_a_ring():
    network = ways([*range(40), 0], [8, 40, 41, 42, 28])
    plan = Layouts(network, "ring", 1).best(FRAME, PANELS, 20)
    assert min(turns_along([*plan.spots[:40], *plan.spots[:2]])) > -0.02
    chord = [plan.spots[n].centre for n in (40, 41, 42)]
    assert math.dist(*chord[:2]) == pytest.approx(math.dist(*chord[1:]), rel=0.1)


def test_a_spiral_with_forks_always_bends_one_way():
    network = ways(range(56), [8, *range(56, 60), 15], [30, *range(60, 63), 36])
    plan = Layouts(network, "spiral", 1).best(FRAME, PANELS, 20)
    turns = turns_along(plan.spots[:55])
    assert abs(sum(turns)) > 1.5 * math.tau
    assert sum(map(abs, turns)) < 1.1 * abs(sum(turns))
    assert not crossings(network, plan)
