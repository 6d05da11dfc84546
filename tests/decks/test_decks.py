"""`printplay cards` with no template."""

import re
from pathlib import Path

import openpyxl
import pytest
from card_sheets import (
    PDF,
    card_picture,
    card_texts,
    cards,
    colour_at,
    extent,
    write_list,
    write_picture,
)
from spreadsheets import write_workbook
from support import PAPER_MM, pages_of, picture_of, run, share_unlike, size_mm, svg_picture

import printplay

DECK = [
    ["Name", "Qty", "Text"],
    ["Café", "2", "Draw a card.\nThen rest."],
    ["Fjord", "1", "Swim, or don’t."],
]
BAND = (31, 3.7)  # above the title


def numbered(count):
    return [["Title", "Text"], *([f"Card {n}", "Words."] for n in range(count))]


def test_a_list_gives_its_cards_and_says_what_it_used():
    rows = [
        ["ID", "Name", "Qty", "Rarity", "Text", "Notes"],
        [100234, "Imp", 2, "Rare", "Bite.", "nerf"],
    ]
    said = cards(rows).stdout
    assert card_texts() == ["I Imp Bite. Rarity: Rare Deck"] * 2
    for line in ("title: +Name", "count: +Qty", "text: +Text", "below the text: +Rarity"):
        assert re.search(line, said)
    assert "Left out: ID, Notes" in said and "Made 2 cards" in said


@pytest.mark.parametrize(
    "save",
    [
        lambda: write_list(DECK, "list.csv", "utf-8-sig", delimiter=";"),
        lambda: write_list(DECK, "list.tsv", "utf-16", delimiter="\t"),
        lambda: write_list(DECK, "list.csv", "cp1252"),
        lambda: write_list(
            [["My deck"], [], *(["", *(f" {c} " for c in r)] for r in DECK)], "list.csv"
        ),
        lambda: write_workbook("xlsx", DECK),
        lambda: write_workbook("xls", DECK),
        lambda: write_workbook("ods", DECK),
    ],
)
def test_every_way_of_saving_gives_the_same_bytes(save):
    run("cards", write_list(DECK, "list.csv"), "-o", "clean")
    run("cards", save())
    assert PDF.read_bytes() == Path("clean/cards.pdf").read_bytes()


def test_counts_of_blank_zero_and_two_point_nought():
    said = cards([["Title", "Count"], ["One", ""], ["None", "0"], ["Two", "2.0"]]).stdout
    assert card_texts() == ["One Deck", "Two Deck", "Two Deck"]
    assert "1 row with a count of 0" in said


def test_without_usual_names_the_first_text_column_is_the_title():
    cards([["Ref", "Animal", "Legs"], [90001, "Ant", 6], [90002, "Emu", 2]])
    assert card_texts() == ["A Ant Ref: 90001 Legs: 6 Deck", "E Emu Ref: 90002 Legs: 2 Deck"]


def test_answers_are_shown_unless_they_go_on_the_backs():
    said = cards([["Question", "Answer"], ["Six sevens", "42"]]).stdout
    assert card_texts() == ["S Six sevens Answer: 42 Deck"] and "--template flash" in said


def test_columns_can_be_chosen_and_skipped():
    rows = [["Name", "Latin", "Secret"], ["Wolf", "Lupus", "hush"]]
    cards(rows, "--use", "title=latin", "--use", "text=A", "--skip", "Secret", "--name", "Zoo")
    assert card_texts() == ["L Lupus Wolf Zoo"]
    assert "Did you mean 'Latin'?" in cards(rows, "--use", "title=Latn", status=2).stderr
    assert "Did you mean 'title'?" in cards(rows, "--use", "titel=Latin", status=2).stderr


def test_each_card_has_its_own_rows_colour():
    typed = {"#aa3300": "#aa3300", "00AA55": "#00aa55", "#35c": "#3355cc", "Teal": "#008080"}
    cards([["Name", "Text", "Farbe"], *(["x", "y", colour] for colour in typed)])
    assert [colour_at(card_picture(n), *BAND) for n in range(4)] == list(typed.values())


def test_a_colour_column_of_other_words_is_shown_as_text():
    cards([["Name", "Color"], ["Bolt", "WU"]])
    assert card_texts() == ["B Bolt Color: WU Deck"]


def test_a_reprinted_row_looks_as_it_did_in_the_whole_deck():
    rows = [
        ["Name", "Type", "Text"],
        ["A", "Spell", "a"],
        [],
        ["B", "Gear", "b"],
        ["C", "Foe", "c"],
    ]
    cards(rows)
    first, second = card_picture(0), card_picture(1)
    cards(rows, "--rows", "4-")
    assert card_texts() == ["B B b Gear", "C C c Foe"]
    assert share_unlike(card_picture(0), second) == 0
    assert colour_at(first, *BAND) != colour_at(second, *BAND)


@pytest.mark.parametrize(
    ("rows", "words"), [("1", "rows 2 to 3"), ("9-12", "rows 2 to 3"), ("two", "2,5-9")]
)
def test_rows_that_hold_no_card_are_refused(rows, words):
    assert words in cards(numbered(2), "--rows", rows, status=2).stderr


