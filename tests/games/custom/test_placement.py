"""Boards of a user's own game, laid out from their paths or from a graph."""

import math
from itertools import combinations, pairwise

import networkx as nx
import pytest

import printplay
from printplay.board.printable import printable_problems
from printplay.core.errors import UnmetError
from printplay.draw.geometry import Box, Size, bearing, lines_cross, turn_between
from printplay.games.custom.paths import names_in
from printplay.games.custom.placement import NEEDS, is_shape_honoured, place
from printplay.layout.network.engine import Layouts

FORK = ["start 1..8 fork a1..a4 gate 9..16 lair", "fork b1..b9 gate"]
TRACKS = {
    "two spaces": ["start end"],
    "three even ways": ["start 1..5 x a1..a3 y 6..9 end", "x b1..b3 y", "x c1..c3 y"],
    "a nested fork": ["start 1..20 end", "3 a1..a10 15", "a2 b1..b4 a8"],
    "shortcuts": ["start 1..30 end", "4 6", "12 25"],
    "spurs": ["start 1..20 end", "5 a1..a4", "12 b1"],
    "a tail and a loop": ["start a1..a4 1..18 1"],
    "a figure of eight": ["start 1..6 x 7..18 x 19..24 start"],
}


@pytest.fixture
def laid_out(tmp_path):
    def load(paths, shape="", size=None, seed=1):
        lines = ['format = 1\ngame = "custom"\ntitle = "Trial"\n[board]', f"paths = {paths}"]
        lines += [f'shape = "{shape}"'] * bool(shape)
        (file := tmp_path / "game.toml").write_text("\n".join(lines))
        graph = printplay.load(file).graph
        if size or seed != 1:
            place(graph, size, seed)
        assert printable_problems(graph, NEEDS) == []
        return graph

    return load


def centre(graph, space):
    return graph.nodes[space]["x"], graph.nodes[space]["y"]


def bridges(graph):
    return [(a, b) for a, b, is_bridge in graph.edges(data="crossing") if is_bridge]


def crossings(graph):
    lines = [
        line
        for a, b, via in graph.edges(data="via", default=())
        for line in pairwise([centre(graph, a), *map(tuple, via), centre(graph, b)])
    ]
    return sum(lines_cross(*p, *q) for p, q in combinations(lines, 2) if not {*p} & {*q})


def turns_round(graph, route, point):
    bearings = [bearing(point, centre(graph, space)) for space in route]
    return sum(turn_between(*pair) for pair in pairwise(bearings)) / 360


@pytest.mark.parametrize("paths", TRACKS.values(), ids=TRACKS)
def test_usual_boards_are_one_roomy_ribbon(laid_out, paths):
    graph = laid_out(paths)
    assert graph.graph["space"] >= 22
    assert graph.nodes["start"]["size"] > 1.3 * graph.graph["space"]
    assert not bridges(graph)
    assert not crossings(graph)
    plain = [space for space in graph if graph.degree(space) == 2 and space != "start"]
    assert {graph.nodes[space]["shape"] for space in plain} <= {"ribbon"}


def test_a_fork_parts_widely_and_the_track_fills_the_sheet(laid_out):
    graph = laid_out(FORK)
    for junction in ("fork", "gate"):
        here = centre(graph, junction)
        ways = [bearing(here, centre(graph, other)) for other in nx.all_neighbors(graph, junction)]
        assert min(abs(turn_between(*pair)) for pair in combinations(ways, 2)) > 60
    used, (width, height) = Box.of_points(centre(graph, n) for n in graph), graph.graph["board"]
    assert used.width > 0.7 * width
    assert used.height > 0.6 * height


def test_a_step_straight_back_has_its_own_road(laid_out):
    graph = laid_out(["start 1..12 end", "7 6"])
    assert [(a, b) for a, b, via in graph.edges(data="via") if via] == [("7", "6")]


def test_a_seed_gives_one_layout(laid_out, fresh_tracks):
    first = laid_out(FORK, seed=2)
    again, other = first.copy(), first.copy()
    place(other, None, 3)
    place(again, None, 2)
    assert dict(again.nodes) == dict(first.nodes) != dict(other.nodes)


def test_a_spiral_coils_inwards(laid_out):
    graph = laid_out(["start 1..63"], "spiral")
    route, goal = list(graph)[:-1], centre(graph, "63")
    assert abs(turns_round(graph, route, goal)) > 2
    assert is_shape_honoured(graph)


def test_a_loop_goes_clockwise_round_the_title(laid_out):
    graph = laid_out(["start 1..35 start"], "ring")
    title = Box(*graph.graph["panels"]["title"]).centre
    assert turns_round(graph, [*graph, "start"], title) == pytest.approx(1)
    assert is_shape_honoured(graph)


