"""Comparing boards and rules."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pypdfium2
import pytest
from support import run

import printplay
from printplay.playtesting.differences import Reading, difference_interval
from printplay.playtesting.measures import Figure

HOP = "choppah-short-hop"


def corridor(length):
    """Everyone moves one space a turn, so the first seat wins, in `length` - 1 rounds."""
    import networkx as nx

    graph = nx.path_graph([f"s{n}" for n in range(length)], nx.DiGraph)
    return printplay.from_graph(graph, start="s0", win=f"reach s{length - 1}", roll=[1, 1])


def gap(wins):
    wins = wins.tolist()
    return Reading(Figure((max(wins) - min(wins)) / sum(wins), (0, 1), games=sum(wins)), wins)


@pytest.mark.parametrize(
    ("base", "other", "most"),
    [
        ([0.25] * 4, [0.25] * 4, 1),
        ([0.25] * 4, [0.31, 0.26, 0.23, 0.2], 0.99),
        ([0.55, 0.45], [1 / 6] * 6, 0.99),
        ([0.55, 0.45], [0.58, 0.42], 0.98),
    ],
)
def test_the_interval_for_a_change_in_fairness_holds_95_times_in_100(base, other, most):
    draw, truth = np.random.default_rng(1).multinomial, np.ptp(other) - np.ptp(base)
    pairs = zip(draw(5_000, base, 600), draw(5_000, other, 600), strict=True)
    intervals = [difference_interval(gap(a), gap(b)) for a, b in pairs]
    assert 0.93 <= np.mean([low <= truth <= high for low, high in intervals]) <= most


def test_a_board_does_not_differ_from_itself():
    base, other = printplay.compare(HOP, printplay.load(HOP), games=40, seed=1).sides
    assert {each.difference for each in other.measures.values()} == {0}
    assert other.finding == f"{other.name} is the same as {base.name}."


def test_a_difference_that_only_just_leaves_out_zero_is_not_claimed_among_many():
    base, other = (Reading(Figure(v, (v - 1, v + 1), 0.51, 100)) for v in (10, 11.5))
    assert difference_interval(base, other) == pytest.approx((1.5 - 2**0.5, 1.5 + 2**0.5))
    assert difference_interval(base, other, 4)[0] < 0


def test_a_longer_path_is_found_longer_and_can_be_built(tmp_path):
    files = "-o", tmp_path, "--csv", tmp_path / "t.csv", "--report", tmp_path / "r.pdf"
    done = run("compare", HOP, "--try", "length=22", "--games", 150, "--seed", 1, "--json", *files)
    base, longer = json.loads(done.stdout)["sides"]
    assert (base["name"], longer["name"]) == ("length=16", "length=22")
    rounds = longer["measures"]["length"]
    assert rounds["difference"] == rounds["value"] - base["measures"]["length"]["value"]
    assert f"games take {rounds['difference']:.1f} rounds longer" in longer["finding"]
    assert "cannot be told apart" in longer["finding"]
    assert longer["change"].startswith("With length=22, ")
    assert len(printplay.load(longer["file"]).graph) == 22
    assert printplay.check(longer["file"])
    rows = list(csv.DictReader((tmp_path / "t.csv").read_text().splitlines()))
    assert float(rows[6]["difference"]) == rounds["difference"]
    page = pypdfium2.PdfDocument((tmp_path / "r.pdf").read_bytes())[0]
    assert f"{rounds['difference']:.1f} rounds longer" in page.get_textpage().get_text_range()


def test_games_of_pure_luck_differ_exactly():
    result = printplay.compare(corridor(6), corridor(9), seed=1, games=20)
    rounds = result.sides[1].measures["length"]
    assert (rounds.value, rounds.difference_ci, rounds.games) == (8, (3, 3), 0)
    assert result.sides[1].seat_wins == (1, 0)
    faster = printplay.compare(corridor(9), trying={"roll": [[2, 2]]}, seed=1, games=20).sides[1]
    assert (faster.name, faster.measures["length"].difference) == ("roll=[2,2]", -4)


def test_players_are_tried_without_a_word_on_skill_and_workers_change_nothing():
    alone = printplay.compare(HOP, trying={"players": [2, 4]}, games=40, seed=2)
    with ThreadPoolExecutor(1) as pool:
        again = printplay.compare(HOP, trying={"players": [2, 4]}, games=40, seed=2, executor=pool)
    assert alone.as_dict() == again.as_dict()
    assert [len(side.seat_wins) for side in alone.sides] == [2, 4]
    assert alone.sides[1].measures["skill"].difference is None
    assert "Skill is not compared" in alone._repr_html_()


def test_a_game_that_bots_cannot_play_is_not_called_unchanged():
    result = printplay.compare(iter([HOP, "loop-doubles"]), games=20, seed=1, players=4)
    assert result.sides[1].finding == f"loop-doubles has no figure in common with {HOP}."
    assert "nothing for bots to play" in result.notes[0]


def test_what_is_tried_cannot_be_given_as_on_the_command_line():
    with pytest.raises(printplay.InputError, match="a name and its values"):
        printplay.compare(HOP, trying="mud=1,3")


def test_a_named_game_takes_a_variant_and_values_with_commas():
    shown = run("compare", "choppah", "--seed", 7, "--try", "variant=no-cards", "--games", 20)
    assert "variant=usual" in shown.stdout
    shown = run(
        "compare", "race-one-sheet", "--try", "die=[1,2,3],[4,5,6]", "--games", 20, "--seed", 1
    )
    assert "With die=[4,5,6], games take" in " ".join(shown.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([HOP], "two or more layouts"),
        ([HOP] * 9, "up to 8 sides"),
        ([HOP, HOP, "--try", "mud=1"], "one thing on one layout"),
        ([HOP, "--try", "mud=1", "--try", "river=1"], "one thing on one layout"),
        ([HOP, "--try", "mud"], "NAME=V1,V2"),
        ([HOP, "--try", "mud=1,,2"], "is missing"),
        ([HOP, "--try", "mdu=1"], "mud"),
        ([HOP, "--try", "players=two"], "whole numbers"),
        ([HOP, "--try", "players=2,40"], "not 40"),
        ([HOP, HOP, "-o", "out"], "-o saves the layouts of --try"),
        ([HOP, HOP, "--report", "r.txt"], "ends in .pdf"),
    ],
)
def test_what_cannot_be_compared_is_refused(arguments, words):
    assert words in run("compare", *arguments, status=2).stderr
