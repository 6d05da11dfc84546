"""The games that are made from a list."""

import io

from browsing import enter, expect, folder_of, press, skip_queries, state_of
from PIL import Image
from studio_client import OpenProject, Studio

ANIMALS = ["cat", "dog", "horse", "cow", "pig", "lion", "frog", "owl", "duck"]
SUMS = "2 × 3\n4 × 5\n6 × 7\n8 × 9\n3 × 2"


def test_one_list_becomes_one_game_after_another(page):
    skip_queries(page, "playtest", "thumbnail", "sizes")
    titles = page.locator("h2:text('from your list') + ul h3")
    expect(titles).to_have_text(
        ["Bingo", "Dominoes", "I Have, Who Has?", "Memory", "Your own race"]
    )
    press(page, "Dominoes")
    enter(page, "Title", "Farm")
    page.get_by_label("Your list").fill("\n".join(ANIMALS))
    expect(page.get_by_role("alert")).to_contain_text("the list has no answers")
    press(page, "Find pictures")
    expect(page.get_by_text("9 pairs")).to_be_visible()
    dominoes = folder_of(page)

    typed = page.get_by_label("Your list").input_value() + "\nkitten | young cat"
    page.get_by_label("Your list").fill(typed)
    press(page, "Bingo")  # with no pause after the typing
    expect(page.get_by_text("30 cards of 3 × 3")).to_be_visible()
    expect(page.get_by_label("Your list")).to_have_value(typed)
    expect(page.get_by_label("Title", exact=True)).to_have_value("Farm")
    assert "young cat" in (folder_of(page) / "layout.toml").read_text(encoding="utf-8")
    assert state_of(page)["snapshot"]["project"]["game"] == "bingo"

    press(page, "Dominoes")
    expect(page.get_by_text("10 pairs")).to_be_visible()
    assert folder_of(page) == dominoes

    skip_queries(page, "kit")
    press(page, "Print this game")
    page.get_by_label("Copies").select_option("class")
    enter(page, "Pupils", "6")
    expect(page.get_by_label("Board size")).to_have_count(0)
    page.go_back()
    press(page, "I Have, Who Has?")
    expect(page.get_by_role("heading", name="I Have, Who Has?")).to_be_visible()
    press(page, "Print this game")
    expect(page.get_by_label("Pupils")).to_have_value("6")
    expect(page.get_by_label("In each group")).to_have_attribute("placeholder", "all")


def test_pictures_and_look_go_with_a_list_and_an_unsuitable_game_leaves_nothing():
    studio, picture = Studio(), io.BytesIO()
    Image.new("RGB", (300, 300), "red").save(picture, "png")
    project = studio.opening("loop", {"zorp.png": picture.getvalue()})
    project.set("theme", "ocean")
    assert "no answers" in project.set("board.words", "zorp\ncat\ndog")
    project.act("find-pictures")
    assert "Add 1 more" in project.shown["refused"][0]["message"]

    assert "Add 5 more" in project.act("as-game", game="dominoes")["error"]
    assert not list(project.folder.parent.glob("dominoes*"))
    memory = OpenProject(studio, project.act("as-game", game="memory")["goTo"])
    assert (memory.view["summary"], memory.shown["project"]["theme"]) == ("3 pairs", "ocean")
    assert 'picture = "zorp.png"' in memory.board["layout"]
    assert (memory.folder / "zorp.png").read_bytes() == picture.getvalue()


def test_an_edited_game_still_follows_its_list_and_options():
    project = Studio().new("memory")
    project.set("board.words", SUMS)
    project.set("space.3.label", "2 × 10")
    lines = project.board["words"].splitlines()
    assert lines == ["2 × 3 = 6", "2 × 10 = 20", "6 × 7 = 42", "8 × 9 = 72", "3 × 2"]
    project.set("board.words", "\n".join([*lines, "5 × 5"]))
    assert project.view["summary"] == "5 pairs"
    assert "rows 1 and 5 share the answer '6'" in " ".join(project.board["omissions"])
    project.set("board.options.pairs", "3", may_replace=True)
    assert project.view["summary"] == "3 pairs"
