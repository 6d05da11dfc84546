from collections import Counter

import pytest
from drawn_boards import course_file
from support import all_text, edited, problems_of, run, sets

import printplay
from printplay.games.generating import playable_board
from printplay.games.registry import find_game


def test_a_hand_written_board_passes():
    assert printplay.check(course_file("S . R25 . G2 . . F"))


@pytest.mark.parametrize(
    ("track", "spinner", "code", "spaces"),
    [
        (". S G1 . F", None, "ends", [0, 1]),
        ("S F G1 . F", None, "ends", [1]),
        ("S R7 . . . . . G1 . F", None, "release", [1]),
        ("S R56 G1 . F", None, "release", [1]),
        ("S R G1 . F", None, "release", [1]),
        ("S G0 . F", None, "advance", [1]),
        ("S . G-1 . F", None, "advance", [2]),
        ("S G3 . F", None, "advance", [1]),
        ("S . . F", None, "no-green", []),
        ("S G2 R1 . F", None, "last-stretch", [2]),
        ("S . G1 . . . F", [2, 3], "no-exact-spin", [5]),
    ],
)
def test_each_check_can_fail(track, spinner, code, spaces):
    found = problems_of(course_file(track, spinner))
    assert {code: problem["spaces"] for code, problem in found.items()} == {code: spaces}


def test_a_space_reached_only_by_a_bounce_counts():
    """Even spins keep a piece on even spaces, until a rival bounces it to the green at 3."""
    assert problems_of(course_file("S . . G2 . . F", [2, 4]))["no-exact-spin"]["spaces"] == [5]


@pytest.mark.parametrize(
    ("pattern", "replacement", "expected"),
    [
        ("advance", "advanse", ["line 10", "track[3].advanse", "Did you mean 'advance'"]),
        (", advance = 2", "", ["line 10", "advance = 3"]),
        ('"red"', '"yellow"', ["line 9", "only for a red"]),
        ('"red"', '"read"', ["line 9", "Did you mean 'red'"]),
        (r"\[2, 5\]", "2", ["line 9", "a list"]),
        (r", at = \[94, 100\]", "", ["line 9", "track[2].at", "missing"]),
        (r"\[94, 100\]", "[94, nan]", ["line 9", "a number"]),
        (r"\[1, 2, 3, 4, 5, 6\]", "[1, 1]", ["line 5", "two different numbers"]),
        ("^legend", "legned", ["line 16", "Did you mean 'legend'"]),
        ("^legend.*", "", ["line 14", "has no legend"]),
    ],
)
def test_a_mistake_is_named_with_its_line(pattern, replacement, expected):
    file = course_file("S . R25 G2 . F")
    file.write_text(edited(file.read_text(encoding="utf-8"), pattern, replacement), "utf-8")
    message = run("check", file, status=2).stderr
    assert all(words in message for words in expected), message


@pytest.mark.parametrize(("length", "green", "red"), [(16, 1, 0), (16, 6, 7), (70, 12, 3)])
def test_the_options_give_those_counts(length, green, red):
    options = {"length": length, "green": green, "red": red}
    graph = printplay.generate("captain-america", seed=1, options=options).graph
    kinds = Counter(kind for _, kind in graph.nodes(data="kind"))
    assert (len(graph), kinds["green"], kinds["red"]) == (length, green, red)


def test_too_many_special_spaces_is_refused_with_the_length_needed():
    result = run("generate", "captain-america", *sets(length=20, green=10, red=10), status=1)
    assert "need a length of 23" in result.stderr


def test_the_board_prints_each_helper_advance_and_release():
    run("build", course_file("S . R25 G2 . R136 G4 . . . . F"), "--format", "pdf")
    text = all_text("output/board.pdf")
    for words in ("Spin 2 5", "Thor +2", "Spin 1 3 6", "Wasp +4", "START", "SATELLITE LOOKOUT"):
        assert words in text


def test_the_kit_has_eight_pieces_and_this_boards_spinner():
    file = course_file("S . G2 . . F", spinner=[1, 2, 2, 9])
    run("build", file, "--only", "pieces", "--format", "pdf")
    text = all_text("output/kit.pdf")
    assert all(f"{n} {hero}" in text for n in range(1, 5) for hero in ("Captain", "Falcon"))
    run("build", file, "--only", "spinner", "--format", "pdf")
    text = all_text("output/kit.pdf")
    assert "1 2 2 9" in text and "paper clip" in text


def test_a_search_plays_the_spaces_that_the_seed_lays_out():
    game, options = find_game("captain-america"), {"length": 20, "red": 4}
    draft = playable_board(game, 3, options, None).graph
    board = printplay.generate("captain-america", seed=3, options=options).graph
    for key in ("kind", "advance", "release"):
        assert dict(draft.nodes(data=key)) == dict(board.nodes(data=key))
    assert list(draft.edges(data="kind")) == list(board.edges(data="kind"))
