"""Playtests, held to exact answers and to arithmetic."""

import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from drawn_boards import BEAT_SAMPLE, course_file
from game_lists import PLAYED_GAMES
from support import CASES, MM_PER_POINT, all_text, pages_of, picture_of, run

import printplay
from printplay.engine.bots import sensibly
from printplay.engine.engine import Engine
from printplay.engine.estimates import mean_of, quantile, seat_gap, share_interval
from printplay.engine.simulate import SimulationConfig, play_games
from printplay.engine.state import CHANCE
from printplay.games.choppah.rules import CARDS
from printplay.games.registry import find_game

LEGAL = CASES / "choppah-legal.toml"
LAYOUTS = {
    info.name: next(iter(info.layouts))
    for info in printplay.list_games()
    if info.name in PLAYED_GAMES
}


def played(*arguments):
    (line,) = run("playtest", *arguments, "--json", "--seed", 1).stdout.splitlines()
    return json.loads(line)


def table_of(layout):
    board = printplay.load(layout)
    return find_game(board.game).engine(board)


def is_near(sample, expected):
    """Within twice the 95% margin, which a right answer misses once in 10,000."""
    found = mean_of(sum(sample), sum(value * value for value in sample), len(sample))
    return abs(found.mean - expected) < 2 * found.margin < 0.1 * expected


@pytest.mark.parametrize(("case", "turns"), [("legal", 11.142056314), ("chains", 9.467558079)])
def test_choppahs_exact_turns_are_the_known_ones_and_match_a_simulation(case, turns):
    layout = CASES / f"choppah-{case}.toml"
    for players in (2, 5):
        exact = played(layout, "--games", 1, "--players", players)["exact"]
        assert exact == {"solo_turns": pytest.approx(turns, abs=1e-9)}
    table, rng, lengths = table_of(layout), Random(1), []
    for _ in range(4_000):
        state = table.start(1)
        while state.winner is None:  # it always rolls, and so never plays its card
            state.apply(rng.choice(state.actions()) if state.actor == CHANCE else 0)
        lengths.append(state.turns)
    assert is_near(lengths, turns)


def test_captain_americas_exact_turns_match_arithmetic_and_a_simulation():
    """Either spin leads from Start to 2. From there and from 3, half the spins get in: 1 + 2."""
    assert played(course_file("S G1 . . F", [1, 2]))["exact"]["solo_turns"] == pytest.approx(3)
    table, rng, lengths = table_of("captain-america-lift-off"), Random(1), []
    finish = len(printplay.load("captain-america-lift-off").graph) - 1
    for _ in range(2_000):
        state = table.start(1)
        state.positions[1] = finish
        while state.winner is None:
            state.apply(rng.choice(state.actions()))
        lengths.append(state.turns)
    assert is_near(lengths, table.exact()["solo_turns"])


def test_spider_mans_exact_odds_match_the_fights_that_are_played():
    table, rng, fights = table_of(BEAT_SAMPLE), Random(1), []
    for _ in range(700):
        state = table.start(4)
        while state.winner is None:
            is_last_spin = state.step.name == "SPIN" and state.spins == 5
            seat = state.seat
            state.apply(
                rng.choice(state.actions())
                if state.actor == CHANCE
                else sensibly(table, state, rng)
            )
            fights += [state.quests[seat].name == "KNOCKOUT"] * is_last_spin
    low, high = share_interval(sum(fights), len(fights), comparisons=100)
    assert low < played(BEAT_SAMPLE, "--games", 1)["exact"]["fight_odds"] < high < low + 0.1


def test_a_game_that_can_be_worked_out_by_hand():
    """Either spin takes a piece from Start to the finish, by a green. So the first player wins."""
    result = played(
        course_file("S G3 G2 . F", [1, 2]), "--players", 3, "--games", 300, "--seconds-per-turn", 30
    )
    assert (result["completion"], result["seat_wins"]) == (1, [1, 0, 0])
    assert (result["rounds"]["mean"], result["rounds"]["sd"], result["rounds"]["counts"]) == (
        2,
        0,
        {"2": 300},
    )
    assert result["minutes"]["mean"] == 4 * 30 / 60
    landings = {space: landed["mean"] for space, landed in result["landings"].items()}
    assert (landings["1"] + landings["2"], landings["3"], landings["4"]) == pytest.approx((4, 0, 4))
    assert result["lead_changes"]["mean"] == result["turns_lost"]["mean"] == 0
    said = " ".join(result["findings"])
    for words in (
        "first player wins 100%",
        "Never used in 300 games: a bounce",
        "on in 300 games: 3 (Yellow)",
    ):
        assert words in said