@pytest.mark.parametrize(
    ("paths", "shape"),
    [(["start 1..12"], "ring"), (["start 1..15 start"], "spiral")],
)
def test_a_shape_that_the_paths_cannot_take(laid_out, paths, shape):
    assert not is_shape_honoured(laid_out(paths, shape))


@pytest.mark.parametrize(
    ("source", "fewest_bridges"),
    [
        (nx.grid_2d_graph(4, 5), 0),
        (nx.wheel_graph(9), 0),
        (nx.balanced_tree(3, 2), 0),
        (nx.DiGraph([(0, 1), (1, 0), (1, 1), (1, 2)]), 0),
        (nx.disjoint_union(nx.path_graph(4), nx.cycle_graph(3)), 0),
        (nx.complete_bipartite_graph(3, 3), 1),
    ],
)
def test_any_graph_can_be_printed(laid_out, source, fewest_bridges):
    graph = laid_out(["start 1..3"], "spiral")  # the quickest to load
    graph.remove_nodes_from(list(graph))
    graph.graph["shape"] = ""
    graph.add_nodes_from(map(str, source), kind="plain")
    graph.add_edges_from(((str(a), str(b)) for a, b in source.edges), kind="path")
    place(graph, None, 1)
    assert printable_problems(graph, NEEDS) == []
    assert len(bridges(graph)) == fewest_bridges
    assert fewest_bridges != 0 or not crossings(graph)


def test_a_tangle_of_bridges_gets_a_warning(laid_out, tmp_path):
    laid_out([f"s{a} s{b}" for a, b in combinations(range(16), 2)])
    verdict = printplay.check(tmp_path / "game.toml")
    assert [warning.code for warning in verdict.warnings] == ["tangled"]


def test_a_board_that_is_too_small_suggests_one_that_fits(laid_out):
    graph = laid_out(["start 1..63"], "spiral")
    with pytest.raises(UnmetError, match=r"(\d+)x(\d+)mm would do") as raised:
        place(graph, Size(210, 148), 1)
    suggested = next(
        word for word in str(raised.value).split() if word.endswith("mm") and "x" in word
    )
    size = Size(*map(float, suggested.removesuffix("mm").split("x")))
    place(graph, size, 1)
    assert graph.graph["board"] == list(size)
    assert printable_problems(graph, NEEDS) == []


def tube(loops):
    rings = [f"a{n} b{n} c{n} a{n}" for n in range(loops)]
    return [*rings, *(f"{side}0..{side}{loops - 1}" for side in "abc")]


def placed_on(laid_out, paths, size):
    graph = laid_out(["start 1..3"], "spiral")  # the quickest to load
    graph.remove_nodes_from(list(graph))
    graph.graph["shape"] = ""
    for names in map(names_in, paths):
        graph.add_nodes_from(names, kind="plain")
        nx.add_path(graph, names, kind="path")
    place(graph, size, 1)
    return graph


def test_nested_loops_are_given_a_board_that_needs_no_bridge(laid_out, monkeypatch):
    monkeypatch.setattr(Layouts, "best", lambda *_: None)  # slow, and too narrow for such a tube
    with pytest.raises(UnmetError, match="1200x1200mm would do"):
        placed_on(laid_out, tube(30), Size(1189, 841))
    graph = placed_on(laid_out, tube(30), None)
    assert graph.graph["board"] == [1200, 1200]
    assert printable_problems(graph, NEEDS) == []
    assert not bridges(graph)


def test_loops_too_deep_for_any_board_are_refused(laid_out, monkeypatch):
    monkeypatch.setattr(Layouts, "best", lambda *_: None)
    monkeypatch.setattr("printplay.layout.network.folding._EFFORT", 0)
    with pytest.raises(UnmetError, match=r"about 1\d{3} mm a side, which is over the limit"):
        placed_on(laid_out, tube(40), None)


def test_a_short_track_fills_a_large_board(laid_out):
    graph = laid_out(["start 1..20"], size=Size(841, 594))
    assert max(math.dist(centre(graph, a), centre(graph, b)) for a, b in graph.edges()) > 70


def test_a_mesh_on_a_small_board_is_refused_and_not_bridged(laid_out):
    rows = [f"{row}1..{row}5" for row in "abcd"]
    graph = laid_out([*rows, *(f"a{n} b{n} c{n} d{n}" for n in range(1, 6))])
    with pytest.raises(UnmetError):
        place(graph, Size(180, 130), 1)
