"""Pictures beside a list's words, and fonts for its letters."""

import subprocess
import sys
from pathlib import Path

import pymupdf_fonts
import pytest
from card_sheets import PDF, write, write_picture
from races import race
from support import all_text, run

import printplay
from printplay.tables.items.printable import read_items


def pictures_of(*lines):
    listed = read_items(write("words.txt", "\n".join(lines)), pictures=True)
    return [Path(item.picture).name for item in listed.items]


@pytest.mark.parametrize(
    ("words", "pictures"),
    [
        ("banana,lion,giraffe,apple,mouse", "🍌,🦁,🦒,🍎,🐁"),
        ("The Lions,an APPLE,mice,cherries,foxes,wolves,**cat**", "🦁,🍎,🐁,🍒,🦊,🐺,🐈"),
        ("glasses,feet,train,ice creams,a pair of socks", "👓,🦶,🚆,🍦,🧦"),
        ("cat,date,news,it,back,cancer,glass,pines,to fly,cat food,2 + 2", "🐈,,,,,,,,,,"),
        ("red,orange,blue", "🔴,🟠,🔵"),
        ("pear,orange,turkey", "🍐,🍊,🦃"),
        ("France,Turkey,Spain", "🇫🇷,🇹🇷,🇪🇸"),
        ("el león,jirafa,pie,red", "🦁,🦒,🦶,"),
        ("香蕉,长颈鹿", "🍌,🦒"),
        ("🐯 big cat,stripes 🦓,lion", "🐯,🦓,🦁"),
    ],
)
def test_a_word_gets_its_picture_or_none(words, pictures):
    assert pictures_of(*words.split(",")) == pictures.split(",")


def test_a_translation_finds_a_picture_but_an_answer_is_not_given_away():
    assert pictures_of("ci\tdog", "cath\tcat", "llew\tlion") == ["🐕", "🐈", "🦁"]
    assert pictures_of("Who barks?\tdog", "Who purrs?\tcat") == ["", ""]
    assert pictures_of("cow\tmilk", "hen\tegg", "farm\tpig") == ["🐄", "🐔", ""]


def test_a_file_of_the_words_name_wins():
    write_picture("Lion.png", "red"), write_picture("images/class_pet.jpg", "blue")
    assert pictures_of("the lions", "class pet", "cat") == ["Lion.png", "class_pet.jpg", "🐈"]


def test_apple_and_mouse_are_no_logo_or_gadget():
    items = read_items(write("words.txt", ":apple: red\n:mouse: grey\n:icon-star: far")).items
    assert [item.prompt for item in items] == ["🍎 red", "🐁 grey", ":icon-star: far"]
    items = read_items(write("words.csv", "Word,Icon\nred,apple\ntall,giraffe")).items
    assert [item.prompt for item in items] == ["🍎 red", ":emoji-giraffe: tall"]


def test_a_race_keeps_its_pictures_and_names_the_words_without(untimed):
    words = write("words.txt", "banana\nbecause\nlion")
    flags = ("--words", words, "--pictures", "--only", "board", "--format", "pdf")
    said = run("build", race("spaces = 6"), *flags).stdout
    assert "No picture was found for 1 word: 'because'." in said
    assert "OpenMoji" in all_text("output/kit.pdf")
    saved = printplay.load(Path("output/layout.toml").rename("moved.toml"))
    assert [saved.graph.nodes[n].get("picture") for n in (1, 2, 3)] == ["🍌", None, "🦁"]
    assert printplay.check(saved).ok


@pytest.mark.parametrize("template", ["flash", None])
def test_cards_get_pictures(template):
    words = write("words.csv", "Word,Meaning\nlion,a big cat\nbecause,for this reason")
    deck = printplay.cards(words, template=template, pictures=True)
    assert any("1 word: 'because'" in note for note in deck.notes)
    assert "OpenMoji" in all_text(PDF) and "a big cat" in all_text(PDF)


def test_pictures_need_words_and_a_place():
    assert "Add --words" in run("build", "race", "--pictures", status=2).stderr
    flags = ("--pictures", "--template", "picture")
    assert "no place" in run("cards", write("w.txt", "cat\ndog"), *flags, status=2).stderr


def test_a_missing_character_names_the_fix_and_the_fix_works(untimed):
    Path("music.otf").write_bytes(pymupdf_fonts.myfont("music"))
    flags = ("--words", write("words.txt", "𝄞\nsing"), "--only", "board", "--format", "pdf")
    error = run("build", race("spaces = 6"), *flags, status=2).stderr
    assert "U+1D11E MUSICAL SYMBOL G CLEF" in error and "--font" in error
    run("build", "race.toml", *flags, "--font", "music.otf")
    assert "𝄞" in all_text("output/board.pdf")
    assert "--font" in run("check", "output/layout.toml", status=1).stdout
    run("check", "output/layout.toml", "--font", "music.otf")


def test_a_plain_kit_and_deck_load_none_of_this():
    write("words.txt", "café\n:icon-star: lion\n♥ 3 × 4"), race("spaces = 6")
    script = (
        "import sys, printplay; from printplay.draw.text.fonts import LOADED;"
        "printplay.build('race.toml', words='words.txt', formats='pdf');"
        "printplay.cards('words.txt', template='flash');"
        "heavy = 'emoji', 'budoux', 'cjk', 'cjk-bold', 'ziamath', 'svgelements', 'resvg_py';"
        "print(*(name for name in heavy if name in sys.modules or name in LOADED), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == ""