def test_the_figures_of_one_game_agree_with_its_log():
    changes = []
    for seed in range(12):
        story = printplay.play_log(LEGAL, players=3, seed=seed)
        result = printplay.playtest(LEGAL, players=3, games=1, seed=seed)
        assert result.turns_lost.mean == story.count("loses the turn")
        assert result.rounds.mean == story.count("Round ")
        assert result.uses["Decoy"].mean == story.count("uses Decoy")
        assert story.endswith(f"Player {result.seat_wins.index(1) + 1} wins.")
        changes.append(result.lead_changes.mean)
    assert 0 == min(changes) < max(changes)


def test_a_lead_change_is_a_new_sole_leader_after_a_round_or_at_the_end():
    class Scripted(Engine):
        """Two turns make a round, and each round's standings are given."""

        standings = ((1, 1), (1, 2), (2, 2), (3, 2), (3, 1))

        def start(self, players):
            state = SimpleNamespace(turns=1, winner=None, actor=CHANCE, actions=lambda: [0])

            def apply(action):
                state.turns += 1
                state.winner = 0 if state.turns == 12 else None

            state.apply = apply
            return state

        def turns_left(self, state):
            return self.standings[state.turns // 2 - 1]

    tally = play_games(Scripted(), SimulationConfig(["random"] * 2, 0), range(1), detailed=True)
    assert (tally.lead_changes, tally.halfway_leader_won) == ({2: 1}, {True: 1})


def test_a_game_at_the_limit_is_counted_as_unfinished():
    whole, cut = played(LEGAL, "--games", 400), played(LEGAL, "--games", 400, "--max-rounds", 6)
    longer = sum(games for rounds, games in whole["rounds"]["counts"].items() if int(rounds) > 6)
    assert 0 < longer == cut["unfinished"]
    assert [cut["completion"], sum(cut["seat_wins"])] == pytest.approx([1 - longer / 400] * 2)
    assert sum(cut["rounds"]["counts"].values()) == 400 and cut["rounds"]["max"] == 6
    assert f"{longer} of 400 games had no winner" in cut["findings"][0]
    assert "Nobody has won" in run("playtest", LEGAL, "--log", "--max-rounds", 1).stdout


def test_intervals_are_the_textbook_ones():
    assert share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe, 1998
    assert mean_of(1 + 2 + 3 + 4 + 5, 55, 5).ci == pytest.approx((1.037, 4.963), abs=0.005)
    assert mean_of(55, 385, 10).margin == pytest.approx(2.262 * 0.9574, abs=0.005)
    assert mean_of(4, 16, 1).ci is None
    assert [quantile(Counter([1, 2, 2, 9]), share) for share in (0.1, 0.5, 0.9)] == [1, 2, 9]


def test_a_few_games_leave_the_gap_between_seats_wide_open():
    low, high = seat_gap(Counter({0: 4}), 2, 4).ci
    assert 0 <= low < 0.1 and high == 1
    assert seat_gap(Counter({0: 1}), 2, 1).ci is None


def test_seats_are_judged_on_finished_games_and_against_their_even_share():
    cut = played("choppah-short-hop", "--games", 3_000, "--max-rounds", 6)
    share = cut["seat_wins"][0] / cut["completion"]
    assert f"first player wins {share:.0%} of finished games" in " ".join(cut["findings"])
    assert "at least" in run("playtest", LEGAL, "--games", 20, "--max-rounds", 3).stdout
    crowd = played("choppah-switchback", "--games", 1_000, "--players", 12)
    assert "nearly even" not in " ".join(crowd["findings"])


def test_nothing_is_claimed_from_a_small_sample():
    for seed in range(10):
        (finding,) = printplay.playtest(LEGAL, games=6, seed=seed, players=3).findings
        assert "small" in finding


@pytest.mark.parametrize(
    ("layout", "flags", "words"),
    [
        (
            LEGAL,
            ["--games", 2_000, "--bots", "random,sensible"],
            "second player (sensible bot) wins",
        ),
        (CASES / "choppah-chains.toml", ["--games", 3_000], "first player wins"),
    ],
)
def test_what_a_large_sample_shows_is_said(layout, flags, words):
    assert words in " ".join(played(layout, *flags)["findings"])


def test_the_glow_race_is_played_on_the_ring_without_cards():
    result = played("batman-old-town", "--variant", "glow", "--games", 50)
    ring = printplay.load("batman-old-town").graph.graph["ring"]
    assert set(result["landings"]) == {*map(str, ring), "batcave"}
    assert (set(result["uses"]), result["completion"]) == ({"the bridge", "the tunnel"}, 1)


def test_idle_players_are_pointed_out():
    result = played(course_file("S R6 R6 R6 R6 R6 R6 . . . . . G1 . F"), "--games", 200)
    assert any("sit idle" in finding for finding in result["findings"])


@pytest.mark.parametrize(
    ("game", "games", "least"),
    [
        ("choppah", 1_500, 0.53),
        ("captain-america", 200, 0.55),
        ("batman", 20, 0.8),
        ("spider-man", 20, 0.7),
        ("capital-punishment", 15, 0.75),
    ],
)
def test_sensible_bots_finish_and_beat_random_ones(game, games, least):
    layout = LAYOUTS[game]
    wins = [
        printplay.playtest(layout, bots=bots, games=games, seed=1).seat_wins[seat]
        for seat, bots in enumerate(("sensible,random", "random,sensible"))
    ]
    assert share_interval(round(sum(wins) * games), 2 * games)[0] > least
    most = find_game(game).players[-1]
    assert printplay.playtest(layout, players=most, games=min(games, 50), seed=1).completion == 1


def with_other_secrets(state, rng):
    """A state that looks the same to its actor."""
    twin, rivals = state.copy(), [s for s in range(len(state.hands)) if s != state.actor]
    if hasattr(state, "destinations"):
        unseen = [*state.pile, *(card for seat in rivals for card in state.hands[seat])]
        rng.shuffle(unseen)
        for seat in rivals:
            twin.hands[seat] = tuple(unseen.pop() for _ in state.hands[seat])
            if state.destinations[seat] is not None and not state.is_homing[seat]:
                twin.destinations[seat] = rng.randrange(9)
        twin.pile = tuple(unseen)
    else:
        for seat in rivals:
            twin.hands[seat] = state.hands[seat] and (rng.randrange(len(CARDS)),)
    return twin


@pytest.mark.parametrize("game", ["choppah", "batman"])
def test_the_sensible_bot_sees_nothing_hidden(game):
    table, rng, choices = table_of(LAYOUTS[game]), Random(1), 0
    while choices < 300:
        state = table.start(4)
        while state.winner is None:
            if state.actor != CHANCE:
                assert table.action_values(state) == table.action_values(
                    with_other_secrets(state, rng)
                )
                choices += 1
            state.apply(
                rng.choice(state.actions())
                if state.actor == CHANCE
                else sensibly(table, state, rng)
            )


@pytest.mark.parametrize("game", LAYOUTS)
def test_the_summary_the_log_and_the_report_for_every_game(game):
    flags = [LAYOUTS[game], "--games", 30, "--seed", 4]
    text = run("playtest", *flags, "--report", "r.pdf").stdout
    result = json.loads(run("playtest", *flags, "--json").stdout)
    report = all_text("r.pdf")
    is_called = table_of(LAYOUTS[game]).is_simultaneous  # so it has no turns, landings or uses
    assert len(pages_of("r.pdf")) == (1 if is_called else 2)
    for words in (
        f"{result['rounds']['mean']:.1f} [",
        f"{result['seat_wins'][1]:.1%}",
        "an estimate",
        *result["uses"],
    ):
        assert words in text and words in report
    graph = printplay.load(LAYOUTS[game]).graph
    assert set(result["landings"]) <= set(map(str, graph))
    story = run("playtest", *flags, "--log").stdout
    turns = r"The caller calls .*\nRound 3" if is_called else r"Player 1 .*\n  Player 2 "
    assert re.search(rf"Round 2\n  {turns}", story)
    assert re.search(r"Player \d+ wins( by [\w ]+)?\.\n\Z", story) and not re.search(
        r"{[a-z]", story
    )


def test_the_heat_map_is_darker_where_pawns_land_more():
    """Every piece lands on the finish, half on each green, and none on Start or the yellow."""
    printplay.playtest(course_file("S G3 G2 . F", [1, 2]), games=200, seed=1, report="r.pdf")
    page = pages_of("r.pdf")[1]
    text, picture, light = page.get_textpage(), picture_of(page, 2), {}
    for number in "01234":  # each is printed first on its space
        left, bottom, _, _ = text.get_charbox(text.get_text_range().index(number))
        x, y = left * MM_PER_POINT - 2, 297 - bottom * MM_PER_POINT
        light[int(number)] = picture[round(y * 2), round(x * 2)].sum()
    assert light[3] == 3 * 255 > light[0] > light[1] + 100
    assert min(light[1], light[2]) > light[4] + 100


@pytest.mark.parametrize("game", ["choppah", "batman"])
def test_the_result_does_not_depend_on_the_workers(game):
    flags = [LAYOUTS[game], "--games", 90, "--players", 3]
    alone = played(*flags)
    assert played(*flags, "--jobs", 2) == alone
    shares = []
    with ThreadPoolExecutor(3) as pool:
        result = printplay.playtest(
            LAYOUTS[game], games=90, players=3, seed=1, executor=pool, progress=shares.append
        )
    assert json.loads(json.dumps(result.as_dict())) == alone
    assert shares == sorted(shares) and len(shares) > 1 and shares[-1] == 1


def test_a_seats_share_has_the_languages_decimal_mark():
    Path("corridor.toml").write_text(
        'format = 1\ngame = "custom"\nplayers = [2, 5]\nwin = "reach finish"\nroll = [1, 1]\n'
        '[board]\npaths = ["start 1..3 finish"]\n',
        encoding="utf-8",
    )
    printplay.playtest("corridor.toml", players=5, games=20, seed=1, report="r.pdf", lang="de")
    text = " ".join(all_text(Path("r.pdf")).split())
    assert "20,0 %" in text and "20.0" not in text  # an even share; the first seat wins every game


def test_threads_do_not_disturb_each_others_bots():
    Path("forks.toml").write_text(
        'format = 1\ngame = "custom"\nwin = "reach finish"\nmeeting = "bump"\n'
        '[board]\npaths = ["start 1..8 finish", "2 a1..a3 6"]\n',
        encoding="utf-8",
    )
    alone, interval = printplay.playtest("forks.toml", games=200, seed=1), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)  # so that the threads take turns within one move
    try:
        with ThreadPoolExecutor(4) as pool:
            assert printplay.playtest("forks.toml", games=200, seed=1, executor=pool) == alone
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_long_work_shows_a_bar_and_ctrl_c_stops_it_cleanly(jobs):
    screen, terminal = os.openpty()
    command = ["-m", "printplay", "playtest", LEGAL, "--games", "5000000", "--report", "r.pdf"]
    with subprocess.Popen(
        [sys.executable, *command, "--jobs", jobs],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while b"Playing" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        with suppress(OSError):  # the terminal closes when the last process has gone
            while more := os.read(screen, 1000):
                shown += more
        assert (process.wait(30), process.stdout.read()) == (130, b"")
    os.close(screen)
    assert b"Stopped." in shown and b"Traceback" not in shown and not Path("r.pdf").exists()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--players", 1], "2 to 12 players"),
        (["--games", 0], "from 1 to"),
        (["--bots", "sensable"], "Did you mean 'sensible'"),
        (["--bots", "random,random,random"], "3 bots are named for 2"),
        (["--variant", "glow"], "Choose from: no-cards"),
        (["--max-rounds", 0], "limit on rounds"),
        (["--seconds-per-turn", "nan"], "from 1 to 3,600"),
        (["--seed", -1], "the seed"),
        (["--report", "r.pdf", "--paper", "a5"], "Use A4 or Letter"),
        (["--report", "board.toml"], "ends in .pdf"),
    ],
)
def test_a_wrong_flag_is_explained(flags, words):
    assert words in run("playtest", LEGAL, *flags, status=2).stderr


def test_a_layout_that_fails_its_check_is_not_played():
    assert "trap" in run("playtest", CASES / "choppah-trap.toml", status=1).stderr
