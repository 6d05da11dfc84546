"""The ring has 40 blocks: Safe at 14, 20, 27 and 40, extra dice at 11, 21 and 31, the Tower at 10.

Shortcuts A, B and C leave from the first three Safe blocks, and A3, B3 and C3 are white.
"""

import pytest
from drawn_boards import court_file

import printplay
from printplay.engine.state import CHANCE
from printplay.games.registry import find_game

DONE = ["death-row"] * 3


def game(criminals=(), liberals=(), rivals=(), rival_liberals=(), **board):
    state = find_game("capital-punishment").start(printplay.load(court_file(**board)), 2)
    for seat, (walkers, chasers) in enumerate(((criminals, liberals), (rivals, rival_liberals))):
        spaces = [*walkers, *["street"] * 4][:4] + [*chasers, "tower", "tower"][:2]
        state.places[seat] = [state.board.place[space] for space in spaces]
    return state


def where(state, seat=0):
    return [state.board.spaces[place] for place in state.places[seat]]


def rolled(state, *dice):
    assert state.actor == CHANCE
    state.apply(int("".join(map(str, dice))))
    return state


def offers(state):
    return [
        ("C" if piece < 4 else "L", where(state, state.seat)[piece], state.board.spaces[target])
        for piece, _, target in state.choices
    ]


def ends(state, kind, start):
    return {end for piece, place, end in offers(state) if (piece, place) == (kind, start)}


def move(state, *offer):
    state.apply(offers(state).index(offer))
    return state


def test_the_set_up():
    state = find_game("capital-punishment").start(printplay.load(court_file()), 2)
    assert where(state, 0) == where(state, 1) == ["street"] * 4 + ["tower"] * 2
    assert state.citizens == [15, 15]
    assert sorted(state.actions()) == [10 * a + b for a in range(1, 7) for b in range(1, 7)]


def test_entry_takes_the_whole_even_total():
    assert ends(rolled(game(), 2, 4), "C", "street") == {6}
    assert ends(rolled(game(), 6, 6), "C", "street") == {12}
    assert ends(rolled(game(), 2, 3), "C", "street") == set()
    assert move(rolled(game(), 2, 4), "C", "street", 6).seat == 1


@pytest.mark.parametrize("blocker", ["criminals", "liberals", "rivals", "rival_liberals"])
def test_any_piece_blocks_a_criminal_but_may_be_passed(blocker):
    assert ends(rolled(game(**{blocker: [6]}), 3, 3), "C", "street") == set()
    assert ends(rolled(game(**{blocker: [6]}), 4, 4), "C", "street") == {8}


def test_a_criminal_goes_forward_by_the_total_or_either_die():
    assert ends(rolled(game([2]), 1, 4), "C", 2) == {3, 6, 7}


def test_a_split_is_between_two_pieces():
    state = move(rolled(game([2, 22]), 1, 4), "C", 2, 3)
    assert (ends(state, "C", 3), ends(state, "C", 22), ends(state, "C", "street")) == (
        set(),
        {26},
        set(),
    )
    assert move(state, "C", 22, 26).seat == 1


def test_a_split_resolves_in_the_order_chosen():
    state = rolled(game([2, 3]), 1, 4)
    assert 3 not in ends(state, "C", 2)
    assert 3 in ends(move(state, "C", 3, 7), "C", 2)


def test_liberals_leave_on_any_throw_and_the_towers_block_is_their_first_step():
    assert ends(rolled(game(), 1, 4), "L", "tower") == {10, 7, 13, 6, 14}


def test_liberals_walk_the_closed_ring_either_way_and_never_back_or_into_the_street():
    assert ends(rolled(game(liberals=[2]), 2, 2), "L", 2) == {4, 40, 6, 38}


def test_liberals_do_not_walk_back_into_the_tower():
    assert ends(rolled(game(liberals=[9]), 1, 2), "L", 9) == {8, 10, 7, 11, 6, 12}


def test_liberals_use_shortcuts_both_ways_and_a_white_block_is_a_dead_end():
    assert ends(rolled(game(liberals=["A2"]), 1, 2), "L", "A2") == {"A1", "A3", 14, 13, 15}
    assert ends(rolled(game(liberals=[13]), 2, 2), "L", 13) == {11, 15, "A1", 9, 17, "A3"}


@pytest.mark.parametrize("blocker", ["criminals", "rival_liberals"])
def test_a_liberal_may_not_land_on_a_liberal_or_its_own_criminal(blocker):
    assert 7 not in ends(rolled(game(liberals=[4], **{blocker: [7]}), 1, 2), "L", 4)


def test_a_capture_costs_a_citizen_and_sends_both_pieces_home():
    state = move(rolled(game(liberals=[4], rivals=[7]), 1, 2), "L", 4, 7)
    assert (where(state)[4], where(state, 1)[0], state.citizens) == ("tower", "street", [15, 14])


def test_a_criminal_can_be_sprung_from_a_white_block():
    assert move(rolled(game([], [14], ["A3"]), 1, 2), "L", 14, "A3").citizens == [15, 14]


def test_safe_blocks_are_shared_and_nobody_is_captured_there():
    crowd = {"liberals": [17], "rivals": [14], "rival_liberals": [14]}
    state = move(rolled(game([14], **crowd), 1, 2), "L", 17, 14)
    assert (where(state)[4], where(state, 1)[0], state.citizens) == (14, 14, [15, 15])
    assert 14 in ends(rolled(game([12, 14], **crowd), 1, 1), "C", 12)


