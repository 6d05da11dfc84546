"""Text, colour and imposition, in the cases that the shipped kits do not reach."""

import pytest

from printplay import InputError
from printplay.art.kit import Cutouts
from printplay.core.paper import PAPERS
from printplay.draw.colour import contrast, legible_on
from printplay.draw.geometry import Box
from printplay.draw.icons import icon
from printplay.draw.shapes import Group, Scene, Text
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted, paragraph
from printplay.sheets.finish import CutSettings
from printplay.sheets.impose import impose

WORDS = "the quick brown fox jumps over the lazy dog " * 4


def texts(node):
    if isinstance(node, Group):
        return [text for child in node.children for text in texts(child)]
    return [node] if isinstance(node, Text) else []


def test_text_shrinks_to_fit_and_loses_nothing():
    lines = texts(fitted(WORDS, Style(points=20), Box(0, 0, 50, 20)))
    assert " ".join(line.text for line in lines) == WORDS.strip()
    assert all(line.x + line.width <= 50.001 and line.y < 20 for line in lines)


def test_text_that_cannot_fit_is_an_error():
    with pytest.raises(TextOverflowError, match="6 pt"):
        fitted(WORDS, Style(), Box(0, 0, 20, 5))


def test_centred_text_leaves_no_word_alone_on_its_last_line():
    lines = texts(paragraph("one " * 8, Style(align="centre"), 48).root)
    assert [line.text for line in lines] == ["one one one one"] * 2


def test_an_unknown_icon_is_an_error():
    with pytest.raises(InputError, match="no-such-icon"):
        icon("no-such-icon", (0, 0), 10, "#000000")


def test_any_colour_has_a_legible_text_colour():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    for grey in (f"#{f'{level:02x}' * 3}" for level in range(256)):
        assert contrast(grey, legible_on(grey)) >= 4.5


@pytest.mark.parametrize(("cards", "sheets"), [(9, 1), (10, 2), (18, 2)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_full_last_sheet_adds_no_page(cards, sheets, paper):
    deck = Cutouts("cards", "Cards", [Scene.of(63.5, 88.9)] * cards)
    assert len(impose([deck], PAPERS[paper], CutSettings())) == sheets


def test_a_piece_too_large_names_a_paper_that_would_do():
    with pytest.raises(InputError, match="A3 would do"):
        impose([Cutouts("mat", "A mat", [Scene.of(275, 380)])], PAPERS["a4"], CutSettings())
