"""Head starts: in the layout file, the check, the games, the printed rules and the search."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from support import ROOT, all_text, run

import printplay
from printplay import Order
from printplay.art.kit import KitSettings
from printplay.board.head_start import head_start_of, with_head_start
from printplay.core.errors import UnmetError
from printplay.engine.independent import race_odds
from printplay.games.registry import find_game, game_for
from printplay.playtesting.search import Search
from printplay.themes.theme import default_theme

FORMATS = ROOT / "tests" / "formats"
RACE = 'format = 1\ngame = "race"\nspaces = 9\ntrack = "grid"\n'
OWN = (
    'format = 1\ngame = "custom"\nwin = "reach finish"\n{}\n'
    '[board]\npaths = ["start 1..8 finish"]\n'
)


def written(text):
    Path("board.toml").write_text(text, encoding="utf-8")
    return "board.toml"


def sample_with(game, entries):
    text = (FORMATS / f"{game}-1.toml").read_text(encoding="utf-8")
    return written(f"head-start = {entries}\n{text}")


def rule_of(board):
    return game_for(board).artwork(board, KitSettings(default_theme(board.game))).head_start_text()


def places(board, players):
    state = game_for(board).start(board, players)
    return [list(seat.pawns.values()) for seat in state.view(0)]


@pytest.mark.parametrize(
    ("game", "entries", "starts", "words"),
    [
        ("choppah", "[0, 1, 2]", [[0], [1], [2]], "third player starts **2 tiles** ahead of"),
        ("race", "[0, 0, 2]", [[0], [0], [2]], "third player starts on **space 2**."),
        ("captain-america", "[0, 1, [2, 3]]", [[0, 0], [1, 0], [2, 3]], "and one on **space 3**"),
    ],
)
def test_a_head_start_is_kept_played_and_printed_for_its_players(game, entries, starts, words):
    saved = printplay.save(printplay.load(sample_with(game, entries)), "again.toml")
    assert f"head-start = {entries}" in Path(saved).read_text(encoding="utf-8")
    board = printplay.load(saved)
    assert printplay.check(board) and places(board, 3) == starts
    assert places(board, 2) == [starts[0]] * 2 and places(board, 4) == [starts[0]] * 4
    rule = rule_of(board)
    assert words in rule and "With **3 players**" in rule and "any other number" in rule
    finding = printplay.playtest(board, players=2, games=2, seed=1).findings[0]
    assert "for 3 players, so these games had none" in finding


def test_the_front_page_and_the_rule_sheet_print_it(untimed):
    sample = FORMATS / "captain-america-1-head-start.toml"
    run("build", sample, "--only", "front,rules", "-o", "kit")
    (pdf,) = Path("kit").rglob("*.pdf")
    assert "The second player starts one piece on space 1." in " ".join(all_text(pdf).split())


def test_a_space_with_no_printed_number_is_found_by_counting():
    kinds = printplay.load(sample_with("captain-america", "[0, 0]")).graph.nodes(data="kind")
    green, yellow = (min(n for n, kind in kinds if kind == each) for each in ("green", "yellow"))
    rule = rule_of(printplay.load(sample_with("captain-america", f"[0, {yellow}, {green}]")))
    assert f"Space {green} shows no number: it is **{green} spaces** ahead of" in rule
    assert rule.count("shows no number") == 1


def test_spider_mans_head_start_is_in_points():
    board = printplay.load(sample_with("spider-man", "[0, 0, 2]"))
    assert game_for(board).start(board, 3).power == [0, 0, 2]
    assert re.search(r"third player starts with \*\*2 \w+ points", rule_of(board))


def test_an_own_game_counts_its_head_start_along_the_track():
    board = printplay.load(written(OWN.format("head-start = [0, 2]")))
    assert places(board, 2) == [["start"], ["2"]] and places(board, 3) == [["start"]] * 3
    assert "second player starts on **space 2**" in rule_of(board)


@pytest.mark.parametrize(
    ("game", "entries", "words"),
    [
        ("choppah", "2", "must be a list"),
        ("choppah", '[0, "1"]', "whole numbers"),
        ("choppah", "[0, -1]", "whole numbers"),
        ("choppah", "[0, true]", "whole numbers"),
        ("choppah", "[0]", "is for 1 player"),
        ("choppah", "[1, 2]", "must begin with 0"),
        ("choppah", "[0, 500]", "player 2 a start of 500"),
        ("choppah", "[0, [1, 2]]", "has 1 piece"),
        ("captain-america", "[0, 1, 2, 3, 4]", "for 2 to 4 players"),
        ("batman", "[0, 1]", "has no meaning"),
    ],
)
def test_a_faulty_head_start_is_refused_with_its_line(game, entries, words):
    message = run("check", sample_with(game, entries), status=2).stderr
    assert "line 1" in message and "head-start" in message and words in message


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (RACE.replace("9", "8") + 'die = [2, 4]\nfinish = "exact"\n{}', "no-exact-roll"),
        (OWN.replace("1..8", "1..7").format('roll = [2, 4]\nfinish = "exact"\n{}'), "trap"),
    ],
    ids=["race", "own"],
)
def test_the_check_follows_a_pawn_from_its_head_start(text, code):
    """Even rolls never lead from an odd space to an even finish."""
    assert printplay.check(written(text.format("head-start = [0, 2, 2]")))
    verdict = printplay.check(written(text.format("head-start = [0, 2, 1]")))
    assert {problem.code for problem in verdict.problems} == {code}


def test_a_head_start_that_a_program_put_off_the_board_fails_the_check():
    board = with_head_start(printplay.load(FORMATS / "choppah-1.toml"), ((), (99,)))
    (problem,) = printplay.check(board).problems
    assert problem.code == "broken-graph" and "player 2 a start of 99" in problem.message


def test_a_variant_leaves_the_head_start_out_and_says_so():
    variant = printplay.generate(sample_with("choppah", "[0, 1, 2]"), seed=1)
    assert not head_start_of(variant.graph) and "without the head start" in variant.notes[-1]


def test_a_fair_race_has_under_two_points_between_three_seats():
    def gap(board):
        return race_odds(game_for(board).engine(board).finishing_turns(3)).seat_gap

    options = {"spaces": 30, "track": "grid"}
    board = printplay.generate("race", seed=1, options=options, order=Order(fair=True, players=3))
    assert gap(board) < 0.02 < gap(with_head_start(board, ()))
    assert f"is {gap(board) * 100:.1f} points" in board.notes[-1]


def test_a_fair_order_is_the_same_with_workers(monkeypatch):
    game = find_game("choppah")
    monkeypatch.setattr(game, "pacing", replace(game.pacing, max_turns=20_000, max_boards=30))
    order = Order(fair=True, players=3)
    with ThreadPoolExecutor(2) as executor:
        one, two = (
            printplay.generate("choppah", seed=1, order=order, executor=e) for e in (None, executor)
        )
    assert (one.seed, one.notes) == (two.seed, two.notes)


def test_a_search_stops_when_its_turns_are_spent(monkeypatch):
    game = find_game("choppah")
    monkeypatch.setattr(game, "pacing", replace(game.pacing, max_turns=3_000))
    search = Search(game, Order(rounds=9), 1, {}, None, None)
    with suppress(UnmetError):
        search.next_board(lambda share: None)
    assert search._turns < 2 * 3_000  # the error's range needs a few games on a few more boards
