"""Lists of words and questions that fill a user's own game."""

import copy
from pathlib import Path

import pytest
from studio_client import Studio
from support import all_text, run

import printplay
from printplay.core.errors import InputError
from printplay.games.registry import game_for
from printplay.jobs.kits.content import read_content
from printplay.tables.items.model import ListSettings

QUIZ = """
[decks.cats]
icon = "paw"
cards = [{ question = "Purr?", answer = "Yes" }, { title = "Nap", do = "miss a turn" }]
[decks.dogs]
cards = [{ question = "Bark?", answer = "Loud" }]
[resources.cats-badge]
icon = "paw"
[spaces.cats-question]
at = "2"
do = "ask cats: gain 1 cats-badge"
[spaces.dogs-question]
at = "4"
do = "ask dogs: forward 1"
[rolls]
6 = "draw cats"
"""
ONE_DECK = (
    '[decks.quiz]\ncards = [{ question = "Old?" }]\n[spaces.q]\nat = "2"\ndo = "ask quiz: win"'
)


def game(rest=QUIZ, board='paths = ["start 1..5 finish"]', top='win = "reach finish"'):
    text = f'format = 1\ngame = "custom"\ntitle = "Pets"\n{top}\n[board]\n{board}\n{rest}'
    Path("pets.toml").write_text(text, encoding="utf-8")
    return "pets.toml"


