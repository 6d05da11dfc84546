"""Boards made to order. `benchmarks/orders.py` times the search at its full size."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from support import all_text, run, sets

import printplay
from printplay import Order
from printplay.engine.estimates import seat_gap
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.games.registry import find_game


@pytest.fixture
def brief_search(monkeypatch):
    """A fifth of the usual effort."""
    for name in ("choppah", "captain-america"):
        pacing = find_game(name).pacing
        less = replace(
            pacing, max_boards=min(pacing.max_boards, 150), max_turns=pacing.max_turns // 5
        )
        monkeypatch.setattr(find_game(name), "pacing", less)


@pytest.mark.parametrize(
    ("game", "seed", "rounds", "players", "games"),
    [
        ("captain-america", 1, 30, 3, 300),
        ("captain-america", 1, 12, 2, 300),
        ("choppah", 1, 9, 2, 1_500),
        ("spider-man", 1, 24, 4, 100),
        ("batman", 2, 21, 3, 150),
        ("capital-punishment", 3, 48, 2, 60),
    ],
)
def test_the_length_is_within_a_tenth_when_played_again(game, seed, rounds, players, games):
    said = run("generate", game, "--seed", seed, "--rounds", rounds, "--players", players).stdout
    (file,) = Path("output").glob("*.toml")
    replay = printplay.playtest(file, players=players, games=games, seed=12345)
    assert replay.rounds.mean == pytest.approx(rounds, rel=0.1)
    assert f"Made to order for {players} players" in said


def test_minutes_follow_the_time_per_turn_onto_the_front_page():
    flags = ["--minutes", 45, "--players", 3, "--seconds-per-turn", 30, "--only", "front"]
    said = run("build", "captain-america", "--seed", 1, *flags, "--format", "pdf").stdout
    assert "estimated" in said and "30 seconds a turn" in said
    replay = printplay.playtest("output/layout.toml", players=3, games=300, seed=12345)
    assert replay.rounds.mean == pytest.approx(45 * 60 / 30 / 3, rel=0.1)
    assert "About 45 minutes for 3 (estimate)" in all_text("output/kit.pdf")


def test_without_an_order_the_front_page_gives_the_times_for_the_fewest_and_the_most():
    printplay.build("choppah-whirlpool", only="front", formats="pdf")
    times = re.search(r"About (\d+)–(\d+) minutes \(estimate\)", all_text("output/kit.pdf"))
    for minutes, players in zip(times.groups(), (2, 12), strict=True):
        replay = printplay.playtest("choppah-whirlpool", players=players, seed=1)
        assert int(minutes) == pytest.approx(replay.minutes.mean, abs=1.2)


def test_the_rulebooks_counts_and_the_users_options_are_kept():
    board = printplay.generate("choppah", seed=1, options={"bends": 9}, order=Order(rounds=6))
    kinds = Counter(kind for _, kind in board.graph.nodes(data="kind"))
    assert (len(board.graph), kinds["tunnel"], kinds["advance"], kinds["retreat"]) == (26, 2, 2, 2)
    assert "9 bends" in find_game("choppah").summary(board)
    board = printplay.generate(
        "captain-america", seed=1, options={"red": 15}, order=Order(rounds=25)
    )
    assert [kind for _, kind in board.graph.nodes(data="kind")].count("red") == 15


@pytest.mark.parametrize(
    ("rounds", "flags"),
    [(20, sets(length=52)), (34, sets(length=52)), (19, ["--board-size", "a4"])],
)
def test_when_the_length_can_go_no_further_the_mix_of_spaces_changes(rounds, flags):
    run("generate", "captain-america", "--seed", 1, "--rounds", rounds, *flags)
    (file,) = Path("output").glob("*.toml")
    assert printplay.playtest(file, games=200, seed=9).rounds.mean == pytest.approx(rounds, rel=0.1)
    assert "--set red=" in printplay.load(file).notes[0]


def test_the_boards_own_note_makes_it_again_without_a_search():
    ordered = printplay.generate("captain-america", seed=1, order=Order(rounds=15))
    run(*ordered.notes[0].removeprefix("Made by: printplay ").split())
    (file,) = Path("output").glob("*.toml")
    assert printplay.load(file).graph.nodes(data=True) == ordered.graph.nodes(data=True)


def test_several_to_one_order_are_different_and_the_same_with_workers():
    for folder, jobs in (("one", 1), ("two", 2)):
        run(
            "generate",
            "choppah",
            "--seed",
            1,
            "--rounds",
            8,
            "--count",
            3,
            "--jobs",
            jobs,
            "-o",
            folder,
        )
    one, two = ({f.name: f.read_bytes() for f in Path(d).glob("*.toml")} for d in ("one", "two"))
    assert one == two and len(set(one.values())) == 3


def test_fair_narrows_the_gap_between_seats_and_says_what_is_left(brief_search):
    def gap(board):
        """As a playtest finds it, but without the other figures, which take longer."""
        config = SimulationConfig(["sensible"] * 2, 12345)
        tally = play_games(find_game("choppah").engine(board), config, range(4_000), False)
        return seat_gap(tally.wins, 2, tally.games)

    fair = printplay.generate("choppah", seed=1, order=Order(fair=True))
    usual = [gap(board).mean for board in printplay.generate_many("choppah", 6, seed=1)]
    left, margin = map(float, re.search(r"is (\S+) ± (\S+) points", fair.notes[-1]).groups())
    replay = gap(fair)
    assert replay.mean < sum(usual) / len(usual)
    assert replay.mean == pytest.approx(left / 100, abs=margin / 100 + replay.margin)


@pytest.mark.parametrize(
    "source", [["choppah"], ["captain-america", *sets(length=30)]], ids=lambda source: source[0]
)
def test_a_length_out_of_reach_gives_a_range_whose_ends_can_be_had(source, brief_search):
    message = run("generate", *source, "--seed", 1, "--rounds", 300, status=1).stderr
    assert not Path("output").exists()
    for end in re.search(r"about (\S+) to (\S+) rounds", message).groups():
        run("generate", *source, "--seed", 1, "--rounds", end)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["generate", "choppah", "--rounds", 8, "--minutes", 5], "Keep one"),
        (["generate", "choppah", "--rounds", -3], "the rounds must be a number"),
        (["generate", "choppah", "--minutes", "inf"], "the minutes must be a number"),
        (["generate", "batman", "--fair", "--players", 7], "2 to 6 players"),
        (["generate", "choppah", "--fair", *sets(bend=3)], "Did you mean 'bends'"),
        (["build", "choppah-whirlpool", "--players", 13], "2 to 12 players"),
    ],
)
def test_a_wrong_order_is_explained(arguments, words):
    assert words in run(*arguments, status=2).stderr
