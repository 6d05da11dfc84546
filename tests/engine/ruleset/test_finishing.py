"""The exact chance of finishing on each turn, against arithmetic and played games."""

from dataclasses import replace
from math import comb
from statistics import mean, stdev

import pytest
from rulesets import engine, random_game
from support import ROOT, run

import printplay
from printplay.engine.independent import race_odds
from printplay.engine.result import rounds_of
from printplay.engine.ruleset import finishing
from printplay.engine.ruleset.engine import RulesetEngine
from printplay.engine.ruleset.model import Seat
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.games.registry import game_for

LADDERS = ROOT / "tests" / "cases" / "race-chutes-and-ladders.toml"
COIN = "resources.coin.max = 3"
SHORT = "start 1 2 end"
DISCARDS = 'decks.d = { cards = [{ do = "win" }, { title = "No", copies = 2 }], discard = true }'


def close_to(chances):
    return pytest.approx(chances, abs=1e-12)


def test_a_race_to_toss_three_heads():
    game = engine(
        'roll = ["gain 1 coin", "gain 1 gem"]',
        COIN,
        "resources.gem.max = 3",
        paths="",
        win="have 3 coin",
    )
    first, second = game.finishing_turns(2)
    assert first == second == close_to([comb(n, 2) / 2 ** (n + 1) for n in range(len(first))])
    assert sum(first) == pytest.approx(1, abs=1e-9)


def test_the_first_to_toss_a_head_wins_twice_as_often():
    odds = race_odds(engine('roll = ["win", "gain 1 coin"]', COIN).finishing_turns(2))
    assert (*odds.seat_wins, odds.rounds) == pytest.approx((2 / 3, 1 / 3, 4 / 3))


def test_the_published_figures_of_chutes_and_ladders():
    board = printplay.load(LADDERS)
    game = game_for(board).engine(board)
    assert race_odds(game.finishing_turns(1)).rounds == pytest.approx(39.2251223, abs=1e-7)
    assert race_odds(game.finishing_turns(2)).seat_wins[0] == pytest.approx(0.5079116, abs=1e-7)


@pytest.mark.parametrize(
    ("lines", "keys", "chances"),
    [
        (["roll = [3]"], {}, [1]),
        (["roll = [1]"], {"s1": "miss 2 turns"}, [0, 0, 0, 0, 1]),
        (["roll = [1]"], {"s1": "roll again"}, [0, 1]),
        (['roll = "d2"'], {}, [0, 3 / 4, 1 / 4]),
        # After a turn or more, a 2 wins from space 1, and a 1 from space 2.
        (['roll = "d2"', 'finish = "exact"'], {}, [0, 1 / 2, 1 / 4, 1 / 8]),
        (['roll = "d2"', 'finish = "bounce"'], {}, [0, 1 / 2, 1 / 4, 1 / 8]),
        (['roll = "d2"'], {"s1": "wait for 2"}, [0, 3 / 4, 1 / 8, 1 / 16]),
        (['roll = "d2"'], {"s1": "go to end", "s2": "go to start"}, [1 / 2, 1 / 4, 1 / 8]),
        (['roll = ["roll again", 3, "miss a turn"]'], {}, [1 / 2, 0, 1 / 4, 0, 1 / 8]),
        (["roll = [2]"], {"paths": "start 1 2 start", "win": "2 laps"}, [0, 0, 1]),
        (['roll = ["ask q: win"]', 'decks.q.cards = [{ question = "?" }]'], {}, [3 / 4, 3 / 16]),
    ],
)
def test_the_first_turns_agree_with_arithmetic(lines, keys, chances):
    turns = engine(*lines, **{"paths": SHORT, **keys}).finishing_turns(3)
    assert [seat[: len(chances)] for seat in turns] == [close_to(chances)] * 3
    assert sum(turns[0]) == pytest.approx(1, abs=1e-9)


def test_a_playtest_gives_the_figures_where_there_are_any():
    exact = printplay.playtest(LADDERS, players=2, games=1).exact
    assert exact["seat_gap"] == pytest.approx(0.5079116 - 0.4920884, abs=2e-7)
    told = run("playtest", LADDERS, "--players", 2, "--games", 1).stdout
    assert f"{exact['rounds']:.2f} rounds on average, and 1.58 points between" in told
    assert "points between" not in run("playtest", LADDERS, "--players", 1, "--games", 1).stdout


