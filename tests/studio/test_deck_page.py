"""A user's own cards in the studio: columns, faults, lists, sheets and fonts."""

import re
from pathlib import Path

import pymupdf_fonts
import pytest
from browsing import downloaded, press, require_usable, same_as_its_command, skip_queries
from card_sheets import card_picture, card_texts, is_near, write, write_picture
from playwright.sync_api import expect
from spreadsheets import write_workbook
from studio_client import OpenProject, Studio
from support import all_text

from printplay.jobs.init import starters

BEASTS = "Beast,Latin,Power,Life,Copies\nFox,Vulpes,7,4,2\nOwl,Bubo,5,9,1\n"
LACKING = "Name,Picture,Back\nFox,fox.png,Den\nOwl,,nest.png\n"


def deck_of(text, name="deck.csv"):
    return Studio().opening("cards", {name: text})


def use(project, column, field):
    project.act("use-column", column=column, use=field)


def uses(project):
    return {each["label"]: each["uses"] for each in project.query("deck-form")["columns"]}


def printed(project):
    return project.fetch(project.query("deck"), "cards.pdf")


def test_a_templates_own_fields_are_mapped_and_outlast_other_templates_and_lists():
    project = deck_of(BEASTS)
    project.set("cards.template", "creature")
    use(project, "Power", "health")
    use(project, "Life", "attack")
    project.set("cards.template", "plain")
    assert "health" not in uses(project)["Power"]
    assert project.query("deck-faults") == {"faults": []}
    project.set("cards.template", "creature")
    project.add({"deck.csv": "Beast\nFox\n"})
    assert project.query("deck-faults") == {"faults": []}
    project.add({"renamed.csv": BEASTS.replace("Power", "POWER")})

    project = OpenProject(Studio(), project.shown["id"])
    assert project.shown["project"]["cards"]["list"] == "renamed.csv"
    assert (uses(project)["POWER"], uses(project)["Life"]) == (["health"], ["attack"])
    assert re.search(r"4.*7", card_texts(printed(project))[0])


def test_a_field_goes_to_the_column_chosen_last_and_comes_back_when_that_moves_on():
    project = deck_of("Name,2,1\nAce,High,Red\n")
    for column in ("2", "Name", "1"):
        use(project, column, "flavour")
    for holder in ("1", "Name", "2"):
        assert [key for key, found in uses(project).items() if "flavour" in found] == [holder]
        use(project, holder, "skip")


def test_a_field_is_set_aside_once_no_row_has_a_template_with_it():
    project = deck_of("Name,Stars,Template\nFox,7,creature\n")
    use(project, "Stars", "health")
    assert uses(project)["Stars"] == ["health"]
    use(project, "Template", "skip")
    assert project.query("deck-faults") == {"faults": []}


def test_the_count_column_is_found_chosen_or_turned_off():
    project = deck_of(BEASTS)
    for column, total in (("", 2 + 1), ("none", 2), ("Life", 4 + 9), ("Gone", 2 + 1)):
        project.set("cards.count-column", column)
        assert project.query("deck-preview")["cards"] == total


def test_two_columns_with_one_header_have_a_use_each():
    project = deck_of("Name,Note,Note\nAce,Secret,Open\n")
    _, first, second = project.query("deck-form")["columns"]
    assert (first["label"], second["label"]) == ("Note (column B)", "Note (column C)")
    use(project, first["key"], "skip")
    use(project, second["key"], "text")
    assert card_texts(printed(project)) == ["A Ace Open Deck"]  # its initial, and the deck's name


def test_several_columns_are_a_quizs_choices():
    project = deck_of("Question,Answer,Left,Right\nWho hoots?,Owl,Owl,Fox\n")
    project.set("cards.template", "flash")
    use(project, "Right", "choices")
    use(project, "Left", "choices")
    assert re.search(r"A\s+Owl\s+B\s+Fox", all_text(printed(project)))


def test_faults_on_both_sides_come_at_once_with_their_rows():
    project = deck_of(
        LACKING.replace("Name", "Count,Name")
        .replace("\nFox", "\n1,Fox")
        .replace("\nOwl", "\n1,Owl")
        + "1.5,Elk,,\n"
    )
    found = project.query("deck-faults")["faults"]
    assert [(f["row"], f["column"], f["isOnBack"], f["isMissing"]) for f in found] == [
        (2, "Picture", False, True),
        (3, "Back", True, True),
        (4, "Count", False, False),
    ]


def test_each_list_keeps_its_own_choices():
    project = Studio().opening("cards", {"a.csv": BEASTS, "b.csv": BEASTS, "credits.txt": "Me"})
    assert project.query("deck-form")["lists"] == ["a.csv", "b.csv"]
    for name, template in (("a.csv", "creature"), ("b.csv", "event")):
        project.act("choose-list", name=name)
        project.set("cards.template", template)
    project.act("choose-list", name="")
    assert project.query("deck-form")["lists"] == ["a.csv", "b.csv"]
    for name, template in (("a.csv", "creature"), ("b.csv", "event")):
        project.act("choose-list", name=name)
        assert project.query("deck-form")["template"] == template


