"""Players with their own starts and home lanes."""

from dataclasses import replace

import pytest
from rulesets import game, places, played

from printplay.engine.ruleset.engine import RulesetEngine
from printplay.engine.ruleset.model import Seat
from printplay.engine.ruleset.proof import check

PATHS = "red 1 | blue 5 | 1..8 1 | 8 r1 end | 4 b1 end"
SEATS = Seat("red", ("red", "r1")), Seat("blue", ("blue", "b1"))


def chase(*lines, leave_start=None, **spaces):
    ruleset = game(*lines, paths=PATHS, players=(2, 2), **spaces).ruleset
    return replace(ruleset, seats=SEATS, leave_start=leave_start)


def test_each_player_goes_round_from_its_own_start_and_turns_into_its_own_lane():
    engine = RulesetEngine(chase())
    assert places(engine.start(2)) == ["red", "blue"]
    assert places(played(engine, 2, 5, 5)) == ["5", "1"]
    assert places(played(engine, 2, 5, 5, 4, 4)) == ["r1", "b1"]


@pytest.mark.parametrize("meeting", ["bump", "swap"])
def test_a_pawn_is_sent_to_its_own_start_and_waits_there(meeting):
    rules = chase(f'meeting = "{meeting}"', 'rolls."6 from red" = "forward 1"', leave_start=6)
    engine = RulesetEngine(rules)
    assert places(played(engine, 2, 5, 5)) == ["red", "blue"]
    assert places(played(engine, 2, 6, 1, 4, 6, 5)) == ["red", "5"]


def test_the_check_follows_every_seat():
    assert check(chase('meeting = "bump"', "pawns = 4", leave_start=6)).is_proved
    (flaw,) = check(chase(gate='at = "b1", stop = true, do = "back 1"')).flaws
    assert (flaw.code, flaw.seat, flaw.spaces) == ("trap", 1, ("4",))


def test_the_roll_that_frees_a_pawn_takes_it_one_step_and_later_ones_count_in_full():
    engine = RulesetEngine(chase('rolls.6 = "roll again"', leave_start=6))
    assert places(played(engine, 2, 6)) == ["1", "blue"]
    assert places(played(engine, 2, 6, 6, 1, 5)) == ["8", "blue"]


def test_a_pawn_that_steps_back_into_its_yard_waits_there_again():
    engine = RulesetEngine(chase(leave_start=6, bog='at = "2", do = "back 3"'))
    assert places(played(engine, 2, 6, 1, 1, 1, 3)) == ["red", "blue"]


def test_a_lone_pawns_mean_turns_are_as_worked_by_hand():
    # It waits 2 turns for a 2, which takes it to a. From b it needs 1 turn, and from a 1½.
    rules = game("roll = [1, 2]", paths="yard a b end").ruleset
    rules = replace(rules, seats=(Seat("yard", ("yard",)),), leave_start=2, players=range(1, 2))
    assert RulesetEngine(rules).exact() == {"solo_turns": 3.5}


def four_seats(**spaces):
    paths = "w 1 | x 3 | y 5 | z 7 | 1..8 1 | 8 w1 end | 2 x1 end | 4 y1 end | 6 z1 end"
    seats = tuple(Seat(name, (name, f"{name}1")) for name in "wxyz")
    return replace(game(paths=paths, players=(2, 4), **spaces).ruleset, seats=seats)


def test_two_players_sit_opposite_each_other_and_more_sit_in_order():
    engine = RulesetEngine(four_seats())
    assert ["".join(places(engine.start(n))) for n in (2, 3, 4)] == ["wy", "wxy", "wxyz"]
    assert places(played(engine, 2, 5, 5, 4, 4)) == ["w1", "y1"]
    assert {"x1", "z1"} == set(engine.out_of_play(2)) - set("wxyz")


def test_a_flaw_is_shown_by_a_game_in_which_that_seat_is_taken():
    rules = four_seats(gate='at = "y1", stop = true, do = "back 1"')
    (flaw,) = check(rules).flaws
    assert (flaw.line.players, flaw.seat, flaw.spaces) == (2, 1, ("4",))
