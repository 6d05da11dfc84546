import json
import math
import re
from collections import Counter
from itertools import groupby
from pathlib import Path

import numpy as np
import pytest
from card_sheets import is_near, write
from races import CLASSIC, race
from support import (
    MM_PER_POINT,
    all_text,
    edited_copy,
    pages_of,
    picture_of,
    problems_of,
    run,
    sets,
    size_mm,
    text_of,
)

import printplay

LADDER, SLIDE = "#e9a23b", "#d8432e"


@pytest.mark.parametrize("track", ["grid", "serpentine", "spiral", "meander"])
def test_a_board_has_what_its_options_ask_for(track):
    asked = {"ladders": 5, "slides": 2, "lose-a-turn": 3, "roll-again": 1, "draw-a-card": 4}
    options = {"spaces": 40, "track": track, "die": 4, "finish": "bounce", **asked}
    graph = printplay.generate("race", seed=3, options=options).graph
    kinds = Counter(kind for _, kind in graph.nodes(data="kind"))
    assert {name: kinds[name.removesuffix("s")] for name in asked} == asked
    jumps = [(a, b) for a, b, kind in graph.edges(data="kind") if kind == "jump"]
    assert (len(graph), sum(b > a for a, b in jumps), len(jumps)) == (41, 5, 7)
    assert [graph.graph[key] for key in ("die", "finish", "track")] == [
        [1, 2, 3, 4],
        "bounce",
        track,
    ]


def longest_runs(board):
    """Of spaces where no jump begins, and of special spaces."""
    kinds = [board.graph.nodes[number]["kind"] for number in range(1, len(board.graph) - 1)]
    tests = (lambda kind: kind not in ("ladder", "slide")), (lambda kind: kind != "plain")
    return [max(len([*run]) for is_so, run in groupby(kinds, test) if is_so) for test in tests]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"track": "spiral"},
        {"one-sheet": "yes", "deck": "questions"},
        {"spaces": 14},
        {"ladders": 0, "slides": 2},
        {"ladders": 10, "slides": 10, "draw-a-card": 8},
        {"spaces": 300, "ladders": 2, "slides": 1},
    ],
    ids=str,
)
def test_jumps_and_special_spaces_are_spread_along_the_track(options):
    for seed in (3141, *range(3 if options else 12)):
        board = printplay.generate("race", seed=seed, options=options)
        lull, together = longest_runs(board)
        assert lull <= (len(board.graph) - 1) / 3 and together <= 3, seed


def test_question_spaces_that_are_added_to_a_board_are_not_bunched():
    file = race("spaces = 24", "lose-a-turn = [3, 4, 8, 9, 13, 14, 18, 19]")
    made = printplay.build(file, questions=write("asked.txt", "Why? | So\n"), only="pawns")
    assert longest_runs(made.board)[1] <= 3


def test_a_crowded_track_with_one_jump_is_still_made():
    options = {"spaces": 12, "ladders": 1, "slides": 0, "draw-a-card": 7}
    assert longest_runs(printplay.generate("race", seed=1, options=options))[1] > 3


def test_the_classic_grid_runs_to_and_fro_from_the_bottom_left():
    nodes = {node["id"]: node for node in json.loads(run("graph", CLASSIC).stdout)["nodes"]}
    side, (left, bottom) = nodes[1]["size"], (nodes[1]["x"], nodes[1]["y"])
    for number, cell in {10: (9, 0), 11: (9, 1), 20: (0, 1), 55: (5, 5), 100: (0, 9)}.items():
        place = (nodes[number]["x"] - left) / side, (bottom - nodes[number]["y"]) / side
        assert place == pytest.approx(cell, abs=0.01)


def test_a_handwritten_track_is_placed_alike_each_time_and_saved_with_its_places(
    fresh_tracks,
):
    file = race("spaces = 33", 'track = "meander"', jumps={4: 20})
    first = run("graph", file).stdout
    run("build", file, "--only", "rules")
    assert run("graph", file).stdout == first == run("graph", "output/layout.toml").stdout
    longer = edited_copy("output/layout.toml", "spaces = 33", "spaces = 35")
    assert "Remove the [placed] table" in run("check", longer, status=2).stderr
    run("check", edited_copy(longer, r"^\[placed\](.|\n)*", ""))


def test_a_space_that_was_moved_onto_another_fails_the_check():
    printplay.save(printplay.load(CLASSIC), "saved.toml")
    moved = edited_copy("saved.toml", r"^(  \[.*?\], (\[.*?\]), )\[.*?\]", r"\1\2")
    assert problems_of(moved)["overlap"]["spaces"] == [1, 2]


@pytest.fixture(scope="module")
def classic(tmp_path_factory):
    made = printplay.build(CLASSIC, tmp_path_factory.mktemp("race"), only="board", formats="pdf")
    (page,) = pages_of(made.files[0].with_name("board.pdf"))
    return made.board.graph, page, picture_of(page, 8)


def test_both_ends_of_each_of_19_jumps_are_seen_on_their_spaces(classic):
    graph, _, picture = classic

    def holds_a_disc(number, colour, radius):
        node, reach = graph.nodes[number], round(radius * 8 / math.sqrt(2))
        x, y, half = (round(mm * 8) for mm in (node["x"], node["y"], node["size"] / 2))
        found = is_near(picture[y - half : y + half, x - half : x + half], colour, 8)
        for axis in (0, 1):  # a square is full if each of its columns is
            found = np.lib.stride_tricks.sliding_window_view(found, 2 * reach, axis).all(axis=2)
        return found[::2, ::2].any()

    jumps = [(a, b) for a, b, kind in graph.edges(data="kind") if kind == "jump"]
    assert len(jumps) == 19
    for start, end in jumps:
        colour = LADDER if end > start else SLIDE
        assert holds_a_disc(end, colour, 1.2), end  # wider than a rail, so it is the bullseye
        assert holds_a_disc(start, colour, 0.7), start


