"""Boards that are legal but poor to play pass their check, and say so."""

import json

import pytest
from choppah_boards import write_layout
from drawn_boards import course_file
from game_lists import BOARD_LAYOUTS, LAYOUTS
from races import CLASSIC, race
from support import run

import printplay


def warnings_of(file):
    verdict = json.loads(run("check", "--json", file).stdout)
    assert (verdict["ok"], verdict["problems"]) == (True, [])
    return {warning["code"]: warning for warning in verdict["warnings"]}


def run_of_twos(length):
    """A 1 leads back to Start, so it takes 2 ** (length + 1) - 2 tosses of a coin on average."""
    return race(
        f"spaces = {2 * length}", "die = 2", jumps=dict.fromkeys(range(1, 2 * length, 2), 0)
    )


@pytest.mark.parametrize(
    ("length", "turns"), [(5, "62"), (9, "1,022"), (30, "more than a billion")]
)
def test_a_race_that_drags_on(length, turns):
    message = warnings_of(run_of_twos(length))["too-long"]["message"]
    assert f"needs {turns} turns" in message and "slides" in message


def test_a_long_track_is_poor_only_past_200_turns():
    """A roll is 3.5 on average, and the last one overshoots by 5/3."""
    assert not warnings_of(race("spaces = 690"))
    message = warnings_of(race("spaces = 1050"))["too-long"]["message"]
    assert "needs 300 turns" in message and "fewer spaces" in message


def test_a_race_that_ladders_cut_short():
    file = race("spaces = 60", jumps=dict.fromkeys(range(1, 7), 59))
    assert "only 2.0 turns" in warnings_of(file)["too-short"]["message"]
    assert not warnings_of(race("spaces = 3"))


@pytest.mark.parametrize(
    ("lines", "jumps", "spaces"),
    [
        (["die = [2, 4]", "draw-a-card = [5, 7]", "questions = ['Why?']"], {}, [5, 7]),
        (["die = [2, 4]", "lose-a-turn = [3, 4]", "labels.9 = 'Hop'"], {5: 12}, [3, 5, 9]),
        (["die = [2, 4]", "draw-a-card = [5, 7]"], {2: 3}, []),  # by the ladder
        (["die = [2, 4]", "draw-a-card = [4, 7]"], {}, []),  # after a chance card
        (
            ["die = [2, 4]", "draw-a-card = [4, 7]", "deck = 'questions'"],
            {},
            [7],
        ),  # 2 for an answer
        (["die = 2", "roll-again = [5]"], {3: 9, 4: 10}, [5]),  # ladders lead past it
        (["die = 2", "labels.5 = 'Hop'", "draw-a-card = [2]"], {3: 9, 4: 10}, []),
        (["die = 2", "roll-again = [5]", "draw-a-card = [2]"], {3: 9, 4: 10, 6: 12}, [5]),
    ],
)
def test_spaces_that_no_pawn_can_land_on(lines, jumps, spaces):
    found = warnings_of(race("spaces = 20", *lines, jumps=jumps))
    assert found.get("unused-space", {"spaces": []})["spaces"] == spaces


def test_a_die_with_one_number():
    assert set(warnings_of(race("spaces = 20", "die = [2, 2]"))) == {"no-chance"}


@pytest.mark.parametrize(
    ("track", "words"),
    [
        ("S R27 . . . . G1 . F", "not on the spinner: 7"),
        ("S . . . R25 G1 . F", "past the finish: 5. Change it to 1, 2 or 3"),
    ],
)
def test_a_release_number_that_frees_nobody(track, words):
    warning = warnings_of(course_file(track))["release-number"]
    assert words in warning["message"] and track.split()[warning["spaces"][0]][0] == "R"


@pytest.mark.parametrize(
    ("tiles", "code"),
    [("STRR..B....ALM...A....V.TH", "too-short"), ("S.R.A..L..T..BV..ATR.M...H", "too-long")],
)
def test_a_choppah_path_whose_tunnel_decides_the_game(tiles, code):
    assert set(warnings_of(write_layout(tiles))) == {code}


def test_good_boards_have_none():
    """sheets/test_classes.py checks the other ready-made layouts, as it prints them."""
    shipped = [layout for layout in LAYOUTS if layout not in BOARD_LAYOUTS]
    for layout in (*shipped, CLASSIC, run_of_twos(4)):
        assert printplay.check(layout) == printplay.Verdict(()), layout


def test_check_and_build_show_a_warning_and_succeed():
    file = race("spaces = 20", "die = [2, 4]", "draw-a-card = [5, 7]", "questions = ['Why?']")
    (warning,) = printplay.check(file).warnings
    assert "no question is ever drawn" in warning.message
    assert run("check", file).stdout == f"{file}: ok\n  warning, unused-space: {warning.message}\n"
    assert f"Warning: {warning.message}" in run("build", file, "--only", "pawns").stderr
