"""The check finds traps, endless chains and deadlocks that play can reach, and no others."""

import re

import networkx as nx
import pytest
from rulesets import game, random_game
from support import ROOT, edited_copy, problems_of, run

from printplay.engine.ruleset.engine import RulesetEngine
from printplay.engine.ruleset.proof import check
from printplay.games.custom.checks import problems, proof, warnings

CASES = ROOT / "tests" / "cases"
COIN = "resources.coin.max = 3"
MANY = "resources = { a.max = 99, b.max = 99, c.max = 99 }"
RICH = "if have 99 a and 99 b and 99 c: win"
WELLS = {f"s{n}": "wait for rescue" for n in range(4, 25, 4)}


@pytest.mark.usefixtures("plain_rows")
def test_the_hoard_without_its_dragon_is_a_trap():
    assert "Proved" in run("check", CASES / "custom-hoard.toml").stdout
    file = edited_copy(CASES / "custom-hoard.toml", r"(?m)^\[spaces.dragon\][^\[]*", "")
    (problem,) = problems_of(file).values()
    assert (problem["code"], problem["spaces"]) == ("trap", ["lair"])
    assert re.search(r"\n +1\. Player 1 rolls.*goes to lair\.$", problem["message"], re.DOTALL)


def test_two_players_of_the_goose_game_can_deadlock():
    assert "Sampled" in run("check", CASES / "custom-goose.toml").stdout
    (problem,) = problems_of(edited_copy(CASES / "custom-goose.toml", r"\[3, 6", "[2, 6")).values()
    assert (problem["code"], problem["spaces"]) == ("deadlock", ["31", "52"])
    assert problem["message"].count("must wait") == 2


@pytest.mark.parametrize(
    ("lines", "keys", "found"),
    [
        ([], {"s2": "forward 3", "s5": "back 3"}, [("endless", "2 5")]),
        ([], {"s2": "go to 2"}, [("endless", "2")]),
        (
            [COIN],
            {"s2": "forward 3, gain 1 coin", "s5": "back 3, lose 1 coin"},
            [("endless", "2 5")],
        ),
        (
            [],
            {"s2": "go to 5 or go to 7", "s5": "go to 2", "s7": "go to 2"},
            [("endless", "2 5 7")],
        ),
        (['decks.d.cards = [{ do = "draw d" }]'], {"s2": "draw d"}, [("endless", "")]),
        ([COIN], {"s1": "gain 3 coin", "s2": "if have 3 coin: go to 2"}, [("endless", "2")]),
        ([], {"paths": "start 1..9 end | 2 x | 5 y"}, [("trap", "x"), ("trap", "y")]),
        (['roll = "d2"'], {"s4": "go to 2", "s5": "go to 2"}, [("trap", "2 3")]),
        (['roll = "2d6"', 'finish = "exact"'], {}, [("trap", "9")]),
        ([COIN, 'roll = ["gain 1 coin"]'], {"paths": "", "win": "have 4 coin"}, [("trap", "")]),
        (["pawns = 4"], {"paths": "start 1..40 end | 30 x"}, [("trap", "x")]),
        (["pawns = 2"], {"paths": "start 1 end", "send": "go to 1"}, [("trap", "1")]),
        # Only a rival can leave a player poor.
        (
            ["resources.coin.start = 1"],
            {"win": "reach end with 1 coin", "s3": "take 1 coin from any"},
            [("trap", "end")],
        ),
        # From 1, every roll lands on 2, and sends the rival there back to 1.
        (
            ['meeting = "swap"'],
            {"players": (2, 2), "gate": 'at = "2", stop = true'},
            [("trap", "1 2")],
        ),
        ([MANY], {"paths": "start 1..9 end | 2 x", "s1": RICH}, [("trap", "x")]),
        ([MANY], {"s1": RICH, "s2": "go to 5", "s5": "go to 2"}, [("endless", "2 5")]),
        ([], {"s3": "wait for rescue"}, [("deadlock", "3")]),
        (['roll = ["win", "wait for rescue"]'], {"players": (3, 4)}, [("deadlock", "start")]),
        (
            [],
            {"paths": "start 1..30 end", "players": (6, 8), **WELLS},
            [("deadlock", "4 8 12 16 20 24")],
        ),
        ([], {"paths": "start 1..9 end | gaet x"}, [("disconnected", "gaet x")]),
    ],
)
def test_a_flaw_is_named_with_its_spaces(lines, keys, found):
    named = [(p.code, " ".join(p.spaces)) for p in problems(game(*lines, **keys))]
    assert sorted(named) == found


