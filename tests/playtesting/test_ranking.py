"""Rankings, held to arithmetic and to games that they did not play."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import CASES, all_text, run

import printplay
from printplay.playtesting import samples
from printplay.playtesting.measures import Figure
from printplay.playtesting.ranking import places_of

LEGAL = CASES / "choppah-legal.toml"
SPECIALS = ("tunnel", "advance", "retreat", "vines", "mud", "bridge", "lost")


def plain_trail(length, path=None, hand=1):
    """A file of a Choppah trail of blanks."""
    tiles = json.dumps(["start", *["blank"] * (length - 2), "helicopter"])
    house = "".join(f"{kind} = 0\n" for kind in SPECIALS)
    file = Path(f"trail-{length}.toml")
    file.write_text(
        f'format = 1\ngame = "choppah"\npath = "{path or "E" * (length - 1)}"\ntiles = {tiles}\n'
        f"[house]\nlength = {length}\nhand = {hand}\n{house}"
    )
    return str(file)


def lines_of(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").stdout.splitlines()]


def test_size_is_exact_and_a_minus_reverses_the_order():
    files = plain_trail(5, "EESS"), plain_trail(4), plain_trail(6)
    lines = lines_of("rank", *files, "--by", "size")
    assert [line["file"] for line in lines] == ["trail-4.toml", "trail-6.toml", "trail-5.toml"]
    assert [line["value"] for line in lines] == pytest.approx([3.8**2 * n for n in (4, 6, 9)])
    assert all(line["ci"] == [line["value"]] * 2 and not line["games"] for line in lines)
    backwards = lines_of("rank", ".", "--by", "-Size", "--best", 2)
    assert [line["file"] for line in backwards] == ["trail-5.toml", "trail-6.toml"]


def test_a_game_without_choices_is_ranked_by_arithmetic():
    # Two steps to go: four faces of the die win, a 1 leaves one step, and then five faces win.
    def unfinished(turns):
        return (1 + turns) / 6**turns

    finishing = [unfinished(turn - 1) - unfinished(turn) for turn in range(1, 40)]
    first = sum(chance * unfinished(turn) for turn, chance in enumerate(finishing))
    rounds = sum(unfinished(turns) ** 2 for turns in range(40))
    for by, expected in (("fairness", 2 * first - 1), ("length", rounds), ("skill", 0.5)):
        (row,) = printplay.rank([plain_trail(3, hand=0)], by)
        assert (row.value, row.games) == (pytest.approx(expected), 0)


def test_games_go_to_the_boards_in_contention_and_winners_are_played_afresh(monkeypatch):
    played, play = {}, samples._play

    def noted(engine, config, numbers, leads):
        played.setdefault(engine.track.goal + 1, []).extend(numbers)
        return play(engine, config, numbers, leads)

    monkeypatch.setattr(samples, "_play", noted)
    files = [plain_trail(length) for length in (40, 13, 36, 32, 12, 28, 24, 14)]
    ranking = printplay.rank(files, "length", best=2, games=600, seed=1)
    assert [row.file for row in ranking] == ["trail-12.toml", "trail-13.toml"]
    assert [row.games for row in ranking] == [600, 600]
    assert all(len(set(numbers)) == len(numbers) for numbers in played.values())
    assert len(played[40]) * 4 < len(played[12]) > 600
    replay = printplay.playtest("trail-12.toml", games=2000, seed=5).rounds
    assert ranking[0].ci[0] < replay.ci[1] and replay.ci[0] < ranking[0].ci[1]


def test_the_winners_of_a_dead_heat_are_not_flattered():
    """Forty copies of one board: the luckiest in the stages must then play like any other."""
    board = printplay.load(LEGAL)
    copies = [printplay.Board("choppah", board.graph, seed=seed) for seed in range(40)]
    ranking = printplay.rank(copies, "length", best=10, games=100, seed=1)
    (truth,) = printplay.rank([board], "length", games=20_000, seed=2)
    error = (ranking[0].ci[1] - ranking[0].value) / 2 / 10**0.5
    assert sum(row.value for row in ranking) / 10 == pytest.approx(truth.value, abs=2.5 * error)
    assert "cannot be told apart" in ranking.notes[0]


def test_a_full_list_is_in_order_with_the_first_ten_measured_closely():
    boards = printplay.generate_many("choppah", 24, seed=1)
    ranking = printplay.rank(boards, "lead-changes", games=300, seed=1)
    values = [row.value for row in ranking]
    assert len(values) == 24 and values == sorted(values, reverse=True)
    assert {row.games for row in ranking[:10]} == {300}


def test_skill_is_the_sensible_bots_share_from_either_seat():
    (row,) = printplay.rank(["captain-america-lift-off"], "skill", games=200, seed=1)
    shares = [
        printplay.playtest(row.board, bots=bots, games=100, seed=2).seat_wins[seat]
        for seat, bots in enumerate(("sensible,random", "random,sensible"))
    ]
    assert row.ci[0] > 0.5 and row.value == pytest.approx(sum(shares) / 2, abs=0.12)


def test_different_games_are_ranked_for_a_number_that_all_of_them_seat():
    assert printplay.rank([LEGAL, "bingo-animals"], "length", games=10, seed=1).players == 12


def test_places_follow_from_which_intervals_overlap():
    figures = [Figure(value, (value - 1, value + 1)) for value in (1, 2, 3.5, 9)]
    assert places_of(figures) == [(1, 2), (1, 3), (2, 3), (4, 4)]
    assert places_of(figures[::-1]) == [(1, 1), (2, 3), (2, 4), (3, 4)]


def test_neither_workers_nor_the_order_of_the_list_change_a_ranking():
    boards = printplay.generate_many("choppah", 9, seed=1)
    ask = {"best": 2, "games": 400, "players": 3, "seed": 1}
    alone = printplay.rank(boards, "fairness", **ask)
    with ThreadPoolExecutor(2) as executor:
        assert printplay.rank(boards[::-1], "fairness", executor=executor, **ask) == alone


def test_a_dask_cluster_gives_the_same_ranking():
    distributed = pytest.importorskip("distributed")
    boards = printplay.generate_many("choppah", 9, seed=1)
    ask = {"best": 2, "games": 400, "players": 3, "seed": 1}
    cluster = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with distributed.Client(host="127.0.0.1", **cluster) as client:
        there = printplay.rank(boards, "fairness", executor=client.get_executor(), **ask)
    assert there == printplay.rank(boards, "fairness", **ask)


def test_generate_writes_only_the_best_with_their_table_and_gallery():
    ask = "--by", "-length", "--best", 2, "--games", 100, "--seed", 3
    lines = lines_of("generate", "choppah", "--count", 6, *ask, "--gallery", "--csv", "best.csv")
    assert sorted(map(str, Path("output").glob("*.toml"))) == sorted(x["file"] for x in lines)
    with Path("best.csv").open(newline="") as file:
        rows = [(row["file"], float(row["value"])) for row in csv.DictReader(file)]
    assert rows == [(line["file"], line["value"]) for line in lines]
    text = all_text("output/gallery.pdf")
    assert "Longest first, for 2 players" in text
    assert all(f"{line['value']:.2f} [{line['ci'][0]:.2f}" in text for line in lines)
    run("generate", "choppah", "--count", 6, "--seed", 3, "-o", "all")
    assert [x["value"] for x in lines_of("rank", "all", *ask)] == [x["value"] for x in lines]


def test_a_draft_is_ranked_as_the_board_that_it_becomes():
    ask = "--by", "solo-turns", "--seed", 1
    (line,) = lines_of("generate", "race", "--count", 4, "--best", 1, *ask)
    assert printplay.check(line["file"]).ok
    assert lines_of("rank", line["file"], *ask)[0]["value"] == line["value"]


def test_a_file_name_stays_text_in_the_table_and_in_a_notebook():
    name = Path(plain_trail(4)).rename("=<b>1.toml")
    run("rank", name, "--by", "size", "--csv", "sizes.csv")
    assert ",'=<b>1.toml," in Path("sizes.csv").read_text()
    assert "=&lt;b&gt;1.toml" in printplay.rank(name, "size")._repr_html_()


def test_a_file_name_is_never_typeset_as_a_formula():
    name = Path(plain_trail(4)).rename("$x^{$.toml")
    run("rank", name, "--by", "size", "--gallery")
    run("compare", name, plain_trail(5), "--games", 20, "--report", "output/compared.pdf")
    for pdf in ("gallery", "compared"):
        assert "%24x^{%24" in all_text(f"output/{pdf}.pdf")
    Path("$x^{$.csv").write_text("Name\nAnt\n")
    assert printplay.cards("$x^{$.csv").name == "Cards"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("rank", LEGAL), 2, "--by length, fairness"),
        (("rank", LEGAL, "--by", "fairnes"), 2, "Did you mean 'fairness'"),
        (("rank", LEGAL, "--by", "length", "--players", 13), 2, "2 to 12 players"),
        (("rank", LEGAL, "--by", "size", "--players", -3), 2, "number of players must be"),
        (("rank", LEGAL, "--by", "length", "--best", 0), 2, "from 1 to"),
        (("rank", LEGAL, "race-blank", "--by", "size", "--gallery"), 2, "shows one game"),
        (("rank", ".", "--by", "length"), 2, "has no layouts"),
        (("rank", LEGAL, CASES / "choppah-trap.toml", "--by", "size"), 1, "trap.toml fails"),
        (("rank", "batman-gotham", "--by", "solo-turns"), 1, "batman-gotham cannot be ranked"),
        (("generate", "choppah", "--best", 3), 2, "need --by"),
        (("generate", "choppah", "--count", 10_001, "--by", "size"), 2, "at most 10,000"),
        (("generate", "memory", "--by", "size"), 1, "it has no board"),
    ],
)
def test_a_ranking_that_cannot_be_made_says_why(arguments, status, words):
    assert words in run(*arguments, status=status).stderr
    assert not Path("output").exists()
