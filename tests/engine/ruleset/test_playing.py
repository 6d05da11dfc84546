"""Each key and effect of an own game means what the manual says."""

import pytest
from rulesets import counts, engine, places, played

COINS = "resources.coin = { start = 2, max = 5 }"
FORK = "start 1 fork | fork a1 gate | fork b1..b3 gate | gate 2 end"
RING = "start 1..5 start"


def choices(state):
    return sorted(state.action_names().values())


@pytest.mark.parametrize(("finish", "end"), [("reach", "end"), ("bounce", "8"), ("exact", "6")])
def test_a_move_past_a_dead_end(finish, end):
    assert places(played(engine(f'finish = "{finish}"'), 1, 6, 6)) == [end]


def test_a_pawn_that_cannot_move_sets_off_nothing():
    assert counts(played(engine('finish = "exact"', COINS, s6="gain 1 coin"), 1, 6, 6)) == [3]


def test_the_mover_chooses_at_a_fork_having_seen_the_roll():
    game = engine(paths=FORK)
    assert choices(played(game, 1, 4)) == ["Go to b2", "Go to gate"]
    assert played(game, 2, 2).seat == 1  # stopping on the fork is no choice


def test_an_exact_finish_leaves_only_the_routes_that_fit():
    assert places(played(engine('finish = "exact"', paths=FORK), 1, 2, 5)) == ["2"]


def test_going_back_chooses_at_a_merge_and_stops_at_start():
    assert choices(played(engine(paths=FORK, s2="back 2"), 1, 5, "Go to 2")) == [
        "Go to a1",
        "Go to b3",
    ]
    assert places(played(engine(s2="back 9"), 1, 2)) == ["start"]


def test_a_two_way_move_never_turns_back():
    assert choices(played(engine("board.two-way = true"), 1, 4, 2)) == ["Go to 2", "Go to 6"]


def test_effects_chain_and_each_is_finished_before_the_next():
    game = engine(COINS, s1="forward 2, lose all coin", s3="go to 7", s7="gain 3 coin")
    state = played(game, 1, 1)
    assert (places(state), counts(state)) == (["7"], [0])


def test_a_repeated_move_keeps_its_direction():
    game = engine('finish = "bounce"', s3="repeat move", s8="repeat move")
    assert places(played(game, 1, 3)) == ["6"]
    assert places(played(game, 1, 3, 6)) == ["2"]  # 6 + 6 bounces to 8, and goes 6 further back


def test_the_next_space_of_a_kind():
    mines = 'at = "2 7"'
    assert places(played(engine(mine=mines, s3="go to next mine"), 1, 3)) == ["7"]
    assert places(played(engine(mine=mines, s3="go to previous mine"), 1, 3)) == ["2"]
    assert places(played(engine(mine=mines, s1="go to previous mine"), 1, 1)) == ["1"]


def test_passing_acts_on_every_step_and_a_jump_passes_nothing():
    game = engine(COINS, toll='at = "3", pass = "gain 1 coin"', s1="go to 5")
    assert [counts(played(game, 1, roll))[0] for roll in (1, 2, 3, 4)] == [2, 2, 3, 3]


def test_a_stop_space_ends_any_move():
    game = engine(gate='at = "3", stop = true', s5="back 4")
    assert places(played(game, 1, 6)) == places(played(game, 1, 6, 2)) == ["3"]


@pytest.mark.parametrize(
    ("meeting", "ends", "coins"),
    [
        ("share", ["3", "3"], [3, 3]),
        ("bump", ["3", "start"], [3, 3]),
        ("swap", ["3", "1"], [3, 3]),
        ("block", ["1", "3"], [2, 3]),
    ],
)
def test_landing_on_a_rival(meeting, ends, coins):
    state = played(engine(f'meeting = "{meeting}"', COINS, s3="gain 1 coin"), 2, 1, 3, 2)
    assert (places(state), counts(state)) == (ends, coins)
    safe = engine(f'meeting = "{meeting}"', inn='at = "3", safe = true')
    assert places(played(safe, 2, 1, 3, 2)) == ["3", "3"]


def test_a_block_undoes_the_whole_roll():
    assert places(played(engine('meeting = "block"', s2="go to 5"), 2, 1, 5, 1)) == ["1", "5"]


def test_rolling_again_does_not_stack_and_a_missed_turn_cancels_it():
    game = engine('rolls.1 = "roll again"', s1="roll again", s4="miss 2 turns")
    assert [played(game, 2, *rolls).seat for rolls in ([1], [1, 2])] == [0, 1]
    state = played(game, 2, 3, 2, 1, 3, 2, 2)
    assert (places(state), state.turns, state.seat) == (["4", "9"], 9, 0)


