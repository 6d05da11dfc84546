"""Tracks for players who cannot read: `wordless`, and spaces that count as other kinds."""

from pathlib import Path

import pytest
from support import ROOT, edited, pages_of, text_of

import printplay

SAMPLE = ROOT / "tests" / "formats" / "custom-1-forms" / "colours.toml"


def changed(pattern, replacement):
    text = edited(SAMPLE.read_text(encoding="utf-8"), pattern, replacement)
    Path("game.toml").write_text(text, encoding="utf-8")
    return "game.toml"


def test_go_to_next_stops_on_a_space_that_counts_as_its_kind():
    # Turns from each space: 6 takes 1; 5 and 4 take 1.5 and 2.25; 2 takes 1 + (1 + 2.25) / 2.
    from_two = 2.625
    from_one = 1 + (1 + from_two) / 2
    turns = printplay.playtest(SAMPLE, games=2).exact["solo_turns"]
    assert turns == pytest.approx(1 + (from_one + from_two) / 2)


def test_a_finish_of_no_colour_cannot_be_reached():
    assert [p.code for p in printplay.check(changed("^finish.*", "")).problems] == ["trap"]


def test_a_wordless_board_has_no_numbers_and_the_rules_no_counting(untimed):
    printplay.build(SAMPLE, only="board,rules", formats="pdf")
    board, rules = map(text_of, pages_of("output/kit.pdf"))
    assert not {"3", "4", "5", "6", "Red", "Slide."} & set(board.split())
    assert "It counts as any Red or Blue space." in rules and "Count every" not in rules
    saved = printplay.load("output/layout.toml").graph.graph
    assert saved["wordless"] and saved["spaces"]["slide"]["counts-as"] == "red"


@pytest.mark.parametrize(
    ("pattern", "replacement", "told"),
    [
        ('counts-as = "red"', 'counts-as = "rde"', "line 15.*Did you mean 'red'"),
        ("^paths.*", 'grid = "3x3"', "line 10.*is for a track"),
    ],
)
def test_mistakes(pattern, replacement, told):
    with pytest.raises(printplay.InputError, match=told):
        printplay.load(changed(pattern, replacement))
