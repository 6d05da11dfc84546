"""The languages that ship are complete, and every game's words fit in each."""

from functools import cache

import make_pot
import polib
import pytest
from printed_text import scenes_of, text_faults

import printplay
from printplay.art.kit import KitSettings
from printplay.core.languages import LANGUAGES, in_language, languages_folder
from printplay.core.po_file import read_po
from printplay.draw.geometry import Size
from printplay.draw.shapes import Scene
from printplay.draw.text.typesetting import Style, label
from printplay.games.registry import game_for, game_names

OTHERS = [code for code in LANGUAGES if code != "en"]
A4 = Size(197.3, 277.3)


@cache
def board_of(name):
    return printplay.generate(name, seed=2) if name in game_names() else printplay.load(name)


@cache
def wanted():
    return {(each.msgctxt or "", each.msgid) for each in polib.pofile(str(make_pot.TEMPLATE))}


def test_the_template_has_todays_messages():
    is_in_step = make_pot.template(make_pot.extract()) == make_pot.TEMPLATE.read_bytes()
    assert is_in_step, "Run: make pot"


@pytest.mark.parametrize("lang", OTHERS)
def test_a_catalogue_is_complete_and_passes_as_a_users_file_must(lang):
    messages = read_po(languages_folder() / f"{lang}.po").messages
    assert sorted(wanted() - {key for key, forms in messages.items() if forms}) == []
    assert sorted(messages.keys() - wanted()) == []


@pytest.mark.parametrize("lang", OTHERS)
@pytest.mark.parametrize("name", [*game_names(), "custom-rock-pool"])
def test_a_game_has_no_english_left_and_its_words_fit(name, lang):
    game = game_for(board := board_of(name))
    with in_language(lang) as untranslated:
        theme = game.theme("default")
        with theme.drawing():
            kit = game.kit(board, KitSettings(theme.theme, A4))
    assert [fault for scene in scenes_of(kit) for fault in text_faults(scene, lang)] == []
    assert untranslated == []


@pytest.mark.parametrize(
    ("words", "points", "x", "y", "kind"),
    [
        ("Shuffle", 10, 2, 15, "English"),
        ("{ficha}", 10, 2, 15, "unfilled"),
        ("Ficha", 5, 2, 15, "small"),
        ("Ficha", 10, 37, 15, "clipped"),
        ("Ficha", 10, 4, 5, "overlapping"),
    ],
)
def test_each_fault_of_a_text_is_noticed(words, points, x, y, kind):
    texts = label("Meta", Style(points=10), 2, 5), label(words, Style(points=points), x, y)
    assert [found for found, _ in text_faults(Scene.of(40, 20, *texts), "es")] == [kind]
