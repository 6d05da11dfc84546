"""Races and own games as people play them, and problems as they are watched."""

import tomllib
from pathlib import Path

from drawn_boards import course_file
from studio_client import Studio
from support import CASES

LUCK, RIGHT, WRONG = -1, 0, 1
RACE = 'format = 1\ngame = "race"\nspaces = 12\n'
OWN = 'format = 1\ngame = "custom"\ntitle = "Test"\nplayers = [1, 2]\n'


def opened(text):
    return Studio().opening(tomllib.loads(text)["game"], {"game.toml": text})


def frame(project, *history, seats=("",), **more):
    return project.query("play", seats=seats, seed=1, history=history, **more)


def said(shown):
    return [line["text"] for line in shown["log"]]


def test_a_race_asks_every_question_before_any_again():
    lines = 'die = [1, 1]\ndraw-a-card = [1, 2, 3, 4, 5]\ndeck = "questions"\nquestions = [\n'
    lines += "".join(f'{{ text = "{n} + {n}", answer = "{2 * n}" }},\n' for n in (1, 2, 3, 4))
    project = opened(RACE + lines + "]")
    asked = [frame(project, *[LUCK, WRONG] * n, LUCK)["question"] for n in range(5)]
    pairs = sorted((each["text"], each["answer"]) for each in asked[:4])
    assert pairs == [("1 + 1", "2"), ("2 + 2", "4"), ("3 + 3", "6"), ("4 + 4", "8")]
    assert asked[4] == asked[0]
    assert "<svg" in project.query("play-card", picture=asked[0]["card"]["picture"])["svg"]
    assert frame(project, LUCK, RIGHT)["moves"][0]["path"] == [1, 2, 3]


def test_the_sum_at_the_top_of_a_ladder_is_asked_and_moves_nobody():
    lines = 'die = [2, 2]\n[jumps]\n2 = 7\n[labels]\n7 = { text = "6 × 7", answer = "42" }\n'
    project = opened(RACE + lines)
    shown = frame(project, LUCK)
    assert [move["path"] for move in shown["moves"]] == [[0, 1, 2], [2, 7]]
    assert (shown["question"]["text"], shown["question"]["answer"]) == ("6 × 7", "42")
    assert "say the answer" in shown["question"]["note"]
    for mark in (RIGHT, WRONG):
        after = frame(project, LUCK, mark)
        assert after["seats"][0]["pawns"][0]["space"] == 7
        assert [choice["name"] for choice in after["choices"]] == ["Spin"]


FORKED = """roll = [2]
win = "reach finish"
[board]
paths = ["start 1 inn 3 4 finish", "1 old-mill 3"]
[resources.c]
name = "Ruby"
start = 3
[spaces.inn]
text = "Sing a song."
[spaces.old-mill]
do = "may pay 2 c: draw luck"
[decks.luck]
name = "Fortune"
cards = [{ title = "Dare", text = "Hop." }, { title = "Dare", text = "Bark." }]
"""


def test_an_own_game_is_played_in_its_own_words():
    project = opened(OWN + FORKED)
    fork = frame(project, LUCK)["choices"]
    assert [(c["name"], c["from"], c["to"]) for c in fork] == [
        ("Go to Inn", "start", "inn"),
        ("Go to Old mill (old-mill)", "start", "old-mill"),
    ]
    assert frame(project, LUCK, 0)["card"]["text"] == "Sing a song."
    mill = frame(project, LUCK, 1)
    assert mill["moves"][0]["path"] == ["start", "1", "old-mill"]
    offers = [choice["name"] for choice in mill["choices"]]
    assert offers == ["Pay 2 Rubies: draw a card from the Fortune deck", "Do not pay"]
    drawn = frame(project, LUCK, 1, 0, LUCK)
    assert drawn["seats"][0]["counts"] == [["Ruby", 1]]
    assert said(drawn)[-2:] == ["loses 2 Rubies, and has 1", "draws Dare: “Hop”"]
    assert "<svg" in project.query("play-card", picture=drawn["card"]["picture"])["svg"]


def test_cards_that_differ_only_in_their_words_all_come_up():
    lines = 'roll = "draw dare"\nwin = "have 2 star"\n[resources.star]\n[decks.dare]\ncards = [\n'
    lines += "".join(
        f'{{ title = "Dare", text = "{text}", do = "gain 1 star" }},\n' for text in ("Hop", "Bark")
    )
    project = opened(OWN + lines + "]")
    assert [choice["name"] for choice in frame(project)["choices"]] == ["Draw a card: Dare"]
    assert [frame(project, *[LUCK] * n)["card"]["text"] for n in (1, 2)] == ["Hop", "Bark"]
    assert frame(project, LUCK, LUCK)["winner"] == 0


def watched(project, code):
    """The last frame of the game that leads to that problem."""
    problems = project.view["problems"]
    (number,) = (n for n, problem in enumerate(problems) if problem["code"] == code)
    seats, history = ["sensible"] * problems[number]["watch"]["players"], []
    while (shown := frame(project, *history, seats=seats, problem=number))["botAction"] is not None:
        assert "ending" not in shown["watch"]
        history.append(shown["botAction"])
    assert shown["watch"]["steps"] == len(history) > 0
    assert shown["watch"]["ending"] == {k: problems[number][k] for k in ("message", "spaces")}
    assert "error" in frame(project, seats=seats)  # it can be watched, but not played
    return shown


TRACK = 'roll = [1, 2]\nwin = "reach finish"\n[board]\npaths = ["start 1..6 finish"'


def test_a_trap_is_watched_to_its_dead_end():
    shown = watched(opened(OWN + TRACK + ', "3 pit"]'), "trap")
    assert shown["seats"][0]["pawns"][0]["space"] == "pit"


def test_an_endless_chain_is_seen_to_repeat_and_stops():
    kinds = '[spaces.on]\nat = "3"\ndo = "forward 1"\n[spaces.off]\nat = "4"\ndo = "back 1"'
    shown = watched(opened(OWN + TRACK + "]\n" + kinds), "endless")
    assert said(shown).count("goes to 3 (on)") > 2
    assert "gets there" not in shown["watch"]["ending"]["message"]  # it is shown, not told
    assert len(shown["log"]) < 60 and len(shown["moves"]) < 30


def test_a_races_wall_is_watched_to_throw_a_pawn_back():
    shown = watched(opened(RACE + "die = 2\n[jumps]\n7 = 1\n8 = 2"), "wall")
    assert shown["moves"][-1]["path"] in ([7, 1], [8, 2])


def test_choppahs_trap_is_watched():
    shown = watched(opened((CASES / "choppah-trap.toml").read_text()), "trap")
    assert any(16 in move["path"] for move in shown["moves"])


def test_a_piece_is_watched_to_where_no_spin_is_exact():
    course = Path(course_file("S G1 . . . . . F", [2, 3])).read_text()
    shown = watched(opened(course), "no-exact-spin")
    assert shown["moves"][-1]["path"][-1] == 6


def test_a_problem_that_no_game_leads_to_cannot_be_watched():
    project = opened(RACE + 'questions = ["Why?"]')
    assert ["watch" in problem for problem in project.view["problems"]] == [False]
    assert "error" in frame(project, problem=0)