def test_a_shortcut_is_open_only_to_a_criminal_that_starts_on_its_safe_block():
    assert ends(rolled(game([14]), 1, 1), "C", 14) == {15, 16, "A1", "A2"}
    assert ends(rolled(game([13]), 2, 2), "C", 13) == {15, 17}


def test_a_white_block_takes_an_exact_landing():
    assert ends(rolled(game(["A1"]), 2, 3), "C", "A1") == {"A3"}


def test_an_odd_total_sentences_from_a_white_block_and_uses_the_whole_roll():
    state = rolled(game(["A3"]), 1, 2)
    assert ends(state, "C", "A3") == {"life", "death-row"}
    assert move(state, "C", "A3", "life").seat == 1
    assert ends(rolled(game(["A3"]), 1, 3), "C", "A3") == set()


def test_no_sentence_on_the_turn_of_arrival():
    assert ends(move(rolled(game(["A1"]), 2, 3), "C", "A1", "A3"), "C", "A3") == set()


def test_life_takes_an_exact_count_on_one_die_or_both_and_the_ring_is_not_walked_twice():
    assert ends(rolled(game([38]), 1, 2), "C", 38) == {39, 40, "life"}
    assert ends(rolled(game([38]), 3, 4), "C", 38) == {"life"}
    assert ends(rolled(game([38]), 4, 5), "C", 38) == set()


def test_an_odd_total_moves_one_criminal_from_life_to_death_row_which_is_final():
    state = move(rolled(game(["life", "life"]), 3, 4), "C", "life", "death-row")
    assert (where(state)[:2], state.seat) == (["death-row", "life"], 1)
    assert ends(rolled(game(["life"]), 3, 3), "C", "life") == set()
    assert ends(rolled(game(["death-row"]), 3, 4), "C", "death-row") == set()


def test_liberals_enter_life_by_exact_count_and_one_may_leave_the_same_way():
    assert ends(rolled(game(liberals=[39]), 2, 2), "L", 39) == {"life", 1, 37, 3, 35}
    assert ends(rolled(game(liberals=["life"]), 1, 1), "L", "life") == {40, 39, 1}


def test_one_liberal_in_life_is_no_raid():
    state = move(rolled(game([], [39], ["life"]), 1, 1), "L", 39, "life")
    assert (where(state)[4], where(state, 1)[0]) == ("life", "life")


def test_the_raid_springs_every_rival_in_life_and_nobody_else():
    state = game(["life"], ["life", 39], ["life", "life", "death-row"])
    move(rolled(state, 1, 1), "L", 39, "life")
    assert where(state) == ["life", *["street"] * 3, "tower", "tower"]
    assert (where(state, 1)[:3], state.citizens) == (["street", "street", "death-row"], [15, 13])


def test_a_raid_happens_even_on_an_empty_cell():
    state = move(rolled(game(liberals=["life", 39]), 1, 1), "L", 39, "life")
    assert (where(state)[4:], state.citizens) == (["tower", "tower"], [15, 15])


def test_the_extra_die_moves_the_same_piece_before_the_other_half():
    state = rolled(move(rolled(game([19, 2]), 2, 3), "C", 19, 21), 4)
    assert offers(state) == [("C", 21, 25)]
    assert ends(move(state, "C", 21, 25), "C", 2) == {5} and not ends(state, "C", 25)


def test_a_liberal_gets_the_extra_die_too():
    state = move(rolled(game(liberals=[33]), 1, 1), "L", 33, 31)
    assert list(state.actions()) == [1, 2, 3, 4, 5, 6]
    assert offers(rolled(state, 2)) == [("L", 31, 29), ("L", 31, 33)]


def test_a_blocked_extra_die_is_lost():
    state = rolled(move(rolled(game([19], rivals=[25]), 1, 1), "C", 19, 21), 4)
    assert (where(state)[0], state.seat) == (21, 1)


def test_no_extra_die_follows_a_capture():
    assert move(rolled(game([], [33], [31]), 1, 1), "L", 33, 31).seat == 1


def hemmed_in(criminals, **others):
    """Both Liberals are in the Tower, and no throw of ones lets them out."""
    return game(criminals, joins=3, rival_liberals=[3, 4], **others)


def test_a_player_with_no_move_loses_the_turn():
    state = rolled(hemmed_in([2, *DONE]), 1, 1)
    assert (state.seat, state.actor) == (1, CHANCE)


def test_both_dice_must_be_used_if_they_can_be():
    assert offers(rolled(hemmed_in([2, 22, *DONE[1:]]), 1, 1)) == [("C", 22, 24)]


def test_otherwise_one_die_is_enough():
    state = rolled(hemmed_in([2, 22, *DONE[1:]], rivals=[24]), 1, 1)
    assert offers(state) == [("C", 22, 23)]
    assert move(state, "C", 22, 23).seat == 1


def test_a_winning_move_is_legal_even_if_it_wastes_a_die():
    state = rolled(game([40, *DONE], joins=6, rival_liberals=[6]), 1, 1)
    assert ends(state, "L", "tower") == {5, 7}
    assert move(state, "C", 40, "life").winner == 0


def test_the_fourth_imprisonment_wins_at_once():
    state = move(rolled(game([39, "life", *DONE[1:]]), 2, 5), "C", 39, "life")
    assert (state.winner, list(state.actions())) == (0, [])
    assert move(rolled(game([39, *DONE[1:]]), 1, 1), "C", 39, "life").winner is None


def test_losing_the_last_citizen_loses_the_game():
    state = game([], [4], [7])
    state.citizens[1] = 1
    assert move(rolled(state, 1, 2), "L", 4, 7).winner == 0