def test_the_roll_that_ends_a_wait_moves_the_pawn():
    game = engine(s1="wait for 6")
    assert places(played(game, 1, 1, 5)) == ["1"]
    assert places(played(game, 1, 1, 5, 6)) == ["7"]
    dice = engine('roll = "2d6"', s2="wait for doubles")
    assert places(played(dice, 1, "Roll 1+1", "Roll 1+3", "Roll 2+2")) == ["6"]


def test_a_rescuer_takes_the_place_of_the_pawn_that_it_frees():
    state = played(engine(s3="wait for rescue"), 2, 3, 1, "Wait", 2, 4)
    assert (places(state), choices(state)) == (["7", "3"], ["Wait for rescue"])


def test_rolls_that_act_instead_of_the_move():
    rules = (
        'rolls = { doubles = "roll again", "3 doubles" = "go to 1", "5+4 from start" = "go to 2" }'
    )
    game = engine('roll = "2d6"', rules, paths="start 1..30 end")
    assert places(played(game, 1, "Roll 4+5", "Roll 4+5")) == ["11"]
    state = played(game, 2, *["Roll 2+2"] * 3)
    assert (places(state), state.seat) == (["1", "start"], 1)


def test_counts_stop_at_nothing_and_at_their_most():
    game = engine(COINS, s1="gain 9 coin", s2="lose 9 coin")
    assert counts(played(game, 2, 1, 2)) == [5, 0]


def test_paying_is_optional_and_only_for_those_who_can():
    game = engine(COINS, s1="may pay 2 coin: forward 2", s4="may pay 1 coin: forward 2")
    assert places(played(game, 1, 1, "Do nothing")) == ["1"]
    state = played(game, 1, 1, "Pay", 1)
    assert (places(state), counts(state), state.turns) == (["4"], [0], 3)


def test_dealing_with_the_leader_the_last_and_all():
    effects = {
        "s1": "take 5 coin from leader",
        "s2": "give 1 coin to last",
        "s3": "take 1 coin from all",
    }
    game = engine(COINS, s4="swap with any", **effects)
    assert counts(played(game, 3, 5, 6, 1)) == [2, 0, 4]
    assert counts(played(game, 3, 5, 6, 2)) == [3, 2, 1]
    assert counts(played(game, 3, 5, 6, 3)) == [1, 1, 4]
    assert choices(played(game, 3, 5, 5, 1)) == ["Take from player 1", "Take from player 2"]
    assert places(played(game, 3, 5, 6, 4, "Swap with player 2")) == ["5", "4", "6"]


def test_a_gift_can_win_the_game_for_a_rival():
    assert played(engine(COINS, win="have 3 coin", s1="give 1 coin to all"), 2, 1).winner == 1


def test_the_win_is_tested_before_the_space_acts():
    game = engine(COINS, win="reach end with 3 coin", send="go to 1", s6="gain 1 coin")
    assert played(game, 1, 6, 4).winner == 0
    assert places(played(game, 1, 5, 5)) == ["1"]


def test_a_discarded_card_returns_only_when_the_pile_runs_out():
    cards = 'decks.d.cards = [{ title = "A" }, { title = "B", copies = 2 }]'
    kept = engine('roll = "draw d"', cards, "decks.d.discard = true", paths="", win="")
    assert choices(played(kept, 1, "Spin", "Draw A", "Spin")) == ["Draw B"]
    whole = played(kept, 1, "Spin", "Draw A", *["Spin", "Draw B"] * 2, "Spin")
    assert len(whole.actions()) == 3


def test_all_of_a_players_pawns_must_get_home():
    game = engine("pawns = 2", 'meeting = "bump"', paths="start 1..3 end")
    assert choices(played(game, 1, 1, 1)) == ["Move the pawn on 1", "Move the pawn on start"]
    assert places(played(game, 2, 4, 4)) == ["end", "start"] * 2
    assert played(game, 2, 4, 4, 4).winner == 0


def test_a_lap_is_undone_by_going_back_over_start():
    assert played(engine(paths=RING, win="2 laps"), 1, 5, 2, 5).winner == 0
    game = engine(paths=RING, win="1 lap", s1="back 2")
    assert played(game, 1, 1, 2, 3).winner is None
    assert played(game, 1, 1, 3, 4).winner == 0


def test_the_most_after_so_many_rounds_and_a_roll_off():
    game = engine(COINS, paths=RING, win="most coin after 2 rounds", s1="gain 1 coin")
    state = played(game, 2, 2, 1, 1, 1)
    assert (state.winner, state.turns) == (1, 4)
    assert played(game, 3, 1, 2, 1, 1, 1, 1).actions() == (0, 2)
