"""Rule numbers are the rulebook's. Pieces are listed seat by seat, the Captain first."""

import pytest
from drawn_boards import course_file

import printplay
from printplay.engine.state import CHANCE
from printplay.games.captain_america.rules import CAPTAIN, FALCON
from printplay.games.registry import find_game

#        0 1 2 3  4 5   6 7 8  9 10  11 12 13 14 15 16
TRACK = "S . . G4 . R25 . . G1 . R13 G2 .  .  .  .  F"


def game(*positions, track=TRACK, spinner=None):
    board = printplay.load(course_file(track, spinner))
    state = find_game("captain-america").start(board, len(positions) // 2)
    state.positions = list(positions)
    state.held = [track.split()[number][0] == "R" for number in positions]
    return state


def spin(state, number, piece=None):
    """With `piece`, the spin must leave a choice; without, it must not."""
    state.apply(number)
    assert (state.actor != CHANCE) is (piece is not None)
    if piece is not None:
        state.apply(piece)
    return state


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rules_1_and_2_two_pieces_each_and_turns_in_order(players):
    state = find_game("captain-america").start(printplay.load(course_file(TRACK)), players)
    assert state.positions == [0] * 2 * players
    assert [spin(state, 5, CAPTAIN).seat for _ in range(players)] == [*range(1, players), 0]


@pytest.mark.parametrize("players", [1, 5])
def test_other_numbers_of_players_are_refused(players):
    with pytest.raises(printplay.InputError, match="2 to 4 players"):
        game(*[0, 0] * players)


def test_the_spinner_is_1_to_6_unless_the_layout_says_otherwise():
    assert list(game(0, 0, 0, 0).actions()) == [1, 2, 3, 4, 5, 6]
    assert list(game(0, 0, 0, 0, spinner=[1, 1, 4]).actions()) == [1, 1, 4]


def test_rules_3_and_4_a_spin_moves_the_one_chosen_piece():
    assert spin(game(0, 4, 0, 0), 2, CAPTAIN).positions == [2, 4, 0, 0]
    assert spin(game(0, 4, 0, 0), 2, FALCON).positions == [0, 6, 0, 0]


def test_rule_5_green_advances_and_passing_it_does_not():
    assert spin(game(0, 0, 0, 0), 3, CAPTAIN).positions[0] == 7
    assert spin(game(0, 0, 0, 0), 4, CAPTAIN).positions[0] == 4


def test_a_green_bonus_resolves_the_space_that_it_ends_on():
    state = spin(game(0, 0, 0, 0, track="S G1 G2 . R1 G1 . F"), 1, CAPTAIN)
    assert (state.positions[0], state.held[0]) == (4, True)
    assert spin(game(0, 0, 7, 0), 3, CAPTAIN).positions == [7, 0, 9, 0]


def test_rule_6_red_holds_until_a_release_number_which_moves_it():
    state = spin(game(0, 0, 0, 0), 5, CAPTAIN)
    spin(state, 1, CAPTAIN)
    assert (spin(state, 4).positions[:2], state.seat) == ([5, 0], 1)
    spin(state, 1, CAPTAIN)
    assert (spin(state, 2).positions[:2], state.held[0]) == ([7, 0], False)


def test_a_release_move_resolves_the_space_that_it_ends_on():
    state = spin(game(5, 0, 0, 0), 5)
    assert (state.positions[0], state.held[0]) == (10, True)


def test_a_release_number_that_overshoots_frees_nothing():
    state = spin(game(1, 0, 0, 0, track="S R16 G1 . F"), 6)
    assert (state.positions[0], state.held[0]) == (1, True)


def test_rule_7_a_held_piece_stops_its_mate():
    assert spin(game(1, 5, 0, 0), 1).positions == [1, 5, 0, 0]


def test_rule_7_with_both_held_the_rear_is_freed_first_and_stays():
    state = spin(game(10, 5, 0, 0), 3)  # frees only the one in front
    assert (state.positions[:2], state.held[:2]) == ([10, 5], [True, True])
    spin(spin(state, 1, CAPTAIN), 2)
    assert (state.positions[:2], state.held[:2]) == ([10, 5], [True, False])
    spin(spin(state, 1, CAPTAIN), 3)
    assert (state.positions[:2], state.held[:2]) == ([13, 5], [False, False])
    assert spin(spin(state, 2, CAPTAIN), 1, FALCON).positions[1] == 6


def test_rule_8a_a_rival_is_bounced_to_the_next_red_and_held():
    state = spin(game(0, 0, 4, 0), 4, CAPTAIN)
    assert (state.positions, state.held[2]) == ([4, 0, 5, 0], True)


def test_rule_8a_a_rival_bounced_to_green_is_helped_and_may_bounce_in_turn():
    assert spin(game(0, 7, 1, 0), 1, CAPTAIN).positions == [1, 9, 7, 0]


def test_rule_8b_your_own_piece_gives_another_spin_for_the_same_piece():
    state = spin(game(0, 2, 0, 0), 2, CAPTAIN)
    assert state.seat == 0
    assert (spin(state, 4).positions, state.seat) == ([6, 2, 0, 0], 1)


def test_the_extra_spin_is_lost_if_it_overshoots():
    state = spin(spin(game(13, 14, 0, 0), 1, CAPTAIN), 3)
    assert (state.positions, state.seat) == ([14, 14, 0, 0], 1)


def test_on_a_crowded_space_rivals_are_bounced_before_the_extra_spin():
    state = spin(game(0, 4, 4, 0, 0, 4), 4, CAPTAIN)
    assert (state.positions, state.seat) == ([4, 4, 5, 0, 0, 5], 0)
    assert spin(state, 2).positions[0] == 6


def test_a_bounced_piece_that_meets_its_mate_spins_out_of_turn():
    state = spin(game(0, 0, 1, 7), 1, CAPTAIN)
    assert (state.seat, state.roller(), state.chance_name()) == (0, 1, "Spin again")
    assert (spin(state, 2).positions, state.seat) == ([1, 0, 9, 7], 1)


def test_red_is_shared_freely():
    state = spin(game(0, 0, 5, 0), 5, CAPTAIN)
    assert (state.positions, state.seat) == ([5, 0, 5, 0], 1)


def test_rule_9_the_only_move_is_forced_even_into_capture():
    assert spin(game(15, 0, 0, 0), 5).held[:2] == [False, True]


def test_rule_10_after_the_last_green_a_bounce_goes_home():
    assert spin(game(12, 0, 14, 0), 2, CAPTAIN).positions == [14, 0, 16, 0]


def test_being_bounced_home_can_win():
    assert spin(game(12, 0, 14, 16), 2, CAPTAIN).winner == 1


def test_rule_11_the_finish_takes_an_exact_count_and_otherwise_the_turn_passes():
    state = spin(game(14, 15, 0, 0), 3)
    assert (state.positions, state.seat) == ([14, 15, 0, 0], 1)
    assert spin(game(14, 15, 0, 0), 2).positions == [16, 15, 0, 0]


def test_rule_12_both_pieces_must_be_home():
    assert spin(game(15, 0, 0, 0), 1, CAPTAIN).winner is None
    state = spin(game(16, 15, 0, 0), 1)
    assert (state.winner, list(state.actions())) == (0, [])


def test_a_copy_is_independent():
    state = spin(game(0, 2, 0, 0), 2, CAPTAIN)
    spin(state.copy(), 3)
    assert spin(state, 4).positions == [6, 2, 0, 0]
