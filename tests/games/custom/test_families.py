"""Entries that differ only by name are said once."""

import pytest

import printplay
from printplay.draw.text.markup import without_markup
from printplay.games.custom.art.families import alike, space_families
from printplay.games.custom.art.looks import Looks
from printplay.games.custom.art.names import shared_noun
from printplay.games.custom.art.wording import Wording
from printplay.games.custom.board import CustomBoard
from printplay.themes.theme import default_theme

COLOURS = ("red", "blue", "green")


@pytest.fixture
def words(tmp_path):
    def load(gives=COLOURS, needs=COLOURS, paths="start 1..8 end"):
        win = " and ".join(f"1 {colour}-key" for colour in needs)
        lines = [f'format = 1\ngame = "custom"\nwin = "have {win}"\nboard.paths = ["{paths}"]']
        lines += [f"resources.{colour}-key.max = 1" for colour in dict.fromkeys(COLOURS + needs)]
        for at, (door, key) in enumerate(zip(COLOURS, gives, strict=True), 1):
            lines.append(f'spaces.{door}-key-shop = {{ at = "{at}", do = "gain 1 {key}-key" }}')
        (tmp_path / "game.toml").write_text("\n".join(lines), encoding="utf-8")
        board = CustomBoard(printplay.load(tmp_path / "game.toml").graph)
        return board, Wording(board, Looks(board, default_theme("custom")))

    return load


def entries(board, wording):
    families = space_families(list(board.keys.spaces), wording)
    return [(name, without_markup(text)) for _, name, text in families]


def test_kinds_named_after_what_they_give_share_an_entry(words):
    board, wording = words()
    assert entries(board, wording) == [("Any shop", "Gain 1 matching key.")]
    assert wording.goal() == "Be the first to have 1 of each key."
    assert board.space_count == 10


def test_nothing_is_merged_that_would_then_be_untrue(words):
    board, wording = words(("blue", "green", "red"), ("red", "blue"), "start 1..8")
    assert entries(board, wording) == [
        ("Red key shop", "Gain 1 blue key."),
        ("Blue key shop", "Gain 1 green key."),
        ("Green key shop", "Gain 1 red key."),
    ]
    assert wording.goal() == "Be the first to have 1 red key and 1 blue key."
    assert board.space_count == 8  # as its last space says


def test_a_pair_stays_apart_and_a_crowd_is_split_evenly():
    assert alike("abacbb", str) == [["a"], ["b"] * 3, ["a"], ["c"]]
    assert [len(group) for group in alike("x" * 10, str)] == [5, 5]
    assert alike("   ", str.strip) == [[" "]] * 3


def test_the_shared_noun_may_come_first():
    medals = ["medalla de Arte", "medalla de Comida", "medalla del Mundo"]
    assert shared_noun(medals, medals) == "medalla"
    golden = ["saco de oro", "barra de oro", "moneda de oro"]
    assert shared_noun(golden, golden) == ""