def test_a_list_that_cannot_be_read_still_offers_its_sheets_and_encodings():
    book = write_workbook("xlsx", {"Heroes": [("Name",), ("Ace",)], "Traps": [("Name",), ("Pit",)]})
    project = deck_of(book.read_bytes(), "deck.xlsx")
    project.set("cards.sheet", "Gone")
    assert "Gone" in project.query("deck-faults")["faults"][0]["message"]
    assert project.query("deck-form")["sheets"] == ["Heroes", "Traps"]
    project.set("cards.sheet", "Traps")
    assert card_texts(printed(project)) == ["Pit Deck"]

    project = deck_of("Name\nЛиса\n".encode("cp1251"))
    project.set("cards.encoding", "utf-8")
    assert project.query("deck-faults")["faults"]
    assert ["cp1251", "Cyrillic"] in project.query("deck-form")["encodings"]
    project.set("cards.encoding", "cp1251")
    assert card_texts(printed(project)) == ["Лиса Deck"]


def test_the_preview_does_not_fail_for_a_print_setting():
    project = deck_of(BEASTS)
    assert project.set("print.card-size", "300x400mm") == ""
    assert project.query("deck")["faults"]
    assert project.query("deck-preview")["sizes"] == [[63.5, 88.9]]


def test_words_get_pictures_only_where_the_template_has_a_place():
    project = deck_of("Word\nowl\n")
    project.set("cards.pictures", True)
    assert "--pictures" in project.query("deck")["command"]
    project.set("cards.template", "playing")
    assert project.query("deck-form")["takesPictures"] is False
    assert "picture" not in str(project.query("deck-faults"))


def test_every_example_is_sound_and_has_a_picture():
    project = Studio().new("cards")
    assert all("<svg" in project.query("sample-cards")[name] for name in starters())
    for name in starters():
        project.act("start-from", name=name)
        assert project.query("deck-form")["template"] == name
        assert project.query("deck-faults") == {"faults": []}


@pytest.fixture
def deck_page(page):
    skip_queries(page, "sample-cards")
    page.goto(page.url.partition("#")[0] + "#/make/cards")
    expect(page.get_by_text("Drop a spreadsheet here")).to_be_visible()
    return page


def add(page, *files):
    page.locator("input[type=file]:not([webkitdirectory])").first.set_input_files(files)


def drop(page, name):
    dropped = page.evaluate_handle(
        """([bytes, name]) => {
            const moved = new DataTransfer();
            moved.items.add(new File([new Uint8Array(bytes)], name));
            return moved;
        }""",
        [list(Path(name).read_bytes()), name],
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})


def test_arrowing_through_menus_loses_no_choice_and_the_print_is_what_was_chosen(deck_page):
    page, font = deck_page, Path("own.ttf")
    font.write_bytes(pymupdf_fonts.myfont("ubuntu"))
    book = write_workbook("xlsx", [line.split(",") for line in BEASTS.splitlines()])
    add(page, write("notes.txt", "Drawn in May"), book, font)
    expect(page.get_by_label("Sheet", exact=True)).to_contain_text("Auto: Sheet1")
    template, latin = (page.get_by_label(name, exact=True) for name in ("Template", "Latin"))
    template.select_option("creature")
    page.get_by_label("Power").select_option("health")
    page.get_by_label("Life").select_option("skip")
    expect(page.get_by_text("also used for Attack")).to_be_visible()
    page.get_by_label("Life").select_option("attack")
    latin.select_option("health")
    expect(page.get_by_text("“Latin” is used for that")).to_be_visible()
    for key in ("Home", *["ArrowDown"] * 6, "End"):  # over several fields, to "Leave out"
        latin.press(key)
    template.select_option("plain")
    expect(page.get_by_text("This template has no such place")).to_have_count(2)
    press(page, "Undo")
    expect(template).to_have_value("creature")
    page.get_by_label("Number of copies").select_option("none")
    page.get_by_label("Copies", exact=True).select_option("skip")
    page.get_by_label("Title font").select_option("own.ttf")
    require_usable(page)
    page.get_by_label("Deck’s name").fill("Wild")
    press(page, "Print these cards")

    deck = downloaded(page, "Download the PDF")
    assert card_texts(deck) == ["F Fox Wild 4 7", "O Owl Wild 9 5"]
    assert b"Ubuntu" in deck.read_bytes()
    assert same_as_its_command(page, deck)


def test_a_deck_with_faults_stays_on_its_page_until_they_are_mended_or_done_without(deck_page):
    page = deck_page
    markup = "<img src=x onerror=alert(1)>"
    with page.expect_file_chooser() as choosing:
        press(page, "Choose files")
    choosing.value.set_files(write("deck.csv", LACKING.replace("Fox,", f"{markup},art\\")))
    press(page, "Print these cards")  # before the faults are known
    expect(page.get_by_role("alert")).to_contain_text("faults to mend first")
    expect(page.get_by_text("deck.csv was taken as")).to_be_visible()
    faults = page.locator(".verdict.bad li")
    expect(faults).to_contain_text(["Row 2, Picture: ", "Row 3, Back (on the back): "])
    page.reload()
    expect(faults).to_have_count(2)
    drop(page, write_picture("fox.png", "#ff00ff", (600, 400)))
    expect(faults).to_have_text([re.compile(r"Row 3.*nest\.png")])
    press(page, "Do without what is missing")
    expect(page.locator(".verdict.good")).to_contain_text("2 cards")
    expect(page.get_by_text(f"“{markup}”")).to_be_visible()
    press(page, "Print these cards")
    page.get_by_label("Card backs").select_option("duplex-long")
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    deck = downloaded(page, "Download the PDF")
    fox, owl = card_texts(deck)[:2]
    assert markup in fox and "Owl" in owl
    assert is_near(card_picture(0, pdf=deck), "#ff00ff").mean() > 0.2
    assert same_as_its_command(page, deck)