def test_no_number_or_label_has_a_jump_behind_it(classic):
    _, page, picture = classic
    text, height = page.get_textpage(), size_mm(page)[1]
    words = text_of(page)
    assert all(re.search(rf"\b{number}\b", words) for number in range(1, 101))
    assert len(re.findall(r"(Go|Back) to \d+", words)) == 19
    is_jump = is_near(picture, LADDER, 12) | is_near(picture, "#e06958", 12)
    assert is_jump.mean() > 0.01
    for index in range(text.count_chars()):
        if text.get_text_range(index, 1).isalnum():
            left, bottom, right, top = (edge * MM_PER_POINT for edge in text.get_charbox(index))
            rows = slice(round((height - top) * 8), round((height - bottom) * 8))
            assert is_jump[rows, round(left * 8) : round(right * 8)].mean() < 0.03


@pytest.mark.parametrize(
    ("theme", "title"),
    [("space", "STAR RACE"), ("ocean", "DEEP SEA"), ("jungle", "JUNGLE"), ("castle", "CASTLE")],
)
def test_each_theme_prints_every_kind_of_space_on_the_smallest_spaces(theme, title, untimed):
    effects = "lose-a-turn = [5]", "roll-again = [7]", "draw-a-card = [9]"
    file = race("spaces = 110", 'board-size = "315x235mm"', *effects, jumps={2: 104, 108: 101})
    assert printplay.load(file).graph.graph["space"] < 21.5
    run("build", file, "--theme", theme, "--format", "pdf")
    text = all_text("output/kit.pdf")
    assert title in text and "Back to 101" in text and "{" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_one_sheet_game_has_board_rules_pawns_and_spinner_on_one_page(paper):
    run("build", "race", *sets(**{"one-sheet": "yes"}), "--seed", 1, "--paper", paper)
    (page,) = pages_of("output/kit.pdf")
    assert all(
        words in text_of(page) for words in ("FINISH", "How to play", "paper clip", "Cut out")
    )


def test_a_blank_board_has_only_numbers_and_lines_to_write_on():
    run("build", "race-blank", "--format", "pdf")
    text = all_text("output/board.pdf")
    assert "Our game is called" in text and not re.search("Go to|Miss a turn|GARDEN", text)
    assert "Make it your own" in all_text("output/kit.pdf")


@pytest.mark.parametrize(
    ("lines", "part", "rule"),
    [
        (["die = 6", 'finish = "exact"'], "die", "stay where you are"),
        (["die = 4", 'finish = "bounce"'], "spinner", "back again"),
        (["draw-a-card = [3]"], "cards", "shuffle it back"),
    ],
)
def test_the_kit_and_its_rules_follow_the_layout(lines, part, rule):
    made = printplay.build(race("spaces = 12", *lines), formats="pdf")
    assert part in {key for page in made.pages for key in page}
    assert rule in all_text("output/kit.pdf")


def test_a_board_is_made_to_order():
    board = printplay.generate("race", seed=1, order=printplay.Order(rounds=12, players=3))
    assert printplay.playtest(board, players=3, seed=5).rounds.mean == pytest.approx(12, rel=0.1)


@pytest.mark.parametrize(
    ("lines", "jumps", "words"),
    [
        ([], {4: 21}, ["line 5", "from 0 to 20"]),
        ([], {20: 2}, ["line 5", "from 1 to 19"]),
        ([], {"four": 2}, ["line 5", "'four'"]),
        ([], {"die": 2}, ["line 5", "above the [jumps] line"]),
        ([], {"roll-again": [2]}, ["line 5", "above the [jumps] line"]),
        (["[ladders]"], {}, ["line 4", "under [jumps]"]),
        (["lose-a-turn = [4]"], {4: 9}, ["line 4", "space 4 is a ladder"]),
        (["lose-a-turn = [4]", "roll-again = [4]"], {}, ["line 5", "does one thing"]),
        (["lose-turn = [4]"], {}, ["line 4", "Did you mean 'lose-a-turn'"]),
        (['finish = "bounces"'], {}, ["line 4", "Did you mean 'bounce'"]),
        (["die = 0"], {}, ["line 4", "at least 1"]),
        (['labels.4 = "cat"'], {4: 9}, ["line 4", "ladder space"]),
        (['board-size = "12x10cm"'], {}, ["line 4", "would do"]),
    ],
)
def test_a_mistake_in_a_handwritten_file_is_named(lines, jumps, words):
    message = run("check", race("spaces = 20", *lines, jumps=jumps), status=2).stderr
    assert all(part in message for part in ["race.toml", *words]), message


def test_options_that_cannot_be_met_are_refused():
    assert (
        "need a track of" in run("generate", "race", *sets(spaces=12, slides=11), status=1).stderr
    )
    too_long = sets(spaces=100, **{"one-sheet": "yes"})
    assert "one sheet" in run("generate", "race", *too_long, status=1).stderr
    assert not Path("output").exists()


@pytest.mark.parametrize("more", [[], ['board-size = "a1"'], ['board-size = "60x35cm"']])
def test_a_grid_of_any_length_passes_its_check(more):
    for spaces in (*range(3, 40), 64, 97, 150, 250):
        assert printplay.check(race(f"spaces = {spaces}", *more)).ok, spaces
