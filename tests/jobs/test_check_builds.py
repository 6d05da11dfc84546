"""A layout that passes its check can be built, and one that cannot is told where."""

from dataclasses import replace
from pathlib import Path

import pymupdf_fonts
import pytest
from card_sheets import write, write_picture
from races import race
from support import all_text, problems_of, run

import printplay

CLEF = "\N{MUSICAL SYMBOL G CLEF}"  # in none of our fonts
LONG = "W" * 120
CHOICES = [f"{letter} {'and so on ' * 25}" for letter in "abcdefgh"]


def quiz(*lines):
    return race("spaces = 12", "draw-a-card = [2]", *lines)


def asked(keys):
    return f"questions = ['Why?', {{ {keys} }}]"


@pytest.fixture(autouse=True)
def pictures(empty_folder):
    whole = Path(write_picture("whole.png", "red", (300, 300))).read_bytes()
    Path("cut.png").write_bytes(whole[: len(whole) // 2])
    write("text.jpg", "not a picture")


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        (f"title = 'Sing {CLEF}'", "character", ["The title", "U+1D11E", "--font"]),
        (f"title = '{LONG[:40]}'", "text", ["The title", "Shorten"]),
        (f"labels.4 = '{CLEF}'", "character", ["Space 4", "U+1D11E"]),
        (f"labels.4 = {{ text = 'Clef', answer = '{CLEF}' }}", "character", ["Space 4"]),
        (f"labels.4 = {{ text = 'Long', answer = '{LONG}' }}", "text", ["spaces, number 4"]),
        ("labels.4 = { picture = 'cut.png' }", "picture", ["Space 4", "cut.png is damaged"]),
        (asked(f"text = '{CLEF}?'"), "character", ["Question 2"]),
        (asked(f"text = 'Clef?', answer = '{CLEF}'"), "character", ["Question 2"]),
        (asked(f"text = 'Clef?', choices = ['a', '{CLEF}']"), "character", ["Question 2"]),
        (asked(f"text = '{LONG}'"), "text", ["Question 2", "add a space"]),
        (asked(f"text = 'Long?', answer = '{LONG}'"), "text", ["answer key", "number 2"]),
        (asked(f"text = 'Which?', choices = {CHOICES}"), "text", ["Question 2", "choices"]),
        (asked("picture = 'text.jpg'"), "picture", ["Question 2", "text.jpg is damaged"]),
    ],
)
def test_what_cannot_be_built_fails_its_check(line, code, words):
    file = quiz(line)
    with pytest.raises(printplay.PrintplayError):
        printplay.build(file, formats="pdf")
    problem = printplay.check(file).problems[0]
    assert problem.code == code and all(part in problem.message for part in words), problem


def test_every_faulty_item_is_listed_at_once():
    questions = f"questions = ['{CLEF}', 'Fine?', {{ picture = 'cut.png' }}, '{CLEF}!']"
    problems = printplay.check(quiz(questions, "labels.7 = { picture = 'text.jpg' }")).problems
    assert [(p.message.partition(":")[0], p.spaces) for p in problems] == [
        ("Space 7", (7,)),
        *((f"Question {number}", ()) for number in (1, 3, 4)),
    ]


def test_sound_words_and_pictures_pass():
    keys = "text = 'Ναι?', answer = 'a', choices = ['a', 'b'], picture = 'whole.png'"
    run("check", quiz("title = 'Café'", asked(keys), "labels.4 = ':star: 3 < 4'"))


def test_a_theme_may_bring_the_font_and_a_playtest_needs_none():
    Path("music.otf").write_bytes(pymupdf_fonts.myfont("music"))
    write("music.toml", 'format = 1\ngame = "race"\n[fonts]\nextra = ["music.otf"]\n')
    file = quiz(f"title = 'Sing {CLEF}'", f"labels.4 = '{CLEF}'")
    assert set(problems_of(file)) == {"character"}
    run("check", file, "--theme", "music.toml")
    run("build", file, "--theme", "music.toml", "--only", "board", "--format", "pdf")
    run("playtest", file, "--games", 2)


def test_a_theme_whose_words_do_not_fit_fails_the_check():
    write("long.toml", f'format = 1\ngame = "choppah"\ntitle = "{LONG[:40]} {LONG[:19]}"\n')
    message = run("check", "choppah-short-hop", "--theme", "long.toml", status=1).stdout
    assert "long.toml" in message and "does not fit" in message


@pytest.mark.parametrize("layout", ["captain-america-lift-off", "choppah-short-hop"])
def test_a_name_that_is_too_wide_fails_the_check(layout):
    (problem,) = printplay.check(replace(printplay.load(layout), name="⸻" * 40)).problems
    assert problem.code == "name" and "key 'name'" in problem.message


def test_a_long_name_still_prints_on_choppahs_largest_map():
    board = replace(printplay.load("choppah-whirlpool"), name=LONG[:40], seed=4_294_967_295)
    printplay.build(board, board_size="1200x1200mm", only="map", formats="pdf")
    assert LONG[:20] in all_text("output/board.pdf")
