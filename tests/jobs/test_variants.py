"""New boards that are like a layout, and questions on a layout that is full of words."""

from pathlib import Path

import pytest
from support import pages_of, text_of

import printplay
from printplay.games.race.board import RaceBoard
from printplay.games.registry import game_for
from printplay.games.variants import options_like
from printplay.sheets.class_contents import spanning

HEAD = """format = 1
game = "race"
title = "Sums"
spaces = 14
die = [1, 1, 2, 3]
finish = "bounce"
roll-again = [6]
"""
PLAIN = [1, 2, 4, 5, 7, 8, 9, 10, 12, 13]


def race(words, more=""):
    labels = (f'{n} = {{ text = "{w} + 1", answer = "{w + 1}" }}' for n, w in words)
    text = f"{HEAD}{more}\n[jumps]\n3 = 8\n11 = 5\n[labels]\n" + "\n".join(labels)
    Path("sums.toml").write_text(text)
    return "sums.toml"


def words_of(board):
    return [item[:2] for item in RaceBoard(board.graph).labels.values()]


def sums(numbers):
    return [(f"{n} + 1", str(n + 1)) for n in numbers]


@pytest.mark.usefixtures("untimed")
def test_a_varied_race_keeps_all_but_the_places_of_its_special_spaces():
    file = race(zip(PLAIN[1:], range(9), strict=True), 'draw-a-card = [1]\nquestions = ["Why?"]')
    made = printplay.build(file, seed=1, copies=2, vary=True, only="spinner", formats="pdf")
    first, second = views = [RaceBoard(board.graph) for board in made.boards]
    assert (first.jumps, first.effects) != (second.jumps, second.effects)
    for board, view in zip(made.boards, views, strict=True):
        assert words_of(board) == sums(range(9))
        assert (view.title, view.spaces, view.track) == ("Sums", 14, "grid")
        assert (view.die, view.finish, len(view.jumps)) == ((1, 1, 2, 3), "bounce", 2)
        assert [question.prompt for question in view.questions] == ["Why?"]
    assert "keeps its title, words, questions, length and shape" in made.notes[0]


def test_another_length_repeats_the_words_or_names_those_left_out():
    file = race(zip(PLAIN, range(10), strict=True))
    longer = words_of(printplay.generate(file, seed=1, options={"spaces": 28}))
    assert longer == sums([*range(10), *range(10), 0])  # 27 spaces, less twice the 3 special ones
    shorter = printplay.generate(file, seed=1, options={"spaces": 12})
    assert words_of(shorter) == sums(range(8))
    assert "'8 + 1', '9 + 1'" in shorter.notes[-1]
    sparse = printplay.generate(race([(2, 5), (13, 7)]), seed=1, options={"spaces": 28})
    assert words_of(sparse) == sums([5, 7])


@pytest.mark.parametrize(("different", "kept"), [(10, 7), (7, 7), (2, 2)])
def test_questions_make_room_among_words(different, kept):
    file = race((space, n % different) for n, space in enumerate(PLAIN))
    Path("questions.txt").write_text("Why? | Because\n")
    made = printplay.build(file, questions="questions.txt", only="spinner", formats="pdf")
    assert len(RaceBoard(made.board.graph).of_kind("draw-a-card")) == 14 // 4
    assert len(left := set(words_of(made.board))) == kept
    told = "".join(note for note in made.notes if "were left out" in note)
    assert all((pair[0] in told) == (pair not in left) for pair in sums(range(different)))


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("batman-old-town", {"city": "small"}),
        ("batman-sprawl", {"city": "large"}),
        ("capital-punishment-rotunda", {"length": "40", "tower": "halfway"}),
        ("capital-punishment-short-round", {"length": "34", "tower": "early"}),
        ("spider-man-midtown", {"side": "9", "maze": "6"}),
    ],
)
def test_options_are_measured_on_a_layout(layout, expected):
    board = printplay.load(layout)
    assert expected.items() <= options_like(game_for(board), board).items()


def test_a_variant_of_a_variant_still_has_the_options_of_the_first():
    board = printplay.generate("choppah", seed=1, options={"length": 15, "fit": "6x5", "mud": 0})
    for seed in (2, 3):
        board = printplay.generate(board, seed=seed)
        assert len(board.graph) == 15
        assert "mud" not in {tile["kind"] for tile in board.graph.nodes.values()}
        assert "fit=6x5" in board.notes[1]


def test_texts_that_differ_are_spanned():
    assert (
        spanning(["9 tiles, 2 dice", "12 tiles, 2 dice", "10 tiles, 2 dice"])
        == "9–12 tiles, 2 dice"
    )
    assert spanning(["1 card", "2 cards"]) == "1 card or 2 cards"


@pytest.mark.usefixtures("untimed")
def test_the_teachers_page_is_true_of_sets_of_two_sizes(monkeypatch):
    boards = [
        printplay.generate("race", seed=n, options={"spaces": n, "track": "grid"}, board_size=size)
        for n, size in ((12, "279x210mm"), (20, "381x286mm"))
    ]
    monkeypatch.setattr("printplay.jobs.kits.boards._new_boards", lambda *_: boards)
    made = printplay.build(
        "race", copies=2, vary=True, only="front,board", formats="pdf", paper="a4"
    )
    page = text_of(pages_of("output/kit.pdf")[0])
    assert "12–20 spaces" in page
    assert "board of set 1: 1 sheet" in page
    assert "board of set 2: 2 sheets" in page
    assert [note[:8] for note in made.notes if "board is" in note] == ["In set 1", "In set 2"]