def test_all_faults_come_in_one_run_by_the_spreadsheets_row_numbers():
    PDF.parent.mkdir()
    PDF.write_bytes(b"the last good deck")
    rows = [
        ["Name", "Text", "Count", "Colour", "Picture"],
        ["Fine", "one\ntwo\nthree", 1, "red", ""],
        [],
        ["Count", "a\nb", "lots", "", ""],
        ["Colour", "", 1, "gren", ""],
        ["Picture", "", 1, "", "art/gone.png"],
        ["Long", "word " * 900, 1, "", ""],
        ["ሀ", "word " * 900, 1, "", ""],
    ]
    said = cards(rows, status=2).stderr
    for line in (
        r"deck.csv has 6 faults",
        r"row 4, column 'Count': .*'lots'",
        r"row 5, column 'Colour': 'gren' is not a colour. Did you mean 'green'",
        r"row 6, column 'Picture': .*art/gone.png",
        r"row 7, row 8, column 'Text': .*6 pt",
        r"row 8, column 'Name': no font has ሀ \(U\+1200",
    ):
        assert re.search(line, said), line
    assert PDF.read_bytes() == b"the last good deck"
    with pytest.raises(printplay.ListError) as caught:
        printplay.cards("deck.csv")
    assert [fault.row for fault in caught.value.faults] == [4, 5, 6, 7, 8, 8]


def test_an_unknown_icon_is_only_a_warning():
    result = cards([["Name", "Icon"], ["Known", "Sword Cross"], ["Odd", "helicoptr"]])
    assert "row 3, column 'Icon'" in result.stderr and "'helicopter'" in result.stderr
    assert card_texts() == ["Known Deck", "O Odd Deck"]


@pytest.mark.parametrize(
    ("paper", "fit"),
    [("a4", 9), ("letter", 9), ("a5", 2 * 2), ("a3", 3 * 6), ("legal", 2 * 5), ("tabloid", 3 * 6)],
)
def test_a_sheet_holds_as_many_as_fit_and_a_full_one_adds_no_page(paper, fit):
    for count, sheets in ((fit, 1), (fit + 1, 2)):
        cards(numbered(count), "--paper", paper)
        pages = pages_of(PDF)
        assert len(pages) == sheets
    assert size_mm(pages[0]) == pytest.approx(PAPER_MM.get(paper, size_mm(pages[0])), abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_grid_is_centred_and_the_margin_is_clear(paper):
    cards([["Title", "Text", "Colour"], *[["a", "b", "#ff0000"]] * 9], "--paper", paper)
    page, (width, height) = picture_of(pages_of(PDF)[0], 10), PAPER_MM[paper]
    left, top, right, bottom = extent(page[..., 0] - page[..., 1] > 128, 10)
    assert (left, top) == pytest.approx((width - right, height - bottom), abs=0.11)
    # Each card's frame reaches to 2.65 mm from its edge.
    assert (right - left, bottom - top) == pytest.approx((190.5 - 5.3, 266.7 - 5.3), abs=0.15)
    left, top, right, bottom = extent(page.min(axis=2) < 200, 10)
    assert min(left, top, width - right, height - bottom) >= 6.25


def test_svg_pages_match_the_pdf_and_stale_ones_go():
    cards(numbered(10), "--format", "pdf,svg")
    cards([*DECK, ["שלום", 1, "<b>&\x01 :heart:"]], "--format", "pdf,svg", "--allow-missing")
    (file,) = Path("output/svg").iterdir()
    assert share_unlike(svg_picture(file, 4), picture_of(pages_of(PDF)[0], 4)) < 0.002


def test_a_deck_and_a_kit_share_a_folder():
    run("build", "choppah", "--seed", 1, "--only", "die", "--format", "pdf")
    cards(DECK)
    assert Path("output/kit.pdf").exists()


def test_the_library_says_what_it_made():
    deck = printplay.cards(Path(write_list(DECK)), "out", rows=[2], paper="letter")
    assert (deck.cards, deck.rows, deck.pages, deck.paper) == (2, 1, 1, "Letter")
    assert deck.columns == (("Name", "title"), ("Qty", "count"), ("Text", "text"))
    assert deck.files == (Path("out/cards.pdf"),)


def test_lone_stars_in_one_cell_do_not_pair_with_another_cells():
    cards([["Name", "Text", "Level"], ["Inn", "Rated *** by all", "2"], ["Pow", "2**X", "**1"]])
    inn, power = card_texts()
    assert "Rated *** by all Level: 2" in inn and "2**X Level: **1" in power


def test_a_list_of_prompts_with_no_header_keeps_its_first_card():
    said = cards([["Dance like a chicken"], ["Sing a song"], ["Tell a joke"]]).stdout
    assert "Made 3 cards" in said and "--header" in said


def test_a_column_named_amount_may_be_money():
    assert "--count-column none" in cards([["Name", "Amount"], ["Tax", "5"]]).stdout


def test_the_picture_template_needs_pictures():
    said = cards([["Name", "Text"], ["A", "b"]], "--template", "picture", status=2).stderr
    assert "deck.csv" in said and "--use picture=COLUMN" in said


def test_pasted_pictures_are_not_dropped_in_silence():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Picture"])
    book.active.append(["Owl"])
    book.save("plain.xlsx")
    book.active.add_image(openpyxl.drawing.image.Image(write_picture("a.png", "red")), "B2")
    book.save("pasted.xlsx")
    assert "pasted into the workbook" in run("cards", "pasted.xlsx").stdout
    assert "pasted into" not in run("cards", "plain.xlsx").stdout
