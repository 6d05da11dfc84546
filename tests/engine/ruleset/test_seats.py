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