@pytest.mark.parametrize(
    ("lines", "keys", "method"),
    [
        # Play cannot reach these.
        (["roll = [2]"], {"s1": "go to 3", "s3": "go to 1"}, "proved"),
        ([COIN], {"s1": "gain 1 coin", "s2": "if have 2 coin: go to 2"}, "proved"),
        # These chains can stop.
        ([], {"s2": "forward 3", "s5": "back 3 or miss a turn"}, "proved"),
        (
            [COIN],
            {"s2": "gain 1 coin, go to 2", "win": "have 3 coin", "paths": "start 1..3 start"},
            "proved",
        ),
        (['meeting = "bump"', "pawns = 4"], {"paths": "start 1..40 end"}, "proved"),
        (['meeting = "block"'], {"players": (2, 2)}, "proved"),
        ([], {"paths": "start 1..30 end", "players": (7, 8), **WELLS}, "proved"),
        ([MANY], {"s1": RICH}, "sampled"),
    ],
)
def test_a_pass_says_how_it_was_reached(lines, keys, method):
    board = game(*lines, **keys)
    assert not problems(board)
    assert proof(board).method == method and proof(board).words.lower().startswith(method)


@pytest.mark.parametrize(
    ("lines", "keys", "code", "spaces"),
    [
        ([], {"dare": 'at = "2 4", text = "Sing."'}, "not-simulated", ("2", "4")),
        (['decks.d.cards = [{ text = "Sing." }]'], {"s2": "draw d"}, "not-simulated", ()),
        (['decks.d.cards = [{ do = "back 1" }]'], {}, "unused-deck", ()),
        (['roll = "2d6"', 'rolls."3 doubles" = "go to 1"'], {}, "unused-roll", ()),
        (["roll = [2]"], {"s3": "back 1"}, "unused-space", ("3",)),
        ([], {"s3": "wait for rescue", "players": (2, 4)}, "no-rescue", ("3",)),
        (
            ['roll = "d2"'],
            {"paths": "start 1..15 end", "pit": 'at = "3 5 7 9 11 13 15", do = "go to start"'},
            "too-long",
            (),
        ),
    ],
)
def test_warnings(lines, keys, code, spaces):
    assert [(w.code, w.spaces) for w in warnings(game(*lines, **keys))] == [(code, spaces)]


def can_always_be_won(ruleset, players):
    """By trying every action in every state. None if that would take long."""
    state = RulesetEngine(ruleset).start(players)
    moves, queue = nx.DiGraph({state.snapshot(): [], "won": []}), [state.snapshot()]
    for before in queue:
        state.restore(before, 1)
        for action in set(state.actions()):
            state.restore(before, 1)
            state.apply(action)
            after = state.snapshot() if state.winner is None else "won"
            if state.was_cut_short or len(queue) > 400:
                return False if state.was_cut_short else None
            queue += [after] * (after not in moves)
            moves.add_edge(before, after)
    return len(nx.ancestors(moves, "won")) == len(queue)


def test_the_check_agrees_with_trying_everything_on_random_games():
    verdicts = []
    for seed in range(60):
        ruleset = random_game(seed).ruleset
        if (is_sound := can_always_be_won(ruleset, 1)) is not None:
            assert is_sound == (not check(ruleset).flaws), seed
            verdicts.append(is_sound)
    assert min(verdicts.count(True), verdicts.count(False)) >= 10


@pytest.mark.parametrize(("price", "codes"), [(3, []), (4, ["over-max"])])
def test_a_price_that_nobody_can_hold_is_a_warning(price, codes):
    shop = f'at = "2", do = "may pay {price} coin: forward 1"'
    board = game("resources.coin.max = 3", paths="start 1..4 end", shop=shop)
    assert [each.code for each in warnings(board)] == codes