def listed(text, name="list.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return name


def filled(file, words=None, questions=None, **use):
    board = printplay.load(file)
    lists = words and listed(words, "words.txt"), questions and listed(questions)
    content = read_content(None, *lists, ListSettings(use=use), by_category=True)
    before = copy.deepcopy(board.graph.graph)
    made, notes = game_for(board).with_content(board, content)
    assert board.graph.graph == before
    return made.graph.graph, " ".join(
        map(str, [*notes, *(content.questions or content.words).notes])
    )


def asked(keys):
    decks = keys["decks"].items()
    return {d["name"] or key: [c.get("question") for c in d["cards"]] for key, d in decks}


@pytest.mark.usefixtures("plain_rows")
class TestFilling:
    @pytest.mark.parametrize(
        ("header", "use"),
        [("Category", {}), ("TOPIC", {}), ("Catégorie", {}), ("Pile", {"category": "Pile"})],
    )
    def test_categories_find_their_decks_by_name_and_then_in_order(self, header, use):
        rows = "dog,A?,1\nHistory,B?,2\n,C?,3\nDOG.,D?,4"
        keys, notes = filled(game(), questions=f"{header},Question,Answer\n{rows}", **use)
        assert asked(keys) == {"History": ["B?", "C?", None], "dogs": ["A?", "D?"]}
        badge = keys["resources"]["cats-badge"]
        assert badge["name"] == "History badge"
        assert badge["icon"] == keys["decks"]["cats"]["icon"] != "paw"
        assert "in place of 'Cats'" in notes and "Left out" not in notes

    def test_headers_may_be_chinese(self):
        keys, _ = filled(game(), questions="类别,问题,答案\n历史,谁?,我")
        assert asked(keys)["历史"] == ["谁?", None]

    def test_a_deck_with_no_category_keeps_its_questions(self):
        keys, notes = filled(game(), questions="Question,Answer,Category\nA?,1,Cats")
        assert asked(keys) == {"cats": ["A?", None], "dogs": ["Bark?"]}
        assert "own questions stay in 'Dogs'" in notes and "1 more category" in notes

    def test_a_list_with_no_categories_is_dealt_round(self):
        rows = "Question,Answer,Topic\nA?,1,x\nB?,2,y\nC?,3,z"
        keys, _ = filled(game(), questions=rows, category="none")
        assert asked(keys) == {"Quiz A": ["A?", "C?", None], "Quiz B": ["B?"]}

    def test_one_deck_takes_every_category_and_keeps_choices(self):
        rows = "Topic,Question,A,B,Answer\nArt,Red?,Yes,No,B\nMaths,Odd?,One,Two,A"
        first, second = filled(game(ONE_DECK), questions=rows)[0]["decks"]["quiz"]["cards"]
        assert first == {
            "title": "Art",
            "question": "Red?",
            "answer": "No",
            "choices": ["Yes", "No"],
        }
        assert second["title"] == "Maths"

    @pytest.mark.parametrize(
        ("rows", "expected"),
        [
            ("Topic,Question\nx,A?\ny,B?\nz,C?", "3 categories, and the game has 2 decks.*1 fewer"),
            ("Topic,Question\n,A?\ny,B?", r"list.csv, row 2: 'A\?' has no category"),
            (f"Topic,Question\n{'x' * 41},A?", "row 2.*over 40 letters"),
            ("Question,Answer\nA?,1", "2 decks to fill. Add 1 more"),
        ],
    )
    def test_a_list_that_cannot_fill_the_decks_says_why(self, rows, expected):
        with pytest.raises(InputError, match=expected):
            filled(game(), questions=rows)

    def test_words_go_round_the_plain_spaces_and_the_rest_are_named(self):
        keys, _ = filled(game(), "owl\nbat")
        assert {s: t["word"] for s, t in keys["labels"].items()} == {
            "1": "owl",
            "3": "bat",
            "5": "owl",
        }
        assert "Left out: 'elk'" in filled(game(), "owl\nbat\nfox\nelk")[1]
        with pytest.raises(InputError, match="no plain space"):
            filled(game("", 'paths = ["start mill finish"]'), "owl")

    def test_a_word_that_cannot_be_printed_is_reported(self):
        too_long = game(f'[board.labels]\n1 = {{ word = "{"m" * 60}" }}')
        assert "does not fit its space" in run("check", too_long, status=1).output
        on_start = game('[board.labels]\nstart = { word = "owl" }')
        assert "The word on 'start' is not printed" in run("check", on_start).output

    @pytest.mark.usefixtures("untimed")
    def test_the_kit_has_a_key_and_its_layout_builds_it_again(self):
        words = listed("7 × 8 | 56\n🦒\n9 × 9 | 81", "words.txt")
        questions = listed("Category,Question,Answer\nHistory,Who built it?,Romans")
        parts = {"formats": "pdf", "only": "answers,rules"}
        printplay.build(game(), words=words, questions=questions, title="Our Quiz", **parts)
        text = " ".join(all_text("output/kit.pdf").split())
        for part in ("Our Quiz", "History badge", "Romans", "56", "81", "say the answer"):
            assert part in text
        assert "Purr" not in text
        Path(words).unlink(), Path(questions).unlink()
        printplay.build("output/layout.toml", out="again", **parts)
        assert Path("again/kit.pdf").read_bytes() == Path("output/kit.pdf").read_bytes()
        assert printplay.load("output/layout.toml").graph.graph["labels"]["3"]["word"] == ""


@pytest.mark.parametrize(
    "board",
    [
        'paths = ["start 1..5 finish"]',
        'grid = "3x3"',
        'shape = "square"\npaths = ["start 1..11 start"]',
    ],
)
def test_every_shape_of_board_prints_the_words(board):
    words = listed("otter\nheron", "words.txt")
    printplay.build(game("", board, ""), words=words, formats="pdf", only="board")
    assert {"otter", "heron"} <= set(all_text("output/board.pdf").split())


@pytest.mark.usefixtures("plain_rows")
def test_the_studio_fills_an_opened_game_and_gives_its_own_words_back():
    text = Path(game(board='paths = ["start 1..5 cats finish"]')).read_text()
    project = Studio().opening("custom", {"pets.toml": text})

    def keys():
        return printplay.load(project.folder / "layout.toml").graph.graph

    project.set("board.questions", "Category\tQuestion\tAnswer\nHistory\tWho?\tRomans")
    project.set("board.words", "owl")
    assert asked(keys())["History"] == ["Who?", None]
    assert keys()["labels"]["cats"]["name"] == "History"  # as at the end of a wheel's spoke
    project.set("board.questions", "")
    assert asked(keys()) == {"cats": ["Purr?", None], "dogs": ["Bark?"]}
    assert keys()["resources"]["cats-badge"]["icon"] == "paw"
    assert [label["word"] for label in keys()["labels"].values()] == ["owl"] * 3
    project.set("board.words", "")
    assert "labels" not in keys()
