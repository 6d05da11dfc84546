"""Users' words on cards."""

from pathlib import Path

import pymupdf_fonts
import pypdf
import pytest
from card_sheets import PDF, card_picture, card_texts, cards, write
from hypothesis import given
from hypothesis import strategies as st
from support import MM_PER_POINT, pages_of

from printplay.draw.geometry import Box
from printplay.draw.shapes import Text
from printplay.draw.text.markup import markup
from printplay.draw.text.typesetting import Style, TextOverflowError, fitted, label, paragraph

BARE = '[front.all]\ntext = "{text}"\nbox = [3, 3, 57, 82]\n'


def bare(text, *flags, keys="", status=0):
    """One card with nothing on it but this text."""
    template = write("bare.toml", BARE + keys)
    return cards([["Text", "Qty"], [text, 1]], "--template", template, *flags, status=status)


def pieces():
    """Each stretch of text on the card, with its font's name and its size in points."""
    found = []

    def note(text, _page, matrix, font, _size):
        if text.strip() and abs(matrix[0]) and font:
            found.append(
                (text.strip(), font.get("/BaseFont", "")[8:], abs(matrix[0]) / MM_PER_POINT)
            )

    pypdf.PdfReader(PDF).pages[0].extract_text(visitor_text=note)
    return found[:-3]  # less the footer's


def runs_of(node):
    if isinstance(node, Text):
        return list(node.runs)
    return [run for child in node.children for run in runs_of(child)]


def left_to_right(text):
    return [run.text for run in runs_of(label(text, Style(), 0, 0)) if run.text != " "]


@pytest.mark.parametrize(
    "typed",
    [
        "<u>a</u> & 50% {x} {0} {text} {{y}} %s (z) 3 < 4",
        "2*3*4, x**2 + y**2, 5 * 6 and a_b_c",
        "At 10:30:45 see http://a.example/b :nonesuch: *",
        "Żółć ěč Игра “x” Ωμέγα Việt ★ ⇒",
        "=SUM(A1)",
    ],
)
def test_what_is_not_markup_is_printed_as_typed(typed):
    cards([["Title", "Text", "Flavour", "Type"], [typed] * 4])
    assert card_texts()[0].count(typed) == 4


def test_every_style_has_the_letters_of_other_languages():
    word = "Żółć ěč Игра “x”"
    bare(f"{word}\n**{word}**\n*{word}*\n***{word}***")
    styles = ["Regular", "Bold", "Italic", "BoldItalic"]
    assert [piece[:2] for piece in pieces()] == [(word, f"FiraGO-{style}") for style in styles]


def test_marks_can_be_nested_and_escaped():
    spans = markup(r"*a **b** c* c**a**t \*d\* \:heart: 2:heart:")
    assert "".join(span.text for span in spans if span.bold) == "ba"
    assert "".join(span.text for span in spans if span.italic) == "a b c"
    assert "".join(span.text for span in spans) == "a b c cat *d* :heart: 2heart"
    assert [span.text for span in spans if span.is_icon] == ["heart"]


def test_a_cell_that_holds_only_an_icon_prints_the_icon():
    bare(":circle:", keys="size = 72")
    dark = (card_picture()[8:-8, 8:-8].max(axis=2) < 100).sum() / 16
    assert dark == pytest.approx(3.1416 * (25.4 * 10 / 24) ** 2, rel=0.03)  # a disc, 20/24 em wide


def test_a_long_cell_is_shrunk_and_kept_whole():
    text = " ".join(f"word{n:03}" for n in range(75)) + "."
    cards([["Title", "Text"], ["Long", text]])
    assert len(text) == 600 and text in card_texts()[0]
    assert all(5.99 < size < 9 for words, _, size in pieces() if "word" in words)


def test_a_word_that_cannot_fit_names_its_row():
    assert "row 2, column 'Text': the word 'xxx" in bare("x" * 600, status=2).stderr


