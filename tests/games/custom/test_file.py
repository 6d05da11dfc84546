"""Reading and saving the file of a user's own game."""

import json
import re
from pathlib import Path

import pytest
from spreadsheets import write_workbook
from support import CASES, ROOT, run

import printplay
from printplay.engine.ruleset import effects
from printplay.games.custom.board import CustomBoard

HEAD = 'format = 1\ngame = "custom"\n'
TRACK = '[board]\npaths = ["start 1..6 finish"]\n'
DRAWN = 'roll = "draw omens"\n[resources.coin]\n[decks.omens]\n'


def load(text, name="my-first_game.toml"):
    Path(name).write_text(HEAD + text, encoding="utf-8")
    return printplay.load(name)


def faults(text):
    with pytest.raises(printplay.InputError) as caught:
        load(text, "game.toml")
    return str(caught.value)


def kinds(board):
    return dict(board.graph.nodes(data="kind"))


def contents(board):
    graph = board.graph
    return graph.graph, list(graph.nodes(data=True)), list(graph.edges(data=True))


def edited(board, old, new):
    text = printplay.save(board, "saved.toml", force=True).read_text(encoding="utf-8")
    assert old in text
    Path("edited.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return printplay.load("edited.toml")


def cards(text=DRAWN + 'list = "omens.csv"'):
    return next(iter(load(text).graph.graph["decks"].values()))["cards"]


@pytest.fixture(scope="module")
def hoard():
    return printplay.load(CASES / "custom-hoard.toml")


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    file = tmp_path_factory.mktemp("varied") / "varied.toml"
    file.write_text(
        f'{HEAD}seed = 4\nwin = "reach finish"\n[board]\nlength = 16\nforks = 1\n'
        '[spaces]\nbog = { count = 3, do = "back 1" }\ninn = { at = "1", do = "miss a turn" }\n'
    )
    return printplay.load(file)


@pytest.mark.parametrize("name", ["by-hand", "varied", "seats"])
def test_files_of_the_first_format_still_open_whole(name):
    sample = ROOT / "tests" / "formats" / "custom-1-forms" / f"{name}.toml"
    expected = json.loads(sample.with_suffix(".json").read_text(encoding="utf-8"))
    assert json.loads(run("graph", sample).stdout) == expected


def test_five_lines_are_a_game():
    view = CustomBoard(load('win = "reach 4"\n[board]\npaths = ["start 1..4"]\n').graph)
    assert (view.keys.title, view.keys.players, view.keys.roll) == ("My First Game", (2, 4), "d6")
    assert [node["kind"] for node in view.nodes.values()] == ["start", *["plain"] * 3, "finish"]


@pytest.mark.usefixtures("plain_rows")
def test_ranges_and_the_ways_to_place_a_kind():
    board = load(
        '[board]\npaths = [["home", "3..1", "Old Town"], ["Old Town", "a09..a10", "gate"]]\n'
        '[spaces]\nbog = { at = 3, color = "teal" }\ninn = { at = "2, 1", icon = "Crystal Ball" }\n'
        'shop = { at = ["old town", "a09..a10"] }\ngate = { name = "City gate" }\n'
    )
    assert list(kinds(board).items()) == [
        *[("home", "start"), ("3", "bog"), ("2", "inn"), ("1", "inn"), ("Old Town", "shop")],
        *[("a09", "shop"), ("a10", "shop"), ("gate", "gate")],
    ]
    view = CustomBoard(board.graph)
    assert [view.name_of(space) for space in ("home", "3", "gate")] == ["Home", "3", "City gate"]
    assert (view.keys.spaces["bog"].colour, view.keys.spaces["inn"].icon) == (
        "teal",
        "crystal-ball",
    )
    assert contents(printplay.load(printplay.save(board, "saved.toml"))) == contents(board)


def test_all_faults_come_together_with_their_lines_and_rows():
    Path("more.csv").write_text("Title,Do,Copies\nA,win,2\n\nB,lose 1 cion,1\nC,win,lots\n")
    report = faults(
        'finish = "bonce"\nroll = [1,\n  "forwrd 2"]\nwin = "reach finsh"\n'
        f'{TRACK}two-way = "yes"\n[resources.coin]\nmaxx = 3\n'
        '[spaces]\nbog = { at = "1", do = "win" }\npit = { at = "strat", do = "draw omns" }\n'
        '[decks.omens]\ncards = [\n  { do = "win", copies = 0 },\n  { do = "go to next bgo" },\n]\n'
        '[decks.more]\nlist = "more.csv"\n'
    ).split("\n  ")
    expected = [
        ("game.toml, line 3, key 'finish'", "'bounce'?"),
        ("game.toml, line 5, key 'roll[1]'", "'forward'?"),
        ("game.toml, line 6, key 'win'", "'finish'?"),
        ("game.toml, line 9, key 'board.two-way'", "true or false"),
        ("game.toml, line 11, key 'resources.coin.maxx'", "'max'?"),
        ("game.toml, line 14, key 'spaces.pit.at'", "'start'?"),
        ("game.toml, line 14, key 'spaces.pit.do'", "'omens'?"),
        ("game.toml, line 18, key 'decks.omens.cards[1].do'", "'bog'?"),
        ("more.csv, row 4, column 'Do'", "'coin'?"),
        ("more.csv, row 5, column 'Copies'", "not a number"),
    ]
    assert report[0] == "game.toml has 10 faults:"
    for line, (place, fix) in zip(report[1:], expected, strict=True):
        assert line.startswith(place), line
        assert fix in line


SENSELESS = {
    'roll = ["forward 1"]': "needs a board",
    "[spaces.bog]\ncount = 1": "needs a board",
    "[resources.coin]\nstart = 21": "above its max of 20",
    'win = "have 2 coin"\n[resources.coin]\nstart = 2': "before the first roll",
    f'win = "reach start"\n{TRACK}': "before the first roll",
    f'win = "2 laps"\n{TRACK}': "needs a loop through Start",
    '[rolls]\ndoubles = "roll again"': "two dice",
    'roll = "2d6"\n[rolls]\n"4+5" = "win"\n"5+4" = "win"': "same roll as '4+5'",
    "players = [3, 2]": "smaller number first",
    "players = [1, 9]": "from 1 to 8",
    f'{TRACK}[spaces]\na.at = "2"\nb.at = 2': "of the kind 'a' already",
    f'{TRACK}[spaces.bog]\ndo = "win"': "is on no space",
    f"{TRACK}[spaces.bog]\nat = 1\ncount = 1": "cannot go with 'count'",
    f"{TRACK}[spaces.bog]\ncount = 9": "room for 6",
    f'{TRACK}win = "reach 3"': "Move it above",
    f"{TRACK}length = 20": "remove 'paths'",
    '[board]\npaths = ["start 1-9"]': "Did you mean '1..9'",
    '[board]\npaths = ["start gate", "Gate end"]': "Spell them alike",
    "[parts.lid]": "has no kind",
    'roll = ["ask q: win"]\n[decks.q]\ncards = [{ text = "?", do = "win" }]': "only asked",
    DRAWN: "has no cards",
    DRAWN + 'list = "none.csv"': "no such file",
    DRAWN + 'cards = [{ title = "A", copys = 2 }]': "Did you mean 'copies'",
    DRAWN + 'cards = [{ text = "?", choices = [1, 2], answer = 3 }]': "must be '1' or '2'",
    'win = "reach 9"\n[board]\npaths = ["start 1..999999999"]': "limit of 400",
    '[board]\npaths = ["1..300", "300 a1..a300"]': "limit of 400",
    f"[board]\npaths = {['1..300'] * 3}": "limit of 800",
    "[board]\nlength = 401": "at most 400",
    'roll = "9d6"': "limit is 4 dice",
    f"roll = {[1] * 21}": "limit of 20",
    "[resources.coin]\nmax = 10000": "at most 9999",
    "".join(f"[resources.r{n}]\n" for n in range(9)): "limit of 8",
    DRAWN + 'cards = [{ title = "A", copies = 101 }]': "limit of 100",
    DRAWN + "cards = [" + '{ title = "A", copies = 100 },' * 11 + "]": "limit of 1,000",
}


def test_what_makes_no_sense_or_is_past_a_limit_is_one_fault():
    for text, message in SENSELESS.items():
        report = faults(text)
        assert re.fullmatch(r"game.toml, line \d+, key '.+", report), report
        assert message in report


def test_a_deck_is_read_as_spreadsheets_save_it():
    expected = [
        {"title": "Föhn", "do": "gain 1 coin, roll again", "copies": 3},
        {"title": "Fog", "text": "Wait.", "do": "miss a turn"},
    ]
    text = (
        "Omens;;;;\r\n\r\nName;Description;DO ;Qty;Notes\r\nFöhn;;gain 1 coin, roll again;3;x\r\n"
        "Spare;;win;0;\r\nFog;Wait.;miss a turn;;\r\n;;;;\r\n"
    )
    Path("omens.csv").write_bytes(text.encode("utf-16"))
    assert cards() == expected
    rows = [line.split(";") for line in text.splitlines()]
    book = write_workbook("xlsx", {"Other": [["Title", "Do"], ["A", "win"]], "Omens": rows})
    assert cards(f'{DRAWN}list = "{book}"') == expected


def test_no_column_of_a_list_is_dropped_in_silence():
    for text, message in (("Title,Doo\nA,win\n", "mean 'Do'"), ("A,win\nB,win\n", "no header")):
        Path("omens.csv").write_text(text)
        assert message in faults(DRAWN + 'list = "omens.csv"')


def test_a_quiz_is_read_from_a_table_or_typed_lines():
    asked = 'roll = ["ask quiz: win"]\n[decks.quiz]\n'
    question = {"question": "Capital of Peru?", "answer": "Lima", "choices": ["Oslo", "Lima"]}
    Path("quiz.csv").write_text("Question,A,B,Correct\nCapital of Peru?,Oslo,Lima,B\n")
    Path("quiz.txt").write_text("1. Capital of Peru?\nA. Oslo\nB. Lima\nAnswer: B\n")
    inline = 'cards = [{ question = "Capital of Peru?", choices = ["Oslo", "Lima"], answer = "B" }]'
    for source in ('list = "quiz.csv"', 'list = "quiz.txt"', inline):
        assert cards(asked + source) == [question]


def test_a_quiz_keeps_its_other_columns_and_its_rows_with_no_question():
    Path("omens.csv").write_text("Title,Question,Answer,Do\nFog,,,miss a turn\n,Why?,So,\n")
    assert cards() == [{"title": "Fog", "do": "miss a turn"}, {"question": "Why?", "answer": "So"}]
    Path("quiz.csv").write_text("Title,Text,Answer\nRivers,The longest?,Nile\n")
    assert cards('roll = ["ask quiz: win"]\n[decks.quiz]\nlist = "quiz.csv"') == [
        {"title": "Rivers", "question": "The longest?", "answer": "Nile"}
    ]


def test_a_saved_game_opens_as_the_same_board_without_the_seed(hoard, varied):
    for board in (hoard, varied, printplay.load(CASES / "custom-cherries.toml")):
        reseeded = edited(board, "seed = 4" if board.seed else "title =", "#")
        reseeded.graph.graph["title"] = board.graph.graph["title"]
        assert contents(reseeded) == contents(board)
    assert (varied.graph.graph["length"], varied.graph.graph["spaces"]["bog"]["count"]) == (16, 3)


def test_a_list_is_saved_inline_and_pictures_are_named_from_the_new_folder():
    Path("omens.csv").write_text("Title,Do,Picture\nFog,win,fog\n")
    Path("fog.png").touch()
    Path("out").mkdir()
    saved = printplay.save(load(DRAWN + 'list = "omens.csv"'), "out/game.toml")
    assert '{ title = "Fog", do = "win", picture = "../fog.png" }' in saved.read_text()


def test_a_saved_game_can_be_edited(hoard, varied):
    changed = CustomBoard(edited(hoard, '"lose 1 coin"', '"back 2"').graph)
    assert changed.ruleset.spaces["a2"].do == effects.Steps(-2)
    assert kinds(edited(hoard, '"a2 a4 14"', '"a2 a4 14 15"')) == kinds(hoard) | {"15": "bandit"}

    def bogs(board):
        return {space for space, kind in kinds(board).items() if kind == "bog"}

    more = bogs(edited(varied, "count = 3", "count = 5"))
    assert len(more) == 5
    assert more > bogs(varied)
    taken = min(bogs(varied))
    moved = edited(varied, 'at = "1"', f'at = "{taken}"')
    assert (kinds(moved)[taken], len(bogs(moved))) == ("inn", 3)


def test_an_edit_that_needs_a_new_layout_says_so(hoard, varied):
    for board, old, new in (
        (hoard, "a1..a4", "a1..a150"),
        (hoard, "[board]", '[board]\nshape = "spiral"'),
        (hoard, "[board]", 'board-size = "a2"\n[board]'),
        (varied, "length = 16", "length = 20"),
    ):
        with pytest.raises(printplay.InputError, match=r"Remove \[placed]"):
            edited(board, old, new)


def test_a_programs_edges_are_what_is_saved_and_played(hoard):
    graph = hoard.graph.copy()
    graph.remove_edge("crossroads", "a1")
    graph.add_edge("8", "a1", kind="path")
    graph.nodes["1"]["kind"] = "mine"
    board = printplay.Board("custom", graph)
    reloaded = printplay.load(printplay.save(board, "saved.toml"))
    assert contents(reloaded) == contents(board)
    assert ("8", "a1") in CustomBoard(reloaded.graph).ruleset.arrows


def test_a_kind_that_a_program_gave_to_start_or_the_goal_is_saved(varied):
    graph = varied.graph.copy()
    graph.nodes["start"]["kind"], graph.nodes["finish"]["kind"] = "plain", "bog"
    board = printplay.Board("custom", graph)
    assert kinds(printplay.load(printplay.save(board, "saved.toml"))) == kinds(board)


def test_a_graph_that_a_program_broke_is_reported(hoard):
    for change in (
        lambda graph: graph.add_edge("1", "new", kind="path"),
        lambda graph: graph.add_edge("1", "2", kind="path"),
        lambda graph: graph.add_edge("1", "5"),
        lambda graph: graph.remove_node("lair"),
        lambda graph: graph.nodes["1"].update(kind="volcano"),
        lambda graph: graph.graph.update(win="fly"),
        lambda graph: graph.graph.update(decks={"omens": {"cards": [{"do": 3}]}}),
        lambda graph: graph.graph.clear(),
    ):
        change(graph := hoard.graph.copy())
        verdict = printplay.check(printplay.Board("custom", graph))
        assert [problem.code for problem in verdict.problems] == ["broken-graph"]


@pytest.mark.usefixtures("plain_rows")
def test_capitals_and_faces_below_zero_are_understood():
    board = load(f'Win = "reach finish"\nmeeting = "Bump"\nroll = [2, -1, "-2", "+3"]\n{TRACK}')
    rules = CustomBoard(board.graph).ruleset
    assert (rules.meeting, rules.goal.space) == ("bump", "finish")
    assert rules.roll.faces == (2, effects.Steps(-1), effects.Steps(-2), 3)


@pytest.mark.parametrize(("roll", "why"), [(7, "Choose from 1 to 6"), ("doubles", "two dice")])
@pytest.mark.usefixtures("plain_rows")
def test_a_wait_that_cannot_end_is_read_and_fails_the_check(roll, why):
    load(
        f'win = "reach finish"\nspaces.pit = {{ at = "3", do = "wait for {roll}" }}\n{TRACK}',
        "a.toml",
    )
    result = run("check", "a.toml", status=1)
    assert "trap" in result.output and why in result.output
