"""A user's own game through the commands: its title, players, verdict and variants."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import networkx as nx
import pytest
from support import CASES, all_text, run

import printplay
from printplay.games.custom.variants import random_paths, shortest_length

MINES = """
[spaces.mine]
count = 3
name = "Gold mine"
do = "forward 2"
"""


def game(top='win = "reach finish"', board='paths = ["start 1..12 finish"]', rest=MINES):
    text = f'format = 1\ngame = "custom"\ntitle = "Dig"\n{top}\n[board]\n{board}\n{rest}'
    Path("dig.toml").write_text(text, encoding="utf-8")
    return "dig.toml"


def spaces_of(board, kind):
    return [space for space, own in board.graph.nodes(data="kind") if own == kind]


def test_a_pass_says_how_it_was_reached():
    cherries, race = CASES / "custom-cherries.toml", CASES / "choppah-legal.toml"
    own, other = map(json.loads, run("check", "--json", cherries, race).stdout.splitlines())
    assert own["method"] == "proved" and own["states"] >= 10  # a state for each count
    assert own["proof"] in run("check", cherries).stdout
    assert (other["method"], other["states"], other["proof"]) == (None, None, None)


@pytest.mark.parametrize(("players", "usual"), [([1, 1], 1), ([3, 6], 3), ([1, 4], 2)])
@pytest.mark.usefixtures("plain_rows")
def test_bots_are_as_many_as_the_game_allows(players, usual):
    board = printplay.load(game(f'win = "reach finish"\nplayers = {players}'))
    assert printplay.playtest(board, games=5).players == usual
    with pytest.raises(printplay.InputError, match="Dig is for"):
        printplay.playtest(board, players=2 if usual != 2 else 5)


def test_a_playtest_uses_the_users_names_and_lists_what_it_leaves_out():
    file = game(rest=MINES + '[spaces.stage]\nat = "1"\ntext = "Sing a song."')
    summary = " ".join(run("playtest", file, "--games", 20, "--report", "r.pdf").stdout.split())
    (warning,) = printplay.check(file).warnings
    assert summary.startswith("Dig") and warning.code == "not-simulated"
    assert warning.message in summary and "stage" in all_text("r.pdf")
    assert "(Gold mine)" in "".join(printplay.play_log(file, seed=seed) for seed in range(3))


@pytest.mark.usefixtures("plain_rows")
def test_a_game_without_a_win_is_printed_with_no_playing_time():
    file = game(top="")
    assert "no key 'win'" in run("playtest", file, status=1).stderr
    assert "no key 'win'" in run("generate", file, "--minutes", 5, status=1).stderr
    run("build", file, "--students", 8, "--vary", "--only", "front", "--format", "pdf")
    assert not re.search("minute", all_text("output/kit.pdf"), re.I)


def test_variants_differ_only_in_where_the_counted_spaces_are():
    run("generate", game(), "--count", 4, "--seed", 7, "--set", "mine=4")
    boards = [printplay.load(f"output/dig-{seed}.toml") for seed in (7, 8, 9, 10)]
    mines = [tuple(spaces_of(board, "mine")) for board in boards]
    assert len(set(mines)) == 4
    for spaces in mines:  # one in each quarter of the twelve
        assert [(int(space) - 1) // 3 for space in spaces] == [0, 1, 2, 3]
    assert len({tuple(board.graph.nodes(data="x")) for board in boards}) == 1
    assert "mine from 3 to 4" in boards[0].notes[-1]


@pytest.mark.usefixtures("plain_rows")
def test_placements_that_fail_are_skipped_and_the_error_says_why_if_all_do():
    def with_pits(count, seed=1):
        hole = '[spaces.hole]\nat = "3"\ndo = "go to start"\n'
        pits = f'[spaces.pit]\ncount = {count}\ndo = "go to start"'
        top = f'win = "reach finish"\nroll = "d2"\nseed = {seed}'
        return game(top, 'paths = ["start 1..5 finish"]', hole + pits)

    # Steps of 1 and 2 cannot cross a pit that is beside the hole.
    boards = printplay.generate_many(with_pits(1), 2, seed=1)
    boards += [printplay.load(with_pits(1, seed)) for seed in (1, 2, 3)]
    assert {space for board in boards for space in spaces_of(board, "pit")} == {"1", "5"}
    with pytest.raises(printplay.CheckError, match="variants of dig") as raised:
        printplay.generate(with_pits(3))
    assert raised.value.problems[0].code == "trap"


def test_an_order_changes_the_length_and_the_counts_with_it():
    file = game(board="length = 12")
    board = printplay.generate(file, seed=1, order=printplay.Order(rounds=7))
    assert printplay.playtest(board, games=100, seed=1).rounds.mean == pytest.approx(7, rel=0.1)
    assert len(spaces_of(board, "mine")) == round(len(board.graph) / 4)
    assert f"length from 12 to {len(board.graph)}" in board.notes[1]


@pytest.mark.usefixtures("plain_rows")
def test_on_fixed_paths_a_longer_game_has_fewer_helpful_spaces():
    file = game(rest='[spaces.boat]\ncount = 4\ndo = "forward 6"')
    board = printplay.generate(file, seed=1, order=printplay.Order(rounds=2.6))
    assert len(board.graph) == 14 and len(spaces_of(board, "boat")) < 4


def test_a_kit_takes_a_title_and_a_seed():
    made = printplay.build(game(), seed=3, title="Deep Dig", only="rules", formats="pdf")
    assert all_text("output/kit.pdf").startswith("Deep Dig") and made.board.seed == 3


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["generate", CASES / "custom-cherries.toml"], "has no [board]"),
        (["generate", "fixed.toml"], "count = 4 in place of its 'at'"),
        (["generate", "dig.toml", "--set", "mines=2"], "Did you mean 'mine'"),
        (["build", "dig.toml", "--questions", "words.txt"], "has no deck for --questions"),
    ],
)
@pytest.mark.usefixtures("plain_rows")
def test_what_cannot_be_varied_says_what_to_change(arguments, expected):
    Path(game(rest="")).rename("fixed.toml")
    Path("words.txt").write_text("cat\ndog\n")
    game()
    assert expected in run(*arguments, status=2).stderr


@pytest.mark.parametrize("loop", [False, True])
@pytest.mark.parametrize("forks", [0, 1, 3, 8])
def test_random_paths_have_the_length_and_forks_that_rejoin(forks, loop):
    for length in range(shortest_length(forks, loop), 120, 9):
        graph = nx.DiGraph()
        for path in random_paths(length, forks, loop, Random(length)):
            nx.add_path(graph, path)
        assert len(graph) == length and nx.is_strongly_connected(graph) == loop
        assert Counter(ways for _, ways in graph.out_degree)[2] == forks
        assert Counter(ways for _, ways in graph.in_degree)[2] == forks
        assert nx.descendants(graph, "start") == set(graph) - {"start"}


def test_questions_and_extra_rolls_lengthen_the_time_of_a_turn():
    Path("quiz.toml").write_text(
        'format = 1\ngame = "custom"\nwin = "reach 4"\n[board]\npaths = ["1..4"]\n'
        '[spaces.quiz]\nat = "2 3"\ndo = "ask quiz: roll again"\n'
        '[decks.quiz]\ncards = [{ question = "2 + 2", answer = "4" }]\n'
    )
    # Half the spaces ask and may give another roll: two rolls of 8 + 2 + 20 / 2 seconds.
    assert printplay.playtest("quiz.toml", games=1).seconds_per_turn == 40


def test_a_log_counts_in_plurals_and_an_unnamed_games_footer_is_its_title():
    Path("jar.toml").write_text(
        'format = 1\ngame = "custom"\nroll = ["gain 1 coin"]\nwin = "have 2 coin"\n'
        "[resources.coin]\n"
    )
    log = " ".join(run("playtest", "jar.toml", "--log").stdout.split())
    assert re.findall(r"has (\d coins?)", log) == ["1 coin", "1 coin", "2 coins"]
    assert printplay.load("jar.toml").footer("Jar") == "Jar"