@given(st.text("ab -/*:\nאב١กคि\u200d\u0301(", max_size=60), st.integers(10, 60))
def test_fitted_text_stays_in_its_box_and_loses_no_letter(text, width):
    try:
        block = fitted(text, Style(points=14), Box(0, 0, width, 30))
    except TextOverflowError as error:
        assert "6 pt" in str(error)
        return
    assert all(t.x > -0.001 and t.x + t.width < width + 0.001 and t.y < 30 for t in block.children)
    printed = "".join(run.text for run in runs_of(block))
    assert all(printed.count(letter) == text.count(letter) for letter in "b-/*:אב١กค(")


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אחד שתיים שלוש", ["שלוש", "שתיים", "אחד"]),
        ("خذ 12 بطاقة", ["بطاقة", "12", "خذ"]),
        ("Take אחד שתיים now", ["Take", "שתיים", "אחד", "now"]),
        ("קלף Fire Ball (2) חזק", ["חזק", "Fire", "Ball", "(2)", "קלף"]),
    ],
)
def test_words_lie_in_their_scripts_order(typed, seen):
    assert left_to_right(typed) == seen


def test_a_right_to_left_paragraph_starts_at_the_top_right():
    first, second = paragraph("אחד שתיים שלוש", Style(), 20).root.children[0].children
    assert (first.text, second.text) == ("אחד שתיים", "שלוש")
    assert second.x + second.width == pytest.approx(20)


def test_letters_are_joined_reordered_and_stacked():
    def glyphs(text):
        (run,) = runs_of(label(text, Style(), 0, 0))
        return [glyph.id for glyph in run.glyphs], run.width

    assert len({*glyphs("ببب")[0], *glyphs("ب")[0]}) == 4  # first, middle, last and alone
    assert glyphs("אב")[0] == glyphs("ב")[0] + glyphs("א")[0]
    assert glyphs("कि")[0][1:] == glyphs("क")[0]  # the vowel is typed after, and written before
    assert len(glyphs("क्ष")[0]) == 1
    assert glyphs("ที่")[1] == pytest.approx(glyphs("ท")[1])


def test_thai_wraps_between_words_though_it_has_no_spaces():
    lines = paragraph("แมวกินปลา" * 4, Style(), 22).root.children[0].children
    assert len(lines) > 2 and "".join(line.text for line in lines) == "แมวกินปลา" * 4
    assert all(line.text.startswith(("แมว", "กิน", "ปลา")) for line in lines)


def test_joined_scripts_can_be_searched():
    bare("किताब\nผู้เล่น\nمرحبا")
    text = pages_of(PDF)[0].get_textpage().get_text_range()
    assert all(word in text for word in ("किताब", "ผู้เล่น", "مرحبا"))


def test_a_missing_character_can_be_a_box():
    assert "--allow-missing" in bare("ሀ", status=2).stderr
    assert "row 2" in bare("ሀ", "--allow-missing", keys="size = 72").stderr
    boxed = card_picture()
    bare("□", keys="size = 72")
    assert (boxed == card_picture()).all() and (boxed[8:-8, 8:-8] < 100).any()


def test_a_font_file_sets_the_text_or_supplies_what_we_lack():
    Path("mine.ttf").write_bytes(pymupdf_fonts.myfont("ubuntu"))
    Path("music.otf").write_bytes(pymupdf_fonts.myfont("music"))
    assert "G CLEF" in bare("Sing 𝄞", status=2).stderr
    bare("Sing 𝄞", "--font", "mine.ttf", "--font", "music.otf")
    assert pieces()[0][0] == "Sing" and pieces()[0][1].startswith("Ubuntu")
    assert "𝄞" in pypdf.PdfReader(PDF).pages[0].extract_text()
    bare("Sing")
    assert pieces()[0][1] == "FiraGO-Regular"


@pytest.mark.parametrize("file", ["gone.ttf", "bare.toml", "."])
def test_a_font_that_cannot_be_read_is_named(file):
    assert f"Error: {file}: " in bare("a", "--font", file, status=2).stderr
