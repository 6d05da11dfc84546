"""Edits to a board, the sizes that it can have, and a printer's saved offset."""

from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from support import all_text, run

import printplay
from printplay.core.errors import InputError, UnmetError
from printplay.draw.render.svg import render_svg
from printplay.games.race.board import RaceBoard
from printplay.games.registry import game_for
from printplay.jobs.board_sizes import SIZES, printable_sizes
from printplay.jobs.editing import edited_board
from printplay.themes.theme import default_theme

RACE = """format = 1
game = "race"
seed = 4321
spaces = 8
[labels]
2 = { text = "6 × 3", answer = "18" }
"""


def loaded(text):
    Path("layout.toml").write_text(text, encoding="utf-8")
    return printplay.load("layout.toml")


def edit(board, space, key, value):
    return edited_board(board, space, key, value, default_theme(board.game), Path.cwd())


def drawing(board):
    return render_svg(game_for(board).preview(board, default_theme(board.game)).scene, "")


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("label", "9 × 9", ("9 × 9", "")),
        ("label", "9 × 9 = 81", ("9 × 9", "81")),
        ("label", "9 × 9 = 80", ("9 × 9 = 80", "")),
        ("label", "chat | cat", ("chat", "cat")),
        ("label", "Stop, look: listen", ("Stop, look: listen", "")),
        ("label", " 6 × 3 ", ("6 × 3", "18")),
        ("answer", "eighteen", ("6 × 3", "eighteen")),
        ("answer", "", ("6 × 3", "")),
    ],
)
def test_an_answer_belongs_to_its_label(key, typed, expected):
    assert RaceBoard(edit(loaded(RACE), 2, key, typed).graph).labels[2][:2] == expected


def test_a_picture_is_named_and_bad_edits_are_refused():
    Image.new("RGB", (400, 400), "red").save("fox.png")
    board = loaded(RACE)
    printplay.save(edit(board, 3, "picture", "fox.png"), "saved.toml")
    assert 'picture = "fox.png"' in Path("saved.toml").read_text(encoding="utf-8")
    assert edit(board, 3, "picture", "") is board
    for key, value, message in [
        ("picture", "hen.png", "hen.png"),
        ("answer", "4", "label or a picture first"),
        ("kind", "nothing", "cannot be made there"),
        ("jump", 99, "cannot be made there"),
    ]:
        with pytest.raises(InputError, match=message):
            edit(board, 3, key, value)


def test_an_edit_is_told_in_the_footer_and_not_on_the_board():
    board = loaded(RACE)
    printplay.save(edit(board, 2, "answer", "eighteen"), "saved.toml")
    again = printplay.load("saved.toml")
    assert (again.name, again.footer("Race")) == (None, "Race · seed 4321, edited")
    assert drawing(again) == drawing(board)
    named = edit(loaded(f'name = "Week 3"\n{RACE}'), 2, "answer", "")
    assert (named.name, named.caption) == ("Week 3", "Week 3 · seed 4321, edited")


def test_an_own_game_stays_edited_when_it_is_saved():
    printplay.save(replace(printplay.load("custom-snail-rally"), edited=True), "saved.toml")
    assert printplay.load("saved.toml").caption.endswith("edited")


@pytest.mark.parametrize(
    ("name", "caption"), [("Seed 7, edited", "seed 7, edited"), ("Edited", "edited")]
)
def test_a_name_that_release_1_gave_to_an_edit_is_no_name(name, caption):
    board = loaded(RACE.replace("seed = 4321", f'name = "{name}"'))
    assert (board.name, board.caption) == (None, caption)


def test_the_sizes_offered_are_those_that_build():
    board = printplay.load("captain-america-comet")  # 29 mm spaces on A3 are under 20 mm on A4
    offered = printable_sizes(board, default_theme(board.game))
    assert offered == ["tabloid", "a3", "a2", "a1"]
    printplay.build(board, board_size=offered[0], only="spinner", formats="pdf")
    for size in {*SIZES} - {*offered}:
        with pytest.raises(UnmetError):
            printplay.build(board, board_size=size, only="spinner", formats="pdf")


def test_a_saved_offset_moves_the_backs_that_a_template_asks_for():
    Path("list.csv").write_text("Title\nFox\n")
    Path("two.toml").write_text('extends = "plain"\nbacks = "duplex-long"\n')
    run("settings", "--back-offset", "2,1")
    assert (
        "moved 2 mm right and 1 mm down"
        in run("cards", "list.csv", "--template", "two.toml").output
    )
    assert "offset" not in run("cards", "list.csv").output
    assert printplay.cards("list.csv", template="two.toml").two_sided
    assert not printplay.cards("list.csv", template="two.toml", backs="fold").two_sided
    kit = printplay.build(loaded(RACE), "kit", only="die", backs="duplex-short", formats="pdf")
    assert kit.two_sided
    assert "seed 4321" in all_text("kit/kit.pdf")
