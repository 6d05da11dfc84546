"""Moves come from a graph's edges."""

import networkx as nx
import pytest
from choppah_boards import write_layout
from drawn_boards import BEAT_SAMPLE, course_file
from races import race

import printplay
from printplay.engine.exact import solo_turns
from printplay.engine.moves import compile_moves, follow_jumps, successors, walk
from printplay.games.registry import find_game


def edges(*paths):
    return [edge for path in paths for edge in nx.utils.pairwise(path)]


def test_a_move_takes_either_branch_of_a_fork_forwards_and_back():
    moves = compile_moves(edges("sfabg", "fxg", "gz"), [0, 2, 3, -1, -9], "exact")
    assert (moves["s"][0], moves["s"][2], moves["s"][3]) == ((), ("a", "x"), ("b", "g"))
    assert (moves["g"][-1], moves["g"][-9]) == (("b", "x"), ("s",))


@pytest.mark.parametrize(
    ("overshoot", "near", "far"), [("exact", "e", ""), ("reach", "ez", "ez"), ("bounce", "ea", "s")]
)
def test_a_move_past_a_dead_end(overshoot, near, far):
    moves = compile_moves(edges("saz", "sbce"), [3, 20], overshoot)["s"]
    assert (set(moves[3]), set(moves[20])) == (set(near), set(far))


def test_a_move_goes_round_a_loop_and_never_turns_straight_back():
    assert compile_moves(edges("abca"), [7], "exact")["a"][7] == ("b",)
    assert walk(successors(edges("abcde", "edcba")), "c", 3) == [(), ("d", "b"), ("e", "a"), ()]


def test_jumps_chain_but_a_tunnel_is_taken_once():
    assert follow_jumps({1: 5, 5: 3}, 1) == [1, 5, 3]
    assert follow_jumps({1: 5, 5: 1}, 5) == [5, 1]


def test_a_state_that_cannot_finish_does_not_spoil_the_others():
    assert solo_turns([[(0, 1), (2, 1)], [(1, 1)], []]) == [2, 0, 0]


def without_space_2(graph):
    graph.remove_edge(1, 2)
    graph.add_edge(1, 3, kind="path")


def with_a_jump(graph):
    graph.add_edge(2, 3, kind="jump")


@pytest.mark.parametrize("change", [without_space_2, with_a_jump])
@pytest.mark.parametrize(
    ("layout", "actions"),
    [
        (lambda: race("spaces = 20"), [2]),
        (lambda: write_layout("S........H", house=True), [0, 0, 2]),  # two cards are dealt first
        (lambda: course_file("S . . . . . . . . . G1 . F"), [2, 0]),
    ],
    ids=["race", "choppah", "captain-america"],
)
def test_changing_an_edge_changes_play(layout, actions, change):
    board, played = printplay.load(layout()), []
    for _ in range(2):
        engine = find_game(board.game).engine(board)
        state = engine.start(2)
        for action in actions:
            state.apply(action)
        played.append((max(state.view(0)[0].pawns.values()), engine.exact()["solo_turns"]))
        if len(played) == 1:
            change(board.graph)
    (end, turns), (new_end, new_turns) = played
    assert (end, new_end) == (2, 3) and new_turns != turns


def test_a_new_edge_gives_spider_man_a_new_move():
    board = printplay.load(BEAT_SAMPLE)
    home = find_game(board.game).start(board, 2).view(0)[0].pawns["pawn"]
    board.graph.add_edge(home, home + 10, kind="path")
    state = find_game(board.game).start(board, 2)
    for action in (0, 1, 1):  # a card for each player, then a roll of 1
        state.apply(action)
    assert f"Go to {home + 10}" in state.action_names().values()
