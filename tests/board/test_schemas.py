"""A game's schema accepts a graph only if its layout file can hold it."""

import copy
from collections import Counter
from dataclasses import replace
from random import Random

import networkx as nx
import numpy as np
import pytest
from support import ROOT

import printplay
from printplay.games.registry import find_game

SAMPLES = sorted((ROOT / "tests" / "formats").glob("*.toml"))
VALUES = [0, 1, 3, -1, 2.5, 1e9, float("nan"), "", "x", "circle", None, True, [], [1, 1], [2, 3]]
every_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)


def change_at_random(graph, rng):
    a, b, other = rng.sample(list(graph), 3)
    *edge, kind = rng.choice(list(graph.edges(keys=True, data="kind")))
    node = graph.nodes[a]
    changes = [
        lambda: graph.remove_node(a),
        lambda: graph.add_node(rng.choice([len(graph), "Z"]), **node),
        lambda: graph.remove_edge(*edge),
        lambda: graph.add_edge(a, b, kind=kind),
        lambda: graph.add_edges_from([(a, b), (b, a)], kind=kind),
        lambda: node.update(kind=graph.nodes[other]["kind"]),
        lambda: node.update({rng.choice(list(node)): rng.choice(VALUES)}),
        lambda: node.pop(rng.choice(list(node))),
        lambda: graph.graph.update({rng.choice(list(graph.graph)): rng.choice(VALUES)}),
    ]
    rng.choice(changes)()


def assert_saved_without_loss(board):
    graph, again = board.graph, printplay.load(printplay.save(board, "board.toml")).graph
    assert set(again) == set(graph)
    assert Counter(again.edges(data="kind")) == Counter(graph.edges(data="kind"))
    assert all(again.nodes[space].items() <= graph.nodes[space].items() for space in graph)


@every_sample
def test_a_changed_graph_is_saved_whole_or_refused(sample):
    original, refused = printplay.load(sample), 0
    for seed in range(60):
        board = replace(original, graph=copy.deepcopy(original.graph))
        change_at_random(board.graph, Random(seed))
        try:
            assert_saved_without_loss(board)
        except printplay.CheckError:
            refused += 1
            assert [problem.code for problem in printplay.check(board).problems] == ["broken-graph"]
    assert refused > (10 if original.game == "custom" else 20)  # whose edges are its own to choose


def test_a_program_may_use_numpy_numbers():
    board = printplay.load("captain-america-orbit")
    for node in board.graph.nodes.values():
        node.update({key: np.array(node[key])[()] for key in ("x", "y", "advance") if key in node})
    assert printplay.check(board).ok
    assert_saved_without_loss(board)


@every_sample
def test_an_edit_gives_a_valid_copy_and_leaves_the_original_alone(sample):
    board = printplay.load(sample)
    game, rng = find_game(board.game), Random(1)
    theme, spaces = game.theme("default").theme, list(board.graph)
    for space in rng.sample(spaces, min(12, len(spaces))):
        for edit in game.edits(board, space, theme):
            value = {"choice": [*edit.choices], "space": spaces}.get(edit.form, [edit.value])
            try:
                graph = game.schema.complete(edit.apply(rng.choice(value)))
                game.schema.require_valid(graph)
            except printplay.InputError:
                assert edit.form == "space"  # only a jump can be pointed at an unsuitable space
            else:
                assert_saved_without_loss(replace(board, graph=graph))
    assert nx.utils.graphs_equal(board.graph, printplay.load(sample).graph)
