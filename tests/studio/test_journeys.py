import re
import zipfile
from pathlib import Path

import pytest
from browsing import (
    PASSES,
    allow_queries,
    downloaded,
    enter,
    kit_request,
    press,
    require_usable,
    same_as_its_command,
    settled,
    skip_queries,
    small_race,
    space,
    tiles,
)
from card_sheets import write, write_picture
from playwright.sync_api import expect
from support import CASES, all_text, pages_of, size_mm, text_of

import printplay


def test_a_designer_picks_a_path_edits_it_into_a_trap_undoes_that_and_prints_it(page):
    skip_queries(page, "playtest", "sizes")
    press(page, "Get to da Choppah")
    page.get_by_label("Fit").fill("10x8")
    press(page, "Gallery")
    expect(page.locator(".thumbnails li")).to_have_count(12)
    page.get_by_role("button", name="Favourite: Board number").nth(3).click()
    page.get_by_label("Sort by").select_option(label="Largest first")
    expect(page.locator(".thumbnails .figure")).to_have_count(12)
    areas = [int(text.split()[0]) for text in page.locator(".figure").all_inner_texts()]
    assert areas == sorted(areas, reverse=True) and len(set(areas)) > 1
    require_usable(page)
    page.locator(".thumbnails li:has([aria-pressed=true]) img").click()
    expect(page.get_by_role("button", name="Favourite")).to_have_attribute("aria-pressed", "true")
    settled(page)
    chosen = printplay.load(downloaded(page, "Save"))
    assert max(len({node[axis] for node in chosen.graph.nodes.values()}) for axis in "xy") <= 10

    trap, swaps = (
        {6: "Tunnel", 14: "Tunnel", 15: "Retreat", 16: "Retreat", 12: "Advance", 13: "Advance"},
        0,
    )
    for place, kind in trap.items():
        if (now := tiles(page))[place] != kind:
            space(page, place).click()
            expect(page.get_by_role("heading", name=f"Space {place} (")).to_be_visible()
            press(page, "Swap with another tile")
            space(page, next(n for n in now if now[n] == kind and trap.get(n) != kind)).click()
            expect(page.get_by_role("heading", name=f"Space {place} ({kind})")).to_be_visible()
            swaps += 1
    expect(page.locator(".verdict.bad")).to_contain_text(re.compile("6 to 11"))
    assert page.locator(".problem").count() >= 6
    press(page, "Print this game")
    expect(page.get_by_role("alert")).to_have_text("The board has problems to mend first.")

    page.reload()
    allow_queries(page, "playtest")
    expect(page.locator(".verdict.bad")).to_be_visible()
    for _ in range(swaps):
        page.keyboard.press("Control+z")
    settled(page)  # the figures push the box down when they come
    expect(page.get_by_text(PASSES)).to_be_visible()
    page.get_by_label("Heat map").check()
    expect(page.locator(".heat")).to_have_count(len(tiles(page)) - (tiles(page)[1] != "Retreat"))
    expect(page.get_by_role("list", name="Wins by seat").get_by_role("listitem")).to_have_count(2)

    press(page, "Print this game")
    expect(page.get_by_text("Page 1 of 6")).to_be_visible()
    press(page, "Next")
    second = page.get_by_role("img", name="Page 2: Map")
    expect(second).to_have_attribute("src", re.compile(r"/kit\.pdf/2\.png$"))
    expect(second).not_to_have_js_property("naturalHeight", 0)
    kit = downloaded(page, "Download the PDF")
    assert f"seed {chosen.seed}" in text_of(pages_of(kit)[1])
    with zipfile.ZipFile(downloaded(page, "SVG files")) as archive:
        assert sum(name.endswith(".svg") for name in archive.namelist()) == 6


def test_a_teacher_pastes_words_and_prints_a_class_set(page):
    small_race(page)
    words = [f"spell{letter}" for letter in "abcde"]
    page.get_by_label("Theme").select_option("ocean")
    page.get_by_label("Title").fill("<i>Year</i> 4")
    page.get_by_label("Words for the spaces").fill("\n".join(words))
    press(page, "Print this game")  # at once, before the words' board has come back
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Ink").select_option("bw")
    page.get_by_label("Copies").select_option("class")
    page.get_by_label("Pupils").fill("10")
    page.get_by_label("Pupils").press("Enter")
    expect(page.get_by_text("1 group of 4 and 2 groups of 3")).to_be_visible()
    kit = downloaded(page, "Download the PDF")
    pages = pages_of(kit)
    expect(page.get_by_text(f"{len(pages)} sheets of Letter")).to_be_visible()
    assert size_mm(pages[0]) == pytest.approx((215.9, 279.4))
    assert "<I>YEAR</I> 4" in text_of(pages[1]) and all(word in text_of(pages[1]) for word in words)
    assert "Set 3" in all_text(kit)
    assert same_as_its_command(page, kit)


