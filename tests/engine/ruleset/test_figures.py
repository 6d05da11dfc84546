"""A lone player's exact turns, against arithmetic, published figures and played games."""

from statistics import mean, stdev

import pytest
from rulesets import engine, random_game
from support import ROOT

import printplay
from printplay.engine.ruleset import solo_turns
from printplay.engine.ruleset.analysis import Analysis
from printplay.engine.ruleset.engine import RulesetEngine
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.games.custom.checks import problems

CASES = ROOT / "tests" / "cases"
COIN = "resources.coin.max = 3"


@pytest.mark.parametrize(("case", "turns"), [("cherries", 15.8019), ("hoard", 12.2267)])
def test_the_figures_at_the_heads_of_the_cases(case, turns):
    result = printplay.playtest(CASES / f"custom-{case}.toml", players=1, games=1)
    assert result.exact["solo_turns"] == pytest.approx(turns, abs=1e-4)


def test_the_goose_games_published_shares_of_wins():
    result = printplay.playtest(CASES / "custom-goose.toml", players=3, games=1_000, seed=1)
    assert result.exact == {"solo_turns": None}  # a lone pawn may never leave the well
    for (low, high), share in zip(result.seat_wins_ci, (0.346, 0.333, 0.321), strict=True):
        assert low < share < high


@pytest.mark.parametrize(
    ("lines", "keys", "turns"),
    [
        (["roll = [1]"], {"s1": "miss 2 turns"}, 5),
        (["roll = [1]"], {"s1": "miss a turn or roll again"}, 2),
        (["roll = [1]", "pawns = 2"], {}, 6),
        (["roll = [1]", COIN], {"s1": "swap with last", "s2": "take 1 coin from leader"}, 3),
        # The shorter way has a missed turn, and is still the better.
        (["roll = [1]"], {"paths": "start 1 end | start a1..a3 end", "s1": "miss a turn"}, 3),
        # A 2 comes once in two rolls. From 1 that wins, and from 2 any roll does.
        (['roll = "d2"'], {"s1": "wait for 2"}, (3 + 2) / 2),
        (
            ['roll = ["gain 1 coin", "lose all coin"]', COIN],
            {"paths": "", "win": "have 3 coin"},
            14,
        ),
        (["roll = [2]"], {"paths": "start 1 2 start", "win": "4 laps"}, 6),
        (['roll = ["ask q: win"]', 'decks.q.cards = [{ question = "?" }]'], {}, 4 / 3),
        # The winning card is as likely to be first, second or third.
        (
            [
                'roll = "draw d"',
                'decks.d.cards = [{ do = "win" }, { title = "No", copies = 2 }]',
                "decks.d.discard = true",
            ],
            {},
            2,
        ),
        # Going round for ever takes no turns, but is no way to win.
        (["roll = [1]"], {"s1": "forward 1", "s2": "back 1 or miss a turn"}, 3),
        (["roll = [1]", COIN], {"win": "most coin after 3 rounds"}, None),
    ],
)
@pytest.mark.parametrize("small", [500, 0], ids=["solved directly", "iterated"])
def test_solo_turns_agree_with_arithmetic(lines, keys, turns, small, monkeypatch):
    monkeypatch.setattr(solo_turns, "_SMALL", small)
    ruleset = engine(*lines, **{"paths": "start 1 2 end", **keys}).rules.ruleset
    assert Analysis(ruleset).solo_turns == (turns and pytest.approx(turns))


def test_solo_turns_agree_with_played_games_on_random_games():
    compared = 0
    for seed in range(40):
        board = random_game(seed)
        game = RulesetEngine(board.ruleset)
        if not problems(board) and (turns := game.exact()["solo_turns"]) and turns < 20:
            config = SimulationConfig(["sensible"], seed)
            lengths = list(play_games(game, config, range(150), False).turns.elements())
            assert mean(lengths) == pytest.approx(turns, abs=4 * stdev(lengths) / 150**0.5), seed
            compared += 1
    assert compared >= 20


def test_too_many_states_give_no_figure_and_the_bots_still_head_for_the_goal():
    resources = "resources = { a.max = 99, b.max = 99, c.max = 99 }"
    test = "if have 99 a and 99 b and 99 c: win"
    game = engine("roll = [1]", resources, paths="start 1 end | start a1..a3 end", sa1=test)
    assert game.exact() == {"solo_turns": None}
    assert play_games(game, SimulationConfig(["sensible"], 1), range(10), False).turns == {2: 10}


def test_a_sensible_bot_bumps_a_rival_when_that_costs_nothing():
    game = engine('meeting = "bump"', "roll = [1]", paths="start a 2..9 end | start b 2")
    state = game.start(2)
    for action in (1, 0, 1):
        state.apply(action)
    values = dict(zip(state.action_names().values(), game.action_values(state), strict=True))
    assert values["Go to a"] > values["Go to b"]