def test_each_seat_sets_out_from_its_own_start():
    rules = engine("roll = [1]", paths="start 1..3 end").rules.ruleset
    game = RulesetEngine(replace(rules, seats=[Seat("start"), Seat("1"), Seat("2"), Seat("3")]))
    assert [len(seat) for seat in game.finishing_turns(4)] == [4, 3, 2, 1]
    assert game.finishing_turns(2) == [[0, 0, 0, 1], [0, 1]]  # they sit opposite each other


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        (['meeting = "bump"'], {}),
        (['meeting = "swap"'], {}),
        (['meeting = "block"'], {}),
        ([], {"s1": "swap with leader"}),
        ([COIN], {"s1": "take 1 coin from leader"}),
        ([COIN], {"s1": "give 1 coin to all"}),
        ([DISCARDS], {"s1": "draw d"}),
    ],
)
def test_players_who_affect_each_other_have_figures_only_alone(lines, keys):
    game = engine('roll = "d2"', *lines, paths=SHORT, **keys)
    assert game.finishing_turns(2) is None
    assert sum(game.finishing_turns(1)[0]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        ([], {"paths": "start 1 end | start a1..a3 end"}),
        ([], {"paths": "start 1 2 3 end | x 2", "s3": "back 2"}),
        (["board.two-way = true"], {}),
        (["pawns = 2"], {}),
        ([], {"s1": "miss a turn or back 1"}),
        ([COIN], {"s1": "gain 1 coin, may pay 1 coin: forward 1"}),
        ([COIN], {"win": "most coin after 3 rounds"}),
        ([], {"s1": "wait for rescue"}),
        ([], {"s1": "wait for 5"}),
        ([], {"s1": "forward 1", "s2": "back 1"}),
        (["resources = { a.max = 999, b.max = 999 }"], {"s1": "if have 999 a and 999 b: win"}),
    ],
)
def test_no_figures_with_a_choice_a_count_of_rounds_a_trap_or_too_many_states(lines, keys):
    game = engine('roll = "d2"', *lines, **{"paths": SHORT, **keys})
    assert game.finishing_turns(1) is game.finishing_turns(2) is None


def test_no_figures_for_a_turn_that_the_game_cuts_short():
    def game(coins):
        roll = 'roll = ["gain 1 coin, roll again"]'
        return engine(roll, f"resources.coin.max = {coins}", paths="", win=f"have {coins} coin")

    assert game(100).finishing_turns(1) == [[1]]
    assert play_games(game(3000), SimulationConfig(["random"], 1), [0], False).turns == {2: 1}
    assert game(3000).finishing_turns(1) is None


def test_no_figures_for_a_game_that_may_go_on_too_long():
    def game(heads):
        roll = 'roll = ["gain 1 coin", "lose all coin"]'
        return engine(roll, "resources.coin.max = 30", paths="", win=f"have {heads} coin")

    assert 1_000 < len(game(6).finishing_turns(1)[0]) < finishing.MOST_TURNS
    assert game(30).finishing_turns(1) is None


def test_the_figures_agree_with_played_games_on_random_games():
    compared, games = 0, 200
    for seed in range(50):
        rules = replace(random_game(seed, (1, 3), by_luck=True).ruleset, meeting="share")
        game = RulesetEngine(rules)
        if not (turns := game.finishing_turns(3)) or (odds := race_odds(turns)).rounds > 12:
            continue
        tally = play_games(game, SimulationConfig(["random"] * 3, seed), range(games), False)
        rounds = list(rounds_of(tally, 3).elements())
        assert mean(rounds) == pytest.approx(odds.rounds, abs=4 * stdev(rounds) / games**0.5), seed
        for seat, share in enumerate(odds.seat_wins):
            error = 4 * (share * (1 - share) / games) ** 0.5
            assert tally.wins[seat] / games == pytest.approx(share, abs=error), seed
        compared += 1
    assert compared >= 10