def test_a_race_is_edited_by_keyboard_alone_and_saved_for_the_command(page):
    skip_queries(page, "playtest", "sizes")
    page.get_by_role("link", name="Your own race").press("Enter")
    expect(page.get_by_text(PASSES)).to_be_visible()
    page.locator(".tools input").set_input_files(CASES / "race-chutes-and-ladders.toml")
    expect(page.get_by_text("100 spaces, 19 jumps")).to_be_visible()
    page.get_by_role("button", name="Save", exact=True).focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter"):  # from Start to space 2
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Space 2 (")).to_be_visible()
    page.get_by_label("Label").press_sequentially("Hop\n")
    settled(page)
    space(page, 4).press("Enter")
    page.get_by_role("button", name="Move where it leads").press("Enter")
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    settled(page)
    saved = downloaded(page, "Save")
    graph = printplay.load(saved).graph
    assert graph.nodes[2]["label"] == "Hop" and set(graph[4]) == {5, 24}


def test_a_board_is_found_for_a_length(page):
    skip_queries(page, "playtest", "sizes")
    press(page, "Your own race")
    page.get_by_label("Track").select_option("grid")  # the quickest to lay out
    page.get_by_text("Ask for a length").click()
    page.get_by_label("For how many").fill("3")
    settled(page)
    allow_queries(page, "playtest")
    enter(page, "Minutes", "8")
    expect(page.get_by_text("Made to order for 3 players")).to_be_visible()
    expect(page.locator(".figures")).to_contain_text(re.compile("[7-9]minutes"))


def saved_race(page):
    saved = downloaded(page, "Save")
    return saved.read_text(encoding="utf-8")


def test_a_teachers_typing_survives_a_slow_old_board_a_reload_a_title_and_a_quick_undo(page):
    skip_queries(page, "playtest", "thumbnail", "sizes")
    press(page, "Your own race")
    expect(page.get_by_text("48 spaces")).to_be_visible()
    held = []
    page.route("**/actions", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/actions"):
        enter(page, "Spaces", "20")
    enter(page, "Spaces", "12")
    expect(page.get_by_label("Spaces", exact=True)).to_have_value("12")
    held[0].continue_()
    expect(page.get_by_text("12 spaces")).to_be_visible()
    assert printplay.load(downloaded(page, "Save")).graph.number_of_nodes() == 13
    page.unroute("**/actions")

    page.get_by_label("Words for the spaces").fill("otter")
    page.locator("aside input[type=file]").first.set_input_files(
        write_picture("owl.png", "#00ffff")
    )
    expect(page.get_by_text("The list has 1 word")).to_be_visible()
    expect(page.get_by_label("Words for the spaces")).to_have_value("otter")
    page.get_by_label("Words for the spaces").fill("otter\nheron")
    page.reload()
    expect(page.get_by_text("The list has 2 words")).to_be_visible()
    page.get_by_role("button", name="(Path)").first.click()
    page.get_by_label("Label").fill("stoat")
    page.get_by_label("Title").fill("River")
    page.get_by_label("Title").press("Enter")  # while the label is on its way
    assert all(word in saved_race(page) for word in ("stoat", "River"))

    page.get_by_label("Label").fill("vole")
    press(page, "Undo")
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()
    layout = saved_race(page)
    assert "stoat" in layout and "River" in layout and "vole" not in layout

    page.get_by_label("Label").fill("mink")
    with kit_request(page) as printing:
        page.get_by_role("navigation").get_by_role("link", name="Print").click()
    assert "mink" in printing.value.post_data


def test_two_tabs_keep_each_others_work_and_back_closes_the_gallery(page):
    small_race(page)
    other = page.context.new_page()
    skip_queries(other, "sample-cards")
    other.goto(page.url.partition("#")[0] + "#/make/cards")
    page.get_by_label("Title").fill("River")
    page.get_by_label("Title").press("Enter")
    settled(page)
    press(other, "Token")
    expect(other.locator(".verdict.good")).to_be_visible()
    other.close()
    page.reload()
    expect(page.get_by_label("Title")).to_have_value("River")
    expect(page.get_by_text(PASSES)).to_be_visible()
    settled(page)
    page.locator(".tools input").set_input_files(write("essay.docx", "x"))
    expect(page.get_by_role("alert")).to_contain_text("essay.docx: cannot be used here")
    press(page, "Gallery")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)

    press(page, "Get to da Choppah")
    bare = write("bare.toml", 'format = 1\ngame = "race"\nspaces = 12')
    page.locator(".tools input").set_input_files(bare)
    expect(page.get_by_role("heading", name="Your own race")).to_be_visible()
    expect(page.get_by_label("Title")).to_have_value("")


def test_a_starter_opens_with_its_files_and_a_users_own_game_is_edited_varied_and_played(page):
    skip_queries(page, "playtest")
    page.goto(page.url.partition("#")[0] + "#/make/custom")
    page.get_by_label("Start from").select_option(label="Rainbow Reef")
    expect(page.get_by_role("heading", level=1)).to_have_text("Rainbow Reef")
    expect(page.get_by_text("50 spaces")).to_be_visible(timeout=30_000)
    expect(page.locator(".verdict.bad")).to_have_count(0)

    allow_queries(page, "playtest")
    Path("dig.toml").write_text(
        'format = 1\ngame = "custom"\nplayers = [3, 5]\nwin = "reach finish"\n'
        '[board]\npaths = ["start 1..8 finish"]\n[spaces.mine]\ncount = 2\ndo = "forward 1"\n'
    )
    opener = page.locator(".tools input[type=file]")
    opener.set_input_files("dig.toml")
    expect(page.get_by_role("heading", level=1)).to_have_text("Dig")
    expect(page.get_by_label("Wins by seat").get_by_role("listitem")).to_have_count(3)
    mines = page.get_by_role("button", name="(mine)")
    mines.first.click()
    page.get_by_label("Kind").select_option("plain")
    expect(mines).to_have_count(1)
    press(page, "Another")
    expect(mines).to_have_count(2)
    opener.set_input_files(CASES / "custom-cherries.toml")
    expect(page.get_by_text("no board", exact=True)).to_be_visible()
    settled(page)
