"""Damaged input gives a result or one of printplay's own errors, and nothing else.

For a longer search, multiply the examples: FUZZ=50 pytest tests/test_fuzz.py
"""

import os
import shutil
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

import pymupdf_fonts
import pytest
from game_lists import PLAYED_GAMES
from mutating import TEXTS, damaged_file, damaged_toml
from PIL import Image
from spreadsheets import Formatted, write_workbook
from support import ROOT

import printplay
from printplay import InputError, PrintplayError
from printplay.core.card_sizes import find_card_size
from printplay.core.paper import find_board_size, find_paper
from printplay.core.settings import read_settings
from printplay.core.units import length_within, parse_offset
from printplay.draw.text.markup import escape_asterisks, markup
from printplay.games.registry import find_game
from printplay.tables import read_list
from printplay.tables.items.printable import read_items
from printplay.themes.file import read_theme

FORMATS = ROOT / "tests" / "formats"
GAMES = [info.name for info in printplay.list_games()]
ROWS = [
    ["Title", "Text", "Cost", "Colour", "Count"],
    ["Fox", "Sly, **very** sly :star:", Formatted(0.5, "0.0%", "50.0%"), "red", 2],
    ["Hén", 'Says "cluck"\nat dawn', Formatted(date(2020, 1, 2), "d mmm yy", "2 Jan 20"), "", 1],
    ["Owl", "Wise", Formatted(1234.5, '#,##0.00 "kr";(0);-', "1,234.50 kr"), "#123456", 1],
]
CSV = 'Title,Text,Colour,Count\nFox,"Sly, **very** :star:",red,2\nHén,"Says ""hi""\nnow",,1\n'
ITEMS = {
    "words.txt": "Week 3 spellings\n1. cat\n2. dog | Hund\n3. 7 × 8 = 56\n4. red.png sun\n",
    "asked.txt": "Q: Why?\nA: Because\nQ: How?\nA: So\na, b, c\n",
    "asked.csv": "Question,Answer,A,B,Picture,Count\nWhy?,B,x,y,red.png,2\nHow?,Thus,,,,1\n",
    "quiz.txt": "1. Why?\nA. x\n*B. y\n2. How? a) so b) thus\nAnswers\n1. B\n2. a\n",
    "quiz.gift": "::A::Why?{=so ~%50%no#no}\n\nPi{#3:1}\n\nPair{=a->b =c->d}\n",
    "anki.txt": "#separator:tab\n#tags column:3\n{{c1::a}} b\t<b>c</b>\td\n",
}


def randoms(examples):
    """A generator for each example, with the test's name in its seed."""
    test = os.environ["PYTEST_CURRENT_TEST"].rpartition("::")[2]
    return (Random(f"{test} {n}") for n in range(examples * int(os.environ.get("FUZZ", 1))))


def texts_of(pieces, most):
    return ("".join(rng.choices(pieces, k=rng.randint(0, most))) for rng in randoms(150))


def written(name, content):
    Path(name).write_bytes(content)
    return Path(name)


def each_damaged(good, examples, name, read):
    read(written(name, good))  # or every example might be refused for the same dull reason
    damaged = damaged_toml if name.endswith(".toml") else damaged_file
    for rng in randoms(examples):
        with suppress(PrintplayError):  # any other error leaves the file in the test's folder
            read(written(name, damaged(good, rng)))


@pytest.fixture(autouse=True)
def named_files(empty_folder):
    Image.new("RGB", (8, 8), "red").save("red.png")
    Path("face.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))


@pytest.mark.parametrize("name", [*GAMES, "race-by-hand"])
def test_layouts(name):
    def read(file):
        if printplay.check(board := printplay.load(file)):
            if name in PLAYED_GAMES:
                printplay.play_log(board, seed=1, max_rounds=5)
            printplay.load(printplay.save(board, "saved.toml", force=True))

    each_damaged((FORMATS / f"{name}-1.toml").read_bytes(), 30, "board.toml", read)


@pytest.mark.parametrize(
    "sample",
    [FORMATS / "template-1" / "cards.toml", ROOT / "templates" / "cards" / "playing.toml"],
    ids=lambda file: file.stem,
)
def test_templates(sample):
    cards = written("list.csv", b"Title,Text,Might,Family,Rank,Suit\nred,Sly,2,fox,3,hearts\n")

    def read(file):
        printplay.cards(cards, "out", template=str(file), paper="a4")

    each_damaged(sample.read_bytes(), 30, "template.toml", read)


@pytest.mark.parametrize("game", GAMES)
def test_themes(game):
    shutil.copy(FORMATS / "theme-1" / "base.toml", ".")
    good = (FORMATS / "theme-1" / f"{game}.toml").read_bytes()
    sceneries = find_game(game).sceneries
    each_damaged(good, 15, "theme.toml", lambda file: read_theme(game, file, sceneries))


def test_settings():
    good = (FORMATS / "settings-1" / "settings.toml").read_bytes()
    each_damaged(good, 60, "settings.toml", read_settings)


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_workbooks(kind):
    raw = write_workbook(kind, ROWS, merges=[(1, 2, 3, 3)]).read_bytes()
    each_damaged(raw, 60, f"list.{kind}", read_list)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_text_lists(encoding):
    good = CSV.encode(encoding)
    each_damaged(good, 20, "list.csv", lambda file: printplay.cards(file, "out", paper="a4"))


@pytest.mark.parametrize("name", ITEMS)
def test_words_and_questions(name):
    good = ITEMS[name].encode()
    each_damaged(good, 50, name, read_items)


def test_markup_loses_no_letter():
    for text in texts_of([*"**\\: \na1)", "**", "***", ":star:", "é"], 40):
        for marked in (text, escape_asterisks(text)):
            printed = "".join(span.text for span in markup(marked))
            assert [*filter(str.isalnum, printed)] == [*filter(str.isalnum, text)], marked


def test_lengths_and_sizes():
    read_offset = partial(parse_offset, source="offset")
    for text in texts_of([*TEXTS[:9], *'019./,x×-+"', "mm", "in", "a4", "-landscape"], 7):
        with suppress(InputError):
            assert 0 <= length_within("--gap", text, 0, 30) <= 30, text
        for read in (read_offset, find_paper, find_board_size, find_card_size):
            with suppress(InputError):
                read(text)
