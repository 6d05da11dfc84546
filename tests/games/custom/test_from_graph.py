"""A game on a networkx graph."""

import copy

import networkx as nx
import pytest

import printplay
from printplay import from_graph
from printplay.engine.ruleset.effects import GoTo
from printplay.engine.ruleset.model import Reach
from printplay.games.custom.board import CustomBoard


def test_a_directed_graph_keeps_its_arrows_and_is_not_changed():
    graph = nx.MultiDiGraph([(2, 3), (1, 2), (1, 2), (0, 1), (3, 4)])
    graph.nodes[2]["kind"] = "bog"
    before = copy.deepcopy(graph)
    spaces = {"bog": {"do": "back 1"}, "inn": {"at": [3], "do": "miss a turn"}}
    board = from_graph(graph, win="reach 4", spaces=spaces, rolls={6: "roll again"}, seed=3)
    assert nx.utils.graphs_equal(graph, before)
    assert "at" not in spaces["bog"]
    assert list(board.graph.edges()) == [("0", "1"), ("1", "2"), ("2", "3"), ("3", "4")]
    kinds = [kind for _, kind in board.graph.nodes(data="kind")]
    assert kinds == ["start", "plain", "bog", "inn", "finish"]
    assert (board.seed, board.graph.graph["two_way"]) == (3, False)
    assert printplay.check(board).ok


def test_an_undirected_graph_is_two_way_with_arrows_towards_the_goal():
    graph = nx.cycle_graph(9)
    graph.add_edge(5, "nook")
    board = from_graph(graph, start=1, win="reach 3")
    assert board.graph.graph["two_way"]
    assert next(iter(board.graph)) == "1"
    assert sorted(nx.all_simple_paths(board.graph, "1", "3")) == [list("10876543"), list("123")]
    assert board.graph.has_edge("5", "nook")


def test_an_undirected_ring_can_be_lapped():
    board = from_graph(nx.cycle_graph(8), win="2 laps", two_way=False)
    assert nx.is_strongly_connected(board.graph)
    assert board.graph.number_of_edges() == 8


def test_tuples_and_names_with_spaces_survive_saving():
    graph = nx.path_graph([(0, 0), "Old Town", (0, 1), "start", "1-2", (1, 1)], nx.DiGraph)
    spaces = {"bog": {"at": (0, 1), "do": "go to old town"}}
    board = from_graph(graph, win="reach (1, 1)", spaces=spaces)
    rules = CustomBoard(printplay.load(printplay.save(board, "saved.toml")).graph).ruleset
    assert next(iter(rules.spaces)) == "start"
    assert set(rules.arrows) == {(str(a), str(b)) for a, b in graph.edges}
    assert (rules.goal, rules.spaces["(0, 1)"].do) == (Reach("(1, 1)"), GoTo("Old Town"))


def test_faults_come_together_by_key():
    graph = nx.path_graph(["start", "gate", "lair"])
    graph.nodes["gate"]["kind"] = "bgo"
    with pytest.raises(printplay.InputError) as caught:
        from_graph(
            graph, win="reach liar", titel="A", spaces={"bog": {"at": "lair", "do": "bck 1"}}
        )
    for key, fix in {
        "graph": "bog",
        "win": "lair",
        "titel": "title",
        "spaces.bog.do": "back",
    }.items():
        assert caught.match(rf"key '{key}': .*Did you mean '{fix}'")


def test_a_graph_that_cannot_be_a_board_is_refused():
    for graph, keys, message in (
        ([(0, 1)], {}, "takes a networkx graph"),
        (nx.path_graph(401), {}, "limit of 400"),
        (nx.complete_graph(41), {}, "820 edges, over the limit of 800"),
        (nx.Graph([(1, "1")]), {}, "have one name"),
        (nx.Graph([(0, 1), (1, 1)]), {}, "edge to itself"),
        (nx.empty_graph(2), {}, "has no edge"),
        (nx.path_graph(3), {"start": 7}, "unknown node '7'"),
        (nx.path_graph(3), {"length": 20}, "the graph is the board"),
    ):
        with pytest.raises(printplay.InputError, match=message):
            from_graph(graph, **keys)
